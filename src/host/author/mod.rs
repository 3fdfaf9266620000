//! The commands for authors.

mod scaffold;
pub mod solving;

use std::io::{IsTerminal, Write};
use std::path::Path;

use clap::CommandFactory;

use super::cli::{AuthorCommand, Cli, Format};
use super::environment::Environment;
use super::failure::{Failure, Status};
use crate::check;
use crate::load::{self, Diagnostic, Files, Purpose, Severity};

/// Unlike `print!`, this does not panic on a closed pipe.
fn print(text: impl AsRef<[u8]>) {
    let _ = std::io::stdout().write_all(text.as_ref());
}

pub fn run(command: AuthorCommand) -> Result<Status, Failure> {
    let mut out = Vec::new();
    match command {
        AuthorCommand::Check {
            game,
            strict,
            format,
            json,
            info,
        } => {
            return check_game(
                &game,
                strict,
                if json { Format::Json } else { format },
                info,
            );
        }
        AuthorCommand::Solve(options) => return solving::run(&options),
        AuthorCommand::New { dir } => scaffold::write(&dir)?,
        AuthorCommand::Locale { game, code } => locale(&game, &code)?,
        AuthorCommand::Schema => print(format!("{:#}\n", load::schema())),
        AuthorCommand::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "advterm", &mut out)
        }
        AuthorCommand::Man => clap_mangen::Man::new(Cli::command())
            .render(&mut out)
            .map_err(Failure::fault)?,
    }
    print(out);
    Ok(Status::Fine)
}

pub fn findings(files: &Files) -> Vec<Diagnostic> {
    load::load(files, Purpose::Authoring).map_or_else(
        |error| error.diagnostics,
        |loaded| check::check(&loaded, crate::ui::screen::is_own_key),
    )
}

fn check_game(path: &Path, strict: bool, format: Format, info: bool) -> Result<Status, Failure> {
    let files = Files::at(path).inspect_err(|error| {
        if matches!(format, Format::Json) {
            print(format!("{:#}\n", serde_json::json!(error.diagnostics)));
        }
    })?;
    let mut findings = findings(&files);
    findings.retain(|finding| info || finding.severity != Severity::Info);
    let count = |severity| {
        findings
            .iter()
            .filter(|finding| finding.severity == severity)
            .count()
    };
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    let coloured = std::io::stdout().is_terminal() && !Environment::of_process().refuses_color();
    match format {
        Format::Json => print(format!("{:#}\n", serde_json::json!(findings))),
        Format::Short => findings
            .iter()
            .for_each(|finding| print(finding.one_line() + "\n")),
        Format::Full => {
            findings
                .iter()
                .for_each(|finding| print(finding.with_excerpt(coloured) + "\n\n"));
            print(format!(
                "{}: {errors} error(s), {warnings} warning(s)\n",
                path.display()
            ));
        }
    }
    Ok(if errors > 0 || (strict && warnings > 0) {
        Status::Fault
    } else {
        Status::Fine
    })
}

fn locale(path: &Path, code: &str) -> Result<(), Failure> {
    if !(2..=20).contains(&code.len())
        || !code
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
    {
        return Err(Failure::usage(format!(
            "`{}` is not a language code, such as fr or pt-BR",
            load::printable(code)
        )));
    }
    let files = Files::at(path)?;
    let loaded = load::load(&files, Purpose::Authoring)?;
    if loaded.game.is_gamebook {
        return Err(Failure::usage(
            "a gamebook has a whole book for each language: copy one, and translate that",
        ));
    }
    if loaded
        .game
        .languages()
        .next()
        .is_some_and(|own| own.eq_ignore_ascii_case(code))
    {
        return Err(Failure::usage(format!(
            "the game is written in `{code}`, so there is nothing to translate"
        )));
    }
    let existing = loaded
        .notes
        .locales
        .iter()
        .find(|locale| locale.code.eq_ignore_ascii_case(code));
    let (language, region) = code.split_at(code.find(['-', '_']).unwrap_or(code.len()));
    let code = existing.map_or(language.to_ascii_lowercase() + region, |locale| {
        locale.code.clone()
    });
    let name = format!("locales/{code}.json");
    let update = check::translation::update(
        &loaded.notes,
        &load::read_json(&files, &name).unwrap_or_default(),
    );
    let file = files.path(&name);
    // Written beside the old file first, so that a full disk cannot cost the translator their work.
    let draft = file.with_extension("json.new");
    let text = format!("{:#}\n", serde_json::Value::Object(update.file));
    let written = std::fs::create_dir_all(files.path("locales"))
        .and_then(|()| std::fs::write(&draft, text))
        .and_then(|()| std::fs::rename(&draft, &file));
    written.map_err(|error| Failure::fault(format!("cannot write {}: {error}", file.display())))?;
    print(format!(
        "{}: {} text(s) to translate, {} retired as `_stale:`\n",
        file.display(),
        update.untranslated,
        update.retired
    ));
    Ok(())
}
