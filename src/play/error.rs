//! Refusals, worded for the player.

use serde::Serialize;

use super::{Play, printable};
use crate::engine::Refusal;
use crate::i18n::{Message, Phrase};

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
    pub(crate) fn error<'m>(
        &self,
        code: &'static str,
        message: impl Into<Message<'m>>,
    ) -> PlayError {
        /// A refusal may quote a request, which can be very long.
        const LONGEST: usize = 600;
        PlayError {
            code,
            message: printable(&self.messages().format(message))
                .chars()
                .take(LONGEST)
                .collect(),
        }
    }

    pub(super) fn unknown(&self, id: &str) -> PlayError {
        self.error("unknown_id", Message::UnknownId { id })
    }

    pub(super) fn refused(&self, refusal: Refusal) -> PlayError {
        let about = |code, message: fn(&str) -> Message, id| {
            self.error(code, message(&self.sight().localizer.name(id)))
        };
        let plain = |code, phrase: Phrase| self.error(code, phrase);
        match refusal {
            Refusal::NotNow => plain("not_now", Phrase::NotNow),
            Refusal::GameOver => plain("game_over", Phrase::GameOver),
            Refusal::NotHere(id) => about("not_here", |name| Message::NotHere { name }, id),
            Refusal::NotHeld(id) => about("not_held", |name| Message::NotHeld { name }, id),
            Refusal::OneTermOnly => plain("one_term_only", Phrase::OneTermOnly),
            Refusal::GiveWhat => plain("give_what", Phrase::GiveWhat),
            Refusal::Spent(id) => about("item_spent", |name| Message::Spent { name }, id),
            Refusal::NotUsable(id) => about("not_usable", |name| Message::NotUsable { name }, id),
            Refusal::NotDroppable(id) => {
                about("not_droppable", |name| Message::NotDroppable { name }, id)
            }
            Refusal::NoSuchOption => plain("no_such_option", Phrase::NoSuchOption),
            Refusal::NoSkipping => plain("no_skipping", Phrase::NoSkipping),
            Refusal::PlaceLocked => plain("place_locked", Phrase::PlaceLocked),
            Refusal::NothingToClose => plain("nothing_to_close", Phrase::NothingToClose),
            Refusal::NoMenuScene => plain("no_menu_scene", Phrase::NoMenuScene),
            Refusal::Runaway(_) => plain("endless_loop", Phrase::EndlessLoop),
            Refusal::BadBuild => {
                let (points, perks) = self
                    .game
                    .sheet
                    .as_ref()
                    .map_or((0, 0), |sheet| (sheet.points, sheet.perks_to_pick()));
                self.error(
                    "bad_character",
                    Message::BadBuild {
                        points: points.into(),
                        perks,
                    },
                )
            }
        }
    }
}
