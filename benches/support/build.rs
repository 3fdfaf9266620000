//! The builds of advterm that a benchmark measures.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Names another checkout, built with `cargo build --release`, to measure in the same run.
const BASELINE: &str = "BASELINE";

pub struct Build {
    pub name: &'static str,
    program: PathBuf,
    /// Where its `games/` is.
    pub checkout: PathBuf,
}

impl Build {
    /// This one, then the baseline if there is one.
    pub fn all() -> Vec<Build> {
        let mut builds = vec![Build {
            name: "advterm",
            program: env!("CARGO_BIN_EXE_advterm").into(),
            checkout: env!("CARGO_MANIFEST_DIR").into(),
        }];
        if let Some(folder) = std::env::var_os(BASELINE) {
            let checkout = Path::new(&folder).canonicalize().unwrap();
            builds.push(Build {
                name: "baseline",
                program: checkout.join("target/release/advterm"),
                checkout,
            });
        }
        builds
    }

    /// With its own data folder, and nothing from the tester's environment.
    pub fn command(&self, data: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(arguments)
            .current_dir(&self.checkout)
            .env_clear()
            .env("ADVTERM_DATA", data)
            .env("TERM", "xterm-256color");
        command
    }
}
