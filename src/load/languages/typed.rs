//! Reads a carried JSON file with its type's own deserializer, so that it means exactly what a
//! built-in file would.
//!
//! Such a deserializer may judge several entries together, and does not say which is wrong. So that
//! is found by giving it parts of the file.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::data::{Content, DataEntry, is_blank};
use crate::load::format::Text;
use crate::load::json::is_note;
use crate::load::problem::Problem;

/// Each costs several more readings of the file.
const MOST_MISTAKES: usize = 20;

/// One thing that has been translated.
struct Leaf<'a> {
    /// From the outermost. There is at least one.
    keys: Vec<&'a Text>,
    value: Value,
}

/// What has been translated, without each entry that is reported. Absent if that leaves nothing.
pub(super) fn typed<T: DeserializeOwned>(
    file: &[DataEntry],
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let mut leaves = Vec::new();
    gather(file, &[], &mut leaves);
    for _ in 0..MOST_MISTAKES {
        if leaves.is_empty() {
            return None;
        }
        let cause = match read(&leaves) {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let keys = wrong_entry::<T>(&leaves, &cause);
        let message = format!("this entry is not used: {cause}");
        let fix = "correct it, or remove it";
        let origin = keys.last()?.origin;
        problems.push(Problem::fault("language-entry", origin, message, fix));
        leaves.retain(|leaf| !leaf.keys.starts_with(&keys));
    }
    None
}

fn gather<'a>(entries: &'a [DataEntry], above: &[&'a Text], leaves: &mut Vec<Leaf<'a>>) {
    for entry in entries {
        if is_note(&entry.key) {
            continue;
        }
        let keys = [above, &[&entry.key]].concat();
        match &entry.content {
            Content::Group(inner) => gather(inner, &keys, leaves),
            Content::Leaf(written) => {
                if let Some(value) = without_blanks(written) {
                    leaves.push(Leaf { keys, value });
                }
            }
        }
    }
}

/// A list that was written empty stays: it says that the language has no such words.
fn without_blanks(value: &Value) -> Option<Value> {
    match value {
        Value::Array(list) if !list.is_empty() => {
            let mut list = list.clone();
            list.retain(|element| !is_blank(element));
            (!list.is_empty()).then_some(Value::Array(list))
        }
        _ => (!is_blank(value)).then(|| value.clone()),
    }
}

fn read<T: DeserializeOwned>(leaves: &[Leaf]) -> Result<T, String> {
    let mut file = Value::Object(Map::new());
    for leaf in leaves {
        insert(&mut file, &leaf.keys, &leaf.value);
    }
    serde_json::from_value(file).map_err(|error| error.to_string())
}

fn insert(place: &mut Value, keys: &[&Text], value: &Value) {
    let Some((key, rest)) = keys.split_first() else {
        *place = value.clone();
        return;
    };
    if let Value::Object(members) = place {
        let inner = members.entry(key.as_str()).or_insert(Map::new().into());
        insert(inner, rest, value);
    }
}

fn fails_with<T: DeserializeOwned>(leaves: &[Leaf], cause: &str) -> bool {
    read::<T>(leaves).is_err_and(|error| error == cause)
}

/// The keys to the entry that `cause` is about.
fn wrong_entry<'a, T: DeserializeOwned>(leaves: &[Leaf<'a>], cause: &str) -> Vec<&'a Text> {
    let keys = &leaves[wrong_leaf::<T>(leaves, cause)].keys;
    // An object may be wrong whatever it holds, as one with an unknown key is.
    for depth in 1..keys.len() {
        let emptied = Leaf {
            keys: keys[..depth].to_vec(),
            value: Map::new().into(),
        };
        if fails_with::<T>(&[emptied], cause) {
            return keys[..depth].to_vec();
        }
    }
    keys.clone()
}

/// The first that fails in the same way by itself, or else with only those before it.
fn wrong_leaf<T: DeserializeOwned>(leaves: &[Leaf], cause: &str) -> usize {
    let mut each_alone = leaves.chunks(1);
    if let Some(index) = each_alone.position(|alone| fails_with::<T>(alone, cause)) {
        return index;
    }
    let before_last: Vec<usize> = (0..leaves.len() - 1).collect();
    before_last.partition_point(|&index| !fails_with::<T>(&leaves[..=index], cause))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use super::typed;
    use crate::game::Origin;
    use crate::load::format::Written;
    use crate::load::languages::data::parse;

    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Unchecked {
        names: BTreeMap<String, String>,
        lists: BTreeMap<String, Vec<String>>,
    }

    /// Its lists may hold only its names, as a grammar's patterns may use only its classes.
    #[derive(Deserialize)]
    #[serde(try_from = "Unchecked")]
    struct Checked(Unchecked);

    impl TryFrom<Unchecked> for Checked {
        type Error = String;

        fn try_from(file: Unchecked) -> Result<Checked, String> {
            let mut used = file.lists.values().flatten();
            match used.find(|name| !file.names.contains_key(*name)) {
                Some(name) => Err(format!("no {name}")),
                None => Ok(Checked(file)),
            }
        }
    }

    #[test]
    fn a_mistake_that_depends_on_other_entries_is_placed_and_costs_one_entry() {
        let text = "{ names: { x: 'X' }, lists: { a: ['x'], b: ['x', 'y'], c: ['z'], d: ['x'] } }";
        let source = Written {
            value: text.to_owned(),
            origin: Origin::default(),
        };
        let mut problems = Vec::new();
        let entries = parse(&source, &mut problems).unwrap();
        let Checked(file) = typed(&entries, &mut problems).unwrap();
        assert!(file.lists.keys().eq(["a", "d"]));
        let places = problems.iter().map(|problem| problem.origin.0 as usize);
        assert!(places.eq(["b:", "c:"].map(|key| text.find(key).unwrap())));
    }
}
