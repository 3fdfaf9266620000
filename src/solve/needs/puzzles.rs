//! The puzzle dependency chart: each deed that a win needs, after those that make it possible.

use indexmap::{IndexMap, IndexSet};
use pathfinding::prelude::{bfs_reach, dfs_reach};
use rustc_hash::FxHashMap;

use super::chart::{Arrow, Chart, Look};
use super::reach::Reach;
use super::web::{Act, Deed, Fact, Meaning, Need, Web};
use crate::engine::Localizer;
use crate::game::{Cond, RoomId, Rule, Symbol};

/// A longer topic or option is cut.
const LONGEST_QUOTE: usize = 48;

/// Where there are several ways to something, it shows the nearest. Walking about is left out, and
/// so is an arrow that others imply, unless an item goes along it.
pub fn puzzle_chart(localizer: Localizer) -> Chart {
    let game = localizer.world.game;
    let web = Web::of(game, None);
    let mut reach = Reach::of_all(&web);
    reach.spread_granting(None, &Vec::from_iter(web.need_of(Fact::Outside)));
    let mut drawing = Drawing {
        localizer,
        reach: &reach,
        chart: Chart::default(),
        boxes: FxHashMap::default(),
        changes: IndexSet::new(),
        arrows: IndexMap::new(),
    };
    drawing.add_endings();
    drawing.add_side_quests();
    drawing.add_what_is_needed();
    let mut chart = drawing.chart;
    for (Ends { from, to }, items) in drawing.arrows {
        let label = Vec::from_iter(items).join(", ");
        chart.arrows.push(Arrow {
            from,
            to,
            label,
            ..Arrow::default()
        });
    }
    drop_implied_arrows(&mut chart);
    chart
}

struct Drawing<'a> {
    localizer: Localizer<'a>,
    reach: &'a Reach<'a>,
    chart: Chart,
    /// By the need of their deed.
    boxes: FxHashMap<Need, usize>,
    /// The steps whose changes are needed, each with the box that it is part of.
    changes: IndexSet<(Need, usize)>,
    /// The names of the items that go along each arrow.
    arrows: IndexMap<Ends, IndexSet<String>>,
}

/// The boxes that an arrow joins.
#[derive(PartialEq, Eq, Hash)]
struct Ends {
    from: usize,
    to: usize,
}

impl Drawing<'_> {
    fn add_endings(&mut self) {
        let web = self.reach.web;
        let mut the_end = None;
        for &step in web.knots[web.goal]
            .parts
            .iter()
            .filter(|&&step| self.reach.is_met(step))
        {
            let to = match web.knots[step].meaning {
                Meaning::Fact(Fact::Passage(node)) => self
                    .chart
                    .add(vec![self.localizer.id(web.game.nodes[node].id)], Look::Goal),
                _ => *the_end
                    .get_or_insert_with(|| self.chart.add(vec!["The end".into()], Look::Goal)),
            };
            self.add_arrow(step, to, String::new());
        }
    }

    fn add_side_quests(&mut self) {
        let web = self.reach.web;
        for (objective, &done) in web.game.objectives.iter().zip(&web.objectives) {
            if objective.optional && self.reach.is_met(done) {
                let goal = self
                    .chart
                    .add(vec![self.localizer.show(objective.title)], Look::Goal);
                self.changes.insert((done, goal));
            }
        }
    }

    fn add_what_is_needed(&mut self) {
        let mut next = 0;
        while let Some(&(step, to)) = self.changes.get_index(next) {
            next += 1;
            for condition in self.conditions_under(step) {
                for cause in self.causes_of(condition) {
                    self.add_arrow(cause, to, self.item_of(condition));
                }
            }
        }
    }

    /// The conditions that a step rests on, and that do not hold from the start.
    fn conditions_under(&self, step: Need) -> Vec<Need> {
        let web = self.reach.web;
        let below = |&need: &Need| match web.truth(need) {
            Some(_) => Vec::new(),
            None => self.reach.supports(need).to_vec(),
        };
        let is_won = |&need: &Need| web.truth(need).is_some() && self.reach.cost(need) > 0;
        dfs_reach(step, below).filter(is_won).collect()
    }

    /// A count takes every step that adds to it.
    fn causes_of(&self, condition: Need) -> Vec<Need> {
        let web = self.reach.web;
        if web
            .truth(condition)
            .is_some_and(|truth| truth.count_wanted().is_some_and(|(_, mark)| mark > 1.0))
        {
            let parts = web.makers_of(condition).into_iter();
            return parts.filter(|&part| self.reach.is_met(part)).collect();
        }
        self.reach.supports(condition).to_vec()
    }

    fn item_of(&self, condition: Need) -> String {
        match self.reach.web.truth(condition) {
            Some(truth) if truth.holds => match truth.cond {
                Cond::Has(item) => self.name(item, None),
                _ => String::new(),
            },
            _ => String::new(),
        }
    }

    /// From the box of the deed that leads to `step`.
    fn add_arrow(&mut self, step: Need, to: usize, label: String) {
        let Some(from) = self.box_of(step) else {
            self.changes.insert((step, to));
            return;
        };
        self.changes.insert((step, from));
        if from == to {
            return;
        }
        let items = self.arrows.entry(Ends { from, to }).or_default();
        if !label.is_empty() {
            items.insert(label);
        }
    }

    /// Absent if no input leads to the step, as in the intro.
    fn box_of(&mut self, step: Need) -> Option<usize> {
        let web = self.reach.web;
        let causes = |&need: &Need| match web.knots[need].meaning {
            Meaning::Truth(_) | Meaning::Fact(Fact::Room(_)) => Vec::new(),
            _ => self.reach.supports(need).to_vec(),
        };
        let need = bfs_reach(step, causes)
            .find(|&need| web.deed(need).is_some_and(Deed::is_the_players))?;
        if let Some(&known) = self.boxes.get(&need) {
            return Some(known);
        }
        let deed = web.deed(need)?;
        let mut lines = vec![self.words(deed)];
        lines.extend(
            deed.room
                .map(|room| format!("({})", self.localizer.show(web.game.rooms[room].name))),
        );
        let index = self.chart.add(lines, Look::Plain);
        self.boxes.insert(need, index);
        Some(index)
    }

    fn words(&self, deed: &Deed) -> String {
        let game = self.reach.web.game;
        match deed.act {
            Act::Rule(rule) => self.sentence(rule, deed.room),
            Act::Pick(option, who) => {
                let quote = shortened(&self.localizer.show(option.text));
                match who {
                    Some(who) => format!("{}: “{quote}”", self.name(who, deed.room)),
                    None => format!("“{quote}”"),
                }
            }
            Act::Use(item) => format!("Use {}", self.name(item, None)),
            Act::Touch(thing) => format!("Approach {}", self.name(thing, deed.room)),
            Act::Travel(place) => format!("Go to {}", self.localizer.show(game.places[place].name)),
            Act::Script(script) => format!("Wait for {}", game.name(game.scripts[script].id)),
            Act::Listener(_) | Act::Branch => deed.words(game),
        }
    }

    fn sentence(&self, rule: &Rule, room: Option<RoomId>) -> String {
        let game = self.reach.web.game;
        let verb = rule
            .verbs
            .first()
            .filter(|_| !rule.from_exit)
            .map(|&verb| &game.verbs[verb]);
        let mut words = vec![verb.map_or("Go to".into(), |verb| self.localizer.show(verb.label))];
        words.extend(rule.a.first().map(|&term| self.name(term, room)));
        if let Some(&second) = rule.b.first() {
            let join = verb.and_then(|verb| verb.join);
            words.push(join.map_or("with".into(), |join| self.localizer.show(join)));
            words.push(self.name(second, room));
        }
        words.join(" ")
    }

    fn name(&self, id: Symbol, room: Option<RoomId>) -> String {
        let game = self.reach.web.game;
        if let Some(item) = game.items.get(&id) {
            return self.localizer.show(item.name);
        }
        let own = room.and_then(|room| game.rooms[room].thing(id));
        match own.or_else(|| game.rooms.values().find_map(|room| room.thing(id))) {
            Some(thing) => self.localizer.thing(thing),
            None => self.localizer.character(id),
        }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// One at a time, so that two arrows cannot each stand in for the other.
fn drop_implied_arrows(chart: &mut Chart) {
    let mut successors = vec![Vec::new(); chart.boxes.len()];
    for arrow in &chart.arrows {
        successors[arrow.from].push(arrow.to);
    }
    chart.arrows.retain(|arrow| {
        if !arrow.label.is_empty() {
            return true;
        }
        successors[arrow.from].retain(|&to| to != arrow.to);
        let is_implied =
            bfs_reach(arrow.from, |&from| successors[from].clone()).any(|to| to == arrow.to);
        if !is_implied {
            successors[arrow.from].push(arrow.to);
        }
        !is_implied
    });
}
