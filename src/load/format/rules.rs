//! What runs a list or says a line: rules, topics, hints, listeners, scripts and custom commands.

use serde_json::{Value, json};

use super::command::{Commands, Outcome, Step};
use super::condition::{Availability, Condition};
use super::values::Line;
use crate::load::declare::{
    Declared, Definitions, Map, OneOrMore, Quiet, Text, Written, either, objects,
};
use crate::load::json::{Json, Kind};
use crate::load::problem::Problem;

objects! {
    /// The game's own answers to an action.
    pub struct GameRules("rules") {
        /// For each verb, and `use2` for a two-term use: lines for when nothing else answers.
        "fallbacks" => fallbacks: Option<Written<Map<Vec<Line>>>>,
        /// One-line reactions to a target, or to every thing of a kind.
        "kinds" => kinds: Vec<Written<KindRule>>,
        /// Rules that hold in every room, tried after the room's own.
        "on" => on: Vec<Written<Rule>>,
    }

    /// The answer to a verb on one term or two.
    pub struct Rule("rule") {
        /// The verbs that it answers.
        "verb" required => verbs: OneOrMore,
        /// The ids of its first term.
        "a" required => first: OneOrMore,
        ..body: RuleBody,
        ignoring ["exit"],
    }

    /// A rule among a region's `actions`.
    pub struct RegionRule("action") {
        /// The verbs that it answers. With none, it answers a plain click.
        "verb" => verbs: OneOrMore,
        /// The items that are used on the region. With none, the region is the only term.
        "a" => first: OneOrMore,
        ..body: RuleBody,
    }

    /// What every rule has, after its verbs and its first term.
    pub struct RuleBody("rule body") {
        /// The ids of its second term. Without any, it answers one-term actions only.
        "b" => second: OneOrMore,
        /// A stable name, so that saves and translations survive reordering.
        "id" => id: Option<Text>,
        ..availability: Availability,
        ..outcome: Outcome,
    }

    /// A one-line reaction.
    pub struct KindRule("kind rule") {
        /// The verbs that it answers.
        "verb" required => verbs: OneOrMore,
        /// What the hero says.
        "say" required => say: Option<Text>,
        /// A stable name, so that translations survive reordering.
        "id" => id: Option<Text>,
        /// The kind that the last term must have.
        "kind" => kind: Option<Text>,
        /// The id of the last term. It beats a rule with a `kind`.
        "target" => target: Option<Text>,
        /// Narrows it to two-term actions with these items.
        "item" => items: OneOrMore,
    }

    /// Something to talk about.
    pub struct Topic("topic") {
        /// Its label, which the hero says.
        "topic" required => text: Option<Text>,
        /// A stable name, so that saves and translations survive reordering.
        "id" => id: Option<Text>,
        ..availability: Availability,
        ..outcome: Outcome,
    }

    /// Advice for a player who is stuck.
    pub struct Hint("hint") {
        /// It is given until this holds.
        "until" required => until: Option<Condition>,
        /// The next of these is said each time.
        "lines" required => lines: Vec<Line>,
        /// A stable name, so that translations survive reordering.
        "id" => id: Option<Text>,
    }

    /// Commands that run on the world's clock.
    pub struct Script("script") {
        /// Its name, unique in the game.
        "id" required => id: Option<Text>,
        /// Its commands. `waitUntil` and `waitEvent` belong at this top level.
        "do" => commands: Option<Commands>,
        /// While this is false, the script goes back to its top and waits. A route waits in place.
        "while" => only_while: Option<Condition>,
        /// Starts over at the end.
        "loop" => loops: bool,
        /// An id for each command, so that a save finds its place after an edit.
        "stepIds" => step_ids: Vec<Text>,
        /// A character's way through the rooms, in place of `do`.
        "route" => route: Option<Written<Route>>,
        /// A route waits for `startScript`.
        "manual" => manual: Option<Written<bool>>,
    }

    /// A character's way through the rooms.
    pub struct Route("route") {
        /// The character, who must have a `room`.
        "who" required => who: Option<Text>,
        /// The room of the first step.
        "from" required => from: Option<Text>,
        /// The steps, in order.
        "steps" required => steps: Vec<Written<RouteStep>>,
    }

    /// One step of a route. It has exactly one of `walk`, `wait` and `exit`.
    pub struct RouteStep("route step") {
        /// Its name, unique in the route, which saves hold.
        "id" required => id: Option<Text>,
        /// Walks to this one of the layout's `points`, or of the room's entries.
        "walk" => walk: Option<Text>,
        /// Stands still for this many milliseconds.
        "wait" => wait: Option<Written<f64>>,
        /// Walks to this exit, waits until it is open, and goes through.
        "exit" => exit: Option<Text>,
        /// For a wait: `left` or `right`.
        "face" => facing: Option<Text>,
        /// For a wait: the name of a pose, for graphical clients.
        "pose" => pose: Quiet<Text>,
        /// Runs when the step has ended, in the walker's room.
        "do" => commands: Option<Commands>,
    }

    /// Commands that answer an event.
    pub struct Listener("listener") {
        /// The event's name.
        "on" required => event: Option<Text>,
        /// The commands to run.
        "do" required => commands: Commands,
        /// A stable name, so that saves and translations survive reordering.
        "id" => id: Option<Text>,
        /// It answers only while this holds.
        "if" => condition: Option<Condition>,
        /// It answers the first time only.
        "once" => once: bool,
    }

    /// What a command that is code in web-scumm does here. One marked `pure` needs no effects.
    pub struct CustomEffects("custom command") {
        /// The commands that stand for it.
        "effects" => commands: Commands,
        ignoring ["pure", "description"],
    }
}

either! {
    /// An entry of `commands.json`.
    pub enum CustomCommand {
        Bare(Commands),
        Described(CustomEffects),
    }
}

/// An entry of a region's `actions`.
pub enum Action {
    Rule(Box<Written<RegionRule>>),
    Step(Written<Step>),
}

impl Declared for Action {
    fn admits(kind: Kind) -> bool {
        Step::admits(kind)
    }

    fn expected() -> String {
        "a rule or a command".into()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        json!({ "anyOf": [RegionRule::schema(definitions), Step::schema(definitions)] })
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        if is_rule(json) {
            Declared::convert(json, problems).map(Action::Rule)
        } else {
            Declared::convert(json, problems).map(Action::Step)
        }
    }
}

/// Whether it has a key that a rule can have and a command cannot.
fn is_rule(action: Json) -> bool {
    action.has("verb")
        || action.has("a")
        || action.has("requirements")
        || (action.has("do") && !action.has("phone"))
}
