//! Picks the autosave to go on from, and clears away the spare ones.

use std::io;
use std::path::Path;

use super::autosave_file::Standing;
use super::disk_errors::read_save;
use super::files;
use super::folder::{Claim, GameFolder};
use super::stored::{Stored, autosaves_by_progress};
use crate::i18n::{Message, Phrase};
use crate::play::{Play, PlayError, SaveFile};

/// Of the autosaves that other copies left, so many are kept beside the one in use.
const MOST_SPARES: usize = 2;

/// What a game goes on from.
#[derive(Default)]
pub struct Resumed {
    /// Present if play goes on in the file that was loaded.
    pub claim: Option<Claim>,
    pub standing: Standing,
    pub is_fresh: bool,
    /// A later autosave did not open, so this one must be written anew to outrank it.
    pub is_recovered: bool,
}

/// Loads the latest autosave that opens. One that does not, or that another copy is playing, is never
/// written to.
pub fn resume(
    folder: &GameFolder,
    play: &mut Play,
    notices: &mut Vec<String>,
) -> io::Result<Resumed> {
    let saves = autosaves_by_progress(&folder.path)?;
    let mut resumed = Resumed::default();
    for (rank, save) in saves.iter().enumerate() {
        // The lock comes first, or its last holder could write again after the reading.
        let claim = folder.claim(save.path.clone());
        let error = match load(&save.path, play, notices) {
            Ok(file) => {
                if claim.is_none() {
                    notices.push(play.messages().format(Phrase::OtherCopy));
                }
                resumed.claim = claim;
                resumed.is_fresh = file.header.is_fresh;
                if !resumed.is_recovered {
                    resumed.standing.revision = file.header.revision;
                    resumed.standing.progress = progress_of(play);
                    remove_spares(&saves[rank + 1..], &file, folder, play);
                }
                break;
            }
            Err(error) => error,
        };
        resumed.is_recovered = true;
        notices.push(play.messages().format(Message::AutosaveKept {
            cause: &error.message,
            name: &save.name,
        }));
        if load(&files::previous(&save.path), play, notices).is_ok() {
            notices.push(play.messages().format(Phrase::PreviousLoaded));
            break;
        }
    }
    Ok(resumed)
}

/// What the game in progress comes to, to compare with a save.
pub fn progress_of(play: &Play) -> String {
    play.snapshot().to_file().progress()
}

fn load(path: &Path, play: &mut Play, notices: &mut Vec<String>) -> Result<SaveFile, PlayError> {
    let text = read_save(play, path)?;
    notices.extend(play.load(&text)?);
    play.parse_save(&text)
}

/// Removes those that add nothing, and the oldest. One that is in use or does not open stays.
fn remove_spares(spares: &[Stored], latest: &SaveFile, folder: &GameFolder, play: &Play) {
    let mut kept = 0;
    for spare in spares {
        let Some(_claim) = folder.claim(spare.path.clone()) else {
            continue;
        };
        let text = files::read(&spare.path).unwrap_or_default();
        let Ok(file) = play.parse_save(&text) else {
            continue;
        };
        let adds_nothing = file.header.is_fresh || file.progress() == latest.progress();
        let has_overtaken = file.header.revision > latest.header.revision;
        if has_overtaken || (!adds_nothing && kept < MOST_SPARES) {
            kept += 1;
        } else {
            // If it cannot be removed, it only takes up room.
            let _ = files::remove(&spare.path);
        }
    }
}
