//! Every word of advterm's own, in English then French. `{0}` is a blank to fill.

macro_rules! words {
    ($($name:ident $english:literal $french:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = "ssh"), allow(dead_code))]
        pub enum Word { $($name),* }

        pub static TEXTS: &[[&str; 2]] = &[$([$english, $french]),*];
    };
}

/// The keys of a game's `ui` that replace a word: web-scumm's, then librogame-engine's.
#[rustfmt::skip]
pub static REPLACEABLE: &[(&str, Word)] = {
    use Word::{WalkTo, NewGame, Yes, No, Resume, Credits, Restart, MapTitle, PlaceLocked, MapBack, PickUp, Calling, GiveWhat, PlayAgain, MinigameTitle, SkipMinigame, Save, Load, VerbKeys, Settings, Language, TextSpeed, Objectives, Sheet, Bag, Strength, Dexterity, Intelligence, Health, Sanity, BagEmpty, CharacterCreation, CharacterName, PointsLeft, Perks, Begin, TestPassed, TestFailed, UseItem, DropItem, ConfirmDrop, NoSaves, Developer, Engine, StoryBy, Year};
    &[
        ("walkTo", WalkTo), ("newGame", NewGame), ("yes", Yes), ("no", No), ("resume", Resume), ("credits", Credits),
        ("restart", Restart), ("mapTitle", MapTitle), ("mapLocked", PlaceLocked), ("mapBack", MapBack),
        ("pickUp", PickUp), ("calling", Calling), ("giveWhat", GiveWhat), ("replay", PlayAgain),
        ("miniGame", MinigameTitle), ("skip", SkipMinigame), ("save", Save), ("load", Load), ("verbKeys", VerbKeys),
        ("settings", Settings), ("language", Language), ("textSpeed", TextSpeed), ("objectives", Objectives),

        ("stats", Sheet), ("inventory", Bag), ("strength", Strength), ("dexterity", Dexterity),
        ("intelligence", Intelligence), ("health", Health), ("sanity", Sanity), ("inventoryEmpty", BagEmpty),
        ("charCreation", CharacterCreation), ("characterName", CharacterName), ("pointsRemaining", PointsLeft),
        ("perksTitle", Perks), ("startAdventure", Begin), ("testSuccess", TestPassed), ("testFailed", TestFailed),
        ("useItem", UseItem), ("dropItem", DropItem), ("confirmDrop", ConfirmDrop), ("saveGame", Save),
        ("loadGame", Load), ("noSaveFound", NoSaves), ("developer", Developer), ("engine", Engine),
        ("storyLabel", StoryBy), ("year", Year),
    ]
};

words! {
    // Punctuation and small words
    Says "{0}: {1}" "{0} : {1}"
    Quoted "“{0}”" "« {0} »"
    And "and" "et"
    OutOf "{0} of {1}" "{0} sur {1}"
    Yes "Yes" "Oui"
    No "No" "Non"
    On "on" "oui"
    Off "off" "non"

    // The sheet and the bag
    Strength "Strength" "Force"
    Dexterity "Dexterity" "Dextérité"
    Intelligence "Intelligence" "Intelligence"
    Health "Health" "Santé"
    Sanity "Sanity" "Raison"
    Perks "Perks" "Talents"
    Sheet "Character sheet" "Fiche du personnage"
    Bag "Bag" "Sac"
    BagEmpty "Your bag is empty." "Votre sac est vide."
    BagHolds "Your bag holds {0} of {1}." "Votre sac en contient {0} sur {1}."
    BagIsFull "Your bag is full. What do you leave for: {0}?" "Votre sac est plein. Que laisser pour : {0} ?"
    DropHere "Put down: {0}" "Poser : {0}"
    DropForGood "Throw away for good: {0}" "Jeter pour de bon : {0}"
    LeaveHere "Leave it here: {0}" "Laisser ici : {0}"
    LeaveForGood "Leave it, for good: {0}" "Y renoncer pour de bon : {0}"
    TheirBagIsFull "{0} cannot carry any more." "{0} ne peut rien porter de plus."
    UseItem "Use" "Utiliser"
    DropItem "Drop" "Poser"
    ConfirmDrop "Drop it? You will not find it again." "S’en séparer ? Ce sera pour de bon."
    InYourBag "in your bag" "dans votre sac"
    Used "used" "a servi"

    // What happens
    Calling "calling…" "au bout du fil…"
    PickUp "Pick up" "Décrocher"
    Sealed "The text of this ending is sealed." "Le texte de cette fin est scellé."
    Gone "It is no longer there." "Ce n’est plus là."
    NoHint "There is no hint for this moment." "Pas d’indice pour le moment."
    Sound "Sound: {0}" "Son : {0}"
    Hugs "{0} hugs you." "{0} vous fait un câlin."
    NowPlaying "You now play {0}." "Vous jouez maintenant {0}."
    Gained "Into your bag: {0}." "Dans votre sac : {0}."
    Lost "Out of your bag: {0}." "Quitte votre sac : {0}."
    UsedUp "Used up: {0}." "Consommé : {0}."
    Dropped "Left on the ground: {0}." "Posé par terre : {0}."
    Discarded "Gone for good: {0}." "Perdu pour de bon : {0}."
    StatUp "{0} rises by {1}, to {2} of {3}." "{0} : plus {1}, soit {2} sur {3}."
    StatDown "{0} falls by {1}, to {2} of {3}." "{0} : moins {1}, soit {2} sur {3}."
    DiceRoll
        "{0} test: you roll {1} and {2}, plus {3}, for {4} against {5}. {6}."
        "Test de {0} : les dés font {1} et {2}, plus {3}, soit {4} contre {5}. {6}."
    TestPassed "Success" "Réussite"
    TestFailed "Failure" "Échec"
    ObjectiveDone "Done: {0}." "Accompli : {0}."
    PlaceUnlocked "New on the map: {0}." "Nouveau sur la carte : {0}."
    MinigameTitle "Minigame" "Mini-jeu"
    FinishMinigame "Finish the minigame" "Terminer le mini-jeu"
    SkipMinigame "Skip it" "Le passer"
    NoOptions
        "No choice is open. Use or drop an item, or undo."
        "Aucun choix n’est possible. Utilisez ou posez un objet, ou annulez."
    MapTitle "Where to?" "Où aller ?"
    MapBack "Stay here" "Rester ici"
    YouAreHere "you are here" "vous êtes ici"
    News "something new" "du nouveau"
    Optional "optional" "facultatif"
    SwitchTitle "Play as whom?" "Qui jouer ?"
    TheEnd "The end" "Fin"
    StoryBy "Story" "Histoire"
    Developer "Made by" "Réalisation"
    Engine "Engine" "Moteur"
    Year "Year" "Année"

    // Refusals
    NotStarted "No game has been started." "Aucune partie n’est commencée."
    NotNow "That cannot be done just now." "Ce n’est pas possible pour l’instant."
    GameOver "The game is over." "La partie est terminée."
    NotHere "Not here: {0}." "Pas ici : {0}."
    NotHeld "Not in your bag: {0}." "Pas dans votre sac : {0}."
    OneTermOnly "That verb takes one thing only." "Ce verbe ne prend qu’une seule chose."
    GiveWhat "Pick something from your bag to give." "Choisissez dans votre sac ce que vous donnez."
    Spent "It has served its purpose: {0}." "Cela a déjà servi : {0}."
    NotUsable "It does nothing by itself: {0}." "Cela ne s’utilise pas tel quel : {0}."
    NotDroppable "You cannot part with this: {0}." "Impossible de vous en séparer : {0}."
    NoSuchOption "There is no option with that number." "Aucun choix ne porte ce numéro."
    NoSkipping "This one cannot be skipped." "Celui-ci ne peut pas être passé."
    PlaceLocked "That place is not on your map yet." "Ce lieu n’est pas encore sur votre carte."
    NothingToClose
        "There is no close-up or conversation to leave."
        "Il n’y a ni gros plan ni conversation à quitter."
    NoMenuScene "This game has no menu scene." "Ce jeu n’a pas de scène de menu."
    NothingToUndo "There is nothing to undo." "Il n’y a rien à annuler."
    EndlessLoop
        "A fault in the game: its commands loop for ever. Nothing has changed."
        "Erreur du jeu : ses commandes bouclent sans fin. Rien n’a changé."
    BadBuild
        "A character needs a name of 1 to 40 letters, exactly {0} points and {1} perk(s)."
        "Il faut un nom de 1 à 40 lettres, exactement {0} points et {1} talent(s)."
    UnknownId "This game has nothing of that sort called “{0}”." "Ce jeu n’a rien de tel sous le nom « {0} »."
    UnknownLanguage
        "This game has no language “{0}”. It has: {1}."
        "Ce jeu n’existe pas en « {0} ». Ses langues : {1}."
    UnknownCheckpoint
        "This game has no checkpoint “{0}”. It has: {1}."
        "Ce jeu n’a pas d’étape « {0} ». Ses étapes : {1}."

    // Saves
    Resumed "Your game goes on where you left it." "Votre partie reprend là où vous l’aviez laissée."
    AtCheckpoint "The game starts at checkpoint “{0}”." "La partie commence à l’étape « {0} »."
    Reloaded "The game’s files were reloaded." "Les fichiers du jeu ont été rechargés."
    Saved "Saved as “{0}”." "Partie sauvegardée sous « {0} »."
    Loaded "Loaded “{0}”." "Partie « {0} » chargée."
    QuickName "quick" "rapide"
    BeforeName "before" "avant"
    Undone "Undone." "Annulé."
    NoSaves "There is no named save yet." "Il n’y a pas encore de sauvegarde nommée."
    NoSaving "Saves are not kept in this game." "Cette partie ne garde pas de sauvegardes."
    NoSuchSave "There is no save called “{0}”." "Aucune sauvegarde ne s’appelle « {0} »."
    BadSaveName "A save’s name has 1 to 40 letters." "Le nom d’une sauvegarde a de 1 à 40 lettres."
    TooManySaves
        "You can keep {0} named saves here. Save over one of them."
        "Vous pouvez garder {0} sauvegardes nommées ici. Remplacez l’une d’elles."
    Unreadable "unreadable" "illisible"
    SaveDamaged
        "The save is damaged, at line {0}, column {1}."
        "La sauvegarde est abîmée, ligne {0}, colonne {1}."
    SaveNewer
        "The save comes from a newer advterm, or a newer version of the game."
        "La sauvegarde vient d’un advterm ou d’une version du jeu plus récents."
    SaveTooOld
        "The save comes from an older version of the game, and no migration leads from it."
        "La sauvegarde vient d’une ancienne version du jeu, et aucune migration n’en part."
    SaveOtherGame "The save belongs to another game, “{0}”." "La sauvegarde appartient à un autre jeu, « {0} »."
    SaveIncompatible
        "The save needs “{0}”, which the game no longer has."
        "La sauvegarde a besoin de « {0} », que le jeu n’a plus."
    SaveRewound
        "The game has changed since this save, so you go back to just before that scene."
        "Le jeu a changé depuis cette sauvegarde : vous revenez juste avant cette scène."
    SaveLostThings "The game no longer has: {0}." "Le jeu n’a plus : {0}."
    NotOverwritten
        "{0} It is left as it is: choose another name."
        "{0} Elle reste telle quelle : choisissez un autre nom."
    PreviousOffered
        "{0} The version before it is kept: load {1}.previous"
        "{0} La version précédente est gardée : charger {1}.previous"
    AutosaveKept
        "{0} It is left as it is, under the name “{1}”."
        "{0} Elle reste telle quelle, sous le nom « {1} »."
    PreviousLoaded
        "The previous autosave was loaded instead. For a new game, restart."
        "La sauvegarde automatique précédente a été chargée. Pour une nouvelle partie, recommencez."
    OtherCopy
        "Another advterm is playing this game, so this one keeps its own autosave."
        "Un autre advterm joue à ce jeu : celui-ci garde sa propre sauvegarde automatique."
    SettingsDamaged
        "Your settings file is damaged or newer. It is left as it is, and the usual settings apply."
        "Votre fichier de réglages est abîmé ou plus récent. Il reste tel quel, et les réglages habituels s’appliquent."
    SaveFailed "Could not save: {0}." "Sauvegarde impossible : {0}."
    LoadFailed "Could not read the save: {0}." "Lecture de la sauvegarde impossible : {0}."
    AutosaveFailed
        "Autosave failed: {0}. You can play on, but your progress is not being kept."
        "La sauvegarde automatique a échoué : {0}. Vous pouvez continuer, mais rien n’est gardé."
    DiskFull "the disk is full" "le disque est plein"
    DiskReadOnly "the folder is read-only" "le dossier est en lecture seule"
    Goodbye "Goodbye." "Au revoir."
    GoodbyeSaved "Your game is saved. Goodbye." "Votre partie est sauvegardée. Au revoir."

    // Line mode
    PlainGreeting
        "Type what you want to do. Type help to learn how."
        "Tapez ce que vous voulez faire. Tapez aide pour savoir comment."
    PlainHelp
        "Type a verb and a thing, such as: look at door. With something from your bag: use key with door, or give key to someone.\n\
         Part of a name is enough, and so is its number. A name alone does the obvious thing: it looks, talks or goes through.\n\
         Around you: look, exits, where, go and an exit, map, explore, back, wait.\n\
         About you: inventory, drop, stats, objectives, hint, switch, verbs.\n\
         The game: again, repeat, undo, save, load, saves, restart, language, transcript, settings, screen, credits, quit."
        "Tapez un verbe et une chose, par exemple : regarder la porte. Avec un objet du sac : utiliser la clé avec la porte, ou donner la clé à quelqu’un.\n\
         Une partie du nom suffit, ou son numéro. Un nom seul fait le plus évident : regarder, parler ou passer.\n\
         Autour de vous : regarder, sorties, où, aller et une sortie, carte, explorer, retour, attendre.\n\
         Sur vous : inventaire, poser, fiche, objectifs, indice, changer, verbes.\n\
         La partie : encore, répéter, annuler, sauver, charger, sauvegardes, recommencer, langue, transcription, réglages, écran, générique, quitter."
    BookHelp
        "Type the number of a choice. Type look to hear the passage again.\n\
         Your bag: inventory, then examine, use or drop and an item.\n\
         The game: stats, repeat, undo, save, load, saves, restart, language, transcript, settings, screen, credits, quit."
        "Tapez le numéro d’un choix. Tapez regarder pour relire le passage.\n\
         Votre sac : inventaire, puis examiner, utiliser ou poser et un objet.\n\
         La partie : fiche, répéter, annuler, sauver, charger, sauvegardes, recommencer, langue, transcription, réglages, écran, générique, quitter."
    PlainEnding
        "The end. You can type credits, undo, restart or quit."
        "Fin. Vous pouvez taper générique, annuler, recommencer ou quitter."
    PeopleHere "With you: {0}." "Avec vous : {0}."
    YouSee "You see: {0}." "Vous voyez : {0}."
    OnTheFloor "On the ground: {0}." "Par terre : {0}."
    ExitsAre "Exits: {0}." "Sorties : {0}."
    NoExits "There is no exit in sight." "Aucune sortie en vue."
    OnTheMap "By the map, you can go to: {0}." "Par la carte, vous pouvez rejoindre : {0}."
    Appeared "Now here: {0}." "Maintenant ici : {0}."
    Vanished "No longer here: {0}." "Plus ici : {0}."
    CloseUpTip "This is a close-up. Type back to leave it." "C’est un gros plan. Tapez retour pour le quitter."
    ExploreTip "There is unmarked ground here: type explore." "Il reste des recoins sans nom : tapez explorer."
    UnmarkedSpot "A spot that is {0}" "Un recoin {0}"
    NothingToExplore "There is nothing unmarked here." "Il n’y a aucun recoin sans nom ici."
    YouCarry "You carry: {0}." "Vous portez : {0}."
    VerbsAre "The verbs, with their keys: {0}." "Les verbes, avec leur touche : {0}."
    IsPlaced "{0}: {1}." "{0} : {1}."
    Near "close" "tout près"
    SomeWay "a few steps away" "à quelques pas"
    Far "far" "loin"
    OnYourLeft "on your left" "sur votre gauche"
    OnYourRight "on your right" "sur votre droite"
    AtTheFront "toward the front" "vers l’avant"
    AtTheBack "toward the back" "vers le fond"
    Somewhere "somewhere here" "quelque part ici"
    TalkingTo "Talking to {0}:" "Conversation avec {0} :"
    Asked "already asked" "déjà demandé"
    SameTopics
        "Same topics. Type another number, {0} to leave, or look to hear them again."
        "Mêmes sujets. Tapez un autre numéro, {0} pour partir, ou regarder pour les relire."
    MenuTip "Type a number." "Tapez un numéro."
    PickANumber
        "First type a number from 1 to {0}. Type look to hear the options again."
        "Tapez d’abord un numéro de 1 à {0}. Tapez regarder pour relire les choix."
    PressEnterTo "Press Enter: {0}." "Appuyez sur Entrée : {0}."
    WhichOne "Which do you mean?" "De quoi s’agit-il ?"
    WhatThing "What, or whom?" "Quoi, ou qui ?"
    UnknownVerb "I do not know the word “{0}”." "Je ne connais pas le mot « {0} »."
    UnknownThing "Nothing here is called “{0}”." "Rien ici ne s’appelle « {0} »."
    DidYouMean "Did you mean: {0}?" "Vouliez-vous dire : {0} ?"
    TryVerbs "Type verbs, or help." "Tapez verbes, ou aide."
    TryLook "Type look, or inventory." "Tapez regarder, ou inventaire."
    LineTooLong "That line is over the limit of {0} bytes." "Cette ligne dépasse la limite de {0} octets."
    TimePasses "Time passes." "Le temps passe."
    YouWalkThere "You walk over there." "Vous vous en approchez."
    Done "Nothing more happens." "Il ne se passe rien de plus."
    TalkOver "The conversation is over." "La conversation est finie."
    NameOneThing "Name one thing at a time." "Nommez une chose à la fois."
    NoSuchSetting "There is no such setting. Type settings." "Ce réglage n’existe pas. Tapez réglages."
    AlreadyThere "You are already there." "Vous y êtes déjà."
    NoMap "There is nothing on your map. Type exits." "Votre carte est vide. Tapez sorties."
    NobodyElse "There is nobody else to play." "Il n’y a personne d’autre à jouer."
    NoObjectives "This game lists no objectives." "Ce jeu n’a pas de liste d’objectifs."
    ToDo "To do: {0}." "À faire : {0}."
    StepToDo "On the way: {0}." "En chemin : {0}."
    NoSheet "Character: {0}. Place: {1}." "Personnage : {0}. Lieu : {1}."
    NothingToRepeat "There is no action to do again." "Il n’y a aucune action à refaire."
    RestartQuestion "Start again from the beginning? Type yes or no." "Tout recommencer ? Tapez oui ou non."
    CarryingOn "The game goes on." "La partie continue."
    SavesQuestion
        "Type a number to load one of these saves:"
        "Tapez un numéro pour charger une de ces sauvegardes :"
    LanguageSet "Language: {0}." "Langue : {0}."
    TranscriptOn "The transcript goes to {0}." "La transcription va dans {0}."
    TranscriptOff "The transcript is off." "La transcription est arrêtée."
    NoFiles "This host does not write files for players." "Cet hôte n’écrit pas de fichiers pour les joueurs."
    NoScreen "The full screen needs a terminal." "Le plein écran demande un terminal."
    VerboseSetting
        "Rooms told in full on every visit: {0}. Type verbose or brief."
        "Description complète à chaque visite : {0}. Tapez détaillé ou bref."
    ListsSetting
        "What is in a room listed on arrival: {0}. Type lists on or lists off."
        "Contenu d’un lieu annoncé en arrivant : {0}. Tapez listes oui ou listes non."
    ClockSetting
        "Time passes with each turn, not only on wait: {0}. Type clock on or clock off."
        "Le temps passe à chaque tour, pas seulement avec attendre : {0}. Tapez horloge oui ou horloge non."
    WrapSetting
        "Wrapping: {0}. Type wrap and a width, or wrap off."
        "Coupure des lignes : {0}. Tapez largeur et un nombre, ou largeur non."
    LineModeSetting
        "Always start in line mode: {0}. Type set plain on or set plain off."
        "Toujours démarrer en mode ligne : {0}. Tapez régler ligne oui ou régler ligne non."
    CreationIntro
        "The standard character has {0}. Press Enter to begin, or type create to make your own."
        "Le personnage standard a : {0}. Appuyez sur Entrée pour commencer, ou tapez créer pour faire le vôtre."
    AskName "What is your name? Enter keeps: {0}." "Quel est votre nom ? Entrée garde : {0}."
    AskPoints
        "Share {0} points between Strength, Dexterity and Intelligence: type three numbers. Enter keeps {1}."
        "Répartissez {0} points entre Force, Dextérité et Intelligence : tapez trois nombres. Entrée garde {1}."
    AskPerks
        "Pick {0} of these perks, by number. Enter takes the first."
        "Choisissez {0} de ces talents, par leur numéro. Entrée prend le premier."

    // The full screen
    WalkTo "Walk to" "Aller vers"
    InHandTip
        "pick a target, or Enter to use it alone"
        "une cible, ou Entrée pour l’utiliser seul"
    TooSmall
        "This window is too small: the screen needs {0} columns by {1} rows. Make it larger, or press Enter for line mode."
        "Fenêtre trop petite : il faut {0} colonnes sur {1} lignes. Agrandissez-la, ou appuyez sur Entrée pour le mode ligne."
    MoreText "Space: more" "Espace : la suite"
    Menu "Menu" "Menu"
    Resume "Resume" "Reprendre"
    NewGame "New game" "Nouvelle partie"
    PlayAgain "Play again" "Rejouer"
    Restart "Restart" "Recommencer"
    ConfirmRestart "Start again from the beginning?" "Tout recommencer ?"
    Credits "Credits" "Générique"
    Help "Help" "Aide"
    Hint "Hint" "Indice"
    Map "Map" "Carte"
    Objectives "Objectives" "Objectifs"
    SwitchPlayer "Switch character" "Changer de personnage"
    MenuScene "The game’s own menu" "Menu du jeu"
    Scrollback "The story so far" "L’histoire jusqu’ici"
    LookAround "Look around" "Regarder autour de soi"
    ExploreSpot "Explore an unmarked spot" "Explorer un recoin"
    Undo "Undo" "Annuler le dernier coup"
    Save "Save" "Sauvegarder"
    SaveAs "Name: {0}_" "Nom : {0}_"
    SaveTip
        "Type a name, then Enter. Or pick a save to replace."
        "Tapez un nom, puis Entrée. Ou choisissez une sauvegarde à remplacer."
    Load "Load" "Charger"
    QuickSave "Quick save" "Sauvegarde rapide"
    QuickLoad "Load the quick save" "Charger la sauvegarde rapide"
    Quit "Quit" "Quitter"
    Settings "Settings" "Réglages"
    Language "Language" "Langue"
    TextSpeed "Text speed" "Vitesse du texte"
    SpeedManual "wait for a key" "à la touche"
    SpeedSlow "slow" "lente"
    SpeedNormal "normal" "normale"
    SpeedFast "fast" "rapide"
    SpeedInstant "all at once" "tout d’un coup"
    VerbKeys "Verb keys" "Touches des verbes"
    Motion "Motion" "Animations"
    Mouse "Mouse" "Souris"
    AsciiOnly "ASCII signs only" "Signes ASCII seulement"
    Colors "Colours" "Couleurs"
    ColorsAuto "automatic" "automatiques"
    ColorsNone "none" "aucune"
    Colors16 "16" "16"
    Colors256 "256" "256"
    ColorsFull "all" "toutes"
    LineMode "Line mode (screen readers)" "Mode ligne (lecteurs d’écran)"
    CharacterCreation "Your character" "Votre personnage"
    CharacterName "Name" "Nom"
    PointsLeft "Points to spend" "Points à répartir"
    Begin "Begin" "Commencer"
    BeginTip
        "Enter begins with this character. Go down to change it."
        "Entrée commence avec ce personnage. Descendez pour le modifier."
    NameTip "Type a name." "Tapez un nom."
    StrengthTip
        "Left and right change it. Each point is one more place in your bag, and adds to the dice."
        "Gauche et droite pour changer. Chaque point ajoute une place au sac, et s’ajoute aux dés."
    StatTip
        "Left and right change it. It adds to the dice in a test."
        "Gauche et droite pour changer. Elle s’ajoute aux dés lors d’un test."

    // Keys
    ScreenHelp
        "Pick a verb and a thing, in either order, then press Enter. With no verb, Enter does what the line marked > says. The game saves itself."
        "Choisissez un verbe et une chose, dans l’ordre que vous voulez, puis Entrée. Sans verbe, Entrée fait ce qu’annonce la ligne marquée >. La partie se sauvegarde toute seule."
    PageHelp
        "Pick a choice by its number, or with the arrows and Enter. The game saves itself."
        "Faites un choix par son numéro, ou avec les flèches et Entrée. La partie se sauvegarde toute seule."
    KeyVerbs "Pick or drop a verb" "Choisir ou lâcher un verbe"
    KeyVerbsName "its underlined letter" "sa lettre soulignée"
    KeyNumbers "Pick a thing" "Choisir une chose"
    KeyNumbersName "its number" "son numéro"
    KeyArrows "Walk" "Marcher"
    KeyArrowsName "arrows" "flèches"
    KeyClick "Walk there, or pick" "Y aller, ou choisir"
    KeyClickName "click" "clic"
    KeyDoubleClick "Do the obvious thing" "Faire le plus évident"
    KeyDoubleClickName "double click" "double clic"
    KeyRightClickName "right click" "clic droit"
    KeyNext "Next thing, then the bag" "Chose suivante, puis le sac"
    KeyPrevious "Previous thing" "Chose précédente"
    KeyConfirm "Act, or choose" "Agir, ou choisir"
    KeyAdvance "Next line, or finish a walk" "Réplique suivante, ou finir le trajet"
    KeyCancel "Back, skip, or the menu" "Revenir, passer, ou le menu"
    KeyVerbMenu "Verbs for this thing" "Verbes pour cette chose"
    KeyLookMenu "All there is to see" "Tout ce qu’il y a à voir"
    KeyRedraw "Draw the screen again" "Redessiner l’écran"
    KeySuspend "Suspend" "Suspendre"
    EnterKey "Enter" "Entrée"
    SpaceKey "Space" "Espace"
    EscKey "Esc" "Échap"
    BackTabKey "Shift-Tab" "Maj-Tab"
    BackspaceKey "Backspace" "Retour arrière"
    PageUpKey "PgUp" "PgPréc"
    ToPick "pick" "cibler"
    ToAct "act" "agir"
    ToChoose "choose" "choisir"
    ToVerbs "verbs" "verbes"
    ToLook "look" "voir"
    ToBag "bag" "sac"
    ToHint "hint" "indice"
    ToMap "map" "carte"
    ToSwitch "switch" "changer"
    ToUndo "undo" "annuler"
    ToMenu "menu" "menu"
    ToHelp "help" "aide"
    ToGoBack "back" "retour"
    ToGoOn "go on" "suite"
    ToSkip "skip" "passer"
    ToLeave "leave" "partir"
    ToClose "close" "fermer"

    // Over SSH
    LineModeOffer
        "With a screen reader, use line mode: connect with the user name plain, as in ssh plain@host."
        "Avec un lecteur d’écran, prenez le mode ligne : connectez-vous sous le nom plain, comme dans ssh plain@hôte."
    Guest
        "You are a guest: nothing is kept once you leave. Connect with an SSH key to keep your saves."
        "Vous jouez sans clé : rien n’est gardé après votre départ. Connectez-vous avec une clé SSH pour garder vos sauvegardes."
    PickAGame "Type the number of a game, then Enter:" "Tapez le numéro d’un jeu, puis Entrée :"
    OnlyGames
        "This server runs no command. Its games are: {0}."
        "Ce serveur n’exécute aucune commande. Ses jeux : {0}."
    ServerFull
        "The server is full: its limit is {0} connections. Try again later."
        "Le serveur est plein : sa limite est de {0} connexions. Réessayez plus tard."
    AddressFull
        "Your address has reached the limit of {0} connections. Close one, and try again."
        "Votre adresse a atteint la limite de {0} connexions. Fermez-en une, puis réessayez."
    IdleTooLong
        "No key for {0} seconds, which is this server’s limit."
        "Aucune touche depuis {0} secondes, la limite de ce serveur."
    TooMuchInput
        "More than {0} bytes of input were waiting, which is this server’s limit."
        "Plus de {0} octets attendaient d’être lus, la limite de ce serveur."
    TooSlow
        "Your connection fell more than {0} bytes behind, which is this server’s limit."
        "Votre connexion a pris plus de {0} octets de retard, la limite de ce serveur."
    WindowClamped
        "This server draws at most {0} columns by {1} rows."
        "Ce serveur dessine au plus {0} colonnes sur {1} lignes."
    TakenOver
        "You have connected again from elsewhere, and the game goes on there."
        "Votre clé s’est reconnectée ailleurs : la partie y continue."
    ServerStopping "The server is stopping." "Le serveur s’arrête."
    InternalFault
        "advterm met a fault of its own. Connect again to go on from your last autosave."
        "advterm a rencontré une erreur interne. Reconnectez-vous pour reprendre à la dernière sauvegarde."
}
