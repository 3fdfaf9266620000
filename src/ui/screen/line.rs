//! A line of the log: its words, and whose voice they are in.

use crate::play::Event;
use crate::session::Session;
use crate::ui::phrases;

#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    /// The character's id.
    pub who: String,
    /// How many bytes of the line are their name.
    pub name_length: usize,
    pub words: String,
    pub color: Option<[u8; 3]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Voice {
    Speaker(Box<Speech>),
    Narrator,
    /// The text of a passage, which a page shows by itself.
    Passage,
    /// The choice that led to a passage.
    Echo,
    /// The name of a room just entered, which rules off the last one's lines.
    Room,
    /// Bookkeeping: the bag, the sheet, objectives.
    Bookkeeping,
    Note,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: Box<str>,
    pub voice: Voice,
}

/// Absent for an event that is shown and not told.
pub fn line_of(event: &Event, session: &Session) -> Option<Line> {
    let voice = match event {
        Event::Say {
            who,
            name,
            text,
            color,
            ..
        } => Voice::Speaker(Box::new(Speech {
            who: who.clone(),
            name_length: name.len(),
            words: text.clone(),
            color: *color,
        })),
        Event::Passage { text, .. } => {
            return Some(Line {
                text: text.as_str().into(),
                voice: Voice::Passage,
            });
        }
        Event::Room { name, .. } => {
            return Some(Line {
                text: name.as_str().into(),
                voice: Voice::Room,
            });
        }
        Event::Narration { .. } | Event::Minigame { .. } | Event::Phone { .. } => Voice::Narrator,
        Event::Gained { .. }
        | Event::Lost { .. }
        | Event::Stat { .. }
        | Event::Objective { .. }
        | Event::Revealed { .. }
        | Event::Unlocked { .. } => Voice::Bookkeeping,
        _ => Voice::Note,
    };
    let mut text = phrases::event(session.play.messages(), event)?;
    if let Event::Dice {
        dice: [first, second],
        ..
    } = event
    {
        text = format!("[{first}] [{second}] {text}");
    }
    Some(Line {
        text: text.into(),
        voice,
    })
}

/// What the player is told on first entering the room that they are now in.
pub fn description(event: &Event, session: &Session) -> Option<Line> {
    let Event::Room {
        id, first: true, ..
    } = event
    else {
        return None;
    };
    let scene = session.play.current_view().scene.as_ref()?;
    if *id != scene.id {
        return None;
    }
    Some(Line {
        text: scene.description.as_deref()?.into(),
        voice: Voice::Narrator,
    })
}
