//! What the game is waiting for, and the player's answers to it.

use super::machine::Machine;
use super::{Entry, Event, Frame, Refusal, World};
use crate::game::{
    Command, CommandRef, ListId, MenuOption, Minigame, NodeId, PlaceId, RoomId, SeenKey, Symbol,
    TextId, Thing, Value, VerbId,
};

#[derive(Clone, Copy, Debug)]
pub enum Waiting<'a> {
    Action,
    Guide {
        verb: VerbId,
        target: Symbol,
        say: TextId,
    },
    Choice,
    Talk(Symbol),
    Map,
    Passage,
    Overflow(Entry),
    Phone,
    Minigame(&'a Minigame),
    Create,
    End,
}

/// One option of a menu.
#[derive(Clone, Copy, Debug)]
pub enum Pick {
    MenuOption {
        text: TextId,
        seen: Option<SeenKey>,
        list: ListId,
    },
    Hug(TextId),
    Bye,
    Place(PlaceId),
    CloseMap,
    /// Makes room by dropping this entry of the bag.
    Drop(usize),
    /// Does without the item that did not fit.
    Leave(Entry),
}

impl Pick {
    fn of(offer: &MenuOption) -> Pick {
        Pick::MenuOption {
            text: offer.text,
            seen: offer.seen,
            list: offer.list,
        }
    }
}

impl<'a> World<'a> {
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

    /// Whether the player may act, walk or travel.
    pub fn is_idle(self) -> bool {
        matches!(self.waiting(), Waiting::Action | Waiting::Guide { .. })
    }

    pub(super) fn open_offers(
        self,
        offers: &'a [MenuOption],
        context: RoomId,
    ) -> impl Iterator<Item = &'a MenuOption> {
        let is_spent = move |offer: &MenuOption| {
            offer
                .seen
                .is_some_and(|memory| self.remembers(memory, context))
        };
        offers
            .iter()
            .filter(move |offer| !is_spent(offer) && self.holds_in(&offer.cond, context))
    }

    /// A book waits even when every choice is hidden, since using or dropping an item may open one.
    pub(super) fn passage_waits(self, node: NodeId, context: RoomId) -> bool {
        let offers = &self.game.nodes[node].offers;
        if self.game.is_gamebook {
            !offers.is_empty()
        } else {
            self.open_offers(offers, context).next().is_some()
        }
    }

    /// The options of the menu that is open, if one is.
    pub fn picks(self) -> Vec<Pick> {
        let game = self.game;
        let offered = |offers: &'a [MenuOption], context| {
            self.open_offers(offers, context).map(Pick::of).collect()
        };
        match self.state.stack.last() {
            Some(&Frame::Ask(at, context)) => match game.command(at) {
                Some(Command::Choice(offers)) => offered(offers, context),
                Some(Command::Map) => self
                    .open_places()
                    .map(Pick::Place)
                    .chain([Pick::CloseMap])
                    .collect(),
                _ => Vec::new(),
            },
            Some(&Frame::Passage(node, context)) => offered(&game.nodes[node].offers, context),
            Some(&Frame::Talk(who, context)) => {
                let topics = game.rooms[context].topics_of(who).unwrap_or_default();
                let open = topics
                    .iter()
                    .filter(|topic| self.holds_in(&topic.cond, context));
                open.map(Pick::of)
                    .chain(game.talk.hug.map(Pick::Hug))
                    .chain([Pick::Bye])
                    .collect()
            }
            Some(&Frame::Overflow(entry)) => {
                let droppable =
                    (0..self.bag().len()).filter(|&index| self.can_drop(self.bag()[index]));
                droppable
                    .map(Pick::Drop)
                    .chain([Pick::Leave(entry)])
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Machine<'_> {
    pub(super) fn choose(&mut self, index: usize) -> Result<(), Refusal> {
        let picks = self.world().picks();
        let unasked = if self.state.done {
            Refusal::GameOver
        } else {
            Refusal::NotNow
        };
        let pick = *picks.get(index).ok_or(if picks.is_empty() {
            unasked
        } else {
            Refusal::NoSuchOption
        })?;
        let Some(frame) = self.state.stack.pop() else {
            return Err(unasked);
        };
        match (pick, frame) {
            (Pick::MenuOption { text, seen, list }, Frame::Talk(_, context)) => {
                self.state.stack.push(frame);
                self.hero_says(text);
                if let Some(SeenKey::Global(slot)) = seen {
                    self.state.stack.push(Frame::Mark(slot));
                }
                self.push_list(list, context);
            }
            (
                Pick::MenuOption { text, seen, list },
                Frame::Ask(_, context) | Frame::Passage(_, context),
            ) => {
                match seen {
                    Some(SeenKey::Global(slot)) => self.state.slots[slot] = 1,
                    Some(SeenKey::PerRoom(key)) => drop(self.state.picked.insert((context, key))),
                    None => {}
                }
                if matches!(frame, Frame::Ask(..)) {
                    self.hero_says(text);
                }
                self.push_list(list, context);
            }
            (Pick::Hug(text), Frame::Talk(who, context)) => {
                self.state.stack.push(frame);
                self.hero_says(text);
                let who = self.game.rooms[context]
                    .thing(who)
                    .and_then(Thing::actor)
                    .map_or(who, |actor| actor.character);
                let reply = self
                    .game
                    .characters
                    .get(&who)
                    .and_then(|character| character.hug);
                self.say(who, |localizer| {
                    reply.map_or_else(|| "♥".into(), |reply| localizer.show(reply))
                });
            }
            (Pick::Bye, _) => self
                .game
                .talk
                .bye_line
                .into_iter()
                .for_each(|line| self.hero_says(line)),
            (Pick::Place(place), _) => self.travel(place),
            (Pick::Drop(index), Frame::Overflow(entry)) => {
                self.put_down_entry(index);
                self.receive(entry);
            }
            (Pick::Leave(entry), _) => self.put_down(entry),
            _ => {}
        }
        Ok(())
    }

    /// Takes the paused command off the stack, with its context room.
    fn answer(&mut self) -> Option<(CommandRef, RoomId)> {
        match self.state.stack.pop()? {
            Frame::Ask(at, context) => Some((at, context)),
            _ => None,
        }
    }

    pub(super) fn pick_up_phone(&mut self) -> Result<(), Refusal> {
        if !matches!(self.world().waiting(), Waiting::Phone) {
            return Err(Refusal::NotNow);
        }
        if let Some((at, context)) = self.answer()
            && let Some(Command::Phone(_, call)) = self.game.command(at)
        {
            self.push_list(*call, context);
        }
        Ok(())
    }

    pub(super) fn finish_minigame(&mut self, won: bool) -> Result<(), Refusal> {
        let Waiting::Minigame(minigame) = self.world().waiting() else {
            return Err(Refusal::NotNow);
        };
        let (flag, text, then) = (minigame.result, minigame.win.filter(|_| won), minigame.then);
        let result = if won {
            minigame.won
        } else {
            minigame.skipped.ok_or(Refusal::NoSkipping)?
        };
        let (_, context) = self.answer().ok_or(Refusal::NotNow)?;
        if let Some(text) = text {
            self.emit(|localizer| Event::Minigame {
                text: localizer.show(text),
            });
        }
        self.set(flag, Value::Text(result));
        self.push_list(then, context);
        Ok(())
    }
}
