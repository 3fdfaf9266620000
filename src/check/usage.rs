//! One walk over the game, noting every condition, and what can set each thing that conditions read.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{
    Command, Cond, FlagId, Game, ListId, Listener, MenuOption, Origin, PlaceId, Rule, Step, Symbol,
    Value,
};
use crate::load::Problem;

/// A list with the condition that opens it: a rule, a topic, an option or a listener.
pub struct Gated<'a> {
    pub what: &'static str,
    pub cond: &'a Cond,
    pub list: ListId,
    pub origin: Origin,
}

/// One place that sets a flag.
pub struct Write {
    /// Absent for `inc`, which may give any number.
    pub value: Option<Value>,
    /// Absent for a starting value.
    pub list: Option<ListId>,
    pub origin: Origin,
}

#[derive(Default)]
pub struct Usage<'a> {
    pub gated: Vec<Gated<'a>>,
    pub conds: Vec<(&'a Cond, Origin)>,
    pub writes: FxHashMap<FlagId, Vec<Write>>,
    pub gained: FxHashSet<Symbol>,
    pub unlocked: FxHashSet<PlaceId>,
}

impl Game {
    pub(crate) fn steps(&self) -> impl Iterator<Item = (ListId, &Step)> {
        self.lists
            .iter()
            .flat_map(|(id, list)| list.steps.iter().map(move |step| (id, step)))
    }

    pub(crate) fn all_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rooms
            .values()
            .flat_map(|room| &room.rules.all)
            .chain(&self.rules.all)
    }

    pub(crate) fn all_listeners(&self) -> impl Iterator<Item = &Listener> {
        self.rooms
            .values()
            .flat_map(|room| &room.listeners)
            .chain(&self.listeners)
    }

    /// The things that a command shows or hides.
    pub(crate) fn toggled(&self) -> impl Iterator<Item = Symbol> {
        self.steps().filter_map(|(_, step)| {
            if let Command::Show(thing, _) = step.command {
                Some(thing)
            } else {
                None
            }
        })
    }

    /// A list and every list written inside it.
    pub(crate) fn nested(&self, root: ListId) -> Vec<ListId> {
        pathfinding::prelude::dfs_reach(root, |&list| {
            self.lists[list]
                .steps
                .iter()
                .flat_map(|step| step.command.lists())
                .collect::<Vec<_>>()
        })
        .collect()
    }

    pub(crate) fn commands_in(&self, root: ListId) -> impl Iterator<Item = &Command> {
        self.nested(root)
            .into_iter()
            .flat_map(|list| &self.lists[list].steps)
            .map(|step| &step.command)
    }

    /// Names a finding after a list, for `lint.ignore`: by `<room>/<path>`, and by the id that ends its path.
    pub(crate) fn about_list(&self, problem: Problem, list: ListId) -> Problem {
        let key = &self.lists[list].key;
        let path = key
            .strip_prefix("room:")
            .unwrap_or(key)
            .trim_end_matches(".do");
        let ids = path.match_indices('.').map(|(dot, _)| &path[dot + 1..]);
        ids.chain([path]).fold(problem, Problem::about)
    }
}

impl<'a> Usage<'a> {
    pub(crate) fn of(game: &'a Game) -> Usage<'a> {
        let mut usage = Usage::default();
        let offered = |what| {
            move |offer: &'a MenuOption| Gated {
                what,
                cond: &offer.cond,
                list: offer.list,
                origin: offer.origin,
            }
        };
        usage.gated.extend(game.all_rules().map(|rule| Gated {
            what: if rule.from_exit { "exit" } else { "rule" },
            cond: &rule.cond,
            list: rule.list,
            origin: rule.origin,
        }));
        usage
            .gated
            .extend(game.all_listeners().map(|listener| Gated {
                what: "listener",
                cond: &listener.cond,
                list: listener.list,
                origin: listener.origin,
            }));
        usage.gated.extend(
            game.rooms
                .values()
                .flat_map(|room| &room.topics)
                .flat_map(|topics| &topics.options)
                .map(offered("topic")),
        );
        usage.gated.extend(
            game.nodes
                .values()
                .flat_map(|node| &node.offers)
                .map(offered("option")),
        );
        for (list, step) in game.steps() {
            match &step.command {
                Command::Choice(offers) => usage.gated.extend(offers.iter().map(offered("option"))),
                Command::If(cond, ..) | Command::WaitUntil(cond) => {
                    usage.conds.push((cond, step.origin))
                }
                Command::Set(flag, value) => {
                    usage.write(*flag, Some(*value), Some(list), step.origin)
                }
                Command::Add(flag, _) => usage.write(*flag, None, Some(list), step.origin),
                Command::Minigame(minigame) => {
                    for result in [minigame.won].into_iter().chain(minigame.skipped) {
                        usage.write(
                            minigame.result,
                            Some(Value::Text(result)),
                            Some(list),
                            step.origin,
                        );
                    }
                }
                Command::Gain(item) => _ = usage.gained.insert(*item),
                Command::Give(grant) => _ = usage.gained.insert(game.grants[*grant].item),
                Command::Unlock(place) => _ = usage.unlocked.insert(*place),
                _ => {}
            }
        }
        game.start
            .flags
            .iter()
            .for_each(|&crate::game::FlagValue { flag, value }| {
                usage.write(flag, Some(value), None, Origin(0))
            });
        usage
            .gained
            .extend(game.players.iter().flat_map(|player| &player.bag));
        usage.unlocked.extend(&game.start.unlocked);
        usage.other_conds(game);
        usage
    }

    fn write(&mut self, flag: FlagId, value: Option<Value>, list: Option<ListId>, origin: Origin) {
        self.writes.entry(flag).or_default().push(Write {
            value,
            list,
            origin,
        });
    }

    fn other_conds(&mut self, game: &'a Game) {
        let conds = &mut self.conds;
        conds.extend(self.gated.iter().map(|gated| (gated.cond, gated.origin)));
        for room in game.rooms.values() {
            conds.extend(
                room.things
                    .iter()
                    .map(|thing| (&thing.visible, thing.origin)),
            );
            conds.extend(room.hints.iter().map(|hint| (&hint.until, hint.origin)));
            conds.extend(
                room.scene
                    .gates
                    .iter()
                    .map(|gate| (&gate.cond, room.origin)),
            );
        }
        conds.extend(
            game.scripts
                .values()
                .map(|script| (&script.only_while, script.origin)),
        );
        conds.extend(
            game.objectives
                .iter()
                .map(|objective| (&objective.done, objective.origin)),
        );
        conds.extend(
            game.invariants
                .iter()
                .map(|invariant| (&invariant.cond, invariant.origin)),
        );
        conds.extend(
            game.places
                .values()
                .filter_map(|place| Some((place.news.as_ref()?, game.rooms[place.room].origin))),
        );
        conds.extend(
            game.characters
                .values()
                .flat_map(|character| &character.variants)
                .map(|variant| (&variant.cond, Origin(0))),
        );
    }

    /// What a condition needs that nothing in the game provides. Absent if it may come out as `wanted`.
    pub(crate) fn lack(&self, game: &Game, cond: &Cond, wanted: bool) -> Option<String> {
        let lacks_flag = |flag: &FlagId, fits: &dyn Fn(Value) -> bool| {
            // A remix sets its flags from outside the data.
            let name = game.name(game.flags[*flag]);
            let is_provided = name.starts_with("remix.")
                || self
                    .writes
                    .get(flag)
                    .into_iter()
                    .flatten()
                    .any(|write| write.value.is_none_or(fits));
            (!is_provided).then(|| format!("flag `{name}`"))
        };
        match (cond, wanted) {
            (Cond::Not(inner), _) => self.lack(game, inner, !wanted),
            (Cond::All(parts), true) | (Cond::Any(parts), false) => {
                parts.iter().find_map(|part| self.lack(game, part, wanted))
            }
            (Cond::Any(parts), true) | (Cond::All(parts), false) => {
                let lacks: Option<Vec<String>> = parts
                    .iter()
                    .map(|part| self.lack(game, part, wanted))
                    .collect();
                lacks.map(|lacks| {
                    if lacks.is_empty() {
                        "one of an empty list".into()
                    } else {
                        lacks.join(" or ")
                    }
                })
            }
            (Cond::Flag(flag), true) => lacks_flag(flag, &Value::is_true),
            (Cond::Equals(flag, value), true) => {
                lacks_flag(flag, &|written| written == *value).map(|flag| flag + " with that value")
            }
            (Cond::AtLeast(flag, least), true) => lacks_flag(
                flag,
                &|written| matches!(written, Value::Number(n) if n >= *least),
            ),
            (Cond::Has(item), true) => {
                (!self.gained.contains(item)).then(|| format!("item `{}`", game.name(*item)))
            }
            (Cond::Unlocked(place), true) => (!self.unlocked.contains(place))
                .then(|| format!("place `{}`", game.name(game.places[*place].id))),
            _ => None,
        }
    }
}

/// The parts of a condition that must all hold.
pub fn conjuncts(cond: &Cond) -> Vec<&Cond> {
    match cond {
        Cond::Always => Vec::new(),
        Cond::All(parts) => parts.iter().flat_map(conjuncts).collect(),
        other => vec![other],
    }
}

/// True only if `first` holding is enough to know that `second` does.
pub fn implies(first: &Cond, second: &Cond) -> bool {
    let given = conjuncts(first);
    let is_given = |needed: &Cond| {
        given.contains(&needed)
            || matches!(needed, Cond::Any(parts) if parts.iter().any(|part| implies(first, part)))
    };
    conjuncts(second).into_iter().all(is_given)
}
