//! The commands that read and write pipes.

use std::{
    fmt, io,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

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

/// Runs Saloon. Its peak memory is looked up every millisecond.
fn run(state: &State, args: &str) -> Run {
    let mut command = state.command(SALOON, args);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    thread::scope(|scope| {
        let output = scope.spawn(move || io::copy(&mut stdout, &mut io::sink()).unwrap());
        let mut peak = 0.0;
        while child.try_wait().unwrap().is_none() {
            peak = peak_memory(child.id()).max(peak);
            thread::sleep(Duration::from_millis(1));
        }
        assert!(child.wait().unwrap().success(), "{args}");
        Run { time: started.elapsed(), peak_memory: peak, output_bytes: output.join().unwrap() }
    })
}

/// Without looking at its memory, which would take processor time from it.
fn median_time(state: &State, args: &str) -> Duration {
    let once = |_| {
        let started = Instant::now();
        assert!(state.command(SALOON, args).output().unwrap().status.success(), "{args}");
        started.elapsed()
    };
    median((0..9).map(once).collect())
}

pub fn standings() {
    let state = State::with_games(10_000);
    row("`saloon standings` with 10,000 games", time(median_time(&state, "standings")), "300 ms");
}

pub fn plain() {
    for (players, words) in [(1000, "1,000"), (100_000, "100,000")] {
        let run = run(&State::empty(), &format!("west --players {players} --seed 1"));
        let measure = format!("{words} players, {} MB of log", run.output_bytes / 1_000_000);
        row(measure, run, "200 MiB");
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
