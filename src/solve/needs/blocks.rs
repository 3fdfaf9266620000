//! Why a goal is out of reach, as a chain of things that need each other.

use pathfinding::prelude::{bfs, dfs_reach, strongly_connected_components};

use super::reach::Reach;
use super::truths::Truth;
use super::web::{Deed, Fact, Meaning, Need, Web};
use crate::engine::State;
use crate::game::{FlagId, ListId, Origin, Table};

/// Each try goes over the whole game.
const MOST_CIRCLE_TRIES: usize = 200;

/// One link of a chain: a thing, and the next that it needs.
#[derive(Debug)]
pub struct Dependency {
    pub wanted: String,
    /// The deed that would bring it about, with its place.
    pub by: Option<(String, Origin)>,
    pub needs: String,
    /// Present if what it needs is a test of a flag.
    pub flag: Option<FlagId>,
}

/// What a chain ends in.
#[derive(Debug, PartialEq)]
pub enum Cause {
    /// Its last need is one of its earlier ones.
    Circle,
    /// Nothing that can be reached brings its last need about.
    Missing,
    /// The needs of its last deed can each be met, but never together.
    NeverTogether,
}

/// A chain that blocks something.
#[derive(Debug)]
pub struct Blockage {
    pub chain: Vec<Dependency>,
    pub cause: Cause,
}

/// The things of a new game that can only be had by having them already.
pub fn circles(web: &Web) -> Vec<Blockage> {
    let outside = Vec::from_iter(web.need_of(Fact::Outside));
    let rings = rings(web, None, outside);
    let as_chain = |ring: Vec<Need>| Blockage {
        chain: chain_of(web, &ring),
        cause: Cause::Circle,
    };
    rings.into_iter().map(as_chain).collect()
}

/// Each circle as the needs round it, with the first again at its end.
fn rings(web: &Web, start: Option<&State>, mut granted: Vec<Need>) -> Vec<Vec<Need>> {
    let mut reach = Reach::of_all(web);
    let mut trial = Reach::of_all(web);
    reach.spread_granting(start, &granted);
    let mut rings = Vec::new();
    for suspect in suspects(&reach).into_iter().take(MOST_CIRCLE_TRIES) {
        if reach.is_met(suspect) {
            continue;
        }
        granted.push(suspect);
        trial.spread_granting(start, &granted);
        let ways = &web.knots[suspect].parts;
        let way = ways.iter().find(|&&way| trial.is_met(way));
        let supports = |&need: &Need| trial.supports(need).to_vec();
        if let Some(back) = way.and_then(|way| bfs(way, supports, |&need| need == suspect)) {
            rings.push([vec![suspect], back].concat());
            // What hangs on this circle is no news, but another circle behind it is.
            std::mem::swap(&mut reach, &mut trial);
        } else {
            granted.pop();
        }
    }
    rings
}

/// The conditions that are out of reach, and that some chain leads back to.
fn suspects(reach: &Reach) -> Vec<Need> {
    let web = reach.web;
    let unmet = web
        .knots
        .iter()
        .map(|(need, _)| need)
        .filter(|&need| !reach.is_met(need));
    let groups =
        strongly_connected_components(&Vec::from_iter(unmet), |&need| unmet_parts(reach, need));
    let mut suspects: Vec<Need> = groups
        .into_iter()
        .filter(|group| group.len() > 1)
        .flatten()
        .collect();
    suspects.retain(|&need| web.truth(need).is_some());
    suspects.sort_unstable();
    suspects
}

fn unmet_parts(reach: &Reach, need: Need) -> Vec<Need> {
    let parts = reach.web.knots[need].parts.iter().copied();
    parts.filter(|&part| !reach.is_met(part)).collect()
}

/// Why the goal cannot be met from `start`, or else from a new game. `lists_run` are those that a
/// complete search ran, if there was one.
pub fn blockage(
    web: &Web,
    start: Option<&State>,
    lists_run: Option<&Table<ListId, bool>>,
) -> Option<Blockage> {
    let mut reach = Reach::of_all(web);
    reach.spread_granting(start, &[]);
    if reach.is_met(web.goal) {
        return first_never_done(&reach, lists_run?);
    }
    let unmet = |&need: &Need| unmet_parts(&reach, need);
    let rings = rings(web, start, Vec::new());
    let ring_of = |need: Need| {
        rings
            .iter()
            .find(|ring| ring.contains(&need) && web.name_of(need).is_some())
    };
    if let Some(mut path) = bfs(&web.goal, unmet, |&need| ring_of(need).is_some()) {
        let entry = path.pop()?;
        let ring = ring_of(entry)?;
        let at = ring.iter().position(|&need| need == entry)?;
        path.extend(ring[at..].iter().chain(&ring[1..=at]));
        return Some(Blockage {
            chain: chain_of(web, &path),
            cause: Cause::Circle,
        });
    }
    // A thing that is hidden has a `show` as its other way, which the game need not have.
    let is_root = |&need: &Need| web.knots[need].parts.is_empty() && is_worth_blaming(web, need);
    let last_named = dfs_reach(web.goal, unmet)
        .filter(|&need| web.name_of(need).is_some())
        .last();
    let path = bfs(&web.goal, unmet, is_root)
        .or_else(|| bfs(&web.goal, unmet, |&need| Some(need) == last_named))?;
    Some(Blockage {
        chain: chain_of(web, &path),
        cause: Cause::Missing,
    })
}

fn is_worth_blaming(web: &Web, need: Need) -> bool {
    match &web.knots[need].meaning {
        Meaning::Truth(truth) => !truth.is_of_showing(web.game),
        Meaning::Fact(fact) => matches!(
            fact,
            Fact::End | Fact::Arrival(_) | Fact::Event(_) | Fact::Passage(_)
        ),
        Meaning::Deed(_) | Meaning::Joint | Meaning::Changes => false,
    }
}

/// The earliest deed on the way to the goal that no play ever does.
fn first_never_done(reach: &Reach, lists_run: &Table<ListId, bool>) -> Option<Blockage> {
    let web = reach.web;
    let supports = |&need: &Need| reach.supports(need).to_vec();
    let is_never_done = |&need: &Need| {
        web.deed(need)
            .and_then(|deed| deed.list)
            .is_some_and(|list| !lists_run[list])
    };
    let undone = dfs_reach(web.goal, supports).filter(is_never_done);
    // Of those that cost the same, the deeper one comes later, and is the cause of the other.
    let stuck = undone.max_by_key(|&need| std::cmp::Reverse(reach.cost(need)))?;
    let mut path = bfs(&web.goal, supports, |&need| need == stuck)?;
    let names = nearest_named(reach, stuck);
    path.extend(names.first());
    let mut chain = chain_of(web, &path);
    let names: Vec<String> = names
        .into_iter()
        .filter_map(|need| web.name_of(need))
        .collect();
    chain.last_mut()?.needs = names.join(", and ");
    Some(Blockage {
        chain,
        cause: Cause::NeverTogether,
    })
}

/// The needs with a name that a deed rests on directly.
fn nearest_named(reach: &Reach, deed: Need) -> Vec<Need> {
    let web = reach.web;
    let is_named = |need: Need| web.name_of(need).is_some();
    let below = |&need: &Need| {
        if is_named(need) {
            Vec::new()
        } else {
            reach.supports(need).to_vec()
        }
    };
    let mut named: Vec<Need> = dfs_reach(deed, below)
        .filter(|&need| is_named(need))
        .collect();
    named.retain(|&need| {
        web.truth(need)
            .is_none_or(|truth| !truth.is_of_showing(web.game))
    });
    named
}

/// A link from each need of a path that has a name to the next.
fn chain_of(web: &Web, path: &[Need]) -> Vec<Dependency> {
    let game = web.game;
    let mut chain = Vec::new();
    let mut wanted = path
        .first()
        .and_then(|&goal| web.name_of(goal))
        .unwrap_or_else(|| "the objective".into());
    let mut by: Option<&Deed> = None;
    for &need in path.iter().skip(1) {
        if let Some(deed) = web.deed(need)
            && by.is_none_or(|known| !known.is_the_players())
        {
            by = Some(deed);
        }
        if let Some(needs) = web.name_of(need) {
            let worded = |deed: &Deed| (deed.words(game), deed.origin);
            let wanted = std::mem::replace(&mut wanted, needs.clone());
            chain.push(Dependency {
                wanted,
                by: by.take().map(worded),
                needs,
                flag: web.truth(need).and_then(Truth::flag),
            });
        }
    }
    chain
}
