//! The full screen, in 24-bit colour.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    pty::{END_OF_FRAME, LARGE, Pty, USUAL},
    tools::{SALOON, State, median, peak_memory, row, time},
};

const TWENTY_ONE: &str = "21 --names Ann,Bo --seed 1";
const WILD_WEST: &str = "west --names Ann,Bo,Cy,Dee --seed 1";
const PARTY: &str = "west --seed 1 --names Alexandra,Ben,Chidi,Dana,Emil,Francisco,Gus,Hana,Ivan,Josephine,Kai,Lena";
const SECOND: Duration = Duration::from_secs(1);

/// Starts Saloon at 80x24 and reads its first frame.
fn start(state: &State, args: &str) -> Pty {
    let mut saloon = Pty::start(state.command(SALOON, args), USUAL);
    saloon.read_until(END_OF_FRAME);
    saloon
}

/// The launches take turns, so that a busy machine slows them all alike.
pub fn launch() {
    let (empty, used, crowded) = (State::empty(), State::empty(), State::with_games(10_000));
    let launches = [
        ("The menu's first frame", &empty, "", "8x"),
        ("The same with 10,000 saved games", &crowded, "", "8x"),
        ("Twenty One's first frame", &used, TWENTY_ONE, "8x"),
        ("Wild West's first frame", &used, WILD_WEST, "8x"),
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

/// Watches four players at normal speed, and then twelve.
pub fn frames() {
    const WATCHED: usize = 20;
    /// A frame that follows the last one sooner than this is part of a motion.
    const MOTION: Duration = Duration::from_millis(70);

    let sizes = [(USUAL, "2 ms", "40 kB/s"), (LARGE, "6 ms", "150 kB/s")];
    let tables = [("four", WILD_WEST), ("twelve", PARTY)];
    for ((players, args), (size, time_target, bytes_target)) in
        tables.into_iter().flat_map(|table| sizes.map(|size| (table, size)))
    {
        let state = State::empty();
        let mut saloon = Pty::start(state.command(SALOON, args), size);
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
        let size = format!("{players} at {}x{}", size.ws_col, size.ws_row);
        let rate = SECOND.div_duration_f64(median(gaps));
        let cost = format!("{}, {rate:.0} frames a second", time(median(costs)));
        row(format!("Building a frame in mid-throw, {size}"), cost, time_target);
        let (mean, most) = (bytes.iter().sum::<usize>() / WATCHED, bytes.iter().max().unwrap());
        let sent = format!("{} kB/s, {} kB in the busiest second", mean / 1000, most / 1000);
        row(format!("Bytes to the terminal, {size}"), sent, bytes_target);
    }
}

/// From a key to the end of its frame, beside 10,000 saved games unless it says otherwise.
pub fn keys() {
    const ESC: &str = "\x1b";
    const BACKSPACE: &str = "\x7f";
    let [usual, crowded] = [1000, 10_000].map(State::with_games);
    let practised = after_practice_in_a_crowd();
    // The chances cost most with two players on each number of lives, and eleven still to throw.
    let rounds = (1..=5).map(|round| "11".repeat(2 * round) + &"66".repeat(12 - 2 * round));
    let uneven_lives = rounds.collect::<String>() + "3";
    let twelve = "west --players 12 --real-dice";
    for (measure, state, args, [before, key, back], target) in [
        ("Opening the standings", &crowded, "", ["", "s", ESC], "33 ms"),
        ("Opening the past games", &crowded, "", ["", "p", ESC], "33 ms"),
        ("Opening a setup beside 1,000 games", &usual, "", ["", "1", ESC], "33 ms"),
        ("Opening a setup beside practice in a crowd", &practised, "", ["", "2", ESC], "33 ms"),
        ("Opening a setup", &crowded, "", ["", "1", ESC], "300 ms"),
        ("A letter of a name", &crowded, "", ["1", "a", BACKSPACE], "33 ms"),
        ("A real die, with twelve", &crowded, twelve, [&uneven_lives, "4", BACKSPACE], "33 ms"),
    ] {
        let mut saloon = start(state, &format!("{args} --speed instant"));
        saloon.send(before);
        saloon.settle(SECOND);
        let answer = |_| {
            let sent = Instant::now();
            saloon.send(key);
            saloon.read_until(END_OF_FRAME);
            let time = sent.elapsed();
            saloon.settle(SECOND / 2);
            saloon.send(back);
            saloon.settle(SECOND / 2);
            time
        };
        row(measure, time(median((0..9).map(answer).collect())), target);
    }
}

/// With one finished game, of Ann alone at the largest table.
fn after_practice_in_a_crowd() -> State {
    let state = State::empty();
    let args = "west --players 100000 --names Ann --lives 20 --seed 1 --speed instant";
    read_to_result(&mut start(&state, args), &state);
    state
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
    row("Memory at the menu", format!("{:.1} MiB", peak_memory(saloon.child.id())), "");
}

pub fn crowd() {
    for (lives, target) in [(6, "200 MiB"), (20, "")] {
        let state = State::empty();
        let args = format!("west --players 100000 --seed 1 --lives {lives} --speed instant");
        let mut saloon = start(&state, &args);
        read_to_result(&mut saloon, &state);
        let peak = peak_memory(saloon.child.id());
        let measure = format!("100,000 players with {lives} lives, skipped to the end");
        row(measure, format!("{}, {peak:.0} MiB", time(saloon.started.elapsed())), target);
    }
}

fn read_to_result(saloon: &mut Pty, state: &State) {
    let has_result = |game: &str| {
        serde_json::from_str(game).is_ok_and(|game: serde_json::Value| !game["result"].is_null())
    };
    while !has_result(&state.saved_game()) {
        saloon.read(4096, SECOND / 100);
    }
}
