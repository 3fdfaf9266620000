//! Reads a sentence with the game's own verbs and names.

use super::names::{self, Fit, words};
use super::vocabulary::{self, vocabulary_of};
use crate::i18n::{Command, Vocabulary};
use crate::play::{Figure, Input, Item, Play, TargetKind};
use crate::play::{Verb, VerbRole};

/// Something that the player can name.
#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub id: String,
    pub name: String,
    /// Absent for an item in the bag.
    pub kind: Option<TargetKind>,
    pub number: Option<usize>,
    /// What goes through it, if it is known to lead to another room.
    pub way_out: Option<Input>,
    words: Vec<String>,
    aliases: Vec<Vec<String>>,
}

impl Noun {
    fn new(id: &str, name: &str, aliases: &[String]) -> Noun {
        let other_names = aliases.iter().map(String::as_str).chain([id]);
        Noun {
            id: id.into(),
            name: name.into(),
            kind: None,
            number: None,
            way_out: None,
            words: words(name),
            aliases: other_names.map(words).collect(),
        }
    }

    fn of_item(item: &Item) -> Noun {
        Noun::new(&item.id, &item.name, &item.aliases)
    }

    fn of_target(target: &Figure) -> Noun {
        let mut noun = Noun::new(&target.id, &target.name, &target.aliases);
        noun.kind = Some(target.kind);
        noun.number = Some(target.number);
        noun.way_out = way_through(target);
        if let Some(room) = &target.leads_to {
            noun.aliases.push(words(&room.name));
        }
        noun
    }

    pub fn is_held(&self) -> bool {
        self.kind.is_none()
    }
}

/// The input that goes through a target, if it is known to lead to another room.
pub fn way_through(target: &Figure) -> Option<Input> {
    let id = target.id.clone();
    Some(match &target.leads_to.as_ref()?.verb {
        Some(verb) => Input::Act {
            verb: verb.clone(),
            a: id,
            b: None,
            paced: false,
        },
        None => Input::Activate {
            target: id,
            paced: false,
        },
    })
}

/// The nouns that a phrase may mean. There is at least one.
pub type Term = Vec<Noun>;

#[derive(Clone, Debug, PartialEq)]
pub enum Parsed {
    /// With the words that follow it.
    Command(Command, Vec<String>),
    /// A verb id and up to two terms. No term at all asks "what?".
    Action(String, Vec<Term>),
    /// A name or a number alone.
    Thing(Term),
    /// The word that fitted nothing, and the nearest that would.
    Miss {
        word: String,
        is_verb: bool,
        nearest: Option<String>,
    },
}

/// A verb, as the parser needs it.
pub struct VerbWords {
    pub id: String,
    pub label: String,
    pub join: Option<String>,
    pub role: Option<VerbRole>,
    key: Option<char>,
    two_terms: bool,
    aliases: Vec<String>,
}

impl VerbWords {
    fn of(verb: &Verb) -> VerbWords {
        VerbWords {
            id: verb.id.clone(),
            label: verb.label.clone(),
            join: verb.join.clone(),
            role: verb.role,
            key: verb.key,
            two_terms: verb.two_terms,
            aliases: verb
                .aliases
                .iter()
                .map(|alias| words(alias).join(" "))
                .collect(),
        }
    }

    /// A gamebook has no verbs, but its items can be looked at and used.
    fn for_books(id: &str, role: VerbRole) -> VerbWords {
        VerbWords {
            id: id.into(),
            label: id.into(),
            join: None,
            role: Some(role),
            key: None,
            two_terms: role == VerbRole::Use,
            aliases: Vec::new(),
        }
    }
}

pub struct Scope {
    pub nouns: Vec<Noun>,
    pub verbs: Vec<VerbWords>,
    vocabulary: &'static Vocabulary,
    /// What "it" means.
    last: Option<String>,
}

/// The command that these words begin with, and how many of them it takes.
pub fn command(vocabulary: &'static Vocabulary, typed: &[String]) -> Option<(Command, usize)> {
    let lengths = vocabulary
        .all_commands()
        .flat_map(|(command, ways)| ways.iter().map(move |way| (command, way)))
        .filter_map(|(command, phrase)| Some((command, starts_with(typed, phrase)?)));
    lengths
        .filter(|&(command, length)| length == typed.len() || vocabulary::takes_words(command))
        .max_by_key(|found| found.1)
}

/// The command that these words are, with none to spare.
pub fn bare_command(vocabulary: &'static Vocabulary, typed: &[String]) -> Option<Command> {
    command(vocabulary, typed)
        .filter(|found| found.1 == typed.len())
        .map(|found| found.0)
}

fn starts_with(typed: &[String], phrase: &str) -> Option<usize> {
    if !same_initial(typed.first()?, phrase) {
        return None;
    }
    phrase.split(' ').try_fold(0, |count, word| {
        (typed.get(count)? == word).then_some(count + 1)
    })
}

/// A quick test that spares most of the vocabulary a slower one.
fn same_initial(a: &str, b: &str) -> bool {
    a.chars().next() == b.chars().next()
}

impl Scope {
    pub fn new(play: &Play, last: Option<String>) -> Scope {
        let view = play.current_view();
        let mut nouns: Vec<Noun> = Vec::new();
        let held = view.bag.iter().map(Noun::of_item);
        for noun in held.chain(view.targets.iter().map(Noun::of_target)) {
            match nouns.iter_mut().find(|known| known.id == noun.id) {
                Some(known) => {
                    known.number = known.number.or(noun.number);
                    known.aliases.push(noun.words);
                    known.aliases.extend(noun.aliases);
                }
                None => nouns.push(noun),
            }
        }
        let mut verbs: Vec<VerbWords> = view.verbs.iter().map(VerbWords::of).collect();
        if view.scene.is_none() {
            verbs.push(VerbWords::for_books("look", VerbRole::Look));
            verbs.push(VerbWords::for_books("use", VerbRole::Use));
        }
        Scope {
            nouns,
            verbs,
            last,
            vocabulary: vocabulary_of(play),
        }
    }

    /// `preferred` settles a tie, as between the rope in the bag and the rope on the wall.
    pub fn term(&self, typed: &[String], preferred: impl Fn(&Noun) -> bool) -> Option<(Fit, Term)> {
        let essential = names::essential(self.vocabulary, typed);
        let single = if let [word] = essential[..] {
            Some(word)
        } else {
            None
        };
        let is_last = |noun: &Noun| self.last.as_ref() == Some(&noun.id);
        let last_is_person = self
            .nouns
            .iter()
            .any(|noun| is_last(noun) && noun.kind == Some(TargetKind::Person));
        let fit = |noun: &Noun| {
            let is_numbered = single
                .is_some_and(|word| noun.number.is_some() && word.parse().ok() == noun.number);
            let is_it = match single {
                Some(word)
                    if self.vocabulary.personal_pronouns.contains(word) && !last_is_person =>
                {
                    noun.kind == Some(TargetKind::Person)
                }
                Some(word) => {
                    (self.vocabulary.pronouns.contains(word)
                        || self.vocabulary.personal_pronouns.contains(word))
                        && is_last(noun)
                }
                None => false,
            };
            let is_alias = noun
                .aliases
                .iter()
                .any(|alias| names::essential(self.vocabulary, alias) == essential);
            let fits = [
                (is_numbered || is_it).then_some(Fit::Exact),
                names::fit(self.vocabulary, typed, &noun.words)
                    .map(|fit| fit.max(Fit::WithoutFillers)),
                is_alias.then_some(Fit::Alias),
            ];
            fits.into_iter().flatten().min()
        };
        let (fit, found) = names::best(self.nouns.iter().map(fit))?;
        let mut term: Term = found
            .into_iter()
            .map(|index| self.nouns[index].clone())
            .collect();
        if term.iter().any(&preferred) {
            term.retain(preferred);
        }
        Some((fit, term))
    }

    /// The verbs that these words may begin with, likeliest first, each with how many words it takes.
    fn verbs_at(&self, typed: &[String]) -> Vec<(Fit, usize, &VerbWords)> {
        let first = typed[0].as_str();
        let mut found: Vec<(Fit, usize, &VerbWords)> = Vec::new();
        for verb in &self.verbs {
            let label = words(&verb.label);
            let head = label.first().map_or("", String::as_str);
            let synonyms = self
                .vocabulary
                .verbs
                .get(&verb.id)
                .into_iter()
                .flat_map(|ways| ways.iter())
                .chain(verb.aliases.iter().map(String::as_str));
            let synonym = synonyms
                .filter(|phrase| same_initial(first, phrase))
                .filter_map(|phrase| {
                    starts_with(typed, phrase)
                        .or(self.vocabulary.is_conjugation(first, phrase).then_some(1))
                })
                .max();
            let is_key = verb
                .key
                .is_some_and(|key| words(&key.to_string()) == [first]);
            let ways = [
                (!label.is_empty() && typed.starts_with(&label))
                    .then_some((Fit::Exact, label.len())),
                (first == head || is_key || self.vocabulary.is_conjugation(first, head))
                    .then_some((Fit::WithoutFillers, 1)),
                synonym
                    .or((first == verb.id).then_some(1))
                    .map(|length| (Fit::Alias, length)),
                (first.len() >= 3 && head.starts_with(first)).then_some((Fit::Prefix, 1)),
                // "Wake" is one letter from "take", and no slip.
                (same_initial(first, head) && names::is_slip(first, head))
                    .then_some((Fit::Slip, 1)),
            ];
            found.extend(
                ways.into_iter()
                    .flatten()
                    .next()
                    .map(|(fit, length)| (fit, length, verb)),
            );
        }
        found.sort_by_key(|&(fit, length, _)| (fit, std::cmp::Reverse(length)));
        found
    }

    /// One term or two. A name may itself hold a joining word, so every split is tried.
    pub fn terms(&self, verb: &VerbWords, typed: &[String]) -> Option<Vec<Term>> {
        let is_give = verb.role == Some(VerbRole::Give);
        let takes_two = verb.two_terms;
        let whole = self.term(typed, |noun| {
            if verb.role == Some(VerbRole::Take) {
                !noun.is_held()
            } else {
                !is_give || noun.is_held()
            }
        });
        let own_join = words(verb.join.as_deref().unwrap_or(""));
        let split = |at: usize, gap: usize| {
            let a = self.term(&typed[..at], Noun::is_held)?;
            let b = self.term(&typed[at + gap..], |noun| !is_give || !noun.is_held())?;
            // "Use the door with the key" and "give Lou the key" mean the same as the other way round.
            let is_reversed = !a.1.iter().any(Noun::is_held) && b.1.iter().any(Noun::is_held);
            Some((
                a.0.max(b.0),
                if is_reversed {
                    vec![b.1, a.1]
                } else {
                    vec![a.1, b.1]
                },
            ))
        };
        let is_join = |&at: &usize| {
            self.vocabulary.joins.contains(&typed[at]) || own_join.contains(&typed[at])
        };
        let joined = (1..typed.len().saturating_sub(1))
            .filter(is_join)
            .filter_map(|at| split(at, 1));
        let readings = whole
            .map(|(fit, term)| (fit, vec![term]))
            .into_iter()
            .chain(joined);
        let unjoined = || {
            if !takes_two {
                return None;
            }
            (1..typed.len())
                .filter_map(|at| split(at, 0))
                .min_by_key(|reading| reading.0)
        };
        readings
            .min_by_key(|reading| reading.0)
            .or_else(unjoined)
            .map(|reading| reading.1)
    }

    fn action(
        &self,
        typed: &[String],
        (_, length, verb): (Fit, usize, &VerbWords),
    ) -> Option<Parsed> {
        let rest = &typed[length..];
        // "Pick it up", "look under the bed" and "ask Lou about the key" all have words to spare.
        let mut bare = rest
            .split(|word| self.vocabulary.topic_marks.contains(word))
            .next()
            .unwrap_or(rest)
            .to_vec();
        bare.retain(|word| !self.vocabulary.particles.contains(word));
        let terms = if bare.is_empty() {
            Vec::new()
        } else {
            self.terms(verb, rest).or_else(|| self.terms(verb, &bare))?
        };
        // "Open the door with the key" is a use of the key.
        let has_tool = terms.len() == 2 && !verb.two_terms;
        let use_verb = self
            .verbs
            .iter()
            .find(|verb| verb.role == Some(VerbRole::Use));
        let meant = if has_tool {
            use_verb.unwrap_or(verb)
        } else {
            verb
        };
        Some(Parsed::Action(meant.id.clone(), terms))
    }

    pub fn miss(&self, typed: &[String]) -> Parsed {
        let is_known = |word: &&str| {
            self.vocabulary.joins.contains(word)
                || self.vocabulary.particles.contains(word)
                || self.term(&[(*word).to_owned()], |_| true).is_some()
        };
        let essential = names::essential(self.vocabulary, typed);
        let word = essential
            .iter()
            .copied()
            .find(|word| !is_known(word))
            .map_or(essential.join(" "), Into::into);
        let nearest = names::nearest(
            self.vocabulary,
            &word,
            self.nouns.iter().map(|noun| noun.name.as_str()),
        )
        .map(Into::into);
        Parsed::Miss {
            word,
            is_verb: false,
            nearest,
        }
    }

    pub fn parse(&self, typed: &[String]) -> Parsed {
        let typed = match typed {
            [subject, rest @ ..]
                if !rest.is_empty() && self.vocabulary.subjects.contains(subject) =>
            {
                rest
            }
            _ => typed,
        };
        let command = command(self.vocabulary, typed);
        if let Some((command, length)) = command.filter(|found| found.1 == typed.len()) {
            return Parsed::Command(command, typed[length..].to_vec());
        }
        let verbs = self.verbs_at(typed);
        let (sure, unsure): (Vec<_>, Vec<_>) =
            verbs.iter().copied().partition(|verb| verb.0 <= Fit::Alias);
        let first_of = |verbs: &[(Fit, usize, &VerbWords)]| {
            verbs
                .iter()
                .filter(|verb| verb.0 == verbs[0].0)
                .find_map(|&verb| self.action(typed, verb))
        };
        if let Some(action) = first_of(&sure) {
            return action;
        }
        let thing = self.term(typed, |noun| !noun.is_held());
        (thing
            .clone()
            .filter(|found| found.0 <= Fit::Part)
            .map(|found| Parsed::Thing(found.1)))
        .or(command.map(|(command, length)| Parsed::Command(command, typed[length..].to_vec())))
        .or_else(|| {
            first_of(&unsure).filter(|_| sure.is_empty() && (typed.len() > 1 || thing.is_none()))
        })
        .or_else(|| thing.map(|found| Parsed::Thing(found.1)))
        .unwrap_or_else(|| self.unparsed(typed, verbs.first().map(|verb| verb.1)))
    }

    fn unparsed(&self, typed: &[String], verb_length: Option<usize>) -> Parsed {
        if let Some(length) = verb_length.or(typed[0].parse::<usize>().is_ok().then_some(0)) {
            return self.miss(&typed[length..]);
        }
        let first = typed[0].as_str();
        let commands = || {
            self.vocabulary
                .all_commands()
                .map(|(command, ways)| (command, ways.usual()))
        };
        let is_meant = |word: &str| {
            (first.len() > 4 && names::is_slip(first, word))
                || (first.len() >= 4 && word.starts_with(first))
        };
        // A slip must not end or restart the game.
        let is_safe = |command: Command| {
            typed.len() == 1
                && !matches!(
                    command,
                    Command::Quit
                        | Command::Restart
                        | Command::Load
                        | Command::Undo
                        | Command::Save
                )
        };
        if let Some((command, _)) =
            commands().find(|&(command, word)| is_safe(command) && is_meant(word))
        {
            return Parsed::Command(command, Vec::new());
        }
        let alone = commands()
            .map(|found| found.1)
            .chain(self.nouns.iter().map(|noun| noun.name.as_str()))
            .filter(|_| typed.len() == 1);
        let nearest = names::nearest(
            self.vocabulary,
            first,
            self.verbs
                .iter()
                .map(|verb| verb.label.as_str())
                .chain(alone),
        )
        .map(Into::into);
        Parsed::Miss {
            word: first.into(),
            is_verb: true,
            nearest,
        }
    }
}
