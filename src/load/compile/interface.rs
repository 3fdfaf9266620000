//! The keys of a game's `ui` that replace one of advterm's phrases.

use crate::i18n::{Messages, Phrase};

/// Ignores a key that makes no sense in a terminal.
pub(super) fn replace_phrase(messages: &mut Messages, key: &str, text: &str) {
    let phrase = match key {
        // web-scumm's
        "walkTo" => Phrase::WalkTo,
        "newGame" => Phrase::NewGame,
        "yes" => Phrase::Yes,
        "no" => Phrase::No,
        "resume" => Phrase::Resume,
        "credits" => Phrase::Credits,
        "restart" => Phrase::Restart,
        "mapTitle" => Phrase::MapTitle,
        "mapLocked" => Phrase::PlaceLocked,
        "mapBack" => Phrase::MapBack,
        "pickUp" => Phrase::PickUp,
        "calling" => Phrase::Calling,
        "giveWhat" => Phrase::GiveWhat,
        "replay" => Phrase::PlayAgain,
        "miniGame" => Phrase::MinigameTitle,
        "skip" => Phrase::SkipMinigame,
        "save" => Phrase::Save,
        "load" => Phrase::Load,
        "verbKeys" => Phrase::VerbKeys,
        "settings" => Phrase::Settings,
        "language" => Phrase::Language,
        "textSpeed" => Phrase::TextSpeed,
        "objectives" => Phrase::Objectives,
        // librogame-engine's
        "stats" => Phrase::Sheet,
        "inventory" => Phrase::Bag,
        "strength" => Phrase::Strength,
        "dexterity" => Phrase::Dexterity,
        "intelligence" => Phrase::Intelligence,
        "health" => Phrase::Health,
        "sanity" => Phrase::Sanity,
        "inventoryEmpty" => Phrase::BagEmpty,
        "charCreation" => Phrase::CharacterCreation,
        "characterName" => Phrase::CharacterName,
        "pointsRemaining" => Phrase::PointsLeft,
        "perksTitle" => Phrase::Perks,
        "startAdventure" => Phrase::Begin,
        "testSuccess" => Phrase::TestPassed,
        "testFailed" => Phrase::TestFailed,
        "useItem" => Phrase::UseItem,
        "dropItem" => Phrase::DropItem,
        "confirmDrop" => Phrase::ConfirmDrop,
        "saveGame" => Phrase::Save,
        "loadGame" => Phrase::Load,
        "noSaveFound" => Phrase::NoSaves,
        "developer" => Phrase::Developer,
        "engine" => Phrase::Engine,
        "storyLabel" => Phrase::StoryBy,
        "year" => Phrase::Year,
        _ => return,
    };
    messages.replace(phrase, text);
}
