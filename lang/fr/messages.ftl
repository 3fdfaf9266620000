### Everything that advterm itself says, in French. lang/README.md explains this file.

## Punctuation and small words

says = { $speaker } : { $text }
labelled = { $label } : { $text }
quoted = « { $text } »
and = et
out-of = { $value } sur { $most }
yes = Oui
no = Non
on = oui
off = non

## The sheet and the bag

strength = Force
dexterity = Dextérité
intelligence = Intelligence
health = Santé
sanity = Raison
perks = Talents
sheet = Fiche du personnage
bag = Sac
bag-empty = Votre sac est vide.
bag-holds = Votre sac en contient { $count } sur { $capacity }.
bag-is-full = Votre sac est plein. Que laisser pour : { $item } ?
drop-here = Poser : { $item }
drop-for-good = Jeter pour de bon : { $item }
leave-here = Laisser ici : { $item }
leave-for-good = Y renoncer pour de bon : { $item }
their-bag-is-full = { $name } ne peut rien porter de plus.
use-item = Utiliser
drop-item = Poser
confirm-drop = S’en séparer ? Ce sera pour de bon.
in-your-bag = dans votre sac
used = a servi

## What happens

calling = au bout du fil…
pick-up = Décrocher
sealed = Le texte de cette fin est scellé.
gone = Ce n’est plus là.
no-hint = Pas d’indice pour le moment.
solution-next = Étape suivante : { $step }
solution-create = Étape suivante : créez un personnage avec { $traits }.
solution-lost = La partie ne peut plus être gagnée d’ici.
solution-undo = { $count ->
        [one] Annulez un coup, et elle le pourra.
       *[other] Annulez { $count } coups, et elle le pourra.
    }
solution-unknown = Je n’ai pas trouvé d’étape suivante à temps.
solution-over = La partie est terminée.
let-time-pass = Attendre
step-back = Revenir
sound = Son : { $text }
hugs = { $name } vous fait un câlin.
now-playing = Vous jouez maintenant { $name }.
gained = Dans votre sac : { $item }.
lost = Retiré de votre sac : { $item }.
used-up = Consommé : { $item }.
dropped = Posé par terre : { $item }.
discarded = Perdu pour de bon : { $item }.
stat-up = { $stat } : plus { $change }, soit { $value } sur { $most }.
stat-down = { $stat } : moins { $change }, soit { $value } sur { $most }.
dice-roll = Test { BEGINS($stat, with: "aeiouyh") ->
        [yes] d’{ $stat }
       *[no] de { $stat }
    } : les dés font { $first } et { $second }, plus { $bonus }, soit { $total } contre { $difficulty }. { $outcome }.
test-passed = Réussite
test-failed = Échec
objective-done = Accompli : { $title }.
objective-revealed = Nouvel objectif : { $title }.
test-odds = test { BEGINS($stat, with: "aeiouyh") ->
        [yes] d’{ $stat }
       *[no] de { $stat }
    } contre { $difficulty }, { $chance } % de chances
you-chose = Votre choix : { $text }
card-turns = Tours joués : { $count }
card-hints = Indices utilisés : { $count }
card-objectives = Objectifs accomplis : { $count } sur { $total }
card-endings = Fins découvertes : { $count } sur { $total }
place-unlocked = Nouveau sur la carte : { $place }.
minigame-title = Mini-jeu
finish-minigame = Terminer le mini-jeu
skip-minigame = Le passer
lose-minigame = Donner de mauvaises réponses
gesture-words = tape, tapez, tapote, tapotez, touche, touchez, clique, cliquez, glisse, glissez, glisser, balaie, balayez, appuie, appuyez, maintiens, maintenez, frotte, frottez, gratte, grattez, caresse, caressez, doigt, écran, bouton, flèches
no-options = Aucun choix n’est possible. Utilisez ou posez un objet, ou annulez.
map-title = Où aller ?
map-back = Rester ici
you-are-here = vous êtes ici
news = du nouveau
optional = facultatif
switch-title = Qui jouer ?
the-end = Fin
story-by = Histoire
developer = Réalisation
engine = Moteur
year = Année
untitled = Sans titre

## Refusals

not-started = Aucune partie n’est commencée.
not-now = Ce n’est pas possible pour l’instant.
game-over = La partie est terminée.
not-here = Pas ici : { $name }.
not-held = Pas dans votre sac : { $name }.
one-term-only = Ce verbe ne prend qu’une seule chose.
give-what = Choisissez dans votre sac ce que vous donnez.
spent = Cela a déjà servi : { $name }.
not-usable = Cela ne s’utilise pas tel quel : { $name }.
not-droppable = Impossible de vous en séparer : { $name }.
no-such-option = Aucun choix ne porte ce numéro.
no-skipping = Celui-ci ne peut pas être passé.
place-locked = Ce lieu n’est pas encore sur votre carte.
nothing-to-close = Il n’y a ni gros plan ni conversation à quitter.
no-menu-scene = Ce jeu n’a pas de scène de menu.
nothing-to-undo = Il n’y a rien à annuler.
endless-loop = Erreur du jeu : ses commandes bouclent sans fin. Rien n’a changé.
bad-request = Requête incomprise : { $detail }
bad-build = Il faut un nom de 1 à 40 lettres, exactement { $points ->
        [one] { $points } point
       *[other] { $points } points
    } et { $perks ->
        [one] { $perks } talent
       *[other] { $perks } talents
    }.
unknown-id = Ce jeu n’a rien de tel sous le nom « { $id } ».
unknown-language = Ce jeu n’existe pas en « { $code } ». Ses langues : { $known }.
unknown-checkpoint = Ce jeu n’a pas d’étape « { $id } ». Ses étapes : { $known }.

## Saves

resumed = Votre partie reprend là où vous l’aviez laissée.
at-checkpoint = La partie commence à l’étape « { $id } ».
reloaded = Les fichiers du jeu ont été rechargés.
saved = Partie sauvegardée sous « { $name } ».
loaded = Partie « { $name } » chargée.
quick-name = rapide
before-name = avant
undone = Annulé.
no-saves = Il n’y a pas encore de sauvegarde nommée.
no-saving = Cette partie ne garde pas de sauvegardes.
no-such-save = Aucune sauvegarde ne s’appelle « { $name } ».
bad-save-name = Le nom d’une sauvegarde a de 1 à 40 lettres.
too-many-saves = Vous pouvez garder { $most ->
        [one] { $most } sauvegarde nommée ici. Remplacez-la.
       *[other] { $most } sauvegardes nommées ici. Remplacez l’une d’elles.
    }
unreadable = illisible
save-damaged = La sauvegarde est abîmée, ligne { $line }, colonne { $column }.
save-too-large = La sauvegarde dépasse la limite de { $most } Mio.
save-newer = La sauvegarde vient d’un advterm ou d’une version du jeu plus récents.
save-too-old = La sauvegarde vient d’une ancienne version du jeu, et aucune migration n’en part.
save-other-game = La sauvegarde appartient à un autre jeu, « { $game } ».
save-incompatible = La sauvegarde a besoin de « { $id } », que le jeu n’a plus.
save-rewound = Le jeu a changé depuis cette sauvegarde : vous revenez juste avant cette scène.
save-lost-things = Le jeu n’a plus : { $ids }.
not-overwritten = { $cause } Elle reste telle quelle : choisissez un autre nom.
previous-offered = { $cause } La version précédente est gardée : charger { $name }.previous
autosave-kept = { $cause } Elle reste telle quelle, sous le nom « { $name } ».
previous-loaded = La sauvegarde automatique précédente a été chargée. Pour une nouvelle partie, recommencez.
other-copy = Un autre advterm joue à ce jeu : celui-ci garde sa propre sauvegarde automatique.
settings-damaged = Votre fichier de réglages est abîmé ou plus récent. Il reste tel quel, et les réglages habituels s’appliquent.
save-failed = Sauvegarde impossible : { $cause }.
load-failed = Lecture de la sauvegarde impossible : { $cause }.
autosave-failed = La sauvegarde automatique a échoué : { $cause }. Vous pouvez continuer, mais rien n’est gardé.
not-set-aside = Impossible de mettre votre partie de côté : { $cause }. Elle n’est donc pas remplacée.
no-folder = Impossible de lire le dossier des sauvegardes : { $cause }.
transcript-failed = Impossible d’écrire la transcription : { $cause }. Elle est arrêtée.
delete-save = Supprimer une sauvegarde
delete-which = Tapez un numéro pour supprimer une de ces sauvegardes :
confirm-delete = Supprimer pour de bon la sauvegarde « { $name } » ?
delete-question = Supprimer pour de bon la sauvegarde « { $name } » ? Tapez oui ou non.
deleted = Sauvegarde « { $name } » supprimée.
delete-failed = Suppression impossible : { $cause }.
save-in-use = Cette sauvegarde automatique est en service.
disk-full = le disque est plein
disk-read-only = le dossier est en lecture seule
disk-not-found = ce fichier ou ce dossier n’existe pas
disk-is-folder = c’est un dossier, pas un fichier
goodbye = Au revoir.
goodbye-saved = Votre partie est sauvegardée. Au revoir.

## Line mode

plain-greeting = Tapez ce que vous voulez faire. Tapez aide pour savoir comment.
plain-help =
    Tapez un verbe et une chose, par exemple : regarder la porte. Avec un objet du sac : utiliser la clé avec la porte, ou donner la clé à quelqu’un.
    Une partie du nom suffit, ou son numéro. Un nom seul fait le plus évident : regarder, parler ou passer.
    Autour de vous : regarder, sorties, où, aller et une sortie, carte, explorer, retour, attendre.
    Sur vous : inventaire, poser, fiche, objectifs, score, indice, solution, changer, verbes.
    La partie : encore, oups, répéter, annuler, sauver, charger, sauvegardes, recommencer, langue, transcription, réglages, écran, générique, quitter.
    Pour en savoir plus sur un mot, tapez aide et ce mot, par exemple : aide puis.
book-help =
    Tapez le numéro d’un choix. Tapez regarder pour relire le passage.
    Votre sac : inventaire, puis examiner, utiliser ou poser et un objet.
    La partie : fiche, solution, répéter, annuler, sauver, charger, sauvegardes, recommencer, langue, transcription, réglages, écran, générique, quitter.
plain-ending = Fin. Vous pouvez taper générique, annuler, recommencer ou quitter.
chapter-end = Le chapitre s’achève ici. Pour continuer à jouer, tapez { $word }.
people-here = Avec vous : { $names }.
you-see = Vous voyez : { $names }.
on-the-floor = Par terre : { $names }.
exits-are = Sorties : { $names }.
no-exits = Aucune sortie en vue.
on-the-map = Par la carte, vous pouvez rejoindre : { $names }.
appeared = Maintenant ici : { $names }.
vanished = Plus ici : { $names }.
close-up-tip = C’est un gros plan. Tapez retour pour le quitter.
explore-tip = Il reste des recoins sans nom : tapez explorer.
unmarked-spot = Un recoin { $place }
nothing-to-explore = Il n’y a aucun recoin sans nom ici.
you-carry = Vous portez : { $names }.
verbs-are = Les verbes, avec leur touche : { $names }.
is-placed = { $name } : { $place }.
near = tout près
some-way = à quelques pas
far = loin
on-your-left = sur votre gauche
on-your-right = sur votre droite
at-the-front = vers l’avant
at-the-back = vers le fond
somewhere = quelque part ici
talking-to = Conversation avec { $name } :
asked = déjà demandé
same-topics = Mêmes sujets. Tapez un autre numéro, { $leave } pour partir, ou regarder pour les relire.
menu-tip = Tapez un numéro.
pick-a-number = Tapez d’abord un numéro de 1 à { $last }. Tapez regarder pour relire les choix.
press-enter-to = Appuyez sur Entrée : { $action }.
which-one = De quoi s’agit-il ?
unknown-verb = Je ne connais pas le mot « { $word } ».
unknown-thing = Rien ici ne s’appelle « { $word } ».
did-you-mean = Vouliez-vous dire : { $guess } ?
try-verbs = Tapez verbes, ou aide.
try-look = Tapez regarder, ou inventaire.
line-too-long = Cette ligne dépasse la limite de { $most } octets.
time-passes = Le temps passe.
you-walk-there = Vous vous en approchez.
done = Il ne se passe rien de plus.
talk-over = La conversation est finie.
name-one-thing = Nommez une chose à la fois.
no-such-setting = Ce réglage n’existe pas. Tapez réglages.
already-there = Vous y êtes déjà.
no-map = Votre carte est vide. Tapez sorties.
nobody-else = Il n’y a personne d’autre à jouer.
no-objectives = Ce jeu n’a pas de liste d’objectifs.
to-do = À faire : { $title }.
step-to-do = En chemin : { $title }.
no-sheet = Personnage : { $name }. Lieu : { $room }.
nothing-to-repeat = Il n’y a aucune action à refaire.
restart-question = Tout recommencer ? Tapez oui ou non.
carrying-on = La partie continue.
saves-question = Tapez un numéro pour charger une de ces sauvegardes :
language-set = Langue : { $language }.
transcript-on = La transcription va dans { $path }.
transcript-off = La transcription est arrêtée.
no-files = Cet hôte n’écrit pas de fichiers pour les joueurs.
no-screen = Le plein écran demande un terminal.
verbose-setting = Description complète à chaque visite : { $value }. Tapez détaillé ou bref.
lists-setting = Contenu d’un lieu annoncé en arrivant : { $value }. Tapez listes oui ou listes non.
clock-setting = Le temps passe à chaque tour, pas seulement avec attendre : { $value }. Tapez horloge oui ou horloge non.
wrap-setting = Coupure des lignes : { $value }. Tapez largeur et un nombre, largeur oui ou largeur non.
line-mode-setting = Toujours démarrer en mode ligne : { $value }. Tapez régler ligne oui ou régler ligne non.
creation-intro = Le personnage standard a : { $traits }. Appuyez sur Entrée pour commencer, ou tapez créer pour faire le vôtre.
ask-name = Quel est votre nom ? Entrée garde : { $name }.
ask-points = Répartissez { $points ->
        [one] { $points } point
       *[other] { $points } points
    } entre Force, Dextérité et Intelligence : tapez trois nombres. Entrée garde { $standard }.
ask-perks = Choisissez { $picks } de ces talents, par leur numéro. Entrée prend le premier.
reading = ({ $order })
go-to = Aller : { $place }
confirm-order = Voulez-vous dire : { $order } ? Tapez oui ou non.
ask-for-thing = { $order } : quoi, ou qui ?
which-item = Avec quel objet de votre sac ?
quit-question = Quitter le jeu ? Tapez oui ou non. Pour sortir d’ici, tapez sorties.
left-undone = Pas fait : { $words }
no-antecedent = Je ne sais pas ce que désigne « { $word } ». Nommez la chose.
not-understood = Je n’ai pas compris ce passage : « { $words } ».
sentence-too-long = Une phrase peut avoir { $most } mots au plus.
no-such-verb = Ce jeu n’a pas de verbe pour cela. Tapez verbes.
book-verbs = Dans un livre-jeu, un objet peut être examiné, utilisé ou posé.
nothing-for-all = Rien ici ne s’y prête.
no-topic = Aucun sujet ne correspond à « { $words } ».
no-such-way = Aucune sortie connue ne mène par là.
no-way-back = Aucune sortie connue ne ramène en arrière.
not-talking = Vous ne parlez à personne.
nothing-to-correct = Il n’y a aucun mot à corriger.
undone-order = Annulé : { $order }
no-score = Ce jeu ne compte pas de points.
same-topics-short = Mêmes sujets ; { $leave } pour partir.
pick-a-number-short = D’abord un numéro, de 1 à { $last }.
close-up-short = Gros plan.
explore-short = Des recoins sans nom.
numbers-setting = Un numéro après chaque nom : { $value }. Tapez numéros oui ou numéros non.
hero-name-setting = Votre personnage nommé avant ses répliques : { $value }. Tapez nom du héros oui ou nom du héros non.
lacks-touch = Le toucher ne vous apprend rien de plus qu’un regard.
lacks-smell = Votre nez n’a rien à signaler.
lacks-listen = Vous tendez l’oreille, sans rien apprendre.
lacks-taste = Goûter ne vous avancera pas.
lacks-jump = Sauter ne vous avancera pas.
lacks-throw = Inutile de lancer. Utilisez plutôt une chose avec une autre.
lacks-buy = Ici, on n’achète pas. Parlez aux gens, ou donnez-leur quelque chose.
lacks-kiss = C’est gentil, mais cela ne change rien.
lacks-attack = La force ne vous avancera pas.
lacks-idle = Cela ne change rien.

## Help on one word

help-verb = { $verb } : un verbe du jeu. Tapez-le, puis une chose. Vous pouvez dire : { $words }.
help-two-terms = Il relie aussi un objet du sac à autre chose : { $example }.
help-stand-in = Dans ce jeu, « { $word } » est lu comme : { $verbs }.
no-help-on = Il n’y a pas d’aide sur « { $words } ».
help-thing = { $name } : c’est à votre portée. Tapez un verbe, puis son nom.
help-sentences = Enchaînez les ordres avec puis, ou un point. Reliez les choses avec et, ou dites tout, ou tout sauf quelque chose. La dernière chose nommée est ça.
help-go = aller, puis une sortie, un lieu ou une direction, vous y emmène.
help-approach = approcher, puis une chose, vous mène à elle sans rien y faire.
help-drop = poser, puis un objet, le laisse par terre. Dans un livre-jeu, il est perdu.
help-look = regarder redit le lieu ou le passage. Ajoutez une chose pour la regarder.
help-inventory = inventaire, ou sac, dit ce que vous portez.
help-exits = sorties dit par où partir.
help-verbs = verbes donne les verbes de ce jeu.
help-where = où, puis une chose, dit à quelle distance et de quel côté elle est. Seul, il situe tout.
help-map = carte donne les lieux où voyager. Ajoutez un lieu pour y aller.
help-hint = indice donne un indice. Redemandez pour en avoir un autre.
help-solution = solution donne la prochaine étape vers une fin, ou dit qu’aucune ne peut plus être atteinte.
help-objectives = objectifs dit ce qui est fait, et ce que vous savez rester à faire.
help-score = score compte les objectifs atteints.
help-stats = fiche lit la fiche de votre personnage.
help-switch = changer, puis un nom, vous fait jouer un autre personnage.
help-wait = attendre laisse passer le temps jusqu’à ce qu’il arrive quelque chose.
help-repeat = répéter redit la dernière réponse, sans jouer de tour.
help-again = encore refait votre dernière action.
help-oops = oups, puis un mot, le met à la place de celui qui n’a pas été compris.
help-undo = annuler reprend un tour. Ajoutez un nombre pour en reprendre plus.
help-save = sauver, puis un nom, garde ce moment. La partie se sauvegarde aussi à chaque tour.
help-load = charger, puis un nom, reprend cette sauvegarde. sauvegardes en donne la liste. supprimer, puis un nom, en efface une.
help-restart = recommencer lance une nouvelle partie, après confirmation.
help-language = langue donne les langues du jeu. Ajoutez-en une pour y passer.
help-transcript = transcription copie le texte du jeu dans un fichier, que vous pouvez nommer. transcription non arrête.
help-settings = réglages lit chaque réglage, et comment le changer.
help-credits = générique dit qui a fait ce jeu.
help-quit = quitter sort du jeu.
help-explore = explorer donne les recoins sans nom, pour vous y rendre.
help-back = retour quitte une conversation ou un gros plan, ou ramène au lieu précédent.
help-bye = au revoir quitte une conversation.
help-menu = menu ouvre le menu du jeu, s’il en a un.
help-create = créer fait votre propre personnage, quand le jeu commence ainsi.
help-screen = écran passe au plein écran, qui est dessiné et non raconté.

## The full screen

walk-to = Aller vers
in-hand-tip = une cible, ou Entrée pour l’utiliser seul
too-small = Fenêtre trop petite : il faut { $columns } colonnes sur { $rows } lignes. Agrandissez-la, ou appuyez sur Entrée pour le mode ligne.
exits = Sorties
quick-walks = Trajets rapides
item-number-tip = tapez le numéro d’un objet du sac
type-to-find = tapez un nom pour le trouver
key-does-nothing = Cette touche ne fait rien ici. F1 montre les touches.
paste-ignored = Un texte collé ne vaut pas des touches.
line-first = Appuyez d’abord sur Espace, pour passer cette réplique.
spend-points-first = Il reste des points à répartir.
key-items = Prendre un objet en main
key-items-name = une virgule, puis son numéro
no-such-number = Rien ici ne porte le numéro { $number }.
finding = Chercher : { $text }_
more-targets = Et { $count } de plus : / en donne la liste.
more-text = Espace : la suite
menu = Menu
resume = Reprendre
new-game = Nouvelle partie
play-again = Rejouer
keep-playing = Continuer à jouer
restart = Recommencer
confirm-restart = Tout recommencer ?
credits = Générique
help = Aide
hint = Indice
solution = Solution
map = Carte
objectives = Objectifs
switch-player = Changer de personnage
menu-scene = Menu du jeu
scrollback = L’histoire jusqu’ici
look-around = Regarder autour de soi
explore-spot = Explorer un recoin
undo = Annuler le dernier coup
save = Sauvegarder
save-as = Nom : { $name }_
save-tip = Tapez un nom, puis Entrée. Ou choisissez une sauvegarde à remplacer.
load = Charger
quick-save = Sauvegarde rapide
quick-load = Charger la sauvegarde rapide
quit = Quitter
settings = Réglages
language = Langue
text-speed = Vitesse du texte
speed-manual = à la touche
speed-slow = lente
speed-normal = normale
speed-fast = rapide
speed-instant = tout d’un coup
verb-keys = Touches des verbes
motion = Animations
mouse = Souris
pictures = Images
ascii-only = Signes ASCII seulement
colors = Couleurs
colors-auto = automatiques
colors-none = aucune
colors-16 = 16
colors-256 = 256
colors-full = toutes
window-width = la largeur de la fenêtre
line-mode = Mode ligne (lecteurs d’écran)
line-mode-key = Avec un lecteur d’écran, faites Ctrl-T pour le mode ligne.
line-mode-kept = Le mode ligne reste actif tant que vous ne tapez pas écran.
character-creation = Votre personnage
character-name = Nom
points-left = Points à répartir
begin = Commencer
begin-tip = Entrée commence avec ce personnage. Descendez pour le modifier.
name-tip = Tapez un nom.
stat-tip = Gauche et droite pour changer.
strength-use = Chaque point ajoute une place au sac, et s’ajoute aux dés.
stat-use = Elle s’ajoute aux dés lors d’un test.

## Keys

screen-help = Choisissez un verbe et une chose, dans l’ordre que vous voulez, puis Entrée. Sans verbe, Entrée fait ce qu’annonce la ligne marquée >. La partie se sauvegarde toute seule.
page-help = Faites un choix par son numéro, ou avec les flèches et Entrée. La partie se sauvegarde toute seule.
key-verbs = Choisir ou lâcher un verbe
key-verbs-name = sa lettre soulignée
key-numbers = Choisir une chose
key-numbers-name = son numéro
key-arrows = Marcher
key-arrows-name = flèches
key-click = Y aller, ou choisir
key-click-name = clic
key-double-click = Faire le plus évident
key-double-click-name = double clic
key-right-click-name = clic droit
key-next = Chose suivante, puis le sac
key-previous = Chose précédente
key-confirm = Agir, ou choisir
key-advance = Réplique suivante, ou finir le trajet
key-cancel = Revenir, passer, ou le menu
key-verb-menu = Verbes pour cette chose
key-look-menu = Tout ce qu’il y a à voir
key-redraw = Redessiner l’écran
key-suspend = Suspendre
enter-key = Entrée
space-key = Espace
esc-key = Échap
back-tab-key = Maj-Tab
backspace-key = Retour arrière
page-up-key = PgPréc
tab-key = Tab
ctrl-key = Ctrl-{ $letter }
to-pick = cibler
to-act = agir
to-choose = choisir
to-verbs = verbes
to-look = voir
to-bag = sac
to-hint = indice
to-map = carte
to-switch = changer
to-undo = annuler
to-menu = menu
to-help = aide
to-go-back = retour
to-go-on = suite
to-skip = passer
to-leave = partir
to-close = fermer

## Over SSH

line-mode-offer = Avec un lecteur d’écran, prenez le mode ligne : connectez-vous sous le nom plain, comme dans ssh plain@hôte.
guest = Vous jouez sans clé : rien n’est gardé après votre départ. Connectez-vous avec une clé SSH pour garder vos sauvegardes.
key-unusable = Votre clé SSH n’a pas pu servir ici : rien n’est gardé après votre départ. Les clés Ed25519, ECDSA et RSA conviennent.
no-room-for-player = Ce serveur n’a plus de place pour de nouvelles sauvegardes : rien n’est gardé après votre départ.
pick-a-game = Tapez le numéro d’un jeu, puis Entrée :
choose-a-game = Choisissez un jeu
chooser-tip = Flèches ou numéro pour choisir, Entrée pour jouer, Échap pour quitter.
no-such-game = Aucun jeu n’a ce numéro ou ce nom.
does-not-load = Ce jeu ne se charge pas. La commande advterm check dit pourquoi.
left-off = Partie en cours : { $place }.
only-games = Ce serveur n’exécute aucune commande. Ses jeux : { $games }.
server-full = Le serveur est plein : sa limite est de { $most } { $most ->
        [one] connexion
       *[other] connexions
    }. Réessayez plus tard.
address-full = Votre adresse a atteint la limite de { $most } { $most ->
        [one] connexion
       *[other] connexions
    }. Fermez-en une, puis réessayez.
idle-too-long = Aucune touche depuis { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }, la limite de ce serveur.
too-much-input = Plus de { $most } octets attendaient d’être lus, la limite de ce serveur.
too-slow = Votre connexion a pris plus de { $most } octets de retard, la limite de ce serveur.
window-clamped = Ce serveur dessine au plus { $columns } colonnes sur { $rows } lignes.
taken-over = Votre clé s’est reconnectée ailleurs : la partie y continue.
server-stopping = Le serveur s’arrête.
internal-fault = advterm a rencontré une erreur interne. Reconnectez-vous pour reprendre à la dernière sauvegarde.
