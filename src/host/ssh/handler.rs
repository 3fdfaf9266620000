//! What an SSH client may ask for: one game. Whatever is not granted here, russh refuses.

use std::net::SocketAddr;
use std::sync::Arc;

use russh::keys::HashAlg;
use russh::keys::ssh_key::Fingerprint;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, Pty};

use super::log::log;
use super::pipe::Pipe;
use super::player::{self, ClientInfo};
use super::server::Server;
use crate::host::client::EchoMode;
use crate::host::environment::Environment;
use crate::host::transport::WindowSize;
use crate::i18n::Message;

/// In bytes.
const LONGEST_COMMAND: usize = 512;
/// In characters.
const LONGEST_USER: usize = 64;
/// With this user name, a client that cannot answer prompts gets in without a key.
const GUEST: &str = "guest";

/// Answers one client's requests.
pub struct Connection {
    server: Arc<Server>,
    pipe: Arc<Pipe>,
    client_info: ClientInfo,
    has_channel: bool,
}

impl Connection {
    /// A client with a `refusal` may log in, but only to be told it.
    pub fn new(
        server: Arc<Server>,
        pipe: Arc<Pipe>,
        peer: SocketAddr,
        refusal: Option<Message<'static>>,
    ) -> Connection {
        let client_info = ClientInfo {
            peer,
            refusal,
            user: String::new(),
            key: None,
            has_offered_key: false,
            command: String::new(),
            environment: Environment::default(),
            echo: EchoMode::Unsaid,
        };
        Connection {
            server,
            pipe,
            client_info,
            has_channel: false,
        }
    }

    fn rejection(&self) -> Auth {
        Auth::Reject {
            proceed_with_methods: Some(self.server.login_methods()),
            partial_success: false,
        }
    }

    fn log_in(&mut self, user: &str, key: Option<Fingerprint>) -> Auth {
        let user: String = user.chars().take(LONGEST_USER).collect();
        let who = match key {
            Some(key) => format!("{key} as {user}"),
            None if self.client_info.has_offered_key => format!("unusable key as {user}"),
            None => format!("no key as {user}"),
        };
        if !self.server.admits(key) {
            log(self.client_info.peer, "refused login", &who);
            return self.rejection();
        }
        log(self.client_info.peer, "login", &who);
        self.client_info.user = user;
        self.client_info.key = key;
        Auth::Accept
    }

    fn refuse(
        &self,
        what: &str,
        detail: &str,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        log(self.client_info.peer, what, detail);
        session.channel_failure(channel)
    }

    fn begin(
        &mut self,
        command: &[u8],
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.pipe.has_begun() {
            return self.refuse("refused second command", "", channel, session);
        }
        self.pipe.begin(channel);
        let command = &command[..command.len().min(LONGEST_COMMAND)];
        self.client_info.command = String::from_utf8_lossy(command).into_owned();
        player::spawn(
            self.server.clone(),
            self.pipe.clone(),
            self.client_info.clone(),
        );
        session.channel_success(channel)
    }
}

fn window(columns: u32, rows: u32) -> WindowSize {
    WindowSize {
        columns: side(columns, WindowSize::USUAL.columns),
        rows: side(rows, WindowSize::USUAL.rows),
    }
}

/// A client that does not know its size says 0.
fn side(cells: u32, usual: u16) -> u16 {
    if cells == 0 {
        return usual;
    }
    u16::try_from(cells).unwrap_or(u16::MAX)
}

fn echo_mode(modes: &[(Pty, u32)]) -> EchoMode {
    match modes.iter().find(|(mode, _)| *mode == Pty::ECHO) {
        Some((_, 0)) => EchoMode::Refused,
        Some(_) => EchoMode::Asked,
        None => EchoMode::Unsaid,
    }
}

impl Handler for Connection {
    type Error = Error;

    /// Every client tries this first, so accepting it would make guests of those who have a key.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(if user == GUEST {
            self.log_in(user, None)
        } else {
            self.rejection()
        })
    }

    /// An offer proves nothing, so it sets no identity.
    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        let key = offer.public_key.fingerprint(HashAlg::Sha256);
        self.client_info.has_offered_key = true;
        if self.server.admits(Some(key)) {
            return Ok(Auth::Accept);
        }
        log(self.client_info.peer, "refused key", &key.to_string());
        Ok(self.rejection())
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.log_in(user, Some(key.public_key.fingerprint(HashAlg::Sha256))))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.log_in(user, None))
    }

    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth, Error> {
        Ok(self.log_in(user, None))
    }

    /// Dropping `reply` refuses the channel.
    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if !self.has_channel {
            self.has_channel = true;
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.pipe.has_begun() {
            return session.channel_failure(channel);
        }
        self.client_info.environment.set("TERM", term);
        self.client_info.echo = echo_mode(modes);
        self.pipe.resize(window(columns, rows));
        session.channel_success(channel)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.pipe.size().is_some() {
            self.pipe.resize(window(columns, rows));
        }
        Ok(())
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.client_info.environment.set(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(b"", channel, session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.begin(command, channel, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.refuse("refused subsystem", name, channel, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.refuse("refused X11", "", channel, session)
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        self.pipe
            .type_in(bytes, self.server.options.limits.max_input);
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.pipe.end_input();
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.pipe.stop(None);
        Ok(())
    }
}
