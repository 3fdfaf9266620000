//! `owner.json`: which game a folder of saves belongs to. An id is not enough to tell, since authors
//! copy theirs from samples, and a book's is the name of its folder.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files;
use crate::play::Game;

const FILE: &str = "owner.json";
const MOST_SAMPLES: usize = 64;

/// Enough of a game to know it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Owner {
    pub id: String,
    /// Those that a book had before it was moved.
    pub former_ids: Vec<String>,
    title: String,
    /// The path of its main file. Absent for a game that is not on a disk.
    home: Option<String>,
    /// The lowest checksums of its features, which makes a fair sample of them.
    samples: BTreeSet<u32>,
    /// The owner before a change so great that it may have been to another game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    predecessor: Option<Box<Owner>>,
}

/// Why a game is taken for the owner, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It lies where the owner did, however it has been edited.
    SameHome,
    /// It is like the owner, which is gone from where it was.
    Moved,
    /// It is the earlier owner, whose place another game has taken.
    Returned,
    /// The owner is still in its place, and this has its id and title.
    Copy,
}

impl Owner {
    pub fn of(game: &Game) -> Owner {
        let mut checksums = BTreeSet::new();
        for feature in game.features() {
            checksums.insert(crc32fast::hash(feature.as_bytes()));
        }

        Owner {
            id: game.id().to_owned(),
            former_ids: Vec::new(),
            title: game.own_title().to_owned(),
            home: game.home.clone(),
            samples: checksums.into_iter().take(MOST_SAMPLES).collect(),
            predecessor: None,
        }
    }

    /// Absent if the folder has no such file, or a damaged one.
    pub fn read(folder: &Path) -> io::Result<Option<Owner>> {
        match files::read(&folder.join(FILE)) {
            Ok(text) => Ok(serde_json::from_str(&text).ok()),
            Err(error) if files::is_absent(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        files::jot(&folder.join(FILE), &(serde_json::to_string(self)? + "\n"))
    }

    /// Absent if `game` is another game.
    pub fn likeness(&self, game: &Owner, is_book: bool) -> Option<Likeness> {
        let has_same_id = self.id == game.id;
        let has_same_title = self.title == game.title;
        let is_similar = self.is_similar_to(game);
        if !has_same_id && !is_book {
            return None;
        }
        if has_same_id && self.home.is_some() && self.home == game.home {
            return Some(Likeness::SameHome);
        }
        let has_left = match &self.home {
            Some(home) => !Path::new(home).exists(),
            None => has_same_id && game.home.is_none(),
        };
        // Books often keep a default title, so across ids that alone says nothing.
        if has_left && (is_similar || (has_same_title && has_same_id)) {
            return Some(Likeness::Moved);
        }
        if self
            .predecessor
            .as_ref()
            .is_some_and(|earlier| earlier.is_plainly(game))
            && !self.is_plainly(game)
        {
            return Some(Likeness::Returned);
        }
        // Nobody chose a book's id, so it says less than a game's.
        let is_copy = has_same_id && has_same_title && (is_similar || !is_book);
        is_copy.then_some(Likeness::Copy)
    }

    fn is_plainly(&self, game: &Owner) -> bool {
        self.title == game.title && self.is_similar_to(game)
    }

    /// Whether most features of the smaller game are in the other, as after a game has grown.
    fn is_similar_to(&self, other: &Owner) -> bool {
        let ceiling = self.ceiling().min(other.ceiling());
        let count = |owner: &Owner| owner.samples.range(..=ceiling).count();
        let shared = self.samples.intersection(&other.samples).count();
        shared * 2 > count(self).min(count(other))
    }

    /// Up to this checksum, the sample lacks none of the game's.
    fn ceiling(&self) -> u32 {
        match self.samples.last() {
            Some(&highest) if self.samples.len() >= MOST_SAMPLES => highest,
            _ => u32::MAX,
        }
    }

    /// What to record once `game` has taken this owner's place.
    pub fn succeeded_by(mut self, mut game: Owner) -> Owner {
        game.former_ids = std::mem::take(&mut self.former_ids);
        if self.id != game.id && !game.former_ids.contains(&self.id) {
            game.former_ids.push(self.id.clone());
        }
        let earlier = self.predecessor.take();
        let is_doubtful =
            self.title != game.title && (self.id != game.id || !self.is_similar_to(&game));
        game.predecessor = match earlier {
            Some(earlier) if earlier.is_plainly(&game) => None,
            None if is_doubtful => Some(Box::new(self)),
            earlier => earlier,
        };
        game
    }
}
