//! What a list of games can know of a player without opening a session.

use super::saves::{SaveInfo, Saves};
use super::settings::Settings;
use super::store::Store;
use super::stored::autosaves_by_progress;
use crate::play::Play;

impl Store {
    /// Where the player left off in this game: its latest autosave, described in the language of
    /// `play`. Nothing is loaded, locked or written.
    pub fn left_off(&self, play: &Play) -> Option<SaveInfo> {
        let folder = self.folder_of(play.game()).ok()?;
        let saves = Saves {
            folder: &folder,
            play,
        };
        let autosaves = autosaves_by_progress(&folder.path).ok()?;
        autosaves
            .iter()
            .map(|autosave| saves.describe(autosave))
            .find(|info| info.saved_at.is_some())
    }

    /// The player's settings, or the usual ones if theirs cannot be read.
    pub fn saved_settings(&self) -> Settings {
        Settings::read(&self.settings()).unwrap_or_default()
    }
}
