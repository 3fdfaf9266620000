//! Minigames, which are not played: the player reads the introduction, then finishes or skips.

use super::context::Context;
use super::site::{Site, or_empty};
use super::texts::Texts;
use crate::game::{Command, FlagId, ListId, Minigame, MinigameLoss, Origin, TextId, Value};
use crate::load::format::{MinigameParams, Text};

const CODE_WHEEL: &str = "code-wheel";
const SCRATCH: &str = "scratch";
/// The minigames of web-scumm that are played by hand.
const TACTILE: [&str; 6] = ["pipes", "stroke", "hide", "runner", "cables", SCRATCH];

/// A minigame before it has the list that follows it.
pub struct Unfinished {
    result: FlagId,
    intro: Vec<TextId>,
    win: Vec<TextId>,
    lost: Option<MinigameLoss>,
    is_tactile: bool,
    is_disabled: bool,
    can_be_skipped: bool,
}

impl Unfinished {
    /// `site` is the command's own.
    pub fn new(cx: &mut Context, id: &str, params: &MinigameParams, site: &Site) -> Unfinished {
        let mut texts = ParamTexts {
            texts: &mut cx.texts,
            path: &site.path,
        };
        let intro = texts.introduction(params);
        let win = texts.one("win", &params.win);
        let pass = texts.one("pass", &params.pass);
        let fail = texts.one("fail", &params.fail);
        let hidden = texts.one("text", &params.hidden_text);

        texts.only_translated(params);
        let mode = or_empty(&params.mode);
        let mut loss = |result, text| MinigameLoss {
            result: cx.names.symbol(result),
            text,
        };
        let lost = match mode {
            _ if id != CODE_WHEEL => None,
            "strict" | "cosmetic" | "disabled" => None,
            "story" => Some(loss("failed", fail)),
            _ => Some(loss("passed", pass)),
        };
        Unfinished {
            result: cx.names.flag(&["minigame.", id].concat()),
            intro,
            win: [hidden, win].into_iter().flatten().collect(),
            lost,
            is_tactile: TACTILE.contains(&id),
            is_disabled: mode == "disabled",
            can_be_skipped: id != SCRATCH && mode != "strict",
        }
    }

    /// The command that offers it, or that only sets its flag if it is disabled.
    pub fn finish(
        self,
        cx: &mut Context,
        then: Option<ListId>,
        site: &Site,
        origin: Origin,
    ) -> Command {
        if self.is_disabled {
            let disabled = Value::Text(cx.names.symbol("disabled"));
            let mut commands = vec![Command::Set(self.result, disabled)];
            if let Some(then) = then {
                commands.push(Command::Run(then));
            }
            return Command::Run(cx.made_list(&site.inside(".minigame", ""), origin, commands));
        }
        Command::Minigame(Box::new(Minigame {
            result: self.result,
            skipped: self.can_be_skipped.then(|| cx.names.symbol("skipped")),
            won: cx.names.symbol("won"),
            intro: self.intro,
            win: self.win,
            lost: self.lost,
            is_tactile: self.is_tactile,
            then,
        }))
    }
}

/// Adds the texts of the `params` of the command at `path`.
struct ParamTexts<'t, 'a> {
    texts: &'t mut Texts<'a>,
    path: &'t str,
}

impl ParamTexts<'_, '_> {
    fn one(&mut self, key: &str, text: &Option<Text>) -> Option<TextId> {
        self.texts.optional(text, &[self.path, ".params.", key])
    }

    /// A text from each entry of a list. `field` is its path inside the entry.
    fn each<T>(
        &mut self,
        key: &str,
        field: &str,
        entries: &[T],
        text_of: fn(&T) -> &Option<Text>,
    ) -> Vec<TextId> {
        let mut ids = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            if let Some(id) = self.one(&format!("{key}[{index}]{field}"), text_of(entry)) {
                ids.push(id);
            }
        }
        ids
    }

    fn introduction(&mut self, params: &MinigameParams) -> Vec<TextId> {
        let mut lines = Vec::new();
        if let Some(intro) = self.one("intro", &params.intro) {
            lines.push(intro);
        }
        // The wheel's question has blanks that only the wheel can fill.
        if let Some(question) = self.one("question", &params.question)
            && !or_empty(&params.question).contains('{')
        {
            lines.push(question);
        }
        lines.extend(self.each("rounds", ".prompt", &params.rounds, |round| &round.prompt));
        lines
    }

    /// These are never shown, but belong in a translation.
    fn only_translated(&mut self, params: &MinigameParams) {
        self.one("decoyLine", &params.decoy_line);
        self.one("wrongLine", &params.wrong_line);
        self.each("spots", ".reply", &params.spots, |spot| &spot.reply);
        self.one("stumble", &params.stumble);
        self.one("tooFast", &params.too_fast);
        self.one("windowsText", &params.windows_text);
        self.each("wrong", "", &params.wrong, |line| line);
        self.one("list", &params.list);
        self.one("turnLeft", &params.turn_left);
        self.one("turnRight", &params.turn_right);
        self.each("actors", ".label", &params.actors, |actor| &actor.label);
        self.each("symbols", ".label", &params.symbols, |symbol| &symbol.label);
        self.each("answers", "", &params.answers, |answer| answer);
    }
}
