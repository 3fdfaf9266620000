//! What the game is waiting for, in the player's language.

use serde::Serialize;

use super::ViewBuilder;
use super::view::Perk;
use crate::engine::{Build, Pick, Waiting};
use crate::i18n::{Message, Phrase};

/// What the game is waiting for. `docs/protocol.md` describes each field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Prompt {
    /// The player may act, walk or travel. During a tutorial step, only the guide's action goes through.
    #[non_exhaustive]
    Action {
        #[serde(skip_serializing_if = "Option::is_none")]
        guide: Option<Guide>,
    },
    /// One of these options.
    #[non_exhaustive]
    Choice {
        menu: Menu,
        title: String,
        options: Vec<Choice>,
    },
    /// A phone is ringing.
    #[non_exhaustive]
    Continue { label: String },
    /// A minigame, to finish or skip.
    #[non_exhaustive]
    Minigame { skippable: bool },
    /// A character to make: `points` over three stats, and `picks` of the `perks`. `standard` is the default spread.
    #[non_exhaustive]
    Create {
        name: String,
        points: u16,
        picks: usize,
        perks: Vec<Perk>,
        standard: [u16; 3],
    },
    /// The game is over.
    End,
}

/// The action that a tutorial step asks for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Guide {
    /// A verb id.
    pub verb: String,
    /// A thing's or an item's id.
    pub target: String,
}

/// What a list of options is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Menu {
    /// A `choice` command.
    Choice,
    /// A conversation. The last option leaves it.
    Talk,
    /// The map. The last option closes it.
    Map,
    /// A passage's choices.
    Passage,
    /// A full bag. The last option leaves the new item.
    Bag,
}

/// One option of a menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// What the player reads.
    pub text: String,
    /// A topic that has been talked about before.
    pub seen: bool,
}

impl ViewBuilder<'_> {
    pub fn prompt(self) -> Prompt {
        let (localizer, words) = (self.localizer, self.messages());
        let game = localizer.world.game;
        let (menu, title) = match localizer.world.waiting() {
            Waiting::Action => return Prompt::Action { guide: None },
            Waiting::Guide { verb, target, .. } => {
                return Prompt::Action {
                    guide: Some(Guide {
                        verb: localizer.id(game.verbs[verb].id),
                        target: localizer.id(target),
                    }),
                };
            }
            Waiting::Phone => {
                return Prompt::Continue {
                    label: words.get(Phrase::PickUp).into(),
                };
            }
            Waiting::Minigame(minigame) => {
                return Prompt::Minigame {
                    skippable: minigame.skipped.is_some(),
                };
            }
            Waiting::Create => return self.creation().unwrap_or(Prompt::End),
            Waiting::End => return Prompt::End,
            Waiting::Choice => (Menu::Choice, String::new()),
            Waiting::Passage => (Menu::Passage, String::new()),
            Waiting::Talk(who) => (Menu::Talk, localizer.name(who)),
            Waiting::Map => (Menu::Map, words.get(Phrase::MapTitle).into()),
            Waiting::Overflow(entry) => (
                Menu::Bag,
                words.format(Message::BagIsFull {
                    item: &localizer.entry(entry),
                }),
            ),
        };
        Prompt::Choice {
            menu,
            title,
            options: localizer
                .world
                .picks()
                .into_iter()
                .map(|pick| self.choice(pick, menu))
                .collect(),
        }
    }

    fn creation(self) -> Option<Prompt> {
        let game = self.localizer.world.game;
        let sheet = game.sheet.as_ref()?;
        let (name, perks) = (
            self.localizer.character(game.hero),
            sheet.perks.iter().map(|perk| self.perk(perk)).collect(),
        );
        Some(Prompt::Create {
            name,
            points: sheet.points,
            picks: sheet.perks_to_pick(),
            perks,
            standard: Build::standard(sheet).points,
        })
    }

    fn choice(self, pick: Pick, menu: Menu) -> Choice {
        let (localizer, words) = (self.localizer, self.messages());
        let (world, for_good) = (localizer.world, localizer.world.game.is_gamebook);
        let text = match pick {
            Pick::MenuOption { text, .. } | Pick::Hug(text) => localizer.show(text),
            Pick::Bye => world
                .game
                .talk
                .bye
                .map_or_else(|| "…".into(), |bye| localizer.show(bye)),
            Pick::Place(place) => localizer.show(world.game.places[place].name),
            Pick::CloseMap => words.get(Phrase::MapBack).into(),
            Pick::Drop(index) => {
                let item = &localizer.entry(world.bag()[index]);
                words.format(if for_good {
                    Message::DropForGood { item }
                } else {
                    Message::DropHere { item }
                })
            }
            Pick::Leave(entry) => {
                let item = &localizer.entry(entry);
                words.format(if for_good {
                    Message::LeaveForGood { item }
                } else {
                    Message::LeaveHere { item }
                })
            }
        };
        let seen = menu == Menu::Talk
            && matches!(pick, Pick::MenuOption { seen: Some(memory), .. } if world.remembers(memory, world.room_id()));
        Choice { text, seen }
    }
}
