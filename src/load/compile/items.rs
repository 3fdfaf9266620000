//! The catalog of items.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::cues::asset;
use super::effects::effects;
use super::pictures;
use super::site::Site;
use crate::game::{Command, Item, Symbol};
use crate::load::format::{self, Map, Text};
use crate::load::reader::Reader;

/// How many cells wide an icon can be.
const ICON_WIDTHS: RangeInclusive<usize> = 1..=2;

/// Declares the id of each item.
pub fn declare(cx: &mut Context, items: &Map<format::Item>) {
    for item in items {
        cx.ids.items.insert(&item.key, cx.names.symbol(&item.key));
    }
}

/// Every item, by id.
pub fn items(
    cx: &mut Context,
    reader: &mut Reader,
    written: &Map<format::Item>,
) -> FxHashMap<Symbol, Item> {
    let mut items = FxHashMap::default();
    for entry in written {
        items.insert(
            cx.names.symbol(&entry.key),
            item(cx, reader, &entry.key, &entry.value),
        );
    }
    items
}

fn item(cx: &mut Context, reader: &mut Reader, id: &Text, written: &format::Item) -> Item {
    let path = format!("item:{id}/");
    let description = cx
        .texts
        .optional(&written.description, &[&path, "description"]);
    let look = match &written.look {
        Some(look) => Some(cx.texts.look(look, &[&path, "look"])),
        None => description.map(|description| vec![description]),
    };
    let site = Site::roomless([&path, "effects"].concat(), String::new());
    let mut on_use = effects(cx, &written.effects, &site.path);
    if let Some(message) = cx
        .texts
        .optional(&written.use_message, &[&path, "useMessage"])
    {
        on_use.push(Command::Narrate(message));
    }
    let mut icon = None;
    let mut picture = asset(&written.picture);
    match &written.icon {
        Some(symbol) if ICON_WIDTHS.contains(&symbol.width()) => icon = Some(symbol.to_string()),
        Some(name) if picture.is_none() && !name.is_empty() => picture = asset(&written.icon),
        _ => {}
    }
    let image = written.picture.as_ref().or(written.icon.as_ref());
    let bitmap = image.and_then(|name| pictures::named(cx, reader, name));
    let naming = &written.naming;
    Item {
        name: cx.texts.add_or(
            naming.name.as_ref(),
            &[&path, "name"],
            &id.replace('_', " "),
        ),
        wording: cx.texts.wording(naming, &path),
        look,
        kinds: cx.names.symbols(&naming.kinds),
        icon,
        picture,
        bitmap,
        item_type: written.item_type,
        usable: written.usable,
        on_use: (!on_use.is_empty()).then(|| cx.made_list(&site, id.origin, on_use)),
        close_up: cx.ids.rooms.find(&written.close_up),
        floor_id: cx.names.symbol(&format!("{}{id}", Item::FLOOR_PREFIX)),
        origin: id.origin,
    }
}
