//! Linux, macOS and the BSDs.

mod console;
mod priority;
#[cfg(feature = "ssh")]
mod server;
mod signals;

pub use console::{Console, write_out};
pub use priority::give_way;
#[cfg(feature = "ssh")]
pub use server::{StopRequests, create_private_folder, raise_open_file_limit, write_private_file};

/// What stands in for variables that are not set. Here, the environment says it all.
pub fn usual_variables() -> Vec<(&'static str, String)> {
    Vec::new()
}
