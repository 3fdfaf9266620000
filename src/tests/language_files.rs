//! Mutations of the language files that a game can carry. None may panic, whatever is then said,
//! and updating them must keep every translation.

use super::fuzz::{assert_printable, fuzz};
use super::rig::{Rig, session};
use crate::check::translation::update_folder;
use crate::host::author::findings;
use crate::i18n::{LanguagePack, Message, Messages, Phrase};
use crate::load::{self, Files, Purpose};

const GAME: &str = "{ id: 'g', title: 'G', lang: 'cy', start: { room: 'a' },
  rooms: [{ id: 'a', hotspots: { pot: { name: 'pot' } } }] }";

/// Every construct of Fluent, close together so that a mutation is likely to hit one.
const MESSAGES: &str = r#"
-bag = { $case ->
    [dative] dé
   *[other] { "\u00E9\U01F409\\" }
  }
  .gender = feminine
yes = { -bag(case: "dative", n: 2) } { no.short }{ { 12 } }
no = Non
  .short = é
# source: é
gained = { BEGINS($item, with: "aé") ->
    [yes] { -bag.gender ->
      *[feminine] é{ $item }
    }
   *[no] { yes }
  }
bad-build = { $points ->
    [0] { $perks }
   *[few] { gained.x }é
  }
"#;

fn carrying(name: &str, bytes: Vec<u8>) -> Files {
    Files::in_memory([("game.json".into(), GAME.into()), (name.into(), bytes)])
}

fn everything_said(messages: &Messages) -> Vec<String> {
    let phrases = Phrase::ALL.iter().map(|&phrase| phrase.into());
    let all = phrases.chain(Message::samples());
    all.map(|message| messages.format(message)).collect()
}

#[test]
fn fuzz_messages() {
    fuzz(400, |dice| {
        let files = carrying("lang/cy/messages.ftl", dice.mangle(MESSAGES.as_bytes()));
        let loaded = match load::load(&files, Purpose::Authoring) {
            Ok(loaded) => loaded,
            Err(error) => return assert_printable(&error.diagnostics[0].with_excerpt(false)),
        };
        let said = everything_said(&loaded.game.languages.values().next().unwrap().messages);
        assert_printable(&said.concat());

        let update = update_folder("cy", loaded.notes.folders.first()).remove(0);
        let files = carrying(&update.name, update.text.into());
        let updated = load::load(&files, Purpose::Play).unwrap();
        let messages = &updated.game.languages.values().next().unwrap().messages;
        assert_eq!(everything_said(messages), said);
    });
}

#[test]
fn fuzz_defaults_and_vocabulary() {
    fuzz(40, |dice| {
        let file = dice.of(&["defaults.json", "vocabulary.json"]);
        let good = serde_json::from_str(LanguagePack::find("fr").file(file)).unwrap();
        let files = carrying(&format!("lang/cy/{file}"), dice.mangle_json(&good));
        for finding in findings(&files) {
            assert_printable(&finding.with_excerpt(false));
        }
        let Ok(loaded) = load::load(&files, Purpose::Play) else {
            return;
        };
        let mut screen = Rig::screen(session(&loaded.game.into(), None), (80, 24));
        screen.keys("Enter r 1 Enter ?");
        let mut plain = Rig::plain(screen.session, false);
        assert_printable(&plain.line("aide\nregarde le pot\nverbs\npousse-le"));
    });
}
