//! What tells a game from another that has the same id.

use super::model::Game;

impl Game {
    /// In the game's own language.
    pub(crate) fn own_title(&self) -> &str {
        self.own_text(self.title)
    }

    /// Strings that an edit mostly keeps, and that another game mostly lacks. For a book they are
    /// its passages, since any two books may have passages called `start` and `end`.
    pub(crate) fn features(&self) -> Vec<String> {
        if self.is_gamebook {
            let texts = self.nodes.values().map(|node| self.own_text(node.text));
            return texts.map(String::from).collect();
        }
        let mut features = Vec::new();
        for room in self.rooms.values() {
            let room_id = self.name(room.id);
            features.push(room_id.to_owned());
            for thing in &room.things {
                features.push(format!("{room_id}.{}", self.name(thing.id)));
            }
        }
        features
    }
}
