//! What a sentence asks to be done in the game's world.

use crate::i18n::{Direction, Meaning, Word};
use crate::play::{Input, TargetKind};

/// How surely a reading is what the player meant, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Literal,
    /// Not in the player's words, so it is said before its answer.
    Said,
    /// Said too, and asked first if it would cost anything.
    Guess,
    /// Asked first if it would do anything at all.
    Doubtful,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NounKind {
    /// An item in the bag.
    Held,
    Target(TargetKind),
    /// A place on the map.
    Place,
}

/// Something that the player can name.
#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub id: String,
    pub name: String,
    pub kind: NounKind,
    pub number: Option<usize>,
    /// What goes through it, if it is known to lead to another room.
    pub way_out: Option<Input>,
}

impl Noun {
    pub fn is_held(&self) -> bool {
        self.kind == NounKind::Held
    }

    pub fn is_person(&self) -> bool {
        self.kind == NounKind::Target(TargetKind::Person)
    }
}

/// The nouns that one name may mean. There is at least one.
pub type Term = Vec<Noun>;

/// One of the two places for a thing in a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    /// The sentence has no such place.
    Unused,
    /// The player has yet to say.
    Missing,
    /// One name, or a list of them.
    Named(Vec<Term>),
    /// Everything that suits the verb, but for these ids.
    All { except: Vec<String> },
}

impl Slot {
    pub fn of(noun: &Noun) -> Slot {
        Slot::Named(vec![vec![noun.clone()]])
    }

    /// One for each name in it.
    pub fn terms(&self) -> &[Term] {
        match self {
            Slot::Named(terms) => terms,
            _ => &[],
        }
    }

    /// All that it may mean.
    pub fn nouns(&self) -> impl Iterator<Item = &Noun> + Clone {
        self.terms().iter().flatten()
    }

    /// The noun, if it means exactly one.
    pub fn sole(&self) -> Option<&Noun> {
        let mut nouns = self.nouns();
        let first = nouns.next()?;
        nouns.next().is_none().then_some(first)
    }

    pub fn is_named(&self) -> bool {
        matches!(self, Slot::Named(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Slot::Named(terms) if terms.len() > 1)
    }

    /// Nothing is used on itself, so a name that fits several things does not mean the other slot's.
    fn leave_out(&mut self, other: &Slot) {
        if let (Slot::Named(terms), Some(taken)) = (self, other.sole()) {
            for term in terms.iter_mut().filter(|term| term.len() > 1) {
                term.retain(|noun| noun != taken);
            }
        }
    }

    pub fn may_be_held(&self) -> bool {
        self.nouns().any(Noun::is_held)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// The game's verb with this id.
    Own(String),
    Meant(Meaning),
    /// A name alone: whatever suits the thing.
    Obvious,
    Head(Direction),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub deed: Deed,
    /// The thing acted on, or with `second`, the item.
    pub first: Slot,
    pub second: Slot,
    /// A topic, or words that were passed over.
    pub text: Vec<Word>,
    pub certainty: Certainty,
}

impl Order {
    /// A literal one, with nothing named yet.
    pub fn new(deed: Deed) -> Order {
        Order {
            deed,
            first: Slot::Missing,
            second: Slot::Unused,
            text: Vec::new(),
            certainty: Certainty::Literal,
        }
    }

    pub fn at_best(mut self, certainty: Certainty) -> Order {
        self.certainty = self.certainty.max(certainty);
        self
    }

    pub fn names_a_thing(&self) -> bool {
        self.first.is_named() || self.second.is_named()
    }

    /// "Use the door with the key" and "give Lou the key" mean the same the other way round.
    pub fn with_item_first(mut self) -> Order {
        self.first.leave_out(&self.second);
        self.second.leave_out(&self.first);
        let is_reversed = self.first.is_named()
            && !self.first.is_list()
            && !self.first.may_be_held()
            && self.second.may_be_held();
        if !is_reversed {
            return self;
        }
        std::mem::swap(&mut self.first, &mut self.second);
        self.at_best(Certainty::Said)
    }
}
