//! Lists the moves that answer whatever the game is waiting for.

use super::builds::creations;
use super::hooks::walks_and_presses;
use super::sentences::{every_sentence, guided_sentences, sentences_of, try_pair, try_verb};
use crate::engine::{MinigameAnswer, Move, Pick, Waiting, World};
use crate::game::{ListId, Minigame, Symbol, Table};
use crate::solve::liveness::Liveness;

/// Which moves a search allows itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scope {
    pub scripts: bool,
    /// If present, the player puts an item down by choice only while fewer than this lie about.
    pub most_dropped: Option<usize>,
    /// Every sentence, whether or not it can change anything.
    pub everything: bool,
}

impl Scope {
    /// Every move that can change something live.
    pub const USUAL: Scope = Scope {
        scripts: true,
        most_dropped: None,
        everything: false,
    };
}

/// Among ways that are as short, the order of its moves decides which one is found.
pub struct MoveGenerator<'a> {
    pub live: &'a Liveness<'a>,
    pub scope: Scope,
    /// The lists that are worth a move.
    pub wanted: &'a Table<ListId, bool>,
    /// Whether giving this item to this player need not be tried.
    pub skips_gift: &'a dyn Fn(Symbol, usize) -> bool,
}

impl MoveGenerator<'_> {
    /// Replaces `moves` with those to try in a state.
    pub fn list(&self, world: World, moves: &mut Vec<Move>) {
        moves.clear();
        match world.waiting() {
            Waiting::End => return,
            Waiting::Create => creations(world.game, moves),
            Waiting::Phone => moves.push(Move::Continue),
            Waiting::Minigame(minigame) => self.results(minigame, moves),
            Waiting::Talk(_) => self.topics(world, moves),
            Waiting::Action => self.actions(world, moves),
            Waiting::Guide { verb, target, .. } => {
                guided_sentences(world, verb, target, moves);
                journeys(world, moves);
            }
            _ => moves.extend((0..world.picks().len()).map(Move::Choose)),
        }
        if world.bag_is_open() {
            self.bag(world, moves);
        }
    }

    fn results(&self, minigame: &Minigame, moves: &mut Vec<Move>) {
        moves.push(Move::Minigame(MinigameAnswer::Win));
        if !self.live.flags[minigame.result] {
            return;
        }
        if minigame.skipped.is_some() {
            moves.push(Move::Minigame(MinigameAnswer::Skip));
        }
        if minigame.lost.is_some() {
            moves.push(Move::Minigame(MinigameAnswer::Lose));
        }
    }

    fn topics(&self, world: World, moves: &mut Vec<Move>) {
        for (index, pick) in world.picks().into_iter().enumerate() {
            let is_wanted = matches!(pick, Pick::Option(option) if self.wanted[option.list]);
            if is_wanted || matches!(pick, Pick::Bye) {
                moves.push(Move::Choose(index));
            }
        }
    }

    fn actions(&self, world: World, moves: &mut Vec<Move>) {
        let is_hooked = self.live.hooked[world.room_id()];
        self.rules(world, is_hooked, moves);
        self.conversations(world, moves);
        pickups(world, moves);
        self.gifts(world, moves);
        journeys(world, moves);
        if is_hooked {
            walks_and_presses(world, moves);
        }
        if self.scope.scripts {
            self.script_steps(world, moves);
        }
        if self.scope.everything {
            every_sentence(world, moves);
        }
    }

    fn rules(&self, world: World, is_hooked: bool, moves: &mut Vec<Move>) {
        for rule in world.room().rules.all.iter().chain(&world.game.rules.all) {
            if !self.wanted[rule.list] {
                continue;
            }
            let holds = world.holds(&rule.cond);
            // A hook on the way may make the condition hold.
            if holds || is_hooked {
                sentences_of(world, rule, holds, moves);
            }
        }
    }

    fn conversations(&self, world: World, moves: &mut Vec<Move>) {
        let Some(talk) = world.game.known_verbs.talk else {
            return;
        };
        for conversation in &world.room().topics {
            let mut topics = conversation.options.iter();
            if topics.any(|topic| self.wanted[topic.list] && world.holds(&topic.cond)) {
                try_verb(world, Some(talk), conversation.who, moves);
            }
        }
    }

    fn gifts(&self, world: World, moves: &mut Vec<Move>) {
        let game = world.game;
        let Some(give) = game.known_verbs.give else {
            return;
        };
        if game.shared_bag {
            return;
        }
        for (index, player) in game.players.iter().enumerate() {
            if index == world.state.active {
                continue;
            }
            let actor = world.room().actor_of(player.id);
            let receiver = actor.map_or(player.id, |actor| actor.id);
            if world.target(receiver).is_none() {
                continue;
            }
            for entry in world.bag() {
                if !(self.skips_gift)(entry.item, index) && self.live.items.contains(&entry.item) {
                    try_pair(world, give, [entry.item, receiver], moves);
                }
            }
        }
    }

    fn script_steps(&self, world: World, moves: &mut Vec<Move>) {
        for id in world.scripts_here() {
            if self.live.script_matters(id) && world.can_step(id) {
                moves.push(Move::Script {
                    id,
                    nested_too: true,
                });
            }
        }
    }

    fn bag(&self, world: World, moves: &mut Vec<Move>) {
        let lying = world.state.dropped.len();
        let is_within_scope = self.scope.most_dropped.is_none_or(|most| lying < most);
        let may_drop = world.game.is_gamebook || is_within_scope;
        for &entry in world.bag() {
            if let Some(item) = world.game.items.get(&entry.item)
                && self.live.use_matters(entry.item, item)
            {
                moves.push(Move::Use(entry.item));
            }
            if may_drop && world.can_drop(entry) {
                moves.push(Move::Drop(entry.item));
            }
        }
    }
}

fn pickups(world: World, moves: &mut Vec<Move>) {
    for lying in &world.state.dropped {
        if lying.room == world.room_id() {
            let id = world.floor_id(lying.entry.item);
            try_verb(world, world.game.known_verbs.take, id, moves);
        }
    }
}

/// The ways to another room that need no rule.
fn journeys(world: World, moves: &mut Vec<Move>) {
    let state = world.state;
    for &place in &state.unlocked {
        if !world.is_here(place) {
            moves.push(Move::Travel(place));
        }
    }
    for player in 0..state.players.len() {
        if player != state.active {
            moves.push(Move::Switch(player));
        }
    }
    if !state.player().returns.is_empty() {
        moves.push(Move::Back);
    }
    if world.game.menu_scene.is_some() {
        moves.push(Move::Menu);
    }
}
