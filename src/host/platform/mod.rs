//! Everything that differs from one system to another. A system has a folder here, and gives the
//! same few names.

mod events;
#[cfg(unix)]
mod unix;

pub use events::{Reading, Signal};
#[cfg(unix)]
pub use unix::{Console, give_way, write_out};
#[cfg(all(unix, feature = "ssh"))]
pub use unix::{StopRequests, create_private_folder, raise_open_file_limit, write_private_file};
