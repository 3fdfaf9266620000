//! `advterm serve` on loopback, and clients for it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use russh::client::{self, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::{Algorithm, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};

use super::{PATIENCE, advterm};

pub const SERVE_ON_LOOPBACK: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

pub struct Server {
    pub child: Child,
    pub port: u16,
    pub announcement: String,
}

impl Server {
    /// Its log goes to `log` in the data folder.
    pub fn start(data: &Path, arguments: &[&str]) -> Server {
        let mut command = advterm(data, &SERVE_ON_LOOPBACK);
        Server::spawn(command.args(arguments), data)
    }

    /// The same with any command that serves.
    pub fn spawn(command: &mut Command, data: &Path) -> Server {
        let log = std::fs::File::create(data.join("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let lines: Vec<String> = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .take(4)
            .map(Result::unwrap)
            .collect();
        Server {
            port: lines[0].rsplit(':').next().unwrap().parse().unwrap(),
            announcement: lines.join("\n"),
            child,
        }
    }

    pub fn terminate(&self) {
        rustix::process::kill_process(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::TERM,
        )
        .unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

pub fn new_key() -> Arc<PrivateKey> {
    Arc::new(PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap())
}

/// The server is one that the test has just started.
pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

/// Absent if the server does not let this player in.
pub async fn log_in(
    port: u16,
    user: &str,
    key: Option<&Arc<PrivateKey>>,
) -> Option<Handle<Trusting>> {
    let config = client::Config {
        nodelay: true,
        ..client::Config::default()
    };
    log_in_with(config, port, user, key).await
}

pub async fn log_in_with(
    config: client::Config,
    port: u16,
    user: &str,
    key: Option<&Arc<PrivateKey>>,
) -> Option<Handle<Trusting>> {
    let mut link = client::connect(Arc::new(config), ("127.0.0.1", port), Trusting)
        .await
        .ok()?;
    let is_in = match key {
        Some(key) => link
            .authenticate_publickey(user, PrivateKeyWithHashAlg::new(key.clone(), None))
            .await
            .ok()?
            .success(),
        None => matches!(
            link.authenticate_keyboard_interactive_start(user, None)
                .await
                .ok()?,
            KeyboardInteractiveAuthResponse::Success
        ),
    };
    is_in.then_some(link)
}

pub struct Player {
    pub link: Handle<Trusting>,
    pub channel: Channel<Msg>,
    /// What has come and has not been taken yet.
    pub bytes: Vec<u8>,
    pub status: Option<u32>,
}

impl Player {
    /// An empty command asks for a shell. `terminal` is its name and size.
    pub async fn open(
        link: Handle<Trusting>,
        terminal: Option<(&str, u32, u32)>,
        command: &str,
    ) -> Player {
        let channel = link.channel_open_session().await.unwrap();
        if let Some((name, columns, rows)) = terminal {
            channel
                .request_pty(false, name, columns, rows, 0, 0, &[])
                .await
                .unwrap();
        }
        if command.is_empty() {
            channel.request_shell(false).await
        } else {
            channel.exec(false, command).await
        }
        .unwrap();
        Player {
            link,
            channel,
            bytes: Vec::new(),
            status: None,
        }
    }

    pub async fn send(&self, keys: &str) {
        let _ = self.channel.data(keys.as_bytes()).await;
    }

    /// False once the server has closed the channel.
    pub async fn receive(&mut self) -> bool {
        match tokio::time::timeout(PATIENCE, self.channel.wait())
            .await
            .unwrap_or_else(|_| panic!("silence after: {}", String::from_utf8_lossy(&self.bytes)))
        {
            Some(ChannelMsg::Data { data }) => self.bytes.extend(&*data),
            Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
            Some(ChannelMsg::Close) | None => return false,
            Some(_) => {}
        }
        true
    }

    pub fn take(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.bytes)).into_owned()
    }

    pub async fn read_until(&mut self, wanted: &str) -> String {
        self.wait_for(wanted).await;
        self.take()
    }

    pub async fn wait_for(&mut self, wanted: &str) {
        while !self
            .bytes
            .windows(wanted.len())
            .any(|run| run == wanted.as_bytes())
        {
            assert!(
                self.receive().await,
                "`{wanted}` never came in: {}",
                String::from_utf8_lossy(&self.bytes)
            );
        }
    }

    pub async fn read_to_end(&mut self) -> String {
        while self.receive().await {}
        self.take()
    }
}
