//! What each menu lists.

use super::Screen;
use super::actions::UiAction;
use super::keymap::{Action, KEYMAP, key_name};
use super::list::{List, Row};
use super::sentence::Focus;
pub use super::settings::Setting;
use crate::i18n::{Message, Phrase};
use crate::play::Stat;
use crate::play::{Input, Prompt, VerbRole};
use crate::session::Session;
use crate::ui::phrases;

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Title,
    Pause,
    Verbs(Focus),
    Look,
    Bag,
    ConfirmDrop(String),
    ConfirmRestart,
    Map,
    Objectives,
    Sheet,
    Players,
    Help,
    Settings,
    /// With the name typed so far.
    Save(String),
    Load,
    Credits,
    Scrollback,
}

/// Whether this key has anything to do in this game, now.
pub fn is_available(action: Action, session: &Session) -> bool {
    let view = session.play.current_view();
    let in_scene = view.idle && view.scene.is_some();
    match action {
        Action::Help | Action::Quit | Action::Redraw | Action::Suspend => true,
        Action::Load | Action::QuickLoad => session.keeps_saves(),
        _ if !session.play.is_started() => false,
        Action::Save | Action::QuickSave => session.keeps_saves(),
        Action::VerbMenu | Action::LookMenu | Action::Hint => in_scene,
        Action::Bag => view.bag_open,
        Action::Map => in_scene && !view.places.is_empty(),
        Action::Switch => in_scene && view.players.len() > 1,
        Action::MenuScene => in_scene && view.menu_scene,
        Action::Objectives => !view.objectives.is_empty(),
        Action::Sheet => view.sheet.is_some(),
        _ => true,
    }
}

pub fn gauge(stat: &Stat) -> String {
    const LONGEST: i32 = 10;
    let Some(max) = stat.max else {
        return stat.value.to_string();
    };
    let (length, full) = (
        max.clamp(0, LONGEST),
        (stat.value * max.min(LONGEST) + max - 1) / max.max(1),
    );
    format!(
        "{} {}/{max}",
        (0..length)
            .map(|place| if place < full { '█' } else { '░' })
            .collect::<String>(),
        stat.value
    )
}

/// The game's own question, other than character creation.
pub fn question(prompt: &Prompt, session: &Session) -> Option<List> {
    let words = session.play.messages();
    let playing = |word: Phrase, input| Row::doing(words.get(word), UiAction::Play(input));
    let list = match prompt {
        Prompt::Choice { title, options, .. } if options.is_empty() => {
            List::new(title, [Row::text(words.get(Phrase::NoOptions))])
        }
        Prompt::Choice { title, options, .. } => {
            let rows = options.iter().enumerate().map(|(index, option)| Row {
                is_dim: option.seen,
                ..Row::doing(&option.text, UiAction::Play(Input::Choose(index)))
            });
            List::new(title, rows)
        }
        Prompt::Continue { label, .. } => {
            List::new("", [Row::doing(label, UiAction::Play(Input::Continue))])
        }
        Prompt::Minigame { skippable, .. } => {
            let skip =
                skippable.then(|| playing(Phrase::SkipMinigame, Input::Minigame { won: false }));
            List::new(
                words.get(Phrase::MinigameTitle),
                [playing(
                    Phrase::FinishMinigame,
                    Input::Minigame { won: true },
                )]
                .into_iter()
                .chain(skip),
            )
        }
        Prompt::End => List::new(
            words.get(Phrase::TheEnd),
            [
                opening(Phrase::Credits, Overlay::Credits, session),
                Row::doing(words.get(Phrase::Undo), UiAction::Key(Action::Undo)),
                opening(Phrase::PlayAgain, Overlay::ConfirmRestart, session),
                Row::doing(words.get(Phrase::Quit), UiAction::Key(Action::Quit)),
            ],
        ),
        _ => return None,
    };
    Some(list.numbered())
}

fn opening(word: Phrase, overlay: Overlay, session: &Session) -> Row {
    Row::doing(session.play.messages().get(word), UiAction::Open(overlay))
}

pub fn list(overlay: &Overlay, screen: &Screen, session: &Session) -> List {
    let (view, words) = (session.play.current_view(), session.play.messages());
    let titled = |word: Phrase, rows: Vec<Row>| List::new(words.get(word), rows);
    let keyed = |action: Action| {
        is_available(action, session).then(|| {
            Row::doing(action.label(words), UiAction::Key(action)).aside(action.key_name(words))
        })
    };
    let or_else = |rows: Vec<Row>, word: Phrase| {
        if rows.is_empty() {
            vec![Row::text(words.get(word))]
        } else {
            rows
        }
    };
    let confirming = |title: String, input| {
        List::new(
            "",
            [
                Row::text(title),
                Row::default(),
                Row::doing(words.get(Phrase::No), UiAction::Close),
                Row::doing(words.get(Phrase::Yes), UiAction::Play(input)),
            ],
        )
    };
    match overlay {
        Overlay::Title => {
            let plain = |action: Action| keyed(action).map(|row| row.aside(""));
            let rows = [
                Some(Row::doing(
                    words.get(Phrase::NewGame),
                    UiAction::Play(Input::Start),
                )),
                plain(Action::Load).filter(|_| !session.saves().is_empty()),
                Some(opening(Phrase::Settings, Overlay::Settings, session)),
                Some(Row::doing(
                    words.get(Phrase::LineMode),
                    UiAction::Change(Setting::LineMode),
                )),
                Some(opening(Phrase::Credits, Overlay::Credits, session)),
                plain(Action::Quit),
            ];
            List::new("", rows.into_iter().flatten())
        }
        Overlay::Pause => {
            use Action::{
                Bag, Help, Hint, Load, Map, MenuScene, Objectives, Quit, Save, Scrollback, Sheet,
                Switch, Undo,
            };
            let keys = [
                Hint, Bag, Map, Objectives, Sheet, Switch, MenuScene, Scrollback, Undo, Save, Load,
            ]
            .into_iter()
            .filter_map(keyed);
            let rest = [
                (Phrase::Settings, Overlay::Settings),
                (Phrase::Credits, Overlay::Credits),
                (Phrase::Restart, Overlay::ConfirmRestart),
            ];
            let rows = [Row::doing(words.get(Phrase::Resume), UiAction::Close)]
                .into_iter()
                .chain(keys)
                .chain(rest.map(|(word, overlay)| opening(word, overlay, session)));
            titled(
                Phrase::Menu,
                rows.chain([Help, Quit].into_iter().filter_map(keyed))
                    .collect(),
            )
        }
        Overlay::Verbs(focus) => verbs(focus, session),
        Overlay::Look => look(session),
        Overlay::Bag => {
            let deed = |item| {
                if screen.sentence.is_begun() {
                    UiAction::Aim(item)
                } else {
                    UiAction::Open(Overlay::Verbs(item))
                }
            };
            let row = |item: crate::play::Item| Row {
                // Terminals disagree on an emoji's width, so the icon stays out of the list's columns.
                detail: Some(
                    [
                        item.icon.filter(|_| !session.settings.ascii),
                        item.description,
                    ]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" "),
                ),
                is_dim: item.used,
                ..Row::doing(item.name, deed(Focus::Item(item.id)))
            };
            titled(
                Phrase::Bag,
                or_else(
                    view.bag.iter().cloned().map(row).collect(),
                    Phrase::BagEmpty,
                ),
            )
            .numbered()
        }
        Overlay::ConfirmDrop(item) => confirming(
            words.get(Phrase::ConfirmDrop).into(),
            Input::Drop(item.clone()),
        ),
        Overlay::ConfirmRestart => {
            confirming(words.get(Phrase::ConfirmRestart).into(), Input::Start)
        }
        Overlay::Map => {
            let row = |place: &crate::play::Place| Row {
                is_dim: place.here,
                ..Row::doing(
                    phrases::place(words, place),
                    UiAction::Play(Input::Travel(place.id.clone())),
                )
            };
            titled(Phrase::MapTitle, view.places.iter().map(row).collect()).numbered()
        }
        Overlay::Objectives => {
            let row = |goal: &crate::play::Objective| {
                let label = format!(
                    "{}[{}] {}",
                    "  ".repeat(goal.depth.min(8)),
                    if goal.done { 'x' } else { ' ' },
                    phrases::objective(words, goal)
                );
                Row {
                    is_dim: goal.done,
                    ..Row::text(label)
                }
            };
            titled(
                Phrase::Objectives,
                view.objectives.iter().map(row).collect(),
            )
        }
        Overlay::Sheet => sheet(session),
        Overlay::Players => {
            let mut players = view.players.clone();
            players.sort_by_key(|player| player.active);
            let rows = players.into_iter().map(|player| Row {
                is_dim: player.active,
                ..Row::doing(player.name, UiAction::Play(Input::Switch(player.id)))
                    .aside(player.room)
            });
            titled(Phrase::SwitchTitle, rows.collect()).numbered()
        }
        Overlay::Help => help(session),
        Overlay::Settings => titled(Phrase::Settings, super::settings::rows(session)),
        Overlay::Save(name) => {
            let typed = Row::doing(
                words.format(Message::SaveAs { name }),
                UiAction::Save(if name.trim().is_empty() {
                    words.get(Phrase::QuickName).into()
                } else {
                    name.clone()
                }),
            );
            let others = session.saves().into_iter().map(|save| {
                Row::doing(&save.name, UiAction::Save(save.name.clone())).aside(save.summary)
            });
            titled(
                Phrase::Save,
                [Row {
                    detail: Some(words.get(Phrase::SaveTip).into()),
                    ..typed
                }]
                .into_iter()
                .chain(others)
                .collect(),
            )
        }
        Overlay::Load => {
            let rows = session.saves().into_iter().map(|save| {
                Row::doing(&save.name, UiAction::Load(save.name.clone())).aside(save.summary)
            });
            titled(Phrase::Load, or_else(rows.collect(), Phrase::NoSaves)).numbered()
        }
        Overlay::Credits => titled(
            Phrase::Credits,
            Some(session.play.about().credits)
                .filter(|lines| !lines.is_empty())
                .unwrap_or(vec![session.play.about().title])
                .into_iter()
                .map(Row::text)
                .collect(),
        ),
        Overlay::Scrollback => {
            let list = titled(
                Phrase::Scrollback,
                screen
                    .story
                    .log
                    .iter()
                    .map(|line| Row::text(&*line.text))
                    .collect(),
            );
            list.scroll.set(usize::MAX);
            list
        }
    }
}

/// Every verb, for one thing.
fn verbs(focus: &Focus, session: &Session) -> List {
    let (view, words, id) = (
        session.play.current_view(),
        session.play.messages(),
        focus.id().to_owned(),
    );
    let item = view
        .bag
        .iter()
        .cloned()
        .find(|item| *focus == Focus::Item(item.id.clone()));
    let mut rows: Vec<Row> = item
        .iter()
        .filter_map(|item| item.description.clone())
        .filter(|_| !view.idle)
        .flat_map(|text| [Row::text(text), Row::default()])
        .collect();
    for verb in view.verbs.iter().cloned().filter(|_| view.idle) {
        let alone = UiAction::Play(Input::Act {
            verb: verb.id.clone(),
            a: id.clone(),
            b: None,
            paced: session.settings.motion,
        });
        if verb.one_term {
            rows.push(Row::doing(&verb.label, alone));
        }
        if item.is_some() && verb.two_terms {
            rows.push(Row::doing(
                format!("{} {}…", verb.label, verb.join.unwrap_or_default()),
                UiAction::Hold(verb.id, id.clone()),
            ));
        }
    }
    if let Some(item) = &item {
        let is_offered = rows
            .iter()
            .any(|row| matches!(&row.deed, Some(UiAction::Hold(verb, _)) if view.verb_for(VerbRole::Use).is_some_and(|known| known.id == *verb)));
        rows.extend((item.usable && !is_offered).then(|| {
            Row::doing(
                words.get(Phrase::UseItem),
                UiAction::Play(Input::Use(id.clone())),
            )
        }));
        // What is dropped in a room can be picked up again, so only a book asks first.
        let drop = if view.scene.is_some() {
            UiAction::Play(Input::Drop(id))
        } else {
            UiAction::Open(Overlay::ConfirmDrop(id))
        };
        rows.extend(
            item.droppable
                .then(|| Row::doing(words.get(Phrase::DropItem), drop)),
        );
    }
    let mut list = List::new(
        focus
            .describe(view)
            .map(|described| described.0)
            .unwrap_or_default(),
        rows,
    )
    .numbered();
    // With a tenth number, 1 would have to wait for a second digit.
    list.rows
        .iter_mut()
        .filter(|row| row.number > 9)
        .for_each(|row| row.number = 0);
    let usual = view
        .targets
        .iter()
        .cloned()
        .find(|target| target.id == focus.id())
        .and_then(|target| target.default_verb)
        .or_else(|| Some(view.verb_for(VerbRole::Look)?.id.clone()));
    let is_usual = |row: &Row| matches!(&row.deed, Some(UiAction::Play(Input::Act { verb, .. })) if Some(verb) == usual.as_ref());
    list.cursor = list.rows.iter().position(is_usual).unwrap_or(list.cursor);
    list
}

/// All there is to see, under the numbers that the scene shows.
fn look(session: &Session) -> List {
    let (view, words, paced) = (
        session.play.current_view(),
        session.play.messages(),
        session.settings.motion,
    );
    let deed = |focus: Focus| match view.verb_for(VerbRole::Look) {
        Some(look) => UiAction::Play(Input::Act {
            verb: look.id.clone(),
            a: focus.id().into(),
            b: None,
            paced,
        }),
        None => UiAction::Open(Overlay::Verbs(focus)),
    };
    let description = view
        .scene
        .clone()
        .and_then(|scene| scene.description)
        .into_iter()
        .flat_map(|text| [Row::text(text), Row::default()]);
    let targets = view.targets.iter().cloned().map(|target| Row {
        number: target.number,
        ..Row::doing(target.name, deed(Focus::Target(target.id)))
    });
    let items = view.bag.iter().cloned().map(|item| {
        Row::doing(item.name, deed(Focus::Item(item.id))).aside(words.get(Phrase::InYourBag))
    });
    let spots = view.spots.iter().cloned().map(|spot| {
        Row::doing(
            words.get(Phrase::ExploreSpot),
            UiAction::Play(Input::Click {
                target: spot.id,
                at: None,
                paced,
            }),
        )
    });
    List::new(
        words.get(Phrase::LookAround),
        description.chain(targets).chain(spots).chain(items),
    )
}

pub fn sheet(session: &Session) -> List {
    let (view, words) = (session.play.current_view(), session.play.messages());
    let Some(sheet) = view.sheet.clone() else {
        return List::default();
    };
    let stats = sheet
        .stats
        .iter()
        .map(|stat| Row::text(&stat.name).aside(gauge(stat)));
    let bag =
        Row::text(words.get(Phrase::Bag)).aside(format!("{}/{}", view.bag.len(), sheet.capacity));
    List::new(
        &sheet.name,
        stats.chain([bag]).chain(
            sheet
                .perks
                .iter()
                .flat_map(|perk| [Row::default(), Row::text(phrases::perk(words, perk))]),
        ),
    )
}

fn help(session: &Session) -> List {
    let (words, has_scene) = (
        session.play.messages(),
        session.play.current_view().scene.is_some(),
    );
    let basics = [
        (Phrase::KeyVerbs, Phrase::KeyVerbsName),
        (Phrase::KeyNumbers, Phrase::KeyNumbersName),
        (Phrase::KeyArrows, Phrase::KeyArrowsName),
        (Phrase::KeyClick, Phrase::KeyClickName),
        (Phrase::KeyDoubleClick, Phrase::KeyDoubleClickName),
        (Phrase::KeyVerbMenu, Phrase::KeyRightClickName),
    ];
    let basics = basics
        .into_iter()
        .filter(|_| has_scene)
        .map(|(what, key)| Row::text(words.get(what)).aside(words.get(key)));
    let is_for_scenes = |action| {
        matches!(
            action,
            Action::NextTarget
                | Action::PreviousTarget
                | Action::VerbMenu
                | Action::LookMenu
                | Action::Hint
                | Action::Map
                | Action::Switch
                | Action::MenuScene
        )
    };
    let keys = KEYMAP
        .iter()
        .filter(|entry| has_scene || !is_for_scenes(entry.0));
    let keys = keys.map(|(_, keys, what)| {
        Row::text(words.get(*what)).aside(
            keys.iter()
                .map(|&key| key_name(key, words))
                .collect::<Vec<_>>()
                .join("  "),
        )
    });
    List::new(
        words.get(Phrase::Help),
        [
            Row::text(words.get(if has_scene {
                Phrase::ScreenHelp
            } else {
                Phrase::PageHelp
            })),
            Row::default(),
        ]
        .into_iter()
        .chain(basics)
        .chain(keys),
    )
}
