//! [`Session`]: a play-through together with the player's settings and files.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::autosave::Autosave;
use super::endings;
use super::files;
use super::saves::{SaveInfo, Saves};
use super::settings::Settings;
use super::store::Store;
use crate::i18n::{Message, Phrase};
use crate::play::{ErrorKind, Event, Game, Input, Play, PlayError, Reply};

/// Where play begins.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum StartAt {
    /// The autosave, if there is one.
    #[default]
    Resume,
    /// Before a new game, whatever has been saved.
    New,
    /// The save with this name.
    Load(String),
    /// The author's checkpoint with this id.
    Checkpoint(String),
}

/// How to open a [`Session`]. The default keeps nothing.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct SessionOptions {
    /// Absent when nothing is kept.
    pub store: Option<Store>,
    /// Without it, the store serves for settings alone.
    pub keeps_saves: bool,
    /// Whether the game is saved after each action, and resumed.
    pub autosaves: bool,
    /// Where play begins.
    pub start_at: StartAt,
    /// The seed of a new game.
    pub seed: u64,
    /// Asked for by name, so it must exist.
    pub language: Option<String>,
    /// The locale's, used if the game has it and the player has not chosen. It may be a list, best
    /// first and with colons between, as in the variable `LANGUAGE`.
    pub usual_language: Option<String>,
}

/// One player at one game.
pub struct Session {
    /// Give it inputs through [`Session::apply`], so that they are saved.
    pub play: Play,
    /// In force now, flags included. [`Session::change`] also keeps a change for next time.
    pub settings: Settings,
    /// For the front end to show, and clear.
    pub notices: Vec<String>,
    /// Present if others share the machine: lowers the priority of the thread that calls it.
    pub(crate) give_way: Option<fn()>,
    store: Option<Store>,
    keeps_saves: bool,
    autosave: Option<Autosave>,
    transcript: Option<File>,
    /// The checkpoint that play began at, until the player has been told.
    checkpoint: Option<String>,
}

impl Session {
    /// Reads the player's settings, and loads what `options` asks for.
    ///
    /// # Errors
    /// If the language, save or checkpoint that was asked for cannot be had.
    pub fn open(game: Arc<Game>, options: SessionOptions) -> Result<Session, PlayError> {
        let stored = match &options.store {
            Some(store) => Settings::read(&store.settings()),
            None => Some(Settings::default()),
        };
        let are_settings_damaged = stored.is_none();
        let mut session = Session {
            play: Play::new(game, options.seed),
            settings: stored.unwrap_or_default(),
            notices: Vec::new(),
            give_way: None,
            store: options.store.clone(),
            keeps_saves: options.keeps_saves && options.store.is_some(),
            autosave: None,
            transcript: None,
            checkpoint: None,
        };
        session.pick_language(&options)?;
        if are_settings_damaged {
            session
                .notices
                .push(session.play.messages().format(Phrase::SettingsDamaged));
        }
        if options.autosaves
            && let Some(store) = &options.store
        {
            session.autosave = Autosave::resume(store, &mut session.play, &mut session.notices);
        }
        session.start_at(options.start_at)?;
        session.share_endings();
        Ok(session)
    }

    /// The one asked for, else the one last chosen for this game, else the locale's.
    fn pick_language(&mut self, options: &SessionOptions) -> Result<(), PlayError> {
        let chosen = self.settings.languages.get(self.play.game().id());
        for code in [options.usual_language.as_ref(), chosen]
            .into_iter()
            .flatten()
        {
            self.play.prefer_languages(code);
        }
        match &options.language {
            Some(code) => self.play.set_language(code),
            None => Ok(()),
        }
    }

    fn start_at(&mut self, start: StartAt) -> Result<(), PlayError> {
        match start {
            StartAt::Resume => {}
            StartAt::New => {
                self.set_aside();
                self.play = self.play.afresh(self.play.game().clone());
            }
            StartAt::Load(name) => self.load(&name)?,
            StartAt::Checkpoint(id) => {
                self.set_aside();
                self.play.start_at(&id)?;
                self.mark_unsaved();
                self.checkpoint = Some(id);
            }
        }
        Ok(())
    }

    /// What to tell a player whose game is already under way: the first time, the checkpoint that
    /// it opened at, and otherwise that it goes on.
    pub fn welcome_back(&mut self) -> String {
        match self.checkpoint.take() {
            Some(id) => self
                .play
                .messages()
                .format(Message::AtCheckpoint { id: &id }),
            None => self.play.messages().format(Phrase::Resumed),
        }
    }

    /// Like [`Play::apply`], and autosaves. A game that a new one replaces is set aside.
    ///
    /// # Errors
    /// Those of [`Play::apply`].
    pub fn apply(&mut self, input: Input) -> Result<Reply, PlayError> {
        if input == Input::Start {
            self.set_aside();
        }
        let is_passive = input.is_passive();
        let was_walking = self.play.is_walking();
        let reply = self.play.apply(input)?;
        let has_news = reply.events.iter().any(|event| {
            !matches!(
                event,
                Event::Walk { .. } | Event::Sound { .. } | Event::Music { .. } | Event::Pose { .. }
            )
        });
        if reply.events.contains(&Event::End) {
            self.share_endings();
        }
        let has_arrived = was_walking && !self.play.is_walking();
        if !is_passive || has_news || has_arrived {
            self.autosave();
        } else {
            self.mark_unsaved();
        }
        Ok(reply)
    }

    fn share_endings(&mut self) {
        if self.keeps_saves
            && self.play.game().is_gamebook
            && let Some(store) = &self.store
            && let Err(error) = endings::share(store, &mut self.play)
        {
            self.notices
                .push(files::write_error(&self.play, &error).message);
        }
    }

    fn mark_unsaved(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.is_behind = true;
        }
    }

    fn autosave(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.submit(&self.play, &mut self.notices);
        }
    }

    /// Waits for the last autosave. True if the player's progress is on the disk.
    pub fn finish(&mut self) -> bool {
        match &mut self.autosave {
            Some(autosave) => autosave.finish(&self.play, &mut self.notices),
            None => false,
        }
    }

    fn set_aside(&self) {
        if let Some(store) = &self.store
            && self.autosave.is_some()
            && self.play.is_started()
        {
            Saves {
                store,
                play: &self.play,
            }
            .set_aside();
        }
    }

    /// Whether the player can save and load.
    pub fn keeps_saves(&self) -> bool {
        self.keeps_saves
    }

    fn named_saves(&self) -> Result<Saves<'_>, PlayError> {
        match &self.store {
            Some(store) if self.keeps_saves => Ok(Saves {
                store,
                play: &self.play,
            }),
            _ => Err(self.play.error(ErrorKind::NoSaving, Phrase::NoSaving)),
        }
    }

    /// Saves under a name, in any letter case.
    ///
    /// # Errors
    /// If saves are off or too many, the name is unusable or belongs to a save that does not load,
    /// or the disk fails.
    pub fn save(&mut self, name: &str) -> Result<(), PlayError> {
        self.named_saves()?.write(name)
    }

    /// Loads a save, after setting the game in progress aside. `NAME.previous` is the version
    /// before the last.
    ///
    /// # Errors
    /// If there is no such save, or those of [`Play::load`].
    pub fn load(&mut self, name: &str) -> Result<(), PlayError> {
        let mut loaded = self.play.afresh(self.play.game().clone());
        let notices = self.named_saves()?.load_into(name, &mut loaded)?;
        self.set_aside();
        self.play = loaded;
        self.notices.extend(notices);
        self.share_endings();
        self.autosave();
        Ok(())
    }

    /// Newest first, with the autosaves of other copies at the end.
    pub fn saves(&self) -> Vec<SaveInfo> {
        match self.named_saves() {
            Ok(saves) => saves.list(self.autosave.as_ref().map(Autosave::path)),
            Err(_) => Vec::new(),
        }
    }

    /// Changes a setting, now and for next time. What flags have changed is not written with it.
    pub fn change(&mut self, edit: impl Fn(&mut Settings)) {
        edit(&mut self.settings);
        let Some(store) = &self.store else {
            return;
        };
        if let Err(error) = Settings::update(&store.settings(), edit) {
            self.notices
                .push(files::write_error(&self.play, &error).message);
        }
    }

    /// Makes line mode the saved choice, with a notice of the way back.
    pub fn keep_line_mode(&mut self) {
        self.change(|settings| settings.line_mode = true);
        let notice = self.play.messages().format(Phrase::LineModeKept);
        self.notices.push(notice);
    }

    /// Changes language, now and for the next time that this game is played.
    ///
    /// # Errors
    /// Those of [`Play::set_language`].
    pub fn set_language(&mut self, code: &str) -> Result<(), PlayError> {
        self.play.set_language(code)?;
        let game = self.play.game().id().to_owned();
        let code = self.play.language().to_owned();
        self.change(|settings| {
            settings.languages.insert(game.clone(), code.clone());
        });
        Ok(())
    }

    /// Begins adding what is recorded to this file, or else to one beside the saves. Gives its path.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn start_transcript(&mut self, file: Option<&Path>) -> Result<PathBuf, PlayError> {
        let path = match file {
            Some(path) => path.to_owned(),
            None => self.named_saves()?.store.transcript(self.play.game().id()),
        };
        let opened = File::options().create(true).append(true).open(&path);
        self.transcript = Some(opened.map_err(|error| files::write_error(&self.play, &error))?);
        Ok(path)
    }

    /// Closes the transcript.
    pub fn stop_transcript(&mut self) {
        self.transcript = None;
    }

    /// Whether a transcript is being kept.
    pub fn has_transcript(&self) -> bool {
        self.transcript.is_some()
    }

    /// Adds a line to the transcript, if one is being kept.
    pub fn record(&mut self, line: &str) {
        if let Some(file) = &mut self.transcript {
            let _ = file.write_all(format!("{line}\n").as_bytes());
        }
    }
}
