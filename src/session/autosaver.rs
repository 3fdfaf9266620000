//! Writes autosaves away from the player's thread, so that no key waits for the disk.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::autosave_file::{AutosaveFile, Version};

/// A disk commits many waiting files together, so more threads write when one falls behind.
const MOST_WRITERS: usize = 16;
const LAG_A_WRITER: Duration = Duration::from_millis(50);

/// A crowd's files rest longer, so that about 500 are written a second.
const REST_A_FILE: Duration = Duration::from_millis(2);

/// A writer stays this long for more work, since starting one takes a good part of a key's time.
const LONGEST_IDLENESS: Duration = Duration::from_secs(10);

/// The time between two tries at a file that cannot be written.
const RETRY_REST: Duration = Duration::from_secs(2);

/// Writes each autosave at once, or after a rest if it has just been written. Only its latest version
/// is written, and a crowd's writes are as spread out as its acts.
pub struct Autosaver {
    queue: Mutex<Queue>,
    /// A job has become the first in the queue.
    hastened: Condvar,
    written: Condvar,
    rest: Duration,
}

struct Job {
    file: Arc<AutosaveFile>,
    version: Version,
    due: Instant,
    has_failed: bool,
}

/// Each file is known by the bytes of its path, which compare quickly.
type Key = Arc<[u8]>;

fn key_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

#[derive(Default)]
struct Queue {
    waiting: HashMap<Key, Job>,
    /// Those that are waiting, the soonest first.
    order: BTreeSet<(Instant, Key)>,
    writing: HashSet<Key>,
    writers: usize,
}

impl Queue {
    fn insert(&mut self, job: Job) {
        let key = Key::from(key_of(job.file.path()));
        self.order.insert((job.due, key.clone()));
        self.waiting.insert(key, job);
    }

    fn remove(&mut self, key: &[u8]) -> Option<Job> {
        let (key, job) = self.waiting.remove_entry(key)?;
        self.order.remove(&(job.due, key));
        Some(job)
    }

    fn first_due(&self) -> Option<Instant> {
        self.order.first().map(|(due, _)| *due)
    }

    fn take_first(&mut self) -> Option<Job> {
        let (_, key) = self.order.pop_first()?;
        self.waiting.remove(&key)
    }
}

impl Autosaver {
    /// `rest` is the least time between two writes of a file, unless someone is waiting for it.
    pub fn new(rest: Duration) -> Arc<Autosaver> {
        Arc::new(Autosaver {
            queue: Mutex::default(),
            hastened: Condvar::new(),
            written: Condvar::new(),
            rest,
        })
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn submit(self: &Arc<Self>, file: &Arc<AutosaveFile>, version: Version) {
        let mut queue = self.queue();
        let key = key_of(file.path());
        if let Some(job) = queue.waiting.get_mut(key)
            && !job.has_failed
        {
            job.version = version;
            return;
        }
        queue.remove(key);
        let now = Instant::now();
        let rest = self.rest.max(REST_A_FILE * queue.waiting.len() as u32);
        let rested = file.last_try().map(|last| last + rest);
        let job = Job {
            file: file.clone(),
            version,
            due: rested.map_or(now, |rested| rested.max(now)),
            has_failed: false,
        };
        self.schedule(&mut queue, job);
    }

    fn schedule(self: &Arc<Self>, queue: &mut Queue, job: Job) {
        if queue.first_due().is_none_or(|first| job.due < first) {
            self.hastened.notify_one();
        }
        if queue.writers == 0
            && let Err(error) = self.add_writer(queue)
        {
            job.file.note_failure(error);
        }
        queue.insert(job);
    }

    fn add_writer(self: &Arc<Self>, queue: &mut Queue) -> std::io::Result<()> {
        let autosaver = self.clone();
        let writer = thread::Builder::new().name("autosave".into());
        writer.spawn(move || autosaver.run())?;
        queue.writers += 1;
        Ok(())
    }

    /// Does as `flush` does, then forgets a version of this file that could not be written.
    pub(super) fn give_up(self: &Arc<Self>, path: &Path) {
        self.flush(path);
        self.settled(path).remove(key_of(path));
    }

    /// Waits until this file is on the disk, or its writing has failed.
    pub(super) fn flush(self: &Arc<Self>, path: &Path) {
        let mut queue = self.settled(path);
        let is_untried = queue
            .waiting
            .get(key_of(path))
            .is_some_and(|job| !job.has_failed);
        if is_untried && let Some(job) = queue.remove(key_of(path)) {
            self.write(queue, job);
        }
    }

    /// The queue, once this file is not being written.
    fn settled(&self, path: &Path) -> MutexGuard<'_, Queue> {
        let is_writing = |queue: &mut Queue| queue.writing.contains(key_of(path));
        let settled = self.written.wait_while(self.queue(), is_writing);
        settled.unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets go of the queue meanwhile.
    fn write(self: &Arc<Self>, mut queue: MutexGuard<Queue>, mut job: Job) {
        let key = Key::from(key_of(job.file.path()));
        queue.writing.insert(key.clone());
        drop(queue);
        job.has_failed = !job.file.write(&job.version);
        let mut queue = self.queue();
        queue.writing.remove(&key);
        if job.has_failed && !queue.waiting.contains_key(&key) {
            job.due = Instant::now() + RETRY_REST;
            self.schedule(&mut queue, job);
        }
        self.written.notify_all();
    }

    /// Ends when there has been nothing to write for a while, so an idle player costs nothing.
    fn run(self: Arc<Self>) {
        let mut queue = self.queue();
        loop {
            let now = Instant::now();
            let due = queue.first_due().unwrap_or(now + LONGEST_IDLENESS);
            if due <= now {
                self.write_first(queue, now - due);
                queue = self.queue();
                continue;
            }
            if queue.writers > 1 {
                break;
            }
            let waited = self.hastened.wait_timeout(queue, due - now);
            (queue, _) = waited.unwrap_or_else(PoisonError::into_inner);
            if queue.waiting.is_empty() && now.elapsed() >= LONGEST_IDLENESS {
                break;
            }
        }
        queue.writers -= 1;
    }

    fn write_first(self: &Arc<Self>, mut queue: MutexGuard<Queue>, lag: Duration) {
        let Some(mut job) = queue.take_first() else {
            return;
        };
        if queue.writing.contains(key_of(job.file.path())) {
            job.due = Instant::now() + LAG_A_WRITER;
            return queue.insert(job);
        }
        // Each further writer takes a longer lag, so that a short stall does not bring them all.
        if queue.writers < MOST_WRITERS && lag > LAG_A_WRITER * queue.writers as u32 {
            // If a thread cannot be had, the others do its share.
            let _ = self.add_writer(&mut queue);
        }
        self.write(queue, job);
    }
}
