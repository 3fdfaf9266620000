//! The passages of a Markdown book.

use rustc_hash::FxHashMap;

use super::choices::ChoiceReader;
use super::file::BookFile;
use super::ids::BookIds;
use super::lines::Line;
use super::outline::{Outline, Part};
use super::prose::Prose;
use crate::load::format::{Entry, FAILED, FIRST_PASSAGE, Map, Node, Quiet};

/// Those under `# Nodes`, then any from elsewhere that play can reach.
pub fn read(file: &mut BookFile, outline: &Outline, ids: &BookIds) -> Map<Node> {
    let mut unread = FxHashMap::default();
    for part in outline.others.iter().rev() {
        unread.insert(ids.passages.key_of(part.id()), part);
    }
    let mut passages = Vec::new();
    for part in &outline.passages {
        unread.remove(&ids.passages.key_of(part.id()));
        passages.push(passage(file, part, ids));
    }
    let mut wanted = vec![FIRST_PASSAGE.to_owned()];
    wanted.extend(passages.iter().flat_map(targets));
    while let Some(id) = wanted.pop() {
        if let Some(part) = unread.remove(&id) {
            let found = passage(file, part, ids);
            wanted.extend(targets(&found));
            passages.push(found);
        }
    }
    passages.sort_by_key(|passage| passage.key.origin);
    Map(passages)
}

fn targets(passage: &Entry<Node>) -> Vec<String> {
    let mut targets = Vec::new();
    for choice in &passage.value.choices {
        let Some(next) = &choice.next else {
            continue;
        };
        targets.push(next.to_string());
        if choice.test.stat.is_some() {
            targets.push([next, FAILED].concat());
        }
    }
    targets
}

/// `## id`, then its text and its choices.
fn passage(file: &mut BookFile, part: &Part, ids: &BookIds) -> Entry<Node> {
    let mut node = Node::default();
    let mut prose = Prose::default();
    let mut reader = ChoiceReader { file, ids };
    let mut rest = part.lines;
    while let Some(line) = rest.first() {
        if let Some((choice, length)) = reader.read(rest) {
            node.choices.push(choice);
            rest = &rest[length..];
            continue;
        }
        reader.warn_of_strays(line);
        node.choices
            .extend(line.links.iter().filter_map(|link| reader.of_link(link)));
        prose.add(line);
        rest = &rest[1..];
    }
    for line in part.lines {
        add_assets(file, line, &mut node);
    }
    let first_line = part.lines.iter().find(|line| !line.is_blank());
    file.move_to(first_line.unwrap_or(part.heading).written);
    node.text = Some(file.text_at(&prose.finish(), ""));
    file.move_to(part.heading.written);
    let key = file.text_at(&ids.passages.key_of(part.id()), part.id());
    Entry { key, value: node }
}

/// `![](pier.png)`, `<!-- image: pier.png -->` and `<!-- music: waves.ogg loop -->`.
fn add_assets(file: &mut BookFile, line: &Line, node: &mut Node) {
    file.move_to(line.written);
    if let Some(address) = line.pictures.first()
        && node.picture.is_none()
    {
        let name = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        node.picture = Quiet(Some(file.text_at(&name, address)));
    }
    for (key, value) in line
        .comments
        .iter()
        .filter_map(|comment| comment.split_once(':'))
    {
        let name = value.trim();
        match key.trim().to_lowercase().as_str() {
            "image" => node.picture = Quiet(Some(file.text(name))),
            "music" => node.music = Quiet(Some(file.text(name.trim_end_matches(" loop")))),
            _ => {}
        }
    }
}
