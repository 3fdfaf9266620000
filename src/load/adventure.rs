//! The files of a game made of rooms, gathered into its main file.

use rustc_hash::FxHashMap;

use super::compile::{self, Compiled, Purpose};
use super::files::stem;
use super::format::{self, Layout, Room, RoomFile, Written};
use super::json::Document;
use super::languages::Languages;
use super::problem::Severity;
use super::reader::Reader;

const CUSTOM_COMMANDS: &str = "commands.json";
const ASSET_LIST: &str = "assets.gen.json";

/// Absent if the main file or a room cannot be parsed: without every room, each mention of the
/// missing one would be a false report.
pub fn load(reader: &mut Reader, main: Option<format::Game>, purpose: Purpose) -> Option<Compiled> {
    let mut room_files = Vec::new();
    for name in reader.finder.list("rooms", ".json") {
        room_files.push(reader.json::<RoomFile>(&name));
    }
    let mut layouts = FxHashMap::default();
    for name in reader.finder.list("layout", ".json") {
        if let Some(layout) = reader.json(&name) {
            layouts.insert(stem(&name), layout);
        }
    }
    let languages = Languages::read(reader);
    let mut customs = format::Map::default();
    if reader.finder.find(CUSTOM_COMMANDS).is_some() {
        customs = reader.json(CUSTOM_COMMANDS).unwrap_or_default();
    }

    read_asset_list(reader);

    let mut main = main?;
    for file in room_files {
        main.rooms.push(room_of(file?));
    }
    main.rooms.retain(|room| room.id.is_some());
    add_layouts(&mut main.rooms, layouts);
    let mut compiled = compile::adventure(reader, &main, &customs, languages, purpose);
    compiled.notes.game = main;
    Some(compiled)
}

/// The game can be played without it, so what is wrong with it is only a warning.
fn read_asset_list(reader: &mut Reader) {
    let earlier = reader.problems.len();
    if reader.finder.find(ASSET_LIST).is_some()
        && reader.text(ASSET_LIST, None).is_some()
        && let Some(source) = reader.sources.last()
        && let Some(document) = Document::parse(&source.text, source.start, &mut reader.problems)
    {
        reader.gallery.add_sizes(document.root());
    }
    for problem in &mut reader.problems[earlier..] {
        problem.severity = Severity::Warning;
    }
}

fn room_of(file: RoomFile) -> Written<Room> {
    let mut room = file.room;
    if file.layout.is_some() {
        room.value.layout = file.layout;
    }
    room
}

/// Gives each room that has no layout the one that is named after it.
fn add_layouts(rooms: &mut [Written<Room>], mut by_id: FxHashMap<String, Written<Layout>>) {
    for Written { value: room, .. } in rooms {
        if let Some(id) = &room.id
            && room.layout.is_none()
        {
            room.layout = by_id.remove(id.as_str());
        }
    }
}
