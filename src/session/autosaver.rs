//! Writes autosaves away from the player's thread, so that no key waits for the disk.

use std::collections::{HashMap, HashSet};

use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::autosave_file::{AutosaveFile, Version};

/// A disk commits many waiting files together, so a large round is written by several threads.
const MOST_WRITERS: usize = 16;
const FILES_FOR_A_WRITER: usize = 8;

/// The time between two tries at a file that cannot be written.
const RETRY_REST: Duration = Duration::from_secs(2);

/// Writes autosaves in rounds. Of each file, only the latest version is written.
pub struct Autosaver {
    queue: Mutex<Queue>,
    changed: Condvar,
    rest: Duration,
}

struct Job {
    file: Arc<AutosaveFile>,
    version: Version,
}

#[derive(Default)]
struct Queue {
    waiting: HashMap<PathBuf, Job>,
    writing: HashSet<PathBuf>,
    /// Each with the time of its next try.
    failed: HashMap<PathBuf, (Job, Instant)>,
    is_running: bool,
    /// Someone is waiting for their file.
    is_urgent: bool,
}

impl Queue {
    fn holds(&self, path: &Path) -> bool {
        self.waiting.contains_key(path) || self.writing.contains(path)
    }

    /// The jobs of the next round.
    fn take_due(&mut self) -> HashMap<PathBuf, Job> {
        let now = Instant::now();
        let mut jobs = std::mem::take(&mut self.waiting);
        for (path, (job, _)) in self.failed.extract_if(|_, (_, due)| *due <= now) {
            jobs.insert(path, job);
        }
        jobs
    }

    fn retry_later(&mut self, jobs: Vec<Job>) {
        let due = Instant::now() + RETRY_REST;
        for job in jobs {
            let path = job.file.path().to_owned();
            if !self.waiting.contains_key(&path) {
                self.failed.insert(path, (job, due));
            }
        }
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

    pub(super) fn submit(self: &Arc<Self>, file: &Arc<AutosaveFile>, version: Version) {
        let job = Job {
            file: file.clone(),
            version,
        };
        let mut queue = self.queue();
        queue.failed.remove(file.path());
        queue.waiting.insert(file.path().to_owned(), job);
        if queue.is_running {
            return;
        }
        let autosaver = self.clone();
        match thread::Builder::new()
            .name("autosave".into())
            .spawn(move || autosaver.run())
        {
            Ok(_) => queue.is_running = true,
            Err(error) => file.note_failure(error),
        }
    }

    /// Waits as `flush` does, then forgets a version of this file that could not be written.
    pub(super) fn give_up(&self, path: &Path) {
        let mut queue = self.settled(path);
        queue.waiting.remove(path);
        queue.failed.remove(path);
    }

    /// Waits until this file is on the disk, or its writing has failed.
    pub(super) fn flush(&self, path: &Path) {
        drop(self.settled(path));
    }

    /// The queue, once no version of this file is waiting or being written.
    fn settled(&self, path: &Path) -> MutexGuard<'_, Queue> {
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
        queue
    }

    /// Ends when there is nothing left to write, so an idle player costs nothing.
    fn run(&self) {
        let mut queue = self.queue();
        while !queue.waiting.is_empty() || !queue.failed.is_empty() {
            let jobs = queue.take_due();
            queue.writing = jobs.keys().cloned().collect();
            queue.is_urgent = false;
            drop(queue);
            let failed = write_round(jobs.into_values().collect());
            queue = self.queue();
            queue.retry_later(failed);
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

/// Gives back the jobs that failed.
fn write_round(jobs: Vec<Job>) -> Vec<Job> {
    let writers = jobs.len().div_ceil(FILES_FOR_A_WRITER).min(MOST_WRITERS);
    let jobs = Mutex::new(jobs);
    let failed = Mutex::default();
    thread::scope(|scope| {
        for _ in 1..writers {
            // If a thread cannot be had, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || write_each(&jobs, &failed));
        }
        write_each(&jobs, &failed);
    });
    failed.into_inner().unwrap_or_else(PoisonError::into_inner)
}

fn write_each(jobs: &Mutex<Vec<Job>>, failed: &Mutex<Vec<Job>>) {
    loop {
        let next = jobs.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let Some(job) = next else {
            return;
        };
        if !job.file.write(&job.version) {
            let mut failed = failed.lock().unwrap_or_else(PoisonError::into_inner);
            failed.push(job);
        }
    }
}
