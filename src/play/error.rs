//! Refusals, worded for the player.

use serde::Serialize;

use crate::engine::{Localizer, Refusal};
use crate::i18n::{Message, Messages, Phrase};
use crate::load::printable;

/// A refusal may quote a request, which can be very long.
const LONGEST_MESSAGE: usize = 600;

/// Why a request was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct PlayError {
    /// The cause, to match on.
    #[serde(skip)]
    pub kind: ErrorKind,
    /// A stable name for the cause, such as `not_here`.
    pub code: &'static str,
    /// The cause, in the player's language.
    pub message: String,
}

/// The cause of a [`PlayError`]. In snake case, each name is the error's `code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A line of the protocol is not a JSON object.
    BadJson,
    /// A request has no known key, several, or a value of the wrong type.
    BadRequest,
    /// A line of the protocol is over its limit.
    LineTooLong,
    /// No game has been started or loaded.
    NotStarted,
    /// The prompt is waiting for something else.
    NotNow,
    /// The game has ended.
    GameOver,
    /// The game has no such id.
    UnknownId,
    /// The game has no such language.
    UnknownLanguage,
    /// The game has no such checkpoint.
    UnknownCheckpoint,
    /// The target is not in view.
    NotHere,
    /// The item is not in the bag.
    NotHeld,
    /// The verb takes no second term.
    OneTermOnly,
    /// Giving needs an item.
    GiveWhat,
    /// The item is marked used, and no rule wants it.
    ItemSpent,
    /// The item does nothing by itself.
    NotUsable,
    /// The item cannot be dropped.
    NotDroppable,
    /// The menu has no option with that number.
    NoSuchOption,
    /// This minigame must be finished.
    NoSkipping,
    /// The name, points or perks do not fit the sheet.
    BadCharacter,
    /// The place is not on the map yet.
    PlaceLocked,
    /// There is no conversation, map or close-up to leave.
    NothingToClose,
    /// The game has no menu scene.
    NoMenuScene,
    /// There is no input to take back.
    NothingToUndo,
    /// The game's commands never finished.
    EndlessLoop,
    /// Saves are off.
    NoSaving,
    /// A save cannot have this name.
    BadSaveName,
    /// Nothing is saved under this name.
    NoSuchSave,
    /// The limit on named saves is reached.
    TooManySaves,
    /// A file could not be read or written.
    Disk,
    /// The text is not a save.
    SaveDamaged,
    /// The save belongs to another game.
    SaveOtherGame,
    /// The save comes from a later advterm, or a later version of the game.
    SaveNewer,
    /// No migration leads from the save's version of the game.
    SaveTooOld,
    /// The save needs something that the game no longer has.
    SaveIncompatible,
}

impl PlayError {
    /// An error of a front end's own. The message is made printable, and cut if it is very long.
    pub fn new(kind: ErrorKind, message: &str) -> PlayError {
        PlayError {
            kind,
            code: kind.into(),
            message: printable(message).chars().take(LONGEST_MESSAGE).collect(),
        }
    }

    pub(crate) fn worded<'a>(
        kind: ErrorKind,
        messages: &Messages,
        message: impl Into<Message<'a>>,
    ) -> PlayError {
        PlayError::new(kind, &messages.format(message))
    }

    /// The engine's refusal, in the player's words.
    pub(super) fn of_refusal(refusal: Refusal, localizer: Localizer) -> PlayError {
        let messages = &localizer.language.messages;
        let name = &match refusal {
            Refusal::NotHere(id)
            | Refusal::NotHeld(id)
            | Refusal::Spent(id)
            | Refusal::NotUsable(id)
            | Refusal::NotDroppable(id) => localizer.name(id),
            _ => String::new(),
        };
        let (kind, message) = match refusal {
            Refusal::NotNow => (ErrorKind::NotNow, Phrase::NotNow.into()),
            Refusal::GameOver => (ErrorKind::GameOver, Phrase::GameOver.into()),
            Refusal::NotHere(_) => (ErrorKind::NotHere, Message::NotHere { name }),
            Refusal::NotHeld(_) => (ErrorKind::NotHeld, Message::NotHeld { name }),
            Refusal::OneTermOnly => (ErrorKind::OneTermOnly, Phrase::OneTermOnly.into()),
            Refusal::GiveWhat => (ErrorKind::GiveWhat, Phrase::GiveWhat.into()),
            Refusal::Spent(_) => (ErrorKind::ItemSpent, Message::Spent { name }),
            Refusal::NotUsable(_) => (ErrorKind::NotUsable, Message::NotUsable { name }),
            Refusal::NotDroppable(_) => (ErrorKind::NotDroppable, Message::NotDroppable { name }),
            Refusal::NoSuchOption => (ErrorKind::NoSuchOption, Phrase::NoSuchOption.into()),
            Refusal::NoSkipping => (ErrorKind::NoSkipping, Phrase::NoSkipping.into()),
            Refusal::PlaceLocked => (ErrorKind::PlaceLocked, Phrase::PlaceLocked.into()),
            Refusal::NothingToClose => (ErrorKind::NothingToClose, Phrase::NothingToClose.into()),
            Refusal::NoMenuScene => (ErrorKind::NoMenuScene, Phrase::NoMenuScene.into()),
            Refusal::Runaway(_) | Refusal::TooLong => {
                (ErrorKind::EndlessLoop, Phrase::EndlessLoop.into())
            }
            Refusal::BadBuild => {
                let sheet = localizer.world.game.sheet.as_ref();
                let points = sheet.map_or(0, |sheet| sheet.points.into());
                let perks = sheet.map_or(0, |sheet| sheet.perks_to_pick());
                (ErrorKind::BadCharacter, Message::BadBuild { points, perks })
            }
        };
        PlayError::worded(kind, messages, message)
    }
}
