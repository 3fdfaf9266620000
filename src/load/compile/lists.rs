//! The tables that commands point into: lists, scripts, and the items that effects give.

use super::names::Names;
use super::site::Site;
use crate::game::{
    Command, Cue, Game, GrantId, ItemGrant, List, ListId, Script, ScriptId, Step, Table,
};

const HASH_FACTOR: u32 = 31;

/// Everything that can be run.
#[derive(Default)]
pub struct Lists {
    lists: Table<ListId, List>,
    scripts: Table<ScriptId, Script>,
    grants: Table<GrantId, ItemGrant>,
}

impl Lists {
    /// The id for a list that can be called before it is compiled.
    pub fn reserve(&mut self) -> ListId {
        self.lists.push(List::default())
    }

    /// Gives a reserved list its steps.
    pub fn fill(&mut self, id: ListId, site: &Site, steps: Vec<Step>, names: &Names) {
        self.lists[id] = List {
            key: site.path.clone(),
            fingerprint: fingerprint(&steps, names),
            room: site.room,
            cue: None,
            steps,
        };
    }

    /// Sets the cue that is given as a list starts.
    pub fn set_cue(&mut self, id: ListId, cue: Cue) {
        self.lists[id].cue = Some(Box::new(cue));
    }

    /// Scripts are added in the order in which their ids were declared.
    pub fn add_script(&mut self, script: Script) -> ScriptId {
        self.scripts.push(script)
    }

    /// Adds an item as one effect gives it.
    pub fn add_grant(&mut self, grant: ItemGrant) -> GrantId {
        self.grants.push(grant)
    }

    /// Hands its tables to the finished game, with the index of who waits for each event.
    pub fn move_into(self, game: &mut Game) {
        for (id, script) in self.scripts.iter() {
            for step in &self.lists[script.list].steps {
                let Command::WaitEvent(event) = step.command else {
                    continue;
                };
                let waiters = game.event_waiters.entry(event).or_default();
                if waiters.last() != Some(&id) {
                    waiters.push(id);
                }
            }
        }
        game.lists = self.lists;
        game.scripts = self.scripts;
        game.grants = self.grants;
    }
}

/// Changes when a list's commands do, but not when only their texts are reworded. Released saves
/// hold these numbers, so the way to work them out must not change.
fn fingerprint(steps: &[Step], names: &Names) -> u32 {
    let mut hash = steps.len() as u32;
    for step in steps {
        hash = match step.command {
            Command::Gain(item) => mix(mix(hash, "gain"), names.text(item)),
            Command::Lose(item) => mix(mix(hash, "lose"), names.text(item)),
            Command::Set(flag, _) | Command::Add(flag, _) => {
                mix(mix(hash, "set"), names.flag_name(flag))
            }
            Command::Choice(..) => mix(hash, "choice"),
            Command::Guide { target, .. } => mix(mix(hash, "guide"), names.text(target)),
            Command::Map => mix(hash, "map"),
            Command::Phone(..) => mix(hash, "phone"),
            Command::Minigame(_) => mix(hash, "minigame"),
            Command::WaitUntil(_) => mix(hash, "waitUntil"),
            Command::Say { .. } => mix(hash, "say"),
            _ => mix(hash, ""),
        };
    }
    hash
}

fn mix(hash: u32, text: &str) -> u32 {
    let mut hash = hash.wrapping_mul(HASH_FACTOR);
    for byte in text.bytes() {
        hash = hash.wrapping_mul(HASH_FACTOR).wrapping_add(byte.into());
    }
    hash
}
