//! Items, as the catalog describes them and as effects give them.

use super::bitmap::Bitmap;
use super::ids::{ListId, Origin, RoomId, Symbol, TextId};
use super::text::{Look, Wording};

/// Whether using an item spends it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemType {
    #[default]
    Plain,
    Permanent,
    Consumable,
}

/// An entry of the catalog.
#[derive(Debug, Default)]
pub struct Item {
    pub name: TextId,
    pub wording: Wording,
    pub look: Option<Look>,
    pub kinds: Vec<Symbol>,
    pub icon: Option<String>,
    /// The author's name for its picture, for graphical clients.
    pub picture: Option<Box<str>>,
    /// The picture file that its `image` names.
    pub bitmap: Option<Bitmap>,
    pub item_type: ItemType,
    pub usable: bool,
    /// Its effects, then its message.
    pub on_use: Option<ListId>,
    pub close_up: Option<RoomId>,
    /// Its id as a target, when it lies in a room.
    pub floor_id: Symbol,
    pub origin: Origin,
}

impl Item {
    /// What comes before an item's id, to make its id as a target.
    pub(crate) const FLOOR_PREFIX: &str = "floor:";

    /// Whether a term names an item that lies in a room.
    pub(crate) fn is_floor_id(term: &str) -> bool {
        term.starts_with(Item::FLOOR_PREFIX)
    }
}

/// An item as one effect gives it. The name and type win over the catalog's.
#[derive(Debug)]
pub struct ItemGrant {
    pub item: Symbol,
    pub name: Option<TextId>,
    pub item_type: Option<ItemType>,
    /// Names it in a save.
    pub key: String,
}
