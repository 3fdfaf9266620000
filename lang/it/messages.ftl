### Everything that advterm itself says, in Italian. lang/README.md explains this file.
### Written by a model, and not reviewed by a native speaker.

## Punctuation and small words

says = { $speaker }: { $text }
labelled = { $label }: { $text }
quoted = «{ $text }»
and = e
out-of = { $value } su { $most }
yes = Sì
no = No
on = sì
off = no

## The sheet and the bag

strength = Forza
dexterity = Destrezza
intelligence = Intelligenza
health = Salute
sanity = Sanità mentale
perks = Talenti
sheet = Scheda del personaggio
bag = Borsa
bag-empty = La tua borsa è vuota.
bag-holds = Posti occupati nella borsa: { $count } su { $capacity }.
bag-is-full = La borsa è piena. Che cosa lasci in cambio di: { $item }?
drop-here = Posa: { $item }
drop-for-good = Butta via per sempre: { $item }
leave-here = Lascia qui: { $item }
leave-for-good = Rinuncia per sempre: { $item }
their-bag-is-full = { $name } non può portare altro.
use-item = Usa
drop-item = Lascia
confirm-drop = Lasciare questo oggetto? Non lo ritroverai.
in-your-bag = nella borsa
used = uso esaurito

## What happens

calling = al telefono…
pick-up = Rispondi
sealed = Il testo di questo finale è sigillato.
gone = Non c’è più.
no-hint = Per ora non ci sono indizi.
solution-next = Prossimo passo: { $step }
solution-create = Prossimo passo: crea un personaggio con { $traits }.
solution-lost = Da qui la partita non si può più vincere.
solution-undo = { $count ->
        [one] Annulla una mossa, e tornerà possibile.
       *[other] Annulla { $count } mosse, e tornerà possibile.
    }
solution-unknown = Non ho trovato in tempo il prossimo passo.
solution-over = La partita è finita.
let-time-pass = Aspetta
step-back = Torna indietro
sound = Suono: { $text }
hugs = { $name } ti abbraccia.
now-playing = Ora il tuo personaggio è { $name }.
gained = Metti nella borsa: { $item }.
lost = Non hai più: { $item }.
used-up = Hai consumato: { $item }.
dropped = Lasci a terra: { $item }.
discarded = Perdi per sempre: { $item }.
stat-up = { $stat }: più { $change }, ora { $value } su { $most }.
stat-down = { $stat }: meno { $change }, ora { $value } su { $most }.
dice-roll = Prova { BEGINS($stat, with: "i") ->
        [yes] d’{ $stat }
       *[no] di { $stat }
    }: i dadi danno { $first } e { $second }, più { $bonus }, totale { $total } contro { $difficulty }. { $outcome }.
test-passed = Successo
test-failed = Fallimento
objective-done = Obiettivo raggiunto: { $title }.
objective-revealed = Nuovo obiettivo: { $title }.
test-odds = prova { BEGINS($stat, with: "i") ->
        [yes] d’{ $stat }
       *[no] di { $stat }
    } contro { $difficulty }, probabilità { $chance }%
you-chose = Hai scelto: { $text }
card-turns = Turni: { $count }
card-hints = Indizi usati: { $count }
card-objectives = Obiettivi raggiunti: { $count } su { $total }
card-endings = Finali scoperti: { $count } su { $total }
place-unlocked = Novità sulla mappa: { $place }.
minigame-title = Minigioco
finish-minigame = Completa il minigioco
skip-minigame = Salta il minigioco
lose-minigame = Dai risposte sbagliate
gesture-words = tocca, toccare, clicca, clic, trascina, scorri, premi, premuto, strofina, gratta, accarezza, dito, schermo, mouse, pulsante, frecce
no-options = Nessuna scelta è possibile. Usa o lascia un oggetto, oppure annulla.
map-title = Dove vai?
map-back = Resta qui
you-are-here = sei qui
news = novità
optional = facoltativo
switch-title = Con chi vuoi giocare?
the-end = Fine
story-by = Storia
developer = Realizzazione
engine = Motore
year = Anno
untitled = Senza titolo

## Refusals

not-started = Non c’è una partita in corso.
not-now = Adesso non si può.
game-over = La partita è finita.
not-here = Qui non trovi: { $name }.
not-held = Nella borsa non hai: { $name }.
one-term-only = Questo verbo vuole una cosa sola.
give-what = Scegli dalla borsa che cosa dare.
spent = Questo oggetto ha già fatto la sua parte: { $name }.
not-usable = Da solo, questo oggetto non fa nulla: { $name }.
not-droppable = Non puoi separartene: { $name }.
no-such-option = Nessuna scelta ha questo numero.
no-skipping = Questo non si può saltare.
place-locked = Quel luogo non è ancora sulla tua mappa.
nothing-to-close = Non c’è un primo piano o una conversazione da cui uscire.
no-menu-scene = Questo gioco non ha un menu proprio.
nothing-to-undo = Non c’è niente da annullare.
endless-loop = Errore del gioco: i suoi comandi si ripetono all’infinito. Non è cambiato nulla.
bad-request = Richiesta non compresa: { $detail }
bad-build = Servono un nome da 1 a 40 lettere, esattamente { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } e { $perks ->
        [one] { $perks } talento
       *[other] { $perks } talenti
    }.
unknown-id = In questo gioco niente del genere si chiama «{ $id }».
unknown-language = Questo gioco non ha la lingua «{ $code }». Ha queste: { $known }.
unknown-checkpoint = Questo gioco non ha la tappa «{ $id }». Ha queste: { $known }.

## Saves

resumed = La partita riprende da dove l’avevi lasciata.
at-checkpoint = La partita comincia dalla tappa «{ $id }».
reloaded = I file del gioco sono stati ricaricati.
saved = Partita salvata come «{ $name }».
loaded = Partita «{ $name }» caricata.
quick-name = rapido
before-name = prima
undone = Mossa annullata.
no-saves = Non c’è ancora un salvataggio con nome.
no-saving = In questa partita i salvataggi non vengono conservati.
no-such-save = Nessun salvataggio si chiama «{ $name }».
bad-save-name = Il nome di un salvataggio ha da 1 a 40 lettere.
too-many-saves = Qui puoi tenere { $most ->
        [one] { $most } salvataggio con nome. Sovrascrivilo.
       *[other] { $most } salvataggi con nome. Sovrascrivine uno.
    }
unreadable = illeggibile
save-damaged = Il salvataggio è danneggiato: riga { $line }, colonna { $column }.
save-too-large = Il salvataggio supera il limite di { $most } MiB.
save-newer = Il salvataggio viene da una versione più recente di advterm o del gioco.
save-too-old = Il salvataggio viene da una vecchia versione del gioco, per cui non c’è una migrazione.
save-other-game = Il salvataggio appartiene a un altro gioco, «{ $game }».
save-incompatible = Il salvataggio richiede «{ $id }», che nel gioco non c’è più.
save-rewound = Il gioco è cambiato dopo questo salvataggio: riparti da poco prima di quella scena.
save-lost-things = Il gioco non ha più: { $ids }.
not-overwritten = { $cause } Resta com’è: scegli un altro nome.
previous-offered = { $cause } C’è ancora la versione precedente: carica { $name }.previous
autosave-kept = { $cause } Resta com’è, con il nome «{ $name }».
previous-loaded = È stato caricato il salvataggio automatico precedente. Per una nuova partita, ricomincia.
other-copy = Questo gioco è aperto in un altro advterm, perciò qui il salvataggio automatico è a parte.
settings-damaged = Il file delle impostazioni è danneggiato o più recente. Resta com’è, e valgono quelle predefinite.
save-failed = Impossibile salvare: { $cause }.
load-failed = Impossibile leggere il salvataggio: { $cause }.
autosave-failed = Salvataggio automatico non riuscito: { $cause }. Puoi continuare, ma i progressi non vengono conservati.
not-set-aside = Impossibile mettere da parte la tua partita: { $cause }. Perciò non viene sostituita.
no-folder = Impossibile leggere la cartella dei salvataggi: { $cause }.
transcript-failed = Impossibile scrivere la trascrizione: { $cause }. È disattivata.
delete-save = Elimina un salvataggio
delete-which = Scrivi un numero per eliminare uno di questi salvataggi:
confirm-delete = Eliminare per sempre il salvataggio «{ $name }»?
delete-question = Eliminare per sempre il salvataggio «{ $name }»? Scrivi sì o no.
deleted = Salvataggio «{ $name }» eliminato.
delete-failed = Impossibile eliminare: { $cause }.
save-in-use = Quel salvataggio automatico è in uso.
disk-full = il disco è pieno
disk-read-only = la cartella è di sola lettura
disk-not-found = il file o la cartella non esiste
disk-is-folder = è una cartella, non un file
goodbye = A presto.
goodbye-saved = La partita è salvata. A presto.

## Line mode

plain-greeting = Scrivi che cosa vuoi fare. Per sapere come, scrivi aiuto.
plain-help =
    Scrivi un verbo e una cosa, per esempio: guarda la porta. Con un oggetto della borsa: usa la chiave con la porta, oppure dai la chiave a qualcuno.
    Basta una parte del nome, o il suo numero. Un nome da solo fa la cosa più ovvia: guardare, parlare o passare.
    Intorno a te: guarda, uscite, dove, vai e un’uscita, mappa, esplora, indietro, aspetta.
    Su di te: inventario, lascia, scheda, obiettivi, punteggio, indizio, soluzione, cambia, verbi.
    La partita: ancora, ops, ripeti, annulla, salva, carica, salvataggi, ricomincia, lingua, trascrizione, impostazioni, schermo, crediti, fine.
    Per saperne di più su una parola, scrivi aiuto e quella parola, per esempio: aiuto poi.
book-help =
    Scrivi il numero di una scelta. Per rileggere il paragrafo, scrivi guarda.
    La borsa: inventario, poi esamina, usa o lascia e un oggetto.
    La partita: scheda, soluzione, ripeti, annulla, salva, carica, salvataggi, ricomincia, lingua, trascrizione, impostazioni, schermo, crediti, fine.
plain-ending = La storia è finita. Puoi scrivere crediti, annulla, ricomincia o fine.
chapter-end = Il capitolo finisce qui. Per continuare a giocare, scrivi { $word }.
people-here = Con te: { $names }.
you-see = Vedi: { $names }.
on-the-floor = A terra: { $names }.
exits-are = Uscite: { $names }.
no-exits = Non si vedono uscite.
on-the-map = Con la mappa puoi raggiungere: { $names }.
appeared = Ora vedi anche: { $names }.
vanished = Non vedi più: { $names }.
close-up-tip = È un primo piano. Per uscirne, scrivi indietro.
explore-tip = Qui ci sono punti senza nome: scrivi esplora.
unmarked-spot = Un punto { $place }
nothing-to-explore = Qui non ci sono punti senza nome.
you-carry = Hai con te: { $names }.
verbs-are = I verbi, con i loro tasti: { $names }.
is-placed = { $name }: { $place }.
near = qui vicino
some-way = a pochi passi
far = in lontananza
on-your-left = alla tua sinistra
on-your-right = alla tua destra
at-the-front = sul davanti
at-the-back = verso il fondo
somewhere = qui da qualche parte
talking-to = Parli con { $name }:
asked = già chiesto
same-topics = Stessi argomenti. Scrivi un altro numero, { $leave } per andartene, o guarda per rileggerli.
menu-tip = Scrivi un numero.
pick-a-number = Prima scrivi un numero da 1 a { $last }. Per rileggere le scelte, scrivi guarda.
press-enter-to = Premi Invio: { $action }.
which-one = Quale intendi?
unknown-verb = Non conosco la parola «{ $word }».
unknown-thing = Qui niente si chiama «{ $word }».
did-you-mean = Forse intendevi: { $guess }?
try-verbs = Scrivi verbi, o aiuto.
try-look = Scrivi guarda, o inventario.
line-too-long = Questa riga supera il limite di { $most } byte.
time-passes = Il tempo passa.
you-walk-there = Ti avvicini.
done = Non succede altro.
talk-over = La conversazione è finita.
name-one-thing = Nomina una cosa alla volta.
no-such-setting = Questa impostazione non esiste. Scrivi impostazioni.
already-there = Ci sei già.
no-map = La tua mappa è vuota. Scrivi uscite.
nobody-else = Non ci sono altri personaggi da guidare.
no-objectives = Questo gioco non ha un elenco di obiettivi.
to-do = Da fare: { $title }.
step-to-do = Strada facendo: { $title }.
no-sheet = Personaggio: { $name }. Luogo: { $room }.
nothing-to-repeat = Non c’è un’azione da rifare.
restart-question = Ricominciare da capo? Scrivi sì o no.
carrying-on = La partita continua.
saves-question = Scrivi un numero per caricare uno di questi salvataggi:
language-set = Lingua: { $language }.
transcript-on = La trascrizione va in { $path }.
transcript-off = La trascrizione è disattivata.
no-files = Questo server non scrive file per chi gioca.
no-screen = Per lo schermo intero serve un terminale.
verbose-setting = Descrizione completa a ogni visita: { $value }. Scrivi completo o breve.
lists-setting = Elenco di ciò che c’è quando arrivi: { $value }. Scrivi elenchi sì o elenchi no.
clock-setting = Il tempo passa a ogni turno, non solo con aspetta: { $value }. Scrivi tempo sì o tempo no.
wrap-setting = A capo automatico: { $value }. Scrivi larghezza e un numero, larghezza sì o larghezza no.
line-mode-setting = Avvio sempre in modo testo: { $value }. Scrivi modo testo sì o modo testo no.
creation-intro = Il personaggio predefinito ha { $traits }. Premi Invio per cominciare, o scrivi crea per farne uno tuo.
ask-name = Come ti chiami? Invio conferma: { $name }.
ask-points = Distribuisci { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } tra Forza, Destrezza e Intelligenza: scrivi tre numeri. Invio conferma { $standard }.
ask-perks = Scegli { $picks } di questi talenti, con il numero. Invio parte dal primo.
reading = ({ $order })
go-to = Vai verso: { $place }
confirm-order = Intendi: { $order }? Scrivi sì o no.
ask-for-thing = { $order }: che cosa, o chi?
which-item = Con quale oggetto della borsa?
quit-question = Uscire dal gioco? Scrivi sì o no. Per uscire da questo luogo, scrivi uscite.
left-undone = Non eseguito: { $words }
no-antecedent = Non so a che cosa si riferisce «{ $word }». Scrivi il nome.
not-understood = Non ho capito questa parte: «{ $words }».
sentence-too-long = Una frase può avere al massimo { $most } parole.
no-such-verb = Questo gioco non ha un verbo adatto. Scrivi verbi.
book-verbs = In un librogame un oggetto si può esaminare, usare o lasciare.
nothing-for-all = Qui non c’è niente con cui farlo.
no-topic = Nessun argomento corrisponde a «{ $words }».
no-such-way = Non conosci uscite in quella direzione.
no-way-back = Non conosci uscite che riportino indietro.
not-talking = Non stai parlando con nessuno.
nothing-to-correct = Non c’è una parola da correggere.
undone-order = Mossa annullata: { $order }
no-score = Questo gioco non ha un punteggio.
same-topics-short = Stessi argomenti; { $leave } per andartene.
pick-a-number-short = Prima un numero, da 1 a { $last }.
close-up-short = Primo piano.
explore-short = Punti senza nome.
numbers-setting = Un numero dopo ogni nome: { $value }. Scrivi numeri sì o numeri no.
hero-name-setting = Il nome del tuo personaggio prima delle sue battute: { $value }. Scrivi nome eroe sì o nome eroe no.
lacks-touch = Il tatto non ti dice più della vista.
lacks-smell = Il tuo naso non ha nulla da segnalare.
lacks-listen = Tendi l’orecchio, ma non scopri niente di nuovo.
lacks-taste = Qui assaggiare non serve.
lacks-jump = Qui saltare non serve.
lacks-throw = Non c’è niente da lanciare. Prova a usare una cosa con un’altra.
lacks-buy = Qui non si compra. Parla con le persone, o dai loro qualcosa.
lacks-kiss = Un bel pensiero, ma non cambia nulla.
lacks-attack = Qui la forza non serve.
lacks-idle = Non cambia nulla.

## Help on one word

help-verb = { $verb }: è un verbo del gioco. Scrivilo, seguito da una cosa. Puoi dire: { $words }.
help-two-terms = Unisce anche un oggetto della borsa a qualcos’altro: { $example }.
help-stand-in = In questo gioco «{ $word }» vale: { $verbs }.
no-help-on = Non c’è aiuto su «{ $words }».
help-thing = { $name }: è qualcosa a portata di mano. Scrivi un verbo, poi il suo nome.
help-sentences = Unisci i comandi con poi, o con un punto. Unisci le cose con e, oppure scrivi tutto, o tutto tranne qualcosa. Per l’ultima cosa nominata basta un pronome: prendilo.
help-go = vai, seguito da un’uscita, una stanza, un luogo della mappa o una direzione, ti ci porta.
help-approach = avvicinati, seguito da una cosa, ti porta lì senza fare altro.
help-drop = lascia, seguito da un oggetto, lo posa a terra. In un librogame lo perdi per sempre.
help-look = guarda descrive di nuovo il luogo o il paragrafo. Aggiungi una cosa per guardare quella.
help-inventory = inventario, o i, elenca ciò che hai con te.
help-exits = uscite elenca le vie d’uscita.
help-verbs = verbi elenca i verbi di questo gioco.
help-where = dove, seguito da una cosa, dice quanto dista e da che parte sta. Da solo, lo dice di tutto.
help-map = mappa elenca i luoghi che puoi raggiungere. Aggiungi un luogo per andarci.
help-hint = indizio ti dà un suggerimento. Chiedi di nuovo per averne un altro.
help-solution = soluzione ti dice il prossimo passo verso un finale, oppure che non se ne può più raggiungere nessuno.
help-objectives = obiettivi elenca ciò che hai fatto e ciò che sai di dover fare.
help-score = punteggio conta gli obiettivi raggiunti.
help-stats = scheda legge la scheda del tuo personaggio.
help-switch = cambia, seguito da un nome, ti fa guidare un altro personaggio.
help-wait = aspetta, o z, lascia passare il tempo finché succede qualcosa.
help-repeat = ripeti ridice l’ultima risposta, senza usare un turno.
help-again = ancora rifà la tua ultima azione.
help-oops = ops, seguito da una parola, la mette al posto di quella non capita.
help-undo = annulla torna indietro di un turno. Aggiungi un numero per annullarne di più.
help-save = salva, seguito da un nome, conserva questo momento. La partita si salva anche da sola a ogni turno.
help-load = carica, seguito da un nome, torna a quel salvataggio. salvataggi li elenca. elimina, seguito da un nome, ne cancella uno.
help-restart = ricomincia avvia una nuova partita, dopo una conferma.
help-language = lingua elenca le lingue del gioco. Aggiungine una per sceglierla.
help-transcript = trascrizione copia il testo del gioco in un file, a cui puoi dare un nome. trascrizione no la ferma.
help-settings = impostazioni legge ogni impostazione, e come cambiarla.
help-credits = crediti dice chi ha fatto questo gioco.
help-quit = fine chiude il gioco.
help-explore = esplora elenca i punti senza nome, perché tu possa andarci.
help-back = indietro chiude una conversazione o un primo piano, o ti riporta al luogo precedente.
help-bye = arrivederci chiude una conversazione.
help-menu = menu apre il menu del gioco, se ne ha uno.
help-create = crea ti fa fare un personaggio tuo, quando il gioco comincia così.
help-screen = schermo passa allo schermo intero, che è disegnato e non raccontato.

## The full screen

walk-to = Vai verso
in-hand-tip = scegli con cosa, o Invio per usare e basta
too-small = Finestra troppo piccola: servono { $columns } colonne per { $rows } righe. Ingrandiscila, o premi Invio per il modo testo.
exits = Uscite
quick-walks = Spostamenti rapidi
item-number-tip = scrivi il numero di un oggetto della borsa
type-to-find = scrivi un nome per cercarlo
key-does-nothing = Qui questo tasto non fa nulla. Premi ? per vedere i tasti.
paste-ignored = Il testo incollato non vale come tasti.
line-first = Prima premi Spazio, per superare questa battuta.
spend-points-first = Restano punti da distribuire.
key-items = Prendi in mano un oggetto
key-items-name = virgola, poi il numero
no-such-number = Qui niente ha il numero { $number }.
finding = Cerca: { $text }_
more-targets = Ancora { $count }: / elenca tutto.
more-text = Spazio: continua
menu = Menu
resume = Riprendi
new-game = Nuova partita
play-again = Gioca ancora
keep-playing = Continua a giocare
restart = Ricomincia
confirm-restart = Ricominciare da capo?
credits = Crediti
help = Aiuto
hint = Indizio
solution = Soluzione
map = Mappa
objectives = Obiettivi
switch-player = Cambia personaggio
menu-scene = Menu del gioco
scrollback = La storia fin qui
look-around = Guardati intorno
explore-spot = Esplora un punto senza nome
undo = Annulla la mossa
save = Salva
save-as = Nome: { $name }_
save-tip = Scrivi un nome, poi Invio. O scegli un salvataggio da sostituire.
load = Carica
quick-save = Salvataggio rapido
quick-load = Caricamento rapido
quit = Esci
settings = Impostazioni
language = Lingua
text-speed = Velocità del testo
speed-manual = attendi un tasto
speed-slow = lenta
speed-normal = normale
speed-fast = veloce
speed-instant = tutto subito
verb-keys = Tasti dei verbi
motion = Animazioni
mouse = Mouse
pictures = Immagini
ascii-only = Solo caratteri ASCII
colors = Colori
colors-auto = automatici
colors-none = nessuno
colors-16 = 16
colors-256 = 256
colors-full = tutti
window-width = la larghezza della finestra
line-mode = Modo testo (lettori di schermo)
line-mode-key = Con un lettore di schermo, premi Ctrl-T per il modo testo.
line-mode-kept = Il modo testo resta attivo finché non scrivi schermo.
character-creation = Il tuo personaggio
character-name = Nome
points-left = Punti da distribuire
begin = Comincia
begin-tip = Invio comincia con questo personaggio. Scendi per modificarlo.
name-tip = Scrivi un nome.
stat-tip = Cambia con sinistra e destra.
strength-use = Ogni punto dà un posto in più nella borsa e si somma ai dadi.
stat-use = Nelle prove si somma ai dadi.

## Keys

screen-help = Scegli un verbo e una cosa, nell’ordine che vuoi, poi premi Invio. Senza verbo, Invio fa ciò che dice la riga con il segno >. La partita si salva da sola.
page-help = Scegli con il numero, oppure con le frecce e Invio. La partita si salva da sola.
key-verbs = Scegli o togli un verbo
key-verbs-name = la lettera sottolineata
key-numbers = Scegli una cosa
key-numbers-name = il suo numero
key-arrows = Cammina
key-arrows-name = frecce
key-click = Vai lì, o scegli
key-click-name = clic
key-double-click = Fai la cosa più ovvia
key-double-click-name = doppio clic
key-right-click-name = clic destro
key-next = Cosa successiva, poi la borsa
key-previous = Cosa precedente
key-confirm = Agisci, o scegli
key-advance = Prossima battuta, o arriva subito
key-cancel = Indietro, salta, o menu
key-verb-menu = Verbi per questa cosa
key-look-menu = Tutto ciò che si vede
key-redraw = Ridisegna lo schermo
key-suspend = Sospendi
enter-key = Invio
space-key = Spazio
esc-key = Esc
back-tab-key = Maiusc-Tab
backspace-key = Backspace
page-up-key = PagSu
tab-key = Tab
ctrl-key = Ctrl-{ $letter }
to-pick = punta
to-act = agisci
to-choose = scegli
to-verbs = verbi
to-look = guarda
to-bag = borsa
to-hint = indizio
to-map = mappa
to-switch = cambia
to-undo = annulla
to-menu = menu
to-help = aiuto
to-go-back = indietro
to-go-on = avanti
to-skip = salta
to-leave = esci
to-close = chiudi

## Over SSH

line-mode-offer = Con un lettore di schermo usa il modo testo: collegati con il nome utente plain, come in ssh plain@host.
guest = Sei ospite: quando esci non resta nulla. Collegati con una chiave SSH per conservare i salvataggi.
key-unusable = La tua chiave SSH non si è potuta usare qui: quando esci non resta nulla. Vanno bene le chiavi Ed25519, ECDSA e RSA.
no-room-for-player = Questo server non ha posto per altri salvataggi: quando esci non resta nulla.
pick-a-game = Scrivi il numero di un gioco, poi Invio:
choose-a-game = Scegli un gioco
chooser-tip = Frecce o numero per scegliere, Invio per giocare, Esc per uscire.
no-such-game = Nessun gioco ha questo numero o questo nome.
does-not-load = Questo gioco non si carica. Il comando advterm check spiega perché.
left-off = Partita in corso: { $place }.
only-games = Questo server non esegue comandi. I suoi giochi: { $games }.
server-full = Il server è pieno: il limite è di { $most } { $most ->
        [one] connessione
       *[other] connessioni
    }. Riprova più tardi.
address-full = Il tuo indirizzo ha raggiunto il limite di { $most } { $most ->
        [one] connessione
       *[other] connessioni
    }. Chiudine una e riprova.
idle-too-long = Nessun tasto da { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }: è il limite di questo server.
too-much-input = C’erano più di { $most } byte in attesa di lettura: è il limite di questo server.
too-slow = La connessione è rimasta indietro di oltre { $most } byte: è il limite di questo server.
window-clamped = Questo server disegna al massimo { $columns } colonne per { $rows } righe.
taken-over = Hai aperto un’altra connessione, e la partita continua lì.
server-stopping = Il server si sta fermando.
internal-fault = advterm ha avuto un errore interno. Ricollegati per riprendere dall’ultimo salvataggio automatico.
