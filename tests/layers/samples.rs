//! The detector itself, on sample text.

use super::faults::{Layer, circles};
use super::imports::Source;

const UI: Layer = Layer {
    folder: "ui",
    uses: &["play"],
    never: &[&["std::fs", "std::time::Instant::now", "clap", "println"]],
};

fn faults_of(text: &str) -> Vec<String> {
    let sources = [Source::parse("ui/plain/page.rs", text)];
    let mut faults = Vec::from_iter(UI.trespasses(&sources));
    faults.extend(UI.strangers(&sources));
    faults
}

#[track_caller]
fn check_finds(path: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(
            faults_of(text),
            [format!("ui/plain/page.rs uses {path}")],
            "in {text}"
        );
    }
}

fn circles_of(files: &[(&str, &str)]) -> Vec<String> {
    let sources: Vec<Source> = files
        .iter()
        .map(|(file, text)| Source::parse(file, text))
        .collect();
    circles(&sources).into_iter().collect()
}

#[test]
fn a_stranger_is_found_however_it_is_spelled() {
    check_finds(
        "std::fs",
        &[
            "use std::fs;",
            "use std::{fmt, fs};",
            "use std::{fmt, fs::{self as disk, File}};",
            "use ::std::fs::File as Page;",
            "use std::fs::*;",
            "use std as core; fn f() { core::fs::read(0); }",
            "extern crate std as core; type T = Vec<core::fs::File>;",
            "fn f() { use std::fs::read; }",
            "fn f() { format!(\"{:?}\", (1, std::fs::read(0))); }",
            "mod inner { use std::fs; }",
        ],
    );
    check_finds(
        "std::time::Instant::now",
        &[
            "use std::time::Instant; fn f() { Instant::now(); }",
            "use std::time::{self, Duration}; fn f() { time::Instant::now(); }",
            "use std::time::*;",
        ],
    );
    check_finds(
        "clap",
        &[
            "#[derive(Clone, clap::ValueEnum)] enum E {}",
            "#[cfg_attr(unix, derive(clap::ValueEnum))] enum E {}",
        ],
    );
    check_finds("println", &["fn f() { println!(); }"]);
}

#[test]
fn another_folder_is_found_however_it_is_spelled() {
    check_finds(
        "crate::engine",
        &[
            "use crate::engine::State;",
            "use crate::{play::Play, engine};",
            "use super::super::super::engine::State;",
            "extern crate self as library; use library::engine;",
            "fn f(state: &crate::engine::State) {}",
            "macro_rules! m { () => { $crate::engine::step() } }",
        ],
    );
    check_finds("crate::Game", &["use crate::Game;"]);
}

#[test]
fn what_is_allowed_or_only_mentioned_is_no_fault() {
    for text in [
        "use crate::play::Play; use super::super::keys::Keys;",
        "use std::time::Instant; fn f(now: Instant) {}",
        "/// Never std::fs.\nconst TEXT: &str = \"crate::engine\";",
        "mod fs { pub fn read() {} } fn f(clap: u8) { fs::read(); }",
    ] {
        assert_eq!(faults_of(text), [""; 0], "in {text}");
    }
}

#[test]
fn a_circle_is_told_once_and_in_order() {
    let found = circles_of(&[
        ("a/mod.rs", "mod x; mod y; mod z;"),
        ("a/x.rs", "use super::z::Z;"),
        ("a/y.rs", "fn f() { crate::a::x::g(); }"),
        ("a/z.rs", "use super::{y};"),
    ]);
    assert_eq!(found, ["a/x.rs -> a/z.rs -> a/y.rs -> a/x.rs"]);
}

#[test]
fn importing_from_ones_own_mod_file_is_a_circle() {
    let found = circles_of(&[
        ("a/mod.rs", "mod x; struct A;"),
        ("a/x.rs", "use super::A;"),
    ]);
    assert_eq!(found, ["a/mod.rs -> a/x.rs -> a/mod.rs"]);
}

#[test]
fn imports_that_run_one_way_make_no_circle() {
    let found = circles_of(&[
        ("lib.rs", "mod a; mod b;"),
        (
            "a/mod.rs",
            "mod x; mod y; pub use x::X; #[cfg(test)] mod tests;",
        ),
        ("a/x.rs", "use super::y::Y; pub(in crate::a) struct X;"),
        ("a/y.rs", "pub(super) struct Y; mod tests { use super::*; }"),
        ("a/tests.rs", "use super::X;"),
        ("b.rs", "use crate::a::X;"),
    ]);
    assert_eq!(found, [""; 0]);
}
