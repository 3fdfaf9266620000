//! Rules, kind rules, topics and hints.

use super::commands::outcome;
use super::conditions::{available, cond};
use super::context::Context;
use super::mentions::Mentioned;
use super::site::{Site, element};
use crate::game::{
    Conversation, GlobalTalk, Hint, KindRule, Lines, MenuOption, Origin, Rule, Rules, SeenKey,
    SlotKind, Symbol,
};
use crate::load::format::{self, Entry, RuleBody, Text, Topic, Written};
use crate::load::problem::Problem;

/// The rules at `path` from `owner`, which is the site of a room or of the game.
pub fn rules(
    cx: &mut Context,
    written: &[Written<format::Rule>],
    path: &str,
    owner: &Site,
) -> Rules {
    let mut rules = Rules::default();
    for (index, one) in written.iter().enumerate() {
        let site = rule_site(owner, path, &one.body, index);
        rules.push(rule(
            cx, &one.verbs, &one.first, &one.body, &site, one.origin,
        ));
    }
    rules
}

/// The site of a rule in the list at `path` from `owner`.
pub fn rule_site(owner: &Site, path: &str, rule: &RuleBody, index: usize) -> Site {
    let path = [path, &element(rule.id.as_ref(), index)].concat();
    owner.inside(&path, &format!("on{index}"))
}

/// One rule, of a room, a region or the game.
pub fn rule(
    cx: &mut Context,
    verbs: &[Text],
    first: &[Text],
    body: &RuleBody,
    site: &Site,
    origin: Origin,
) -> Rule {
    cx.findings
        .check_stable_id("rule", body.id.as_ref(), origin);
    Rule {
        verbs: cx.ids.verbs.find_all(verbs),
        a: terms(cx, first, site),
        b: terms(cx, &body.second, site),
        cond: available(cx, &body.availability, site.room),
        list: outcome(cx, &body.outcome, site),
        from_exit: false,
        origin,
    }
}

fn terms(cx: &mut Context, ids: &[Text], site: &Site) -> Vec<Symbol> {
    ids.iter()
        .map(|id| cx.mention(Mentioned::Term, id, site.room))
        .collect()
}

/// The game's `rules.kinds`.
pub fn kind_rules(cx: &mut Context, written: &[Written<format::KindRule>]) -> Vec<KindRule> {
    let numbered = written.iter().enumerate();
    numbered
        .map(|(index, rule)| kind_rule(cx, rule, index))
        .collect()
}

fn kind_rule(cx: &mut Context, rule: &Written<format::KindRule>, index: usize) -> KindRule {
    if rule.kind.is_none() && rule.target.is_none() {
        let message = "this kind rule has no `kind` or `target`";
        let problem = Problem::fault("kind-rule-aimless", rule.origin, message, "add one of them");
        cx.findings.report(problem);
    }
    for item in rule.items.iter() {
        if cx.ids.items.get(item).is_none() {
            let message = format!("unknown item `{item}`");
            let fix = "add the item, or correct the id";
            cx.findings
                .note(Problem::warning("unknown-item", item.origin, message, fix));
        }
    }
    let element = element(rule.id.as_ref(), index);
    KindRule {
        items: cx.names.symbols(&rule.items),
        verbs: cx.ids.verbs.find_all(&rule.verbs),
        kind: rule.kind.as_ref().map(|kind| cx.names.symbol(kind)),
        target: rule
            .target
            .as_ref()
            .map(|target| cx.mention_for_check(Mentioned::Term, target, None)),
        say: cx.texts.add(&rule.say, &["rules/kinds", &element, ".say"]),
    }
}

/// The topics for one target of the room whose id is `room`.
pub fn conversation(
    cx: &mut Context,
    written: &Entry<Vec<Written<Topic>>>,
    room: &str,
    owner: &Site,
) -> Conversation {
    let who = &written.key;
    let mut options = Vec::new();
    for (index, topic) in written.value.iter().enumerate() {
        let id = topic.id.as_ref();
        cx.findings.check_stable_id("topic", id, topic.origin);
        let path = format!("talk.{who}{}", element(id, index));
        let site = owner.inside(&path, &format!("talk.{who}.{index}"));
        let key = match id {
            Some(id) => format!("topic.{id}"),
            None => format!("{room}.{who}.{index}"),
        };
        options.push(MenuOption {
            id: id.map(|id| cx.names.symbol(id)),
            text: cx.texts.add(&topic.text, &[&site.path, ".topic"]),
            cond: available(cx, &topic.availability, site.room),
            seen: Some(SeenKey::Global(cx.seen_slot(&key))),
            list: outcome(cx, &topic.outcome, &site),
            picture: None,
            origin: topic.origin,
        });
    }
    let who = cx.names.symbol(who);
    Conversation { who, options }
}

/// The options that every conversation has.
pub fn global_talk(cx: &mut Context, talk: &format::GlobalTalk) -> GlobalTalk {
    GlobalTalk {
        hug: cx.texts.optional(&talk.hug, &["globalTalk/hug"]),
        bye: cx.texts.optional(&talk.bye, &["globalTalk/bye"]),
        bye_line: cx.texts.optional(&talk.bye_line, &["globalTalk/byeLine"]),
    }
}

/// The hints of the room whose id is `room`.
pub fn hints(
    cx: &mut Context,
    written: &[Written<format::Hint>],
    room: &str,
    owner: &Site,
) -> Vec<Hint> {
    let mut hints = Vec::new();
    for (index, hint) in written.iter().enumerate() {
        let element = element(hint.id.as_ref(), index);
        let lines = Lines {
            lines: cx
                .texts
                .lines(&hint.lines, &[&owner.path, "hints", &element, ".lines"]),
            last: cx
                .names
                .slot(SlotKind::Counter, &format!("hint.{room}.{index}")),
        };
        hints.push(Hint {
            until: cond(cx, &hint.until, owner.room),
            lines,
            origin: hint.origin,
        });
    }
    hints
}
