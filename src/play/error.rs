//! Refusals, worded for the player.

use serde::Serialize;

use super::{Play, printable};
use crate::engine::Refusal;
use crate::i18n::Word;

/// Why a request was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct PlayError {
    /// A stable name for the cause, such as `not_here`.
    pub code: &'static str,
    /// The cause, in the player's language.
    pub message: String,
}

impl Play {
    pub(crate) fn error(&self, code: &'static str, word: Word, blanks: &[&str]) -> PlayError {
        /// A refusal may quote a request, which can be very long.
        const LONGEST: usize = 600;
        PlayError {
            code,
            message: printable(&self.words().with(word, blanks))
                .chars()
                .take(LONGEST)
                .collect(),
        }
    }

    pub(super) fn unknown(&self, id: &str) -> PlayError {
        self.error("unknown_id", Word::UnknownId, &[id])
    }

    pub(super) fn refused(&self, refusal: Refusal) -> PlayError {
        let about = |code, word, id| self.error(code, word, &[&self.sight().localizer.name(id)]);
        let plain = |code, word| self.error(code, word, &[]);
        match refusal {
            Refusal::NotNow => plain("not_now", Word::NotNow),
            Refusal::GameOver => plain("game_over", Word::GameOver),
            Refusal::NotHere(id) => about("not_here", Word::NotHere, id),
            Refusal::NotHeld(id) => about("not_held", Word::NotHeld, id),
            Refusal::OneTermOnly => plain("one_term_only", Word::OneTermOnly),
            Refusal::GiveWhat => plain("give_what", Word::GiveWhat),
            Refusal::Spent(id) => about("item_spent", Word::Spent, id),
            Refusal::NotUsable(id) => about("not_usable", Word::NotUsable, id),
            Refusal::NotDroppable(id) => about("not_droppable", Word::NotDroppable, id),
            Refusal::NoSuchOption => plain("no_such_option", Word::NoSuchOption),
            Refusal::NoSkipping => plain("no_skipping", Word::NoSkipping),
            Refusal::PlaceLocked => plain("place_locked", Word::PlaceLocked),
            Refusal::NothingToClose => plain("nothing_to_close", Word::NothingToClose),
            Refusal::NoMenuScene => plain("no_menu_scene", Word::NoMenuScene),
            Refusal::Runaway(_) => plain("endless_loop", Word::EndlessLoop),
            Refusal::BadBuild => {
                let (points, perks) = self
                    .game
                    .sheet
                    .as_ref()
                    .map_or((0, 0), |sheet| (sheet.points, sheet.perks_to_pick()));
                self.error(
                    "bad_character",
                    Word::BadBuild,
                    &[&points.to_string(), &perks.to_string()],
                )
            }
        }
    }
}
