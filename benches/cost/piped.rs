//! The commands that read and write pipes.

use std::io::{self, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

use crate::tools::{SALOON, State, median, peak_memory, row, time};

struct Run {
    time: Duration,
    /// In MiB.
    peak_memory: f64,
    output_bytes: u64,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {:.1} MiB", time(self.time), self.peak_memory)
    }
}

/// Runs Saloon, which must end with `status`. Its peak memory is looked up every millisecond.
fn run(state: &State, args: &str, input: &str, status: i32) -> Run {
    let mut command = state.command(SALOON, args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        let output = scope.spawn(move || io::copy(&mut stdout, &mut io::sink()).unwrap());
        let mut peak = 0.0;
        while child.try_wait().unwrap().is_none() {
            peak = peak_memory(child.id()).max(peak);
            thread::sleep(Duration::from_millis(1));
        }
        assert_eq!(child.wait().unwrap().code(), Some(status), "{args}");
        Run { time: started.elapsed(), peak_memory: peak, output_bytes: output.join().unwrap() }
    })
}

fn median_time(state: &State, args: &str) -> Duration {
    median((0..9).map(|_| run(state, args, "", 0).time).collect())
}

pub fn standings() {
    let state = State::with_10_000_games();
    row("`saloon standings` with 10,000 games", time(median_time(&state, "standings")), "300 ms");
    row("`saloon games` with the same", time(median_time(&state, "games")), "");
}

/// Each flood comes in two sizes, to show that the cost grows no faster than the input.
pub fn bad_input() {
    const FLOOD: &str = "About 1 s, 200 MiB";
    const FILE: &str = "A few times the file";
    let state = State::empty();
    let answer = "x".repeat(4000) + "\n";
    for (answers, words, target) in [(4000, "4,000", ""), (16_000, "16,000", FLOOD)] {
        // The input ends before the game does, which is a failure.
        let run = run(&state, "21", &format!("Ann\nBo\n{}", answer.repeat(answers)), 1);
        row(format!("`21`: {words} invalid answers of 4,000 bytes"), run, target);
    }
    for (lines, words, target) in [(225_000, "225,000", ""), (900_000, "900,000", FLOOD)] {
        let run = run(&state, "west --seed 1", &("x\n".repeat(lines) + "1000\n"), 0);
        row(format!("`west`: {words} lines of `x`, then `1000`"), run, target);
    }
    let file = state.path("foreign.json");
    fs::write(&file, format!("[{}0]", r#"{"a":0},"#.repeat(500_000))).unwrap();
    let replay = run(&state, &format!("replay {}", file.display()), "", 1);
    row("`replay` of 4 MB of JSON that is not a game", replay, FILE);
    row("`standings` with that file in the state folder", run(&state, "standings", "", 0), FILE);
}

pub fn plain() {
    for (players, words) in [(1000, "1,000"), (10_000, "10,000"), (100_000, "100,000")] {
        let run = run(&State::empty(), &format!("west --players {players} --seed 1"), "", 0);
        let measure = format!("{words} players, {} MB of log", run.output_bytes / 1_000_000);
        row(measure, run, "32 MiB");
    }
}

pub fn simulate() {
    let state = State::empty();
    let args = |games, threads| {
        format!("simulate west --players 6 --seed 1 --games {games} --threads {threads}")
    };
    let [one, two] = [1, 2].map(|threads| median_time(&state, &args(1_000_000, threads)));
    row("1,000,000 games of six players, one thread", time(one), "");
    let gain = format!("{}, {:.1}x as fast", time(two), one.div_duration_f64(two));
    row("The same on two threads", gain, "1.7x");
    let [few, many] =
        [100_000, 10_000_000].map(|games| run(&state, &args(games, 2), "", 0).peak_memory);
    row(
        "Memory for 100,000 and 10,000,000 games",
        format!("{few:.1} and {many:.1} MiB"),
        "No growth",
    );
}

pub fn odds() {
    for (args, target) in [
        ("odds west --players 12", "200 ms"),
        ("odds west --players 15", ""),
        ("odds 21 --target 100 --passes 9", ""),
    ] {
        row(format!("`saloon {args}`"), time(median_time(&State::empty(), args)), target);
    }
}
