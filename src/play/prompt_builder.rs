//! Builds the [`Prompt`] of a state.

use super::prompt::{Choice, Guide, Menu, Odds, Prompt, Trait};
use super::view_builder::ViewBuilder;
use crate::engine::{Build, Entry, LONGEST_NAME, Localizer, Pick, Waiting};
use crate::game::{Command, MenuOption, Sheet, Stat};
use crate::i18n::{Message, Phrase};

pub(super) fn prompt(localizer: Localizer) -> Prompt {
    let game = localizer.world.game;
    let messages = &localizer.language.messages;
    match localizer.world.waiting() {
        Waiting::Action => Prompt::Action {
            guide: None,
            guide_text: None,
        },
        Waiting::Guide { verb, target, say } => {
            let guide = Guide {
                verb: localizer.id(game.verbs[verb].id),
                target: localizer.id(target),
            };
            Prompt::Action {
                guide: Some(guide),
                guide_text: Some(localizer.show(say)),
            }
        }
        Waiting::Phone => Prompt::Continue {
            label: messages.format(Phrase::PickUp),
        },
        Waiting::Minigame(minigame) => Prompt::Minigame {
            skippable: minigame.skipped.is_some(),
            losable: minigame.lost.is_some(),
        },
        Waiting::Create => match &game.sheet {
            Some(sheet) => creation(localizer, sheet),
            None => Prompt::End,
        },
        Waiting::End => Prompt::End,
        Waiting::Choice => {
            let title = localizer
                .world
                .choice_screen()
                .and_then(|screen| screen.title);
            let title = title.map(|title| localizer.show(title));
            choices(localizer, Menu::Choice, title.unwrap_or_default())
        }
        Waiting::Passage => choices(localizer, Menu::Passage, String::new()),
        Waiting::Talk(who) => choices(localizer, Menu::Talk, localizer.name(who)),
        Waiting::Map => choices(localizer, Menu::Map, messages.format(Phrase::MapTitle)),
        Waiting::Overflow(entry) => {
            let item = &localizer.entry(entry);
            choices(
                localizer,
                Menu::Bag,
                messages.format(Message::BagIsFull { item }),
            )
        }
    }
}

fn creation(localizer: Localizer, sheet: &Sheet) -> Prompt {
    let standard = Build::standard(sheet);
    let standard_perks = standard.perks.iter().map(|&index| &sheet.perks[index]);
    Prompt::Create {
        name: localizer.character(localizer.world.game.hero),
        points: sheet.points,
        picks: sheet.perks_to_pick(),
        perks: sheet
            .perks
            .iter()
            .map(|perk| ViewBuilder(localizer).perk(perk))
            .collect(),
        standard: standard.points,
        stats: vec![
            stat_to_raise(localizer, Stat::Strength, Phrase::StrengthUse),
            stat_to_raise(localizer, Stat::Dexterity, Phrase::StatUse),
            stat_to_raise(localizer, Stat::Intelligence, Phrase::StatUse),
        ],
        standard_perks: standard_perks.map(|perk| localizer.id(perk.id)).collect(),
        longest_name: LONGEST_NAME,
    }
}

fn stat_to_raise(localizer: Localizer, stat: Stat, description: Phrase) -> Trait {
    let messages = &localizer.language.messages;
    Trait {
        id: stat.id().into(),
        name: messages.format(stat.word()),
        description: messages.format(description),
    }
}

fn choices(localizer: Localizer, menu: Menu, title: String) -> Prompt {
    let picks = localizer.world.picks().into_iter();
    let options = picks.map(|pick| choice(localizer, pick, menu)).collect();
    let screen = localizer.world.choice_screen();
    Prompt::Choice {
        menu,
        title,
        options,
        picture: screen.and_then(|screen| screen.picture.as_deref().map(String::from)),
    }
}

fn bare(text: String) -> Choice {
    Choice {
        text,
        seen: false,
        id: None,
        leaves: false,
        picture: None,
        test: None,
    }
}

fn choice(localizer: Localizer, pick: Pick, menu: Menu) -> Choice {
    let game = localizer.world.game;
    match pick {
        Pick::Option(option) => authored(localizer, option, menu),
        Pick::Hug(text) => bare(localizer.show(text)),
        Pick::Bye => {
            let text = game
                .talk
                .bye
                .map_or_else(|| "…".into(), |bye| localizer.show(bye));
            Choice {
                leaves: true,
                ..bare(text)
            }
        }
        Pick::Place(place) => {
            let place = &game.places[place];
            Choice {
                id: Some(localizer.id(place.id)),
                ..bare(localizer.show(place.name))
            }
        }
        Pick::CloseMap => Choice {
            leaves: true,
            ..bare(localizer.language.messages.format(Phrase::MapBack))
        },
        Pick::Drop(index) => parting(localizer, localizer.world.bag()[index], true),
        Pick::Leave(entry) => parting(localizer, entry, false),
    }
}

fn authored(localizer: Localizer, option: &MenuOption, menu: Menu) -> Choice {
    let world = localizer.world;
    let was_picked = option
        .seen
        .is_some_and(|key| world.remembers(key, world.room_id()));
    Choice {
        seen: menu == Menu::Talk && was_picked,
        id: option.id.map(|id| localizer.id(id)),
        picture: option.picture.as_deref().map(String::from),
        test: match menu {
            Menu::Passage => odds(localizer, option),
            _ => None,
        },
        ..bare(localizer.show(option.text))
    }
}

/// A choice's test is the first thing that it runs.
fn odds(localizer: Localizer, option: &MenuOption) -> Option<Odds> {
    let first = localizer.world.game.lists[option.list].steps.first()?;
    let Command::Test {
        stat, difficulty, ..
    } = first.command
    else {
        return None;
    };
    Some(Odds {
        stat: stat.id().into(),
        name: localizer.language.messages.format(stat.word()),
        difficulty,
        chance: localizer.world.chance(stat, difficulty),
    })
}

/// An option of a full bag: to do without an item that is held, or without the new one.
fn parting(localizer: Localizer, entry: Entry, is_held: bool) -> Choice {
    let item = &localizer.entry(entry);
    let is_for_good = localizer.world.game.is_gamebook;
    let message = match (is_held, is_for_good) {
        (true, true) => Message::DropForGood { item },
        (true, false) => Message::DropHere { item },
        (false, true) => Message::LeaveForGood { item },
        (false, false) => Message::LeaveHere { item },
    };
    Choice {
        id: Some(localizer.id(entry.item)),
        ..bare(localizer.language.messages.format(message))
    }
}
