//! Writes autosaves away from the player's thread, so that no key waits for the disk.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::files;
use crate::play::Snapshot;

/// A disk commits many waiting files together, so a large round is written by several threads.
const MOST_WRITERS: usize = 16;
const FILES_FOR_A_WRITER: usize = 8;

/// Why a player's last autosave failed, if it did.
pub(super) type LastError = Arc<Mutex<Option<io::Error>>>;

/// Writes autosaves in rounds. Of each file, only the latest version is written.
pub struct Autosaver {
    queue: Mutex<Queue>,
    changed: Condvar,
    rest: Duration,
}

struct Job {
    path: PathBuf,
    snapshot: Snapshot,
    last_error: LastError,
}

#[derive(Default)]
struct Queue {
    waiting: HashMap<PathBuf, Job>,
    writing: HashSet<PathBuf>,
    is_running: bool,
    /// Someone is waiting for their file.
    is_urgent: bool,
}

impl Queue {
    fn holds(&self, path: &Path) -> bool {
        self.waiting.contains_key(path) || self.writing.contains(path)
    }
}

impl Autosaver {
    /// `rest` is the least time between two rounds, unless someone is waiting for their file.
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

    pub(super) fn submit(
        self: &Arc<Self>,
        path: &Path,
        snapshot: Snapshot,
        last_error: &LastError,
    ) {
        let job = Job {
            path: path.to_owned(),
            snapshot,
            last_error: last_error.clone(),
        };
        let mut queue = self.queue();
        queue.waiting.insert(path.to_owned(), job);
        if queue.is_running {
            return;
        }
        let autosaver = self.clone();
        match thread::Builder::new()
            .name("autosave".into())
            .spawn(move || autosaver.run())
        {
            Ok(_) => queue.is_running = true,
            Err(error) => record(last_error, Err(error)),
        }
    }

    /// Waits until this file is on the disk.
    pub(super) fn flush(&self, path: &Path) {
        let mut queue = self.queue();
        while queue.is_running && queue.holds(path) {
            if !queue.is_urgent {
                queue.is_urgent = true;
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
            let jobs = std::mem::take(&mut queue.waiting);
            queue.writing = jobs.keys().cloned().collect();
            queue.is_urgent = false;
            drop(queue);
            write_round(jobs.into_values().collect());
            queue = self.queue();
            queue.writing.clear();
            self.changed.notify_all();
            let rested = self
                .changed
                .wait_timeout_while(queue, self.rest, |queue| !queue.is_urgent);
            (queue, _) = rested.unwrap_or_else(PoisonError::into_inner);
        }
        queue.is_running = false;
    }
}

fn write_round(jobs: Vec<Job>) {
    let writers = jobs.len().div_ceil(FILES_FOR_A_WRITER).min(MOST_WRITERS);
    let jobs = Mutex::new(jobs);
    thread::scope(|scope| {
        for _ in 1..writers {
            // If a thread cannot be had, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || write_each(&jobs));
        }
        write_each(&jobs);
    });
}

fn write_each(jobs: &Mutex<Vec<Job>>) {
    loop {
        let next = jobs.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let Some(job) = next else {
            return;
        };
        record(
            &job.last_error,
            files::write(&job.path, &job.snapshot.to_json()),
        );
    }
}

fn record(last_error: &LastError, outcome: io::Result<()>) {
    *last_error.lock().unwrap_or_else(PoisonError::into_inner) = outcome.err();
}
