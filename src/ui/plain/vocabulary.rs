//! The words that line mode knows by itself, in English and French, without accents. Both work in any game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Look,
    Inventory,
    Exits,
    Verbs,
    Where,
    Map,
    Hint,
    Objectives,
    Stats,
    Switch,
    Wait,
    Repeat,
    Again,
    Undo,
    Save,
    Load,
    Saves,
    Restart,
    Language,
    Transcript,
    Settings,
    Help,
    Credits,
    Quit,
    Go,
    Approach,
    Explore,
    Drop,
    Back,
    Menu,
    Create,
    Screen,
    Seed,
    Verbose,
    Brief,
    Lists,
    Wrap,
    Clock,
}

use Command::*;

/// The first word of each list is the one that advterm itself uses.
const COMMANDS: [(Command, &[&str], &[&str]); 38] = [
    (Look, &["look", "l", "look around"], &["regarder", "r", "voir", "regarde"]),
    (Inventory, &["inventory", "i", "inv", "bag"], &["inventaire", "sac"]),
    (Exits, &["exits"], &["sorties"]),
    (Verbs, &["verbs"], &["verbes"]),
    (Where, &["where", "where is", "where am i"], &["ou", "ou est", "ou suis je"]),
    (Map, &["map", "travel"], &["carte", "plan", "voyager"]),
    (Hint, &["hint", "hints", "clue"], &["indice", "indices"]),
    (Objectives, &["objectives", "goals", "quests"], &["objectifs", "buts"]),
    (Stats, &["stats", "status", "sheet"], &["fiche", "etat", "statistiques"]),
    (Switch, &["switch", "switch to", "play as"], &["changer", "incarner", "jouer"]),
    (Wait, &["wait", "z"], &["attendre", "attends"]),
    (Repeat, &["repeat"], &["repeter", "repete"]),
    (Again, &["again", "g"], &["encore", "refaire"]),
    (Undo, &["undo"], &["annuler", "annule"]),
    (Save, &["save"], &["sauver", "sauvegarder", "enregistrer"]),
    (Load, &["load", "restore"], &["charger", "restaurer"]),
    (Saves, &["saves"], &["sauvegardes"]),
    (Restart, &["restart"], &["recommencer"]),
    (Language, &["language", "lang"], &["langue"]),
    (Transcript, &["transcript", "script"], &["transcription"]),
    (Settings, &["settings", "options", "set"], &["reglages", "parametres", "regler"]),
    (Help, &["help"], &["aide"]),
    (Credits, &["credits", "about"], &["generique"]),
    (Quit, &["quit", "q", "exit"], &["quitter"]),
    (
        Go,
        &["go", "walk", "enter", "climb"],
        &["aller", "va", "allez", "marcher", "entrer", "entre", "monter", "descendre"],
    ),
    (Approach, &["approach"], &["approcher", "approche"]),
    (Explore, &["explore"], &["explorer"]),
    (Drop, &["drop", "put down"], &["poser", "pose", "lacher", "lache", "jeter", "jette", "deposer"]),
    (Back, &["back", "leave", "bye", "goodbye", "go back"], &["retour", "sortir", "au revoir", "revenir"]),
    (Menu, &["menu"], &["menu"]),
    (Create, &["create"], &["creer"]),
    (Screen, &["screen"], &["ecran"]),
    (Seed, &["seed"], &["graine"]),
    (Verbose, &["verbose"], &["detaille"]),
    (Brief, &["brief"], &["bref"]),
    (Lists, &["lists"], &["listes"]),
    (Wrap, &["wrap", "width"], &["largeur"]),
    (Clock, &["clock"], &["horloge"]),
];

impl Command {
    pub fn word(self, french: bool) -> &'static str {
        COMMANDS
            .iter()
            .find(|entry| entry.0 == self)
            .map_or("", |(_, english, in_french)| if french { in_french[0] } else { english[0] })
    }

    /// Whether words may follow it.
    pub fn takes_words(self) -> bool {
        matches!(
            self,
            Where
                | Map
                | Switch
                | Save
                | Load
                | Language
                | Transcript
                | Settings
                | Help
                | Go
                | Approach
                | Explore
                | Drop
        ) || matches!(self, Seed | Verbose | Lists | Wrap | Clock | Undo | Wait)
    }

    /// Whether it is about the game's world, and so needs a character to exist.
    pub fn is_in_world(self) -> bool {
        matches!(
            self,
            Look | Inventory
                | Exits
                | Where
                | Map
                | Hint
                | Objectives
                | Stats
                | Switch
                | Wait
                | Go
                | Approach
                | Explore
                | Drop
        )
    }
}

pub fn commands() -> impl Iterator<Item = (Command, &'static str)> {
    COMMANDS
        .iter()
        .flat_map(|&(command, english, french)| english.iter().chain(french).map(move |&word| (command, word)))
}

/// What parser players type for the classic verbs, by verb id.
pub const SYNONYMS: [(&str, &[&str]); 9] = [
    (
        "look",
        &[
            "x", "l", "examine", "read", "inspect", "search", "check", "examiner", "lire", "lis", "observer",
            "fouiller", "voir", "regarder",
        ],
    ),
    ("take", &["get", "grab", "pick up", "pick", "prendre", "prenez", "ramasser", "attraper", "cueillir"]),
    ("talk", &["speak", "ask", "chat", "greet", "parler", "discuter", "demander", "interroger"]),
    (
        "use",
        &[
            "combine", "put", "apply", "drink", "eat", "ring", "turn", "utiliser", "combiner", "mettre", "mets",
            "boire", "bois", "manger", "tourner",
        ],
    ),
    ("give", &["offer", "show", "hand", "donner", "offrir", "montrer"]),
    ("open", &["unlock", "ouvrir"]),
    ("close", &["shut", "fermer"]),
    ("push", &["press", "move", "pousser", "appuyer"]),
    ("pull", &["tug", "tirer"]),
];

/// Words that can stand between two terms, besides the verb's own.
pub const JOINS: [&str; 15] =
    ["with", "on", "to", "in", "into", "and", "at", "avec", "sur", "a", "au", "aux", "dans", "et", "contre"];

/// Words that a name can do without.
pub const FILLERS: [&str; 34] = [
    "the", "a", "an", "some", "my", "to", "at", "of", "s", "with", "on", "through", "into", "le", "la", "les", "l",
    "un", "une", "des", "du", "de", "d", "mon", "ma", "mes", "au", "aux", "avec", "sur", "dans", "vers", "par", "ce",
];

/// Begins a line that sets up a walkthrough. Its command is not told, and not kept for next time.
pub const SET_UP: &str = "#!";

pub const PRONOUNS: [&str; 10] = ["it", "him", "her", "them", "ca", "cela", "lui", "le", "la", "les"];
pub const YES: [&str; 6] = ["yes", "y", "on", "oui", "o", "active"];
pub const NO: [&str; 5] = ["no", "n", "off", "non", "desactive"];
pub const SKIP: [&str; 2] = ["skip", "passer"];
pub const FINISH: [&str; 7] = ["finish", "win", "play", "continue", "terminer", "jouer", "continuer"];
