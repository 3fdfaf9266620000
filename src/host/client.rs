//! One player's visit, local or remote: which front end they get, and their goodbye.

use std::time::Instant;

use super::cli::PlayerOptions;
use super::drive::{Ending, drive};
use super::environment::Environment;
use super::games::{Listed, messages_for};
use super::transport::{Transport, WindowSize};
use crate::i18n::{LIST_SEPARATOR, Message, Messages, Phrase};
use crate::session::{Colors, Session, Settings};
use crate::ui::plain::{self, FailedLine, Page, Plain, Typing};
use crate::ui::screen::{self, Screen};

/// Who is playing, and what they may do.
pub struct Client {
    pub options: PlayerOptions,
    pub environment: Environment,
    /// In bytes.
    pub longest_line: usize,
    /// Whether they may name a file of this machine.
    pub has_files: bool,
    pub echo: EchoMode,
    pub progress: Progress,
}

/// What has happened in a visit that the next front end must know of.
#[derive(Default)]
pub struct Progress {
    has_heard_offer: bool,
    /// They left the list of games for line mode, before there was a session to keep that.
    pub has_chosen_line_mode: bool,
}

/// What is known of the echo of a player's terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "ssh"), expect(dead_code))]
pub enum EchoMode {
    /// It is this machine's, and echoes and edits lines by itself if it is left alone.
    Local,
    /// An SSH client has asked for echo. OpenSSH, which does, turns its own terminal's off.
    Asked,
    /// An SSH client has asked for none.
    Refused,
    /// An SSH client has not said.
    Unsaid,
}

/// How play ended.
pub struct Exit {
    /// Absent if the player chose to leave.
    pub reason: Option<Message<'static>>,
    /// The first lines of line mode that failed.
    pub failures: Vec<FailedLine>,
}

impl Client {
    /// Plays on the full screen or in line mode, and from one to the other, until the player
    /// leaves.
    pub async fn play(&mut self, session: &mut Session, transport: &mut dyn Transport) -> Exit {
        self.adjust(&mut session.settings);
        if self.progress.has_chosen_line_mode {
            session.keep_line_mode();
        }
        let mut wants_screen = transport.size().is_some() && self.prefers_screen(&session.settings);
        let mut failures = Vec::new();
        loop {
            let ending = match transport.size() {
                Some(size) if wants_screen => {
                    self.offer_line_mode(session.play.messages(), &session.settings, transport);
                    let mut screen =
                        Screen::new(self.screen_options(size), session, Instant::now());
                    screen.offer_line_mode();
                    drive(&mut screen, true, session, transport).await
                }
                size => {
                    let options = self.plain_options(size.is_some());
                    let is_raw = options.typing != Typing::Lines;
                    let mut plain = Plain::new(options);
                    let ending = drive(&mut plain, is_raw, session, transport).await;
                    failures.extend_from_slice(plain.failures());
                    ending
                }
            };
            match ending {
                Ending::SwitchMode => wants_screen = !wants_screen,
                Ending::Quit(reason) => return Exit { reason, failures },
            }
        }
    }

    /// Names line mode in plain text, before the first drawing of a visit.
    pub fn offer_line_mode(
        &mut self,
        messages: &Messages,
        settings: &Settings,
        transport: &mut dyn Transport,
    ) {
        if !self.progress.has_heard_offer {
            self.progress.has_heard_offer = true;
            tell(&[messages.format(Phrase::LineModeKey)], settings, transport);
        }
    }

    /// advterm's words for this player, before they have picked one of `games`.
    pub fn messages(&self, games: &[Listed]) -> Messages {
        let wishes = [self.options.lang.clone(), self.environment.languages()];
        let wishes: Vec<String> = wishes.into_iter().flatten().collect();
        messages_for(&wishes.join(LIST_SEPARATOR), games)
    }

    /// Lays the environment and then the flags over the saved settings, for this run.
    pub fn adjust(&self, settings: &mut Settings) {
        if self.environment.refuses_color() {
            settings.colors = Colors::None;
        }
        if self.environment.is_ascii_only() {
            settings.ascii = true;
        }
        self.options.settings.apply_to(settings);
    }

    /// A flag wins over the saved choice and the environment.
    pub fn prefers_screen(&self, settings: &Settings) -> bool {
        if self.options.plain || self.progress.has_chosen_line_mode {
            return false;
        }
        self.options.screen || !(settings.line_mode || self.environment.wants_line_mode())
    }

    /// How the full screen suits this player's terminal.
    pub fn screen_options(&self, size: WindowSize) -> screen::Options {
        screen::Options {
            colors: self.environment.colors(),
            esc_patience: self.options.esc_patience(),
            size: (size.columns, size.rows),
        }
    }

    /// How line mode suits this player's terminal, or their lack of one.
    pub fn plain_options(&self, has_terminal: bool) -> plain::Options {
        let is_dumb = self.environment.is_dumb();
        let is_cooked = self.options.cooked || is_dumb;
        let typing = match self.echo {
            _ if !has_terminal => Typing::Lines,
            EchoMode::Local if is_cooked => Typing::Lines,
            EchoMode::Unsaid if is_cooked => Typing::Unechoed,
            EchoMode::Refused => Typing::Unechoed,
            EchoMode::Local | EchoMode::Unsaid | EchoMode::Asked => Typing::Echoed,
        };
        plain::Options {
            typing,
            echoes: self.options.echo,
            longest_line: self.longest_line,
            esc_patience: self.options.esc_patience(),
            has_files: self.has_files,
            has_screen: has_terminal && !is_dumb,
        }
    }
}

/// Says these as line mode would, while no front end has the terminal.
fn tell(paragraphs: &[String], settings: &Settings, transport: &mut dyn Transport) {
    let window = transport.size().map(|size| size.columns);
    let mut out = Vec::new();
    Page::new(settings, window, "\n").write(paragraphs, &mut out);
    transport.say(String::from_utf8_lossy(&out).trim_end());
}

/// Saves the game, and says goodbye.
pub fn farewell(
    session: &mut Session,
    reason: Option<Message<'static>>,
    transport: &mut dyn Transport,
) {
    let is_saved = session.finish();
    let messages = session.play.messages();
    let mut lines = Vec::new();
    if let Some(reason) = reason {
        lines.push(messages.format(reason));
    }
    lines.extend_from_slice(&session.notices);
    let goodbye = if is_saved {
        Phrase::GoodbyeSaved
    } else {
        Phrase::Goodbye
    };
    lines.push(messages.get(goodbye).to_owned());
    tell(&lines, &session.settings, transport);
}
