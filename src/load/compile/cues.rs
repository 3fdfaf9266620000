//! Sounds, music and poses. Only their names are kept, for graphical clients, and a wrong one is
//! never reported.

use super::context::{Context, HERO};
use crate::game::{Cue, TextId};
use crate::load::format::{Music, Text};

/// An asset's name, exactly as the author wrote it.
pub fn asset(name: &Option<Text>) -> Option<Box<str>> {
    Some(name.as_ref()?.value.clone())
}

/// Absent if it has neither a name nor a caption.
pub fn sound(name: &Option<Text>, caption: Option<TextId>) -> Option<Cue> {
    if name.is_none() && caption.is_none() {
        return None;
    }
    let name = asset(name).unwrap_or_default();
    Some(Cue::Sound { name, caption })
}

/// Absent for a change that is neither a piece, a stop nor a stinger.
pub fn music(written: &Music) -> Option<Cue> {
    match written {
        Music::Named(name) => Some(Cue::Music {
            name: Some(name.value.clone()),
        }),
        Music::Change(change) if change.stop => Some(Cue::Music { name: None }),
        Music::Change(change) => sound(&change.stinger, None),
    }
}

/// `[WHO, POSE]`.
pub fn pose(cx: &mut Context, [who, pose]: &[Text; 2]) -> Cue {
    let who = match who.as_str() {
        HERO => cx.hero(),
        other => cx.names.symbol(other),
    };
    let pose = pose.value.clone();
    Cue::Pose { who, pose }
}
