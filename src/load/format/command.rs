//! Commands, and the options of a choice, which hold commands in turn.

use super::condition::{Availability, Condition};
use super::effects::{Effects, Test};
use super::minigame::MinigameParams;
use super::operands::{Assignment, Guide, Music, Placing};
use super::values::At;
use crate::load::declare::{
    ANY_OTHER_KEY, Map, OneOrMore, Quiet, Text, Written, either, forms, objects,
};

/// A list of commands.
pub type Commands = Vec<Written<Step>>;

either! {
    /// A line for the hero to say, or any other command.
    pub enum Step {
        Line(Text),
        Command(Box<Command>),
    }
}

objects! {
    /// What a rule, a topic or an option does.
    pub struct Outcome("outcome") {
        /// Effects, which are applied before the commands run.
        "effects" => effects: Option<Written<Effects>>,
        /// The commands to run.
        "do" => commands: Commands,
    }

    /// The screen that a `choice` is shown on.
    pub struct ChoiceScreen("screen") {
        /// The question.
        "title" => title: Option<Text>,
        /// The name of its picture, for graphical clients.
        "decor" => picture: Quiet<Text>,
    }

    /// An option of a `choice`.
    pub struct ChoiceOption("option") {
        /// Its label, which the hero says.
        "text" required => text: Option<Text>,
        /// A stable name, so that saves and translations survive reordering.
        "id" => id: Option<Text>,
        /// Hides it once it has been picked.
        "once" => once: bool,
        /// The name of its picture, for graphical clients.
        "img" => picture: Quiet<Text>,
        ..availability: Availability,
        ..outcome: Outcome,
    }
}

forms! {
    /// A command that is written as an object.
    pub enum Command("command") {
        Say {
            /// `[WHO, TEXT]`: a character says a line.
            "say" => who_and_text: [Text; 2],
            /// A stable name, so that translations survive reordering.
            "id" => id: Option<Text>,
            /// The line is shouted.
            "shout" => shout: bool,
            ignoring ["voice"],
        }
        Set {
            /// Sets a flag to true or, as `[FLAG, VALUE]`, to a boolean, a number or a string.
            "set" => assignment: Assignment,
        }
        Gain {
            /// Puts this item in the bag, unless it is held.
            "gain" => item: Text,
        }
        Lose {
            /// Takes this item out of the bag.
            "lose" => item: Text,
        }
        If {
            /// Branches on this condition.
            "if" => condition: Condition,
            /// Runs if it holds.
            "then" => then: Commands,
            /// Runs if it does not.
            "else" => otherwise: Option<Commands>,
        }
        Toast {
            /// Shows this notice.
            "toast" => text: Text,
            /// A stable name, so that translations survive reordering.
            "id" => id: Option<Text>,
        }
        Used {
            /// Greys these items. They can then be used only while a rule that names them holds.
            "used" => items: OneOrMore,
        }
        Unset {
            /// Clears this flag.
            "unset" => flag: Text,
        }
        Inc {
            /// Adds to this flag.
            "inc" => flag: Text,
            /// How much to add; 1 by default.
            "by" => by: Option<f64>,
        }
        Prop {
            /// `[PROP, STATE]`: changes a prop's state. Another room's is `ROOM.PROP`.
            "prop" => prop_and_state: [Text; 2],
        }
        Show {
            /// Shows this thing, whatever its `visible` says.
            "show" => thing: Text,
            ignoring ["fade"],
        }
        Hide {
            /// Hides this thing, whatever its `visible` says.
            "hide" => thing: Text,
            ignoring ["fade"],
        }
        Unlock {
            /// Adds this place to the map.
            "unlock" => place: Text,
        }
        Goto {
            /// Enters this room, then runs the rest of the list.
            "goto" => room: Text,
            /// The entry or the point to arrive at.
            "at" => at: Option<At>,
        }
        Scene {
            /// Enters this room, or opens or closes it if it is a close-up.
            "scene" => room: Text,
        }
        Map {
            /// Opens the map.
            "map" => opens: bool,
        }
        MoveActor {
            /// `[WHO, ROOM]`: moves a character to a room that has an actor for them.
            "moveActor" => who_and_room: [Text; 2],
            /// The entry or the point to put them at.
            "at" => at: Option<At>,
        }
        Once {
            /// Runs these commands the first time only.
            "once" => commands: Commands,
            /// A stable name, which keeps its count in saves.
            "id" => id: Option<Text>,
            /// The name of its counter, in place of `id`. Several commands may share one.
            "key" => key: Option<Text>,
        }
        Nth {
            /// Runs the next of these branches each time, and stays on the last.
            "nth" => branches: Vec<Commands>,
            /// A stable name, which keeps its count in saves.
            "id" => id: Option<Text>,
            /// The name of its counter, in place of `id`. Several commands may share one.
            "key" => key: Option<Text>,
        }
        Cycle {
            /// Runs the next of these branches each time, and starts over after the last.
            "cycle" => branches: Vec<Commands>,
            /// A stable name, which keeps its count in saves.
            "id" => id: Option<Text>,
            /// The name of its counter, in place of `id`. Several commands may share one.
            "key" => key: Option<Text>,
        }
        Random {
            /// Runs any of these branches but the one that it ran last.
            "random" => branches: Vec<Commands>,
            /// A stable name, which keeps its last pick in saves.
            "id" => id: Option<Text>,
            /// The name of its counter, in place of `id`. Several commands may share one.
            "key" => key: Option<Text>,
        }
        Choice {
            /// Asks the player to pick one of these options.
            "choice" => options: Vec<Written<ChoiceOption>>,
            /// Asks it on a screen of its own. The hero then does not say the pick.
            "screen" => screen: Option<ChoiceScreen>,
            ignoring ["id"],
        }
        Talk {
            /// Opens the conversation with this target.
            "talk" => target: Text,
        }
        Hint {
            /// Gives a hint.
            "hint" => gives: bool,
        }
        Cutscene {
            /// Runs these commands.
            "cutscene" => commands: Commands,
        }
        Guide {
            /// Says a line, and waits for one action, declining others.
            "guide" => guide: Guide,
            /// A stable name, so that translations survive reordering.
            "id" => id: Option<Text>,
        }
        Phone {
            /// Rings, with these characters on the line, until the player picks up.
            "phone" => callers: OneOrMore,
            /// The call.
            "do" => commands: Commands,
        }
        Minigame {
            /// Offers to finish or skip this minigame, and sets the flag `minigame.ID`.
            "minigame" => id: Text,
            /// Its settings, of which the texts and the mode are used.
            "params" => params: Quiet<Box<MinigameParams>>,
            /// Runs afterwards.
            "then" => then: Option<Commands>,
        }
        Parallel {
            /// Runs these branches as one list, in the order that a clock would give.
            "parallel" => branches: Vec<Commands>,
        }
        Anim {
            /// `[WHO, POSE]`: plays a character's animation.
            "anim" => who_and_pose: [Text; 2],
            /// How long it holds a script back; 800 by default.
            "ms" => ms: Option<f64>,
            /// Commands to run, by frame number.
            "at" => frames: Map<Commands>,
        }
        Play {
            /// `[PROP, ANIM]`: runs the commands of a prop's animation, unless it loops.
            "play" => prop_and_animation: [Text; 2],
        }
        Custom {
            /// Runs the command of this name in commands.json.
            "custom" => name: Text,
            ignoring ["args"],
        }
        Emit {
            /// Sends this event to scripts and listeners.
            "emit" => event: Text,
        }
        Wait {
            /// Milliseconds to wait in a script. Elsewhere it only paces the lines.
            "wait" => ms: f64,
        }
        WaitEvent {
            /// Holds a script back until this event is sent.
            "waitEvent" => event: Text,
        }
        WaitUntil {
            /// Holds a script back until this condition holds.
            "waitUntil" => condition: Condition,
        }
        StartScript {
            /// Restarts this script from its top.
            "startScript" => script: Text,
        }
        StopScript {
            /// Stops this script.
            "stopScript" => script: Text,
        }
        SwitchPlayer {
            /// Plays this character from now on.
            "switchPlayer" => who: Text,
        }
        Transfer {
            /// `[ITEM, WHO]`: sends an item to another player.
            "transfer" => item_and_player: [Text; 2],
        }
        End {
            /// Ends the game.
            "end" => ends: bool,
            /// Tells the credits first.
            "credits" => credits: bool,
            /// It ends only a chapter: the player may go on, and a save of it does.
            "keepPlaying" => keep_playing: bool,
            ignoring ["title"],
        }
        Ending {
            /// Tells the player that the ending is sealed, and ends the game.
            "ending" => reveals: bool,
            /// Runs before the game ends.
            "after" => after: Option<Commands>,
        }
        Reveal {
            /// The same as `ending`.
            "reveal" => reveals: bool,
            /// Runs before the game ends.
            "after" => after: Option<Commands>,
        }
        Test {
            /// Branches on two dice plus a stat.
            "test" => test: Test,
            /// Runs if the total reaches the difficulty.
            "then" => then: Commands,
            /// Runs if it does not.
            "else" => otherwise: Option<Commands>,
        }
        Effects {
            /// Applies these effects.
            "effects" => effects: Effects,
        }
        Node {
            /// Plays passages from this one, until one has no choices.
            "node" => node: Text,
        }
        Front {
            /// Makes this character the first of those that the player can steer.
            "front" => who: Text,
        }
        Walk {
            /// Walks to this thing, entry or point.
            "walk" => to: At,
            /// Who walks; the hero by default.
            "who" => who: Option<Text>,
        }
        Place {
            /// Moves someone at once to this thing, entry or point. May also be `[WHO, TO]`.
            "place" => placing: Quiet<Placing>,
            /// Who is moved; the hero by default.
            "who" => who: Option<Text>,
            /// What they then turn toward: a thing, `left` or `right`.
            "face" => toward: Option<Text>,
        }
        Face {
            /// Turns toward this thing, or `left` or `right`.
            "face" => toward: Text,
            /// Who turns; the hero by default.
            "who" => who: Option<Text>,
        }
        Sfx {
            /// The name of a sound, for graphical clients.
            "sfx" => sound: Quiet<Text>,
            /// A text that is shown for the sound.
            "caption" => caption: Option<Text>,
            ignoring ["id"],
        }
        SuspendScript {
            /// Pauses this script where it is.
            "suspendScript" => script: Text,
        }
        ResumeScript {
            /// Lets this script go on from where it was paused.
            "resumeScript" => script: Text,
        }
        Pose {
            /// `[WHO, POSE]`: the name of a character's pose, for graphical clients.
            "pose" => who_and_pose: Quiet<[Text; 2]>,
            ignoring ANY_OTHER_KEY,
        }
        Music {
            /// The name of the music to play, for graphical clients.
            "music" => music: Quiet<Music>,
            ignoring ANY_OTHER_KEY,
        }
    }
    decoration {
        "camera" => Camera,
        "shake" => Shake,
        "stopAnim" => StopAnim,
        "launch" => Launch,
        "spring" => Spring,
        "path" => Path,
        "follow" => Follow,
    }
}
