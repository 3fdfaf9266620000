//! Windows 10 and later.

mod console;
mod key_bytes;
mod old_console;
#[cfg(feature = "ssh")]
mod server;
mod stopping;

pub use console::{Console, write_out};
#[cfg(feature = "ssh")]
pub use server::{create_private_folder, raise_open_file_limit, write_private_file};
#[cfg(feature = "ssh")]
pub use stopping::StopRequests;

use crate::i18n::LIST_SEPARATOR;

/// The standard library cannot lower a thread's priority here.
pub fn give_way() {}

/// What stands in for variables that are not set: the user's languages, and the console's colours.
pub fn usual_variables() -> Vec<(&'static str, String)> {
    let mut variables = vec![("COLORTERM", "truecolor".to_owned())];
    if *old_console::IS_OLD_CONSOLE {
        variables.push(("NO_COLOR", "1".to_owned()));
    }
    let languages: Vec<String> = sys_locale::get_locales().collect();
    let has_locale = std::env::var("LANG").is_ok_and(|locale| !locale.is_empty());
    if !languages.is_empty() && !has_locale {
        variables.push(("LC_MESSAGES", languages.join(LIST_SEPARATOR)));
    }
    variables
}
