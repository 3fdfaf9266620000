//! The same inputs, given to all three front ends of the real program, tell the same story.
#![cfg(feature = "terminal")]

mod common;

use common::pty::Pty;
use common::{Talk, advterm, assert_has, read, read_json, run};
use serde_json::{Value, json};

/// One input, with the view it was given in and the reply it got.
struct Step {
    request: Value,
    view: Value,
    reply: Value,
}

fn by_id<'a>(list: &'a Value, id: &Value) -> Option<&'a Value> {
    list.as_array()
        .unwrap()
        .iter()
        .find(|entry| entry["id"] == *id)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

impl Step {
    fn sentence(&self) -> String {
        let name = |id| {
            by_id(&self.view["bag"], id)
                .or(by_id(&self.view["targets"], id))
                .map_or("", |thing| text(&thing["name"]))
        };
        let act = &self.request["act"];
        let verb = by_id(&self.view["verbs"], &self.request["act"]["verb"]);
        match (verb, self.request["choose"].as_u64()) {
            (Some(verb), _) if act["b"].is_null() => {
                format!("{} {}", text(&verb["label"]), name(&act["a"]))
            }
            (Some(verb), _) => {
                format!(
                    "{} {} {} {}",
                    text(&verb["label"]),
                    name(&act["a"]),
                    text(&verb["join"]),
                    name(&act["b"])
                )
            }
            (_, Some(index)) => (index + 1).to_string(),
            _ if self.request["back"] == true => "back".into(),
            _ => name(&self.request["activate"]).into(),
        }
    }

    fn keys(&self) -> String {
        let number =
            |id| by_id(&self.view["targets"], id).map(|target| format!("{}\r", target["number"]));
        let place = |id: &Value| {
            self.view["bag"]
                .as_array()
                .unwrap()
                .iter()
                .position(|item| item["id"] == *id)
                .map(|index| format!(",{}", index + 1))
        };
        let term = |id| place(id).or(number(id)).unwrap_or_default();
        let act = &self.request["act"];
        match (
            by_id(&self.view["verbs"], &act["verb"]),
            self.request["choose"].as_u64(),
        ) {
            (Some(verb), _)
                if verb["id"] == "use" && act["b"].is_null() && place(&act["a"]).is_some() =>
            {
                format!("{}{}\r", text(&verb["key"]), term(&act["a"]))
            }
            (Some(verb), _) => format!(
                "{}{}{}",
                text(&verb["key"]),
                term(&act["a"]),
                term(&act["b"])
            ),
            (_, Some(index)) => (index + 1).to_string(),
            _ if self.request["back"] == true => "\x7F".into(),
            _ => number(&self.request["activate"]).unwrap_or("\r".into()),
        }
    }

    /// What the characters say, and the start of each passage.
    fn lines(&self) -> Vec<String> {
        let line = |event: &Value| match text(&event["type"]) {
            "say" => Some(squeezed(text(&event["text"]))),
            "passage" => Some(squeezed(text(&event["spans"][0]["text"]))),
            _ => None,
        };
        self.reply["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(line)
            .collect()
    }
}

/// What the story has come to, from a save. Positions and clocks depend on the front end's pace.
fn outcome(save: &std::path::Path) -> Vec<Value> {
    let state = &read_json(save)["state"];
    [
        "players",
        "flags",
        "unlocked",
        "seen",
        "counters",
        "objectives",
        "stats",
        "perks",
        "node",
        "done",
    ]
    .map(|key| state[key].clone())
    .into()
}

#[track_caller]
fn assert_in_order(shown: &str, lines: &[String]) {
    lines.iter().fold(squeezed(shown), |rest, line| {
        rest[rest
            .find(line)
            .unwrap_or_else(|| panic!("`{line}` is not in:\n{shown}"))
            + line.len()..]
            .to_owned()
    });
}

/// Gives every screen that was shown.
fn play_everywhere(
    game: &str,
    id: &str,
    requests: impl Fn(usize, &Value) -> Option<String>,
) -> String {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let command = |index: usize, mode: &str| {
        advterm(
            folders[index].path(),
            &[game, "--lang", "fr", "--seed", "1", mode],
        )
    };

    let mut protocol = Talk::new(&mut command(0, "--json"));
    protocol.read_to("\n");
    let mut last = protocol.request(r#"{"start": true}"#);
    let mut steps = Vec::new();
    while let Some(request) = requests(steps.len(), &last) {
        let reply = protocol.request(&request);
        steps.push(Step {
            request: serde_json::from_str(&request).unwrap(),
            view: last["view"].take(),
            reply: reply.clone(),
        });
        last = reply;
    }
    assert_eq!(last["prompt"]["kind"], "end");
    protocol.request(r#"{"save": "end"}"#);
    let expected = outcome(&folders[0].path().join(id).join("saves/end.json"));

    let mut plain = Talk::new(&mut command(1, "--plain"));
    plain.read_to("> ");
    plain.say("#! clock off", "> ");
    for step in steps.iter() {
        assert_in_order(&plain.say(&step.sentence(), "> "), &step.lines());
    }
    plain.finish();
    assert_eq!(
        outcome(&folders[1].path().join(id).join("auto.json")),
        expected
    );

    std::fs::write(
        folders[2].path().join("settings.json"),
        json!({ "textSpeed": "manual" }).to_string(),
    )
    .unwrap();
    let mut screen = Pty::new(command(2, "--reduce-motion"));
    screen.wait_for(0, "Quitter");
    let mut all = screen.screen_after("\r");
    for step in &steps {
        let mut shown = vec![screen.screen_after(&step.keys())];
        while shown[shown.len() - 1].contains("Espace suite") {
            shown.push(screen.screen_after(" "));
        }
        let shown = shown.join("\n");
        assert_in_order(&shown, &step.lines());
        all += &shown;
    }
    assert_has(&screen.screen_after(""), "Rejouer");
    screen.send("\x03");
    screen.wait_for(0, "Au revoir.");
    screen.assert_restored();
    screen.wait_for_exit();
    assert_eq!(
        outcome(&folders[2].path().join(id).join("auto.json")),
        expected
    );
    all
}

#[test]
fn the_demo_is_won_on_each_front_end_with_no_english_on_the_french_screen() {
    let walkthrough = read("tests/walkthroughs/demo.jsonl");
    let screens = play_everywhere("games/demo", "demo", |step, _| {
        walkthrough.lines().nth(step).map(Into::into)
    })
    .to_lowercase();
    let english = [
        "the", "you", "and", "with", "bag", "walk", "enter", "help", "your", "is", "to",
    ];
    assert_eq!(
        screens
            .split(|letter: char| !letter.is_alphabetic())
            .find(|word| english.contains(word)),
        None
    );
}

#[test]
fn the_gamebook_is_finished_on_each_front_end() {
    play_everywhere("games/night-train", "night-train", |_, last| {
        match text(&last["prompt"]["kind"]) {
            "create" => Some(r#"{"create": {}}"#.into()),
            "choice" => Some(r#"{"choose": 0}"#.into()),
            _ => None,
        }
    });
}

#[test]
fn the_typed_walkthroughs_win_and_print_nothing_that_a_voice_would_trip_on() {
    for language in ["en", "fr"] {
        let data = tempfile::tempdir().unwrap();
        let commands =
            "help\nlook\nwhere\nstats\nobjectives\nverbs\nmap\ncredits\nsettings\ninventory\n";
        let played = run(
            &mut advterm(data.path(), &["--lang", language, "--expect-end"]),
            read(&format!("tests/walkthroughs/demo.{language}.txt")) + commands,
        );
        assert_eq!(
            (played.status, played.err.as_str()),
            (0, ""),
            "{}",
            played.out
        );
        assert_speakable(&played.out);
    }
}

#[track_caller]
fn assert_speakable(text: &str) {
    let is_allowed = |letter: char| {
        letter == '\n'
            || (!letter.is_control()
                && (letter < '\u{2100}' && !('\u{2028}'..='\u{202E}').contains(&letter)))
    };
    assert_eq!(text.chars().find(|&letter| !is_allowed(letter)), None);
    assert!(!text.contains("  "), "padding in:\n{text}");
}

#[test]
fn a_game_cannot_send_escape_sequences_or_pictures_through_line_mode() {
    let folder = tempfile::tempdir().unwrap();
    let wild = "A\u{1B}[31mB\u{1B}]0;title\u{7}C\u{9B}D\r\u{8}\u{202E}E \u{1F409}\u{FE0F} ╔═╗   F";
    let game = json!({
        "id": "wild", "title": wild, "start": { "room": "r", "intro": [wild, { "toast": wild }, { "gain": "i" }, { "node": "n" }] },
        "items": { "i": { "name": wild, "look": wild, "icon": "🐉" } }, "credits": [wild], "ui": { "inventoryEmpty": wild },
        "nodes": { "n": { "text": format!("&#27;[2J{wild}") } },
        "rooms": [{ "id": "r", "name": wild, "description": wild, "hotspots": { "h": { "name": wild } }, "on": [{ "verb": "look", "a": "h", "do": [wild, { "end": true }] }] }],
    });
    std::fs::write(folder.path().join("game.json"), game.to_string()).unwrap();
    let played = run(
        &mut advterm(folder.path(), &[folder.path().to_str().unwrap(), "--echo"]),
        format!("i\nlook\ncredits\nwhere\n{wild}\nsave {wild}\nx 1\n"),
    );
    assert_has(&played.out, "The end.");
    assert_speakable(&played.out);
    assert_speakable(&played.err);
}

#[test]
fn the_gamebook_reads_the_same_from_markdown_as_from_json() {
    let data = tempfile::tempdir().unwrap();
    for (language, seed) in ["en", "fr"]
        .into_iter()
        .flat_map(|language| (0..6u64).map(move |seed| (language, seed)))
    {
        let choices: String = (1..40)
            .map(|turn| format!("{}\n", 1 + (seed * turn * turn + seed) % 5 % 3))
            .collect();
        let [json, markdown] = ["story.json", "story.md"].map(|file| {
            let arguments = [
                &format!("games/night-train/{file}"),
                "--no-save",
                "--lang",
                language,
                "--seed",
                &seed.to_string(),
            ];
            run(
                &mut advterm(data.path(), &arguments),
                format!("\n{choices}inventory\nstats\ncredits\n"),
            )
            .out
        });
        assert!(json.lines().count() > 30);
        assert_eq!(json, markdown);
    }
}
