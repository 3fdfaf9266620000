//! Words a solution.

use super::orders::Orders;
use crate::i18n::{Message, Phrase};
use crate::play::{Input, NewCharacter, Play, Prompt, Solution};

/// `step` words the next input, in the way that the front end takes it.
pub fn told(solution: &Solution, play: &Play, step: impl FnOnce(&Input) -> String) -> String {
    let messages = play.messages();
    match solution {
        Solution::Next(Input::Create(character)) => messages.format(Message::SolutionCreate {
            traits: &traits(character, play).join(", "),
        }),
        Solution::Next(input) => messages.format(Message::SolutionNext { step: &step(input) }),
        Solution::Lost { undos } => {
            let mut sentences = vec![messages.format(Phrase::SolutionLost)];
            sentences.extend(undos.map(|count| messages.format(Message::SolutionUndo { count })));
            sentences.join(" ")
        }
        Solution::Unknown => messages.format(Phrase::SolutionUnknown),
        Solution::NotPlaying => messages.format(Phrase::SolutionOver),
    }
}

/// An input for someone who points and picks.
pub fn pointed(input: &Input, play: &Play) -> String {
    let messages = play.messages();
    let phrase = match input {
        Input::Switch(id) => {
            let mut players = play.current_view().players.iter();
            let name = players
                .find(|player| player.id == *id)
                .map_or(id, |player| &player.name);
            return format!("{} ({name})", messages.get(Phrase::SwitchPlayer));
        }
        Input::Click { target, .. } if play.current_view().target(target).is_none() => {
            let mut spots = play.current_view().spots.iter();
            let number = spots.position(|spot| spot.id == *target).unwrap_or(0) + 1;
            return format!("{} ({number})", messages.get(Phrase::ExploreSpot));
        }
        Input::Back => Phrase::StepBack,
        Input::Menu => Phrase::MenuScene,
        Input::Wait => Phrase::LetTimePass,
        _ => return Orders { play }.words(input).unwrap_or_default(),
    };
    messages.format(phrase)
}

/// The points to spend, and the perks to pick.
fn traits(character: &NewCharacter, play: &Play) -> Vec<String> {
    let Prompt::Create { stats, perks, .. } = play.prompt() else {
        return Vec::new();
    };
    let mut traits = Vec::new();
    for (stat, points) in stats.iter().zip(character.points()) {
        traits.push(format!("{} +{}", stat.name, points.unwrap_or(0)));
    }
    let picked = character.perks.iter().flatten();
    let picked = picked.filter_map(|id| perks.iter().find(|perk| perk.id == *id));
    traits.extend(picked.map(|perk| perk.name.clone()));
    traits
}
