//! Everything that differs from one system to another. A system has a folder here, and gives the
//! same few names.

mod events;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use events::{Reading, Signal};
pub use system::{Console, give_way, usual_variables, write_out};
#[cfg(feature = "ssh")]
pub use system::{StopRequests, create_private_folder, raise_open_file_limit, write_private_file};
