//! The `advterm` program.

fn main() -> std::process::ExitCode {
    advterm::main()
}
