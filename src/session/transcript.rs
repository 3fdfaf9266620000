//! A record of play, in a file of the player's choice.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disk_errors::disk_error;
use super::files;
use super::player::Session;
use crate::i18n::Message;
use crate::play::PlayError;

impl Session {
    /// Begins adding what is recorded to this file, or else to one beside the saves. Gives its path.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn start_transcript(&mut self, file: Option<&Path>) -> Result<PathBuf, PlayError> {
        let path = match file {
            Some(path) => path.to_owned(),
            None => {
                let path = self.named_saves()?.folder.transcript();
                files::make_parent(&path).map_err(|error| self.transcript_error(&error))?;
                path
            }
        };
        let opened = File::options().create(true).append(true).open(&path);
        self.transcript = Some(opened.map_err(|error| self.transcript_error(&error))?);
        Ok(path)
    }

    /// Closes the transcript.
    pub fn stop_transcript(&mut self) {
        self.transcript = None;
    }

    /// Whether a transcript is being kept.
    pub fn has_transcript(&self) -> bool {
        self.transcript.is_some()
    }

    /// Adds a line to the transcript, if one is being kept. If that fails, it ends with a notice.
    pub fn record(&mut self, line: &str) {
        if let Some(file) = &mut self.transcript
            && let Err(error) = file.write_all(format!("{line}\n").as_bytes())
        {
            self.stop_transcript();
            self.notices.push(self.transcript_error(&error).message);
        }
    }

    fn transcript_error(&self, error: &io::Error) -> PlayError {
        disk_error(&self.play, error, |cause| Message::TranscriptFailed {
            cause,
        })
    }
}
