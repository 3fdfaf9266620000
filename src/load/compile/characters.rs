//! Characters.

use rustc_hash::FxHashMap;

use super::color::color;
use super::conditions::cond;
use super::context::Context;
use super::cues::asset;
use crate::game::{Character, SlotKind, Symbol, TextId, Variant};
use crate::load::format::{self, Heights, Map};

const PLAYER_HEIGHT: f32 = 84.0;
const OTHERS_HEIGHT: f32 = 110.0;

/// Every character, by id.
pub type Characters = FxHashMap<Symbol, Character>;

/// The characters that the game declares, and the hero if they are not among them.
pub fn characters(
    cx: &mut Context,
    written: &Map<format::Character>,
    heights: &Heights,
) -> Characters {
    let mut characters = Characters::default();
    for entry in written {
        let id = cx.names.symbol(&entry.key);
        let usual_height = if cx.is_player(id) {
            heights.hero.unwrap_or(PLAYER_HEIGHT)
        } else {
            heights.actor.unwrap_or(OTHERS_HEIGHT)
        };
        characters.insert(id, character(cx, &entry.key, &entry.value, usual_height));
    }
    let hero = cx.hero();
    characters.entry(hero).or_insert_with(|| {
        let path = ["char:", cx.names.text(hero), "/name"];
        undeclared(cx.texts.supplied(&path, |texts| Some(&texts.hero)))
    });
    characters
}

/// A character of whom the game gives no more than a name.
pub fn undeclared(name: TextId) -> Character {
    Character {
        name,
        height: PLAYER_HEIGHT,
        ..Character::default()
    }
}

fn character(
    cx: &mut Context,
    id: &str,
    written: &format::Character,
    usual_height: f32,
) -> Character {
    let mut whereabouts = None;
    if let Some(room) = cx.ids.rooms.find(&written.room) {
        let slot = cx.names.slot(SlotKind::Whereabouts, id);
        cx.names.set_initial(slot, room.as_slot_value());
        whereabouts = Some(slot);
    }
    let path = format!("char:{id}/");
    let mut variants = Vec::new();
    for (index, variant) in written.variants.iter().enumerate() {
        variants.push(Variant {
            cond: cond(cx, &variant.condition, None),
            name: cx
                .texts
                .optional(&variant.name, &[&path, &format!("variants[{index}].name")]),
        });
    }
    Character {
        name: cx.texts.add_or(written.name.as_ref(), &[&path, "name"], id),
        kinds: cx.names.symbols(&written.kinds),
        whereabouts,
        refuse: cx.texts.optional(&written.refuse, &[&path, "refuse"]),
        hug: cx.texts.optional(&written.hug, &[&path, "hug"]),
        variants,
        color: color(cx, &written.color),
        height: written.height.unwrap_or(usual_height),
        picture: asset(&written.portrait),
    }
}
