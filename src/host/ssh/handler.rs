//! What an SSH client may ask for: one game. Whatever is not granted here, russh refuses.

use std::net::SocketAddr;
use std::sync::Arc;

use russh::keys::HashAlg;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, Pty};

use super::pipe::Pipe;
use super::player::{self, ClientInfo};
use super::server::{Server, log};
use crate::i18n::Message;

const LONGEST_COMMAND: usize = 512;
/// With this user name, a client that cannot answer prompts gets in without a key.
const GUEST: &str = "guest";

pub struct Connection {
    server: Arc<Server>,
    pub line: Arc<Pipe>,
    info: ClientInfo,
    has_channel: bool,
}

impl Connection {
    pub fn new(
        server: Arc<Server>,
        peer: SocketAddr,
        refusal: Option<Message<'static>>,
    ) -> Connection {
        let info = ClientInfo {
            peer,
            refusal,
            user: String::new(),
            key: None,
            command: String::new(),
            environment: Default::default(),
        };
        Connection {
            server,
            line: Arc::default(),
            info,
            has_channel: false,
        }
    }

    fn verdict(&self, is_admitted: bool) -> Auth {
        if is_admitted {
            Auth::Accept
        } else {
            Auth::Reject {
                proceed_with_methods: Some(self.server.login_methods()),
                partial_success: false,
            }
        }
    }

    fn log_in(&mut self, user: &str, key: Option<russh::keys::ssh_key::Fingerprint>) -> Auth {
        let is_admitted = self.server.admits(key);
        (self.info.user, self.info.key) =
            (user.chars().take(64).collect(), key.filter(|_| is_admitted));
        let who = key.map_or("no key".into(), |key| key.to_string());
        log(
            self.info.peer,
            if is_admitted {
                "login"
            } else {
                "refused login"
            },
            &format!("{who} as {}", self.info.user),
        );
        self.verdict(is_admitted)
    }

    fn refuse(
        &self,
        what: &str,
        detail: &str,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        log(self.info.peer, what, detail);
        session.channel_failure(channel)
    }

    fn begin(
        &mut self,
        command: &[u8],
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        if !self.line.begin(channel) {
            return self.refuse("refused second command", "", channel, session);
        }
        self.info.command =
            String::from_utf8_lossy(&command[..command.len().min(LONGEST_COMMAND)]).into_owned();
        player::spawn(self.server.clone(), self.line.clone(), self.info.clone());
        session.channel_success(channel)
    }
}

/// A client that does not know its size says 0.
fn window(columns: u32, rows: u32) -> (u16, u16) {
    let side = |cells: u32, usual| {
        if cells == 0 {
            usual
        } else {
            u16::try_from(cells).unwrap_or(u16::MAX)
        }
    };
    (side(columns, 80), side(rows, 24))
}

impl Handler for Connection {
    type Error = Error;

    /// Every client tries this first, so accepting it would make guests of those who have a key.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(if user == GUEST {
            self.log_in(user, None)
        } else {
            self.verdict(false)
        })
    }

    /// An offer proves nothing, so it sets no identity.
    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        let key = offer.public_key.fingerprint(HashAlg::Sha256);
        if !self.server.admits(Some(key)) {
            log(self.info.peer, "refused key", &key.to_string());
        }
        Ok(self.verdict(self.server.admits(Some(key))))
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
        if !std::mem::replace(&mut self.has_channel, true) {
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
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.line.has_begun() {
            return session.channel_failure(channel);
        }
        self.info.environment.set("TERM", term);
        self.line.resize(window(columns, rows));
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
        self.line
            .size()
            .into_iter()
            .for_each(|_| self.line.resize(window(columns, rows)));
        Ok(())
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.info.environment.set(name, value);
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
        self.line.type_in(bytes, self.server.options.max_input);
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.line.end_input();
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.line.stop(None);
        Ok(())
    }
}
