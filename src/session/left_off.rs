//! What a list of games can know of a player without opening a session.

use super::saves::{SaveInfo, Saves};
use super::settings::Settings;
use super::store::Store;
use crate::play::Play;

impl Store {
    /// Where the player left off in this game: its newest autosave, described in the language of
    /// `play`. Nothing is loaded, locked or written.
    pub fn left_off(&self, play: &Play) -> Option<SaveInfo> {
        let saves = Saves { store: self, play };
        let autosaves = self.autosaves(play.game().id());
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
