//! What the game is waiting for, and the options that it offers.

use super::frame::Frame;
use super::item::Entry;
use super::moves::Refusal;
use super::world::World;
use crate::game::{
    ChoiceScreen, Command, MenuOption, Minigame, NodeId, PlaceId, RoomId, Symbol, TextId, VerbId,
};

/// What the player is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Waiting<'a> {
    Action,
    /// One action in particular, in a tutorial.
    Guide {
        verb: VerbId,
        target: Symbol,
        say: TextId,
    },
    Choice,
    Talk(Symbol),
    Map,
    Passage,
    /// Room in the bag for this entry.
    Overflow(Entry),
    Phone,
    Minigame(&'a Minigame),
    Create,
    End,
}

/// One option of a menu.
#[derive(Clone, Copy, Debug)]
pub enum Pick<'a> {
    Option(&'a MenuOption),
    Hug(TextId),
    Bye,
    Place(PlaceId),
    CloseMap,
    /// Makes room by dropping this entry of the bag.
    Drop(usize),
    /// Does without the item that did not fit.
    Leave(Entry),
}

impl<'a> World<'a> {
    /// What the player is asked for now.
    pub fn waiting(self) -> Waiting<'a> {
        match self.state.stack.last() {
            Some(&Frame::Ask(at, _)) => match self.game.command(at) {
                Some(&Command::Guide { verb, target, say }) => Waiting::Guide { verb, target, say },
                Some(Command::Map) => Waiting::Map,
                Some(Command::Phone(..)) => Waiting::Phone,
                Some(Command::Minigame(minigame)) => Waiting::Minigame(minigame),
                _ => Waiting::Choice,
            },
            Some(&Frame::Talk(who, _)) => Waiting::Talk(who),
            Some(Frame::Passage(..)) => Waiting::Passage,
            Some(&Frame::Overflow(entry)) => Waiting::Overflow(entry),
            Some(Frame::Create) => Waiting::Create,
            _ if self.state.done => Waiting::End,
            _ => Waiting::Action,
        }
    }

    /// The screen of the choice that is open, if it has one.
    pub fn choice_screen(self) -> Option<&'a ChoiceScreen> {
        let &Frame::Ask(at, _) = self.state.stack.last()? else {
            return None;
        };
        match self.game.command(at)? {
            Command::Choice(_, screen) => screen.as_ref(),
            _ => None,
        }
    }

    /// Whether the player may act, walk or travel.
    pub fn is_idle(self) -> bool {
        matches!(self.waiting(), Waiting::Action | Waiting::Guide { .. })
    }

    /// Whether using an item from the bag is an action like any other, which rules may answer.
    pub(super) fn uses_by_verb(self) -> bool {
        self.game.known_verbs.use_.is_some() && self.is_idle()
    }

    /// The refusal of a move that nothing is waiting for.
    pub(super) fn untimely(self) -> Refusal {
        if self.state.done {
            Refusal::GameOver
        } else {
            Refusal::NotNow
        }
    }

    fn is_open(self, option: &MenuOption, context: RoomId) -> bool {
        let is_spent = option.seen.is_some_and(|key| self.remembers(key, context));
        !is_spent && self.holds_in(&option.cond, context)
    }

    pub(super) fn has_open_option(self, options: &[MenuOption], context: RoomId) -> bool {
        options.iter().any(|option| self.is_open(option, context))
    }

    /// A book waits even when every choice is hidden, since using or dropping an item may open one.
    pub(super) fn passage_waits(self, node: NodeId, context: RoomId) -> bool {
        let options = &self.game.nodes[node].offers;
        if self.game.is_gamebook {
            !options.is_empty()
        } else {
            self.has_open_option(options, context)
        }
    }

    /// The options of the menu that is open, if one is.
    pub fn picks(self) -> Vec<Pick<'a>> {
        match self.state.stack.last() {
            Some(&Frame::Ask(at, context)) => match self.game.command(at) {
                Some(Command::Choice(options, _)) => self.choice_picks(options, context),
                Some(Command::Map) => self.map_picks(),
                _ => Vec::new(),
            },
            Some(&Frame::Passage(node, context)) => {
                self.choice_picks(&self.game.nodes[node].offers, context)
            }
            Some(&Frame::Talk(who, context)) => self.talk_picks(who, context),
            Some(&Frame::Overflow(entry)) => self.overflow_picks(entry),
            _ => Vec::new(),
        }
    }

    fn choice_picks(self, options: &'a [MenuOption], context: RoomId) -> Vec<Pick<'a>> {
        let open = options
            .iter()
            .filter(|option| self.is_open(option, context));
        open.map(Pick::Option).collect()
    }

    fn map_picks(self) -> Vec<Pick<'a>> {
        let mut picks: Vec<Pick<'a>> = self.open_places().map(Pick::Place).collect();
        picks.push(Pick::CloseMap);
        picks
    }

    /// A topic that has been picked stays on offer.
    fn talk_picks(self, who: Symbol, context: RoomId) -> Vec<Pick<'a>> {
        let mut picks = Vec::new();
        for topic in self.game.rooms[context].topics_of(who).unwrap_or_default() {
            if self.holds_in(&topic.cond, context) {
                picks.push(Pick::Option(topic));
            }
        }
        if let Some(hug) = self.game.talk.hug {
            picks.push(Pick::Hug(hug));
        }
        picks.push(Pick::Bye);
        picks
    }

    fn overflow_picks(self, surplus: Entry) -> Vec<Pick<'a>> {
        let mut picks = Vec::new();
        for (index, &entry) in self.bag().iter().enumerate() {
            if self.can_drop(entry) {
                picks.push(Pick::Drop(index));
            }
        }
        picks.push(Pick::Leave(surplus));
        picks
    }
}
