//! What advterm says with blanks to fill, by its id and its variables in `messages.ftl`.

use fluent_bundle::FluentArgs;

use super::phrase::Phrase;

/// What a `messages.ftl` must know of one message.
#[derive(Clone, Copy)]
pub struct Signature {
    pub id: &'static str,
    pub variables: &'static [&'static str],
}

impl Signature {
    /// One for everything that advterm says, phrases included.
    pub fn all() -> impl Iterator<Item = Signature> {
        let phrases = Phrase::ALL.iter().map(|phrase| Signature {
            id: phrase.id(),
            variables: &[],
        });
        phrases.chain(SIGNATURES.iter().copied())
    }
}

macro_rules! messages {
    ($($name:ident = $id:literal { $($blank:ident: $type:ty),* })*) => {
        const SIGNATURES: &[Signature] =
            &[$(Signature { id: $id, variables: &[$(stringify!($blank)),*] }),*];

        /// A text of advterm's own, with what goes in its blanks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Message<'a> {
            Fixed(Phrase),
            $($name { $($blank: $type),* }),*
        }

        impl<'a> Message<'a> {
            /// Its id in `messages.ftl`.
            pub fn id(self) -> &'static str {
                match self {
                    Message::Fixed(phrase) => phrase.id(),
                    $(Message::$name { .. } => $id),*
                }
            }

            pub(super) fn blanks(self) -> FluentArgs<'a> {
                let mut blanks = FluentArgs::new();
                match self {
                    Message::Fixed(_) => {}
                    $(Message::$name { $($blank),* } => {
                        $(blanks.set(stringify!($blank), $blank);)*
                    })*
                }
                blanks
            }

            /// One of each, with empty blanks.
            #[cfg(test)]
            pub(crate) fn samples() -> Vec<Message<'a>> {
                vec![$(Message::$name { $($blank: Default::default()),* }),*]
            }
        }
    };
}

impl From<Phrase> for Message<'_> {
    fn from(phrase: Phrase) -> Self {
        Message::Fixed(phrase)
    }
}

messages! {
    // Punctuation and small words
    Says = "says" { speaker: &'a str, text: &'a str }
    Labelled = "labelled" { label: &'a str, text: &'a str }
    Quoted = "quoted" { text: &'a str }
    OutOf = "out-of" { value: i32, most: i32 }

    // The sheet and the bag
    BagHolds = "bag-holds" { count: usize, capacity: usize }
    BagIsFull = "bag-is-full" { item: &'a str }
    DropHere = "drop-here" { item: &'a str }
    DropForGood = "drop-for-good" { item: &'a str }
    LeaveHere = "leave-here" { item: &'a str }
    LeaveForGood = "leave-for-good" { item: &'a str }
    TheirBagIsFull = "their-bag-is-full" { name: &'a str }

    // What happens
    Sound = "sound" { text: &'a str }
    Hugs = "hugs" { name: &'a str }
    NowPlaying = "now-playing" { name: &'a str }
    Gained = "gained" { item: &'a str }
    Lost = "lost" { item: &'a str }
    UsedUp = "used-up" { item: &'a str }
    Dropped = "dropped" { item: &'a str }
    Discarded = "discarded" { item: &'a str }
    StatUp = "stat-up" { stat: &'a str, change: i32, value: i32, most: i32 }
    StatDown = "stat-down" { stat: &'a str, change: i32, value: i32, most: i32 }
    DiceRoll = "dice-roll" {
        stat: &'a str, first: i32, second: i32, bonus: i32, total: i32, difficulty: i32,
        outcome: &'a str
    }
    ObjectiveDone = "objective-done" { title: &'a str }
    ObjectiveRevealed = "objective-revealed" { title: &'a str }
    TestOdds = "test-odds" { stat: &'a str, difficulty: i32, chance: u8 }
    YouChose = "you-chose" { text: &'a str }
    SolutionNext = "solution-next" { step: &'a str }
    SolutionCreate = "solution-create" { traits: &'a str }
    SolutionUndo = "solution-undo" { count: usize }
    CardTurns = "card-turns" { count: u32 }
    CardHints = "card-hints" { count: u32 }
    CardObjectives = "card-objectives" { count: usize, total: usize }
    CardEndings = "card-endings" { count: usize, total: usize }
    PlaceUnlocked = "place-unlocked" { place: &'a str }

    // Refusals
    NotHere = "not-here" { name: &'a str }
    NotHeld = "not-held" { name: &'a str }
    Spent = "spent" { name: &'a str }
    NotUsable = "not-usable" { name: &'a str }
    NotDroppable = "not-droppable" { name: &'a str }
    BadBuild = "bad-build" { points: usize, perks: usize }
    UnknownId = "unknown-id" { id: &'a str }
    UnknownLanguage = "unknown-language" { code: &'a str, known: &'a str }
    UnknownCheckpoint = "unknown-checkpoint" { id: &'a str, known: &'a str }
    BadRequest = "bad-request" { detail: &'a str }

    // Saves
    AtCheckpoint = "at-checkpoint" { id: &'a str }
    Saved = "saved" { name: &'a str }
    Loaded = "loaded" { name: &'a str }
    NoSuchSave = "no-such-save" { name: &'a str }
    TooManySaves = "too-many-saves" { most: usize }
    SaveDamaged = "save-damaged" { line: usize, column: usize }
    SaveTooLarge = "save-too-large" { most: usize }
    SaveOtherGame = "save-other-game" { game: &'a str }
    SaveIncompatible = "save-incompatible" { id: &'a str }
    SaveLostThings = "save-lost-things" { ids: &'a str }
    NotOverwritten = "not-overwritten" { cause: &'a str }
    PreviousOffered = "previous-offered" { cause: &'a str, name: &'a str }
    AutosaveKept = "autosave-kept" { cause: &'a str, name: &'a str }
    SaveFailed = "save-failed" { cause: &'a str }
    LoadFailed = "load-failed" { cause: &'a str }
    NotSetAside = "not-set-aside" { cause: &'a str }
    NoFolder = "no-folder" { cause: &'a str }
    TranscriptFailed = "transcript-failed" { cause: &'a str }
    ConfirmDelete = "confirm-delete" { name: &'a str }
    DeleteQuestion = "delete-question" { name: &'a str }
    Deleted = "deleted" { name: &'a str }
    DeleteFailed = "delete-failed" { cause: &'a str }
    AutosaveFailed = "autosave-failed" { cause: &'a str }

    // Line mode
    PeopleHere = "people-here" { names: &'a str }
    YouSee = "you-see" { names: &'a str }
    OnTheFloor = "on-the-floor" { names: &'a str }
    ExitsAre = "exits-are" { names: &'a str }
    OnTheMap = "on-the-map" { names: &'a str }
    Appeared = "appeared" { names: &'a str }
    Vanished = "vanished" { names: &'a str }
    UnmarkedSpot = "unmarked-spot" { place: &'a str }
    YouCarry = "you-carry" { names: &'a str }
    VerbsAre = "verbs-are" { names: &'a str }
    IsPlaced = "is-placed" { name: &'a str, place: &'a str }
    TalkingTo = "talking-to" { name: &'a str }
    SameTopics = "same-topics" { leave: usize }
    PickANumber = "pick-a-number" { last: usize }
    PressEnterTo = "press-enter-to" { action: &'a str }
    ChapterEnd = "chapter-end" { word: &'a str }
    UnknownVerb = "unknown-verb" { word: &'a str }
    UnknownThing = "unknown-thing" { word: &'a str }
    DidYouMean = "did-you-mean" { guess: &'a str }
    LineTooLong = "line-too-long" { most: usize }
    ToDo = "to-do" { title: &'a str }
    StepToDo = "step-to-do" { title: &'a str }
    NoSheet = "no-sheet" { name: &'a str, room: &'a str }
    LanguageSet = "language-set" { language: &'a str }
    TranscriptOn = "transcript-on" { path: &'a str }
    VerboseSetting = "verbose-setting" { value: &'a str }
    ListsSetting = "lists-setting" { value: &'a str }
    ClockSetting = "clock-setting" { value: &'a str }
    WrapSetting = "wrap-setting" { value: &'a str }
    LineModeSetting = "line-mode-setting" { value: &'a str }
    CreationIntro = "creation-intro" { traits: &'a str }
    AskName = "ask-name" { name: &'a str }
    AskPoints = "ask-points" { points: usize, standard: &'a str }
    AskPerks = "ask-perks" { picks: usize }
    Reading = "reading" { order: &'a str }
    GoTo = "go-to" { place: &'a str }
    ConfirmOrder = "confirm-order" { order: &'a str }
    AskForThing = "ask-for-thing" { order: &'a str }
    LeftUndone = "left-undone" { words: &'a str }
    NoAntecedent = "no-antecedent" { word: &'a str }
    NotUnderstood = "not-understood" { words: &'a str }
    SentenceTooLong = "sentence-too-long" { most: usize }
    NoTopic = "no-topic" { words: &'a str }
    UndoneOrder = "undone-order" { order: &'a str }
    SameTopicsShort = "same-topics-short" { leave: usize }
    PickANumberShort = "pick-a-number-short" { last: usize }
    NumbersSetting = "numbers-setting" { value: &'a str }
    HeroNameSetting = "hero-name-setting" { value: &'a str }
    HelpVerb = "help-verb" { verb: &'a str, words: &'a str }
    HelpTwoTerms = "help-two-terms" { example: &'a str }
    HelpStandIn = "help-stand-in" { word: &'a str, verbs: &'a str }
    NoHelpOn = "no-help-on" { words: &'a str }
    HelpThing = "help-thing" { name: &'a str }

    // The full screen
    TooSmall = "too-small" { columns: usize, rows: usize }
    NoSuchNumber = "no-such-number" { number: usize }
    Finding = "finding" { text: &'a str }
    MoreTargets = "more-targets" { count: usize }
    SaveAs = "save-as" { name: &'a str }
    CtrlKey = "ctrl-key" { letter: &'a str }

    // Over SSH
    LeftOff = "left-off" { place: &'a str }
    OnlyGames = "only-games" { games: &'a str }
    ServerFull = "server-full" { most: usize }
    AddressFull = "address-full" { most: usize }
    IdleTooLong = "idle-too-long" { seconds: usize }
    TooMuchInput = "too-much-input" { most: usize }
    TooSlow = "too-slow" { most: usize }
    WindowClamped = "window-clamped" { columns: usize, rows: usize }
}
