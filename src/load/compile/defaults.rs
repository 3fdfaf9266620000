//! What a game gets without asking: the nine verbs, a hero and fallback lines, in English then French.

pub struct DefaultVerb {
    pub id: &'static str,
    pub label: [&'static str; 2],
    pub key: [&'static str; 2],
    pub join: Option<[&'static str; 2]>,
    pub color: [u8; 3],
}

const fn verb(
    id: &'static str,
    label: [&'static str; 2],
    key: [&'static str; 2],
    color: [u8; 3],
) -> DefaultVerb {
    DefaultVerb {
        id,
        label,
        key,
        join: None,
        color,
    }
}

pub const VERBS: [DefaultVerb; 9] = [
    DefaultVerb {
        join: Some(["to", "à"]),
        ..verb("give", ["Give", "Donner"], ["g", "d"], [230, 110, 140])
    },
    verb("open", ["Open", "Ouvrir"], ["o", "o"], [90, 160, 230]),
    verb("close", ["Close", "Fermer"], ["c", "f"], [90, 160, 230]),
    verb("take", ["Pick up", "Prendre"], ["k", "p"], [210, 170, 60]),
    verb("look", ["Look at", "Regarder"], ["l", "r"], [110, 190, 90]),
    verb("talk", ["Talk to", "Parler à"], ["t", "a"], [170, 130, 230]),
    DefaultVerb {
        join: Some(["with", "avec"]),
        ..verb("use", ["Use", "Utiliser"], ["u", "u"], [230, 140, 70])
    },
    verb("push", ["Push", "Pousser"], ["s", "s"], [70, 190, 190]),
    verb("pull", ["Pull", "Tirer"], ["p", "t"], [70, 190, 190]),
];

/// The verbs that go through an exit, and those that never do.
pub const EXIT_VERBS: [&str; 7] = ["use", "open", "walk", "go", "enter", "push", "pull"];
pub const NEVER_EXIT_VERBS: [&str; 4] = ["look", "talk", "give", "take"];

pub const HERO: [&str; 2] = ["You", "Vous"];
pub const HAND_OVER: [&str; 2] = ["Here, {name}: the {item}.", "Tiens, {name}\u{a0}: {item}."];

/// By verb. The last serves any other verb.
pub const FALLBACKS: [(&str, [[&str; 2]; 3]); 11] = [
    (
        "look",
        [
            [
                "Just what it seems to be.",
                "C’est bien ce que ça semble être.",
            ],
            [
                "I look closer. It stays the same.",
                "Je regarde de plus près. Rien ne change.",
            ],
            [
                "If it has a secret, it keeps it well.",
                "S’il y a un secret, il est bien gardé.",
            ],
        ],
    ),
    (
        "take",
        [
            ["That belongs where it is.", "C’est très bien à sa place."],
            ["My pockets vote no.", "Mes poches votent contre."],
            [
                "I would only have to bring it back.",
                "Il faudrait ensuite le rapporter.",
            ],
        ],
    ),
    (
        "talk",
        [
            [
                "I say hello. The silence is polite.",
                "Je dis bonjour. Le silence reste poli.",
            ],
            [
                "We have little to say to each other.",
                "Nous n’avons pas grand-chose à nous dire.",
            ],
            [
                "No answer. I don’t take it personally.",
                "Pas de réponse. Je ne le prends pas mal.",
            ],
        ],
    ),
    (
        "give",
        [
            ["I may still need that.", "Ça peut encore me servir."],
            [
                "A kind thought, but the wrong present.",
                "Belle intention, mauvais cadeau.",
            ],
            [
                "Someone else might want it more.",
                "Quelqu’un d’autre en aurait plus envie.",
            ],
        ],
    ),
    (
        "open",
        [
            ["I find no way in.", "Je ne vois pas par où."],
            [
                "No lid, no hinge, no luck.",
                "Ni couvercle, ni charnière, ni espoir.",
            ],
            [
                "It is as open as it will ever be.",
                "Ça ne s’ouvrira pas davantage.",
            ],
        ],
    ),
    (
        "close",
        [
            [
                "There is nothing there to shut.",
                "Il n’y a rien à fermer là.",
            ],
            [
                "It is as shut as it needs to be.",
                "C’est assez fermé comme ça.",
            ],
            [
                "I prefer to keep my options open.",
                "Je préfère ne fermer aucune porte.",
            ],
        ],
    ),
    (
        "use",
        [
            ["By itself, it is no help.", "Tel quel, ça ne m’aide pas."],
            [
                "I would need a plan first.",
                "Il me faudrait d’abord un plan.",
            ],
            ["Its moment has not come.", "Son heure n’est pas venue."],
        ],
    ),
    (
        "push",
        [
            ["I push. It wins.", "Je pousse. Je perds."],
            [
                "Force is not the answer here.",
                "La force ne réglera rien ici.",
            ],
            [
                "It has made up its mind to stay.",
                "Ça a décidé de rester là.",
            ],
        ],
    ),
    (
        "pull",
        [
            [
                "I pull. Only my arms get longer.",
                "Je tire. Seuls mes bras s’allongent.",
            ],
            ["It holds on tighter than I do.", "Ça tient mieux que moi."],
            [
                "Nothing comes of it, or off it.",
                "Rien ne vient, pas même une idée.",
            ],
        ],
    ),
    (
        "use2",
        [
            [
                "Those two have nothing in common.",
                "Ces deux-là n’ont rien en commun.",
            ],
            [
                "A bold idea. I shall try another.",
                "Idée audacieuse. Essayons-en une autre.",
            ],
            [
                "One of the two must be wrong.",
                "L’un des deux doit être de trop.",
            ],
        ],
    ),
    (
        "other",
        [
            [
                "That would get me nowhere.",
                "Ça ne me mènerait nulle part.",
            ],
            [
                "There must be a better way.",
                "Il doit y avoir mieux à faire.",
            ],
            [
                "I try. The world takes no notice.",
                "J’essaie. Le monde ne remarque rien.",
            ],
        ],
    ),
];
