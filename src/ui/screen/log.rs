//! Tells a reply one line at a time, and keeps what has been told.
//!
//! The engine has already run to its next prompt. Each beat carries the world as it was then, so
//! the scene changes in step with the lines.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::clock::LONGEST_WALK;
use super::line::{Line, Speech, Voice, description, line_of};
use crate::play::{Event, Moment, Point, Reply};
use crate::session::{Session, Settings, TextSpeed};

const SCROLLBACK: usize = 200;
/// The time from one cell of a scripted walk to the next.
const STRIDE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(1_500);
/// Every line is shown for as long as this many more letters would take.
const LETTERS_TO_BEGIN: u32 = 18;

enum Show {
    /// A line that holds the rest back until it has been read.
    Held(Line),
    Passing(Line),
    Pause(Duration),
    Walk {
        who: String,
        path: Vec<Point>,
        stride: Duration,
    },
}

struct Beat {
    show: Show,
    moment: Option<Box<Moment>>,
}

struct Current {
    beat: Beat,
    since: Instant,
    /// Absent if it waits for a key.
    until: Option<Instant>,
}

/// What a reply answers. Only the lines of the world's own scripts do not wait to be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Player,
    /// Time passing during the hero's walk.
    Stride,
    World,
}

/// How far a scripted walk has got.
pub struct WalkStep {
    pub at: Point,
    pub until: Instant,
}

#[derive(Default)]
pub struct MessageLog {
    lines: VecDeque<Line>,
    fresh: usize,
    in_view: usize,
    turn: u64,
    queue: VecDeque<Beat>,
    current: Option<Current>,
    /// The character whom the player moves, as of the last input that was not a stride.
    hero: Option<String>,
}

/// A book shows all of a turn on one page, so only speech waits there.
fn is_worth_a_wait(event: &Event, session: &Session) -> bool {
    match event {
        Event::Say { .. } => true,
        Event::Passage { .. }
        | Event::Narration { .. }
        | Event::Minigame { .. }
        | Event::Phone { .. }
        | Event::Dice { .. } => session.play.current_view().scene.is_some(),
        _ => false,
    }
}

fn shown(line: Line, holds: bool) -> Show {
    if holds {
        Show::Held(line)
    } else {
        Show::Passing(line)
    }
}

fn walk(who: String, path: Vec<Point>, settings: &Settings) -> Show {
    let mut stride = STRIDE;
    if settings.quick_walks {
        stride = stride.min(LONGEST_WALK / path.len().max(1) as u32);
    }
    Show::Walk { who, path, stride }
}

/// Which event reports the walk that the player ordered, and has been watching all along.
fn walk_on_show(events: &[Event], cause: Cause, hero: Option<&String>) -> Option<usize> {
    let index = events
        .iter()
        .position(|event| matches!(event, Event::Walk { who, .. } if Some(who) == hero))?;
    // During a stride, world scripts may act before the hero arrives.
    (index == 0 || cause == Cause::Stride).then_some(index)
}

fn reading_time(line: &Line, speed: TextSpeed) -> Option<Duration> {
    let ms_a_letter = match speed {
        TextSpeed::Slow => 90,
        TextSpeed::Normal => 55,
        TextSpeed::Fast => 28,
        _ => return None,
    };
    Some(Duration::from_millis(ms_a_letter) * (LETTERS_TO_BEGIN + line.text.chars().count() as u32))
}

impl MessageLog {
    /// What has been told, oldest first.
    pub fn lines(&self) -> &VecDeque<Line> {
        &self.lines
    }

    /// How many of the last lines answer the player's latest input.
    pub fn fresh(&self) -> usize {
        self.fresh
    }

    /// How many of the last lines are the one being told, and the notes that go with it.
    pub fn being_told(&self) -> usize {
        if self.is_telling() { self.in_view } else { 0 }
    }

    /// Differs from one input of the player's to the next.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// Tells what was left of the last turn, and lets it fade.
    pub fn begin_turn(&mut self) {
        self.skip();
        self.fresh = 0;
        self.turn += 1;
    }

    pub fn tell(&mut self, reply: Reply, cause: Cause, session: &Session, now: Instant) {
        let settings = &session.settings;
        let holds = cause != Cause::World && settings.text_speed != TextSpeed::Instant;
        let is_acted = holds && settings.motion;
        // A quick walk has many strides to a frame, and a view for each would cost more than it.
        if cause != Cause::Stride {
            let hero = session.play.current_view().hero.as_ref();
            self.hero = hero.and_then(|hero| hero.character.clone());
        }
        let walk_on_show = walk_on_show(&reply.events, cause, self.hero.as_ref());
        let mut moments = reply.moments.into_iter();
        for (index, event) in reply.events.into_iter().enumerate() {
            let moment = moments.next().map(Box::new);
            let mut shows = Vec::new();
            match event {
                Event::Walk { who, path, .. } if is_acted && Some(index) != walk_on_show => {
                    shows.push(walk(who, path, settings))
                }
                Event::Pause { ms, .. } if is_acted => shows.push(Show::Pause(
                    LONGEST_PAUSE.min(Duration::from_millis(ms.into())),
                )),
                event => {
                    if let Some(line) = line_of(&event, session) {
                        shows.push(shown(line, holds && is_worth_a_wait(&event, session)));
                    }
                    if let Some(line) = description(&event, session) {
                        shows.push(shown(line, holds));
                    }
                }
            }
            for show in shows {
                self.queue.push_back(Beat {
                    show,
                    moment: moment.clone(),
                });
            }
        }
        if self.current.is_none() {
            self.advance(settings, now);
        }
    }

    pub fn add(&mut self, text: impl Into<Box<str>>, voice: Voice) {
        self.push(Line {
            text: text.into(),
            voice,
        });
    }

    fn push(&mut self, line: Line) {
        if self.lines.len() == SCROLLBACK {
            self.lines.pop_front();
        }
        self.lines.push_back(line);
        self.fresh += 1;
        self.in_view += 1;
    }

    /// Where a loaded game stands.
    pub fn recap(&mut self, note: String, session: &Session) {
        self.skip();
        for line in session.play.recent_lines() {
            self.add(line, Voice::Narrator);
        }
        self.begin_turn();
        self.add(note, Voice::Note);
    }

    /// Moves on to the next beat that takes time.
    pub fn advance(&mut self, settings: &Settings, now: Instant) {
        self.current = None;
        while let Some(beat) = self.queue.pop_front() {
            let length = match &beat.show {
                Show::Passing(line) => {
                    self.push(line.clone());
                    continue;
                }
                Show::Held(line) => {
                    self.in_view = 0;
                    self.push(line.clone());
                    reading_time(line, settings.text_speed)
                }
                Show::Pause(length) => Some(*length),
                Show::Walk { path, stride, .. } => Some(*stride * path.len() as u32),
            };
            self.current = Some(Current {
                beat,
                since: now,
                until: length.map(|length| now + length),
            });
            return self.tell_what_follows();
        }
    }

    /// What the bag gained or lost is told with the line that it follows. A new room is not.
    fn tell_what_follows(&mut self) {
        while let Some(Beat {
            show: Show::Passing(line),
            ..
        }) = self.queue.front()
            && line.voice != Voice::Room
        {
            self.push(line.clone());
            self.queue.pop_front();
        }
    }

    pub fn pass_time(&mut self, settings: &Settings, now: Instant) {
        if self.deadline().is_some_and(|until| until <= now) {
            self.advance(settings, now);
        }
    }

    /// Tells all the rest at once.
    pub fn skip(&mut self) {
        self.current = None;
        for beat in std::mem::take(&mut self.queue) {
            if let Show::Held(line) | Show::Passing(line) = beat.show {
                self.push(line);
            }
        }
    }

    /// The last line needs no key when a menu follows it, or the player has moved on.
    pub fn release_last_line(&mut self) {
        if self.queue.is_empty() && matches!(self.show(), Some(Show::Held(_))) {
            self.current = None;
        }
    }

    fn show(&self) -> Option<&Show> {
        Some(&self.current.as_ref()?.beat.show)
    }

    pub fn is_telling(&self) -> bool {
        self.current.is_some()
    }

    pub fn has_more(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.current.as_ref()?.until
    }

    /// The world to draw, while that is not yet the present one.
    pub fn moment(&self) -> Option<&Moment> {
        if !self.has_more() {
            return None;
        }
        self.current.as_ref()?.beat.moment.as_deref()
    }

    /// The line being spoken.
    pub fn speech(&self) -> Option<&Speech> {
        match self.show()? {
            Show::Held(Line {
                voice: Voice::Speaker(speech),
                ..
            }) => Some(speech),
            _ => None,
        }
    }

    /// Where this character has got to, if they are acting out a scripted walk.
    pub fn walk_step(&self, character: &str, now: Instant) -> Option<WalkStep> {
        let current = self.current.as_ref()?;
        let Show::Walk { who, path, stride } = &current.beat.show else {
            return None;
        };
        if who != character {
            return None;
        }
        let elapsed = now.saturating_duration_since(current.since);
        let steps = (elapsed.as_micros() / stride.as_micros().max(1)) as usize;
        Some(WalkStep {
            at: *path.get(steps).or(path.last())?,
            until: now + STRIDE,
        })
    }
}
