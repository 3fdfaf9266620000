//! Texts: each is written once inline, and looked up by its path in every locale.

use super::interface::replace_phrase;
use crate::i18n::{Defaults, Messages, Phrase};
use rustc_hash::FxHashMap;

use super::{
    Compiler, Id, Json, LangId, Language, Origin, Purpose, Table, TextId, Wording, element,
    fill_braces,
};
use crate::load::json::Kind;

/// One language's translations, by path.
#[derive(Debug, Default)]
pub struct Locale {
    pub code: String,
    pub entries: FxHashMap<Box<str>, (Box<str>, Origin)>,
}

impl Locale {
    pub fn read(code: String, json: Json) -> Locale {
        let Kind::Object(members) = json.kind else {
            return Locale {
                code,
                ..Locale::default()
            };
        };
        let entries = members
            .into_iter()
            .filter_map(|member| match member.value.kind {
                Kind::String(text) => Some((member.key, (text, member.origin))),
                _ => None,
            });
        Locale {
            code,
            entries: entries.collect(),
        }
    }

    pub fn get(&self, path: &str) -> Option<&str> {
        self.entries
            .get(path)
            .map(|entry| &*entry.0)
            .filter(|text| !text.is_empty())
    }
}

#[derive(Debug)]
pub struct TextNote {
    pub path: String,
    /// As written. Absent for a text that advterm supplies.
    pub inline: Option<(String, Origin)>,
}

impl Compiler<'_, '_> {
    /// The game's own language comes first, with its locale if it has one.
    pub(super) fn set_languages(&mut self, own: &str, mut locales: Vec<Locale>) {
        let extract = locales
            .iter()
            .position(|locale| locale.code.eq_ignore_ascii_case(own))
            .map(|index| locales.remove(index));
        locales.insert(
            0,
            extract.unwrap_or(Locale {
                code: own.into(),
                ..Locale::default()
            }),
        );
        let language = |locale: &Locale| Language {
            code: locale.code.clone(),
            texts: Table::default(),
            messages: Messages::for_language(&locale.code),
        };
        self.game.languages = locales.iter().map(language).collect();
        self.notes.locales = locales;
    }

    pub(super) fn read_remix(&mut self, remix: &Json) {
        for dimension in remix["dimensions"]
            .list()
            .iter()
            .filter(|dimension| dimension["kind"].text() == "coupled")
        {
            let pair = &dimension["pairs"][dimension["story"].number().unwrap_or(0.0) as usize];
            for (placeholder, value) in [("code", &pair["answer"]), ("hint", &pair["hint"])] {
                let any = value
                    .members()
                    .first()
                    .map_or(value, |member| &member.value);
                let in_language = |locale: &Locale| {
                    value[locale.code.as_str()]
                        .str()
                        .unwrap_or(any.text())
                        .to_owned()
                };
                self.remix.insert(
                    format!("{placeholder}:{}", dimension["id"].text()),
                    self.notes.locales.iter().map(in_language).collect(),
                );
            }
        }
    }

    pub(super) fn remixed(&self, text: &str, language: usize) -> Box<str> {
        if self.remix.is_empty() {
            return text.into();
        }
        fill_braces(text, |inside| {
            self.remix.get(inside)?.get(language).cloned()
        })
        .into()
    }

    fn add_text<'t>(
        &mut self,
        path: &str,
        written: Option<&Json>,
        inline: impl Fn(&Messages) -> &'t str,
    ) -> TextId {
        let mut id = TextId::default();
        for (index, locale) in self.notes.locales.iter().enumerate() {
            let lang = LangId::from_index(index);
            let text = self.remixed(
                locale
                    .get(path)
                    .unwrap_or_else(|| inline(&self.game.languages[lang].messages)),
                index,
            );
            id = self.game.languages[lang].texts.push(text);
        }
        if self.purpose == Purpose::Authoring {
            self.notes.texts.push(TextNote {
                path: path.into(),
                inline: written.map(|json| (json.text().into(), json.origin)),
            });
        }
        id
    }

    pub(super) fn text(&mut self, json: &Json, path: &str) -> TextId {
        self.text_or(json, path, "")
    }

    pub(super) fn text_or(&mut self, json: &Json, path: &str, otherwise: &str) -> TextId {
        self.add_text(path, json.present(), |_| json.str().unwrap_or(otherwise))
    }

    pub(super) fn optional_text(&mut self, json: &Json, path: &[&str]) -> Option<TextId> {
        json.str().map(|_| self.text(json, &path.concat()))
    }

    pub(super) fn wording(&mut self, owner: &Json, path: &str) -> Wording {
        Wording {
            article: self.untranslated(owner, path, "article"),
            aliases: self.untranslated(owner, path, "aliases"),
        }
    }

    /// A text that each language has or lacks by itself: a locale can add it, and never falls back on the inline one.
    pub(super) fn untranslated(&mut self, owner: &Json, path: &str, key: &str) -> Option<TextId> {
        let path = [path, key].concat();
        let is_anywhere = owner.has(key)
            || self
                .notes
                .locales
                .iter()
                .any(|locale| locale.get(&path).is_some());
        let text = is_anywhere.then(|| self.text(&owner[key], &path))?;
        for (locale, language) in self
            .notes
            .locales
            .iter()
            .zip(self.game.languages.values_mut())
            .skip(1)
        {
            if locale.get(&path).is_none() {
                language.texts[text] = "".into();
            }
        }
        Some(text)
    }

    /// A text that advterm supplies, in each language. A locale may still replace it.
    pub(super) fn supplied(
        &mut self,
        path: &str,
        pick: impl Fn(&'static Defaults) -> Option<&'static String>,
    ) -> TextId {
        self.add_text(path, None, |messages| {
            pick(messages.pack().defaults()).map_or("", String::as_str)
        })
    }

    /// A list of lines, or one string whose path has no index.
    pub(super) fn lines(&mut self, json: &Json, path: &str) -> Vec<TextId> {
        if json.str().is_some() {
            return vec![self.text(json, path)];
        }
        let line = |(index, line): (usize, &Json)| {
            self.text(
                line["text"].present().unwrap_or(line),
                &[path, &element(line, index)].concat(),
            )
        };
        json.list().iter().enumerate().map(line).collect()
    }

    /// The game's `ui` strings replace advterm's words, but only in a language that they were written in.
    pub(super) fn interface(&mut self, ui: &Json) {
        for member in ui
            .members()
            .iter()
            .filter(|member| member.value.str().is_some())
        {
            let path = ["ui/", &member.key].concat();
            self.text(&member.value, &path);
            for (index, (locale, language)) in self
                .notes
                .locales
                .iter()
                .zip(self.game.languages.values_mut())
                .enumerate()
            {
                if let Some(text) = locale.get(&path).or(member
                    .value
                    .str()
                    .filter(|text| index == 0 && !text.is_empty()))
                {
                    replace_phrase(&mut language.messages, &member.key, text);
                }
            }
        }
    }

    pub(super) fn front_matter(&mut self, main: &Json) {
        self.game.title = self.text(&main["title"], "title");
        self.game.tagline =
            self.optional_text(&main["titleScreen"]["footer"], &["titleScreen/footer"]);
        // A web-scumm title screen has a picture, and its footer speaks of phones and taps.
        if main["titleScreen"].has("decor") {
            self.game.tagline = None;
        }
        self.game.title_art = self.art(&main["titleScreen"]["art"]);
        for (index, line) in main["credits"].list().iter().enumerate() {
            let line = self.text(line, &format!("credits[{index}]"));
            self.game.credits.push(crate::game::Credit {
                role: None,
                text: line,
            });
        }
        self.interface(&main["ui"]);
        // The sealed ending is not shown, but its texts belong in a translation.
        let (ending, guess) = (&main["ending"], &main["ending"]["guess"]);
        self.optional_text(&ending["password"]["prompt"], &["ending/password.prompt"]);
        for key in ["right", "wrong", "none"] {
            self.optional_text(&guess[key], &["ending/guess.", key]);
        }
        for label in guess["labels"].members() {
            self.optional_text(&label.value, &["ending/guess.labels.", &label.key]);
        }
    }

    /// Each language of a book has its own labels, whether or not the first has them too.
    pub(super) fn book_interface(&mut self, ui: &Json) {
        self.interface(ui);
        for (locale, language) in self
            .notes
            .locales
            .iter()
            .zip(self.game.languages.values_mut())
        {
            let labels = locale
                .entries
                .keys()
                .filter_map(|path| Some((path.strip_prefix("ui/")?, locale.get(path)?)));
            labels
                .filter(|(key, _)| !ui.has(key))
                .for_each(|(key, text)| replace_phrase(&mut language.messages, key, text));
        }
    }

    pub(super) fn book_credits(&mut self, credits: &Json) {
        let roles = [
            ("story", Some(Phrase::StoryBy)),
            ("developer", Some(Phrase::Developer)),
            ("engine", Some(Phrase::Engine)),
            ("year", Some(Phrase::Year)),
            ("thanks", None),
        ];
        for (key, role) in roles.into_iter().filter(|(key, _)| credits.has(key)) {
            let year = credits[key]
                .number()
                .map(|year| year.to_string())
                .unwrap_or_default();
            let line = self.text_or(&credits[key], &["credits.", key].concat(), &year);
            self.game
                .credits
                .push(crate::game::Credit { role, text: line });
        }
    }
}
