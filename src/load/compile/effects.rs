//! Effects and passages, for gamebooks and room games alike.

use super::conditions::stat;
use super::{
    Command, Compiler, ItemGrant, ItemType, Json, MenuOption, Node, SeenKey, Site, Stat, Value,
};

pub(super) fn item_type(json: &Json) -> Option<ItemType> {
    match json.str()? {
        "permanent" => Some(ItemType::Permanent),
        "consumable" => Some(ItemType::Consumable),
        _ => None,
    }
}

impl Compiler<'_, '_> {
    /// Removals come before gains, so that a swap fits in a full bag.
    pub(super) fn effects(&mut self, effects: &Json, path: &str) -> Vec<Command> {
        let adjust = |stat: Stat| Some(Command::Adjust(stat, effects[stat.id()].number()? as i16));
        let mut commands: Vec<Command> = [Stat::Health, Stat::Sanity]
            .into_iter()
            .filter_map(adjust)
            .collect();
        let mut grants = Vec::new();
        for (index, json) in effects["items"].list().iter().enumerate() {
            let Some(item) = self.item_id(&json["id"]) else {
                continue;
            };
            if json["type"].text() == "consume" {
                commands.push(Command::Consume(item));
                continue;
            }
            let key = format!("{path}.items[{index}]");
            let name = self.optional_text(&json["name"], &[&key, ".name"]);
            grants.push(Command::Give(self.game.grants.push(ItemGrant {
                item,
                name,
                item_type: item_type(&json["type"]),
                key,
            })));
        }
        commands.extend(grants);
        commands.extend(
            effects["flags"]
                .list()
                .iter()
                .map(|flag| Command::Set(self.flag(flag.text()), Value::Bool(true))),
        );
        commands
    }

    pub(super) fn nodes(&mut self, nodes: &Json) {
        for member in nodes.members() {
            let text = self.text(&member.value["text"], &format!("nodes.{}.text", member.key));
            for language in self.game.languages.values_mut() {
                language.texts[text] = without_html(&language.texts[text]);
            }
            let choices = member.value["choices"].list().iter().enumerate();
            let offers = choices
                .map(|(index, choice)| self.passage_choice(choice, &member.key, index))
                .collect();
            let id = self.name(&member.key);
            self.game.nodes.push(Node {
                picture: None,
                music: None,
                id,
                text,
                offers,
                origin: member.origin,
            });
        }
    }

    fn passage_choice(&mut self, json: &Json, node: &str, index: usize) -> MenuOption {
        let site = Site::new(format!("nodes.{node}.choices[{index}]"), "", None);
        let effects = self.effects(&json["effects"], &[&site.path, ".effects"].concat());
        let effects = self.made_list(&site.inside(".effects", ""), json.origin, effects);
        let mut leading_to = |suffix: &str| {
            let commands = [Command::Run(effects)]
                .into_iter()
                .chain(self.node_id(&json["next"], suffix).map(Command::Node))
                .collect();
            self.made_list(
                &site.inside(&[".next", suffix].concat(), ""),
                json.origin,
                commands,
            )
        };
        let mut list = leading_to("");
        if let (Some(stat), Some(difficulty)) = (
            stat(&json["test"]["stat"]),
            json["test"]["difficulty"].number(),
        ) {
            let test = Command::Test {
                stat,
                difficulty: difficulty as i32,
                pass: list,
                fail: Some(leading_to("_fail")),
            };
            list = self.made_list(&site.inside(".test", ""), json.origin, vec![test]);
        }
        let seen = json["oneshot"]
            .is_true()
            .then(|| SeenKey::Global(self.memory(&format!("{node}_{index}"))));
        MenuOption {
            id: None,
            picture: None,
            text: self.text(&json["text"], &[&site.path, ".text"].concat()),
            cond: self.gate(json, None),
            seen,
            list,
            origin: json.origin,
        }
    }
}

/// Drops tags, keeping the line breaks that they stand for, and decodes entities.
fn without_html(text: &str) -> Box<str> {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let is_tag = |tag: &str| {
            tag.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first))
        };
        match piece.split_once('>').filter(|(tag, _)| is_tag(tag)) {
            Some((tag, rest)) => {
                let breaks = ["br", "/p"]
                    .contains(&tag.trim_end_matches([' ', '/']).to_lowercase().as_str());
                plain.extend([if breaks { "\n" } else { "" }, rest]);
            }
            None => plain.extend(["<", piece]),
        }
    }
    // An entity can spell a control character.
    crate::load::printable(&html_escape::decode_html_entities(
        plain.trim_end_matches('\n'),
    ))
    .into()
}
