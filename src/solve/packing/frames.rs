//! Each frame of a paused list as four numbers: its kind, two fields, and a room.

use super::bits::{BitReader, BitWriter, optional, optional_from, point_from};
use crate::engine::{Entry, Frame};
use crate::game::{At, CommandRef, GrantId, ListId, NodeId, RoomId, ScriptId, Slot, Symbol};

// The commonest kinds have the numbers that take the fewest bits.
const LIST: u32 = 0;
const ASK: u32 = 1;
const TALK: u32 = 2;
const PASSAGE: u32 = 3;
const MARK: u32 = 4;
const EMIT: u32 = 5;
const ARRIVE: u32 = 6;
const ARRIVE_AT_ENTRY: u32 = 7;
const ARRIVE_AT_POINT: u32 = 8;
const VISIT: u32 = 9;
const WELCOME: u32 = 10;
const OVERFLOW: u32 = 11;
const SCRIPT: u32 = 12;
const CREATE: u32 = 13;

/// Writes a stack whole.
pub fn pack_stack(frames: &[Frame], out: &mut BitWriter) {
    out.put_list(frames.iter().copied().map(encode));
}

/// Reads a stack onto the end of `frames`.
pub fn unpack_stack(input: &mut BitReader, frames: &mut Vec<Frame>) {
    frames.extend(input.get_list().map(decode));
}

fn encode(frame: Frame) -> [u32; 4] {
    match frame {
        Frame::List(at, room) => [LIST, at.list.0, at.index, room.0],
        Frame::Ask(at, room) => [ASK, at.list.0, at.index, room.0],
        Frame::Talk(who, room) => [TALK, who.0, 0, room.0],
        Frame::Passage(node, room) => [PASSAGE, node.0, 0, room.0],
        Frame::Mark(slot) => [MARK, slot.0, 0, 0],
        Frame::Emit(event, tried, room) => [EMIT, event.0, tried, room.0],
        Frame::Arrive(room, at) => match at {
            None => [ARRIVE, 0, 0, room.0],
            Some(At::Named(entry)) => [ARRIVE_AT_ENTRY, entry.0, 0, room.0],
            Some(At::Point(at)) => [ARRIVE_AT_POINT, at.x.to_bits(), at.y.to_bits(), room.0],
        },
        Frame::Visit(room) => [VISIT, 0, 0, room.0],
        Frame::Welcome(room) => [WELCOME, optional(room.map(|room| room.0)), 0, 0],
        Frame::Overflow(Entry { item, grant }) => {
            [OVERFLOW, item.0, optional(grant.map(|grant| grant.0)), 0]
        }
        Frame::Script(script) => [SCRIPT, script.0, 0, 0],
        Frame::Create => [CREATE, 0, 0, 0],
    }
}

fn decode([kind, first, second, room]: [u32; 4]) -> Frame {
    let room = RoomId(room);
    let at = CommandRef {
        list: ListId(first),
        index: second,
    };
    match kind {
        LIST => Frame::List(at, room),
        ASK => Frame::Ask(at, room),
        TALK => Frame::Talk(Symbol(first), room),
        PASSAGE => Frame::Passage(NodeId(first), room),
        MARK => Frame::Mark(Slot(first)),
        EMIT => Frame::Emit(Symbol(first), second, room),
        ARRIVE => Frame::Arrive(room, None),
        ARRIVE_AT_ENTRY => Frame::Arrive(room, Some(At::Named(Symbol(first)))),
        ARRIVE_AT_POINT => Frame::Arrive(room, Some(At::Point(point_from(first, second)))),
        VISIT => Frame::Visit(room),
        WELCOME => Frame::Welcome(optional_from(first).map(RoomId)),
        OVERFLOW => Frame::Overflow(Entry {
            item: Symbol(first),
            grant: optional_from(second).map(GrantId),
        }),
        SCRIPT => Frame::Script(ScriptId(first)),
        CREATE => Frame::Create,
        _ => unreachable!("`encode` wrote a kind of frame that `decode` lacks"),
    }
}
