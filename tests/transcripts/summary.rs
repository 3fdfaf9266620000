//! A reply of the protocol, as short as it would be written by hand.

use serde_json::Value;

/// Events that only a `?` line shows.
const QUIET_EVENTS: [&str; 4] = ["walk", "sound", "music", "pose"];
const QUIET_FIELDS: [&str; 4] = ["type", "name", "spans", "paragraphs"];

/// Strings bare, and the rest as JSON.
fn brief(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

pub fn summary(reply: &Value) -> String {
    let error = &reply["error"];
    if error.is_object() {
        return format!(
            "error {}: {}\n",
            brief(&error["code"]),
            brief(&error["message"])
        );
    }
    let mut text: String = reply["events"]
        .as_array()
        .unwrap()
        .iter()
        .map(event)
        .collect();
    if let Some(source) = reply["source"].as_str() {
        text += &format!("(source {source})\n");
    }
    text + &prompt(&reply["prompt"])
}

fn event(event: &Value) -> String {
    let kind = brief(&event["type"]);
    if QUIET_EVENTS.contains(&kind.as_str()) {
        return String::new();
    }
    if kind == "say" {
        return format!("{}: {}\n", brief(&event["who"]), brief(&event["text"]));
    }
    let mut words = vec![kind];
    for (key, value) in event.as_object().unwrap() {
        if !QUIET_FIELDS.contains(&key.as_str()) {
            words.push(brief(value));
        }
    }
    format!("[{}]\n", words.join(" "))
}

fn prompt(prompt: &Value) -> String {
    let kind = brief(&prompt["kind"]);
    if let Some(options) = prompt["options"].as_array() {
        let texts: Value = options
            .iter()
            .map(|option| option["text"].clone())
            .collect();
        format!("(prompt {kind} {texts})\n")
    } else if let Some(guide) = prompt.get("guide") {
        format!("(prompt {kind} {guide})\n")
    } else if kind == "action" {
        String::new()
    } else {
        format!("(prompt {kind})\n")
    }
}
