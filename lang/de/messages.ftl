### Everything that advterm itself says, in German. lang/README.md explains this file.
### Written by a model, and not reviewed by a native speaker.

## Punctuation and small words

says = { $speaker }: { $text }
labelled = { $label }: { $text }
quoted = „{ $text }“
and = und
out-of = { $value } von { $most }
yes = Ja
no = Nein
on = an
off = aus

## The sheet and the bag

strength = Stärke
dexterity = Geschick
intelligence = Intelligenz
health = Gesundheit
sanity = Verstand
perks = Talente
sheet = Charakterbogen
bag = Tasche
bag-empty = Deine Tasche ist leer.
bag-holds = Belegte Plätze in deiner Tasche: { $count } von { $capacity }.
bag-is-full = Deine Tasche ist voll. Was lässt du hierfür zurück: { $item }?
drop-here = Ablegen: { $item }
drop-for-good = Für immer wegwerfen: { $item }
leave-here = Liegen lassen: { $item }
leave-for-good = Für immer zurücklassen: { $item }
their-bag-is-full = { $name } kann nichts mehr tragen.
use-item = Benutzen
drop-item = Ablegen
confirm-drop = Wirklich ablegen? Du findest das nicht wieder.
in-your-bag = in deiner Tasche
used = benutzt

## What happens

calling = am Telefon …
pick-up = Abheben
sealed = Der Text dieses Endes ist versiegelt.
gone = Das ist nicht mehr da.
no-hint = Im Moment gibt es keinen Tipp.
solution-next = Als Nächstes: { $step }
solution-create = Als Nächstes: Erstelle eine Figur mit { $traits }.
solution-lost = Von hier aus ist das Spiel nicht mehr zu gewinnen.
solution-undo = { $count ->
        [one] Nimm einen Zug zurück, dann geht es wieder.
       *[other] Nimm { $count } Züge zurück, dann geht es wieder.
    }
solution-unknown = Ich habe nicht rechtzeitig einen nächsten Schritt gefunden.
solution-over = Das Spiel ist zu Ende.
let-time-pass = Warten
step-back = Zurück
sound = Geräusch: { $text }
hugs = { $name } umarmt dich.
now-playing = Deine Figur ist jetzt { $name }.
gained = Neu in deiner Tasche: { $item }.
lost = Nicht mehr in deiner Tasche: { $item }.
used-up = Aufgebraucht: { $item }.
dropped = Abgelegt: { $item }.
discarded = Für immer fort: { $item }.
stat-up = { $stat } steigt um { $change } auf { $value } von { $most }.
stat-down = { $stat } sinkt um { $change } auf { $value } von { $most }.
dice-roll = Probe auf { $stat }: Du würfelst { $first } und { $second }, plus { $bonus }, macht { $total } gegen { $difficulty }. { $outcome }.
test-passed = Erfolg
test-failed = Fehlschlag
objective-done = Erledigt: { $title }.
objective-revealed = Neues Ziel: { $title }.
test-odds = Probe auf { $stat } gegen { $difficulty }, Chance { $chance } %
you-chose = Deine Wahl: { $text }
card-turns = Züge: { $count }
card-hints = Genutzte Tipps: { $count }
card-objectives = Erreichte Ziele: { $count } von { $total }
card-endings = Gefundene Enden: { $count } von { $total }
place-unlocked = Neu auf der Karte: { $place }.
minigame-title = Minispiel
finish-minigame = Minispiel abschließen
skip-minigame = Überspringen
lose-minigame = Falsch antworten
gesture-words = tippe, tippen, antippen, berühre, klicke, klicken, zieh, ziehe, wische, wischen, drücke, drücken, halte, reibe, rubbel, rubbele, rubble, streichle, Finger, Bildschirm, Taste, Pfeiltasten
no-options = Dir bleibt keine Wahl. Benutze etwas, leg etwas ab oder mach den Zug rückgängig.
map-title = Wohin?
map-back = Hierbleiben
you-are-here = du bist hier
news = etwas Neues
optional = freiwillig
switch-title = Wen willst du spielen?
the-end = Ende
story-by = Geschichte
developer = Entwicklung
engine = Engine
year = Jahr
untitled = Ohne Titel

## Refusals

not-started = Es läuft noch kein Spiel.
not-now = Das geht gerade nicht.
game-over = Das Spiel ist zu Ende.
not-here = Nicht hier: { $name }.
not-held = Nicht in deiner Tasche: { $name }.
one-term-only = Zu diesem Verb gehört nur ein Ding.
give-what = Wähle aus deiner Tasche, was du geben willst.
spent = Das hat seinen Zweck erfüllt: { $name }.
not-usable = Das bewirkt allein nichts: { $name }.
not-droppable = Davon kannst du dich nicht trennen: { $name }.
no-such-option = Diese Nummer steht nicht zur Wahl.
no-skipping = Das lässt sich nicht überspringen.
place-locked = Dieser Ort ist noch nicht auf deiner Karte.
nothing-to-close = Du bist weder in einer Nahansicht noch im Gespräch.
no-menu-scene = Dieses Spiel hat kein eigenes Menü.
nothing-to-undo = Es gibt nichts rückgängig zu machen.
endless-loop = Fehler im Spiel: Seine Befehle laufen endlos im Kreis. Nichts hat sich geändert.
bad-request = Anfrage nicht verstanden: { $detail }
bad-build = Eine Figur braucht einen Namen mit 1 bis 40 Buchstaben, genau { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } und { $perks ->
        [one] { $perks } Talent
       *[other] { $perks } Talente
    }.
unknown-id = In diesem Spiel heißt nichts dergleichen „{ $id }“.
unknown-language = Dieses Spiel hat keine Sprache „{ $code }“. Es gibt: { $known }.
unknown-checkpoint = Dieses Spiel hat keinen Kontrollpunkt „{ $id }“. Es gibt: { $known }.

## Saves

resumed = Dein Spiel geht weiter, wo du aufgehört hast.
at-checkpoint = Das Spiel beginnt am Kontrollpunkt „{ $id }“.
reloaded = Die Dateien des Spiels wurden neu geladen.
saved = Als „{ $name }“ gespeichert.
loaded = „{ $name }“ geladen.
quick-name = schnell
before-name = vorher
undone = Zurückgenommen.
no-saves = Es gibt noch keinen benannten Spielstand.
no-saving = In diesem Spiel wird nichts gespeichert.
no-such-save = Kein Spielstand heißt „{ $name }“.
bad-save-name = Der Name eines Spielstands hat 1 bis 40 Buchstaben.
too-many-saves = Hier ist Platz für { $most ->
        [one] { $most } benannten Spielstand. Überschreibe ihn.
       *[other] { $most } benannte Spielstände. Überschreibe einen davon.
    }
unreadable = unlesbar
save-damaged = Der Spielstand ist beschädigt: Zeile { $line }, Spalte { $column }.
save-too-large = Der Spielstand überschreitet die Grenze von { $most } MiB.
save-newer = Der Spielstand stammt aus einer neueren Version von advterm oder des Spiels.
save-too-old = Der Spielstand stammt aus einer älteren Version des Spiels, für die es keine Migration gibt.
save-other-game = Der Spielstand gehört zu einem anderen Spiel: „{ $game }“.
save-incompatible = Der Spielstand braucht „{ $id }“, doch das gibt es im Spiel nicht mehr.
save-rewound = Das Spiel hat sich seit dem Speichern geändert, daher geht es kurz vor dieser Szene weiter.
save-lost-things = Nicht mehr im Spiel: { $ids }.
not-overwritten = { $cause } Er bleibt, wie er ist: Wähle einen anderen Namen.
previous-offered = { $cause } Die vorige Fassung ist noch da: laden { $name }.previous
autosave-kept = { $cause } Er bleibt, wie er ist, unter dem Namen „{ $name }“.
previous-loaded = Stattdessen wurde der vorige automatische Spielstand geladen. Für ein neues Spiel: Neustart.
other-copy = Dieses Spiel läuft schon in einem anderen advterm, daher wird hier getrennt gespeichert.
settings-damaged = Deine Einstellungsdatei ist beschädigt oder neuer. Sie bleibt, wie sie ist, und es gelten die üblichen Einstellungen.
save-failed = Speichern fehlgeschlagen: { $cause }.
load-failed = Der Spielstand lässt sich nicht lesen: { $cause }.
autosave-failed = Automatisches Speichern fehlgeschlagen: { $cause }. Du kannst weiterspielen, aber dein Fortschritt wird nicht gesichert.
not-set-aside = Dein Spiel ließ sich nicht beiseitelegen: { $cause }. Darum wird es nicht ersetzt.
no-folder = Der Ordner der Spielstände ließ sich nicht lesen: { $cause }.
transcript-failed = Die Mitschrift ließ sich nicht schreiben: { $cause }. Sie ist aus.
delete-save = Spielstand löschen
delete-which = Tippe eine Nummer, um einen dieser Spielstände zu löschen:
confirm-delete = Den Spielstand „{ $name }“ endgültig löschen?
delete-question = Den Spielstand „{ $name }“ endgültig löschen? Schreib ja oder nein.
deleted = „{ $name }“ gelöscht.
delete-failed = Löschen fehlgeschlagen: { $cause }.
save-in-use = Dieser automatische Spielstand wird gerade benutzt.
disk-full = Der Datenträger ist voll
disk-read-only = Der Ordner ist schreibgeschützt
disk-not-found = Die Datei oder den Ordner gibt es nicht
disk-is-folder = Das ist ein Ordner, keine Datei
goodbye = Bis bald.
goodbye-saved = Dein Spiel ist gespeichert. Bis bald.

## Line mode

plain-greeting = Schreib, was du tun willst. Wie das geht, erklärt dir „Hilfe“.
plain-help =
    Schreib ein Verb und ein Ding, etwa: untersuche die Tür. Mit etwas aus deiner Tasche: benutze den Schlüssel mit der Tür, oder gib jemandem den Schlüssel.
    Ein Teil des Namens genügt, oder seine Nummer. Ein Name allein tut das Naheliegende: ansehen, reden oder hindurchgehen.
    Um dich herum: schau, Ausgänge, wo, geh und ein Ausgang, Karte, erkunde, zurück, warte.
    Über dich: Inventar, ablegen, Werte, Ziele, Punkte, Tipp, Lösung, wechsle, Verben.
    Das Spiel: nochmal, ups, wiederhole, rückgängig, speichern, laden, Spielstände, Neustart, Sprache, Mitschrift, Einstellungen, Vollbild, Mitwirkende, Ende.
    Mehr zu einem Wort erfährst du mit „Hilfe“ und diesem Wort, etwa: Hilfe dann.
book-help =
    Schreib die Nummer deiner Wahl. Mit „schau“ hörst du den Abschnitt noch einmal.
    Deine Tasche: Inventar, dann untersuche, benutze oder ablegen und ein Gegenstand.
    Das Spiel: Werte, Lösung, wiederhole, rückgängig, speichern, laden, Spielstände, Neustart, Sprache, Mitschrift, Einstellungen, Vollbild, Mitwirkende, Ende.
plain-ending = Die Geschichte ist aus. Schreib Mitwirkende, rückgängig, Neustart oder Ende.
chapter-end = Hier endet das Kapitel. Zum Weiterspielen schreib { $word }.
people-here = Bei dir: { $names }.
you-see = Zu sehen: { $names }.
on-the-floor = Am Boden: { $names }.
exits-are = Ausgänge: { $names }.
no-exits = Kein Ausgang in Sicht.
on-the-map = Über die Karte erreichbar: { $names }.
appeared = Jetzt hier: { $names }.
vanished = Nicht mehr hier: { $names }.
close-up-tip = Das ist eine Nahansicht. Mit „zurück“ verlässt du sie.
explore-tip = Hier gibt es Stellen ohne Namen: Schreib „erkunde“.
unmarked-spot = Eine Stelle, { $place }
nothing-to-explore = Hier gibt es keine Stellen ohne Namen.
you-carry = Im Gepäck: { $names }.
verbs-are = Die Verben und ihre Tasten: { $names }.
is-placed = { $name }: { $place }.
near = ganz nah
some-way = ein paar Schritte entfernt
far = weit weg
on-your-left = links von dir
on-your-right = rechts von dir
at-the-front = weiter vorn
at-the-back = weiter hinten
somewhere = irgendwo hier
talking-to = Im Gespräch, { $name }:
asked = schon gefragt
same-topics = Dieselben Themen. Schreib eine andere Nummer, { $leave } zum Gehen, oder „schau“, um sie noch einmal zu hören.
menu-tip = Schreib eine Nummer.
pick-a-number = Schreib zuerst eine Nummer von 1 bis { $last }. Mit „schau“ hörst du die Auswahl noch einmal.
press-enter-to = Drücke Enter: { $action }.
which-one = Was davon meinst du?
unknown-verb = Das Wort „{ $word }“ kenne ich nicht.
unknown-thing = Hier heißt nichts „{ $word }“.
did-you-mean = Meintest du: { $guess }?
try-verbs = Schreib „Verben“ oder „Hilfe“.
try-look = Schreib „schau“ oder „Inventar“.
line-too-long = Diese Zeile überschreitet die Grenze von { $most } Bytes.
time-passes = Die Zeit vergeht.
you-walk-there = Du gehst hin.
done = Weiter geschieht nichts.
talk-over = Das Gespräch ist zu Ende.
name-one-thing = Nenne immer nur ein Ding.
no-such-setting = Diese Einstellung gibt es nicht. Schreib „Einstellungen“.
already-there = Da bist du schon.
no-map = Deine Karte ist leer. Schreib „Ausgänge“.
nobody-else = Es gibt keine andere Figur zum Spielen.
no-objectives = Dieses Spiel nennt keine Ziele.
to-do = Zu tun: { $title }.
step-to-do = Auf dem Weg dahin: { $title }.
no-sheet = Figur: { $name }. Ort: { $room }.
nothing-to-repeat = Es gibt keine Aktion zum Wiederholen.
restart-question = Noch einmal von vorn? Schreib ja oder nein.
carrying-on = Das Spiel geht weiter.
saves-question = Schreib eine Nummer, um einen dieser Spielstände zu laden:
language-set = Sprache: { $language }.
transcript-on = Die Mitschrift landet in { $path }.
transcript-off = Die Mitschrift ist aus.
no-files = Dieser Server legt beim Spielen keine Dateien an.
no-screen = Das Vollbild braucht ein Terminal.
verbose-setting = Ganze Beschreibung bei jedem Besuch: { $value }. Schreib „ausführlich“ oder „knapp“.
lists-setting = Bei der Ankunft aufzählen, was da ist: { $value }. Schreib „Listen an“ oder „Listen aus“.
clock-setting = Die Zeit vergeht mit jedem Zug, nicht nur beim Warten: { $value }. Schreib „Zeit an“ oder „Zeit aus“.
wrap-setting = Zeilenumbruch: { $value }. Schreib „Umbruch“ und eine Breite, „Umbruch an“ oder „Umbruch aus“.
line-mode-setting = Immer im Textmodus starten: { $value }. Schreib „Textmodus an“ oder „Textmodus aus“.
creation-intro = Die Standardfigur hat: { $traits }. Drücke Enter, um zu beginnen, oder schreib „erstellen“ für eine eigene.
ask-name = Wie heißt du? Mit Enter bleibt es bei: { $name }.
ask-points = Verteile { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } auf Stärke, Geschick und Intelligenz: Schreib drei Zahlen. Mit Enter bleibt es bei { $standard }.
ask-perks = Wähle { $picks } dieser Talente, mit ihrer Nummer. Enter wählt von oben.
reading = ({ $order })
go-to = Geh zu: { $place }
confirm-order = Meinst du: { $order }? Schreib ja oder nein.
ask-for-thing = { $order } … Wen oder was meinst du?
which-item = Womit aus deiner Tasche?
quit-question = Das Spiel beenden? Schreib ja oder nein. Die Wege von hier nennt dir „Ausgänge“.
left-undone = Nicht ausgeführt: { $words }
no-antecedent = Ich weiß nicht, wofür „{ $word }“ steht. Nenne den Namen.
not-understood = Diesen Teil habe ich nicht verstanden: „{ $words }“.
sentence-too-long = Ein Satz darf höchstens { $most } Wörter haben.
no-such-verb = Dafür hat dieses Spiel kein Verb. Schreib „Verben“.
book-verbs = In einem Spielbuch kannst du einen Gegenstand untersuchen, benutzen oder ablegen.
nothing-for-all = Hier ist nichts, womit das ginge.
no-topic = Kein Thema passt zu „{ $words }“.
no-such-way = Du kennst keinen Ausgang in diese Richtung.
no-way-back = Du kennst keinen Ausgang, der zurückführt.
not-talking = Du redest gerade mit niemandem.
nothing-to-correct = Es gibt kein Wort zu berichtigen.
undone-order = Zurückgenommen: { $order }
no-score = Dieses Spiel zählt keine Punkte.
same-topics-short = Dieselben Themen; { $leave } zum Gehen.
pick-a-number-short = Zuerst eine Nummer, 1 bis { $last }.
close-up-short = Nahansicht.
explore-short = Stellen ohne Namen.
numbers-setting = Eine Nummer nach jedem Namen: { $value }. Schreib „Nummern an“ oder „Nummern aus“.
hero-name-setting = Der Name deiner Figur vor ihren Sätzen: { $value }. Schreib „Heldenname an“ oder „Heldenname aus“.
lacks-touch = Anfassen verrät dir nicht mehr als Hinsehen.
lacks-smell = Deine Nase hat nichts zu melden.
lacks-listen = Du lauschst, erfährst aber nichts Neues.
lacks-taste = Eine Kostprobe hilft hier nicht weiter. Zum Ausprobieren schreib „benutze“.
lacks-jump = Springen hilft hier nicht weiter.
lacks-throw = Werfen musst du hier nichts. Benutze lieber ein Ding mit einem anderen.
lacks-buy = Kaufen kannst du hier nichts. Rede mit den Leuten oder gib ihnen etwas.
lacks-kiss = Lieb gemeint, aber es ändert nichts.
lacks-attack = Mit Gewalt kommst du hier nicht weiter.
lacks-idle = Das ändert nichts.

## Help on one word

help-verb = { $verb }: ein Verb dieses Spiels. Schreib es, dann ein Ding. Du kannst sagen: { $words }.
help-two-terms = Es verbindet auch etwas aus deiner Tasche mit etwas anderem: { $example }.
help-stand-in = In diesem Spiel gilt „{ $word }“ als: { $verbs }.
no-help-on = Zu „{ $words }“ gibt es keine Hilfe.
help-thing = { $name }: etwas in deiner Reichweite. Schreib ein Verb, dann den Namen.
help-sentences = Verbinde Befehle mit „dann“ oder einem Punkt. Verbinde Dinge mit „und“, oder schreib „alles“ oder „alles außer“ und ein Ding. Das zuletzt Genannte heißt „es“, „ihn“ oder „sie“.
help-go = „geh“ und ein Ausgang, ein Raum, ein Ort auf der Karte oder eine Richtung bringt dich dorthin.
help-approach = „nähere dich“ und ein Ding führt dich hin, ohne dort etwas zu tun.
help-drop = „ablegen“ und ein Gegenstand legt ihn auf den Boden. In einem Spielbuch ist er für immer fort.
help-look = „schau“ beschreibt den Raum oder den Abschnitt noch einmal. Mit einem Ding dahinter siehst du es dir an.
help-inventory = „Inventar“ oder „i“ zählt auf, was du bei dir hast.
help-exits = „Ausgänge“ nennt die Wege von hier.
help-verbs = „Verben“ nennt die Verben dieses Spiels.
help-where = „wo“ und ein Ding sagt, wie weit es weg ist und auf welcher Seite. Allein sagt es das für alles.
help-map = „Karte“ nennt die Orte, zu denen du reisen kannst. Mit einem Ort dahinter reist du hin.
help-hint = „Tipp“ gibt dir einen Tipp. Frag noch einmal, und du bekommst den nächsten.
help-solution = „Lösung“ nennt den nächsten Schritt zu einem Ende, oder sagt, dass keines mehr zu erreichen ist.
help-objectives = „Ziele“ nennt, was erledigt ist und was deines Wissens noch fehlt.
help-score = „Punkte“ zählt die Ziele, die du erreicht hast.
help-stats = „Werte“ liest deinen Charakterbogen vor.
help-switch = „wechsle“ und ein Name lässt dich eine andere Figur spielen.
help-wait = „warte“ oder „z“ lässt Zeit vergehen, bis etwas geschieht.
help-repeat = „wiederhole“ sagt die letzte Antwort noch einmal und kostet keinen Zug.
help-again = „nochmal“ oder „g“ führt deine letzte Aktion noch einmal aus.
help-oops = „ups“ und ein Wort setzt es an die Stelle des Wortes, das nicht verstanden wurde.
help-undo = „rückgängig“ nimmt einen Zug zurück, mit einer Zahl dahinter auch mehrere.
help-save = „speichern“ und ein Name hält diesen Moment fest. Das Spiel speichert auch von selbst nach jedem Zug.
help-load = „laden“ und ein Name kehrt zu diesem Spielstand zurück. „Spielstände“ zählt sie auf. „Spielstand löschen“ und ein Name entfernt einen.
help-restart = „Neustart“ beginnt nach einer Rückfrage ein neues Spiel.
help-language = „Sprache“ nennt die Sprachen dieses Spiels. Mit einer Sprache dahinter wechselst du zu ihr.
help-transcript = „Mitschrift“ kopiert den Text des Spiels in eine Datei, die du benennen kannst. „Mitschrift aus“ beendet das.
help-settings = „Einstellungen“ liest jede Einstellung vor und sagt, wie du sie änderst.
help-credits = „Mitwirkende“ sagt, wer dieses Spiel gemacht hat.
help-quit = „Ende“ verlässt das Spiel.
help-explore = „erkunde“ nennt die Stellen ohne Namen, damit du hingehen kannst.
help-back = „zurück“ verlässt ein Gespräch oder eine Nahansicht oder führt in den vorigen Raum.
help-bye = „tschüss“ beendet ein Gespräch.
help-menu = „Menü“ öffnet das Menü des Spiels, wenn es eins hat.
help-create = „erstellen“ baut deine eigene Figur, wenn ein Spiel damit beginnt.
help-screen = „Vollbild“ wechselt zur Ansicht, die gezeichnet statt erzählt wird.

## The full screen

walk-to = Geh zu
in-hand-tip = wähle ein Ziel, oder Enter: allein benutzen
too-small = Das Fenster ist zu klein: Nötig sind { $columns } Spalten und { $rows } Zeilen. Vergrößere es oder drücke Enter für den Textmodus.
exits = Ausgänge
quick-walks = Schnelle Wege
item-number-tip = gib die Nummer eines Dings in der Tasche ein
type-to-find = gib einen Namen ein, um zu suchen
key-does-nothing = Diese Taste tut hier nichts. Drücke ? für alle Tasten.
paste-ignored = Eingefügter Text zählt nicht als Tasten.
line-first = Drücke zuerst die Leertaste, um weiterzulesen.
spend-points-first = Es sind noch Punkte zu verteilen.
key-items = Etwas in die Hand nehmen
key-items-name = Komma, dann die Nummer
no-such-number = Hier hat nichts die Nummer { $number }.
finding = Suche: { $text }_
more-targets = Und { $count } mehr: / zeigt alle.
more-text = Leertaste: mehr
menu = Menü
resume = Weiterspielen
new-game = Neues Spiel
play-again = Noch einmal spielen
keep-playing = Weiterspielen
restart = Neustart
confirm-restart = Noch einmal von vorn?
credits = Mitwirkende
help = Hilfe
hint = Tipp
solution = Lösung
map = Karte
objectives = Ziele
switch-player = Figur wechseln
menu-scene = Menü des Spiels
scrollback = Was bisher geschah
look-around = Umsehen
explore-spot = Eine Stelle erkunden
undo = Rückgängig
save = Speichern
save-as = Name: { $name }_
save-tip = Gib einen Namen ein, dann Enter. Oder wähle einen Stand zum Ersetzen.
load = Laden
quick-save = Schnellspeichern
quick-load = Schnellladen
quit = Beenden
settings = Einstellungen
language = Sprache
text-speed = Texttempo
speed-manual = auf Tastendruck
speed-slow = langsam
speed-normal = normal
speed-fast = schnell
speed-instant = alles sofort
verb-keys = Tasten für Verben
motion = Animationen
mouse = Maus
pictures = Bilder
ascii-only = Nur ASCII-Zeichen
colors = Farben
colors-auto = automatisch
colors-none = keine
colors-16 = 16
colors-256 = 256
colors-full = alle
window-width = Fensterbreite
line-mode = Textmodus (Screenreader)
line-mode-key = Mit Screenreader: Strg-T wechselt in den Textmodus.
line-mode-kept = Der Textmodus bleibt an, bis du „Vollbild“ schreibst.
character-creation = Deine Figur
character-name = Name
points-left = Freie Punkte
begin = Beginnen
begin-tip = Enter beginnt mit dieser Figur. Weiter unten änderst du sie.
name-tip = Gib einen Namen ein.
stat-tip = Links und rechts ändern den Wert.
strength-use = Jeder Punkt ist ein Platz mehr in der Tasche und zählt zum Wurf.
stat-use = Der Wert zählt bei Proben zum Wurf.

## Keys

screen-help = Wähle ein Verb und ein Ding, in beliebiger Reihenfolge, und drücke Enter. Ohne Verb tut Enter, was in der Zeile mit > steht. Das Spiel speichert von selbst.
page-help = Wähle mit der Nummer oder mit den Pfeiltasten und Enter. Das Spiel speichert von selbst.
key-verbs = Verb wählen oder abwählen
key-verbs-name = markierter Buchstabe
key-numbers = Ein Ding wählen
key-numbers-name = seine Nummer
key-arrows = Gehen
key-arrows-name = Pfeile
key-click = Hingehen oder wählen
key-click-name = Klick
key-double-click = Das Naheliegende tun
key-double-click-name = Doppelklick
key-right-click-name = Rechtsklick
key-next = Nächstes Ding, dann die Tasche
key-previous = Voriges Ding
key-confirm = Handeln oder wählen
key-advance = Nächster Satz, oder gleich ankommen
key-cancel = Zurück, überspringen oder Menü
key-verb-menu = Verben für dieses Ding
key-look-menu = Alles, was zu sehen ist
key-redraw = Bildschirm neu zeichnen
key-suspend = Anhalten
enter-key = Enter
space-key = Leertaste
esc-key = Esc
back-tab-key = Umschalt-Tab
backspace-key = Rücktaste
page-up-key = Bild auf
tab-key = Tab
ctrl-key = Strg-{ $letter }
to-pick = zeigen
to-act = tun
to-choose = wählen
to-verbs = Verben
to-look = umsehen
to-bag = Tasche
to-hint = Tipp
to-map = Karte
to-switch = Figur
to-undo = rückgängig
to-menu = Menü
to-help = Hilfe
to-go-back = zurück
to-go-on = weiter
to-skip = überspringen
to-leave = verlassen
to-close = schließen

## Over SSH

line-mode-offer = Mit einem Screenreader nimm den Textmodus: Melde dich mit dem Benutzernamen plain an, etwa ssh plain@host.
guest = Du bist zu Gast: Wenn du gehst, bleibt nichts erhalten. Melde dich mit einem SSH-Schlüssel an, um deine Spielstände zu behalten.
key-unusable = Dein SSH-Schlüssel ließ sich hier nicht verwenden: Wenn du gehst, bleibt nichts erhalten. Ed25519-, ECDSA- und RSA-Schlüssel funktionieren.
no-room-for-player = Dieser Server hat keinen Platz für weitere Spielstände: Wenn du gehst, bleibt nichts erhalten.
pick-a-game = Gib die Nummer eines Spiels ein, dann Enter:
choose-a-game = Wähle ein Spiel
chooser-tip = Pfeile oder Nummer zum Wählen, Enter zum Spielen, Esc zum Beenden.
no-such-game = Kein Spiel hat diese Nummer oder diesen Namen.
does-not-load = Dieses Spiel lässt sich nicht laden. Der Befehl advterm check sagt, warum.
left-off = Hier warst du zuletzt: { $place }.
only-games = Dieser Server führt keine Befehle aus. Seine Spiele: { $games }.
server-full = Der Server ist voll: Er erlaubt { $most } { $most ->
        [one] Verbindung
       *[other] Verbindungen
    }. Versuch es später noch einmal.
address-full = Deine Adresse hat die Grenze von { $most } { $most ->
        [one] Verbindung
       *[other] Verbindungen
    } erreicht. Schließe eine und versuch es noch einmal.
idle-too-long = Seit { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } keine Taste: Länger wartet dieser Server nicht.
too-much-input = Über { $most } Bytes an Eingaben haben sich gestaut: Mehr erlaubt dieser Server nicht.
too-slow = Deine Verbindung lag über { $most } Bytes zurück: Mehr erlaubt dieser Server nicht.
window-clamped = Dieser Server zeichnet höchstens { $columns } Spalten und { $rows } Zeilen.
taken-over = Du hast dich von anderswo neu verbunden, und das Spiel geht dort weiter.
server-stopping = Der Server wird beendet.
internal-fault = In advterm ist ein Fehler aufgetreten. Verbinde dich neu, um beim letzten automatischen Spielstand weiterzumachen.
