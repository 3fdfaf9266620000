//! What typed words can mean, in any language. These are the keys of `vocabulary.json`.

use serde::Deserialize;

/// Line mode's own commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Look,
    Inventory,
    Exits,
    Verbs,
    Where,
    Map,
    Hint,
    Solution,
    Objectives,
    Score,
    Stats,
    Switch,
    Wait,
    Repeat,
    Again,
    Oops,
    Undo,
    Save,
    Load,
    Saves,
    Delete,
    Restart,
    Language,
    Transcript,
    Settings,
    Help,
    Credits,
    Quit,
    /// Quits after asking, since it may have meant a way out.
    Exit,
    Explore,
    Back,
    Bye,
    Menu,
    Create,
    Screen,
    Seed,
    Brief,
    /// Changes the setting with this id. Its words are under `settings`.
    #[serde(skip)]
    Setting(#[serde(skip)] &'static str),
}

/// What a sentence asks for. Of two that fit it equally well, the earlier is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
pub enum Meaning {
    Look,
    Read,
    Search,
    Take,
    Lift,
    Talk,
    Wake,
    Use,
    Give,
    Show,
    Feed,
    Open,
    Unlock,
    Close,
    Lock,
    Push,
    Pull,
    Move,
    Knock,
    Turn,
    TurnOn,
    TurnOff,
    Ring,
    Eat,
    Operate,
    Go,
    Enter,
    Climb,
    Leave,
    Approach,
    Drop,
    Locate,
    Touch,
    Smell,
    Listen,
    Taste,
    Jump,
    Throw,
    Buy,
    Kiss,
    Attack,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    South,
    East,
    West,
    Northeast,
    Northwest,
    Southeast,
    Southwest,
    Up,
    Down,
    In,
    Out,
    Left,
    Right,
}
