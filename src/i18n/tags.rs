//! Language tags, as people and systems spell them.

use unic_langid::LanguageIdentifier;
use unic_langid::subtags::{Region, Script};

/// Parts the languages of a list, as in the variable `LANGUAGE`.
pub const LIST_SEPARATOR: &str = ":";

/// The scripts that a POSIX locale names after its `@`.
const SCRIPT_MODIFIERS: [(&str, &str); 3] = [
    ("latin", "latn"),
    ("cyrillic", "cyrl"),
    ("devanagari", "deva"),
];
/// Codes that systems still send, and today's. Likely subtags do not relate them.
const OLD_CODES: [(&str, &str); 5] = [
    ("no", "nb"),
    ("iw", "he"),
    ("in", "id"),
    ("ji", "yi"),
    ("tl", "fil"),
];

/// A tag taken apart. An author may make one up, so any text is one.
pub(super) struct Tag {
    /// In lower case, with hyphens and with no encoding: `sr_RS.UTF-8@latin` is `sr-latn-rs`.
    pub spelling: String,
    /// Today's code for it.
    pub language: String,
    pub script: Option<Script>,
    pub region: Option<Region>,
}

/// How well a tag serves a reader of the same language. Less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    is_other_script: bool,
    region: RegionFit,
    is_spelled_otherwise: bool,
}

/// From best to worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum RegionFit {
    Same,
    /// Such as `es-419`, for a reader outside the language's main country.
    PartOfTheWorld,
    Unnamed,
    /// The one that the reader's language and script suggest.
    Likeliest,
    Other,
}

fn look_up<'a>(table: &[(&str, &'a str)], wanted: &str) -> Option<&'a str> {
    let (_, found) = table.iter().find(|(key, _)| *key == wanted)?;
    Some(found)
}

impl Tag {
    pub fn parse(written: &str) -> Tag {
        let lower = written.to_lowercase();
        let (locale, modifier) = lower.split_once('@').unwrap_or((&lower, ""));
        let without_encoding = locale.split('.').next().unwrap_or_default();
        let mut parts: Vec<&str> = without_encoding.split(['-', '_']).collect();
        if let Some(script) = look_up(&SCRIPT_MODIFIERS, modifier) {
            parts.insert(1, script);
        }
        let subtags = &parts[1..];
        Tag {
            spelling: parts.join("-"),
            language: look_up(&OLD_CODES, parts[0]).unwrap_or(parts[0]).into(),
            script: subtags.first().and_then(|part| part.parse().ok()),
            region: subtags.iter().find_map(|part| part.parse().ok()),
        }
    }

    /// What Fluent takes its plural rules from.
    pub fn identifier(&self) -> LanguageIdentifier {
        let language = self.language.parse().unwrap_or_default();
        LanguageIdentifier::from_parts(language, self.script, self.region, &[])
    }

    fn likely_script(&self) -> Option<Script> {
        let mut identifier = self.identifier();
        identifier.maximize();
        identifier.script
    }

    /// Where the language is most used in its script, whatever region the tag names.
    fn main_region(&self) -> Option<Region> {
        let mut identifier = self.identifier();
        identifier.script = self.likely_script();
        identifier.region = None;
        identifier.maximize();
        identifier.region
    }

    fn distance_to(&self, known: &Tag) -> Distance {
        Distance {
            is_other_script: self.likely_script() != known.likely_script(),
            region: self.fit_of(known.region),
            is_spelled_otherwise: self.spelling != known.spelling,
        }
    }

    fn fit_of(&self, known: Option<Region>) -> RegionFit {
        if known == self.region {
            return RegionFit::Same;
        }
        let Some(region) = known else {
            return RegionFit::Unnamed;
        };
        let main = self.main_region();
        let is_abroad = self.region.is_some() && self.region != main;
        let is_part_of_the_world = region.as_str().starts_with(char::is_numeric);
        if is_abroad && is_part_of_the_world {
            RegionFit::PartOfTheWorld
        } else if known == main {
            RegionFit::Likeliest
        } else {
            RegionFit::Other
        }
    }
}

/// One of the known tags.
struct Candidate {
    index: usize,
    tag: Tag,
}

fn of_same_language<'a>(wanted: &Tag, known: impl IntoIterator<Item = &'a str>) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (index, written) in known.into_iter().enumerate() {
        let tag = Tag::parse(written);
        if tag.language == wanted.language {
            candidates.push(Candidate { index, tag });
        }
    }
    candidates
}

fn nearest(wanted: &Tag, candidates: &[Candidate]) -> Option<usize> {
    // Most starts end here, and never page in the tables of likely subtags.
    if let [only] = candidates {
        return Some(only.index);
    }
    let distance = |candidate: &&Candidate| wanted.distance_to(&candidate.tag);
    Some(candidates.iter().min_by_key(distance)?.index)
}

/// The index of the tag that serves `wanted` best. It has the same language, then if possible the
/// same script, then the nearest region.
pub fn best_match<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let wanted = Tag::parse(wanted);
    nearest(&wanted, &of_same_language(&wanted, known))
}

/// Like [`best_match`], for words that stand beside `wanted`'s own and so must share their script.
pub fn best_match_in_script<'a>(
    wanted: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<usize> {
    let wanted = Tag::parse(wanted);
    let mut candidates = of_same_language(&wanted, known);
    candidates.retain(|candidate| candidate.tag.likely_script() == wanted.likely_script());
    nearest(&wanted, &candidates)
}

/// Whether two spellings are of one tag, as `pt_br` and `pt-BR` are.
pub fn is_same_tag(a: &str, b: &str) -> bool {
    Tag::parse(a).spelling == Tag::parse(b).spelling
}

#[cfg(test)]
mod tests {
    use super::{best_match, best_match_in_script};

    /// What is wanted, what there is, and what should be found.
    const CASES: &str = "
        zh_TW.UTF-8       | zh-Hans zh-Hant    | zh-Hant
        zh_HK             | zh zh-Hant         | zh-Hant
        zh_HK             | zh-CN zh-TW        | zh-TW
        zh_CN             | zh-Hant zh-Hans    | zh-Hans
        zh_SG             | zh-TW zh-CN        | zh-CN
        zh                | zh-Hant zh-Hans    | zh-Hans
        zh-Hant           | zh-CN zh-HK zh_TW  | zh_TW
        zh-Hans           | zh-TW zh-CN        | zh-CN
        zh_TW             | en zh-Hans         | zh-Hans
        sr_RS@latin       | sr-RS sr sr-Latn   | sr-Latn
        sr_RS.UTF-8@latin | sr-Cyrl sr-Latn    | sr-Latn
        sr_RS             | sr-Latn sr-Cyrl    | sr-Cyrl
        sr-Latn           | sr sr@latin        | sr@latin
        uz_UZ@cyrillic    | uz uz-Cyrl         | uz-Cyrl
        no_NO             | nn nb              | nb
        nb_NO             | nn no              | no
        no                | nb no              | no
        iw_IL             | en he              | he
        pt_BR             | pt-PT pt pt-BR     | pt-BR
        pt                | pt-PT pt-BR        | pt-BR
        pt_PT             | pt-BR pt           | pt
        es_MX             | es es-419          | es-419
        es_ES             | es-419 es          | es
        fr_BE@euro        | fr-CA fr-FR        | fr-FR
        de-ch             | de-AT de de-CH     | de-CH
        en-x-pirate       | en en-x-pirate     | en-x-pirate
        Elvish            | en elvish          | elvish
        fi                | fil en             |
        C.UTF-8           | ca cs              |
                          | en                 |";

    #[test]
    fn a_tag_finds_its_language_then_its_script_then_its_region() {
        for case in CASES.lines().skip(1) {
            let columns: Vec<&str> = case.split('|').map(str::trim).collect();
            let known: Vec<&str> = columns[1].split(' ').collect();
            let found = best_match(columns[0], known.iter().copied());
            assert_eq!(found.map_or("", |index| known[index]), columns[2], "{case}");
        }
    }

    #[test]
    fn another_script_can_be_refused() {
        assert_eq!(best_match_in_script("zh-TW", ["zh"]), None);
        assert_eq!(best_match_in_script("pt-PT", ["pt"]), Some(0));
    }
}
