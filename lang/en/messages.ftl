### Everything that advterm itself says, in English. lang/README.md explains this file.

## Punctuation and small words

# A line that a character speaks.
says = { $speaker }: { $text }
# A heading and what it introduces, which may be nothing.
labelled = { $label }: { $text }
quoted = “{ $text }”
and = and
out-of = { $value } of { $most }
yes = Yes
no = No
on = on
off = off

## The sheet and the bag

strength = Strength
dexterity = Dexterity
intelligence = Intelligence
health = Health
sanity = Sanity
perks = Perks
sheet = Character sheet
bag = Bag
bag-empty = Your bag is empty.
bag-holds = Your bag holds { $count } of { $capacity }.
bag-is-full = Your bag is full. What do you leave for: { $item }?
drop-here = Put down: { $item }
drop-for-good = Throw away for good: { $item }
leave-here = Leave it here: { $item }
leave-for-good = Leave it, for good: { $item }
their-bag-is-full = { $name } cannot carry any more.
use-item = Use
drop-item = Drop
confirm-drop = Drop it? You will not find it again.
in-your-bag = in your bag
used = used

## What happens

calling = calling…
pick-up = Pick up
sealed = The text of this ending is sealed.
gone = It is no longer there.
no-hint = There is no hint for this moment.
solution-next = Next: { $step }
solution-create = Next: create a character with { $traits }.
solution-lost = The game can no longer be won from here.
solution-undo = { $count ->
        [one] Undo one move, and it can be.
       *[other] Undo { $count } moves, and it can be.
    }
solution-unknown = I could not work out a next step in time.
solution-over = The game is over.
let-time-pass = Wait
step-back = Go back
sound = Sound: { $text }
hugs = { $name } hugs you.
now-playing = You now play { $name }.
gained = Into your bag: { $item }.
lost = Out of your bag: { $item }.
used-up = Used up: { $item }.
dropped = Left on the ground: { $item }.
discarded = Gone for good: { $item }.
stat-up = { $stat } rises by { $change }, to { $value } of { $most }.
stat-down = { $stat } falls by { $change }, to { $value } of { $most }.
dice-roll = { $stat } test: you roll { $first } and { $second }, plus { $bonus }, for { $total } against { $difficulty }. { $outcome }.
test-passed = Success
test-failed = Failure
objective-done = Done: { $title }.
objective-revealed = New objective: { $title }.
test-odds = { $stat } test against { $difficulty }, { $chance }% chance
you-chose = You chose: { $text }
card-turns = Turns: { $count }
card-hints = Hints used: { $count }
card-objectives = Objectives done: { $count } of { $total }
card-endings = Endings found: { $count } of { $total }
place-unlocked = New on the map: { $place }.
minigame-title = Minigame
finish-minigame = Finish the minigame
skip-minigame = Skip it
lose-minigame = Give wrong answers
# Never shown. A sentence of a minigame’s introduction that has one of these words is left out.
gesture-words = tap, taps, tapping, touch, click, drag, swipe, slide, press, hold, rub, scratch, stroke, finger, screen, mouse, button, spacebar, arrows
no-options = No choice is open. Use or drop an item, or undo.
map-title = Where to?
map-back = Stay here
you-are-here = you are here
news = something new
optional = optional
switch-title = Play as whom?
the-end = The end
story-by = Story
developer = Made by
engine = Engine
year = Year
untitled = Untitled

## Refusals

not-started = No game has been started.
not-now = That cannot be done just now.
game-over = The game is over.
not-here = Not here: { $name }.
not-held = Not in your bag: { $name }.
one-term-only = That verb takes one thing only.
give-what = Pick something from your bag to give.
spent = It has served its purpose: { $name }.
not-usable = It does nothing by itself: { $name }.
not-droppable = You cannot part with this: { $name }.
no-such-option = There is no option with that number.
no-skipping = This one cannot be skipped.
place-locked = That place is not on your map yet.
nothing-to-close = There is no close-up or conversation to leave.
no-menu-scene = This game has no menu scene.
nothing-to-undo = There is nothing to undo.
endless-loop = A fault in the game: its commands loop for ever. Nothing has changed.
# For a program that breaks the JSON protocol. $detail is for its programmer, and is in English:
# other languages begin by saying that the request was not understood.
bad-request = { $detail }
bad-build = A character needs a name of 1 to 40 letters, exactly { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and { $perks ->
        [one] { $perks } perk
       *[other] { $perks } perks
    }.
unknown-id = This game has nothing of that sort called “{ $id }”.
unknown-language = This game has no language “{ $code }”. It has: { $known }.
unknown-checkpoint = This game has no checkpoint “{ $id }”. It has: { $known }.

## Saves

resumed = Your game goes on where you left it.
at-checkpoint = The game starts at checkpoint “{ $id }”.
reloaded = The game’s files were reloaded.
saved = Saved as “{ $name }”.
loaded = Loaded “{ $name }”.
quick-name = quick
before-name = before
undone = Undone.
no-saves = There is no named save yet.
no-saving = Saves are not kept in this game.
no-such-save = There is no save called “{ $name }”.
bad-save-name = A save’s name has 1 to 40 letters.
too-many-saves = You can keep { $most ->
        [one] { $most } named save here. Save over it.
       *[other] { $most } named saves here. Save over one of them.
    }
unreadable = unreadable
save-damaged = The save is damaged, at line { $line }, column { $column }.
save-too-large = The save is over the limit of { $most } MiB.
save-newer = The save comes from a newer advterm, or a newer version of the game.
save-too-old = The save comes from an older version of the game, and no migration leads from it.
save-other-game = The save belongs to another game, “{ $game }”.
save-incompatible = The save needs “{ $id }”, which the game no longer has.
save-rewound = The game has changed since this save, so you go back to just before that scene.
save-lost-things = The game no longer has: { $ids }.
not-overwritten = { $cause } It is left as it is: choose another name.
previous-offered = { $cause } The version before it is kept: load { $name }.previous
autosave-kept = { $cause } It is left as it is, under the name “{ $name }”.
previous-loaded = The previous autosave was loaded instead. For a new game, restart.
other-copy = Another advterm is playing this game, so this one keeps its own autosave.
settings-damaged = Your settings file is damaged or newer. It is left as it is, and the usual settings apply.
save-failed = Could not save: { $cause }.
load-failed = Could not read the save: { $cause }.
autosave-failed = Autosave failed: { $cause }. You can play on, but your progress is not being kept.
not-set-aside = Your game could not be set aside: { $cause }. So it is not replaced.
no-folder = Could not read the folder of saves: { $cause }.
transcript-failed = Could not write the transcript: { $cause }. It is off.
delete-save = Delete a save
delete-which = Type a number to delete one of these saves:
confirm-delete = Delete the save “{ $name }” for good?
delete-question = Delete the save “{ $name }” for good? Type yes or no.
deleted = Deleted “{ $name }”.
delete-failed = Could not delete the save: { $cause }.
save-in-use = That autosave is in use.
disk-full = the disk is full
disk-read-only = the folder is read-only
disk-not-found = there is no such file or folder
disk-is-folder = that is a folder, not a file
goodbye = Goodbye.
goodbye-saved = Your game is saved. Goodbye.

## Line mode

plain-greeting = Type what you want to do. Type help to learn how.
plain-help =
    Type a verb and a thing, such as: look at door. With something from your bag: use key with door, or give key to someone.
    Part of a name is enough, and so is its number. A name alone does the obvious thing: it looks, talks or goes through.
    Around you: look, exits, where, go and an exit, map, explore, back, wait.
    About you: inventory, drop, stats, objectives, score, hint, solution, switch, verbs.
    The game: again, oops, repeat, undo, save, load, saves, restart, language, transcript, settings, screen, credits, quit.
    For more on a word, type help and that word, as in: help then.
book-help =
    Type the number of a choice. Type look to hear the passage again.
    Your bag: inventory, then examine, use or drop and an item.
    The game: stats, solution, repeat, undo, save, load, saves, restart, language, transcript, settings, screen, credits, quit.
plain-ending = The end. You can type credits, undo, restart or quit.
chapter-end = The chapter ends here. To keep playing, type { $word }.
people-here = With you: { $names }.
you-see = You see: { $names }.
on-the-floor = On the ground: { $names }.
exits-are = Exits: { $names }.
no-exits = There is no exit in sight.
on-the-map = By the map, you can go to: { $names }.
appeared = Now here: { $names }.
vanished = No longer here: { $names }.
close-up-tip = This is a close-up. Type back to leave it.
explore-tip = There is unmarked ground here: type explore.
unmarked-spot = A spot that is { $place }
nothing-to-explore = There is nothing unmarked here.
you-carry = You carry: { $names }.
verbs-are = The verbs, with their keys: { $names }.
is-placed = { $name }: { $place }.
near = close
some-way = a few steps away
far = far
on-your-left = on your left
on-your-right = on your right
at-the-front = toward the front
at-the-back = toward the back
somewhere = somewhere here
talking-to = Talking to { $name }:
asked = already asked
same-topics = Same topics. Type another number, { $leave } to leave, or look to hear them again.
menu-tip = Type a number.
pick-a-number = First type a number from 1 to { $last }. Type look to hear the options again.
press-enter-to = Press Enter: { $action }.
which-one = Which do you mean?
unknown-verb = I do not know the word “{ $word }”.
unknown-thing = Nothing here is called “{ $word }”.
did-you-mean = Did you mean: { $guess }?
try-verbs = Type verbs, or help.
try-look = Type look, or inventory.
line-too-long = That line is over the limit of { $most } bytes.
time-passes = Time passes.
you-walk-there = You walk over there.
done = Nothing more happens.
talk-over = The conversation is over.
name-one-thing = Name one thing at a time.
no-such-setting = There is no such setting. Type settings.
already-there = You are already there.
no-map = There is nothing on your map. Type exits.
nobody-else = There is nobody else to play.
no-objectives = This game lists no objectives.
to-do = To do: { $title }.
step-to-do = On the way: { $title }.
no-sheet = Character: { $name }. Place: { $room }.
nothing-to-repeat = There is no action to do again.
restart-question = Start again from the beginning? Type yes or no.
carrying-on = The game goes on.
saves-question = Type a number to load one of these saves:
language-set = Language: { $language }.
transcript-on = The transcript goes to { $path }.
transcript-off = The transcript is off.
no-files = This host does not write files for players.
no-screen = The full screen needs a terminal.
verbose-setting = Rooms told in full on every visit: { $value }. Type verbose or brief.
lists-setting = What is in a room listed on arrival: { $value }. Type lists on or lists off.
clock-setting = Time passes with each turn, not only on wait: { $value }. Type clock on or clock off.
wrap-setting = Wrapping: { $value }. Type wrap and a width, wrap on or wrap off.
line-mode-setting = Always start in line mode: { $value }. Type set plain on or set plain off.
creation-intro = The standard character has { $traits }. Press Enter to begin, or type create to make your own.
ask-name = What is your name? Enter keeps: { $name }.
ask-points = Share { $points ->
        [one] { $points } point
       *[other] { $points } points
    } between Strength, Dexterity and Intelligence: type three numbers. Enter keeps { $standard }.
ask-perks = Pick { $picks } of these perks, by number. Enter takes the first.
reading = ({ $order })
go-to = Go: { $place }
confirm-order = Do you mean: { $order }? Type yes or no.
ask-for-thing = { $order }: what, or whom?
which-item = With what from your bag?
quit-question = Quit the game? Type yes or no. For the ways out of here, type exits.
left-undone = Not done: { $words }
no-antecedent = I do not know what “{ $word }” stands for. Name the thing.
not-understood = I did not understand this part: “{ $words }”.
sentence-too-long = A sentence can have { $most } words at most.
no-such-verb = This game has no verb for that. Type verbs.
book-verbs = In a gamebook, an item can be examined, used or dropped.
nothing-for-all = There is nothing here to do that with.
no-topic = No topic fits “{ $words }”.
no-such-way = No exit is known to lead that way.
no-way-back = No exit is known to lead back.
not-talking = You are not talking to anyone.
nothing-to-correct = There is no word to correct.
undone-order = Undone: { $order }
no-score = This game keeps no score.
same-topics-short = Same topics; { $leave } to leave.
pick-a-number-short = First a number, 1 to { $last }.
close-up-short = Close-up.
explore-short = Unmarked ground.
numbers-setting = A number told after each name: { $value }. Type numbers on or numbers off.
hero-name-setting = Your character named before their lines: { $value }. Type hero name on or hero name off.
lacks-touch = Touching tells you nothing that a look would not.
lacks-smell = Your nose has nothing to report.
lacks-listen = You listen, and learn nothing new.
lacks-taste = Tasting things will not help here.
lacks-jump = Jumping will not help here.
lacks-throw = Nothing needs throwing. Use one thing with another instead.
lacks-buy = There is no buying here. Talk to people, or give them something.
lacks-kiss = A kind thought, but it changes nothing.
lacks-attack = Force will not help here.
lacks-idle = That changes nothing.

## Help on one word

help-verb = { $verb }: one of the game’s verbs. Type it, then a thing. You can say: { $words }.
help-two-terms = It also joins something from your bag to something else: { $example }.
help-stand-in = In this game, “{ $word }” is read as: { $verbs }.
no-help-on = There is no help on “{ $words }”.
help-thing = { $name }: something within reach. Type a verb, then its name.
help-sentences = Join orders with then, or a full stop. Join things with and, or say all, or all except something. The last thing named is it.
help-go = go, then an exit, a room, a place on the map or a direction, takes you there.
help-approach = approach, then a thing, walks to it and does nothing there.
help-drop = drop, then an item, puts it down. In a gamebook it is gone for good.
help-look = look tells the room or the passage again. Add a thing to look at that.
help-inventory = inventory, or i, lists what you carry.
help-exits = exits lists the ways out.
help-verbs = verbs lists this game’s own verbs.
help-where = where, then a thing, says how far it is and on which side. Alone, it places everything.
help-map = map lists the places you can travel to. Add a place to go there.
help-hint = hint gives a hint. Ask again for another.
help-solution = solution tells the next step toward an ending, or that none can be reached any more.
help-objectives = objectives lists what is done, and what you know is left.
help-score = score counts the objectives that you have done.
help-stats = stats reads your character sheet.
help-switch = switch, then a name, plays another character.
help-wait = wait, or z, lets time pass until something happens.
help-repeat = repeat tells the last reply again, and takes no turn.
help-again = again, or g, does your last action again.
help-oops = oops, then a word, puts it in place of the one that was not understood.
help-undo = undo takes back a turn. Add a number to take back more.
help-save = save, then a name, keeps this moment. The game also saves itself after each turn.
help-load = load, then a name, goes back to that save. saves lists them. delete, then a name, removes one.
help-restart = restart begins a new game, after asking.
help-language = language lists this game’s languages. Add one to change to it.
help-transcript = transcript copies the game’s text to a file, which you may name. transcript off stops.
help-settings = settings reads out each setting, and how to change it.
help-credits = credits says who made this game.
help-quit = quit leaves the game.
help-explore = explore lists the spots that have no name, for you to walk to.
help-back = back leaves a conversation or a close-up, or returns to the last room.
help-bye = bye leaves a conversation.
help-menu = menu opens the game’s own menu, if it has one.
help-create = create makes a character of your own, when a game begins with that.
help-screen = screen goes to the full screen, which is drawn and not told.

## The full screen

walk-to = Walk to
in-hand-tip = pick a target, or Enter to use it alone
too-small = This window is too small: the screen needs { $columns } columns by { $rows } rows. Make it larger, or press Enter for line mode.
exits = Exits
quick-walks = Quick walks
item-number-tip = type the number of an item in your bag
type-to-find = type a name to find it
key-does-nothing = That key does nothing here. ? shows the keys.
paste-ignored = Pasted text is not taken as keys.
line-first = Press Space first, to move on from this line.
spend-points-first = There are points left to spend.
key-items = Take an item in hand
key-items-name = a comma, then its number
no-such-number = Nothing here has the number { $number }.
finding = Find: { $text }_
more-targets = And { $count } more: / lists them all.
more-text = Space: more
menu = Menu
resume = Resume
new-game = New game
play-again = Play again
keep-playing = Keep playing
restart = Restart
confirm-restart = Start again from the beginning?
credits = Credits
help = Help
hint = Hint
solution = Solution
map = Map
objectives = Objectives
switch-player = Switch character
menu-scene = The game’s own menu
scrollback = The story so far
look-around = Look around
explore-spot = Explore an unmarked spot
undo = Undo
save = Save
save-as = Name: { $name }_
save-tip = Type a name, then Enter. Or pick a save to replace.
load = Load
quick-save = Quick save
quick-load = Load the quick save
quit = Quit
settings = Settings
language = Language
text-speed = Text speed
speed-manual = wait for a key
speed-slow = slow
speed-normal = normal
speed-fast = fast
speed-instant = all at once
verb-keys = Verb keys
motion = Motion
mouse = Mouse
pictures = Pictures
ascii-only = ASCII signs only
colors = Colours
colors-auto = automatic
colors-none = none
colors-16 = 16
colors-256 = 256
colors-full = all
window-width = the window’s width
line-mode = Line mode (screen readers)
line-mode-key = With a screen reader, press Ctrl-T for line mode.
line-mode-kept = Line mode stays on until you type screen.
character-creation = Your character
character-name = Name
points-left = Points to spend
begin = Begin
begin-tip = Enter begins with this character. Go down to change it.
name-tip = Type a name.
stat-tip = Left and right change it.
strength-use = Each point is one more place in your bag, and adds to the dice.
stat-use = It adds to the dice in a test.

## Keys

screen-help = Pick a verb and a thing, in either order, then press Enter. With no verb, Enter does what the line marked > says. The game saves itself.
page-help = Pick a choice by its number, or with the arrows and Enter. The game saves itself.
key-verbs = Pick or drop a verb
key-verbs-name = its underlined letter
key-numbers = Pick a thing
key-numbers-name = its number
key-arrows = Walk
key-arrows-name = arrows
key-click = Walk there, or pick
key-click-name = click
key-double-click = Do the obvious thing
key-double-click-name = double click
key-right-click-name = right click
key-next = Next thing, then the bag
key-previous = Previous thing
key-confirm = Act, or choose
key-advance = Next line, or finish a walk
key-cancel = Back, skip, or the menu
key-verb-menu = Verbs for this thing
key-look-menu = All there is to see
key-redraw = Draw the screen again
key-suspend = Suspend
enter-key = Enter
space-key = Space
esc-key = Esc
back-tab-key = Shift-Tab
backspace-key = Backspace
page-up-key = PgUp
tab-key = Tab
ctrl-key = Ctrl-{ $letter }
to-pick = pick
to-act = act
to-choose = choose
to-verbs = verbs
to-look = look
to-bag = bag
to-hint = hint
to-map = map
to-switch = switch
to-undo = undo
to-menu = menu
to-help = help
to-go-back = back
to-go-on = go on
to-skip = skip
to-leave = leave
to-close = close

## Over SSH

line-mode-offer = With a screen reader, use line mode: connect with the user name plain, as in ssh plain@host.
guest = You are a guest: nothing is kept once you leave. Connect with an SSH key to keep your saves.
key-unusable = Your SSH key could not be used here, so you are a guest: nothing is kept once you leave. Ed25519, ECDSA and RSA keys work.
no-room-for-player = This server has no room for a new player’s saves: nothing is kept once you leave.
pick-a-game = Type the number of a game, then Enter:
choose-a-game = Choose a game
chooser-tip = Arrows or a number to choose, Enter to play, Esc to leave.
no-such-game = No game has that number or name.
does-not-load = This game does not load. The command advterm check says why.
left-off = Where you left off: { $place }.
only-games = This server runs no command. Its games are: { $games }.
server-full = The server is full: its limit is { $most } { $most ->
        [one] connection
       *[other] connections
    }. Try again later.
address-full = Your address has reached the limit of { $most } { $most ->
        [one] connection
       *[other] connections
    }. Close one, and try again.
idle-too-long = No key for { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }, which is this server’s limit.
too-much-input = More than { $most } bytes of input were waiting, which is this server’s limit.
too-slow = Your connection fell more than { $most } bytes behind, which is this server’s limit.
window-clamped = This server draws at most { $columns } columns by { $rows } rows.
taken-over = You have connected again from elsewhere, and the game goes on there.
server-stopping = The server is stopping.
internal-fault = advterm met a fault of its own. Connect again to go on from your last autosave.
