//! The letter of each verb: the game's own, or if it gives none at all, one lent by advterm.

use crate::i18n::Defaults;
use crate::play::Verb;
use crate::session::Session;
use crate::ui::keys::Key;

/// For each of the view's verbs in turn. All are absent when the setting is off.
pub fn verb_keys(verbs: &[Verb], session: &Session) -> Vec<Option<char>> {
    if !session.settings.verb_keys {
        return vec![None; verbs.len()];
    }
    if verbs.iter().any(|verb| verb.key.is_some()) {
        return verbs.iter().map(|verb| verb.key).collect();
    }
    let language = session.play.messages().defaults();
    let mut keys = vec![None; verbs.len()];
    lend(verbs, &mut keys, |verb| {
        usual_key(verb, language)
            .filter(|&key| verb.label.to_lowercase().contains(key))
            .into_iter()
            .collect()
    });
    lend(verbs, &mut keys, |verb| initial(&verb.label));
    lend(verbs, &mut keys, |verb| letters(&verb.label));
    // What is left has no letter that one key can type, so its key is shown beside it.
    lend(verbs, &mut keys, |verb| {
        usual_key(verb, language).into_iter().collect()
    });
    lend(verbs, &mut keys, |verb| {
        letters(&verb.id).into_iter().chain('a'..='z').collect()
    });
    keys
}

/// Gives each verb that has no key yet the first of its wishes that is free.
fn lend(verbs: &[Verb], keys: &mut [Option<char>], wishes: impl Fn(&Verb) -> Vec<char>) {
    let mut taken: Vec<char> = keys.iter().flatten().copied().collect();
    for (verb, key) in verbs.iter().zip(keys) {
        if key.is_none()
            && let Some(free) = wishes(verb).into_iter().find(|wish| !taken.contains(wish))
        {
            *key = Some(free);
            taken.push(free);
        }
    }
}

/// The key that the language gives the usual verb with this id.
fn usual_key(verb: &Verb, language: &Defaults) -> Option<char> {
    let key = &language.verbs.get(&verb.id)?.key;
    key.to_lowercase().chars().next()
}

/// A label's first letter, if that takes one key. The `f` of `Öffne` must not pass for it, or it
/// would be taken from a verb that does begin with `f`.
fn initial(label: &str) -> Vec<char> {
    match label.chars().find(|letter| letter.is_alphabetic()) {
        Some(first) => letters(&first.to_string()),
        None => Vec::new(),
    }
}

/// In lower case, those that take one key: plain Latin, Greek and Cyrillic.
fn letters(text: &str) -> Vec<char> {
    let lower = text.to_lowercase();
    lower
        .chars()
        .filter(|letter| matches!(letter, 'a'..='z' | 'α'..='ω' | 'а'..='я'))
        .collect()
}

/// The verb that a key picks, in any letter case.
pub fn verb_of(key: Key, session: &Session) -> Option<&Verb> {
    let Key::Char(letter) = key else {
        return None;
    };
    let verbs = &session.play.current_view().verbs;
    let keys = verb_keys(verbs, session);
    let index = keys
        .iter()
        .position(|own| own.is_some_and(|own| letter.to_lowercase().eq([own])))?;
    verbs.get(index)
}
