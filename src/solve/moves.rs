//! The moves worth trying in a state.

use super::liveness::Liveness;
use crate::engine::{Build, Goal, Intent, Move, Pick, Target, TargetKind, Waiting, World};
use crate::game::{ListId, Rule, Sheet, Symbol, Table};

/// More character builds than this cannot be searched.
pub const MOST_BUILDS: usize = 100_000;

/// Which moves a search allows itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scope {
    pub scripts: bool,
    /// The player puts an item down by choice only while fewer than this lie about.
    pub most_dropped: usize,
    /// Every sentence, whether or not it can change anything.
    pub everything: bool,
}

pub struct MoveGenerator<'a> {
    pub live: &'a Liveness<'a>,
    pub scope: Scope,
    /// The lists to run: those that matter, and in a proof those that nothing has been seen to run yet.
    pub wanted: &'a Table<ListId, bool>,
    /// Whether giving this item to this player need not be tried.
    pub skips_gift: &'a dyn Fn(Symbol, usize) -> bool,
}

pub fn builds(sheet: &Sheet) -> impl Iterator<Item = Build> {
    let total = sheet.points;
    let spreads = (0..=total).flat_map(move |strength| {
        (0..=total - strength)
            .map(move |dexterity| [strength, dexterity, total - strength - dexterity])
    });
    let next_perks = |perks: &Vec<usize>| {
        let place = (0..perks.len())
            .rfind(|&place| perks[place] < sheet.perks.len() - perks.len() + place)?;
        Some(
            perks[..place]
                .iter()
                .copied()
                .chain(perks[place] + 1..)
                .take(perks.len())
                .collect(),
        )
    };
    let standard = Build::standard(sheet);
    let first = standard.perks.clone();
    let all = spreads.flat_map(move |points| {
        std::iter::successors(Some(first.clone()), next_perks).map(move |perks| Build {
            name: None,
            points,
            perks,
        })
    });
    [standard].into_iter().chain(all)
}

impl MoveGenerator<'_> {
    pub fn list(&self, world: World, moves: &mut Vec<Move>) {
        moves.clear();
        match world.waiting() {
            Waiting::End => return,
            Waiting::Create => moves.extend(
                world
                    .game
                    .sheet
                    .iter()
                    .flat_map(builds)
                    .take(MOST_BUILDS)
                    .map(|build| Move::Create(Box::new(build))),
            ),
            Waiting::Phone => moves.push(Move::Continue),
            Waiting::Minigame(minigame) => {
                let skip_matters = minigame.skipped.is_some() && self.live.flags[minigame.result];
                moves.push(Move::Minigame { won: true });
                moves.extend(skip_matters.then_some(Move::Minigame { won: false }));
            }
            Waiting::Talk(_) => {
                let is_wanted = |(_, pick): &(usize, Pick)| {
                    matches!(pick, Pick::Bye)
                        || matches!(pick, Pick::Option(option) if self.wanted[option.list])
                };
                moves.extend(
                    world
                        .picks()
                        .into_iter()
                        .enumerate()
                        .filter(is_wanted)
                        .map(|(index, _)| Move::Choose(index)),
                );
            }
            Waiting::Action => self.actions(world, moves),
            Waiting::Guide { verb, target, .. } => {
                let others = || {
                    world
                        .bag()
                        .iter()
                        .map(|entry| entry.item)
                        .chain(world.targets().map(|other| world.id_of(other)))
                };
                let pairs =
                    others().flat_map(|other| [(target, Some(other)), (other, Some(target))]);
                [(target, None)]
                    .into_iter()
                    .chain(pairs)
                    .for_each(|(a, b)| {
                        act(
                            world,
                            Intent {
                                verb: Some(verb),
                                a,
                                b,
                            },
                            moves,
                        )
                    });
                self.journeys(world, moves);
            }
            _ => moves.extend((0..world.picks().len()).map(Move::Choose)),
        }
        if world.bag_is_open() {
            self.bag(world, moves);
        }
    }

    fn actions(&self, world: World, moves: &mut Vec<Move>) {
        let (game, room) = (world.game, world.room());
        let is_hooked = self.live.hooked[world.room_id()];
        for rule in room
            .rules
            .all
            .iter()
            .chain(&game.rules.all)
            .filter(|rule| self.wanted[rule.list])
        {
            // A hook on the way may make the condition hold.
            let holds = world.holds(&rule.cond);
            if holds || is_hooked {
                sentences_of(world, rule, holds, moves);
            }
        }
        for conversation in &room.topics {
            let who = &conversation.who;
            let topics = &conversation.options;
            if game.known_verbs.talk.is_some()
                && topics
                    .iter()
                    .any(|topic| self.wanted[topic.list] && world.holds(&topic.cond))
            {
                act(
                    world,
                    Intent {
                        verb: game.known_verbs.talk,
                        a: *who,
                        b: None,
                    },
                    moves,
                );
            }
        }
        for lying in world
            .state
            .dropped
            .iter()
            .filter(|lying| lying.room == world.room_id())
        {
            act(
                world,
                Intent {
                    verb: game.known_verbs.take,
                    a: world.floor_id(lying.entry.item),
                    b: None,
                },
                moves,
            );
        }
        self.grants(world, moves);
        self.journeys(world, moves);
        if is_hooked {
            let targets = || world.targets().map(|target| world.id_of(target));
            moves.extend(targets().map(|id| Move::Walk {
                to: Goal::Thing(id),
                paced: false,
            }));
            // Line mode reaches an exit or an unmarked spot in its own ways, and a tap on the rest may be an action.
            let walks_only = world.targets().filter(|&target| {
                target.kind() != TargetKind::Exit && world.tap_intent(target).is_none()
            });
            let tapped = walks_only
                .map(|target| world.id_of(target))
                .chain(world.unmarked_spots().map(|spot| spot.id));
            moves.extend(tapped.map(|target| Move::Click {
                target,
                at: None,
                paced: false,
            }));
            // Any sentence about a thing presses it, whether or not a rule answers.
            let has_hooks = |target: &Target| {
                target
                    .thing()
                    .is_some_and(|thing| thing.hooks.of_cursor().next().is_some())
            };
            for target in world.targets().filter(has_hooks) {
                let verbs = game.verbs.iter().map(|(verb, _)| Intent {
                    verb: Some(verb),
                    a: world.id_of(target),
                    b: None,
                });
                let unanswered = verbs
                    .filter(|&intent| world.allows(intent).is_ok())
                    .find(|&intent| world.rule_for(intent).is_none());
                unanswered
                    .into_iter()
                    .chain(world.tap_intent(target))
                    .for_each(|intent| act(world, intent, moves));
            }
        }
        if self.scope.scripts {
            let scripts = world
                .scripts_here()
                .filter(|&id| self.live.lists[game.scripts[id].list] && world.can_step(id));
            moves.extend(scripts.map(|id| Move::Script {
                id,
                nested_too: true,
            }));
        }
        if self.scope.everything {
            let terms: Vec<Symbol> = world
                .bag()
                .iter()
                .map(|entry| entry.item)
                .chain(world.targets().map(|target| world.id_of(target)))
                .collect();
            let pairs = terms
                .iter()
                .flat_map(|&a| terms.iter().map(move |&b| (a, (a != b).then_some(b))));
            pairs.for_each(|(a, b)| {
                game.verbs.iter().for_each(|(verb, _)| {
                    act(
                        world,
                        Intent {
                            verb: Some(verb),
                            a,
                            b,
                        },
                        moves,
                    )
                })
            });
        }
    }

    fn grants(&self, world: World, moves: &mut Vec<Move>) {
        let game = world.game;
        if game.shared_bag || game.known_verbs.give.is_none() {
            return;
        }
        for (index, player) in game
            .players
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != world.state.active)
        {
            let receiver = Some(
                world
                    .room()
                    .actor_of(player.id)
                    .map_or(player.id, |actor| actor.id),
            )
            .filter(|&id| world.target(id).is_some());
            let is_wanted =
                |item: Symbol| !(self.skips_gift)(item, index) && self.live.items.contains(&item);
            for entry in world
                .bag()
                .iter()
                .filter(|entry| receiver.is_some() && is_wanted(entry.item))
            {
                act(
                    world,
                    Intent {
                        verb: game.known_verbs.give,
                        a: entry.item,
                        b: receiver,
                    },
                    moves,
                );
            }
        }
    }

    fn journeys(&self, world: World, moves: &mut Vec<Move>) {
        moves.extend(
            world
                .state
                .unlocked
                .iter()
                .copied()
                .filter(|&place| !world.is_here(place))
                .map(Move::Travel),
        );
        moves.extend(
            (0..world.state.players.len())
                .filter(|&player| player != world.state.active)
                .map(Move::Switch),
        );
        moves.extend((!world.state.player().returns.is_empty()).then_some(Move::Back));
        moves.extend(world.game.menu_scene.map(|_| Move::Menu));
    }

    fn bag(&self, world: World, moves: &mut Vec<Move>) {
        let may_drop =
            world.game.is_gamebook || world.state.dropped.len() < self.scope.most_dropped;
        for &entry in world.bag() {
            let is_worth_using = world
                .game
                .items
                .get(&entry.item)
                .is_some_and(|item| self.live.use_matters(entry.item, item));
            moves.extend(is_worth_using.then_some(Move::Use(entry.item)));
            moves.extend((may_drop && world.can_drop(entry)).then_some(Move::Drop(entry.item)));
        }
    }
}

fn act(world: World, intent: Intent, moves: &mut Vec<Move>) {
    moves.extend(world.allows(intent).ok().map(|()| Move::Act {
        intent,
        paced: false,
    }));
}

/// Each sentence that this rule would answer. One verb is enough, since the rule does the same for all of them.
/// Unless its condition `holds`, those that it would answer if it did.
pub fn sentences_of(world: World, rule: &Rule, holds: bool, moves: &mut Vec<Move>) {
    let seconds = || {
        rule.b
            .iter()
            .copied()
            .map(Some)
            .chain(rule.b.is_empty().then_some(None))
    };
    for (a, b) in rule.a.iter().flat_map(|&a| seconds().map(move |b| (a, b))) {
        let verbs = rule
            .verbs
            .iter()
            .copied()
            .map(Some)
            .chain(rule.verbs.is_empty().then_some(None));
        let mut intents = verbs
            .flat_map(|verb| {
                [
                    Some(Intent { verb, a, b }),
                    b.map(|b| Intent {
                        verb,
                        a: b,
                        b: Some(a),
                    }),
                ]
            })
            .flatten();
        let is_answered = |&intent: &Intent| {
            let is_sayable = intent.b != Some(intent.a)
                && (intent.verb.is_some() || world.target(intent.a).is_some());
            is_sayable
                && world.allows(intent).is_ok()
                && (!holds
                    || world
                        .rule_for(intent)
                        .is_some_and(|found| std::ptr::eq(found, rule)))
        };
        moves.extend(intents.find(is_answered).map(|intent| Move::Act {
            intent,
            paced: false,
        }));
    }
}
