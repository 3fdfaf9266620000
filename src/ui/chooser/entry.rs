//! What the list says of one game.

use crate::i18n::{Message, Messages, Phrase};
use crate::play::{Input, NewCharacter, Play, Prompt, printable};
use crate::session::Store;
use crate::ui::screen::wrap;

/// In cells. An opening that stands in for a tagline is cut to this.
const LONGEST_OPENING: u16 = 120;

/// One game of a list, in the player's language.
pub struct Entry {
    /// Absent if the game does not load.
    pub(super) id: Option<String>,
    pub(super) title: String,
    pub(super) blurb: Option<String>,
    /// A whole sentence.
    pub(super) left_off: Option<String>,
}

impl Entry {
    /// `play` has not started, and is in the language that the game would be played in.
    /// `messages` are in the language of the list.
    pub fn new(play: Play, store: Option<&Store>, messages: &Messages) -> Entry {
        let about = play.about();
        let autosave = store.and_then(|store| store.left_off(&play));
        let left_off = autosave.map(|autosave| {
            let place = &autosave.summary;
            messages.format(Message::LeftOff { place })
        });
        let blurb = about.tagline.or_else(|| {
            let text = &shortened(&opening(play)?);
            Some(messages.format(Message::Quoted { text }))
        });
        Entry {
            id: Some(about.id),
            title: one_line(&about.title),
            blurb: blurb.as_deref().map(one_line),
            left_off,
        }
    }

    /// A game that does not load, by the name of its folder.
    pub fn broken(name: &str, messages: &Messages) -> Entry {
        Entry {
            id: None,
            title: one_line(&printable(name)),
            blurb: Some(messages.format(Phrase::DoesNotLoad)),
            left_off: None,
        }
    }

    pub(super) fn loads(&self) -> bool {
        self.id.is_some()
    }
}

/// The index of the entry that has this number or id.
pub(super) fn named(entries: &[Entry], answer: &str) -> Option<usize> {
    entries.iter().zip(1..).position(|(entry, number)| {
        answer == number.to_string() || entry.id.as_deref() == Some(answer)
    })
}

/// The letters that finish an id, if only one begins this way.
pub(super) fn rest_of_id<'a>(entries: &'a [Entry], begun: &str) -> Option<&'a str> {
    let ids = entries.iter().filter_map(|entry| entry.id.as_deref());
    let rests: Vec<&str> = ids.filter_map(|id| id.strip_prefix(begun)).collect();
    match rests[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The first words of a new game, which give nothing away.
fn opening(mut play: Play) -> Option<String> {
    play.apply(Input::Start).ok()?;
    if matches!(play.prompt(), Prompt::Create { .. }) {
        play.apply(Input::Create(NewCharacter::default())).ok()?;
    }
    let view = play.current_view();
    let mut texts = Vec::new();
    if let Some(page) = &view.page {
        texts.extend(page.paragraphs.iter().map(|paragraph| paragraph.text()));
    }
    if let Some(scene) = &view.scene
        && let Some(description) = &scene.description
    {
        texts.push(description.clone());
    }
    texts.extend(play.recent_lines().map(String::from));
    texts.into_iter().find(|text| !text.trim().is_empty())
}

/// Cut after a sentence if one ends in time, and otherwise after a word.
fn shortened(text: &str) -> String {
    let lines = wrap(&one_line(text), LONGEST_OPENING);
    let [first, _, ..] = &lines[..] else {
        return lines.concat();
    };
    let sentence_end = first.rfind(". ").map(|stop| stop + 1);
    match sentence_end {
        Some(end) if end > first.len() / 3 => first[..end].to_owned(),
        _ => format!("{}…", first.trim_end_matches([',', '.', ';', ':'])),
    }
}

fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
