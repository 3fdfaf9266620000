//! What surrounds the scene: the header, the sentence line, verbs, the bag, the story and the hints.

use ratatui::style::{Modifier, Style};

use super::canvas::{Area, fitted, width, wrap};
use super::{Drawing, Hit, stage};
use crate::i18n::{Message, Phrase};
use crate::play::{Item, Verb};
use crate::play::{Menu, Prompt};
use crate::ui::screen::actions::UiAction;
use crate::ui::screen::keymap::{Action, KEYMAP};
use crate::ui::screen::list::List;
use crate::ui::screen::menus::{self, Overlay};
use crate::ui::screen::sentence::Focus;
use crate::ui::screen::story::{Line, Voice};
use crate::ui::screen::theme::{ACCENT, BOLD, DIM, NOTE, PICKED, WARNING};

const WIDEST_TEXT: i32 = 100;

/// The column and row of each of these widths, set one after another in rows this wide.
fn flow(widths: impl Iterator<Item = i32>, columns: i32, gap: i32) -> Vec<(i32, i32)> {
    let (mut x, mut y) = (0, 0);
    let place = |w: i32| {
        if x > 0 && x + w > columns {
            (x, y) = (0, y + 1);
        }
        x += w + gap;
        (x - w - gap, y)
    };
    widths.map(place).collect()
}

fn wrapped(line: &Line, columns: i32) -> Vec<String> {
    wrap(&line.text, columns.min(WIDEST_TEXT) - 2)
}

impl Drawing<'_> {
    pub(super) fn header(&mut self, area: Area) {
        let mut parts: Vec<(String, Overlay)> = Vec::new();
        let players = self.view.players.clone();
        parts.extend(
            players
                .iter()
                .find(|player| player.active && players.len() > 1)
                .map(|player| (player.name.clone(), Overlay::Players)),
        );
        if let Some(sheet) = self.view.sheet.clone() {
            let gauges = sheet
                .stats
                .iter()
                .filter_map(|stat| Some(format!("{} {}/{}", stat.name, stat.value, stat.max?)));
            parts.extend(gauges.map(|gauge| (gauge, Overlay::Sheet)));
            parts.push((
                format!(
                    "{} {}/{}",
                    self.words.get(Phrase::Bag),
                    self.view.bag.len(),
                    sheet.capacity
                ),
                Overlay::Bag,
            ));
        }
        let name = self
            .view
            .scene
            .clone()
            .map_or_else(|| self.session.play.about().title, |scene| scene.name);
        let name_end = self.canvas.text(
            area.x + 1,
            area.y,
            &fitted(&name, area.w - 2),
            self.theme.tint(ACCENT).patch(BOLD),
        );
        let start = |parts: &[(String, Overlay)]| {
            area.right() + 2 - parts.iter().map(|part| width(&part.0) + 3).sum::<i32>()
        };
        while !parts.is_empty() && start(&parts) <= name_end + 1 {
            parts.pop();
        }
        let mut x = start(&parts);
        for (text, overlay) in parts {
            self.mark(
                Area::row(x, area.y, width(&text)),
                Hit::UiAction(UiAction::Open(overlay)),
            );
            x = self.canvas.text(x, area.y, &text, Style::new()) + 3;
        }
    }

    pub(super) fn room(&mut self, area: Area, question: Option<&List>) {
        let (view, text_area) = (self.view.clone(), area.grown(-1, 0));
        let gap = if view
            .verbs
            .iter()
            .map(|verb| width(&verb.label) + 2)
            .sum::<i32>()
            - 2
            <= text_area.w
        {
            2
        } else {
            1
        };
        let verbs = flow(
            view.verbs.iter().map(|verb| width(&verb.label)),
            text_area.w,
            gap,
        );
        let verb_rows = verbs.last().map_or(0, |last| last.1 + 1).min(3);
        let least_story = (area.h / 5).clamp(2, 6);
        let (scene, mut rest) = area.split_top(
            stage::rows_wanted(&view, area.w)
                .min(area.h - 2 - verb_rows - least_story)
                .max(4),
        );
        self.stage(scene, &view);
        rest = rest.grown(-1, 0);
        if let Some(list) = question {
            // The menu grows over the scene rather than squeezing it, so nothing jumps.
            let rows = self.rows_of(list, rest.w).min(area.h * 3 / 5 - 1) + 1;
            let panel = area.split_bottom(rest.h.max(rows + least_story)).1;
            self.canvas.clear(panel);
            self.layout.hits.clear();
            let (story, menu) = panel.grown(-1, 0).split_top(
                (panel.h - rows).min(self.story_lines(rest.w, panel.h as usize).len() as i32),
            );
            self.story(story);
            let (rule, menu) = menu.split_top(1);
            self.rule(rule, &list.title);
            return self.rows(menu, list);
        }
        let (sentence, rest) = rest.split_top(1);
        let (verb_area, rest) = rest.split_top(verb_rows);
        let (bag, story) = rest.split_top(1);
        self.sentence(sentence);
        for (verb, (x, y)) in view
            .verbs
            .iter()
            .zip(verbs)
            .filter(|(_, (_, y))| *y < verb_area.h)
        {
            self.verb(verb_area.x + x, verb_area.y + y, verb);
        }
        self.bag(bag, &view.bag);
        if story.h > 6 {
            self.rule(story.split_top(1).0, "");
        }
        self.story(story.split_top(i32::from(story.h > 6)).1);
    }

    pub(super) fn rule(&mut self, area: Area, title: &str) {
        area.cells()
            .for_each(|(x, y)| self.canvas.sign(x, y, '─', DIM));
        if !title.is_empty() {
            self.canvas.text(
                area.x + 2,
                area.y,
                &format!(" {} ", fitted(title, area.w - 6)),
                BOLD,
            );
        }
    }

    fn sentence(&mut self, area: Area) {
        let (sentence, is_busy) = (&self.screen.sentence, self.screen.story.has_more());
        let text = format!(
            "> {}",
            if is_busy {
                String::new()
            } else {
                sentence.reading(&self.view, self.words)
            }
        );
        let end = self.canvas.text(
            area.x,
            area.y,
            &fitted(&text, area.w),
            if is_busy { DIM } else { BOLD },
        );
        let in_hand = sentence.item.is_some()
            && sentence
                .verb
                .as_ref()
                .and_then(|id| self.view.verb(id))
                .is_none_or(|verb| verb.one_term)
            && sentence.item.as_deref() == sentence.focus.as_ref().map(Focus::id);
        let description = sentence
            .focus
            .as_ref()
            .and_then(|focus| focus.describe(&self.view)?.1);
        let status = in_hand
            .then(|| self.words.get(Phrase::InHandTip).into())
            .or(description)
            .or(crate::ui::phrases::guide_line(&self.session.play));
        if let Some(status) = status.filter(|_| !is_busy) {
            self.canvas.text(
                end + 3,
                area.y,
                &fitted(&status, area.right() - end - 3),
                DIM,
            );
        }
        self.cursor = self.cursor.or(Some((end, area.y))).filter(|_| !is_busy);
    }

    fn verb(&mut self, x: i32, y: i32, verb: &Verb) {
        let is_picked = self.screen.sentence.verb.as_ref() == Some(&verb.id);
        let mood = if is_picked {
            PICKED
        } else if self.screen.story.is_telling() {
            DIM
        } else {
            Style::new()
        };
        let style = self.theme.tint(verb.color).patch(mood);
        let end = self.canvas.text(x, y, &verb.label, style);
        let is_key = |&(_, letter): &(usize, char)| {
            self.session.settings.verb_keys
                && verb.key.is_some_and(|key| letter.to_lowercase().eq([key]))
        };
        if let Some((index, letter)) = verb.label.char_indices().find(is_key) {
            self.canvas.text(
                x + width(&verb.label[..index]),
                y,
                &letter.to_string(),
                style.add_modifier(Modifier::UNDERLINED),
            );
        }
        self.mark(Area::row(x, y, end - x), Hit::Verb(verb.id.clone()));
    }

    fn bag(&mut self, area: Area, items: &[Item]) {
        let sentence = &self.screen.sentence;
        let start = self.canvas.text(
            area.x,
            area.y,
            &self.words.format(Message::Says {
                speaker: self.words.get(Phrase::Bag),
                text: "",
            }),
            DIM,
        );
        let open_bag = Hit::UiAction(UiAction::Key(Action::Bag));
        self.mark(Area::row(area.x, area.y, start - area.x), open_bag.clone());
        // A bag too long for its row shows the part that has the focus.
        let places = flow(
            items.iter().map(|item| width(&item.name)),
            area.right() - start - 4,
            2,
        );
        let focused = items
            .iter()
            .position(|item| sentence.focus == Some(Focus::Item(item.id.clone())));
        let page = focused.map_or(0, |index| places[index].1);
        for (index, (item, &(x, _))) in items
            .iter()
            .zip(&places)
            .enumerate()
            .filter(|(_, (_, place))| place.1 == page)
        {
            let is_in_hand = sentence.item.as_ref() == Some(&item.id);
            let style = if focused == Some(index) || is_in_hand {
                PICKED
            } else if item.used {
                DIM
            } else {
                Style::new()
            };
            let end = self.canvas.text(start + x, area.y, &item.name, style);
            if places.get(index + 1).is_some_and(|next| next.1 == page) {
                self.canvas.sign(end, area.y, ',', DIM);
            }
            if focused == Some(index) {
                self.canvas.sign(start + x - 1, area.y, '>', BOLD);
                self.cursor = Some((start + x, area.y));
            }
            self.mark(
                Area::row(start + x, area.y, end - start - x),
                Hit::Focus(Focus::Item(item.id.clone())),
            );
        }
        let hidden = places.iter().filter(|place| place.1 != page).count();
        if hidden > 0 {
            self.canvas
                .text(area.right() - 3, area.y, &format!("+{hidden}"), BOLD);
            self.mark(Area::row(area.right() - 3, area.y, 3), open_bag);
        }
    }

    pub(super) fn voice_style(&self, line: &Line) -> Style {
        match line.voice {
            Voice::Note => self.theme.tint(NOTE),
            Voice::Warning => self.theme.tint(WARNING).patch(BOLD),
            _ => Style::new(),
        }
    }

    /// The last rows of the story, each with its age in lines and whether it begins its line.
    fn story_lines(&self, columns: i32, most: usize) -> Vec<(usize, bool, String)> {
        let aged = |(age, line): (usize, &Line)| {
            wrapped(line, columns)
                .into_iter()
                .enumerate()
                .rev()
                .map(move |(index, row)| (age, index == 0, row))
        };
        let mut rows: Vec<_> = self
            .screen
            .story
            .log
            .iter()
            .rev()
            .enumerate()
            .flat_map(aged)
            .take(most)
            .collect();
        rows.reverse();
        rows
    }

    fn story(&mut self, mut area: Area) {
        let story = &self.screen.story;
        // A long line being told takes the rows that it needs.
        let told = story
            .log
            .iter()
            .rev()
            .take(if story.is_telling() { story.in_view } else { 0 });
        let needed = told
            .map(|line| wrapped(line, area.w).len() as i32)
            .sum::<i32>()
            .min(12);
        if needed > area.h {
            area = Area {
                y: area.bottom() - needed,
                h: needed,
                ..area
            };
            self.canvas.clear(area.grown(1, 0));
        }
        let rows = self.story_lines(area.w, area.h.max(0) as usize);
        for (y, (age, begins, text)) in (area.y..).zip(&rows) {
            let line = &story.log[story.log.len() - 1 - age];
            let fade = if *age < story.fresh {
                Style::new()
            } else {
                DIM
            };
            let end = self
                .canvas
                .text(area.x, y, text, self.voice_style(line).patch(fade));
            if let (Voice::Speaker(_, length, color), true) = (&line.voice, begins) {
                let style =
                    self.theme
                        .tint(*color)
                        .patch(if *age < story.fresh { BOLD } else { DIM });
                self.canvas
                    .text(area.x, y, text.get(..*length).unwrap_or(text), style);
            }
            if story.is_telling() && y + 1 == area.y + rows.len() as i32 {
                self.canvas.sign(end + 1, y, '▼', self.theme.tint(ACCENT));
            }
        }
    }

    /// The few keys that matter just now.
    pub(super) fn hints(&mut self, area: Area) {
        use Action::{
            Advance, Bag, Cancel, Confirm, Help, Hint, LookMenu, Map, NextTarget, Switch, Undo,
            VerbMenu,
        };
        let (screen, prompt) = (self.screen, self.session.play.prompt());
        let is_close_up = self.view.scene.clone().is_some_and(|scene| scene.close_up);
        let hints: &[(Action, Phrase)] = match (screen.overlays.last(), &prompt) {
            (Some((Overlay::Title, _)), _) => {
                &[(Confirm, Phrase::ToChoose), (Help, Phrase::ToHelp)]
            }
            (Some((_, list)), _) if list.is_text() => &[(Cancel, Phrase::ToClose)],
            (Some(_), _) => &[(Confirm, Phrase::ToChoose), (Cancel, Phrase::ToClose)],
            _ if screen.story.has_more() => &[(Advance, Phrase::ToGoOn), (Cancel, Phrase::ToSkip)],
            _ if screen.story.is_telling() => &[(Advance, Phrase::ToGoOn)],
            (_, Prompt::Action { .. }) => &[
                (NextTarget, Phrase::ToPick),
                (Confirm, Phrase::ToAct),
                (VerbMenu, Phrase::ToVerbs),
                (Bag, Phrase::ToBag),
                (Hint, Phrase::ToHint),
                (
                    Cancel,
                    if screen.sentence.is_begun() || is_close_up {
                        Phrase::ToGoBack
                    } else {
                        Phrase::ToMenu
                    },
                ),
                (Help, Phrase::ToHelp),
                (LookMenu, Phrase::ToLook),
                (Switch, Phrase::ToSwitch),
                (Map, Phrase::ToMap),
            ],
            (_, Prompt::Create { .. }) => &[(Confirm, Phrase::ToChoose), (Cancel, Phrase::ToMenu)],
            (
                _,
                Prompt::Choice {
                    menu: Menu::Talk | Menu::Map,
                    ..
                },
            ) => &[
                (Confirm, Phrase::ToChoose),
                (Cancel, Phrase::ToLeave),
                (Help, Phrase::ToHelp),
            ],
            _ => &[
                (Confirm, Phrase::ToChoose),
                (Bag, Phrase::ToBag),
                (Undo, Phrase::ToUndo),
                (Cancel, Phrase::ToMenu),
                (Help, Phrase::ToHelp),
            ],
        };
        let mut x = area.x + 1;
        if !screen.overlays.is_empty() || (screen.question.is_some() && !screen.story.is_telling())
        {
            x = self.canvas.text(x, area.y, "↑↓", BOLD) + 2;
        }
        for &(action, word) in hints.iter().filter(|(action, _)| {
            matches!(action, Confirm | Cancel) || menus::is_available(*action, self.session)
        }) {
            let (key, what) = (action.key_name(self.words), self.words.get(word));
            if x + width(&key) + 1 + width(what) <= area.right() {
                let after_key = self.canvas.text(x, area.y, &key, BOLD);
                let end = self.canvas.text(after_key + 1, area.y, what, DIM);
                KEYMAP
                    .iter()
                    .find(|entry| entry.0 == action)
                    .into_iter()
                    .for_each(|entry| {
                        self.mark(Area::row(x, area.y, end - x), Hit::Key(entry.1[0]))
                    });
                x = end + 2;
            }
        }
    }
}
