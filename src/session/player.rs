//! [`Session`]: a play-through together with the player's settings and files.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::autosave::{Autosave, Effect, failure_notice};
use super::disk_errors::{disk_error, write_error};
use super::endings;
use super::folder::GameFolder;
use super::options::{SessionOptions, StartAt, random_seed};
use super::saves::{SaveInfo, Saves};
use super::settings::Settings;
use super::store::Store;
use crate::i18n::{Message, Phrase};
use crate::play::{ErrorKind, Event, Game, Input, Play, PlayError, Reply};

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
    /// Absent if no saves are kept, and an error if the player's folder cannot be read.
    folder: Option<io::Result<Arc<GameFolder>>>,
    keeps_saves: bool,
    autosave: Option<Autosave>,
    /// An autosave was asked for, and could not be set up.
    lacks_autosave: bool,
    reseeds: bool,
    pub(super) transcript: Option<File>,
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
            folder: None,
            autosave: None,
            lacks_autosave: false,
            reseeds: options.reseeds,
            transcript: None,
            checkpoint: None,
        };
        session.pick_language(&options)?;
        if are_settings_damaged {
            session
                .notices
                .push(session.play.messages().format(Phrase::SettingsDamaged));
        }
        if options.keeps_saves || options.autosaves {
            session.find_folder(options.autosaves);
        }
        if options.autosaves {
            session.resume();
        }
        session.start_at(options.start_at)?;
        session.share_endings();
        Ok(session)
    }

    /// A folder that is going to be written to is taken at once, before another game can adopt it.
    fn find_folder(&mut self, will_write: bool) {
        let Some(store) = &self.store else {
            return;
        };
        let found = store.folder_of(self.play.game());
        if let Ok(folder) = &found {
            self.play.former_ids.clone_from(&folder.former_ids);
            if will_write || folder.path.exists() {
                // If this fails, the first save tries again and reports it.
                let _ = folder.record_owner();
            }
        }
        self.folder = Some(found.map(Arc::new));
    }

    fn resume(&mut self) {
        let (Some(store), Some(folder)) = (&self.store, &self.folder) else {
            return;
        };
        let resumed = match folder {
            Ok(folder) => {
                Autosave::resume(folder, &store.autosaver, &mut self.play, &mut self.notices)
            }
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        };
        match resumed {
            Ok(autosave) => self.autosave = Some(autosave),
            Err(error) => {
                (store.on_failure)(&store.root, &error);
                self.notices.push(failure_notice(&self.play, &error));
                self.lacks_autosave = true;
            }
        }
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
                self.set_aside()?;
                self.play = self.play.afresh(self.play.game().clone());
            }
            StartAt::Load(name) => self.load(&name)?,
            StartAt::Checkpoint(id) => {
                let mut started = self.play.afresh(self.play.game().clone());
                started.start_at(&id)?;
                self.set_aside()?;
                self.play = started;
                self.note(Effect::Begins);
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
    /// Those of [`Play::apply`], or if the game in progress cannot be set aside.
    pub fn apply(&mut self, input: Input) -> Result<Reply, PlayError> {
        let is_start = input == Input::Start;
        if is_start {
            self.set_aside()?;
        }
        let is_passive = input.is_passive();
        let effect = Effect::of(&input);
        let was_walking = self.play.is_walking();
        let reply = self.play.apply(input)?;
        if is_start && self.reseeds {
            self.play.reseed(random_seed());
        }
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
        self.note(if has_arrived { Effect::Plays } else { effect });
        if !is_passive || has_news || has_arrived {
            self.autosave();
        }
        Ok(reply)
    }

    /// Every new game from now on has this seed.
    pub fn fix_seed(&mut self, seed: u64) {
        self.play.reseed(seed);
        self.reseeds = false;
    }

    fn share_endings(&mut self) {
        if self.keeps_saves
            && self.play.game().is_gamebook
            && let Some(Ok(folder)) = &self.folder
            && let Err(error) = endings::share(folder, &mut self.play)
        {
            self.notices.push(write_error(&self.play, &error).message);
        }
    }

    fn note(&mut self, effect: Effect) {
        if let Some(autosave) = &mut self.autosave {
            autosave.note(effect, &self.play);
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

    /// Whether there is progress that the autosave has failed to keep.
    pub fn is_unsaved(&self) -> bool {
        let has_failed = self.autosave.as_ref().is_some_and(Autosave::has_failed);
        self.play.is_started() && (has_failed || self.lacks_autosave)
    }

    fn set_aside(&self) -> Result<(), PlayError> {
        match (&self.folder, &self.autosave) {
            (Some(Ok(folder)), Some(autosave)) if self.play.is_started() => {
                let play = &self.play;
                Saves { folder, play }.set_aside(autosave.is_fresh())
            }
            _ => Ok(()),
        }
    }

    /// Whether the player can save and load.
    pub fn keeps_saves(&self) -> bool {
        self.keeps_saves
    }

    pub(super) fn named_saves(&self) -> Result<Saves<'_>, PlayError> {
        let play = &self.play;
        match &self.folder {
            Some(Ok(folder)) if self.keeps_saves => Ok(Saves { folder, play }),
            Some(Err(error)) => Err(disk_error(play, error, |cause| Message::NoFolder { cause })),
            _ => Err(self.play.error(ErrorKind::NoSaving, Phrase::NoSaving)),
        }
    }

    /// Saves under a name, in any letter case.
    ///
    /// # Errors
    /// If saves are off or too many, the name is unusable or belongs to a save that does not load,
    /// or the disk fails.
    pub fn save(&mut self, name: &str) -> Result<(), PlayError> {
        let most = self.store.as_ref().map_or(0, |store| store.most_saves);
        self.named_saves()?.write(name, most)
    }

    /// Loads a save, after setting the game in progress aside. `NAME.previous` is the version
    /// before the last.
    ///
    /// # Errors
    /// If there is no such save, if the game in progress cannot be set aside, or those of [`Play::load`].
    pub fn load(&mut self, name: &str) -> Result<(), PlayError> {
        let mut loaded = self.play.afresh(self.play.game().clone());
        let notices = self.named_saves()?.load_into(name, &mut loaded)?;
        let is_kept = self.named_saves()?.is_players_own(name);
        self.set_aside()?;
        self.play = loaded;
        self.note(if is_kept {
            Effect::Begins
        } else {
            Effect::Recovers
        });
        self.notices.extend(notices);
        self.share_endings();
        self.autosave();
        Ok(())
    }

    /// Whether [`Session::delete`] would find this save, to ask before doing it.
    ///
    /// # Errors
    /// If there is no such save, or it is an autosave in use.
    pub fn check_deletable(&self, name: &str) -> Result<(), PlayError> {
        self.named_saves()?.deletable(name, self.autosave_path())?;
        Ok(())
    }

    /// Deletes a save, and the version before it.
    ///
    /// # Errors
    /// Those of [`Session::check_deletable`], or if the disk fails.
    pub fn delete(&mut self, name: &str) -> Result<(), PlayError> {
        self.named_saves()?.delete(name, self.autosave_path())?;
        // It may have been the only other copy of the game in progress.
        if let Some(autosave) = &mut self.autosave {
            autosave.forget_freshness();
        }
        Ok(())
    }

    fn autosave_path(&self) -> Option<&Path> {
        self.autosave.as_ref().map(Autosave::path)
    }

    /// Newest first, with the autosaves of other copies at the end.
    pub fn saves(&self) -> Vec<SaveInfo> {
        match self.named_saves() {
            Ok(saves) => saves.list(self.autosave_path()),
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
            self.notices.push(write_error(&self.play, &error).message);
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
}
