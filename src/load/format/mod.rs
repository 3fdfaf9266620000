//! Every key of a game's files, declared once. The declaration gives the typed field that the
//! compiler and `check` read, the diagnostics for a wrong value, and the entry in the schema.

// A key that is accepted must be read, or else be listed as ignored. Without the program, the
// keys that only `check` reads have no reader.
#![cfg_attr(feature = "terminal", deny(dead_code))]

mod art;
mod book;
mod catalog;
mod command;
mod condition;
mod effects;
mod extras;
mod game;
mod layout;
mod minigame;
mod operands;
mod room;
mod rules;
mod saves;
mod schema;
mod things;
mod values;

pub use super::declare::{Entry, Map, Quiet, Text, Written};
pub use art::{Animation, Frame, Image, Images, Shape, ShapeGroup, Shapes};
pub use book::{Book, BookCredits, Books, Choice, FAILED, FIRST_PASSAGE, Node};
pub use catalog::{Character, Item, Perk, Player, Players, Sheet, Verb};
pub use command::{ChoiceOption, ChoiceScreen, Command, Commands, Outcome, Step};
pub use condition::{Availability, Condition, ConditionForm, Requirements};
pub use effects::{EffectItem, Effects, ItemChange, Test};
pub use extras::{Ending, Heights, Localized, Remix};
pub use game::{Game, GlobalTalk, Objective, Reality, Start, TitleScreen, WorldMap};
pub use layout::{Layout, LinkEnd, PlacedHotspot, PlacedUpright, Zone};
pub use minigame::MinigameParams;
pub use operands::{Assignment, Guide, Music, Placing};
pub use room::{Room, RoomFile, Scene};
pub use rules::{
    Action, CustomCommand, Hint, KindRule, Listener, Route, RouteStep, Rule, RuleBody, Script,
    Topic,
};
pub use saves::{Checkpoint, Migration, SeenKeys};
pub use schema::schema;
pub use things::{
    Actor, Exit, Figure, Hooks, Naming, Prop, PropAnimation, Region, Tap, Thing, Toggle,
};
pub use values::{At, Color, Line, Look, Scalar};
