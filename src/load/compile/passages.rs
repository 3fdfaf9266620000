//! Passages and their choices.

use super::conditions::{cond, with_requirements};
use super::context::Context;
use super::cues::asset;
use super::effects::{effects, roll};
use super::html::without_html;
use super::pictures;
use super::site::Site;
use crate::game::{Command, ListId, MenuOption, Node, NodeId, SeenKey, Table};
use crate::load::format::{self, Choice, Entry, FAILED, Text, Written};
use crate::load::reader::Reader;

/// The passages, in the order in which they were declared.
pub fn nodes(
    cx: &mut Context,
    reader: &mut Reader,
    written: &[Entry<format::Node>],
) -> Table<NodeId, Node> {
    written
        .iter()
        .map(|entry| node(cx, reader, &entry.key, &entry.value))
        .collect()
}

fn node(cx: &mut Context, reader: &mut Reader, id: &Text, written: &format::Node) -> Node {
    let text = cx.texts.add(&written.text, &["nodes.", id, ".text"]);
    cx.texts.rewrite(text, without_html);
    let choices = written.choices.iter().enumerate();
    Node {
        offers: choices
            .map(|(index, written)| choice(cx, written, id, index))
            .collect(),
        id: cx.names.symbol(id),
        text,
        picture: asset(&written.picture),
        bitmap: written
            .picture
            .as_ref()
            .and_then(|name| pictures::named(cx, reader, name)),
        music: asset(&written.music),
        origin: id.origin,
    }
}

fn choice(cx: &mut Context, written: &Written<Choice>, node: &str, index: usize) -> MenuOption {
    let site = Site::roomless(format!("nodes.{node}.choices[{index}]"), String::new());
    let effects_site = site.inside(".effects", "");
    let commands = effects(cx, &written.effects, &effects_site.path);
    let effects = cx.made_list(&effects_site, written.origin, commands);
    let mut list = way_on(cx, written, effects, &site, "");
    if written.test.stat.is_some() && written.test.difficulty.is_some() {
        let fail = way_on(cx, written, effects, &site, FAILED);
        if let Some(test) = roll(&written.test, list, Some(fail)) {
            list = cx.made_list(&site.inside(".test", ""), written.origin, vec![test]);
        }
    }
    let picked = written
        .once
        .then(|| cx.seen_slot(&format!("{node}_{index}")));
    let condition = written.condition.as_ref().map(|condition| &condition.value);
    let condition = cond(cx, condition, None);
    MenuOption {
        id: None,
        seen: picked.map(SeenKey::Global),
        text: cx.texts.add(&written.text, &[&site.path, ".text"]),
        cond: with_requirements(cx, condition, &written.requirements),
        list,
        picture: None,
        origin: written.origin,
    }
}

/// A list that applies a choice's effects, then turns to its passage's id plus `suffix`.
fn way_on(
    cx: &mut Context,
    choice: &Written<Choice>,
    effects: ListId,
    site: &Site,
    suffix: &str,
) -> ListId {
    let mut commands = vec![Command::Run(effects)];
    if let Some(next) = &choice.next {
        let next = Text::new(&[next, suffix].concat(), next.origin);
        if let Some(node) = cx.ids.nodes.find(&next) {
            commands.push(Command::Node(node));
        }
    }
    let site = site.inside(&[".next", suffix].concat(), "");
    cx.made_list(&site, choice.origin, commands)
}
