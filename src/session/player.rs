//! A play-through together with the player's settings and files: resuming, autosaving and named saves.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::settings::{self, Settings};
use super::store::{self, Claim, LastError, Store};
use crate::game::Game;
use crate::i18n::{Message, Phrase};
use crate::play::save::Header;
use crate::play::{Event, Input, Play, PlayError, Reply, printable};

pub const LONGEST_SAVE_NAME: usize = 40;
/// Where the autosave goes before a new game or a load replaces it.
const SET_ASIDE: &str = "before";
/// The saves that advterm names itself have one file, and a name in each language.
const OWN_NAMES: [(&str, Phrase); 2] = [
    ("quick", Phrase::QuickName),
    (SET_ASIDE, Phrase::BeforeName),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub enum StartAt {
    #[default]
    Resume,
    New,
    Load(String),
    Checkpoint(String),
}

/// How to seat a player.
#[derive(Clone, Default)]
pub struct SessionOptions {
    /// Absent when nothing is kept.
    pub store: Option<Store>,
    /// Without it, the store serves for settings alone.
    pub keeps_saves: bool,
    pub autosaves: bool,
    pub start_at: StartAt,
    pub seed: u64,
    /// Asked for by name, so it must exist.
    pub language: Option<String>,
    /// The locale's, used if the game has it and the player has not chosen.
    pub usual_language: Option<String>,
}

pub struct Session {
    pub play: Play,
    /// In force now, flags included. Change them with `change`.
    pub settings: Settings,
    /// For the front end to show, and clear.
    pub notices: Vec<String>,
    store: Option<Store>,
    keeps_saves: bool,
    claim: Option<Claim>,
    last_error: LastError,
    has_warned: bool,
    is_unsaved: bool,
    checkpoint: Option<String>,
}

pub struct SaveInfo {
    pub name: String,
    /// The room and the time, or what is wrong with it.
    pub summary: String,
}

fn stored_settings(store: &Store) -> Option<Settings> {
    match store::read(&store.settings()) {
        Ok(text) => serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
            .ok()
            .filter(|read: &Settings| read.format <= settings::FORMAT),
        Err(error) => matches!(
            error.kind(),
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
        )
        .then(Settings::default),
    }
}

impl Session {
    pub fn open(game: Arc<Game>, session_options: SessionOptions) -> Result<Session, PlayError> {
        let stored = session_options.store.as_ref().map(stored_settings);
        let (mut play, settings) = (
            Play::new(game, session_options.seed),
            stored.clone().flatten().unwrap_or_default(),
        );
        for code in session_options
            .usual_language
            .iter()
            .chain(settings.languages.get(&play.game.id))
        {
            let _ = play.set_language(code);
        }
        session_options
            .language
            .iter()
            .try_for_each(|code| play.set_language(code))?;
        let notices = stored
            .is_some_and(|read| read.is_none())
            .then(|| play.messages().get(Phrase::SettingsDamaged).into())
            .into_iter()
            .collect();
        let mut session = Session {
            play,
            settings,
            notices,
            keeps_saves: session_options.keeps_saves && session_options.store.is_some(),
            store: session_options.store,
            claim: None,
            last_error: LastError::default(),
            has_warned: false,
            is_unsaved: false,
            checkpoint: None,
        };
        if session_options.autosaves {
            session.resume_autosave();
        }
        match &session_options.start_at {
            StartAt::Resume => {}
            StartAt::New => {
                session.set_aside();
                session.play = session.play.unstarted();
            }
            StartAt::Load(name) => session.load(name)?,
            StartAt::Checkpoint(id) => {
                session.set_aside();
                session.play.start_at(id)?;
                (session.is_unsaved, session.checkpoint) = (true, Some(id.clone()));
            }
        }
        Ok(session)
    }

    /// Loads the newest autosave that opens. One that does not, or that another copy is playing, is never written to.
    fn resume_autosave(&mut self) {
        let Some(store) = self.store.clone() else {
            return;
        };
        let id = self.play.game.id.clone();
        for save in store.autosaves(&id) {
            if let Err(error) = self.load_file(&save.path) {
                self.notices
                    .push(self.play.messages().format(Message::AutosaveKept {
                        cause: &error.message,
                        name: &save.name,
                    }));
                if self.load_file(&store::previous(&save.path)).is_err() {
                    continue;
                }
                self.notices
                    .push(self.play.messages().get(Phrase::PreviousLoaded).into());
            } else {
                self.claim = store.claim(save.path);
                self.notices.extend(
                    self.claim
                        .is_none()
                        .then(|| self.play.messages().get(Phrase::OtherCopy).into()),
                );
            }
            break;
        }
        // A fresh file holds nothing of the game that was loaded.
        self.is_unsaved = self.claim.is_none();
        self.claim = self.claim.take().or_else(|| store.claim_fresh(&id));
    }

    /// The first time, the checkpoint that the game opened at. After that, or with none, that the game goes on.
    pub fn welcome_back(&mut self) -> String {
        match self.checkpoint.take() {
            Some(id) => self
                .play
                .messages()
                .format(Message::AtCheckpoint { id: &id }),
            None => self.play.messages().format(Phrase::Resumed),
        }
    }

    fn disk_error(&self, message: fn(&str) -> Message, error: &io::Error) -> PlayError {
        let cause = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                self.play.messages().get(Phrase::DiskFull).into()
            }
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                self.play.messages().get(Phrase::DiskReadOnly).into()
            }
            _ => error.to_string(),
        };
        self.play.error("disk", message(&cause))
    }

    fn load_file(&mut self, path: &Path) -> Result<(), PlayError> {
        let text = store::read(path)
            .map_err(|error| self.disk_error(|cause| Message::LoadFailed { cause }, &error))?;
        let notices = self.play.load(&text)?;
        self.notices.extend(notices);
        Ok(())
    }

    pub fn apply(&mut self, input: Input) -> Result<Reply, PlayError> {
        if input == Input::Start {
            self.set_aside();
        }
        let is_passing = matches!(
            input,
            Input::Tick(_) | Input::Focus(_) | Input::Press(_) | Input::Release(_)
        );
        let was_walking = self.play.sight().is_walking();
        let reply = self.play.apply(input)?;
        self.is_unsaved = true;
        let has_news = reply
            .events
            .iter()
            .any(|event| !matches!(event, Event::Walk { .. }));
        if !is_passing || has_news || (was_walking && !self.play.sight().is_walking()) {
            self.autosave();
        }
        Ok(reply)
    }

    fn autosave(&mut self) {
        let (Some(store), Some(claim), true) = (&self.store, &self.claim, self.play.started) else {
            return;
        };
        store
            .autosaver
            .submit(&claim.path, self.play.snapshot(), &self.last_error);
        self.is_unsaved = false;
        self.report_trouble();
    }

    /// Warns once for each spell of failures.
    fn report_trouble(&mut self) {
        let warning = self.last_error.lock().ok().and_then(|last_error| {
            Some(self.disk_error(
                |cause| Message::AutosaveFailed { cause },
                last_error.as_ref()?,
            ))
        });
        if !std::mem::replace(&mut self.has_warned, warning.is_some()) {
            self.notices.extend(warning.map(|warning| warning.message));
        }
    }

    /// Waits for the last autosave. True if the player's progress is on the disk.
    pub fn finish(&mut self) -> bool {
        if self.is_unsaved {
            self.autosave();
        }
        let (Some(store), Some(claim)) = (&self.store, &self.claim) else {
            return false;
        };
        store.autosaver.flush(&claim.path);
        self.report_trouble();
        self.play.started && !self.has_warned
    }

    fn set_aside(&mut self) {
        if let (Some(store), Some(_), true) = (&self.store, &self.claim, self.play.started) {
            let _ = store::write(
                &store.named(&self.play.game.id, SET_ASIDE),
                &self.play.save(),
            );
        }
    }

    fn store(&self) -> Result<&Store, PlayError> {
        self.store
            .as_ref()
            .filter(|_| self.keeps_saves)
            .ok_or_else(|| self.play.error("no_saving", Phrase::NoSaving))
    }

    pub fn keeps_saves(&self) -> bool {
        self.keeps_saves
    }

    pub fn transcript_path(&self) -> Result<PathBuf, PlayError> {
        Ok(self.store()?.transcript(&self.play.game.id))
    }

    fn save_path(&self, name: &str) -> Result<PathBuf, PlayError> {
        let name = name.trim().to_lowercase();
        if !(1..=LONGEST_SAVE_NAME).contains(&name.chars().count())
            || store::file_name(&name).len() > 200
            || printable(&name) != name
        {
            return Err(self.play.error("bad_save_name", Phrase::BadSaveName));
        }
        let own = OWN_NAMES
            .iter()
            .find(|own| self.play.messages().get(own.1) == name);
        Ok(self
            .store()?
            .named(&self.play.game.id, own.map_or(&name, |own| own.0)))
    }

    pub fn save(&mut self, name: &str) -> Result<(), PlayError> {
        let (path, store) = (self.save_path(name)?, self.store()?);
        if !self.play.started {
            return Err(self.play.error("not_started", Phrase::NotStarted));
        }
        match store::read(&path) {
            Ok(old) => drop(self.play.parse_save(&old).map_err(|error| {
                self.play.error(
                    error.code,
                    Message::NotOverwritten {
                        cause: &error.message,
                    },
                )
            })?),
            Err(_)
                if store
                    .named_saves(&self.play.game.id)
                    .iter()
                    .filter(|save| save.name != SET_ASIDE)
                    .count()
                    >= store.most_saves =>
            {
                return Err(self.play.error(
                    "too_many_saves",
                    Message::TooManySaves {
                        most: store.most_saves,
                    },
                ));
            }
            Err(_) => {}
        }
        store::write(&path, &self.play.save())
            .map_err(|error| self.disk_error(|cause| Message::SaveFailed { cause }, &error))
    }

    /// `<name>.previous` is the version before the last.
    pub fn load(&mut self, name: &str) -> Result<(), PlayError> {
        let find = |name: &str| {
            let auto = self
                .store
                .iter()
                .flat_map(|store| store.autosaves(&self.play.game.id))
                .find(|save| save.name == name);
            self.save_path(name).map(|path| {
                Some(path)
                    .filter(|path| path.exists())
                    .or(auto.map(|save| save.path))
            })
        };
        let older = name
            .strip_suffix(".previous")
            .and_then(|name| find(name).ok()?)
            .map(|path| store::previous(&path));
        let path = find(name)?
            .or(older.filter(|path| path.exists()))
            .ok_or_else(|| {
                self.play
                    .error("no_such_save", Message::NoSuchSave { name })
            })?;
        let text = store::read(&path)
            .map_err(|error| self.disk_error(|cause| Message::LoadFailed { cause }, &error))?;
        let mut loaded = self.play.unstarted();
        let notices =
            loaded
                .load(&text)
                .map_err(|error| match store::previous(&path).exists() {
                    true => self.play.error(
                        error.code,
                        Message::PreviousOffered {
                            cause: &error.message,
                            name,
                        },
                    ),
                    false => error,
                })?;
        self.set_aside();
        loaded.keep_moments(self.play.context.moments.is_some());
        self.play = loaded;
        self.notices.extend(notices);
        self.autosave();
        Ok(())
    }

    /// Newest first, with the autosaves of other copies at the end.
    pub fn saves(&self) -> Vec<SaveInfo> {
        let id = &self.play.game.id;
        let is_others = |save: &store::Stored| {
            self.claim
                .as_ref()
                .is_none_or(|claim| claim.path != save.path)
        };
        let files = self.store().into_iter().flat_map(|store| {
            store
                .named_saves(id)
                .into_iter()
                .chain(store.autosaves(id).into_iter().filter(is_others))
        });
        let summary = |path: &Path| {
            let header: Header = serde_json::from_str(&store::read(path).ok()?).ok()?;
            let time = header
                .saved_at
                .parse::<jiff::Timestamp>()
                .ok()?
                .to_zoned_datetime(jiff::tz::TimeZone::system())
                .strftime("%F %R")
                .to_string();
            Some(
                self.play
                    .sight()
                    .room_name(&header.room)
                    .map_or(time.clone(), |room| format!("{room}, {time}")),
            )
        };
        files
            .map(|save| SaveInfo {
                summary: summary(&save.path)
                    .unwrap_or_else(|| self.play.messages().get(Phrase::Unreadable).into()),
                name: OWN_NAMES
                    .iter()
                    .find(|own| own.0 == save.name)
                    .map_or(save.name.clone(), |own| {
                        self.play.messages().get(own.1).into()
                    }),
            })
            .collect()
    }

    /// Changes a setting, now and for next time. What flags have changed is not written with it.
    pub fn change(&mut self, edit: impl Fn(&mut Settings)) {
        edit(&mut self.settings);
        let Some((store, mut stored)) = self
            .store
            .as_ref()
            .and_then(|store| Some((store, stored_settings(store)?)))
        else {
            return;
        };
        let before = stored.clone();
        edit(&mut stored);
        if stored != before
            && let Err(error) = store::write(
                &store.settings(),
                &(serde_json::to_string_pretty(&stored).unwrap_or_default() + "\n"),
            )
        {
            self.notices.push(
                self.disk_error(|cause| Message::SaveFailed { cause }, &error)
                    .message,
            );
        }
    }

    pub fn set_language(&mut self, code: &str) -> Result<(), PlayError> {
        self.play.set_language(code)?;
        let (game, code) = (self.play.game.id.clone(), self.play.language().to_owned());
        self.change(|settings| _ = settings.languages.insert(game.clone(), code.clone()));
        Ok(())
    }
}
