//! The threads that play the server's games. A game has one only while it answers.
//!
//! A few threads serve any crowd, which keeps their memory small and warm. A game may also hold its
//! thread for seconds, on a slow step, a search or the disk, so another is added whenever all are held.

use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::pacer::Pacer;

const THREADS_A_CORE: usize = 3;
/// If games wait this long and none is taken up, every thread is being held.
const LONGEST_STANDSTILL: Duration = Duration::from_millis(5);

/// Runs games, in the order in which they are woken.
pub struct Workers {
    /// Hears how long each game waited for a thread.
    pub pacer: Pacer,
    usual_threads: usize,
    schedule: Mutex<Schedule>,
    is_backed_up: Condvar,
}

#[derive(Default)]
struct Schedule {
    waiting: VecDeque<Woken>,
    /// The last to have worked is the next to be used.
    idle: Vec<Thread>,
    busy: usize,
    /// How many games have been taken up so far.
    taken: u64,
}

struct Woken {
    task: Arc<Task>,
    at: Instant,
}

struct Task {
    /// Absent once it is over.
    game: Mutex<Option<Pin<Box<dyn Future<Output = ()> + Send>>>>,
    is_waiting: AtomicBool,
    workers: Arc<Workers>,
}

impl Wake for Task {
    fn wake(self: Arc<Self>) {
        let was_waiting = self.is_waiting.swap(true, Ordering::SeqCst);
        if !was_waiting {
            self.workers.clone().enqueue(self);
        }
    }
}

impl Task {
    fn run(self: &Arc<Self>) {
        let mut slot = self.game.lock().unwrap_or_else(PoisonError::into_inner);
        self.is_waiting.store(false, Ordering::SeqCst);
        let waker = Waker::from(self.clone());
        if let Some(game) = &mut *slot
            && game
                .as_mut()
                .poll(&mut Context::from_waker(&waker))
                .is_ready()
        {
            *slot = None;
        }
    }
}

impl Workers {
    /// Fails if the system gives it no thread.
    pub fn start(cores: usize) -> io::Result<Arc<Workers>> {
        let workers = Arc::new(Workers {
            pacer: Pacer::new(Instant::now()),
            usual_threads: cores * THREADS_A_CORE,
            schedule: Mutex::default(),
            is_backed_up: Condvar::new(),
        });
        let watched = workers.clone();
        let watcher = thread::Builder::new().name("watcher".into());
        watcher.spawn(move || watched.watch())?;
        Ok(workers)
    }

    /// `game` must catch its own panics.
    pub fn spawn(self: &Arc<Self>, game: impl Future<Output = ()> + Send + 'static) {
        let task = Arc::new(Task {
            game: Mutex::new(Some(Box::pin(game))),
            is_waiting: AtomicBool::new(false),
            workers: self.clone(),
        });
        task.wake();
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enqueue(self: Arc<Self>, task: Arc<Task>) {
        let at = Instant::now();
        let mut schedule = self.schedule();
        schedule.waiting.push_back(Woken { task, at });
        if schedule.busy < self.usual_threads {
            self.add_worker(schedule);
        } else {
            self.is_backed_up.notify_one();
        }
    }

    fn add_worker(self: &Arc<Self>, mut schedule: MutexGuard<Schedule>) {
        schedule.busy += 1;
        let idle = schedule.idle.pop();
        drop(schedule);
        if let Some(thread) = idle {
            return thread.unpark();
        }
        let workers = self.clone();
        let worker = thread::Builder::new().name("player".into());
        if worker.spawn(move || workers.work()).is_err() {
            // The watcher tries again.
            self.schedule().busy -= 1;
            self.is_backed_up.notify_one();
        }
    }

    fn work(&self) {
        loop {
            let Woken { task, at } = self.next();
            self.pacer.note_waking(at, Instant::now());
            task.run();
        }
    }

    /// Sleeps until there is a game for this thread.
    fn next(&self) -> Woken {
        let own = thread::current();
        let mut schedule = self.schedule();
        loop {
            if let Some(woken) = schedule.waiting.pop_front() {
                schedule.taken += 1;
                return woken;
            }
            schedule.busy -= 1;
            schedule.idle.push(own.clone());
            while schedule.idle.iter().any(|idle| idle.id() == own.id()) {
                drop(schedule);
                thread::park();
                schedule = self.schedule();
            }
        }
    }

    /// Costs nothing while no game waits.
    fn watch(self: Arc<Self>) {
        loop {
            let backed_up = self
                .is_backed_up
                .wait_while(self.schedule(), |schedule| schedule.waiting.is_empty());
            let taken = backed_up.unwrap_or_else(PoisonError::into_inner).taken;
            thread::sleep(LONGEST_STANDSTILL);
            let schedule = self.schedule();
            if schedule.taken == taken {
                self.add_worker(schedule);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use super::{THREADS_A_CORE, Workers};

    #[test]
    fn games_that_hold_their_threads_keep_no_other_waiting() {
        let games = 4 * THREADS_A_CORE;
        let workers = Workers::start(1).unwrap();
        let everyone = Arc::new(Barrier::new(games + 1));
        let (sender, receiver) = std::sync::mpsc::channel();
        for number in 0..games {
            let everyone = everyone.clone();
            let sender = sender.clone();
            workers.spawn(async move {
                sender.send(number).unwrap();
                everyone.wait();
            });
        }
        let mut begun: Vec<usize> = receiver.iter().take(games).collect();
        begun.sort_unstable();
        assert_eq!(begun, Vec::from_iter(0..games));
        everyone.wait();
    }
}
