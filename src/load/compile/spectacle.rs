//! Commands that are mostly for the eye in a graphical player, reduced to what they mean for the story.

use super::references::Mentioned;
use super::{At, Command, Compiler, Json, Minigame, Problem, Site, TextId, Value};

/// The translated params of minigames. `[]` stands for each index of a list.
const MINIGAME_TEXTS: [&str; 18] = [
    "intro",
    "question",
    "rounds[].prompt",
    "win",
    "decoyLine",
    "wrongLine",
    "spots[].reply",
    "stumble",
    "tooFast",
    "windowsText",
    "wrong[]",
    "pass",
    "list",
    "turnLeft",
    "turnRight",
    "actors[].label",
    "symbols[].label",
    "answers[]",
];

impl Compiler<'_, '_> {
    /// `site` is the command's own.
    pub(super) fn spectacle(&mut self, head: &str, json: &Json, site: &Site) -> Option<Command> {
        let value = &json[head];
        let commands = match head {
            "minigame" => return Some(self.minigame(json, site)),
            "parallel" => return Some(self.parallel(value, site)),
            "custom" => return self.custom(value),
            "play" => {
                let animation = self.name(value[1].str()?);
                return Some(Command::Play(
                    self.mention(
                        Mentioned::Animation(animation),
                        value[0].str()?,
                        value[0].origin,
                        site.room,
                    ),
                    animation,
                ));
            }
            "walk" => {
                return Some(Command::Walk {
                    who: self.who(&json["who"], None),
                    to: self.spot(value)?,
                });
            }
            "face" => {
                return Some(Command::Face {
                    who: self.who(&json["who"], None),
                    toward: self.name(value.str()?),
                });
            }
            "place" if value[0].str().is_some() => {
                return Some(Command::Put {
                    who: self.who(&value[0], None),
                    at: self.spot(&value[1])?,
                });
            }
            "place" => {
                return Some(Command::Put {
                    who: self.who(&json["who"], None),
                    at: self.spot(value)?,
                });
            }
            "anim" => {
                let frame = |member: &crate::load::json::Member| {
                    self.list(
                        &member.value,
                        &site.inside(
                            &format!(".at[{}]", member.key),
                            &format!(".at{}", member.key),
                        ),
                    )
                };
                let frames: Vec<Command> = json["at"]
                    .members()
                    .iter()
                    .map(frame)
                    .map(Command::Run)
                    .collect();
                frames
                    .into_iter()
                    .chain([Command::Linger(json["ms"].number().unwrap_or(800.0) as u32)])
                    .collect()
            }
            "ending" | "reveal" if value.is_true() => {
                let after = self
                    .optional_list(&json["after"], site, ".after", "rv")
                    .map(Command::Run);
                [Command::SealedText]
                    .into_iter()
                    .chain(after)
                    .chain([Command::End])
                    .collect()
            }
            _ => return None,
        };
        Some(Command::Run(self.made_list(
            &site.inside(&[".", head].concat(), ""),
            json.origin,
            commands,
        )))
    }

    fn spot(&mut self, json: &Json) -> Option<At> {
        json.point()
            .map(At::Point)
            .or_else(|| Some(At::Named(self.name(json.str()?))))
    }

    fn custom(&mut self, name: &Json) -> Option<Command> {
        let declared = self
            .game
            .names
            .get(name.str()?)
            .and_then(|name| self.ids.customs.get(&name).copied());
        if declared.is_none() {
            let fix = format!(
                "add `\"{}\": {{\"effects\": [...]}}`, or `{{\"pure\": true}}`, to commands.json",
                name.text()
            );
            self.report(Problem::fault(
                "custom-undeclared",
                name.origin,
                format!("custom command `{}` does nothing", name.text()),
                fix,
            ));
        }
        declared.map(Command::Run)
    }

    fn minigame(&mut self, json: &Json, site: &Site) -> Command {
        let (id, params) = (json["minigame"].text(), &json["params"]);
        let (mut intro, mut win) = (Vec::new(), None);
        for pattern in MINIGAME_TEXTS {
            let path = [&site.path, ".params."].concat();
            let texts: Vec<TextId> = match pattern.split_once("[]") {
                None => self
                    .optional_text(&params[pattern], &[&path, pattern])
                    .into_iter()
                    .collect(),
                Some((list, field)) => (params[list].list().iter().enumerate())
                    .filter_map(|(index, entry)| {
                        let text = field.strip_prefix('.').map_or(entry, |field| &entry[field]);
                        self.optional_text(text, &[&format!("{path}{list}[{index}]{field}")])
                    })
                    .collect(),
            };
            match pattern {
                "intro" | "rounds[].prompt" => intro.extend(texts),
                // The wheel's question has blanks that only the wheel can fill.
                "question" if !params[pattern].text().contains('{') => intro.extend(texts),
                "win" => win = texts.first().copied(),
                _ => {}
            }
        }
        let (result, then) = (
            self.flag(&["minigame.", id].concat()),
            self.optional_list(&json["then"], site, ".then", "m"),
        );
        if params["mode"].text() == "disabled" {
            let commands = [Command::Set(result, Value::Text(self.name("disabled")))]
                .into_iter()
                .chain(then.map(Command::Run))
                .collect();
            return Command::Run(self.made_list(
                &site.inside(".minigame", ""),
                json.origin,
                commands,
            ));
        }
        let skipped =
            (id != "scratch" && params["mode"].text() != "strict").then(|| self.name("skipped"));
        Command::Minigame(Box::new(Minigame {
            result,
            won: self.name("won"),
            skipped,
            intro,
            win,
            then,
        }))
    }

    /// Merges the branches into one list, in the order that a clock would give. Commands due together take turns.
    fn parallel(&mut self, branches: &Json, site: &Site) -> Command {
        let mut timed = Vec::new();
        for (number, branch) in branches.list().iter().enumerate() {
            // What follows a `waitUntil` goes last, after the branches that may be what it waits for.
            let (mut stalls, mut clock, mut turn) = (0, 0u32, 0);
            for step in self.steps(
                branch,
                &site.inside(&format!(".parallel[{number}]"), &format!(".p{number}")),
            ) {
                match step.command {
                    Command::Wait(ms) => (clock, turn) = (clock.saturating_add(ms), 0),
                    Command::WaitUntil(_) => stalls += 1,
                    _ => turn += 1,
                }
                timed.push(((stalls, clock, turn), step));
            }
        }
        timed.sort_by_key(|(when, _)| *when);
        let mut now = 0;
        for ((_, clock, _), step) in &mut timed {
            if let Command::Wait(ms) = &mut step.command {
                *ms = clock.saturating_sub(now);
                now = now.max(*clock);
            }
        }
        Command::Run(self.add_list(
            &site.inside(".parallel", ""),
            timed.into_iter().map(|(_, step)| step).collect(),
        ))
    }
}
