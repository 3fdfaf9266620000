//! A program written against release 1 of the library. It names each public item, with its type, so that renaming or
//! removing one stops it from compiling. Add nothing here, and change nothing.

use std::error::Error;
use std::fmt::Debug;
use std::sync::Arc;

use advterm::{
    Art, Choice, Diagnostic, Event, Figure, Game, Guide, Input, Item, LoadError, Loss, Menu,
    NewCharacter, Objective, Perk, Place, Play, PlayError, Player, Point, Prompt, Rect, Reply,
    Scene, Severity, Sheet, Source, Span, Stat, TargetKind, Verb, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const HARBOUR: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/released/1/protocol/harbour"
);

type Rgb = [u8; 3];

/// Compiles only if the struct has these public fields, of these types.
macro_rules! has_fields {
    ($owner:ty { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn(&$owner) = |owner| { $(let _: &$type = &owner.$field;)* };
    };
}

/// Compiles only if the enum has this variant, with these fields.
macro_rules! has_variant {
    ($owner:ident::$variant:ident { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn(&$owner) = |owner| {
            if let $owner::$variant { $($field,)* .. } = owner {
                $(let _: &$type = $field;)*
            }
        };
    };
}

/// Compiles only if each of these types implements the traits in brackets.
macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty),*) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            $(check::<$type>();)*
        };
    };
}

has_fields!(Art { frames: Arc<[Vec<String>]>, ms: u32 });
has_fields!(Span { text: String, color: Option<String>, speech: bool });
has_fields!(Diagnostic {
    severity: Severity, code: &'static str, file: String, line: usize, column: usize, path: String, message: String,
    fix: String,
});
has_fields!(LoadError { diagnostics: Vec<Diagnostic> });
has_fields!(PlayError { code: &'static str, message: String });
has_fields!(Reply { events: Vec<Event>, source: Option<Source> });
has_fields!(Guide {
    verb: String,
    target: String
});
has_fields!(Choice {
    text: String,
    seen: bool
});
has_fields!(NewCharacter {
    name: Option<String>, strength: Option<u16>, dexterity: Option<u16>, intelligence: Option<u16>,
    perks: Option<Vec<String>>,
});
has_fields!(View {
    scene: Option<Scene>, targets: Vec<Figure>, scenery: Vec<Figure>, hero: Option<Figure>,
    passage: Option<Vec<Span>>, bag: Vec<Item>, verbs: Vec<Verb>, sheet: Option<Sheet>, places: Vec<Place>,
    objectives: Vec<Objective>, players: Vec<Player>,
});
has_fields!(Scene {
    id: String, name: String, description: Option<String>, size: Point, offset: Point, background: Option<Rgb>,
    image: Option<Art>, floor: Vec<String>, close_up: bool,
});
has_fields!(Figure {
    id: String, name: String, article: Option<String>, description: Option<String>, kind: TargetKind,
    character: Option<String>, number: usize, default_verb: Option<String>, bounds: Option<Rect>,
    outline: Vec<Vec<Point>>, position: Point, depth: f32, scale: f32, angle: u16, path: Vec<Point>,
    image: Option<Art>, walking_image: Option<Art>, color: Option<Rgb>,
});
has_fields!(Item {
    id: String, name: String, article: Option<String>, description: Option<String>, icon: Option<String>,
    used: bool, usable: bool, droppable: bool,
});
has_fields!(Verb { id: String, label: String, join: Option<String>, key: Option<char>, color: Option<Rgb> });
has_fields!(Sheet { name: String, stats: Vec<Stat>, perks: Vec<Perk>, capacity: usize });
has_fields!(Stat { id: String, name: String, value: i32, max: Option<i32> });
has_fields!(Perk { id: String, name: String, description: Option<String> });
has_fields!(Place { id: String, name: String, region: Option<String>, here: bool, news: bool });
has_fields!(Objective {
    id: String,
    title: String,
    depth: usize,
    done: bool,
    optional: bool
});
has_fields!(Player {
    id: String,
    name: String,
    room: String,
    active: bool
});

has_variant!(Event::Say {
    who: String,
    name: String,
    text: String,
    shout: bool
});
has_variant!(Event::Toast { text: String });
has_variant!(Event::Notice { text: String });
has_variant!(Event::Caption { text: String });
has_variant!(Event::Narration { text: String });
has_variant!(Event::Phone { text: String });
has_variant!(Event::Minigame { text: String });
has_variant!(Event::Walk { who: String, path: Vec<Point> });
has_variant!(Event::Room {
    id: String,
    name: String,
    first: bool
});
has_variant!(Event::Player {
    id: String,
    name: String
});
has_variant!(Event::Gained {
    item: String,
    name: String
});
has_variant!(Event::Lost {
    item: String,
    name: String,
    how: Loss
});
has_variant!(Event::Stat {
    stat: String,
    name: String,
    change: i32,
    value: i32,
    max: i32
});
has_variant!(Event::Dice {
    stat: String,
    name: String,
    dice: [u8; 2],
    bonus: i32,
    difficulty: i32,
    passed: bool
});
has_variant!(Event::Passage { node: String, text: String, spans: Vec<Span> });
has_variant!(Event::Objective {
    id: String,
    title: String
});
has_variant!(Event::Unlocked {
    place: String,
    name: String
});
has_variant!(Event::Pause { ms: u32 });
has_variant!(Prompt::Action { guide: Option<Guide> });
has_variant!(Prompt::Choice { menu: Menu, title: String, options: Vec<Choice> });
has_variant!(Prompt::Continue { label: String });
has_variant!(Prompt::Minigame { skippable: bool });
has_variant!(Prompt::Create { name: String, points: u16, picks: usize, perks: Vec<Perk>, standard: [u16; 3] });

implement!([Debug + Send + Sync + Unpin] Game, Play, Reply);
implement!([Default] Game, Reply, NewCharacter, Art, Span, Point, Rect);
implement!([Clone + Debug + PartialEq + Send + Sync] Input, NewCharacter);
implement!([Clone + Debug + PartialEq + Serialize + Send + Sync]
    Art, Span, Event, Prompt, Guide, Choice, PlayError, View, Scene, Figure, Item, Verb, Sheet, Stat, Perk, Place,
    Objective, Player);
implement!([Copy + Debug + PartialEq + Serialize] Point, Rect);
implement!([Copy + Debug + Eq + Serialize] Loss, Source, TargetKind, Menu, Severity);
implement!([Ord] Severity);
implement!([DeserializeOwned] Point, NewCharacter);
implement!([Clone + Debug + std::fmt::Display + Serialize] Diagnostic);
implement!([Error + Clone + Send + Sync + 'static] LoadError, PlayError);

#[cfg(feature = "terminal")]
const _: fn() -> std::process::ExitCode = advterm::main;

#[test]
fn plain_variants_keep_their_names() {
    let losses = [
        Loss::Removed,
        Loss::Used,
        Loss::Given,
        Loss::Dropped,
        Loss::Discarded,
    ];
    let answers = [Source::Rule, Source::Look, Source::Hint, Source::Talk];
    let refusals = [
        Source::Kind,
        Source::Refuse,
        Source::Fallback,
        Source::Guide,
    ];
    let kinds = [
        TargetKind::Thing,
        TargetKind::Person,
        TargetKind::Exit,
        TargetKind::Item,
    ];
    let menus = [
        Menu::Choice,
        Menu::Talk,
        Menu::Map,
        Menu::Passage,
        Menu::Bag,
    ];
    let severities = [Severity::Error, Severity::Warning, Severity::Info];
    assert_eq!(
        serde_json::json!([
            losses,
            answers,
            refusals,
            kinds,
            menus,
            severities,
            Event::End,
            Prompt::End
        ]),
        serde_json::json!([
            ["removed", "used", "given", "dropped", "discarded"],
            ["rule", "look", "hint", "talk"],
            ["kind", "refuse", "fallback", "guide"],
            ["thing", "person", "exit", "item"],
            ["choice", "talk", "map", "passage", "bag"],
            ["error", "warning", "info"],
            {"type": "end"},
            {"kind": "end"}
        ])
    );
    assert!(severities.is_sorted());
}

#[test]
fn points_and_rectangles_can_be_made() {
    const POINT: Point = Point::new(1.0, 2.0);
    assert_eq!(
        [POINT, Point::from([1.0, 2.0])],
        [Point {
            x: 1.0_f32,
            y: 2.0_f32
        }; 2]
    );
    assert_eq!(
        Rect {
            x: 0.0_f32,
            y: 0.0_f32,
            w: 0.0_f32,
            h: 0.0_f32
        },
        Rect::default()
    );
}

fn act(verb: &str, target: &str) -> Input {
    Input::Act {
        verb: verb.into(),
        a: target.into(),
        b: None::<String>,
        paced: false,
    }
}

#[test]
fn a_game_is_played_with_every_input() -> Result<(), Box<dyn Error>> {
    let (game, warnings): (Game, Vec<Diagnostic>) = Game::load(HARBOUR)?;
    assert!(warnings.is_empty());
    let mut play = Play::new(Arc::new(game), 1_u64);
    let mut character = NewCharacter::default();
    character.name = Some("Ida".into());
    let inputs = [
        Input::Start,
        Input::Create(character),
        act("look", "bell"),
        Input::Hint,
        act("pull", "bell"),
        Input::Use("bun".into()),
        Input::Drop("peg".into()),
        act("use", "radio"),
        Input::Continue,
        act("open", "crate"),
        Input::Minigame { won: true },
        Input::Focus(Some("bell".into())),
        Input::Press(None),
        Input::Release(None),
        Input::Click {
            target: "bell".into(),
            at: Some(Point::new(8.0, 80.0)),
            paced: false,
        },
        Input::Walk {
            to: Point::new(20.0, 90.0),
            paced: true,
        },
        Input::Tick(100_u32),
        Input::WalkTo {
            target: "pilot".into(),
            paced: false,
        },
        Input::Nudge {
            cols: -1_i8,
            rows: 0_i8,
        },
        Input::Wait,
        Input::Script("gull".into()),
        Input::Signal {
            id: "tide".into(),
            delivery: "one".into(),
        },
        Input::Menu,
        Input::Back,
        Input::Switch("bo".into()),
        Input::Travel("office".into()),
        Input::Undo,
        Input::Activate {
            target: "pilot".into(),
            paced: false,
        },
        Input::Choose(1_usize),
        Input::Choose(0),
    ];
    for input in inputs {
        let _: Reply = play.apply(input)?;
    }
    assert_eq!(play.prompt(), Prompt::End);
    let refusal: PlayError = play.apply(Input::Hint).unwrap_err();
    assert_eq!(refusal.code, "game_over");
    assert_eq!(refusal.to_string(), refusal.message);
    Ok(())
}

#[test]
fn the_demo_is_described_translated_and_saved() -> Result<(), Box<dyn Error>> {
    let mut play = Play::new(Arc::new(Game::demo()?), 1);
    let game: Arc<Game> = Arc::clone(play.game());
    assert_eq!(game.id(), "demo");
    assert!(game.languages().collect::<Vec<&str>>().starts_with(&["en"]));
    let () = play.set_language("fr")?;
    assert_eq!(play.language(), "fr");
    assert_eq!(play.next_tick(), None::<u32>);

    play.apply(Input::Start)?;
    play.apply(Input::Create(NewCharacter::default()))?;
    let save: String = play.save();
    let view: View = play.view();
    let notices: Vec<String> = play.load(&save)?;
    assert!(notices.is_empty());
    assert_eq!(play.view(), view);

    let missing: LoadError = Game::load(std::path::PathBuf::from("no-such-game")).unwrap_err();
    assert_eq!(missing.diagnostics[0].code, "no-game");
    Ok(())
}
