//! A crowd on `advterm serve`, and sshd with frotz beside it. All of it stays on loopback.
//!
//! After `--` may come the number of players, and then the number of cores for the server.

mod support;

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::keys::PrivateKey;
use support::build::Build;
use support::common::ssh::{Player, SERVE_ON_LOOPBACK, Server, log_in, new_key};
use support::common::{read_json, wait_until};
use support::{Timings, arguments, kib, story};
use tokio::time::{sleep, timeout_at};

const USUAL_PLAYERS: usize = 2_500;
/// Fewer, since each costs sshd some megabytes.
const SSHD_PLAYERS: usize = 100;
const TURNS: usize = 40;
const TERMINAL: Option<(&str, u32, u32)> = Some(("xterm-256color", 80, 24));
/// Looks at things on either side of the lobby, so the hero is walking much of the time. Spaces end what went before.
const ACTS: [&str; 4] = ["   1\r", "   \x1B[C", "   3\r", "   \t"];
/// Takes the umbrella.
const LAST_ACT: &str = "   t8\r";
const CLEAR: &str = "\x1B[2J";
/// A world that moves by itself stops a minute after its player's last key.
const UNTIL_STILL: Duration = Duration::from_secs(65);
const IDLE_TIME: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile);
    let most = rustix::process::Rlimit {
        current: files.maximum,
        ..files
    };
    rustix::process::setrlimit(rustix::process::Resource::Nofile, most).unwrap();
    let numbers: Vec<usize> = arguments()
        .iter()
        .map(|text| text.parse().unwrap())
        .collect();
    let players = numbers.first().copied().unwrap_or(USUAL_PLAYERS);
    for build in Build::all() {
        ours(&build, players, numbers.get(1).copied()).await;
    }
    let scratch = tempfile::tempdir().unwrap();
    match story(scratch.path()) {
        Some(story) if Path::new("/usr/sbin/sshd").exists() => theirs(scratch.path(), &story).await,
        _ => println!("No comparison with sshd."),
    }
}

/// From connecting until the first screen has come.
async fn arrive(
    port: u16,
    user: &str,
    key: &Arc<PrivateKey>,
    sign: &str,
    timings: &mut Timings,
) -> Player {
    let started = Instant::now();
    let mut player = Player::open(log_in(port, user, Some(key)).await.unwrap(), TERMINAL, "").await;
    player.read_until(sign).await;
    timings.0.push(started.elapsed());
    player
}

/// A child may use the cores that its parent could when it was started.
fn start_server(build: &Build, data: &Path, players: usize, cores: Option<usize>) -> Server {
    let most = players.to_string();
    let mut command = build.command(data, &SERVE_ON_LOOPBACK);
    command.args([
        "games/demo",
        "--max-per-address",
        &most,
        "--max-connections",
        &most,
    ]);
    let Some(cores) = cores else {
        return Server::spawn(&mut command, data);
    };
    let all_cores = std::thread::available_parallelism().unwrap().get();
    keep_to_cores(cores);
    let server = Server::spawn(&mut command, data);
    keep_to_cores(all_cores);
    server
}

fn keep_to_cores(count: usize) {
    let cores = format!("0-{}", count - 1);
    let mut taskset = Command::new("taskset");
    taskset.args(["-p", "-c", &cores, &std::process::id().to_string()]);
    assert!(taskset.output().unwrap().status.success());
}

async fn ours(build: &Build, count: usize, cores: Option<usize>) {
    let data = tempfile::tempdir().unwrap();
    let server = start_server(build, data.path(), count, cores);
    let process = server.child.id();
    let empty = memory(process);
    println!("{} serve, {count} players", build.name);
    let players = gather(server.port, count).await;
    let players = play(players, process).await;
    let each = (memory(process) - empty) / count as u64;
    println!("  memory:       {each} KiB a player");

    let quiet = Instant::now() + UNTIL_STILL;
    for player in players {
        tokio::spawn(listen_until(player, quiet + IDLE_TIME * 2));
    }
    sleep(quiet - Instant::now()).await;
    let idle_from = cpu(process);
    sleep(IDLE_TIME).await;
    let idle = cpu(process) - idle_from;
    println!("  idle:         {idle:?} of CPU in {IDLE_TIME:?}");

    // Killed outright with everyone connected, so only autosaves count.
    drop(server);
    let saves = data.path().join("players").read_dir().unwrap().flatten();
    let kept = saves.filter(|player| {
        read_json(&player.path().join("demo/auto.json"))["state"]["flags"]["borrowed"] == true
    });
    println!(
        "  saves:        {} of {count} hold their player's last act",
        kept.count()
    );
}

/// Players who have each begun a game.
async fn gather(port: u16, count: usize) -> Vec<Player> {
    let mut first_screen = Timings::default();
    let mut players = Vec::new();
    for _ in 0..count {
        let mut player = arrive(port, "player", &new_key(), "Quit", &mut first_screen).await;
        // A new game, the standard character, and the introduction skipped.
        player.send("\r\r\x7F\x0C").await;
        player.read_until("Bag").await;
        players.push(player);
    }
    println!("  first screen: {}", first_screen.summary());
    players
}

/// Each acts once a second, and their turns are spread over the second.
async fn play(players: Vec<Player>, server: u32) -> Vec<Player> {
    let start = Instant::now() + Duration::from_secs(1);
    let gap = Duration::from_secs(1) / players.len() as u32;
    let busy_from = cpu(server);
    let mut tasks = Vec::new();
    for (index, player) in (0..).zip(players) {
        tasks.push(tokio::spawn(act(player, start + gap * index)));
    }
    let mut keys = Timings::default();
    let mut players = Vec::new();
    for task in tasks {
        let (player, timings) = task.await.unwrap();
        keys.0.extend(timings.0);
        players.push(player);
    }
    let busy = cpu(server) - busy_from;
    let cores = busy.div_duration_f64(start.elapsed());
    let an_act = busy / keys.0.len() as u32;
    println!("  key:          {}, of {}", keys.summary(), keys.0.len());
    println!("  busy:         {cores:.2} cores, or {an_act:.0?} an act");
    players
}

async fn listen_until(mut player: Player, until: Instant) -> Player {
    while timeout_at(until.into(), player.channel.wait())
        .await
        .is_ok_and(|message| message.is_some())
    {}
    player
}

/// Each act is followed by the redraw key, whose answer cannot be mistaken for a frame of a walk.
async fn act(mut player: Player, first_turn: Instant) -> (Player, Timings) {
    let mut timings = Timings::default();
    for (turn, keys) in (0..).zip(ACTS.iter().cycle().take(TURNS).chain([&LAST_ACT])) {
        player = listen_until(player, first_turn + Duration::from_secs(turn)).await;
        let sent = Instant::now();
        player.send(&format!("{keys}\x0C")).await;
        player.wait_for(CLEAR).await;
        timings.0.push(sent.elapsed());
        player.bytes.clear();
    }
    (player, timings)
}

async fn theirs(folder: &Path, story: &Path) {
    let key = new_key();
    let file = |name: &str| folder.join(name).display().to_string();
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let user = String::from_utf8(Command::new("whoami").output().unwrap().stdout).unwrap();
    // frotz does not run as root, and sshd as root wants its folder.
    let is_root = rustix::process::getuid().is_root();
    let as_nobody = if is_root {
        "setpriv --reuid 65534 --regid 65534 --clear-groups env HOME=/ "
    } else {
        ""
    };
    if is_root {
        std::fs::create_dir_all("/run/sshd").unwrap();
    }
    std::fs::set_permissions(folder, PermissionsExt::from_mode(0o755)).unwrap();
    new_key()
        .write_openssh_file(file("host_key"), Default::default())
        .unwrap();
    std::fs::write(file("keys"), key.public_key().to_openssh().unwrap()).unwrap();
    let config = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {}\nAuthorizedKeysFile {}\nPidFile none\nStrictModes no\n\
         AuthenticationMethods publickey\nDisableForwarding yes\nForceCommand exec {as_nobody}/usr/games/frotz {}\n",
        file("host_key"),
        file("keys"),
        story.display()
    );
    std::fs::write(file("config"), config).unwrap();
    let mut sshd = Command::new("/usr/sbin/sshd")
        .args(["-D", "-e", "-f", &file("config")])
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| std::net::TcpStream::connect(("127.0.0.1", port)).is_ok());
    let (empty, mut first_screen, mut players) =
        (memory(sshd.id()), Timings::default(), Vec::new());
    for _ in 0..SSHD_PLAYERS {
        players.push(arrive(port, user.trim(), &key, "north", &mut first_screen).await);
    }
    println!(
        "sshd and frotz, {SSHD_PLAYERS} players\n  first screen: {}",
        first_screen.summary()
    );
    println!(
        "  memory:       {} KiB a player",
        (memory(sshd.id()) - empty) / SSHD_PLAYERS as u64
    );
    let _ = (sshd.kill(), sshd.wait());
}

/// The fields of `/proc/ID/stat` that follow the program's name.
fn stat(process: u32) -> Vec<u64> {
    let text = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    text.rsplit(") ")
        .next()
        .unwrap_or("")
        .split(' ')
        .map(|field| field.parse().unwrap_or(0))
        .collect()
}

fn cpu(process: u32) -> Duration {
    let fields = stat(process);
    Duration::from_secs(fields[11] + fields[12]) / rustix::param::clock_ticks_per_second() as u32
}

/// In KiB, for a process and its descendants, with shared pages split between those who share them.
fn memory(process: u32) -> u64 {
    let all = Path::new("/proc")
        .read_dir()
        .unwrap()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let children = all.filter(|&other| stat(other).get(1) == Some(&process.into()));
    kib(process, "smaps_rollup", "Pss").unwrap_or(0) + children.map(memory).sum::<u64>()
}
