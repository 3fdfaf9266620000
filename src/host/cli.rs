//! The command line. This one definition gives the help, the man page and the shell
//! completions.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::setting_flags::SettingFlags;
use crate::session::{StartAt, random_seed};

const USUAL_ESC_MS: u16 = 50;

/// Plays point-and-click adventures and gamebooks: on the full screen, as plain lines, over SSH or
/// as JSON.
#[derive(Parser)]
#[command(
    name = "advterm",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 fine, 1 a fault in the game or a failed check, 2 bad usage, \
                  3 a search left undecided."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayOptions,
}

/// Anything but playing.
#[derive(Subcommand)]
pub enum Command {
    /// Let anyone with an SSH client play
    #[cfg(feature = "ssh")]
    Serve(ServeOptions),
    #[command(flatten)]
    Author(AuthorCommand),
}

/// The flags for playing on this machine.
#[derive(Args)]
pub struct PlayOptions {
    /// A game's folder or main file, or a folder of games to choose from
    /// [default: the built-in demo]
    #[arg(value_hint = ValueHint::AnyPath)]
    pub game: Option<PathBuf>,
    #[command(flatten)]
    pub player: PlayerOptions,
    /// Speak the JSON protocol on standard input and output
    #[arg(long, conflicts_with_all = ["plain", "watch"])]
    pub json: bool,
    /// For authors: accept `why` and commands that change the game, and mark the geometry. With
    /// --json: add the state to each reply, and accept draws, dice and script steps
    #[arg(long)]
    pub debug: bool,
    /// Where saves and settings are kept [default: $ADVTERM_DATA, or your data folder]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data: Option<PathBuf>,
    /// Read and write no saves
    #[arg(long, conflicts_with = "load")]
    pub no_save: bool,
    /// Start at one of the game's checkpoints
    #[arg(long, value_name = "ID", conflicts_with_all = ["new", "load"])]
    pub checkpoint: Option<String>,
    /// Reload the game whenever its files change, keeping your place
    #[arg(long, requires = "game")]
    pub watch: bool,
    /// Exit with status 1 unless the game ends and, in line mode, every line is understood
    #[arg(long)]
    pub expect_end: bool,
    /// Leave the player no way to name a file, for sshd's ForceCommand
    #[arg(long, conflicts_with = "watch")]
    pub restricted: bool,
}

/// What a player may ask for, over SSH too. None of these names a file.
#[derive(Args, Clone, Debug, Default)]
pub struct PlayerOptions {
    /// The language to play in, such as fr
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// Line mode, for screen readers and scripts
    #[arg(long, visible_alias = "screen-reader")]
    pub plain: bool,
    /// The full screen, even if line mode is the saved choice
    #[arg(long, conflicts_with = "plain")]
    pub screen: bool,
    /// Start a new game instead of resuming
    #[arg(long)]
    pub new: bool,
    /// Start from a named save
    #[arg(long, value_name = "NAME", conflicts_with = "new")]
    pub load: Option<String>,
    /// Make the dice and random lines of a new game repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub settings: SettingFlags,
    /// Line mode: repeat each line of piped input
    #[arg(long)]
    pub echo: bool,
    /// Line mode: leave line editing to the terminal, rlwrap or Emacs
    #[arg(long)]
    pub cooked: bool,
    /// How long Esc waits in case it starts another key [default: 50]
    #[arg(long, value_name = "MS")]
    pub esc_timeout: Option<u16>,
}

impl PlayerOptions {
    /// A host's flags, with those that a player sent laid over them.
    pub fn overlaid(mut self, sent: PlayerOptions) -> PlayerOptions {
        if sent.new || sent.load.is_some() {
            self.new = sent.new;
            self.load = sent.load;
        }
        self.settings.extend(sent.settings);
        PlayerOptions {
            lang: sent.lang.or(self.lang),
            plain: sent.plain || (self.plain && !sent.screen),
            screen: self.screen || sent.screen,
            seed: sent.seed.or(self.seed),
            echo: self.echo || sent.echo,
            cooked: self.cooked || sent.cooked,
            esc_timeout: sent.esc_timeout.or(self.esc_timeout),
            ..self
        }
    }

    /// Where play begins.
    pub fn start_at(&self) -> StartAt {
        match &self.load {
            Some(name) => StartAt::Load(name.clone()),
            None if self.new => StartAt::New,
            None => StartAt::Resume,
        }
    }

    /// How long Esc waits in case it starts another key.
    pub fn esc_patience(&self) -> Duration {
        Duration::from_millis(self.esc_timeout.unwrap_or(USUAL_ESC_MS).into())
    }

    /// The seed that was given, or else a random one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }
}

/// The tools for an author.
#[derive(Subcommand)]
pub enum AuthorCommand {
    /// Look for mistakes in a game
    Check {
        /// A game's folder or main file
        game: PathBuf,
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
        /// How to print the findings
        #[arg(long, default_value = "full")]
        format: Format,
        /// The same as --format json
        #[arg(long, conflicts_with = "format")]
        json: bool,
        /// Also show findings that are only worth a look
        #[arg(long)]
        info: bool,
    },
    /// Print a win, or prove that the game cannot be lost
    Solve(SolveOptions),
    /// Print the puzzle dependency chart, or the map
    Graph(GraphOptions),
    /// Write a small game to start from
    New {
        /// A folder that does not exist yet, or is empty
        dir: PathBuf,
        /// Write a gamebook in Markdown, not a game of rooms
        #[arg(long)]
        book: bool,
    },
    /// Print a JSON Schema of the game files, for editors
    Schema,
    /// Write or update the files to translate, keeping what is already translated
    Locale {
        /// A game's folder or main file
        game: PathBuf,
        /// The language, such as fr
        code: String,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

/// The flags of `graph`.
#[derive(Args)]
pub struct GraphOptions {
    /// A game's folder or main file
    pub game: PathBuf,
    /// Chart the rooms, or a book's passages, and not the puzzles
    #[arg(long)]
    pub rooms: bool,
    /// The notation to print
    #[arg(long, default_value = "mermaid")]
    pub format: Notation,
    /// The same as --format dot
    #[arg(long, conflicts_with = "format")]
    pub dot: bool,
    /// The language of the names [default: the game's own]
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
}

/// How `graph` writes a chart.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Notation {
    /// For Markdown pages
    Mermaid,
    /// For Graphviz
    Dot,
}

/// How `check` prints its findings.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// With a source excerpt
    Full,
    /// One line each
    #[value(alias = "line")]
    Short,
    /// One JSON array
    Json,
}

/// The flags of `solve`.
#[derive(Args)]
pub struct SolveOptions {
    /// A game's folder or main file
    pub game: PathBuf,
    /// Explore every state, and report dead ends, broken invariants and unseen content
    #[arg(long)]
    pub prove: bool,
    /// Insist on a shortest win, however long it takes to find
    #[arg(long, conflicts_with = "prove")]
    pub shortest: bool,
    /// Start at this checkpoint of the game
    #[arg(long, value_name = "ID")]
    pub checkpoint: Option<String>,
    /// Start from a save: its name, or its file
    #[arg(long, value_name = "SAVE", conflicts_with = "checkpoint")]
    pub load: Option<String>,
    /// Where saves are kept [default: $ADVTERM_DATA, or your data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Aim at this objective, and not at the ending
    #[arg(long, value_name = "ID")]
    pub objective: Option<String>,
    /// The language of the sentences [default: the game's own]
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// Give up after this many states
    #[arg(long, value_name = "N", default_value_t = 20_000_000)]
    pub max_states: usize,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 600.0)]
    pub max_seconds: f64,
    /// Give up before the states take this much memory
    #[arg(long, value_name = "MIB", default_value_t = 1_900)]
    pub max_memory: usize,
    /// Keep all of the state and try every sentence: far slower, for checking the solver itself
    #[arg(long)]
    pub unreduced: bool,
}

/// The flags of `serve`.
#[cfg(feature = "ssh")]
#[derive(Args, Clone)]
pub struct ServeOptions {
    /// The games to offer, or folders of them [default: the built-in demo]
    pub games: Vec<PathBuf>,
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    pub listen: String,
    /// Where the host key and the players' saves are kept [default: $ADVTERM_DATA, or your data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Let in only the public keys of this file
    #[arg(long, value_name = "FILE")]
    pub authorized_keys: Option<PathBuf>,
    /// List the players of the data folder, the longest gone first, and do not serve
    #[arg(long, conflicts_with = "games")]
    pub list_players: bool,
    /// Delete the saves of players gone for this many days, and do not serve
    #[arg(long, value_name = "DAYS", conflicts_with_all = ["games", "list_players"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub prune: Option<u32>,
    #[command(flatten)]
    pub limits: Limits,
}

/// What one server, and each of its players, may take.
#[cfg(feature = "ssh")]
#[derive(Args, Clone)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    pub max_connections: usize,
    /// Connections from one address
    #[arg(long, value_name = "N", default_value_t = 32)]
    pub max_per_address: usize,
    /// Time to log in and start a game
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub login_timeout: u32,
    /// Time without a key before a player is saved and sent off
    #[arg(long, value_name = "SECONDS", default_value_t = 3_600)]
    pub idle_timeout: u32,
    /// The longest typed line
    #[arg(long, value_name = "BYTES", default_value_t = 4_096)]
    pub max_line: usize,
    /// Input that may wait to be played, as when a walkthrough is pasted
    #[arg(long, value_name = "BYTES", default_value_t = 262_144)]
    pub max_input: usize,
    /// The widest window that is drawn
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub max_columns: u16,
    /// The tallest window that is drawn
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_rows: u16,
    /// Output that may wait for a slow client before its game is held back
    #[arg(long, value_name = "BYTES", default_value_t = 65_536)]
    pub max_output: usize,
    /// How long output may stay over --max-output before the client is dropped
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub stall_timeout: u32,
    /// Named saves for each player in each game
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub max_saves: usize,
    /// Keys whose saves are kept, which bounds the data folder
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_players: usize,
}

#[cfg(test)]
mod tests {
    use super::PlayerOptions;

    #[test]
    fn a_player_who_asks_for_the_screen_overrides_the_hosts_line_mode() {
        let host = PlayerOptions {
            plain: true,
            ..PlayerOptions::default()
        };
        let sent = PlayerOptions {
            screen: true,
            ..PlayerOptions::default()
        };
        assert!(host.clone().overlaid(PlayerOptions::default()).plain);
        assert!(!host.overlaid(sent).plain);
    }
}
