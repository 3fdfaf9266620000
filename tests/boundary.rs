//! The built-in front ends use only what any other can. This compiles them outside the library,
//! where nothing private is in reach, and plays a turn with one of them.
#![cfg(feature = "terminal")]

use std::sync::Arc;
use std::time::Instant;

use advterm as play;
use advterm::session::{Session, SessionOptions};
use advterm::{i18n, session};

#[allow(dead_code, unused_imports)]
#[path = "../src/ui/mod.rs"]
mod ui;

#[test]
fn the_protocol_runs_on_the_public_api() {
    let game = Arc::new(play::Game::demo().unwrap());
    let mut session = Session::open(game, SessionOptions::default()).unwrap();
    let mut out = Vec::new();
    let io = ui::Io {
        session: &mut session,
        now: Instant::now(),
        out: &mut out,
    };
    ui::Frontend::feed(
        &mut ui::json::Protocol::new(false),
        b"{\"start\": true}\n",
        io,
    );
    let reply: serde_json::Value = serde_json::from_slice(&out).unwrap();
    assert_eq!(reply["prompt"]["kind"], "create");
}
