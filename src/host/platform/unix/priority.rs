//! Lets other work go first.

/// Gives the calling thread the lowest priority. Only Linux has one for each thread.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    {
        const NICEST: i32 = 19;
        // With no id, Linux takes this to mean the thread. If it fails, the work is still done.
        let _ = rustix::process::setpriority_process(None, NICEST);
    }
}
