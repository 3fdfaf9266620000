//! A gamebook written in Markdown, read into the same types as one language of `story.json`.

use rustc_hash::FxHashSet;

use super::slices::{Slices, trim};
use super::{annotations, front_matter};
use crate::load::declare::{Object, Partial};
use crate::load::format::{Book, Effects, Entry, Item, Map, Node, Perk, Scalar, Text, Written};
use crate::load::json::duplicate_key;
use crate::load::problem::{Problem, closest};
use crate::load::source::Source;

const PERKS: &str = "Perks";
const ITEMS: &str = "Items";
const NODES: &str = "Nodes";
/// The format comes from an Italian engine.
const USUAL_LANGUAGE: &str = "it";

/// A `##` heading, and the lines under it that are not empty.
struct Block<'a> {
    /// The `#` heading that it is under.
    section: &'a str,
    /// The heading up to its first `|`.
    id: &'a str,
    /// Its other parts.
    details: Vec<&'a str>,
    lines: Vec<&'a str>,
}

/// The book, under its language code.
pub fn parse(source: &Source, problems: &mut Vec<Problem>) -> Entry<Written<Book>> {
    let mut file = Slices { source, problems };
    let matter = front_matter::read(&mut file);
    let mut book = Book {
        title: matter.title,
        credits: matter.credits.finish(),
        ..Book::default()
    };
    if book.credits.story.is_none() {
        book.credits.story = book.title.clone().map(Scalar::Text);
    }
    let mut nodes = Map::default();
    for block in blocks(&mut file, matter.body) {
        let key = file.text(block.id);
        match block.section {
            PERKS => book.sheet.perks.push(perk(&file, &block)),
            ITEMS => book.items.0.push(Entry {
                key,
                value: item(&mut file, &block),
            }),
            NODES => nodes.0.push(Entry {
                key,
                value: node(&mut file, &block),
            }),
            _ => {}
        }
    }
    report_duplicates(&book.items, file.problems);
    report_duplicates(&nodes, file.problems);
    let origin = source.start;
    match nodes.first().map(|first| first.key.origin) {
        Some(origin) => {
            book.nodes = Some(Written {
                value: nodes,
                origin,
            })
        }
        None => file.problems.extend(Book::KEYS.all_missing(origin)),
    }
    let code = matter
        .language
        .as_ref()
        .map_or(USUAL_LANGUAGE, Text::as_str);
    Entry {
        key: Text::new(code, origin),
        value: Written {
            value: book,
            origin,
        },
    }
}

fn blocks<'a>(file: &mut Slices, body: &'a str) -> Vec<Block<'a>> {
    let mut section = "";
    let mut blocks: Vec<Block> = Vec::new();
    for line in body.lines().map(trim) {
        if let Some(heading) = line.strip_prefix("## ") {
            let mut parts = heading.split('|').map(trim);
            blocks.push(Block {
                section,
                id: parts.next().unwrap_or(heading),
                details: parts.collect(),
                lines: Vec::new(),
            });
        } else if let Some(heading) = line.strip_prefix("# ") {
            section = trim(heading);
            warn_if_misspelt(file, section);
        } else if let Some(block) = blocks.last_mut()
            && block.section == section
            && !line.is_empty()
        {
            block.lines.push(line);
        }
    }
    blocks
}

fn warn_if_misspelt(file: &mut Slices, section: &str) {
    if let Some(meant) = closest(section, [PERKS, ITEMS, NODES])
        && meant != section
    {
        let message = format!("unknown section `{section}`");
        file.warn(section, message, format!("write `{meant}`"));
    }
}

fn report_duplicates<T>(entries: &Map<T>, problems: &mut Vec<Problem>) {
    let mut taken = FxHashSet::default();
    for Entry { key, .. } in entries {
        let is_new = taken.insert(key.as_str());
        if !is_new {
            problems.push(duplicate_key(key, key.origin));
        }
    }
}

/// `## id | Name`, then its description.
fn perk(file: &Slices, block: &Block) -> Perk {
    let first_line = block.lines.first();
    Perk {
        id: Some(file.text(block.id)),
        name: Some(file.text(block.details.first().unwrap_or(&block.id))),
        description: first_line.map(|first| file.text_at(&block.lines.join(" "), first)),
    }
}

/// `## id | Name | icon`, then `> description` and `- key: value` lines. The name is not used.
fn item(file: &mut Slices, block: &Block) -> Item {
    let mut item = Partial::<Item>::default();
    let mut effects = Partial::default();
    let mut usable = false;
    if let [_name, icon, ..] = block.details[..] {
        file.set(&mut item, "icon", &file.string(icon, icon));
    }
    for line in &block.lines {
        if let Some(description) = line.strip_prefix('>').map(trim) {
            file.set(
                &mut item,
                "description",
                &file.string(description, description),
            );
        } else if let Some(field) = line.strip_prefix("- ")
            && let Some((key, value)) = field.split_once(':')
        {
            let value = trim(value);
            match trim(key) {
                "usable" => usable = value == "true",
                "effects" => add_effects(file, &mut effects, value),
                key => file.set(
                    &mut item,
                    key,
                    &file.string(unquoted(value), unquoted(value)),
                ),
            }
        }
    }
    Item {
        usable,
        effects: effects.finish(),
        ..item.finish()
    }
}

/// `health +2, sanity -1`.
fn add_effects(file: &mut Slices, effects: &mut Partial<Effects>, written: &str) {
    for effect in written.split(',') {
        if let Some((stat, change)) = trim(effect).split_once([' ', ':']) {
            file.set(effects, stat, &file.number(change));
        }
    }
}

fn unquoted(value: &str) -> &str {
    let inside = value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(value)
}

/// `## id`, then its text and its choices.
fn node(file: &mut Slices, block: &Block) -> Node {
    let mut node = Node::default();
    let mut prose = Vec::new();
    for &line in &block.lines {
        if line.starts_with("<!--") && line.ends_with("-->") {
            continue;
        }
        let list_item = line.strip_prefix("- ");
        match list_item.and_then(|item| annotations::choice(file, item)) {
            Some(choice) => node.choices.push(choice),
            None => prose.push(line),
        }
    }
    node.text = Some(file.text_at(&prose.join(" "), prose.first().unwrap_or(&block.id)));
    node
}
