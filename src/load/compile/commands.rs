//! Command lists. The commands that hold lists are here too, since the two call each other.

use super::conditions::{PropState, available, cond, prop_state};
use super::context::Context;
use super::effects::{effects, roll};
use super::mentions::Mentioned;
use super::simple_commands::{choice_screen, cue, custom, end, set, transfer};
use super::site::{Site, element, or_empty};
use super::{cues, minigames, movement, parallel};
use crate::game::{
    Command, Finale, ListId, MenuOption, Origin, SeenKey, Sequence, Slot, SlotKind, Step, TextId,
    Value,
};
use crate::load::format::{
    self, ChoiceOption, ChoiceScreen, Command as Form, Commands, Guide, Map, MinigameParams,
    Outcome, Text, Written,
};

const USUAL_ANIMATION_MS: f64 = 800.0;

/// Compiles a list, and adds it.
pub fn list(cx: &mut Context, commands: &Commands, site: &Site) -> ListId {
    let steps = steps(cx, commands, site);
    cx.add_list(site, steps)
}

/// The same for a list that may be left out. `path` and `counter` lead to it from its owner.
pub fn optional_list(
    cx: &mut Context,
    commands: &Option<Commands>,
    owner: &Site,
    path: &str,
    counter: &str,
) -> Option<ListId> {
    Some(list(cx, commands.as_ref()?, &owner.inside(path, counter)))
}

/// One list of the `effects` of a rule, a topic or an option, then its `do`.
pub fn outcome(cx: &mut Context, outcome: &Outcome, owner: &Site) -> ListId {
    let mut all = Vec::new();
    if let Some(written) = &outcome.effects {
        let origin = written.origin;
        for command in effects(cx, written, &[&owner.path, ".effects"].concat()) {
            all.push(Step { command, origin });
        }
    }
    let site = owner.inside(".do", "");
    all.extend(steps(cx, &outcome.commands, &site));
    cx.add_list(&site, all)
}

/// The steps of the list at `site`, without adding it.
pub fn steps(cx: &mut Context, commands: &Commands, site: &Site) -> Vec<Step> {
    let numbered = commands.iter().enumerate();
    numbered
        .map(|(index, written)| step(cx, written, index, site))
        .collect()
}

/// Every written command is one step, even if it does nothing here: saves count steps.
pub fn step(cx: &mut Context, written: &Written<format::Step>, index: usize, list: &Site) -> Step {
    let origin = written.origin;
    let command = match &written.value {
        format::Step::Line(text) => Some(Command::Say {
            who: cx.hero(),
            text: cx.texts.add(text, &[&list.path, &element(None, index)]),
            shout: false,
        }),
        format::Step::Command(form) => OneCommand {
            cx,
            list,
            index,
            origin,
        }
        .compile(form),
    };
    let command = command.unwrap_or(Command::Nothing);
    Step { command, origin }
}

/// The compiling of the command at one place in a list.
struct OneCommand<'c, 'a> {
    cx: &'c mut Context<'a>,
    list: &'c Site,
    index: usize,
    origin: Origin,
}

impl OneCommand<'_, '_> {
    /// Absent for a command that does nothing here, or that has been reported.
    fn compile(&mut self, form: &Form) -> Option<Command> {
        let room = self.list.room;
        let cx = &mut *self.cx;
        Some(match form {
            Form::Say {
                who_and_text,
                id,
                shout,
            } => self.say(who_and_text, id, *shout),
            Form::Toast { text, id } => Command::Toast(self.line(Some(text), id, "toast")),
            Form::Guide { guide, id } => self.guide(guide, id)?,
            Form::Talk { target } => Command::Talk(cx.mention(Mentioned::Topics, target, room)),
            Form::Hint { gives } => gives.then_some(Command::Hint)?,
            Form::Node { node } => Command::Node(cx.ids.nodes.find(node)?),
            Form::Choice { options, screen } => self.choice(options, screen),
            Form::Phone { callers, commands } => self.phone(callers, commands),
            Form::Minigame { id, params, then } => self.minigame(id, params.as_deref(), then),

            Form::Gain { item } => Command::Gain(cx.ids.items.find(item)?),
            Form::Lose { item } => Command::Lose(cx.ids.items.find(item)?),
            Form::Used { items } => Command::MarkUsed(cx.ids.items.find_all(items)),
            Form::Transfer { item_and_player } => transfer(cx, item_and_player)?,
            Form::Effects { effects } => self.effects(effects),

            Form::Set { assignment } => set(cx, assignment),
            Form::Unset { flag } => Command::Set(cx.names.flag(flag), Value::Unset),
            Form::Inc { flag, by } => Command::Add(cx.names.flag(flag), by.unwrap_or(1.0)),
            Form::Prop { prop_and_state } => match prop_state(cx, prop_and_state, room) {
                PropState::InRoom { slot, value } => Command::Store(slot, value),
                PropState::InContext { prop, state } => Command::SetProp(prop, state),
            },
            Form::Show { thing } => Command::Show(cx.mention(Mentioned::Thing, thing, room), true),
            Form::Hide { thing } => Command::Show(cx.mention(Mentioned::Thing, thing, room), false),

            Form::Unlock { place } => Command::Unlock(cx.ids.places.find(place)?),
            Form::Map { opens } => opens.then_some(Command::Map)?,
            Form::Goto { room, at } => movement::go_to(cx, room, at)?,
            Form::Scene { room } => Command::Scene(cx.ids.rooms.find(room)?),
            Form::MoveActor { who_and_room, at } => movement::move_actor(cx, who_and_room, at)?,
            Form::SwitchPlayer { who } => Command::SwitchPlayer(cx.player(who)?),
            Form::Front { who } => Command::Front(cx.mention(Mentioned::Character, who, room)),
            Form::Walk { to, who } => movement::walk(cx, who, to),
            Form::Face { toward, who } => movement::face(cx, who, toward),
            Form::Place {
                placing,
                who,
                toward,
            } => {
                let site = self.site();
                movement::place(self.cx, placing.as_ref(), who, toward, &site, self.origin)
            }

            Form::If {
                condition,
                then,
                otherwise,
            } => {
                let then = self.inner(then, ".then", "t");
                let otherwise = self.optional_inner(otherwise, ".else", "e");
                Command::If(cond(self.cx, condition, room), then, otherwise)
            }
            Form::Test {
                test,
                then,
                otherwise,
            } => {
                let pass = self.inner(then, ".then", "t");
                roll(test, pass, self.optional_inner(otherwise, ".else", "e"))?
            }
            Form::Once { commands, id, key } => {
                Command::Once(self.counter(id, key), self.inner(commands, ".once", ""))
            }
            Form::Nth { branches, id, key } => self.sequence(Sequence::Nth, branches, id, key),
            Form::Cycle { branches, id, key } => self.sequence(Sequence::Cycle, branches, id, key),
            Form::Random { branches, id, key } => {
                self.sequence(Sequence::Random, branches, id, key)
            }
            Form::Cutscene { commands } => Command::Run(self.inner(commands, ".cutscene", "c")),
            Form::Parallel { branches } => self.parallel(branches),
            Form::Custom { name } => custom(cx, name)?,

            Form::Emit { event } => Command::Emit(cx.names.symbol(event)),
            Form::Wait { ms } => Command::Wait(*ms as u32),
            Form::WaitEvent { event } => Command::WaitEvent(cx.names.symbol(event)),
            Form::WaitUntil { condition } => Command::WaitUntil(cond(cx, condition, room)),
            Form::StartScript { script } => Command::StartScript(cx.ids.scripts.find(script)?),
            Form::StopScript { script } => Command::StopScript(cx.ids.scripts.find(script)?),
            Form::SuspendScript { script } => {
                Command::SuspendScript(cx.ids.scripts.find_or_warn(script)?)
            }
            Form::ResumeScript { script } => {
                Command::ResumeScript(cx.ids.scripts.find_or_warn(script)?)
            }

            Form::End {
                ends,
                credits,
                keep_playing,
            } => ends.then(|| end(cx, *credits, *keep_playing))?,
            Form::Ending { reveals, after } => reveals.then(|| self.sealed(after, ".ending"))?,
            Form::Reveal { reveals, after } => reveals.then(|| self.sealed(after, ".reveal"))?,

            Form::Anim {
                who_and_pose,
                ms,
                frames,
            } => self.anim(who_and_pose, *ms, frames),
            Form::Play { prop_and_animation } => self.play(prop_and_animation),
            Form::Sfx { sound, caption } => cue(cues::sound(sound, self.caption(caption))?),
            Form::Music { music } => cue(cues::music(music.as_ref()?)?),
            Form::Pose { who_and_pose } => cue(cues::pose(cx, who_and_pose.as_ref()?)),
            Form::Camera => {
                cx.findings.note_camera(room?, self.origin);
                Command::Nothing
            }
            Form::Shake
            | Form::StopAnim
            | Form::Launch
            | Form::Spring
            | Form::Path
            | Form::Follow
            | Form::Unreadable => Command::Nothing,
        })
    }

    /// The command's own site.
    fn site(&self) -> Site {
        let index = self.index;
        self.list
            .inside(&format!("[{index}]"), &format!(".{index}"))
    }

    /// A list that is written inside the command.
    fn inner(&mut self, commands: &Commands, path: &str, counter: &str) -> ListId {
        let site = self.site().inside(path, counter);
        list(self.cx, commands, &site)
    }

    fn optional_inner(
        &mut self,
        commands: &Option<Commands>,
        path: &str,
        counter: &str,
    ) -> Option<ListId> {
        Some(self.inner(commands.as_ref()?, path, counter))
    }

    /// The list of the several commands that this one stands for.
    fn expansion(&mut self, path: &str, commands: Vec<Command>) -> ListId {
        let site = self.site().inside(path, "");
        self.cx.made_list(&site, self.origin, commands)
    }

    /// A text whose path has the command's id, if it has one, in place of its index.
    fn line(&mut self, text: Option<&Text>, id: &Option<Text>, key: &str) -> TextId {
        if let Some(id) = id {
            self.cx.findings.check_unique("line", id);
        }
        let element = element(id.as_ref(), self.index);
        self.cx
            .texts
            .add(text, &[&self.list.path, &element, ".", key])
    }

    fn say(&mut self, [who, text]: &[Text; 2], id: &Option<Text>, shout: bool) -> Command {
        Command::Say {
            who: self.cx.who(who),
            text: self.line(Some(text), id, "say"),
            shout,
        }
    }

    fn guide(&mut self, guide: &Guide, id: &Option<Text>) -> Option<Command> {
        Some(Command::Guide {
            say: self.line(guide.say.as_ref(), id, "guide"),
            verb: self.cx.ids.verbs.find(&guide.verb)?,
            target: self
                .cx
                .mention(Mentioned::Term, guide.target.as_ref()?, None),
        })
    }

    fn caption(&mut self, caption: &Option<Text>) -> Option<TextId> {
        let element = element(None, self.index);
        self.cx
            .texts
            .optional(caption, &[&self.list.path, &element, ".caption"])
    }

    fn choice(
        &mut self,
        written: &[Written<ChoiceOption>],
        screen: &Option<ChoiceScreen>,
    ) -> Command {
        let site = self.site();
        let mut options = Vec::new();
        for (index, one) in written.iter().enumerate() {
            let path = [".choice", &element(one.id.as_ref(), index)].concat();
            options.push(option(
                self.cx,
                one,
                &site.inside(&path, &format!(".o{index}")),
            ));
        }
        let screen = screen
            .as_ref()
            .map(|screen| choice_screen(self.cx, screen, &site));
        Command::Choice(options, screen)
    }

    fn phone(&mut self, callers: &[Text], commands: &Commands) -> Command {
        let callers = callers.iter().map(|caller| self.cx.who(caller)).collect();
        Command::Phone(callers, self.inner(commands, ".do", "ph"))
    }

    fn minigame(
        &mut self,
        id: &str,
        params: Option<&MinigameParams>,
        then: &Option<Commands>,
    ) -> Command {
        let site = self.site();
        let no_params = MinigameParams::default();
        let minigame = minigames::Unfinished::new(self.cx, id, params.unwrap_or(&no_params), &site);
        let then = self.optional_inner(then, ".then", "m");
        minigame.finish(self.cx, then, &site, self.origin)
    }

    fn effects(&mut self, written: &format::Effects) -> Command {
        let site = self.site().inside(".effects", "");
        let commands = effects(self.cx, written, &site.path);
        Command::Run(self.cx.made_list(&site, self.origin, commands))
    }

    /// A count is kept under its `key`, else its `id`, else its place in the file.
    fn counter(&mut self, id: &Option<Text>, key: &Option<Text>) -> Slot {
        self.cx
            .findings
            .check_stable_id("counting block", id.as_ref(), self.origin);
        let site = self.site();
        let named = key.as_ref().or(id.as_ref());
        let key = named.map_or(site.counter.as_str(), Text::as_str);
        self.cx.names.slot(SlotKind::Counter, key)
    }

    fn sequence(
        &mut self,
        order: Sequence,
        branches: &[Commands],
        id: &Option<Text>,
        key: &Option<Text>,
    ) -> Command {
        let name = match order {
            Sequence::Nth => "nth",
            Sequence::Cycle => "cycle",
            Sequence::Random => "random",
        };
        let mut lists = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            lists.push(self.inner(branch, &format!(".{name}[{index}]"), &format!(".{index}")));
        }
        Command::Sequence(order, self.counter(id, key), lists)
    }

    fn parallel(&mut self, written: &[Commands]) -> Command {
        let site = self.site();
        let mut branches = Vec::new();
        for (index, branch) in written.iter().enumerate() {
            let site = site.inside(&format!(".parallel[{index}]"), &format!(".p{index}"));
            branches.push(steps(self.cx, branch, &site));
        }
        let merged = parallel::merge(branches);
        Command::Run(self.cx.add_list(&site.inside(".parallel", ""), merged))
    }

    fn sealed(&mut self, after: &Option<Commands>, path: &str) -> Command {
        let mut commands = vec![Command::SealedText];
        if let Some(after) = self.optional_inner(after, ".after", "rv") {
            commands.push(Command::Run(after));
        }
        commands.push(Command::End(Finale::default()));
        Command::Run(self.expansion(path, commands))
    }

    fn anim(
        &mut self,
        who_and_pose: &[Text; 2],
        ms: Option<f64>,
        frames: &Map<Commands>,
    ) -> Command {
        let mut commands = Vec::new();
        for frame in frames {
            let number = &frame.key;
            let list = self.inner(
                &frame.value,
                &format!(".at[{number}]"),
                &format!(".at{number}"),
            );
            commands.push(Command::Run(list));
        }
        commands.push(Command::Linger(ms.unwrap_or(USUAL_ANIMATION_MS) as u32));
        let list = self.expansion(".anim", commands);
        let pose = cues::pose(self.cx, who_and_pose);
        self.cx.lists.set_cue(list, pose);
        Command::Run(list)
    }

    fn play(&mut self, [prop, animation]: &[Text; 2]) -> Command {
        let animation = self.cx.names.symbol(animation);
        let prop = self
            .cx
            .mention(Mentioned::Animation(animation), prop, self.list.room);
        Command::Play(prop, animation)
    }
}

fn option(cx: &mut Context, written: &Written<ChoiceOption>, site: &Site) -> MenuOption {
    let id = written.id.as_ref();
    cx.findings.check_stable_id("option", id, written.origin);
    MenuOption {
        id: id.map(|id| cx.names.symbol(id)),
        seen: written.once.then(|| picked_key(cx, written, site)),
        text: cx.texts.add(&written.text, &[&site.path, ".text"]),
        cond: available(cx, &written.availability, site.room),
        list: outcome(cx, &written.outcome, site),
        picture: cues::asset(&written.picture),
        origin: written.origin,
    }
}

/// An option with no id is remembered by its text, separately in each room.
fn picked_key(cx: &mut Context, option: &ChoiceOption, site: &Site) -> SeenKey {
    let text = or_empty(&option.text);
    let key = match (&option.id, site.room) {
        (Some(id), _) => format!("choice.{id}"),
        (None, Some(room)) => format!("choice.{}.{text}", cx.room_name(room)),
        (None, None) => return SeenKey::PerRoom(cx.names.symbol(text)),
    };
    SeenKey::Global(cx.seen_slot(&key))
}
