//! One action: the walk to it, then the steps that look for an answer, in order.

use super::event::Source;
use super::frame::Frame;
use super::machine::Machine;
use super::moves::{Goal, Refusal};
use super::prompts::Waiting;
use super::state::Intent;
use crate::game::{RoomId, Symbol, Thing};
use crate::geometry::Point;
use crate::i18n::Phrase;

/// The key of the fallback lines for using one thing with another.
const USE_WITH: &str = "use2";
/// The key of the fallback lines that the hint item says when it has no hint.
const TALK: &str = "talk";
/// What is said for a verb with no fallback line.
const SILENCE: &str = "…";

impl Machine<'_> {
    /// Checks a sentence, and sets off to carry it out.
    pub(super) fn act(
        &mut self,
        mut intent: Intent,
        clicked: Option<Point>,
        paced: bool,
    ) -> Result<(), Refusal> {
        if intent.b == Some(intent.a) {
            intent.b = None;
        }
        self.world().allows(intent)?;
        if self.guide_declines(Some(intent)) {
            return Ok(());
        }
        let aim = intent.last_term();
        let goal = if self.world().has(aim) {
            None
        } else {
            Some(Goal::Thing(aim))
        };
        self.approach(goal, clicked, Some(intent), paced)
    }

    /// During a tutorial step, anything but the action asked for only repeats its line.
    pub(super) fn guide_declines(&mut self, intent: Option<Intent>) -> bool {
        let Waiting::Guide { verb, target, say } = self.world().waiting() else {
            return false;
        };
        if let Some(intent) = intent
            && intent.verb == Some(verb)
            && (intent.a == target || intent.b == Some(target))
        {
            return false;
        }
        self.source = Some(Source::Guide);
        self.hero_says(say);
        true
    }

    /// Answers an action, once the walk to it is over.
    pub(super) fn perform(&mut self, intent: Intent) {
        // During a paced walk, a script may have taken the target away.
        if self.world().allows(intent).is_err() {
            self.notify(Phrase::Gone);
            return;
        }
        if matches!(self.world().waiting(), Waiting::Guide { .. }) {
            self.state.stack.pop();
        }
        self.count_turn();
        if self.context.holds_inquests {
            self.context.inquest = Some(self.world().inquest(intent));
        }
        self.source = self.resolve(intent);
    }

    fn resolve(&mut self, intent: Intent) -> Option<Source> {
        let game = self.game;
        let Intent { a, b, .. } = intent;
        if let Some(rule) = self.world().rule_for(intent) {
            let list = rule.list;
            self.begin_attempt(intent);
            self.push_here(list);
            return Some(Source::Rule);
        }
        if b.is_none()
            && let Some(source) = self.resolve_known_verb(intent)
        {
            return Some(source);
        }
        let verb = intent.verb?;
        if let Some(rule) = self.world().kind_rule_for(verb, intent) {
            let line = rule.say;
            self.say(game.hero, |localizer| localizer.about(line, a, b));
            return Some(Source::Kind);
        }
        if intent.has_verb(game.known_verbs.give)
            && let Some(receiver) = b
            && let Some(source) = self.offer_gift(a, receiver)
        {
            return Some(source);
        }
        let key = if b.is_some() && intent.has_verb(game.known_verbs.use_) {
            USE_WITH
        } else {
            game.name(game.verbs[verb].id)
        };
        self.fall_back(game.hero, key, a, b);
        Some(Source::Fallback)
    }

    /// What taking, using, looking and talking do to one term when no rule says otherwise.
    fn resolve_known_verb(&mut self, intent: Intent) -> Option<Source> {
        let verbs = &self.game.known_verbs;
        let term = intent.a;
        if (intent.verb.is_none() || intent.has_verb(verbs.take)) && self.pick_up(term) {
            return Some(Source::Rule);
        }
        if intent.has_verb(verbs.use_) && self.world().can_use(term) {
            self.apply_item(term);
            return Some(Source::Rule);
        }
        if intent.has_verb(verbs.look) && self.look(term) {
            return Some(Source::Look);
        }
        if intent.has_verb(verbs.talk) {
            if self.game.hint_item == Some(term) && self.world().has(term) {
                self.hint(self.room_id());
                return Some(Source::Hint);
            }
            if self.room().topics_of(term).is_some() {
                self.ask(Frame::Talk(term, self.room_id()));
                return Some(Source::Talk);
            }
        }
        None
    }

    /// Says the next look line. False if there is none.
    fn look(&mut self, id: Symbol) -> bool {
        let lines = self.world().look_lines(id).unwrap_or_default();
        if lines.is_empty() {
            return false;
        }
        let key = (self.room_id(), id);
        let count = self.state.looks.get(&key).copied().unwrap_or(0);
        let line = lines[count as usize % lines.len()];
        if lines.len() > 1 {
            self.state.looks.insert(key, count.wrapping_add(1));
        }
        self.hero_says(line);
        true
    }

    /// Hands an item to another player, or has a character refuse it.
    fn offer_gift(&mut self, item: Symbol, to: Symbol) -> Option<Source> {
        let game = self.game;
        let actor = self.room().thing(to).and_then(Thing::actor);
        let receiver = actor.map_or(to, |actor| actor.character);
        let has_own_bag = !game.shared_bag
            && receiver != self.world().active()
            && game.player_index(receiver).is_some();
        if has_own_bag {
            if !self.transfer(item, receiver) {
                return Some(Source::Refuse);
            }
            self.say(game.hero, |localizer| {
                localizer.about(game.hand_over, item, Some(to))
            });
            return Some(Source::Rule);
        }
        let refusal = game.characters.get(&actor?.character)?.refuse?;
        self.emit(|localizer| {
            let text = localizer.about(refusal, item, Some(to));
            localizer.speech_of(receiver, text, false)
        });
        Some(Source::Refuse)
    }

    fn fall_back(&mut self, speaker: Symbol, key: &str, a: Symbol, b: Option<Symbol>) {
        let game = self.game;
        let Some(fallback) = game.names.get(key).and_then(|key| game.fallbacks.get(&key)) else {
            self.say(speaker, |_| SILENCE.into());
            return;
        };
        let previous = (self.state.slots[fallback.last] as usize).checked_sub(1);
        let luck = &mut self.context.luck;
        let index = luck.draw(&mut self.state.rng, fallback.lines.len(), previous);
        self.state.slots[fallback.last] = index as u32 + 1;
        match fallback.lines.get(index) {
            Some(&line) => self.say(speaker, |localizer| localizer.about(line, a, b)),
            None => self.say(speaker, |_| SILENCE.into()),
        }
    }

    /// Says the next line of the first hint of a room that is still needed.
    pub(super) fn hint(&mut self, context: RoomId) {
        let game = self.game;
        let speaker = game.hint_voice.unwrap_or(game.hero);
        let due = game.rooms[context].hints.iter().find(|hint| {
            !hint.lines.lines.is_empty() && !self.world().holds_in(&hint.until, context)
        });
        if let Some(hint) = due {
            self.count_hint();
            let lines = &hint.lines.lines;
            let count = self.state.slots[hint.lines.last];
            self.state.slots[hint.lines.last] = count.wrapping_add(1);
            let line = lines[count as usize % lines.len()];
            self.say(speaker, |localizer| localizer.show(line));
        } else if let Some(item) = game.hint_item {
            self.fall_back(speaker, TALK, item, None);
        } else {
            self.notify(Phrase::NoHint);
        }
    }
}
