//! Writes autosaves on a thread of their own, so that no key waits for the disk. Only the latest of each is written.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::durable;
use crate::play::save::Snapshot;

/// Why a player's last autosave failed, if it did.
pub type LastError = Arc<Mutex<Option<std::io::Error>>>;

pub struct Autosaver {
    queue: Mutex<Queue>,
    changed: Condvar,
    /// The least time between two rounds of writing, unless someone is waiting for theirs.
    rest: Duration,
}

#[derive(Default)]
struct Queue {
    waiting: HashMap<PathBuf, (Snapshot, LastError)>,
    writing: Vec<PathBuf>,
    is_running: bool,
    is_urgent: bool,
}

impl Autosaver {
    pub fn new(rest: Duration) -> Arc<Autosaver> {
        Arc::new(Autosaver {
            queue: Mutex::default(),
            changed: Condvar::new(),
            rest,
        })
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::session) fn submit(
        self: &Arc<Self>,
        path: &Path,
        snapshot: Snapshot,
        last_error: &LastError,
    ) {
        let mut queue = self.queue();
        queue
            .waiting
            .insert(path.to_owned(), (snapshot, last_error.clone()));
        if !queue.is_running {
            let autosaver = self.clone();
            queue.is_running = std::thread::Builder::new()
                .name("autosave".into())
                .spawn(move || autosaver.run())
                .is_ok();
        }
    }

    /// Waits until this file is on the disk.
    pub fn flush(&self, path: &Path) {
        let mut queue = self.queue();
        while queue.is_running
            && (queue.waiting.contains_key(path)
                || queue.writing.iter().any(|writing| writing == path))
        {
            if !std::mem::replace(&mut queue.is_urgent, true) {
                self.changed.notify_all();
            }
            queue = self
                .changed
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Ends when there is nothing left to write, so an idle player costs nothing.
    fn run(&self) {
        let mut queue = self.queue();
        while !queue.waiting.is_empty() {
            let jobs: Vec<(PathBuf, (Snapshot, LastError))> = queue.waiting.drain().collect();
            queue.writing = jobs.iter().map(|job| job.0.clone()).collect();
            queue.is_urgent = false;
            drop(queue);
            let files: Vec<(&Path, String)> = jobs
                .iter()
                .map(|(path, (snapshot, _))| (path.as_path(), snapshot.to_json()))
                .collect();
            for (result, (_, (_, last_error))) in durable::write_all(&files).into_iter().zip(&jobs)
            {
                *last_error.lock().unwrap_or_else(PoisonError::into_inner) = result.err();
            }
            drop(files);
            drop(jobs);
            queue = self.queue();
            queue.writing.clear();
            self.changed.notify_all();
            queue = self
                .changed
                .wait_timeout_while(queue, self.rest, |queue| !queue.is_urgent)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        queue.is_running = false;
    }
}
