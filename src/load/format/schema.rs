//! The tables as a JSON Schema, for editors.

use serde_json::{Map, Value, json};

use super::{Keys, Ty, game, room, script};

/// The schema of `game.json`, of a room file, or of `story.json`.
pub fn schema() -> Value {
    let mut definitions = Map::new();
    let roots = [
        Ty::Object(&game::GAME),
        Ty::Object(&room::ROOM_FILE),
        game::BOOKS,
    ];
    let roots = roots.map(|root| describe(&root, &mut definitions));
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "advterm: game.json, rooms/<id>.json or story.json",
        "anyOf": roots,
        "$defs": definitions,
    })
}

fn describe(ty: &Ty, definitions: &mut Map<String, Value>) -> Value {
    let mut all = |types: &[Ty]| {
        types
            .iter()
            .map(|ty| describe(ty, definitions))
            .collect::<Vec<_>>()
    };
    match *ty {
        Ty::Opaque => json!(true),
        Ty::Str => json!({ "type": "string" }),
        Ty::Num => json!({ "type": "number" }),
        Ty::Bool => json!({ "type": "boolean" }),
        Ty::OneOf(words) => json!({ "enum": words }),
        Ty::List(element) => json!({ "type": "array", "items": describe(element, definitions) }),
        Ty::Tuple(parts) => {
            json!({ "type": "array", "prefixItems": all(parts), "minItems": parts.len(), "maxItems": parts.len() })
        }
        Ty::Map(value) => {
            json!({ "type": "object", "properties": { "$schema": true }, "additionalProperties": describe(value, definitions) })
        }
        Ty::Either(types) => json!({ "anyOf": all(types) }),
        Ty::Action => json!({ "anyOf": all(&[Ty::Object(&script::ACTION), script::COMMAND]) }),
        Ty::Object(keys) => define(keys.name, definitions, |definitions| {
            object(keys, definitions)
        }),
        Ty::Keyed(name, forms) => define(
            name,
            definitions,
            |definitions| json!({ "anyOf": forms().iter().map(|form| object(form, definitions)).collect::<Vec<_>>() }),
        ),
    }
}

/// A reference to a named definition, which is written the first time.
fn define(
    name: &str,
    definitions: &mut Map<String, Value>,
    write: impl FnOnce(&mut Map<String, Value>) -> Value,
) -> Value {
    let name = name.replace(' ', "-");
    if definitions
        .insert(
            name.clone(),
            definitions.get(&name).cloned().unwrap_or_default(),
        )
        .is_none()
    {
        definitions[&name] = write(definitions);
    }
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn object(keys: &Keys, definitions: &mut Map<String, Value>) -> Value {
    let ignored = keys.ignored.iter().filter(|&&key| key != "*");
    let ignored = ignored.map(|&key| {
        (
            key.to_owned(),
            json!({ "description": "Accepted; advterm does not use it in play." }),
        )
    });
    let properties: Map<String, Value> = keys
        .used
        .iter()
        .map(|(key, ty)| ((*key).to_owned(), describe(ty, definitions)))
        .chain(ignored)
        .collect();
    json!({
        "title": keys.name,
        "type": "object",
        "required": keys.used[..keys.required].iter().map(|used| used.0).collect::<Vec<_>>(),
        "properties": properties,
        "patternProperties": { "^[$_]": true },
        "additionalProperties": keys.ignored.contains(&"*"),
    })
}
