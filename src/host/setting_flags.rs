//! The flags that change a setting for one run, made from the table of settings.

use clap::builder::{
    BoolValueParser, PossibleValue, PossibleValuesParser, TypedValueParser, ValueParser,
};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::session::{Flag, Kind, SETTINGS, Setting, Settings, Value};

/// The flags that were given.
#[derive(Clone, Debug, Default)]
pub struct SettingFlags(Vec<Override>);

#[derive(Clone, Debug)]
struct Override {
    set: fn(&mut Settings, Value),
    value: Value,
}

impl SettingFlags {
    /// These win over the ones already here.
    pub fn extend(&mut self, later: SettingFlags) {
        self.0.extend(later.0);
    }

    pub fn apply_to(&self, settings: &mut Settings) {
        for Override { set, value } in &self.0 {
            set(settings, *value);
        }
    }
}

fn value_parser_of(setting: &Setting<Settings>) -> ValueParser {
    match setting.kind {
        Kind::Switch => {
            let opposite = setting.next_value(&Settings::default());
            BoolValueParser::new().map(move |_| opposite).into()
        }
        Kind::Choice(alternatives) => {
            let values = alternatives.iter().map(|alternative| {
                let help = alternative.help.trim().trim_end_matches('.');
                PossibleValue::new(alternative.id).help(help)
            });
            let parser = PossibleValuesParser::new(values).map(|id| {
                let index = alternatives
                    .iter()
                    .position(|alternative| alternative.id == id);
                Value::Choice(index.unwrap_or_default())
            });
            parser.into()
        }
        Kind::Width => ValueParser::new(width),
    }
}

fn width(text: &str) -> Result<Value, String> {
    match text {
        "on" => Ok(Value::WindowWidth),
        "off" => Ok(Value::Width(0)),
        _ => match text.parse() {
            Ok(columns) => Ok(Value::Width(columns)),
            Err(_) => Err(format!("give on, off, or a number up to {}", u16::MAX)),
        },
    }
}

fn argument(setting: &Setting<Settings>, flag: &Flag) -> Arg {
    let argument = Arg::new(setting.id)
        .long(flag.long)
        .help(flag.help)
        .value_parser(value_parser_of(setting));
    match flag.value_name {
        Some(name) => argument.value_name(name),
        None => argument.action(ArgAction::SetTrue),
    }
}

impl Args for SettingFlags {
    fn augment_args(mut command: Command) -> Command {
        for setting in SETTINGS {
            if let Some(flag) = &setting.flag {
                command = command.arg(argument(setting, flag));
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        SettingFlags::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<SettingFlags, Error> {
        let mut flags = SettingFlags::default();
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        for setting in SETTINGS.iter().filter(|setting| setting.flag.is_some()) {
            let is_given =
                matches.value_source(setting.id) == Some(clap::parser::ValueSource::CommandLine);
            if is_given && let Some(&value) = matches.get_one(setting.id) {
                self.0.push(Override {
                    set: setting.set,
                    value,
                });
            }
        }
        Ok(())
    }
}
