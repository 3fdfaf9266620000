//! What a choice says in braces.

use super::file::{BookFile, trim};
use super::ids::BookIds;
use crate::game::{Switch, counter_of};
use crate::load::format::{Choice, EffectItem, Requirements};
use crate::load::problem::correct_or_remove;

const ANNOTATIONS: [&str; 8] = [
    "flags", "health", "sanity", "test", "oneshot", "items", "consume", "requires",
];

/// Some words of a choice, taken apart.
pub struct Annotated<'t> {
    pub words: String,
    /// Without their braces.
    pub annotations: Vec<&'t str>,
}

impl<'t> Annotated<'t> {
    pub fn of(text: &'t str) -> Annotated<'t> {
        let mut words = String::new();
        let mut annotations = Vec::new();
        let mut rest = text;
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((inside, after)) = opened.split_once('}')
        {
            words.push_str(before);
            if is_placeholder(inside) {
                words.extend(["{", inside, "}"]);
            } else {
                annotations.push(inside);
            }
            rest = after;
        }
        words.push_str(rest);
        Annotated {
            words: trim(&words).to_owned(),
            annotations,
        }
    }
}

fn is_placeholder(inside: &str) -> bool {
    inside == "hero" || counter_of(inside).is_some() || Switch::parse(inside).is_some()
}

fn is_known(opened: &str) -> bool {
    let key = opened
        .split([':', '}', '{'])
        .next()
        .unwrap_or(opened)
        .trim();
    ANNOTATIONS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(key))
}

/// Speech is in braces too, so only a known key counts.
pub fn begins_with_annotation(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(is_known)
}

pub fn has_annotation(text: &str) -> bool {
    text.split('{').skip(1).any(is_known)
}

/// Applies annotations to one choice.
pub struct Annotator<'a, 'f> {
    pub file: &'a mut BookFile<'f>,
    pub ids: &'a BookIds<'a>,
    pub choice: &'a mut Choice,
}

impl Annotator<'_, '_> {
    pub fn apply(&mut self, annotation: &str) {
        let (key, value) = annotation.split_once(':').unwrap_or((annotation, ""));
        let key = key.trim();
        let listed = value
            .split(',')
            .map(str::trim)
            .filter(|part| !part.is_empty());
        match key.to_lowercase().as_str() {
            "oneshot" => self.choice.once = self.file.truth(value),
            "health" => self.choice.effects.health = self.file.number(value),
            "sanity" => self.choice.effects.sanity = self.file.number(value),
            "test" => self.test(value.trim()),
            _ if is_known(key) && value.trim().is_empty() => {
                let message = format!("annotation `{key}` names nothing");
                self.file
                    .warn(annotation, message, format!("write `{{{key}: ID}}`"));
            }
            "flags" => self
                .choice
                .effects
                .flags
                .extend(listed.map(|flag| self.file.text(flag))),
            "items" => listed.for_each(|item| self.give(item)),
            "consume" => listed.for_each(|item| self.change_item(item, "consume")),
            "requires" => listed.for_each(|need| self.require(need)),
            _ => {
                let message = format!("unknown annotation `{key}`");
                self.file
                    .warn(annotation, message, correct_or_remove(key, ANNOTATIONS));
            }
        }
    }

    /// `dexterity 8`.
    fn test(&mut self, value: &str) {
        let (stat, difficulty) = value
            .split_once(char::is_whitespace)
            .unwrap_or((value, value));
        self.choice.test.stat = self.file.word(stat.trim_end_matches([',', ':']));
        self.choice.test.difficulty = self.file.number(difficulty);
    }

    fn require(&mut self, need: &str) {
        let needs: &mut Requirements = self.choice.requirements.get_or_insert_default();
        let file = &self.file;
        if let Some(flag) = need.strip_prefix('!') {
            let flag = after_label(flag, "flag").unwrap_or(flag.trim());
            needs.not_flags.push(file.text(flag));
        } else if let Some(flag) = after_label(need, "flag") {
            needs.flags.push(file.text(flag));
        } else if let Some(perk) = after_label(need, "perk") {
            needs
                .perks
                .push(file.text_at(self.ids.perks.spelling_of(perk), perk));
        } else {
            needs
                .items
                .push(file.text_at(self.ids.items.spelling_of(need), need));
        }
    }

    /// `id/Name/type`, of which the type may be left out.
    fn give(&mut self, written: &str) {
        if !written.contains('/') {
            let message = format!("item `{written}` has no name, so it is skipped");
            self.file
                .warn(written, message, format!("write `{written}/Name`"));
            return;
        }
        self.change_item(written, written.split('/').nth(2).unwrap_or("permanent"));
    }

    fn change_item(&mut self, written: &str, item_type: &str) {
        let mut parts = written.split('/').map(trim);
        let id = parts.next().unwrap_or(written);
        self.choice.effects.items.push(EffectItem {
            id: Some(self.file.text_at(self.ids.items.spelling_of(id), id)),
            name: Some(self.file.text(parts.next().unwrap_or(id))),
            change: self.file.word(item_type),
        });
    }
}

/// The `paid` of `flag: paid`.
fn after_label<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    let (written, rest) = text.split_once(':')?;
    written
        .trim()
        .eq_ignore_ascii_case(label)
        .then(|| rest.trim())
}
