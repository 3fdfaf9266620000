//! The saves that a player names.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::disk_errors::{disk_error, read_save, write_error};
use super::files;
use super::folder::GameFolder;
use super::names::{file_name, save_name};
use super::stored::{self, Stored};
use crate::i18n::{Message, Phrase};
use crate::play::{ErrorKind, Play, PlayError, printable};

/// In characters.
pub const LONGEST_SAVE_NAME: usize = 40;
/// In bytes, once made safe: with its endings, it must fit in a file system's 255.
const LONGEST_FILE_NAME: usize = 200;
/// Where the game in progress goes before a new game or a load replaces it.
const SET_ASIDE: &str = "before";
/// After a save's name, it means the version before the last.
const PREVIOUS: &str = ".previous";

/// A save that advterm names itself. It has one file, and a name in each language.
struct OwnSave {
    file: &'static str,
    name: Phrase,
}

const OWN_SAVES: [OwnSave; 2] = [
    OwnSave {
        file: "quick",
        name: Phrase::QuickName,
    },
    OwnSave {
        file: SET_ASIDE,
        name: Phrase::BeforeName,
    },
];

/// A save that can be loaded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SaveInfo {
    /// The name to load it by.
    pub name: String,
    /// The name of the room that it was made in.
    pub room: Option<String>,
    /// When it was made, in RFC 3339. Absent if the file cannot be read.
    pub saved_at: Option<String>,
    /// The room and the local time, or else that it cannot be read.
    pub summary: String,
}

/// The named saves of one game, in one player's folder.
#[derive(Clone, Copy)]
pub(super) struct Saves<'a> {
    pub folder: &'a GameFolder,
    pub play: &'a Play,
}

impl Saves<'_> {
    /// Where a save of this name is, or would go.
    fn path(self, name: &str) -> Result<PathBuf, PlayError> {
        let name = save_name(name);
        let is_usable = (1..=LONGEST_SAVE_NAME).contains(&name.chars().count())
            && file_name(&name).len() <= LONGEST_FILE_NAME
            && printable(&name) == name;
        if !is_usable {
            return Err(self.play.error(ErrorKind::BadSaveName, Phrase::BadSaveName));
        }
        let own = OWN_SAVES
            .iter()
            .find(|own| self.play.messages().get(own.name) == name);
        let name = own.map_or(name.as_str(), |own| own.file);
        // Release 1 kept accents as they were typed, so the file's name may differ.
        let existing = self.named().into_iter().find(|save| save.name == name);
        Ok(existing.map_or_else(|| self.folder.named(name), |save| save.path))
    }

    /// None if they cannot be listed.
    fn named(self) -> Vec<Stored> {
        stored::named_saves(&self.folder.path).unwrap_or_default()
    }

    fn store(self, path: &Path) -> io::Result<()> {
        let written = self.folder.write(path, &self.play.save());
        written.inspect_err(|error| (self.folder.on_failure)(path, error))
    }

    /// Keeps the game in progress. A fresh one is not worth an error, nor the place of another.
    pub fn set_aside(self, is_fresh: bool) -> Result<(), PlayError> {
        let path = self.folder.named(SET_ASIDE);
        if is_fresh && path.exists() {
            return Ok(());
        }
        match self.store(&path) {
            Err(error) if !is_fresh => Err(disk_error(self.play, &error, |cause| {
                Message::NotSetAside { cause }
            })),
            _ => Ok(()),
        }
    }

    /// The game may have `most` named saves.
    pub fn write(self, name: &str, most: usize) -> Result<(), PlayError> {
        let path = self.path(name)?;
        if !self.play.is_started() {
            return Err(self.play.error(ErrorKind::NotStarted, Phrase::NotStarted));
        }
        match files::read(&path) {
            Ok(old) => self.check_replaceable(&old)?,
            Err(_) => self.check_room_for_one_more(most)?,
        }
        self.store(&path)
            .map_err(|error| write_error(self.play, &error))
    }

    /// A save that does not load here may still be someone's progress.
    fn check_replaceable(self, old: &str) -> Result<(), PlayError> {
        match self.play.parse_save(old) {
            Ok(_) => Ok(()),
            Err(error) => Err(self.play.error(
                error.kind,
                Message::NotOverwritten {
                    cause: &error.message,
                },
            )),
        }
    }

    fn check_room_for_one_more(self, most: usize) -> Result<(), PlayError> {
        let saves = self.named();

        if saves.iter().filter(|save| save.name != SET_ASIDE).count() >= most {
            return Err(self
                .play
                .error(ErrorKind::TooManySaves, Message::TooManySaves { most }));
        }
        Ok(())
    }

    /// A named save, or else an autosave.
    fn find(self, name: &str) -> Result<Option<PathBuf>, PlayError> {
        let path = self.path(name)?;
        if path.exists() {
            return Ok(Some(path));
        }
        let autosaves = stored::autosaves(&self.folder.path).unwrap_or_default();
        Ok(autosaves
            .into_iter()
            .find(|save| save.name == save_name(name))
            .map(|save| save.path))
    }

    fn find_previous(self, name: &str) -> Option<PathBuf> {
        let latest = self.find(name.strip_suffix(PREVIOUS)?).ok()??;
        Some(files::previous(&latest)).filter(|path| path.exists())
    }

    /// Loads a save into `loaded`, and gives its notices.
    pub fn load_into(self, name: &str, loaded: &mut Play) -> Result<Vec<String>, PlayError> {
        let Some(path) = self.find(name)?.or_else(|| self.find_previous(name)) else {
            return Err(self.no_such_save(name));
        };
        let text = read_save(self.play, &path)?;
        match loaded.load(&text) {
            Err(error) if files::previous(&path).exists() => Err(self.play.error(
                error.kind,
                Message::PreviousOffered {
                    cause: &error.message,
                    name,
                },
            )),
            outcome => outcome,
        }
    }

    /// Whether this names a save that advterm never writes over by itself.
    pub fn is_players_own(self, name: &str) -> bool {
        let set_aside = self.folder.named(SET_ASIDE);
        self.path(name)
            .is_ok_and(|path| path.exists() && path != set_aside)
    }

    fn no_such_save(self, name: &str) -> PlayError {
        self.play
            .error(ErrorKind::NoSuchSave, Message::NoSuchSave { name })
    }

    /// The file of a save that may be deleted, which an autosave in use may not.
    pub fn deletable(self, name: &str, own_autosave: Option<&Path>) -> Result<PathBuf, PlayError> {
        let path = self.find(name)?.ok_or_else(|| self.no_such_save(name))?;
        let is_autosave = path.parent() == Some(&self.folder.path);
        let is_own = Some(path.as_path()) == own_autosave;
        if is_own || (is_autosave && self.folder.claim(path.clone()).is_none()) {
            return Err(self.play.error(ErrorKind::NotNow, Phrase::SaveInUse));
        }
        Ok(path)
    }

    pub fn delete(self, name: &str, own_autosave: Option<&Path>) -> Result<(), PlayError> {
        let path = self.deletable(name, own_autosave)?;
        files::remove(&path)
            .map_err(|error| disk_error(self.play, &error, |cause| Message::DeleteFailed { cause }))
    }

    /// Newest first, then every autosave but the one in use.
    pub fn list(self, own_autosave: Option<&Path>) -> Vec<SaveInfo> {
        let mut saves = stored::all_saves(&self.folder.path).unwrap_or_default();
        saves.retain(|save| Some(save.path.as_path()) != own_autosave);
        saves.iter().map(|save| self.describe(save)).collect()
    }

    pub fn describe(self, save: &Stored) -> SaveInfo {
        let messages = self.play.messages();
        let name = match OWN_SAVES.iter().find(|own| own.file == save.name) {
            Some(own) => messages.format(own.name),
            None => save.name.clone(),
        };
        let header = stored::header(&save.path).ok().flatten();
        let room = header
            .as_ref()
            .and_then(|header| self.play.room_name(&header.room));
        let time: Option<jiff::Timestamp> = header.and_then(|header| header.saved_at.parse().ok());
        let summary = match (time.map(local_time), &room) {
            (Some(time), Some(room)) => format!("{room}, {time}"),
            (Some(time), None) => time,
            (None, _) => messages.format(Phrase::Unreadable),
        };
        SaveInfo {
            name,
            room,
            saved_at: time.map(|time| time.to_string()),
            summary,
        }
    }
}

fn local_time(time: jiff::Timestamp) -> String {
    let local = time.to_zoned_datetime(jiff::tz::TimeZone::system());
    local.strftime("%F %R").to_string()
}
