//! The texts round a game: its title page, its credits and its sealed ending.

use super::texts::Texts;
use crate::game::{Credit, TextId};
use crate::i18n::Phrase;
use crate::load::format::{BookCredits, Ending, Scalar, Text, TitleScreen};

/// The line under the title.
pub fn tagline(texts: &mut Texts, screen: &TitleScreen) -> Option<TextId> {
    let footer = texts.optional(&screen.footer, &["titleScreen/footer"]);
    // A web-scumm title screen has a picture, and its footer speaks of phones and taps.
    if screen.decor.is_some() { None } else { footer }
}

/// The credits of a game of rooms.
pub fn credits(texts: &mut Texts, lines: &[Text]) -> Vec<Credit> {
    let mut credits = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = texts.add(line, &[&format!("credits[{index}]")]);
        credits.push(Credit { role: None, text });
    }
    credits
}

/// The credits of a gamebook, each under the name of its role.
pub fn book_credits(texts: &mut Texts, written: &BookCredits) -> Vec<Credit> {
    let roles = [
        (&written.story, "credits.story", Some(Phrase::StoryBy)),
        (
            &written.developer,
            "credits.developer",
            Some(Phrase::Developer),
        ),
        (&written.engine, "credits.engine", Some(Phrase::Engine)),
        (&written.year, "credits.year", Some(Phrase::Year)),
        (&written.thanks, "credits.thanks", None),
    ];
    let mut credits = Vec::new();
    for (value, path, role) in roles {
        let text = match value {
            None => continue,
            Some(Scalar::Text(line)) => texts.add(line, &[path]),
            Some(Scalar::Number(year)) => texts.add_or(None, &[path], &year.to_string()),
            Some(Scalar::Bool(_)) => texts.add(None, &[path]),
        };
        credits.push(Credit { role, text });
    }
    credits
}

/// A sealed ending is not shown, but its texts belong in a translation.
pub fn add_ending(texts: &mut Texts, ending: &Ending) {
    let guess = &ending.guess;
    texts.optional(&ending.password.prompt, &["ending/password.prompt"]);
    texts.optional(&guess.right, &["ending/guess.right"]);
    texts.optional(&guess.wrong, &["ending/guess.wrong"]);
    texts.optional(&guess.none, &["ending/guess.none"]);
    for label in &guess.labels {
        texts.add(&label.value, &["ending/guess.labels.", &label.key]);
    }
}
