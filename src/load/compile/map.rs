//! The map.

use rustc_hash::FxHashMap;

use super::conditions::cond;
use super::context::Context;
use super::site::or_empty;
use crate::game::{Place, PlaceId, Table, TextId};
use crate::load::format::WorldMap;
use crate::load::problem::Problem;

/// The places, in the order in which they were declared.
pub fn places(cx: &mut Context, map: &WorldMap) -> Table<PlaceId, Place> {
    let mut regions = FxHashMap::default();
    for region in &map.regions {
        let name = cx
            .texts
            .add(&region.value.name, &["map/regions.", &region.key, ".name"]);
        regions.insert(region.key.as_str(), name);
    }
    report_unknown_regions(cx, map, &regions);
    // The name of a map's only region would say nothing.
    if regions.len() == 1 {
        regions.clear();
    }
    let mut places = Table::default();
    for entry in &map.places {
        let place = &entry.value;
        places.push(Place {
            id: cx.names.symbol(&entry.key),
            name: cx
                .texts
                .add(&place.name, &["map/places.", &entry.key, ".name"]),
            room: cx.ids.rooms.find(&place.room).unwrap_or_default(),
            region: regions.get(or_empty(&place.region)).copied(),
            news: place.news.as_ref().map(|news| cond(cx, news, None)),
        });
    }
    places
}

fn report_unknown_regions(cx: &mut Context, map: &WorldMap, known: &FxHashMap<&str, TextId>) {
    let of_places = map.places.iter().map(|place| &place.value.region);
    let parents = map.regions.iter().map(|region| &region.value.parent);
    for id in of_places.chain(parents).chain([&map.start]).flatten() {
        if !known.contains_key(id.as_str()) {
            let message = format!("unknown map region `{id}`");
            let fix = "add it to `map.regions`, or correct the id";
            cx.findings
                .report(Problem::fault("unknown-region", id.origin, message, fix));
        }
    }
}
