//! Measures the real binary in a pseudo-terminal. It reads `/proc`, and so needs Linux.
//! `docs/performance.md` has the figures.
#![expect(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark reports to a developer")]

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use criterion::Criterion;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

const SALOON: &str = env!("CARGO_BIN_EXE_saloon");
/// Outside text fields, each frame ends by hiding the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

struct Program {
    child: Box<dyn Child + Send + Sync>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    started: Instant,
    _master: Box<dyn MasterPty>,
}

impl Program {
    fn start(program: &str, args: &str, state: &Path) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.env("TERM", "xterm");
        command.env("XDG_STATE_HOME", state);
        let (reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let started = Instant::now();
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            reader,
            writer,
            started,
            _master: pair.master,
        }
    }

    fn read_until(&mut self, wanted: &[u8]) {
        let (mut seen, mut chunk) = (Vec::<u8>::new(), [0; 1 << 14]);
        while !seen.windows(wanted.len()).any(|window| window == wanted) {
            seen.drain(..seen.len().saturating_sub(wanted.len()));
            let length = self.reader.read(&mut chunk).unwrap();
            assert_ne!(length, 0, "the program ended");
            seen.extend(&chunk[..length]);
        }
    }

    /// Presses a key and waits for the next frame.
    fn press(&mut self, key: &str) {
        self.writer.write_all(key.as_bytes()).unwrap();
        self.read_until(END_OF_FRAME);
    }

    /// Lets work in the background end, and reads all that it drew.
    fn settle(&mut self) {
        thread::sleep(Duration::from_secs(1));
        self.press("?");
        thread::sleep(Duration::from_millis(100));
        self.press("?");
    }

    /// Sums a figure from `/proc` over all threads.
    fn total(&self, file: &str, key: &str) -> u64 {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        threads.map(|thread| figure(&thread.unwrap().path().join(file), key)).sum()
    }

    fn peak_mib(&self) -> u64 {
        figure(Path::new(&format!("/proc/{}/status", self.child.process_id().unwrap())), "VmHWM")
            / 1024
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn figure(file: &Path, key: &str) -> u64 {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().filter(|line| line.contains(key));
    lines.map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum()
}

/// The launches take turns, so that a busy machine slows them all alike.
fn launch(empty: &Path, crowded: &Path) {
    let saved = include_str!("../tests/saves/v1-twenty-one-sample.json");
    fs::create_dir_all(crowded.join("saloon")).unwrap();
    (0..10_000).for_each(|number| {
        fs::write(crowded.join(format!("saloon/{number}.json")), saved).unwrap()
    });
    let launches = [
        ("/bin/echo", "/bin/echo", empty, &b"\n"[..]),
        ("the menu", SALOON, empty, END_OF_FRAME),
        ("the menu with 10,000 saved games", SALOON, crowded, END_OF_FRAME),
    ];
    let time = |(_, program, state, end): (_, _, _, _)| {
        let mut program = Program::start(program, "", state);
        program.read_until(end);
        program.started.elapsed()
    };
    let rounds: Vec<_> = (0..201).map(|_| launches.map(time)).collect();
    for (index, (name, ..)) in launches.iter().enumerate() {
        let mut times: Vec<Duration> = rounds.iter().map(|round| round[index]).collect();
        times.sort();
        println!("launch, {name}: median {:.2?}", times[times.len() / 2]);
    }
}

fn waiting(state: &Path) {
    for (name, args, key) in [
        ("menu", "", "j"),
        ("question", "21 --names Al,Bo", "p"),
        ("pause", "west --players 4", " "),
    ] {
        let mut saloon = Program::start(SALOON, args, state);
        saloon.read_until(END_OF_FRAME);
        saloon.press(key);
        thread::sleep(Duration::from_secs(1));
        let activity = || (saloon.total("status", "ctxt_switches"), saloon.total("io", "wchar"));
        let before = activity();
        thread::sleep(Duration::from_secs(3));
        let after = activity();
        println!(
            "waiting 3 s at a {name}: {} wakeups, {} bytes",
            after.0 - before.0,
            after.1 - before.1
        );
    }
}

fn largest_table(state: &Path) {
    for lives in [6, 20] {
        let mut saloon = Program::start(
            SALOON,
            &format!("west --players 100000 --seed 1 --lives {lives} --speed instant"),
            state,
        );
        saloon.read_until(b"skipping");
        let pressed = Instant::now();
        saloon.writer.write_all(HOME.as_bytes()).unwrap();
        saloon.read_until(b"follows");
        let key = pressed.elapsed();
        saloon.read_until(b"Standings");
        let (time, peak) = (saloon.started.elapsed(), saloon.peak_mib());
        println!(
            "100,000 players, {lives} lives: {time:.2?} to the end, {peak} MiB, a key in the skip {key:.2?}"
        );
    }
}

/// Times a key and its frame at three places in the log, and in a round in the middle of the game.
fn scrolling(criterion: &mut Criterion, state: &Path) {
    for (players, rounds_back) in [(4, 9), (100_000, 400)] {
        let mut saloon = Program::start(
            SALOON,
            &format!("west --players {players} --seed 1 --speed instant"),
            state,
        );
        saloon.read_until(b"Standings");
        let step_back = "\x1b[D".repeat(rounds_back) + END;
        for (place, keys) in [("end", END), ("start", HOME), ("middle", &step_back)] {
            saloon.press(keys);
            saloon.settle();
            let mut keys =
                if place == "start" { [DOWN, UP] } else { [UP, DOWN] }.into_iter().cycle();
            criterion.bench_function(&format!("scroll/{players} players/{place}"), |bencher| {
                bencher.iter(|| saloon.press(keys.next().unwrap()));
            });
        }
    }
}

fn main() {
    // `cargo test --all-targets` runs this too, but without `--bench` and without optimisation.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let [empty, crowded] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    launch(empty.path(), crowded.path());
    waiting(empty.path());
    largest_table(empty.path());
    let mut criterion = Criterion::default().configure_from_args();
    scrolling(&mut criterion, empty.path());
}
