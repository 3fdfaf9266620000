//! How long the full screen takes over a frame of a crowded room.

mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use advterm::session::{Colors, Session, SessionOptions};
use advterm::ui::screen::{Options, Screen};
use advterm::ui::{Frontend, Io};
use advterm::{Game, Input};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;
use support::Timings;

const THINGS: usize = 200;
const ROOMS: u64 = 20;
const ROUNDS: usize = 25;
/// The focus moves, a verb is picked and let go, and the hero takes a step each way.
const KEYS: [&str; 5] = ["\t", "o", "o", "\x1B[C", "\x1B[D"];
const WORDS: [&str; 6] = ["urn", "old", "brass", "ladder", "captain's", "barometer"];

fn main() {
    for size in [(80, 24), (120, 40), (200, 55)] {
        let mut first_frames = Timings::default();
        let mut later_frames = Timings::default();
        for seed in 0..ROOMS {
            let mut terminal = Terminal::new(crowded_room(seed), size);
            first_frames.time(|| terminal.answer(""));
            for key in KEYS.repeat(ROUNDS) {
                later_frames.time(|| terminal.answer(key));
            }
        }
        println!("{THINGS} things, {}x{}", size.0, size.1);
        println!("  first frame: {}", first_frames.summary());
        println!("  a key:       {}", later_frames.summary());
    }
}

/// Things of all sizes, scattered so that they overlap.
fn crowded_room(seed: u64) -> Game {
    let mut dice = Pcg32::seed_from_u64(seed);
    let floor = json!({"area": [[0, 200], [640, 200], [640, 400], [0, 400]]});
    let mut room = json!({"id": "store", "hotspots": {}, "layout": {"walk": floor}});
    for index in 0..THINGS {
        let id = format!("thing{index}");
        let words = [(); 2].map(|()| WORDS[dice.random_range(0..WORDS.len())]);
        let rect = [0..600, 0..360, 8..120, 8..120].map(|range| dice.random_range(range));
        room["hotspots"][&id] = json!({"name": words.join(" ")});
        room["layout"]["hotspots"][&id] = json!({"rect": rect});
    }
    let source =
        json!({"id": "crowd", "title": "Crowd", "start": {"room": "store"}, "rooms": [room]});
    let (game, _warnings) = Game::from_memory([("game.json", source.to_string())]).unwrap();
    game
}

struct Terminal {
    screen: Screen,
    session: Session,
}

impl Terminal {
    fn new(game: Game, size: (u16, u16)) -> Terminal {
        let mut session = Session::open(Arc::new(game), SessionOptions::default()).unwrap();
        session.settings.motion = false;
        session.apply(Input::Start).unwrap();
        let options = Options {
            colors: Colors::Full,
            esc_patience: Duration::ZERO,
            size,
        };
        let screen = Screen::new(options, &mut session, Instant::now());
        Terminal { screen, session }
    }

    /// From the bytes of a key to the bytes of its frame.
    fn answer(&mut self, key: &str) -> Vec<u8> {
        let mut out = Vec::new();
        let now = Instant::now();
        let session = &mut self.session;
        self.screen.feed(
            key.as_bytes(),
            Io {
                session,
                now,
                out: &mut out,
            },
        );
        self.screen.paint(Io {
            session,
            now,
            out: &mut out,
        });
        out
    }
}
