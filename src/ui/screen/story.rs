//! Tells a reply one line at a time, and keeps what has been told.
//!
//! The engine has already run to its next prompt. Each beat carries the world as it was then, so the scene changes in
//! step with the lines.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::play::Point;
use crate::play::{Event, Moment, Reply};
use crate::session::{Session, Settings, TextSpeed};
use crate::ui::phrases;

const SCROLLBACK: usize = 200;
const STRIDE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(1_500);

#[derive(Clone, Debug, PartialEq)]
pub enum Voice {
    /// A character's id, and how many bytes of the text are their name.
    Speaker(Box<str>, usize, Option<[u8; 3]>),
    Narrator,
    Note,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: Box<str>,
    pub voice: Voice,
}

enum Show {
    /// True if it holds the story until it has been read.
    Line(Line, bool),
    Pause(Duration),
    Walk(String, Vec<Point>),
}

struct Beat {
    show: Show,
    moment: Option<Box<Moment>>,
}

#[derive(Default)]
pub struct MessageLog {
    pub log: VecDeque<Line>,
    /// How many of the last lines answer the player's latest input.
    pub fresh: usize,
    /// How many of the last lines are the one being told and the notes that go with it.
    pub in_view: usize,
    queue: VecDeque<Beat>,
    /// The beat on show, since when, and until when.
    current: Option<(Beat, Instant, Option<Instant>)>,
}

fn line_of(event: &Event, session: &Session) -> Option<(Line, bool)> {
    let (words, is_book) = (
        session.play.messages(),
        session.play.current_view().scene.is_none(),
    );
    let (text, voice, holds) = match event {
        Event::Say {
            who, name, color, ..
        } => (
            phrases::event(words, event)?,
            Voice::Speaker(who.as_str().into(), name.len(), *color),
            true,
        ),
        Event::Passage { text, .. } => (text.clone(), Voice::Narrator, !is_book),
        Event::Room {
            id, first: true, ..
        } => (
            session
                .play
                .current_view()
                .scene
                .clone()
                .filter(|scene| scene.id == *id)?
                .description?,
            Voice::Narrator,
            true,
        ),
        Event::Narration { .. } | Event::Minigame { .. } | Event::Phone { .. } => {
            (phrases::event(words, event)?, Voice::Narrator, !is_book)
        }
        Event::Dice {
            dice: [first, second],
            ..
        } => (
            format!("[{first}] [{second}] {}", phrases::event(words, event)?),
            Voice::Note,
            !is_book,
        ),
        other => (phrases::event(words, other)?, Voice::Note, false),
    };
    Some((
        Line {
            text: text.into(),
            voice,
        },
        holds,
    ))
}

impl MessageLog {
    /// With `holds`, each line waits to be read. Without, as for a world script, they just appear.
    pub fn tell(&mut self, reply: Reply, holds: bool, session: &Session, now: Instant) {
        let holds = holds && session.settings.text_speed != TextSpeed::Instant;
        let mut moments = reply.moments.into_iter();
        let hero = session
            .play
            .current_view()
            .hero
            .clone()
            .and_then(|hero| hero.character);
        for (index, event) in reply.events.into_iter().enumerate() {
            let moment = moments.next().map(Box::new);
            let show = match event {
                // The hero's own walk, which comes first, has been on show all along.
                Event::Walk { who, path, .. } if index > 0 || Some(&who) != hero.as_ref() => {
                    Some(Show::Walk(who, path)).filter(|_| holds && session.settings.motion)
                }
                Event::Pause { ms, .. } => Some(Show::Pause(
                    LONGEST_PAUSE.min(Duration::from_millis(ms.into())),
                ))
                .filter(|_| holds && session.settings.motion),
                event => {
                    line_of(&event, session).map(|(line, waits)| Show::Line(line, waits && holds))
                }
            };
            self.queue.extend(show.map(|show| Beat { show, moment }));
        }
        if self.current.is_none() {
            self.advance(&session.settings, now);
        }
    }

    pub fn add(&mut self, text: impl Into<Box<str>>, voice: Voice) {
        if self.log.len() == SCROLLBACK {
            self.log.pop_front();
        }
        self.log.push_back(Line {
            text: text.into(),
            voice,
        });
        self.fresh += 1;
        self.in_view += 1;
    }

    pub fn warn(&mut self, text: String) {
        self.add(text, Voice::Warning);
    }

    /// Where a loaded game stands.
    pub fn recap(&mut self, note: String, session: &Session) {
        self.skip();
        self.fresh = 0;
        session
            .play
            .recent_lines()
            .for_each(|line| self.add(line, Voice::Narrator));
        self.fresh = 0;
        self.add(note, Voice::Note);
    }

    pub fn advance(&mut self, settings: &Settings, now: Instant) {
        self.current = None;
        while let Some(beat) = self.queue.pop_front() {
            let length = match &beat.show {
                Show::Line(line, holds) => {
                    self.in_view = 0;
                    self.add(line.text.clone(), line.voice.clone());
                    if !holds {
                        continue;
                    }
                    let ms_a_letter = [
                        (TextSpeed::Slow, 90),
                        (TextSpeed::Normal, 55),
                        (TextSpeed::Fast, 28),
                    ]
                    .into_iter()
                    .find(|speed| speed.0 == settings.text_speed);
                    ms_a_letter.map(|(_, ms)| {
                        Duration::from_millis(ms * (18 + line.text.chars().count() as u64))
                    })
                }
                Show::Pause(length) => Some(*length),
                Show::Walk(_, path) => Some(STRIDE * path.len() as u32),
            };
            self.current = Some((beat, now, length.map(|length| now + length)));
            // What the bag gained or lost is told with the line that it follows.
            while let Some(Beat {
                show: Show::Line(line, _),
                ..
            }) = self
                .queue
                .pop_front_if(|next| matches!(next.show, Show::Line(_, false)))
            {
                self.add(line.text, line.voice);
            }
            return;
        }
    }

    pub fn pass_time(&mut self, settings: &Settings, now: Instant) {
        if self
            .current
            .as_ref()
            .is_some_and(|(_, _, until)| until.is_some_and(|until| until <= now))
        {
            self.advance(settings, now);
        }
    }

    /// Tells all the rest at once.
    pub fn skip(&mut self) {
        self.current = None;
        for beat in std::mem::take(&mut self.queue) {
            if let Show::Line(line, _) = beat.show {
                self.add(line.text, line.voice);
            }
        }
    }

    /// The last line needs no key when a menu follows it, or the player has moved on.
    pub fn release_last_line(&mut self) {
        if self.queue.is_empty()
            && matches!(
                self.current,
                Some((
                    Beat {
                        show: Show::Line(..),
                        ..
                    },
                    ..
                ))
            )
        {
            self.current = None;
        }
    }

    pub fn is_telling(&self) -> bool {
        self.current.is_some()
    }

    pub fn has_more(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.current.as_ref()?.2
    }

    /// The world to draw, while that is not yet the present one.
    pub fn moment(&self) -> Option<&Moment> {
        let (beat, ..) = self.current.as_ref()?;
        beat.moment.as_deref().filter(|_| self.has_more())
    }

    pub fn speaker(&self) -> Option<&str> {
        match &self.current {
            Some((
                Beat {
                    show:
                        Show::Line(
                            Line {
                                voice: Voice::Speaker(who, ..),
                                ..
                            },
                            _,
                        ),
                    ..
                },
                ..,
            )) => Some(who),
            _ => None,
        }
    }

    /// Who is acting out a scripted walk, where they have got to, and when they take their next step.
    pub fn walker(&self, now: Instant) -> Option<(&str, Point, Instant)> {
        let Some((
            Beat {
                show: Show::Walk(who, path),
                ..
            },
            since,
            _,
        )) = &self.current
        else {
            return None;
        };
        let steps =
            (now.saturating_duration_since(*since).as_millis() / STRIDE.as_millis()) as usize;
        Some((who, *path.get(steps).or(path.last())?, now + STRIDE))
    }
}
