//! The format as a JSON Schema, for editors.

use serde_json::{Value, json};

use super::book::Books;
use super::game::Game;
use super::room::RoomFile;
use crate::load::declare::{Declared, Definitions};

/// The schema of `game.json`, of a room file, or of `story.json`.
pub fn schema() -> Value {
    let mut definitions = Definitions::default();
    let roots = [
        Game::schema(&mut definitions),
        RoomFile::schema(&mut definitions),
        Books::schema(&mut definitions),
    ];
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "advterm: game.json, rooms/<id>.json or story.json",
        "anyOf": roots,
        "$defs": definitions.0,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    /// Checks every key below `schema`, and gives their number.
    fn described_keys(schema: &Value) -> usize {
        let mut count = 0;
        if let Some(properties) = schema["properties"].as_object() {
            for (key, property) in properties {
                let description = property["description"].as_str().unwrap_or("");
                let title = &schema["title"];
                assert!(
                    description.ends_with(['.', '"']),
                    "`{key}` of {title}: {description:?}"
                );
                count += 1;
            }
        }
        let inner: usize = match schema {
            Value::Object(members) => members.values().map(described_keys).sum(),
            Value::Array(values) => values.iter().map(described_keys).sum(),
            _ => 0,
        };
        count + inner
    }

    #[test]
    fn every_key_has_a_description() {
        assert!(described_keys(&super::schema()) > 500);
    }

    #[test]
    fn shared_keys_are_listed_on_each_object() {
        let schema = super::schema();
        let exit = &schema["$defs"]["exit"];
        assert_eq!(exit["required"], serde_json::json!(["to"]));
        assert_eq!(exit["properties"]["name"]["description"], "Its label.");
        assert_eq!(exit["properties"]["name"]["type"], "string");
    }
}
