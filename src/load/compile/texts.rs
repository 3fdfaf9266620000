//! Texts: each is written once inline, and looked up by its path in every locale.
//!
//! A path is given in parts, which are joined only if there is a text. Texts are numbered in the
//! order in which they are added, which is also their order in a new translation file.

use super::interface::replace_phrase;
use super::notes::{Notes, Purpose, TextNote};
use super::remix::Remix;
use super::site::{element, or_empty};
use crate::game::{Game, Language, Table, TextId, Wording};
use crate::i18n::{Defaults, Messages, Phrase, is_same_tag};
use crate::load::format::{Line, Look, Map, Naming, Quiet, Text};
use crate::load::languages::{LanguageFolder, Languages, Locale};

/// Every text so far, in every language.
pub struct Texts<'a> {
    /// The game's own language comes first.
    translations: Vec<Translation>,
    folders: Vec<LanguageFolder>,
    remix: Remix<'a>,
    /// Absent when nobody will check or translate the game.
    notes: Option<Vec<TextNote>>,
}

/// A language that is being filled, and the translations to fill it from.
struct Translation {
    language: Language,
    locale: Locale,
}

impl Translation {
    fn new(locale: Locale, folders: &[LanguageFolder]) -> Translation {
        let folder = LanguageFolder::serving(&locale.code, folders);
        let carried = folder.map(|folder| folder.carried.clone());
        let language = Language {
            code: locale.code.clone(),
            texts: Table::default(),
            messages: Messages::over_built_in(&locale.code, carried),
        };
        Translation { language, locale }
    }
}

impl<'a> Texts<'a> {
    /// `own` is the code of the language of the inline texts, which may have a locale too.
    pub fn new(own: &str, languages: Languages, remix: Remix<'a>, purpose: Purpose) -> Self {
        let Languages {
            mut locales,
            folders,
        } = languages;
        let is_own = |locale: &Locale| is_same_tag(&locale.code, own);
        match locales.iter().position(is_own) {
            Some(index) => locales[..=index].rotate_right(1),
            None => locales.insert(0, Locale::empty(own)),
        }
        Texts {
            translations: locales
                .into_iter()
                .map(|locale| Translation::new(locale, &folders))
                .collect(),
            folders,
            remix,
            notes: (purpose != Purpose::Play).then(Vec::new),
        }
    }

    /// Adds a text, which is empty if it was not written.
    pub fn add<'t>(&mut self, text: impl Into<Option<&'t Text>>, path: &[&str]) -> TextId {
        self.add_or(text.into(), path, "")
    }

    /// Adds a text, or `otherwise` if it was not written.
    pub fn add_or(&mut self, text: Option<&Text>, path: &[&str], otherwise: &str) -> TextId {
        let inline = text.map_or(otherwise, Text::as_str);
        self.push(path.concat(), text, inline, |_| None)
    }

    /// Adds a text only if it was written.
    pub fn optional(&mut self, text: &Option<Text>, path: &[&str]) -> Option<TextId> {
        Some(self.add(text.as_ref()?, path))
    }

    /// Adds a text that advterm supplies, in each language. A locale may still replace it.
    pub fn supplied(
        &mut self,
        path: &[&str],
        pick: impl Fn(&Defaults) -> Option<&String>,
    ) -> TextId {
        self.push(path.concat(), None, "", |messages| {
            pick(messages.defaults()).map(String::as_str)
        })
    }

    /// Adds one of advterm's phrases, in each language. A locale may still replace it.
    pub fn phrase(&mut self, path: &[&str], phrase: Phrase) -> TextId {
        self.push(path.concat(), None, "", |messages| {
            Some(messages.get(phrase))
        })
    }

    /// What advterm supplies in the game's own language.
    pub fn own_defaults(&self) -> &Defaults {
        self.translations[0].language.messages.defaults()
    }

    /// Each language has its translation, else what `supply` finds in its words, else `inline`.
    fn push(
        &mut self,
        path: String,
        written: Option<&Text>,
        inline: &str,
        supply: impl Fn(&Messages) -> Option<&str>,
    ) -> TextId {
        let mut id = TextId::default();
        for Translation { language, locale } in &mut self.translations {
            let text = locale
                .get(&path)
                .or_else(|| supply(&language.messages))
                .unwrap_or(inline);
            id = language.texts.push(self.remix.fill(text, &locale.code));
        }
        if let Some(notes) = &mut self.notes {
            let inline = written.cloned();
            notes.push(TextNote { path, inline });
        }
        id
    }

    /// Adds a text that each language has or lacks by itself: a locale can add it, and never
    /// falls back on the inline one.
    pub fn per_language(&mut self, text: &Option<Text>, path: &[&str]) -> Option<TextId> {
        let path = path.concat();
        let has_own = |translation: &Translation| translation.locale.get(&path).is_some();
        if text.is_none() && !self.translations.iter().any(has_own) {
            return None;
        }
        let id = self.add(text, &[&path]);
        for translation in self.translations.iter_mut().skip(1) {
            if !has_own(translation) {
                translation.language.texts[id] = "".into();
            }
        }
        Some(id)
    }

    /// Adds the article and the aliases of a thing or an item, whose path is `owner`.
    pub fn wording(&mut self, naming: &Naming, owner: &str) -> Wording {
        Wording {
            article: self.per_language(&naming.article, &[owner, "article"]),
            aliases: self.per_language(&naming.aliases, &[owner, "aliases"]),
        }
    }

    /// Adds each of a list of lines.
    pub fn lines(&mut self, lines: &[Line], path: &[&str]) -> Vec<TextId> {
        let path = path.concat();
        let mut ids = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            ids.push(match line {
                Line::Bare(text) => self.add(text, &[&path, &element(None, index)]),
                Line::Named(line) => {
                    self.add(&line.text, &[&path, &element(line.id.as_ref(), index)])
                }
            });
        }
        ids
    }

    /// Adds look lines. The path of a single one has no index.
    pub fn look(&mut self, look: &Look, path: &[&str]) -> Vec<TextId> {
        match look {
            Look::One(text) => vec![self.add(text, path)],
            Look::InTurn(lines) => self.lines(lines, path),
        }
    }

    /// Changes a text in every language.
    pub fn rewrite(&mut self, id: TextId, change: fn(&str) -> Box<str>) {
        for translation in &mut self.translations {
            let text = &mut translation.language.texts[id];
            *text = change(text);
        }
    }

    /// A flag's text value, with the remix's placeholders filled.
    pub fn flag_value(&self, text: &str) -> Box<str> {
        self.remix.fill(text, &self.translations[0].locale.code)
    }

    /// The game's `ui` strings replace advterm's words, in the languages they were written in.
    pub fn replace_phrases(&mut self, ui: &Map<Quiet<Text>>) {
        for entry in ui {
            let path = ["ui/", entry.key.as_str()].concat();
            if self.optional(&entry.value, &[&path]).is_none() {
                continue;
            }
            for (index, Translation { language, locale }) in
                self.translations.iter_mut().enumerate()
            {
                let inline = if index == 0 {
                    or_empty(&entry.value)
                } else {
                    ""
                };
                let text = locale.get(&path).unwrap_or(inline);
                if !text.is_empty() {
                    replace_phrase(&mut language.messages, &entry.key, text);
                }
            }
        }
    }

    /// Each language of a book has its own labels, even those that the first's `ui` lacks.
    pub fn replace_translated_phrases(&mut self, ui: &Map<Quiet<Text>>) {
        let ui = ui.by_id();
        for Translation { language, locale } in &mut self.translations {
            for path in locale.entries.keys() {
                if let Some(key) = path.strip_prefix("ui/")
                    && ui.get(key).is_none_or(|own| own.is_none())
                    && let Some(text) = locale.get(path)
                {
                    replace_phrase(&mut language.messages, key, text);
                }
            }
        }
    }

    /// Hands the languages to the finished game, and where they came from to the notes.
    pub fn move_into(self, game: &mut Game, notes: &mut Notes) {
        for Translation { language, locale } in self.translations {
            game.languages.push(language);
            notes.locales.push(locale);
        }
        notes.folders = self.folders;
        notes.texts = self.notes.unwrap_or_default();
    }
}
