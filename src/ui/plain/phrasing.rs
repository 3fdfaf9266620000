//! The other way round from the interpreter: what to type for an input.

use super::commands::{RESUME, SET_UP, in_game};
use super::interpreter::{Line, interpret};
use super::page::speakable;
use super::parser::{Lexicon, Recollection, way_through};
use super::planner::{Situation, plan};
use super::step::Step;
use super::trail::Trail;
use crate::i18n::{Command, Meaning, Phrase};
use crate::play::{Input, NewCharacter, Play, Prompt, TargetKind};
use crate::session::Settings;

/// The name that a walkthrough gives its character.
pub const CHARACTER_NAME: &str = "Alex";

/// The lines that make a walkthrough play the same every time: its language, a still clock, and its seed.
pub fn preamble(play: &Play, seed: Option<u64>) -> Vec<String> {
    let lexicon = Lexicon::new(play.messages());
    let line = |command: Command, value: &str| {
        format!("{SET_UP} {} {value}", lexicon.command_word(command))
    };
    let mut lines = Vec::new();
    if play.is_started() {
        lines.push(format!("{SET_UP} {RESUME}"));
    }
    if play.game().languages().count() > 1 {
        lines.push(line(Command::Language, play.language()));
    }
    if play.scripts().next().is_some() {
        lines.push(line(
            Command::Setting("clock"),
            lexicon.usual(|words| &words.no),
        ));
    }
    if let Some(seed) = seed {
        lines.push(line(Command::Seed, &seed.to_string()));
    }
    lines
}

/// The input that a line would play at once, with nothing asked.
fn input_of(line: &str, situation: &Situation) -> Option<Input> {
    let interpretation = interpret(&Line::typed(line), None, situation);
    if !interpretation.rest.is_empty() {
        return None;
    }
    let mut step = interpretation.step;
    loop {
        step = match step {
            Step::Order(order) => plan(&order, situation),
            Step::Call(call) => in_game(&call, situation),
            Step::Play(action) => return Some(action.input),
            _ => return None,
        };
    }
}

struct Phraser<'p> {
    situation: Situation<'p>,
}

impl Phraser<'_> {
    /// Whether this is someone whom the player may have named otherwise.
    fn may_be_renamed(&self, id: &str) -> bool {
        let view = self.situation.scope.view;
        let who = view
            .target(id)
            .and_then(|figure| figure.character.as_deref());
        let hero = view.players.first().filter(|_| view.sheet.is_some());
        hero.is_some_and(|hero| hero.id == who.unwrap_or(id))
    }

    /// A thing's name, then its number, then its id.
    fn ways_to_name(&self, id: &str) -> Vec<String> {
        let mut ways = Vec::new();
        if let Some(noun) = self.situation.scope.nouns().find(|noun| noun.id == id) {
            ways.push(
                if self.may_be_renamed(id) {
                    id
                } else {
                    &noun.name
                }
                .to_owned(),
            );
            ways.extend(noun.number.map(|number| number.to_string()));
        }
        ways.push(id.to_owned());
        ways
    }

    fn command(&self, command: Command, rest: &str) -> String {
        let word = self.situation.scope.lexicon.command_word(command);
        format!("{word} {rest}").trim_end().to_owned()
    }

    fn with_meaning(&self, meaning: Meaning, id: &str) -> Vec<String> {
        let verbs = self.situation.scope.lexicon.verbs_for(meaning);
        let verb = verbs.first().map_or("", String::as_str);
        self.ways_to_name(id)
            .iter()
            .map(|name| format!("{verb} {name}"))
            .collect()
    }

    fn acting(&self, verb: &str, first: &str, second: Option<&str>) -> Vec<String> {
        let Some(verb) = self.situation.scope.view.verb(verb) else {
            return Vec::new();
        };
        let join = verb.join.as_deref().unwrap_or("with");
        let endings = match second {
            Some(id) => self
                .ways_to_name(id)
                .iter()
                .map(|name| format!(" {join} {name}"))
                .collect(),
            None => vec![String::new()],
        };
        let mut lines = Vec::new();
        for word in [verb.label.to_lowercase(), verb.id.clone()] {
            for name in self.ways_to_name(first) {
                lines.extend(
                    endings
                        .iter()
                        .map(|ending| format!("{word} {name}{ending}")),
                );
            }
        }
        lines
    }

    fn clicking(&self, id: &str) -> Vec<String> {
        let view = self.situation.scope.view;
        if let Some(index) = view.spots.iter().position(|spot| spot.id == id) {
            return vec![self.command(Command::Explore, &(index + 1).to_string())];
        }
        match view.target(id) {
            // `go` would take a way out that has been found, where a click only walks up to it.
            Some(figure) if figure.kind != TargetKind::Exit && figure.leads_to.is_some() => {
                if figure.acts_on_click {
                    return vec![figure.number.to_string()];
                }
                self.with_meaning(Meaning::Approach, id)
            }
            _ => self.with_meaning(Meaning::Go, id),
        }
    }

    /// By the entry's name, or else by its number.
    fn picking<'e>(
        &self,
        command: Command,
        id: &str,
        entries: impl Iterator<Item = (&'e String, &'e String)>,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, (entry_id, name)) in entries.enumerate() {
            if entry_id == id {
                lines.push(self.command(command, name));
                lines.push(self.command(command, &(index + 1).to_string()));
            }
        }
        lines
    }

    fn switching(&self, id: &str) -> Vec<String> {
        let players = &self.situation.scope.view.players;
        let others = players.iter().filter(|player| !player.active);
        let mut lines = self.picking(
            Command::Switch,
            id,
            others.map(|player| (&player.id, &player.name)),
        );
        if self.may_be_renamed(id) && !lines.is_empty() {
            // With only one other player, it takes no name.
            lines[0] = self.command(Command::Switch, "");
        }
        lines
    }

    /// By its words, which outlast an edit of the menu, or else by its number.
    fn choosing(&self, index: usize) -> Vec<String> {
        let mut lines = Vec::new();
        if let Prompt::Choice { options, .. } = self.situation.scope.play.prompt()
            && let Some(option) = options.get(index)
        {
            let words = speakable(&option.text);
            let is_named =
                self.situation.scope.view.sheet.is_some() && words.contains(CHARACTER_NAME);
            if words.starts_with(|sign: char| sign != '#' && !sign.is_numeric()) && !is_named {
                lines.push(words);
            }
        }
        lines.push((index + 1).to_string());
        lines
    }

    fn creating(&self, character: &NewCharacter) -> Vec<String> {
        let Prompt::Create {
            points,
            picks,
            perks,
            ..
        } = self.situation.scope.play.prompt()
        else {
            return Vec::new();
        };
        let mut lines = vec![self.command(Command::Create, ""), CHARACTER_NAME.to_owned()];
        if points > 0 {
            let shares = character.points();
            lines.push(shares.map(|share| share.unwrap_or(0).to_string()).join(" "));
        }
        if picks > 0 {
            let mut numbers = Vec::new();
            for (index, perk) in perks.iter().enumerate() {
                if character.perks.iter().flatten().any(|id| *id == perk.id) {
                    numbers.push((index + 1).to_string());
                }
            }
            lines.push(numbers.join(" "));
        }
        lines
    }

    /// Ways to say it, best first.
    fn candidates(&self, input: &Input) -> Vec<String> {
        let view = self.situation.scope.view;
        let lexicon = &self.situation.scope.lexicon;
        let line = match input {
            Input::Act { verb, a, b, .. } => return self.acting(verb, a, b.as_deref()),
            Input::Activate { target, .. } => return self.ways_to_name(target),
            Input::Click { target, .. } => return self.clicking(target),
            Input::WalkTo { target, .. } => return self.with_meaning(Meaning::Approach, target),
            Input::Use(item) => return self.with_meaning(Meaning::Use, item),
            Input::Drop(item) => return self.with_meaning(Meaning::Drop, item),
            Input::Travel(id) => {
                let places = view.places.iter().map(|place| (&place.id, &place.name));
                return self.picking(Command::Map, id, places);
            }
            Input::Switch(id) => {
                return self.switching(id);
            }
            Input::Choose(index) => return self.choosing(*index),
            Input::Continue => lexicon.usual(|words| &words.go_on).to_owned(),
            Input::Minigame { won: true } => lexicon.usual(|words| &words.finish).to_owned(),
            Input::Minigame { won: false } => lexicon.usual(|words| &words.skip).to_owned(),
            Input::LoseMinigame => self.situation.say(Phrase::LoseMinigame),
            Input::Back => self.command(Command::Back, ""),
            Input::Menu => self.command(Command::Menu, ""),
            Input::Wait => self.command(Command::Wait, ""),
            Input::Script(id) => self.command(Command::Wait, id),
            _ => return Vec::new(),
        };
        vec![line]
    }

    /// An exit's own verb, or a click on it, reads better as "go".
    fn going(&self, input: &Input) -> Option<String> {
        let (Input::Act { a: id, b: None, .. } | Input::Click { target: id, .. }) = input else {
            return None;
        };
        let exit = self
            .situation
            .scope
            .view
            .target(id)
            .filter(|target| target.kind == TargetKind::Exit)?;
        if matches!(input, Input::Act { verb, .. } if exit.default_verb.as_ref() != Some(verb)) {
            return None;
        }
        let way_through = way_through(exit)?;
        self.first_that_plays(&way_through, &self.with_meaning(Meaning::Go, id))
    }

    fn first_that_plays(&self, input: &Input, lines: &[String]) -> Option<String> {
        let found = lines
            .iter()
            .find(|line| input_of(line, &self.situation).as_ref() == Some(input));
        found.cloned()
    }
}

/// Lines that line mode would read as this input, now. Names are used where they are clear, and numbers where not.
pub fn lines_for(input: &Input, play: &Play) -> Vec<String> {
    let settings = Settings::default();
    let recollection = Recollection::default();
    let trail = Trail::default();
    let phraser = Phraser {
        situation: Situation::new(play, &settings, &recollection, &trail),
    };
    if let Input::Create(character) = input {
        return phraser.creating(character);
    }
    let candidates = phraser.candidates(input);
    let line = phraser
        .going(input)
        .or_else(|| phraser.first_that_plays(input, &candidates));
    let last_resort = match input {
        Input::Choose(_) => candidates.last(),
        _ => candidates.first(),
    };
    Vec::from_iter(line.or_else(|| last_resort.cloned()))
}
