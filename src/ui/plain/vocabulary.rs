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

use Command::{
    Again, Approach, Back, Brief, Clock, Create, Credits, Drop, Exits, Explore, Go, Help, Hint,
    Inventory, Language, Lists, Load, Look, Map, Menu, Objectives, Quit, Repeat, Restart, Save,
    Saves, Screen, Seed, Settings, Stats, Switch, Transcript, Undo, Verbose, Verbs, Wait, Where,
    Wrap,
};

/// The first word of each list is the one that advterm itself uses.
const COMMANDS: [(Command, &[&str], &[&str]); 38] = [
    (
        Look,
        &["look", "l", "look around"],
        &[
            "regarder",
            "r",
            "voir",
            "regarde",
            "regarde autour de toi",
            "regarder autour",
        ],
    ),
    (
        Inventory,
        &["inventory", "i", "inv", "bag"],
        &[
            "inventaire",
            "sac",
            "fouille le sac",
            "regarde le sac",
            "qu est ce que j ai",
        ],
    ),
    (Exits, &["exits"], &["sorties"]),
    (Verbs, &["verbs"], &["verbes"]),
    (
        Where,
        &["where", "where is", "where am i"],
        &["ou", "ou est", "ou suis je"],
    ),
    (Map, &["map", "travel"], &["carte", "plan", "voyager"]),
    (Hint, &["hint", "hints", "clue"], &["indice", "indices"]),
    (
        Objectives,
        &["objectives", "goals", "quests"],
        &["objectifs", "buts"],
    ),
    (
        Stats,
        &[
            "stats",
            "status",
            "sheet",
            "x me",
            "examine me",
            "look at me",
        ],
        &["fiche", "etat", "statistiques"],
    ),
    (
        Switch,
        &["switch", "switch to", "play as"],
        &["changer", "incarner", "jouer"],
    ),
    (Wait, &["wait", "z"], &["attendre", "attends"]),
    (Repeat, &["repeat"], &["repeter", "repete"]),
    (Again, &["again", "g"], &["encore", "refaire"]),
    (Undo, &["undo"], &["annuler", "annule"]),
    (
        Save,
        &["save"],
        &[
            "sauver",
            "sauve",
            "sauvegarder",
            "sauvegarde",
            "enregistrer",
            "enregistre",
        ],
    ),
    (
        Load,
        &["load", "restore"],
        &["charger", "charge", "restaurer"],
    ),
    (Saves, &["saves"], &["sauvegardes"]),
    (Restart, &["restart"], &["recommencer"]),
    (Language, &["language", "lang"], &["langue"]),
    (Transcript, &["transcript", "script"], &["transcription"]),
    (
        Settings,
        &["settings", "options", "set"],
        &["reglages", "parametres", "regler"],
    ),
    (Help, &["help"], &["aide"]),
    (Credits, &["credits", "about"], &["generique"]),
    (Quit, &["quit", "q", "exit"], &["quitter"]),
    (
        Go,
        &["go", "walk", "enter", "climb", "return", "go back to"],
        &[
            "aller",
            "va",
            "allez",
            "marcher",
            "entrer",
            "entre",
            "monter",
            "monte",
            "descendre",
            "descends",
            "vas",
            "vais",
            "grimper",
            "grimpe",
            "retourner",
            "retourne",
            "reviens",
        ],
    ),
    (Approach, &["approach"], &["approcher", "approche"]),
    (Explore, &["explore"], &["explorer"]),
    (
        Drop,
        &["drop", "put down"],
        &[
            "poser", "pose", "lacher", "lache", "jeter", "jette", "deposer",
        ],
    ),
    (
        Back,
        &["back", "leave", "bye", "goodbye", "say goodbye", "go back"],
        &["retour", "sortir", "sors", "au revoir", "revenir"],
    ),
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
            .map_or(
                "",
                |(_, english, in_french)| if french { in_french[0] } else { english[0] },
            )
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
    COMMANDS.iter().flat_map(|&(command, english, french)| {
        english
            .iter()
            .chain(french)
            .map(move |&word| (command, word))
    })
}

/// What parser players type for the classic verbs, by verb id.
pub const SYNONYMS: [(&str, &[&str]); 9] = [
    (
        "look",
        &[
            "x", "l", "examine", "read", "inspect", "search", "check", "smell", "listen",
            "examiner", "lire", "lis", "observer", "fouiller", "voir", "regarder", "sentir",
            "ecouter",
        ],
    ),
    (
        "take",
        &[
            "get", "grab", "pick up", "pick", "lift", "catch", "prendre", "prenez", "ramasser",
            "attraper", "cueillir", "enlever", "soulever",
        ],
    ),
    (
        "talk",
        &[
            "speak",
            "ask",
            "chat",
            "greet",
            "tell",
            "wake",
            "parler",
            "discuter",
            "demander",
            "interroger",
            "reveiller",
        ],
    ),
    (
        "use",
        &[
            "combine",
            "put",
            "apply",
            "drink",
            "eat",
            "ring",
            "turn",
            "flip",
            "fill",
            "pour",
            "mix",
            "wind",
            "hold",
            "clean",
            "tickle",
            "wear",
            "light",
            "tie",
            "insert",
            "sleep",
            "lie",
            "sit",
            "utiliser",
            "combiner",
            "mettre",
            "mets",
            "boire",
            "bois",
            "manger",
            "tourner",
            "fais tourner",
            "retourner",
            "sonner",
            "remplir",
            "verser",
            "melanger",
            "nettoyer",
            "nettoie",
            "allumer",
            "attacher",
            "chatouiller",
            "souffler",
        ],
    ),
    (
        "give",
        &[
            "offer", "show", "hand", "serve", "donner", "offrir", "montrer", "servir", "sers",
        ],
    ),
    ("open", &["unlock", "turn on", "ouvrir"]),
    (
        "close",
        &["shut", "turn off", "fermer", "couper", "eteindre", "eteins"],
    ),
    (
        "push",
        &[
            "press", "move", "knock", "hit", "shake", "pousser", "appuyer", "appuie", "frapper",
            "secouer", "deplacer",
        ],
    ),
    ("pull", &["tug", "tear", "tirer", "arracher", "dechirer"]),
];

/// Words that can stand between two terms, besides the verb's own.
pub const JOINS: &[&str] = &[
    "with", "on", "to", "in", "into", "and", "at", "from", "through", "avec", "sur", "a", "au",
    "aux", "dans", "et", "contre", "travers",
];

/// Words that a name can do without.
pub const FILLERS: &[&str] = &[
    "mr", "mrs", "madame", "monsieur", "the", "a", "an", "some", "my", "to", "at", "of", "s",
    "with", "on", "through", "into", "le", "la", "les", "l", "un", "une", "des", "du", "de", "d",
    "mon", "ma", "mes", "au", "aux", "avec", "sur", "dans", "vers", "par", "ce",
];

/// Begins a line that sets up a walkthrough. Its command is not told, and not kept for next time.
pub const SET_UP: &str = "#!";

/// Words that go with a verb and name nothing.
pub const PARTICLES: &[&str] = &[
    "up",
    "down",
    "off",
    "over",
    "out",
    "in",
    "inside",
    "under",
    "behind",
    "around",
    "upstairs",
    "downstairs",
    "sous",
    "derriere",
    "dedans",
];
/// What follows one of these is a topic, which the talk menu will ask for.
pub const TOPIC_MARKS: &[&str] = &["about", "propos", "sujet"];
pub const PRONOUNS: &[&str] = &["it", "them", "ca", "cela", "le", "la", "les", "l"];
pub const PERSONAL_PRONOUNS: &[&str] = &["him", "her", "lui"];
pub const EVERYTHING: &[&str] = &["all", "everything", "tout"];
pub const THE_GAME: &[&str] = &["game", "the game", "la partie", "partie"];
pub const YES: [&str; 6] = ["yes", "y", "on", "oui", "o", "active"];
pub const NO: [&str; 5] = ["no", "n", "off", "non", "desactive"];
pub const SKIP: [&str; 2] = ["skip", "passer"];
pub const FINISH: [&str; 7] = [
    "finish",
    "win",
    "play",
    "continue",
    "terminer",
    "jouer",
    "continuer",
];
