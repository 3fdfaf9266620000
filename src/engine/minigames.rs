//! Minigames, which are told and then answered in one go.

use super::event::Event;
use super::frame::Frame;
use super::localizer::Localizer;
use super::machine::Machine;
use super::moves::{MinigameAnswer, Refusal};
use crate::game::{Command, Minigame, TextId, Value};
use crate::i18n::{Phrase, typed_words};
use unicode_segmentation::UnicodeSegmentation;

impl Localizer<'_> {
    /// A line of an introduction, less any sentence that asks for a gesture.
    fn introduction(self, minigame: &Minigame, line: TextId) -> String {
        let whole = self.show(line);
        if !minigame.is_tactile {
            return whole;
        }
        let gestures = typed_words(self.word(Phrase::GestureWords));
        let mut kept = String::new();
        for sentence in whole.split_sentence_bounds() {
            if !typed_words(sentence)
                .iter()
                .any(|word| gestures.contains(word))
            {
                kept.push_str(sentence);
            }
        }
        kept.trim_end().to_owned()
    }
}

impl Machine<'_> {
    pub(super) fn introduce(&mut self, minigame: &Minigame) {
        let Some(lang) = self.context.lang else {
            return;
        };
        for &line in &minigame.intro {
            let text = self.world().localizer(lang).introduction(minigame, line);
            if !text.is_empty() {
                self.emit(|_| Event::Minigame { text });
            }
        }
    }

    pub(super) fn finish_minigame(&mut self, answer: MinigameAnswer) -> Result<(), Refusal> {
        let Some(&Frame::Ask(at, context)) = self.state.stack.last() else {
            return Err(Refusal::NotNow);
        };
        let Some(Command::Minigame(minigame)) = self.game.command(at) else {
            return Err(Refusal::NotNow);
        };
        let (result, lines) = match answer {
            MinigameAnswer::Win => (minigame.won, minigame.win.as_slice()),
            MinigameAnswer::Skip => (minigame.skipped.ok_or(Refusal::NoSkipping)?, &[][..]),
            MinigameAnswer::Lose => {
                let loss = minigame.lost.as_ref().ok_or(Refusal::NoSuchOption)?;
                (loss.result, loss.text.as_slice())
            }
        };
        self.state.stack.pop();
        for &text in lines {
            self.emit(|localizer| Event::Minigame {
                text: localizer.show(text),
            });
        }
        self.set_flag(minigame.result, Value::Text(result));
        self.push_list(minigame.then, context);
        Ok(())
    }
}
