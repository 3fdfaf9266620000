//! What each command and each condition reads and changes, for those who reason about a game
//! without playing it.
//!
//! Invariant: the matches here have no wildcard arm, so a new command or condition does not
//! compile until it is accounted for. An account may say too much, which only slows the solver.
//! One that says too little makes its proofs wrong.

use smallvec::{SmallVec, smallvec};

use super::command::{Command, Finale, MenuOption, Minigame, Sequence};
use super::condition::{Cond, Value};
use super::cue::Cue;
use super::ids::{FlagId, ListId, NodeId, PlaceId, RoomId, ScriptId, Slot, Symbol, VerbId};
use super::model::Game;
use super::route::{Leg, Motion};
use super::sheet::Stat;

/// The effects of one command.
pub type Effects<'a> = SmallVec<[Effect<'a>; 4]>;

/// One thing that a command may do when it runs.
#[derive(Clone, Copy, Debug)]
pub enum Effect<'a> {
    /// What the command does next depends on a condition.
    Test(&'a Cond),
    /// What the command does next depends on a part of the state.
    Read(Read),
    Change(Change),
    Call(Call),
    /// Lists an option, which reads its condition, and reads and sets its mark of being seen.
    Offer(&'a MenuOption),
    Ask(Prompt),
    Wait(Wait),
    /// Shows text. Which words it shows may depend on the state, but nothing depends on them.
    Tell,
}

/// A part of the state that decides something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Read {
    Flag {
        flag: FlagId,
        /// The number that it is compared with, if any.
        bound: Option<f64>,
    },
    /// Whether the active player has an item.
    Item(Symbol),
    Slot(Slot),
    /// The state of a prop of the context room.
    Prop(Symbol),
    Stat(Stat),
    /// Whether a place of the map is unlocked.
    Place(PlaceId),
    /// Which room the active player is in.
    Room,
    /// Who is being played.
    Player,
    /// Who stands in a region, in any room that has it.
    Standing(Symbol),
    /// Where the hero stands and what is in the way, in any room that has this thing.
    Reach(Symbol),
}

/// A change to the state. Things and props are those of the context room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Set {
        flag: FlagId,
        value: Value,
    },
    /// One of several values, among which the player's answer picks.
    MaySet {
        flag: FlagId,
        value: Value,
    },
    Add {
        flag: FlagId,
        amount: f64,
    },
    /// Puts an item in the bag, unless it is there.
    Gain(Symbol),
    /// Puts an item in the bag, even beside another of its kind.
    Grant(Symbol),
    Lose(Symbol),
    /// Marks an item as used.
    UseUp(Symbol),
    /// Moves an item to another player's bag.
    HandOver(Symbol),
    Slot {
        slot: Slot,
        value: u32,
    },
    Count(Counter),
    Prop {
        prop: Symbol,
        state: Symbol,
    },
    Show(Symbol),
    Hide(Symbol),
    Stat(Stat),
    Unlock(PlaceId),
    /// Takes the active player to a room.
    Enter(RoomId),
    /// The same, but a close-up remembers the way back.
    Open(RoomId),
    /// Sends a character to a room, and shows their actor there.
    Whereabouts {
        who: Symbol,
        room: RoomId,
    },
    /// Who is being played.
    Player(Symbol),
    /// Whom clicks move in the context room.
    Front,
    /// Where someone stands within a room.
    Position,
    /// Which way someone is turned.
    Facing,
    /// Starts a script over, stops it, suspends it or resumes it.
    Script(ScriptId),
    End,
}

/// A count that matters exactly up to `exact`, and above it only by its remainder by `period`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counter {
    pub slot: Slot,
    pub exact: u32,
    pub period: u32,
}

/// Other commands that may run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    /// A list that the command runs: one written inside it, or a custom command's, which may lead
    /// back here.
    List(ListId),
    /// An animation of a prop of the context room.
    Animation { prop: Symbol, name: Symbol },
    /// The listeners of an event, and the scripts that wait for it.
    Event(Symbol),
}

/// What the player is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    /// An option, a topic, a place, or the word to go on.
    Answer,
    /// One of a passage's choices.
    Passage(NodeId),
    /// The sentence that a tutorial step teaches.
    Sentence { verb: VerbId, target: Symbol },
}

/// What holds a script back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Time,
    Event(Symbol),
    /// The condition that the same command tests.
    Condition,
}

impl Command {
    /// All that this command may do by itself. The lists that it calls are named, not followed.
    pub fn effects<'a>(&'a self, game: &Game) -> Effects<'a> {
        match *self {
            Command::Say { .. }
            | Command::Toast(_)
            | Command::Narrate(_)
            | Command::Hint
            | Command::SealedText => smallvec![Effect::Tell],
            Command::Cue(ref cue) => of_cue(cue),
            Command::Nothing => Effects::new(),

            Command::Gain(item) => change(Change::Gain(item)),
            Command::Give(grant) => change(Change::Grant(game.grants[grant].item)),
            Command::Lose(item) | Command::Consume(item) => change(Change::Lose(item)),
            Command::MarkUsed(ref items) => changes(items.iter().copied().map(Change::UseUp)),
            Command::Transfer { item, .. } => change(Change::HandOver(item)),

            Command::Set(flag, value) => change(Change::Set { flag, value }),
            Command::Add(flag, amount) => change(Change::Add { flag, amount }),
            Command::Store(slot, value) => change(Change::Slot { slot, value }),
            Command::SetProp(prop, state) => change(Change::Prop { prop, state }),
            Command::Show(thing, true) => change(Change::Show(thing)),
            Command::Show(thing, false) => change(Change::Hide(thing)),
            Command::Adjust(stat, _) => change(Change::Stat(stat)),
            Command::Unlock(place) => change(Change::Unlock(place)),
            Command::End(finale) => of_finale(finale),

            Command::Goto(room, _) => change(Change::Enter(room)),
            Command::Scene(room) => change(Change::Open(room)),
            Command::MoveActor { who, room, .. } => change(Change::Whereabouts { who, room }),
            Command::SwitchPlayer(who) => change(Change::Player(who)),
            Command::Front(_) => change(Change::Front),
            Command::Walk { .. } => taking_time(Effect::Change(Change::Position)),
            Command::Put { .. } => change(Change::Position),
            Command::Face { .. } => change(Change::Facing),

            Command::If(ref cond, then, otherwise) => fork(Effect::Test(cond), then, otherwise),
            Command::Test {
                stat, pass, fail, ..
            } => fork(Effect::Read(Read::Stat(stat)), pass, fail),
            Command::Once(slot, list) => counting(Counter::once(slot), &[list]),
            Command::Sequence(order, slot, ref branches) => {
                counting(Counter::among(branches, order, slot), branches)
            }
            Command::Run(list) => smallvec![call(list)],
            Command::Play(prop, name) => taking_time(Effect::Call(Call::Animation { prop, name })),
            Command::Emit(event) => smallvec![Effect::Call(Call::Event(event))],

            Command::Choice(ref options, _) => of_choice(options),
            Command::Map | Command::Talk(_) => smallvec![Effect::Ask(Prompt::Answer)],
            Command::Node(node) => smallvec![Effect::Tell, Effect::Ask(Prompt::Passage(node))],
            Command::Guide { verb, target, .. } => {
                smallvec![Effect::Tell, Effect::Ask(Prompt::Sentence { verb, target })]
            }
            Command::Phone(_, list) => {
                smallvec![Effect::Tell, Effect::Ask(Prompt::Answer), call(list)]
            }
            Command::Minigame(ref minigame) => of_minigame(minigame),

            Command::Wait(_) | Command::Linger(_) => smallvec![Effect::Wait(Wait::Time)],
            Command::WaitEvent(event) => smallvec![Effect::Wait(Wait::Event(event))],
            Command::WaitUntil(ref cond) => {
                smallvec![Effect::Test(cond), Effect::Wait(Wait::Condition)]
            }
            Command::StartScript(script)
            | Command::StopScript(script)
            | Command::SuspendScript(script)
            | Command::ResumeScript(script) => change(Change::Script(script)),
            Command::Leg(ref leg) => of_leg(leg, game),
        }
    }
}

fn change<'a>(change: Change) -> Effects<'a> {
    smallvec![Effect::Change(change)]
}

fn changes<'a>(changes: impl Iterator<Item = Change>) -> Effects<'a> {
    changes.map(Effect::Change).collect()
}

fn call<'a>(list: ListId) -> Effect<'a> {
    Effect::Call(Call::List(list))
}

fn taking_time(effect: Effect) -> Effects {
    smallvec![effect, Effect::Wait(Wait::Time)]
}

fn fork(decider: Effect, first: ListId, second: Option<ListId>) -> Effects {
    let mut effects: Effects = smallvec![decider, call(first)];
    if let Some(second) = second {
        effects.push(call(second));
    }
    effects
}

fn counting<'a>(counter: Counter, branches: &[ListId]) -> Effects<'a> {
    let mut effects = change(Change::Count(counter));
    effects.push(Effect::Read(Read::Slot(counter.slot)));
    effects.extend(branches.iter().copied().map(call));
    effects
}

fn of_cue<'a>(cue: &Cue) -> Effects<'a> {
    match cue.caption() {
        Some(_) => smallvec![Effect::Tell],
        None => Effects::new(),
    }
}

fn of_choice(options: &[MenuOption]) -> Effects<'_> {
    let mut effects: Effects = smallvec![Effect::Ask(Prompt::Answer)];
    for option in options {
        effects.push(Effect::Offer(option));
        effects.push(call(option.list));
    }
    effects
}

fn of_minigame<'a>(minigame: &Minigame) -> Effects<'a> {
    let flag = minigame.result;
    let mut effects: Effects = smallvec![Effect::Tell, Effect::Ask(Prompt::Answer)];
    let lost = minigame.lost.map(|loss| loss.result);
    for result in [Some(minigame.won), minigame.skipped, lost]
        .into_iter()
        .flatten()
    {
        let value = Value::Text(result);
        effects.push(Effect::Change(Change::MaySet { flag, value }));
    }
    if let Some(then) = minigame.then {
        effects.push(call(then));
    }
    effects
}

fn of_finale<'a>(finale: Finale) -> Effects<'a> {
    let mut effects = change(Change::End);
    if let Some(slot) = finale.chapter_mark {
        effects.push(Effect::Change(Change::Slot { slot, value: 1 }));
    }
    effects
}

fn of_leg<'a>(leg: &'a Leg, game: &Game) -> Effects<'a> {
    let mut effects: Effects = smallvec![Effect::Wait(Wait::Time)];
    if let Some(slot) = game.whereabouts_slot(leg.who) {
        effects.push(Effect::Read(Read::Slot(slot)));
    }
    if let Some(crossing) = &leg.crossing {
        effects.extend(crossing.links.iter().map(Effect::Test));
    }
    match &leg.motion {
        Motion::Wait { .. } => effects.push(Effect::Change(Change::Facing)),
        Motion::Walk(_) => effects.push(Effect::Change(Change::Position)),
        Motion::Exit(departure) => {
            effects.push(Effect::Test(&departure.is_open));
            effects.push(Effect::Change(Change::Position));
            effects.push(Effect::Change(Change::Whereabouts {
                who: leg.who,
                room: departure.to,
            }));
        }
    }
    if let Some(then) = leg.then {
        effects.push(call(then));
    }
    effects
}

impl Counter {
    /// A count of which only zero differs from the rest.
    pub fn once(slot: Slot) -> Counter {
        Counter {
            slot,
            exact: 1,
            period: 1,
        }
    }

    fn among(branches: &[ListId], order: Sequence, slot: Slot) -> Counter {
        let count = branches.len() as u32;
        let (exact, period) = match order {
            Sequence::Nth => (count.saturating_sub(1), 1),
            Sequence::Cycle => (0, count.max(1)),
            // The slot holds the last branch drawn, plus one.
            Sequence::Random => (count + 1, 1),
        };
        Counter {
            slot,
            exact,
            period,
        }
    }
}

impl Cond {
    /// Every part of the state that can decide whether this holds, in written order.
    pub fn reads(&self) -> Vec<Read> {
        let read = match *self {
            Cond::Always => return Vec::new(),
            Cond::Not(ref inner) => return inner.reads(),
            Cond::All(ref parts) | Cond::Any(ref parts) => {
                return parts.iter().flat_map(Cond::reads).collect();
            }
            Cond::AtLeast(flag, number) | Cond::Equals(flag, Value::Number(number)) => {
                let bound = Some(number);
                Read::Flag { flag, bound }
            }
            Cond::Flag(flag) | Cond::Equals(flag, _) => Read::Flag { flag, bound: None },
            Cond::Has(item) => Read::Item(item),
            Cond::Marked(slot) | Cond::Is(slot, _) => Read::Slot(slot),
            Cond::Prop(prop, _) => Read::Prop(prop),
            Cond::StatAtLeast(stat, _) => Read::Stat(stat),
            Cond::Unlocked(place) => Read::Place(place),
            Cond::Room(_) => Read::Room,
            Cond::Player(_) => Read::Player,
            Cond::StandsIn { region, .. } => Read::Standing(region),
            Cond::CanReach(thing) => Read::Reach(thing),
        };
        vec![read]
    }
}
