//! The map of a game's rooms, or of a book's passages.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::chart::{Arrow, Chart, Look};
use crate::engine::Localizer;
use crate::game::{Change, Cond, Effect, Game, Id, ListId, Prompt};

/// Whether each way from one box to another has a condition.
type Ways = IndexMap<(usize, usize), bool>;

/// A dashed arrow is a way that is not always open.
pub fn map_chart(localizer: Localizer) -> Chart {
    let game = localizer.world.game;
    let mut chart = Chart::default();
    let mut ways = Ways::new();
    if game.is_gamebook {
        add_passages(game, &mut chart, &mut ways);
    } else {
        add_rooms(localizer, &mut chart, &mut ways);
    }
    for (&(from, to), &is_dashed) in &ways {
        let is_two_way = ways.get(&(to, from)) == Some(&is_dashed);
        if from < to || (from > to && !is_two_way) {
            chart.arrows.push(Arrow {
                from,
                to,
                is_dashed,
                is_two_way,
                ..Arrow::default()
            });
        }
    }
    chart
}

fn add_way(ways: &mut Ways, from: usize, to: usize, has_condition: bool) {
    *ways.entry((from, to)).or_insert(true) &= has_condition;
}

fn add_passages(game: &Game, chart: &mut Chart, ways: &mut Ways) {
    for (id, node) in game.nodes.iter() {
        let look = if node.offers.is_empty() {
            Look::Goal
        } else {
            Look::Plain
        };
        chart.add(vec![game.name(node.id).to_owned()], look);
        for option in &node.offers {
            for effect in game.effects_in(option.list) {
                if let Effect::Ask(Prompt::Passage(next)) = effect {
                    add_way(ways, id.index(), next.index(), is_conditional(&option.cond));
                }
            }
        }
    }
}

fn add_rooms(localizer: Localizer, chart: &mut Chart, ways: &mut Ways) {
    let game = localizer.world.game;
    for (id, room) in game.rooms.iter() {
        let is_start = game.players.iter().any(|player| player.room == id);
        let look = if is_start { Look::Source } else { Look::Plain };
        chart.add(vec![localizer.show(room.name)], look);
    }
    let free_rules = game.all_rules().filter(|rule| !is_conditional(&rule.cond));
    let free_lists: FxHashSet<ListId> = free_rules.map(|rule| rule.list).collect();
    let mut from_anywhere = Vec::new();
    for (id, list) in game.lists.iter() {
        for effect in game.effects_of(id) {
            if let Effect::Change(Change::Enter(to) | Change::Open(to)) = effect {
                match list.room {
                    Some(from) => {
                        add_way(ways, from.index(), to.index(), !free_lists.contains(&id))
                    }
                    None => from_anywhere.push((to, true)),
                }
            }
        }
    }
    for (id, place) in game.places.iter() {
        from_anywhere.push((place.room, !game.start.unlocked.contains(&id)));
    }
    let close_ups = game
        .rooms
        .iter()
        .filter(|&(id, _)| game.items.values().any(|item| item.close_up == Some(id)));
    from_anywhere.extend(close_ups.map(|(id, _)| (id, true)));
    from_anywhere.extend(game.menu_scene.map(|menu| (menu, false)));
    if !from_anywhere.is_empty() {
        let anywhere = chart.add(vec!["anywhere".to_owned()], Look::Source);
        for (to, has_condition) in from_anywhere {
            add_way(ways, anywhere, to.index(), has_condition);
        }
    }
}

fn is_conditional(cond: &Cond) -> bool {
    !cond.reads().is_empty()
}
