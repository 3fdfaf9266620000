//! What a title page shows.

use serde::Serialize;

use crate::engine::Localizer;
use crate::game::Art;

/// A game's front matter, in the language being played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct About {
    /// The game's id.
    pub id: String,
    /// Its title.
    pub title: String,
    /// The code of the language being played.
    pub lang: String,
    /// The codes of all its languages, its own first.
    pub languages: Vec<String>,
    /// Lines to show in order.
    pub credits: Vec<String>,
    /// A line to go under the title.
    pub tagline: Option<String>,
    /// Art to go above the title.
    pub art: Option<Art>,
    /// Whether it has passages and no rooms.
    pub gamebook: bool,
}

impl About {
    pub(super) fn new(localizer: Localizer) -> About {
        let game = localizer.world.game;
        let tagline = game.tagline.map(|text| localizer.show(text));
        About {
            id: game.id.clone(),
            title: localizer.show(game.title),
            lang: localizer.language.code.clone(),
            languages: game.languages().map(String::from).collect(),
            credits: game
                .credits
                .iter()
                .map(|credit| localizer.credit(credit))
                .collect(),
            tagline: tagline.filter(|text| !text.is_empty()),
            art: game.title_art.clone(),
            gamebook: game.is_gamebook,
        }
    }
}
