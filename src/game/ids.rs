//! Typed indexes, the tables they point into, and interned names.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// An index into a [`Table`].
pub trait Id: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl Id for $name {
            fn from_index(index: usize) -> Self {
                $name(index as u32)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids!(
    /// An interned id: of a thing, item, character, kind, event or state.
    Symbol,
    /// A text, in whichever language is being played.
    TextId,
    /// One number in a state.
    Slot,
    /// Where an author wrote something. Only the loader's source map can read it.
    Origin,
    FlagId, GrantId, LangId, ListId, NodeId, PlaceId, RoomId, ScriptId, VerbId
);

/// A list that only its own kind of id can index.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<I, T>(Vec<T>, PhantomData<I>);

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Table(Vec::new(), PhantomData)
    }
}

impl<I: Id, T> Table<I, T> {
    /// Adds a value, and gives its id.
    pub fn push(&mut self, value: T) -> I {
        self.0.push(value);
        I::from_index(self.0.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Absent for an id of another game.
    pub fn get(&self, id: I) -> Option<&T> {
        self.0.get(id.index())
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    /// Each value with its id.
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.0
            .iter()
            .enumerate()
            .map(|(index, value)| (I::from_index(index), value))
    }

    /// A table for the same ids, with one value for them all.
    pub fn filled<U: Clone>(&self, value: U) -> Table<I, U> {
        Table(vec![value; self.len()], PhantomData)
    }

    /// The id of the first value that is wanted.
    pub fn find(&self, wanted: impl Fn(&T) -> bool) -> Option<I> {
        self.0.iter().position(wanted).map(I::from_index)
    }

    /// Like `clone_from`, keeping this table's allocation.
    pub fn copy_from(&mut self, other: &Self)
    where
        T: Copy,
    {
        self.0.clone_from(&other.0);
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<V: IntoIterator<Item = T>>(values: V) -> Self {
        Table(values.into_iter().collect(), PhantomData)
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// The text of every [`Symbol`].
#[derive(Debug, Default)]
pub struct Symbols(IndexSet<Box<str>, FxBuildHasher>);

impl Symbols {
    /// The symbol for a text, added if it is new.
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.get(text)
            .unwrap_or_else(|| Symbol::from_index(self.0.insert_full(text.into()).0))
    }

    /// The symbol for a text, if the game has one.
    pub fn get(&self, text: &str) -> Option<Symbol> {
        self.0.get_index_of(text).map(Symbol::from_index)
    }

    /// What a symbol stands for.
    pub fn text(&self, name: Symbol) -> &str {
        self.0.get_index(name.index()).map_or("", |text| text)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
