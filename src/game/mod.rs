//! The compiled, immutable game: interned ids, and texts by language. Knows nothing of files or
//! of play.

mod art;
mod bitmap;
mod character;
mod checkpoint;
mod color;
mod command;
mod condition;
mod contents;
mod cue;
mod effects;
#[cfg(feature = "session")]
mod features;
mod ids;
mod item;
mod lines;
mod markup;
mod migration;
mod model;
mod paragraph;
mod room;
mod route;
mod rules;
mod scene;
mod sheet;
mod slots;
mod story;
mod text;
mod thing;
mod thing_index;
mod verb;

pub use art::Art;
pub use bitmap::{Bitmap, BitmapSource, Thumbnail};
pub use character::{Character, GlobalTalk, PlayerStart, Variant};
pub use checkpoint::{Checkpoint, CheckpointPlayer};
pub use color::{Rgb, named_color};
pub use command::{
    ChoiceScreen, Command, CommandRef, Finale, List, MenuOption, Minigame, MinigameLoss, SeenKey,
    Sequence, Step,
};
pub use condition::{Cond, EMPTY, Value, is_remix_flag};
pub use contents::{GateKind, Gated};
pub use cue::Cue;
pub use effects::{Call, Change, Counter, Effect, Prompt, Read, Wait};
pub use ids::{
    FlagId, GrantId, Id, LangId, ListId, NodeId, Origin, PlaceId, RoomId, ScriptId, Slot, Symbol,
    Symbols, Table, TextId, VerbId,
};
pub use item::{Item, ItemGrant, ItemType};
pub use lines::LineIndex;
pub use markup::{EMPHASIS, STRONG, Span, passage_spans};
pub use migration::{Migration, Renames, Renaming};
pub use model::Game;
pub use paragraph::{Paragraph, paragraphs};
pub use room::{Conversation, Room};
pub use route::{Departure, Leg, Motion, Route, RoutePhase, ZoneCrossing};
pub use rules::{Hint, KindRule, Lines, Listener, Rule, Rules, Script};
pub use scene::{At, Entry, Gate, Scene, SceneStyle};
pub use sheet::{Perk, Sheet, Stat};
pub use slots::{CHAPTER_END, HIDDEN, SCRIPT_DONE, SCRIPT_OFF, SHOWN, SlotEntry, SlotKind, Slots};
pub use story::{Credit, FlagValue, Invariant, Node, Objective, Place, Signal, Start};
pub use text::{Language, Look, Switch, Wording, counter_of, fill_braces};
pub use thing::{
    Actor, Animation, Exit, Hooks, Placement, Role, StatePicture, StatePlacement, TURN, Thing,
};
pub use verb::{KnownVerbs, Verb};
