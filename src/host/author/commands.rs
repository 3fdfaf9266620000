//! Sends each command for authors to the code that carries it out.

use clap::CommandFactory;
use clap_complete::Shell;

use super::output::print;
use super::scaffold::Template;
use super::{charting, checking, locale, scaffold, solving};
use crate::host::cli::{AuthorCommand, Cli, Format};
use crate::host::failure::{Failure, Status};
use crate::load;

/// Carries out one command.
pub fn run(command: AuthorCommand) -> Result<Status, Failure> {
    match command {
        AuthorCommand::Check {
            game,
            strict,
            format,
            json,
            info,
        } => {
            let options = checking::Options {
                format: if json { Format::Json } else { format },
                strict,
                info,
            };
            return checking::run(&game, &options);
        }
        AuthorCommand::Solve(options) => return solving::run(&options),
        AuthorCommand::Graph(options) => charting::run(&options)?,
        AuthorCommand::New { dir, book: false } => scaffold::write(&dir, Template::Rooms)?,
        AuthorCommand::New { dir, book: true } => scaffold::write(&dir, Template::Book)?,
        AuthorCommand::Locale { game, code } => locale::update(&game, &code)?,
        AuthorCommand::Schema => print(format!("{:#}\n", load::schema()))?,
        AuthorCommand::Completions { shell } => completions(shell)?,
        AuthorCommand::Man => man_page()?,
    }
    Ok(Status::Fine)
}

fn completions(shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "advterm", &mut script);
    print(script)
}

fn man_page() -> Result<(), Failure> {
    let mut page = Vec::new();
    let man = clap_mangen::Man::new(Cli::command());
    man.render(&mut page).map_err(Failure::fault)?;
    print(page)
}
