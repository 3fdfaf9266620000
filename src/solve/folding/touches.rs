//! The items and players that each command acts on, since folding forgets where they are.

use crate::game::{Change, Command, CommandRef, Effect, Game, ListId, Symbol, Table};

/// Worked out once, for each step of each list.
pub struct Touches(Table<ListId, Vec<Vec<Symbol>>>);

impl Touches {
    /// Goes over every command of a game.
    pub fn of(game: &Game) -> Touches {
        let mut lists = Table::default();
        for list in game.lists.values() {
            let steps = list.steps.iter();
            lists.push(steps.map(|step| touched_by(game, &step.command)).collect());
        }
        Touches(lists)
    }

    /// What one command acts on.
    pub fn at(&self, command: CommandRef) -> &[Symbol] {
        &self.0[command.list][command.index as usize]
    }
}

fn touched_by(game: &Game, command: &Command) -> Vec<Symbol> {
    let mut touched = Vec::new();
    for effect in command.effects(game) {
        if let Effect::Change(change) = effect
            && let Some(id) = subject_of(change)
        {
            touched.push(id);
        }
    }
    touched
}

fn subject_of(change: Change) -> Option<Symbol> {
    match change {
        Change::Gain(id)
        | Change::Grant(id)
        | Change::Lose(id)
        | Change::UseUp(id)
        | Change::HandOver(id)
        | Change::Player(id) => Some(id),
        Change::Set { .. }
        | Change::MaySet { .. }
        | Change::Add { .. }
        | Change::Slot { .. }
        | Change::Count(_)
        | Change::Prop { .. }
        | Change::Show(_)
        | Change::Hide(_)
        | Change::Stat(_)
        | Change::Unlock(_)
        | Change::Enter(_)
        | Change::Open(_)
        | Change::Whereabouts { .. }
        | Change::Front
        | Change::Position
        | Change::Facing
        | Change::Script(_)
        | Change::End => None,
    }
}
