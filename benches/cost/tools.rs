//! What the parts share: state folders, figures from `/proc`, and the rows of the report.

use std::{
    fmt::Display,
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
    time::Duration,
};

pub const SALOON: &str = env!("CARGO_BIN_EXE_saloon");

pub fn row(measure: impl Display, result: impl Display, target: &str) {
    println!("| {measure} | {result} | {target} |");
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Three digits, in the unit that suits them.
pub fn time(time: Duration) -> String {
    let (number, unit) = match time.as_secs_f64() {
        seconds @ 1.0.. => (seconds, "s"),
        seconds => (seconds * 1000.0, "ms"),
    };
    let decimals = usize::from(number < 100.0) + usize::from(number < 10.0);
    format!("{number:.decimals$} {unit}")
}

/// The sum of the numbers on the lines of a file in `/proc` that have this key.
pub fn figure(file: impl Into<PathBuf>, key: &str) -> u64 {
    let text = fs::read_to_string(file.into()).unwrap_or_default();
    let lines = text.lines().filter(|line| line.contains(key));
    lines.map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum()
}

/// The most memory that a running process has had, in MiB.
pub fn peak_memory(process: u32) -> f64 {
    figure(format!("/proc/{process}/status"), "VmHWM") as f64 / 1024.0
}

/// A state folder that lasts as long as this value.
pub struct State(tempfile::TempDir);

impl State {
    pub fn empty() -> Self {
        let state = Self(tempfile::tempdir().unwrap());
        fs::create_dir(state.path("")).unwrap();
        state
    }

    /// 100 finished games of both kinds, each played by as many different Anns as it takes.
    pub fn with_games(games: usize) -> Self {
        let state = Self::empty();
        for seed in 0..100 {
            let game = match seed % 4 {
                0 => "21 --names Ann --bot sheriff",
                1 => "21 --names Ann,Cy",
                _ => "west --names Ann,Bo,Cy,Dee,Eve",
            };
            let file = state.path(&format!("{seed}.json"));
            let mut command = state.command(SALOON, &format!("{game} --seed {seed} --save"));
            command.arg(&file).stdin(Stdio::piped()).stdout(Stdio::null());
            let mut child = command.spawn().unwrap();
            let _ = child.stdin.take().unwrap().write_all("r\n".repeat(50).as_bytes());
            assert!(child.wait().unwrap().success());
            let game = fs::read_to_string(file).unwrap();
            for copy in 1..games / 100 {
                let game = game.replace("Ann", &format!("Ann {copy}"));
                fs::write(state.path(&format!("{seed}-{copy}.json")), game).unwrap();
            }
        }
        state
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("saloon").join(name)
    }

    /// The text of the only game here, or nothing if it has not been saved yet.
    pub fn saved_game(&self) -> String {
        let mut files = fs::read_dir(self.path("")).unwrap().map(|file| file.unwrap().path());
        let file = files.find(|path| path.extension().is_some_and(|ending| ending == "json"));
        file.and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default()
    }

    /// A program that saves here, and believes that its terminal has 24-bit colour.
    pub fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).env_clear().env("XDG_STATE_HOME", self.0.path());
        command.env("TERM", "xterm-256color").env("COLORTERM", "truecolor");
        command
    }
}
