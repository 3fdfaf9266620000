//! Migrations. Their ids are those of earlier versions, so none is looked up.

use crate::game::{Migration, Renaming};
use crate::load::format::{self, Map, Text};

/// One step, from its version to the next.
pub fn migration(written: &format::Migration) -> Migration {
    let steps = written.rename_script_step.iter();
    Migration {
        from: written.from.value as u32,
        flags: renaming(&written.rename_flag, &written.drop_flag),
        items: renaming(&written.rename_item, &written.drop_item),
        counters: renaming(&written.rename_counter, &written.drop_counter),
        seen: renaming(&written.rename_seen, &written.drop_seen),
        scripts: renaming(&written.rename_script, &written.drop_script),
        characters: renaming(&written.rename_character, &written.drop_character),
        players: renaming(&written.rename_player, &written.drop_player),
        rooms: written.rename_room.to_strings(),
        props: written.rename_prop.to_strings(),
        actors: written.rename_actor.to_strings(),
        places: written.rename_place.to_strings(),
        steps: steps
            .map(|script| (script.key.to_string(), script.value.to_strings()))
            .collect(),
    }
}

fn renaming(renamed: &Map<Text>, dropped: &[Text]) -> Renaming {
    Renaming {
        renames: renamed.to_strings(),
        dropped: dropped.iter().map(Text::to_string).collect(),
    }
}
