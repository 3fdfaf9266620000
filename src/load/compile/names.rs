//! Numbers for the author's names: symbols, flags, and the slots of a state.

use rustc_hash::FxHashMap;

use crate::game::{EMPTY, FlagId, Game, Slot, SlotKind, Slots, Symbol, Symbols, Table};
use crate::load::format::Text;

/// Every name that has been met. Each is added when it is first asked for.
#[derive(Default)]
pub struct Names {
    symbols: Symbols,
    slots: Slots,
    flags: Table<FlagId, Symbol>,
    flag_ids: FxHashMap<Symbol, FlagId>,
}

impl Names {
    /// Holds only the empty string.
    pub fn new() -> Names {
        let mut names = Names::default();
        let empty = names.symbol("");
        debug_assert_eq!(empty, EMPTY);
        names
    }

    /// The symbol for a name.
    pub fn symbol(&mut self, name: &str) -> Symbol {
        self.symbols.intern(name)
    }

    /// The symbol for each of several names.
    pub fn symbols(&mut self, names: &[Text]) -> Vec<Symbol> {
        names.iter().map(|name| self.symbol(name)).collect()
    }

    /// The name that a symbol stands for.
    pub fn text(&self, symbol: Symbol) -> &str {
        self.symbols.text(symbol)
    }

    /// The flag of this name.
    pub fn flag(&mut self, name: &str) -> FlagId {
        let name = self.symbol(name);
        *self
            .flag_ids
            .entry(name)
            .or_insert_with(|| self.flags.push(name))
    }

    /// The name of a flag.
    pub fn flag_name(&self, flag: FlagId) -> &str {
        self.text(self.flags[flag])
    }

    /// The slot that a save knows by this kind and key.
    pub fn slot(&mut self, kind: SlotKind, key: &str) -> Slot {
        let key = self.symbol(key);
        self.slots.intern(kind, key)
    }

    /// Sets a slot's value in a new game.
    pub fn set_initial(&mut self, slot: Slot, value: u32) {
        self.slots.set_initial(slot, value);
    }

    /// Hands its tables to the finished game.
    pub fn move_into(self, game: &mut Game) {
        game.names = self.symbols;
        game.slots = self.slots;
        game.flags = self.flags;
        game.flag_ids = self.flag_ids;
    }
}
