//! The full screen, in 24-bit colour.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::{END_OF_FRAME, LARGE, Pty, USUAL, count};
use crate::tools::{SALOON, State, median, peak_memory, row, time};

const TWENTY_ONE: &str = "21 --names Ann,Bo --seed 1";
const WILD_WEST: &str = "west --names Ann,Bo,Cy,Dee --seed 1";
const SECOND: Duration = Duration::from_secs(1);
const MOMENT: Duration = Duration::from_millis(100);

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const CTRL_L: &str = "\x0c";

/// Starts Saloon at 80x24 and reads its first frame.
fn start(state: &State, args: &str) -> Pty {
    let mut saloon = Pty::start(state.command(SALOON, args), USUAL);
    saloon.read_until(END_OF_FRAME);
    saloon
}

/// The launches take turns, so that a busy machine slows them all alike.
pub fn launch() {
    let (empty, used, crowded) = (State::empty(), State::empty(), State::with_10_000_games());
    let launches = [
        ("The menu's first frame", &empty, "", "At most 3x"),
        ("The same with 10,000 saved games", &crowded, "", "No slower"),
        ("Twenty One's first frame", &used, TWENTY_ONE, "At most 3x"),
        ("Wild West's first frame", &used, WILD_WEST, "At most 3x"),
    ];
    let (mut echoes, mut times) = (Vec::new(), launches.map(|_| Vec::new()));
    for _ in 0..301 {
        let mut echo = Pty::start(empty.command("/bin/echo", ""), USUAL);
        echo.read_until(b"\n");
        echoes.push(echo.started.elapsed());
        drop(echo);
        for ((_, state, args, _), times) in launches.iter().zip(&mut times) {
            times.push(start(state, args).started.elapsed());
        }
    }
    let echo = median(echoes);
    row("`/bin/echo`", time(echo), "");
    for ((name, _, _, target), times) in launches.into_iter().zip(times) {
        let launch = median(times);
        row(name, format!("{}, {:.1}x", time(launch), launch.div_duration_f64(echo)), target);
    }
}

/// Watches four players at normal speed.
pub fn frames() {
    const WATCHED: usize = 20;
    /// A frame that follows the last one sooner than this is part of a motion.
    const MOTION: Duration = Duration::from_millis(70);

    for (size, time_target, bytes_target) in
        [(USUAL, "1 ms", "40 kB/s"), (LARGE, "4 ms", "150 kB/s")]
    {
        let state = State::empty();
        let mut saloon = Pty::start(state.command(SALOON, WILD_WEST), size);
        let (mut costs, mut gaps, mut bytes) = (Vec::new(), Vec::new(), [0; WATCHED]);
        let (mut last_frame, mut last_time) = (saloon.started, Duration::ZERO);
        loop {
            let frame = saloon.read_until(END_OF_FRAME);
            let Some(bytes) = bytes.get_mut(saloon.started.elapsed().as_secs() as usize) else {
                break;
            };
            *bytes += frame.len();
            let gap = last_frame.elapsed();
            last_frame += gap;
            // The kernel adds up a thread's time when it goes to sleep.
            sleep(Duration::from_millis(2));
            let loop_time = saloon.loop_time();
            if gap < MOTION {
                costs.push(loop_time - last_time);
                gaps.push(gap);
            }
            last_time = loop_time;
        }
        let size = format!("{}x{}", size.ws_col, size.ws_row);
        let rate = SECOND.div_duration_f64(median(gaps));
        let cost = format!("{}, {rate:.0} frames a second", time(median(costs)));
        row(format!("Building a frame in mid-throw, {size}"), cost, time_target);
        let (mean, most) = (bytes.iter().sum::<usize>() / WATCHED, bytes.iter().max().unwrap());
        let sent = format!("{} kB/s, {} kB in the busiest second", mean / 1000, most / 1000);
        row(format!("Bytes to the terminal, {size}"), sent, bytes_target);
    }
}

pub fn slow_terminal() {
    let state = State::empty();
    let mut saloon = start(&state, WILD_WEST);
    for _ in 0..150 {
        saloon.read(100, MOMENT);
        sleep(MOMENT);
    }
    saloon.send(" ");
    let backlog = saloon.settle(MOMENT * 2);
    let frames = count(&backlog, END_OF_FRAME);
    let left = format!("{frames} frames, {} kB", backlog.len() / 1000);
    row("Still to come after 15 s of reading 1 kB/s", left, "Only what the kernel holds");

    let state = State::empty();
    let mut saloon = start(&state, TWENTY_ONE);
    saloon.settle(SECOND);
    saloon.freeze();
    let save = |_| {
        let (before, pressed) = (state.saved_game(), Instant::now());
        saloon.send("x");
        while state.saved_game() == before {
            sleep(Duration::from_micros(100));
        }
        pressed.elapsed()
    };
    row(
        "From a key to its save, while frozen",
        time(median((0..21).map(save).collect())),
        "At once",
    );

    let killed = Instant::now();
    kill_process(Pid::from_child(&saloon.child), Signal::TERM).unwrap();
    saloon.child.wait().unwrap();
    row("From SIGTERM to the end, while frozen", time(killed.elapsed()), "2 s");
}

pub fn waiting() {
    for (screen, args, keys) in [
        ("the menu", "", ""),
        ("the setup", "", "1"),
        ("the help", WILD_WEST, "?"),
        ("a question", TWENTY_ONE, "r"),
        ("a pause", WILD_WEST, " "),
        ("a result", WILD_WEST, "e"),
    ] {
        let state = State::empty();
        let mut saloon = start(&state, args);
        saloon.send(keys);
        saloon.settle(SECOND * 2);
        let before = saloon.wakeups();
        let bytes = saloon.read(4096, SECOND * 3).len();
        let activity = format!("{} wakeups, {bytes} bytes", saloon.wakeups() - before);
        row(format!("3 s at {screen}"), activity, "None");
    }
    let state = State::empty();
    let mut saloon = start(&state, "");
    saloon.settle(SECOND);
    row("Memory at the menu", format!("{:.1} MiB", peak_memory(saloon.child.id())), "6 MiB");
}

pub fn crowd() {
    for (lives, target) in [(6, "200 MiB"), (20, "")] {
        let state = State::empty();
        let args = format!("west --players 100000 --seed 1 --lives {lives} --speed instant");
        let mut saloon = start(&state, &args);
        let pressed = Instant::now();
        saloon.send(CTRL_L);
        saloon.read_until(b"\x1b[2J");
        let key = pressed.elapsed();
        read_to_result(&mut saloon, &state);
        let (took, peak) = (time(saloon.started.elapsed()), peak_memory(saloon.child.id()));
        let measure = format!("100,000 players with {lives} lives, skipped to the end");
        row(measure, format!("{took}, {peak:.0} MiB"), target);
        row("A key during that skip", time(key), "It answers");
    }
    row("A scroll key and its frame, 4 players", scrolling(4, 9), "");
    row("The same with 100,000 players", scrolling(100_000, 400), "At most 2x");
}

fn read_to_result(saloon: &mut Pty, state: &State) {
    let has_result = |game: &str| {
        serde_json::from_str(game).is_ok_and(|game: serde_json::Value| !game["result"].is_null())
    };
    while !has_result(&state.saved_game()) {
        saloon.read(4096, MOMENT / 10);
    }
}

/// The range of the times at the end of the log, at its start, and in a round in the middle.
fn scrolling(players: usize, rounds_back: usize) -> String {
    let state = State::empty();
    let mut saloon = start(&state, &format!("west --players {players} --seed 1 --speed instant"));
    read_to_result(&mut saloon, &state);
    let places = [
        UP.repeat(3),
        HOME.to_owned() + &DOWN.repeat(3),
        LEFT.repeat(rounds_back) + END + &UP.repeat(3),
    ];
    let mut times = places.map(|keys| {
        saloon.send(&keys);
        saloon.settle(SECOND);
        let press = |key| {
            let pressed = Instant::now();
            saloon.send(key);
            saloon.read_until(END_OF_FRAME);
            pressed.elapsed()
        };
        median([UP, DOWN].repeat(500).into_iter().map(press).collect())
    });
    times.sort();
    format!("{} to {}", time(times[0]), time(times[2]))
}
