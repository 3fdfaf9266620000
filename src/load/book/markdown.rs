//! A gamebook written in Markdown, read into the same tree as one language of `story.json`.

use yaml_rust2::Event;
use yaml_rust2::parser::Parser;

use crate::game::Origin;
use crate::load::json::{Json, Kind, Member, report_duplicates};
use crate::load::source::Source;
use crate::load::{Problem, closest, printable};

const SECTIONS: [&str; 3] = ["Perks", "Items", "Nodes"];
const ANNOTATIONS: [&str; 8] = [
    "flags", "health", "sanity", "test", "oneshot", "items", "consume", "requires",
];

/// Only ASCII space goes: French typography depends on its no-break spaces.
fn trim(text: &str) -> &str {
    text.trim_matches([' ', '\t'])
}

impl Json {
    /// The value under `key`, added if it is not there.
    fn entry(&mut self, key: &str, origin: Origin) -> &mut Json {
        let index = self.members().iter().position(|member| *member.key == *key);
        self.add_unless(index, key, origin)
    }

    fn add_unless(&mut self, existing: Option<usize>, key: &str, origin: Origin) -> &mut Json {
        if !matches!(self.kind, Kind::Object(_)) {
            self.kind = Kind::Object(Vec::new());
        }
        match &mut self.kind {
            Kind::Object(members) => {
                members.extend(existing.is_none().then(|| Member {
                    key: printable(key).into(),
                    origin,
                    value: Json {
                        origin,
                        kind: Kind::Null,
                    },
                }));
                let last = members.len() - 1;
                &mut members[existing.unwrap_or(last)].value
            }
            _ => unreachable!("the value was just made an object"),
        }
    }

    fn set(&mut self, key: &str, value: Json) {
        let origin = value.origin;
        *self.entry(key, origin) = value;
    }

    fn append(&mut self, key: &str, value: Json) {
        match &mut self.entry(key, value.origin).kind {
            Kind::List(values) => values.push(value),
            other => *other = Kind::List(vec![value]),
        }
    }
}

/// The book, under its language code.
pub fn parse(source: &Source, problems: &mut Vec<Problem>) -> Member {
    let mut parser = Markdown { source, problems };
    let mut book = parser.object(&source.text);
    let body = parser.front_matter(&mut book);
    let mut section = "";
    let mut entries: Vec<(&str, &str, Vec<&str>)> = Vec::new();
    for line in body.lines().map(trim) {
        if let Some(heading) = line.strip_prefix("## ") {
            entries.push((section, heading, Vec::new()));
        } else if let Some(name) = line.strip_prefix("# ").map(trim) {
            section = name;
            if let Some(meant) = closest(name, SECTIONS).filter(|&meant| meant != name) {
                parser.warn(
                    name,
                    format!("unknown section `{name}`"),
                    format!("write `{meant}`"),
                );
            }
        } else if let Some((_, _, lines)) = entries
            .last_mut()
            .filter(|entry| entry.0 == section && !line.is_empty())
        {
            lines.push(line);
        }
    }
    for (section, heading, lines) in entries {
        let parts: Vec<&str> = heading.split('|').map(trim).collect();
        let (key, value) = match section {
            "Perks" => {
                book.append("perks", parser.perk(&parts, &lines));
                continue;
            }
            "Items" => ("items", parser.item(&parts, &lines)),
            "Nodes" => ("nodes", parser.node(parts[0], &lines)),
            _ => continue,
        };
        let origin = value.origin;
        *book.entry(key, origin).add_unless(None, parts[0], origin) = value;
    }
    for key in ["items", "nodes"] {
        report_duplicates(book[key].members(), parser.problems);
    }
    if !book["credits"].has("story") && book.has("title") {
        let (title, origin) = (book["title"].clone(), book.origin);
        book.entry("credits", origin).set("story", title);
    }
    let (key, origin) = (book["lang"].str().unwrap_or("it").into(), book.origin);
    if let Kind::Object(members) = &mut book.kind {
        members.retain(|member| &*member.key != "lang");
    }
    Member {
        key,
        origin,
        value: book,
    }
}

/// Every `&str` passed here is a slice of the source, which is how it knows its place.
struct Markdown<'a> {
    source: &'a Source,
    problems: &'a mut Vec<Problem>,
}

impl<'a> Markdown<'a> {
    fn origin(&self, slice: &str) -> Origin {
        let offset = (slice.as_ptr() as usize).wrapping_sub(self.source.text.as_ptr() as usize);
        Origin(self.source.start + offset.min(self.source.text.len()) as u32)
    }

    fn object(&self, at: &str) -> Json {
        Json {
            origin: self.origin(at),
            kind: Kind::Object(Vec::new()),
        }
    }

    fn string(&self, slice: &str) -> Json {
        self.string_at(slice, slice)
    }

    fn string_at(&self, text: &str, at: &str) -> Json {
        Json {
            origin: self.origin(at),
            kind: Kind::String(printable(text).into()),
        }
    }

    /// A word that is not a number stays a string, which the format check then reports.
    fn number(&self, slice: &str) -> Json {
        let number = trim(slice).parse::<i32>().map(|number| Json {
            origin: self.origin(slice),
            kind: Kind::Number(number.into()),
        });
        number.unwrap_or_else(|_| self.string(slice))
    }

    fn warn(&mut self, at: &str, message: String, fix: impl Into<String>) {
        self.problems
            .push(Problem::warning("markdown", self.origin(at), message, fix));
    }

    /// Reads the block between `---` lines into `book`, and gives the rest of the file.
    fn front_matter(&mut self, book: &mut Json) -> &'a str {
        let text: &'a str = self.source.text.trim_start();
        let Some((yaml, body)) = text
            .strip_prefix("---")
            .and_then(|rest| rest.split_once("\n---"))
        else {
            return text;
        };
        // Events, not a document: an alias is then never expanded, however often it is repeated.
        let (mut events, mut path, mut key) =
            (Parser::new_from_str(yaml), Vec::new(), None::<String>);
        loop {
            match events.next_token() {
                Ok((Event::StreamEnd, _)) => return body,
                Ok((Event::MappingStart(..) | Event::SequenceStart(..), _)) => {
                    path.push(key.take().unwrap_or_default())
                }
                Ok((Event::MappingEnd | Event::SequenceEnd, _)) => (_, key) = (path.pop(), None),
                Ok((Event::Scalar(value, ..), _)) => match (key.take(), path.as_slice()) {
                    (None, _) => key = Some(value),
                    (Some(key), [_]) if key == "title" || key == "lang" => {
                        book.set(&key, self.string_at(&value, yaml))
                    }
                    (Some(key), [_, parent]) if parent == "credits" => book
                        .entry("credits", self.origin(yaml))
                        .set(&key, self.string_at(&value, yaml)),
                    _ => {}
                },
                Ok(_) => key = None,
                Err(error) => {
                    let line = yaml
                        .lines()
                        .nth(error.marker().line().saturating_sub(1))
                        .unwrap_or(yaml);
                    let message = format!("the front matter is not valid YAML: {}", error.info());
                    self.problems.push(Problem::error(
                        "syntax",
                        self.origin(line),
                        message,
                        "put values that hold a colon in quotes, and indent with spaces",
                    ));
                    return body;
                }
            }
        }
    }

    fn perk(&self, heading: &[&str], lines: &[&str]) -> Json {
        let mut perk = self.object(heading[0]);
        perk.set("id", self.string(heading[0]));
        perk.set("name", self.string(heading.get(1).unwrap_or(&heading[0])));
        if let Some(first) = lines.first() {
            perk.set("description", self.string_at(&lines.join(" "), first));
        }
        perk
    }

    fn item(&mut self, heading: &[&str], lines: &[&str]) -> Json {
        let mut item = self.object(heading[0]);
        heading
            .get(2)
            .into_iter()
            .for_each(|icon| item.set("icon", self.string(icon)));
        for &line in lines {
            if let Some(description) = line.strip_prefix('>') {
                item.set("description", self.string(trim(description)));
            }
            let Some((key, value)) = line
                .strip_prefix("- ")
                .and_then(|field| field.split_once(':'))
            else {
                continue;
            };
            let (key, value) = (trim(key), trim(value));
            match key {
                "usable" => item.set(
                    key,
                    Json {
                        origin: self.origin(value),
                        kind: Kind::Bool(value == "true"),
                    },
                ),
                "effects" => {
                    for (stat, step) in value
                        .split(',')
                        .filter_map(|effect| trim(effect).split_once([' ', ':']))
                    {
                        item.entry(key, self.origin(value))
                            .set(stat, self.number(step));
                    }
                }
                _ => item.set(
                    key,
                    self.string(
                        value
                            .strip_prefix('"')
                            .and_then(|inner| inner.strip_suffix('"'))
                            .unwrap_or(value),
                    ),
                ),
            }
        }
        item
    }

    fn node(&mut self, id: &str, lines: &[&str]) -> Json {
        let (mut node, mut text) = (self.object(id), Vec::new());
        for &line in lines
            .iter()
            .filter(|line| !(line.starts_with("<!--") && line.ends_with("-->")))
        {
            match line
                .strip_prefix("- ")
                .filter(|choice| choice.contains("->"))
            {
                Some(choice) => node.append("choices", self.choice(choice)),
                None => text.push(line),
            }
        }
        node.set(
            "text",
            self.string_at(&text.join(" "), text.first().unwrap_or(&id)),
        );
        node
    }

    fn choice(&mut self, line: &str) -> Json {
        let mut choice = self.object(line);
        let (text, next) = line.split_once("->").unwrap_or((line, line));
        for (key, part) in [("text", text), ("next", next)] {
            let (mut plain, mut rest) = (String::new(), part);
            while let Some((before, (annotation, after))) = rest
                .split_once('{')
                .and_then(|(before, open)| Some((before, open.split_once('}')?)))
            {
                self.annotate(&mut choice, annotation);
                plain.push_str(before);
                rest = after;
            }
            choice.set(key, self.string_at(trim(&(plain + rest)), trim(part)));
        }
        choice
    }

    fn annotate(&mut self, choice: &mut Json, annotation: &str) {
        let (key, value) = annotation
            .split_once(':')
            .map_or((trim(annotation), annotation), |(key, value)| {
                (trim(key), trim(value))
            });
        let (origin, listed) = (
            self.origin(annotation),
            value.split(',').map(trim).filter(|part| !part.is_empty()),
        );
        match key {
            "oneshot" => choice.set(
                key,
                Json {
                    origin,
                    kind: Kind::Bool(true),
                },
            ),
            "health" | "sanity" => choice.entry("effects", origin).set(key, self.number(value)),
            "flags" => listed.for_each(|flag| {
                choice
                    .entry("effects", origin)
                    .append(key, self.string(flag))
            }),
            "test" => {
                let (stat, difficulty) = value.split_once(' ').unwrap_or((value, value));
                choice.entry(key, origin).set("stat", self.string(stat));
                choice
                    .entry(key, origin)
                    .set("difficulty", self.number(difficulty));
            }
            "requires" => {
                let prefixed = [("!", "notFlags"), ("flag:", "flags"), ("perk:", "perks")]
                    .into_iter()
                    .find_map(|(prefix, list)| Some((list, value.strip_prefix(prefix)?)));
                let (list, id) = prefixed.unwrap_or(("items", value));
                choice
                    .entry("requirements", origin)
                    .append(list, self.string(trim(id)));
            }
            "items" | "consume" => {
                listed.for_each(|written| self.effect_item(choice, written, key == "consume"))
            }
            _ => {
                let fix = closest(key, ANNOTATIONS)
                    .map_or("remove it".into(), |meant| format!("write `{meant}`"));
                self.warn(annotation, format!("unknown annotation `{key}`"), fix);
            }
        }
    }

    fn effect_item(&mut self, choice: &mut Json, written: &str, consumes: bool) {
        let parts: Vec<&str> = written.split('/').map(trim).collect();
        if parts.len() == 1 && !consumes {
            return self.warn(
                written,
                format!("item `{written}` has no name, so it is skipped"),
                format!("write `{written}/Name`"),
            );
        }
        let mut item = self.object(written);
        item.set("id", self.string(parts[0]));
        item.set("name", self.string(parts.get(1).unwrap_or(&parts[0])));
        item.set(
            "type",
            self.string_at(
                if consumes {
                    "consume"
                } else {
                    parts.get(2).unwrap_or(&"permanent")
                },
                written,
            ),
        );
        choice.entry("effects", item.origin).append("items", item);
    }
}
