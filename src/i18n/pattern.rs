//! One way to say a sentence, such as `put {a} in/into {b}`. `lang/README.md` has the syntax.

use std::collections::BTreeMap;

use super::typed::{Initials, ways_to_type};

/// With more, the ways to share out a sentence's words would be too many to try.
const MOST_OPEN_PARTS: usize = 3;
const MOST_PARTS: usize = 12;

/// The alternatives that `@name` stands for, with slashes between them.
pub(super) type Classes = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// Any one of these runs of plain words.
    Words {
        alternatives: Vec<Vec<String>>,
        is_optional: bool,
    },
    /// `{a}`.
    First,
    /// `{b}`.
    Second,
    Text,
    Direction,
    /// One of the game's own verbs.
    Verb,
    /// That verb's joining word.
    Join,
    /// That verb's label after the first word.
    Particle,
    Comma,
}

impl Part {
    fn parse(written: &str, classes: &Classes) -> Result<Part, String> {
        Ok(match written {
            "{a}" => Part::First,
            "{b}" => Part::Second,
            "{text}" => Part::Text,
            "{direction}" => Part::Direction,
            "{verb}" => Part::Verb,
            "{join}" => Part::Join,
            "{particle}" => Part::Particle,
            "," => Part::Comma,
            _ if written.contains(['{', '}']) => {
                return Err(format!(
                    "`{written}` is no blank: write one such as `{{a}}`, with a space on each side"
                ));
            }
            _ => Part::Words {
                alternatives: alternatives(written, classes)?,
                is_optional: written.ends_with('?'),
            },
        })
    }

    /// Whether it takes any words at all.
    pub fn is_open(&self) -> bool {
        matches!(self, Part::First | Part::Second | Part::Text)
    }

    pub fn is_optional(&self) -> bool {
        matches!(self, Part::Words { is_optional, .. } if *is_optional)
    }

    /// The runs of words that it spells out.
    pub fn alternatives(&self) -> &[Vec<String>] {
        match self {
            Part::Words { alternatives, .. } => alternatives,
            _ => &[],
        }
    }
}

/// The alternatives of a part as they are written, with each class's in its place.
fn spellings<'w>(written: &'w str, classes: &'w Classes) -> Result<Vec<&'w str>, String> {
    let mut found = Vec::new();
    for piece in written.trim_end_matches('?').split('/') {
        let members = match piece.strip_prefix('@') {
            Some(name) => classes
                .get(name)
                .ok_or_else(|| format!("`classes` has no `{name}`"))?,
            None => piece,
        };
        found.extend(members.split('/'));
    }
    Ok(found)
}

fn alternatives(written: &str, classes: &Classes) -> Result<Vec<Vec<String>>, String> {
    let found: Vec<Vec<String>> = spellings(written, classes)?
        .into_iter()
        .flat_map(ways_to_type)
        .collect();
    if found.iter().any(Vec::is_empty) {
        return Err(format!("`{written}` has an alternative with no word in it"));
    }
    Ok(found)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub parts: Vec<Part>,
    /// Those of the sentences that may fit it.
    pub initials: Initials,
    /// What it may begin with, accents and all, to be shown to a player.
    pub written_beginnings: Vec<String>,
}

impl Pattern {
    pub(super) fn parse(written: &str, classes: &Classes) -> Result<Pattern, String> {
        let fault = |cause: String| format!("in the pattern `{written}`, {cause}");
        let mut parts = Vec::new();
        for piece in written.split_whitespace() {
            parts.push(Part::parse(piece, classes).map_err(fault)?);
        }
        let open_parts = parts.iter().filter(|part| part.is_open()).count();
        if parts.len() > MOST_PARTS || open_parts > MOST_OPEN_PARTS {
            return Err(fault(format!(
                "there can be {MOST_PARTS} parts and {MOST_OPEN_PARTS} blanks for things or text at most"
            )));
        }
        let mut written_beginnings = Vec::new();
        if let Some(Part::Words { .. }) = parts.first()
            && let Some(first) = written.split_whitespace().next()
        {
            for spelling in spellings(first, classes)? {
                written_beginnings.push(spelling.replace('-', " "));
            }
        }
        let initials = match parts.first() {
            Some(Part::Words {
                alternatives,
                is_optional: false,
            }) => Initials::of(alternatives),
            _ => Initials::ANY,
        };
        Ok(Pattern {
            parts,
            initials,
            written_beginnings,
        })
    }

    /// The runs of words that it may begin with.
    pub fn beginnings(&self) -> &[Vec<String>] {
        self.parts.first().map_or(&[], Part::alternatives)
    }
}

#[cfg(test)]
mod tests {
    use super::{Classes, Pattern};

    #[test]
    fn a_bad_pattern_is_refused_with_its_cause() {
        let cases = [
            ("take {thing}", "`{thing}` is no blank"),
            ("take{a}", "`take{a}` is no blank"),
            ("put {a} @in {b}", "`classes` has no `in`"),
            ("take//get {a}", "no word in it"),
            ("{a} {b} {text} {text}", "at most"),
        ];
        for (written, cause) in cases {
            let message = Pattern::parse(written, &Classes::new()).unwrap_err();
            assert!(
                message.contains(written) && message.contains(cause),
                "{message}"
            );
        }
    }
}
