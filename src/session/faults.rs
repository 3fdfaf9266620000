//! Lets a test make file operations fail, in its own folder alone.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// Which operations under a folder fail, counted from 0.
pub struct Plan {
    pub first: usize,
    pub how_many: usize,
    /// The operations so far.
    pub count: usize,
}

type SharedPlan = Arc<Mutex<Plan>>;

static PLANS: Mutex<Vec<(PathBuf, SharedPlan)>> = Mutex::new(Vec::new());

/// The plan holds for as long as the caller keeps it.
pub fn plan(folder: &Path, first: usize, how_many: usize) -> SharedPlan {
    let plan = Arc::new(Mutex::new(Plan {
        first,
        how_many,
        count: 0,
    }));
    let mut plans = PLANS.lock().unwrap();
    plans.retain(|(_, plan)| Arc::strong_count(plan) > 1);
    plans.push((folder.to_owned(), plan.clone()));
    plan
}

/// Counts an operation, and fails it if the plan says so.
pub fn may_fail(path: &Path) -> io::Result<()> {
    for (folder, plan) in PLANS.lock().unwrap().iter() {
        if path.starts_with(folder) && Arc::strong_count(plan) > 1 {
            let mut plan = plan.lock().unwrap();
            let number = plan.count;
            plan.count += 1;
            if number >= plan.first && number - plan.first < plan.how_many {
                return Err(io::Error::other("injected fault"));
            }
        }
    }
    Ok(())
}
