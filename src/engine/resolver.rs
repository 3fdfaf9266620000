//! One action: the checks that an interface would make, then the six steps that look for an answer.

use super::machine::Machine;
use super::{Event, Frame, Goal, Intent, Refusal, Source, Waiting, World};
use crate::game::{Hint, KindRule, RoomId, Rule, Symbol, TextId, Thing, VerbId};
use crate::geometry::Point;
use crate::i18n::Phrase;

impl<'a> World<'a> {
    /// Whether the player could put this sentence together now.
    pub fn allows(self, intent: Intent) -> Result<(), Refusal> {
        let verbs = &self.game.known_verbs;
        let takes_item =
            intent.verb.is_some() && (intent.verb == verbs.use_ || intent.verb == verbs.give);
        for term in [Some(intent.a), intent.b].into_iter().flatten() {
            if !self.has(term) && self.target(term).is_none() {
                let is_item =
                    self.game.items.contains_key(&term) && self.room().thing(term).is_none();
                return Err(if is_item {
                    Refusal::NotHeld(term)
                } else {
                    Refusal::NotHere(term)
                });
            }
            if takes_item && self.is_locked(term) {
                return Err(Refusal::Spent(term));
            }
        }
        match intent.b {
            Some(_) if !takes_item => Err(Refusal::OneTermOnly),
            Some(_) if !self.has(intent.a) => Err(Refusal::NotHeld(intent.a)),
            None if takes_item && intent.verb == verbs.give && !self.has(intent.a) => {
                Err(Refusal::GiveWhat)
            }
            _ => Ok(()),
        }
    }

    /// The room's rules that name `term`, then the game's.
    pub fn rules_naming(self, term: Symbol) -> impl Iterator<Item = &'a Rule> {
        self.room()
            .rules
            .naming(term)
            .chain(self.game.rules.naming(term))
    }

    /// A used item that no rule still wants cannot be used or given.
    pub fn is_locked(self, item: Symbol) -> bool {
        self.has(item)
            && self.is_used(item)
            && !self.rules_naming(item).any(|rule| self.holds(&rule.cond))
    }

    pub fn rule_for(self, Intent { verb, a, b }: Intent) -> Option<&'a Rule> {
        let either_way = b.is_some_and(|b| self.has(a) && self.has(b));
        self.rules_naming(a).find(|rule| {
            let fits = |a: Symbol, b: Symbol| rule.a.contains(&a) && rule.b.contains(&b);
            let terms_fit = b.map_or(rule.b.is_empty(), |b| {
                fits(a, b) || (either_way && fits(b, a))
            });
            terms_fit
                && verb.map_or(rule.verbs.is_empty(), |verb| rule.verbs.contains(&verb))
                && self.holds(&rule.cond)
        })
    }

    fn kind_rule_for(self, verb: VerbId, intent: Intent) -> Option<&'a KindRule> {
        let (aim, kinds) = (intent.last_term(), self.kinds(intent.last_term()));
        let fits = move |rule: &&KindRule| {
            rule.verbs.contains(&verb)
                && (rule.items.is_empty() || (intent.b.is_some() && rule.items.contains(&intent.a)))
        };
        let rules = || self.game.kind_rules.iter().filter(fits);
        (rules().find(|rule| rule.target == Some(aim))).or_else(|| {
            rules().find(|rule| {
                rule.target.is_none() && rule.kind.is_some_and(|kind| kinds.contains(&kind))
            })
        })
    }

    fn look_lines(self, id: Symbol) -> Option<&'a [TextId]> {
        let described = || {
            self.target(id)?
                .thing()?
                .description
                .as_ref()
                .map(std::slice::from_ref)
        };
        let item = self
            .lying(id)
            .map(|dropped| dropped.entry.item)
            .or(self.has(id).then_some(id));
        let of_item = || self.game.items.get(&item?)?.look.as_deref();
        self.room()
            .looks
            .get(&id)
            .map(Vec::as_slice)
            .or_else(of_item)
            .or_else(described)
            .filter(|lines| !lines.is_empty())
    }
}

impl Machine<'_> {
    pub(super) fn act(
        &mut self,
        mut intent: Intent,
        clicked: Option<Point>,
        paced: bool,
    ) -> Result<(), Refusal> {
        intent.b = intent.b.filter(|&b| b != intent.a);
        self.world().allows(intent)?;
        if self.guide_declines(Some(intent)) {
            return Ok(());
        }
        let aim = Some(intent.last_term()).filter(|&term| !self.world().has(term));
        self.approach(aim.map(Goal::Thing), clicked, Some(intent), paced)
    }

    /// During a tutorial step, anything but the action asked for only repeats its line.
    pub(super) fn guide_declines(&mut self, intent: Option<Intent>) -> bool {
        let Waiting::Guide { verb, target, say } = self.world().waiting() else {
            return false;
        };
        if intent.is_some_and(|intent| {
            intent.verb == Some(verb) && (intent.a == target || intent.b == Some(target))
        }) {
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
            return self.emit(|localizer| Event::Notice {
                text: localizer.word(Phrase::Gone).into(),
            });
        }
        if matches!(self.world().waiting(), Waiting::Guide { .. }) {
            self.state.stack.pop();
        }
        self.source = self.resolve(intent);
    }

    fn resolve(&mut self, intent: Intent) -> Option<Source> {
        let (game, room, Intent { a, b, .. }) = (self.game, self.room_id(), intent);
        if let Some(list) = self.world().rule_for(intent).map(|rule| rule.list) {
            self.push_list(list, room);
            return Some(Source::Rule);
        }
        let is = |known: Option<VerbId>| b.is_none() && intent.verb == known;
        if (is(game.known_verbs.take) || is(None)) && self.pick_up(a) {
            return Some(Source::Rule);
        }
        let verb = intent.verb?;
        if is(game.known_verbs.use_) && self.world().can_use(a) {
            self.apply_item(a);
            return Some(Source::Rule);
        }
        if is(game.known_verbs.look) && self.look(a) {
            return Some(Source::Look);
        }
        if is(game.known_verbs.talk) && game.hint_item == Some(a) && self.world().has(a) {
            self.hint(room);
            return Some(Source::Hint);
        }
        if is(game.known_verbs.talk) && self.room().topics_of(a).is_some() {
            self.ask(Frame::Talk(a, room));
            return Some(Source::Talk);
        }
        if let Some(line) = self
            .world()
            .kind_rule_for(verb, intent)
            .map(|rule| rule.say)
        {
            self.say(game.hero, |localizer| localizer.about(line, a, b));
            return Some(Source::Kind);
        }
        let gift_answer = b
            .filter(|_| intent.verb == game.known_verbs.give)
            .and_then(|b| self.offer_gift(a, b));
        gift_answer.or_else(|| {
            let two_term_use = b.is_some() && intent.verb == game.known_verbs.use_;
            self.fall_back(
                game.hero,
                if two_term_use {
                    "use2"
                } else {
                    game.name(game.verbs[verb].id)
                },
                a,
                b,
            );
            Some(Source::Fallback)
        })
    }

    fn look(&mut self, id: Symbol) -> bool {
        let key = (self.room_id(), id);
        let count = self.state.looks.get(&key).copied().unwrap_or(0);
        let lines = self.world().look_lines(id);
        let Some((line, cycles)) =
            lines.map(|lines| (lines[count as usize % lines.len()], lines.len() > 1))
        else {
            return false;
        };
        if cycles {
            self.state.looks.insert(key, count.wrapping_add(1));
        }
        self.hero_says(line);
        true
    }

    fn offer_gift(&mut self, item: Symbol, to: Symbol) -> Option<Source> {
        let game = self.game;
        let character = self
            .room()
            .thing(to)
            .and_then(Thing::actor)
            .map(|actor| actor.character);
        let receiver = character.unwrap_or(to);
        if !game.shared_bag
            && receiver != self.world().active()
            && game.player_index(receiver).is_some()
        {
            if !self.transfer(item, receiver) {
                return Some(Source::Refuse);
            }
            self.say(game.hero, |localizer| {
                localizer.about(game.hand_over, item, Some(to))
            });
            return Some(Source::Rule);
        }
        let refusal = game.characters.get(&character?)?.refuse?;
        self.emit(|localizer| {
            localizer.speech_of(receiver, localizer.about(refusal, item, Some(to)), false)
        });
        Some(Source::Refuse)
    }

    fn fall_back(&mut self, speaker: Symbol, key: &str, a: Symbol, b: Option<Symbol>) {
        let game = self.game;
        let written = |key: &str| game.fallbacks.get(&game.names.get(key)?);
        let Some(fallback) = written(key) else {
            return self.say(speaker, |_| "…".into());
        };
        let previous = (self.state.slots[fallback.last] as usize).checked_sub(1);
        let index = self.draw(fallback.lines.len(), previous);
        self.state.slots[fallback.last] = index as u32 + 1;
        self.say(speaker, |localizer| {
            fallback
                .lines
                .get(index)
                .map_or_else(|| "…".into(), |&line| localizer.about(line, a, b))
        });
    }

    pub(super) fn hint(&mut self, context: RoomId) {
        let game = self.game;
        let speaker = game.hint_voice.unwrap_or(game.hero);
        let is_due = |hint: &&Hint| {
            !hint.lines.lines.is_empty() && !self.world().holds_in(&hint.until, context)
        };
        match (
            game.rooms[context].hints.iter().find(is_due),
            game.hint_item,
        ) {
            (Some(Hint { lines, .. }), _) => {
                let count = self.state.slots[lines.last];
                self.state.slots[lines.last] = count.wrapping_add(1);
                self.say(speaker, |localizer| {
                    localizer.show(lines.lines[count as usize % lines.lines.len()])
                });
            }
            (None, Some(item)) => self.fall_back(speaker, "talk", item, None),
            (None, None) => self.emit(|localizer| Event::Notice {
                text: localizer.word(Phrase::NoHint).into(),
            }),
        }
    }
}
