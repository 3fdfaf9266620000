//! One play-through of a game: inputs, the view, undo, and saves as text. All that a front end
//! sees. Knows nothing of files or terminals.

mod about;
mod change;
mod debug_state;
mod debugger;
mod ending;
mod error;
mod figures;
mod history;
mod input;
mod markings;
mod moves;
mod playthrough;
mod prompt;
mod prompt_builder;
mod request;
mod save;
mod saving;
mod solution;
mod timing;
mod view;
mod view_builder;
mod view_cache;

#[cfg(feature = "session")]
pub(crate) use crate::load::decode_text;
pub use about::About;
pub use debugger::Debugged;
pub use ending::{Ending, Tally};
pub use error::{ErrorKind, PlayError};
pub use input::{Input, NewCharacter};
pub use markings::{Marking, MarkingKind};
pub use playthrough::{Moment, Play, Reply};
pub use prompt::{Choice, Guide, Menu, Odds, Prompt, Trait};
#[cfg(feature = "session")]
pub(crate) use save::{Header as SaveHeader, SaveFile};
#[cfg(feature = "session")]
pub(crate) use saving::{LARGEST_SAVE, Snapshot};
pub use solution::Solution;
pub use view::{
    Destination, Figure, Item, Objective, Page, Perk, Place, Player, Scene, Sheet, Stat, Verb,
    VerbRole, View,
};

pub use crate::engine::{Event, Loss, Source, TargetKind};
pub use crate::game::{Art, Bitmap, Game, Paragraph, Span};
pub use crate::geometry::{Point, Rect};
pub use crate::load::printable;
