//! The real binary in a pseudo-terminal.

use rustix::process::Signal;

use crate::{
    pty::{END_OF_FRAME, Pty, command, start, wait_until},
    sandbox::{BINARY, SAMPLE, Sandbox, fixture},
};

const QUESTION: &str = "(P)ass or (R)oll?";

#[test]
fn the_sample_run_plays_on_the_full_screen() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(command(&sandbox, BINARY, SAMPLE), 120, 70);
    let log = fixture("cases/twenty-one-sample.out");
    pty.wait_for_field();
    pty.send("John\rMary\rPRRRRRRPRRRxxRPR");
    for line in log.lines().rev().take(4) {
        pty.wait_for(line);
    }
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.text().starts_with("To see it again: saloon replay /"));
    assert_eq!(sandbox.run("replay", "").succeeds(), log);
}

#[test]
fn a_frozen_terminal_holds_up_no_move_and_gets_no_backlog_of_frames() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo --speed instant", QUESTION);
    pty.read_until(|pty| pty.output.ends_with(END_OF_FRAME));
    pty.freeze();
    for answers in 1..=30 {
        pty.send(if answers < 30 { "x" } else { "p" });
        wait_until(|| sandbox.saved_answers() == Some(answers));
    }
    pty.output.clear();
    pty.thaw();
    pty.wait_for("Al passed the roll");
    let frames = pty.output.windows(END_OF_FRAME.len()).filter(|&code| code == END_OF_FRAME);
    assert!(frames.count() < 10);
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_announces() {
    use vt100::Color::{Default, Idx, Rgb};

    for (variable, value, is_known) in [
        ("NO_COLOR", "1", (|colour| colour == Default) as fn(_) -> bool),
        ("TERM", "xterm-16color", |colour| matches!(colour, Default | Idx(..16))),
        ("TERM", "xterm", |colour| matches!(colour, Default | Idx(16..))),
        ("TERM", "xterm-256color", |colour| !matches!(colour, Rgb(..))),
    ] {
        let sandbox = Sandbox::new();
        let mut command = command(&sandbox, BINARY, "21 --names Al,Bo");
        command.env(variable, value);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for(QUESTION);
        let screen = pty.terminal.screen();
        let cells: Vec<_> = (0..24 * 80).filter_map(|at| screen.cell(at / 80, at % 80)).collect();
        assert!(cells.iter().all(|cell| is_known(cell.fgcolor()) && is_known(cell.bgcolor())));
        assert!(cells.iter().any(|cell| cell.bold()));
        pty.send("q");
        assert_eq!(pty.finish(), 0);
        let has_256 = String::from_utf8_lossy(&pty.output).contains("8;5;");
        assert_eq!(has_256, matches!(value, "xterm" | "xterm-256color"));
    }
}

#[test]
fn a_kill_after_any_move_on_the_full_screen_loses_nothing() {
    let (sandbox, keys) = (Sandbox::new(), "PRRRRRRPRRRxxRPR");
    for (typed, key) in keys.char_indices() {
        let args =
            if typed == 0 { format!("{SAMPLE} --names John,Mary") } else { "resume".to_owned() };
        let mut pty = start(&sandbox, &args, QUESTION);
        pty.send(&key.to_string());
        wait_until(|| sandbox.saved_answers() == Some(typed + 1));
        pty.child.signal(Signal::KILL);
        pty.child.wait();
    }
    assert_eq!(sandbox.run("replay", "").succeeds(), fixture("cases/twenty-one-sample.out"));
}

#[test]
fn the_setup_of_the_next_launch_shows_the_last_table() {
    let sandbox = Sandbox::new();
    for (args, wanted) in
        [("west --names Ann,Bo --take-turns", "Ann, your throw"), ("west", "[ Ann")]
    {
        let mut pty = start(&sandbox, args, wanted);
        pty.send("\x03");
        assert_eq!(pty.finish(), 130);
    }
}

#[test]
fn a_game_that_is_over_before_its_first_frame_is_saved_whole() {
    let (sandbox, game) = (Sandbox::new(), "west --players 3 --seed 1");
    let mut pty = start(&sandbox, &format!("{game} --speed instant"), "Congratulations");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert_eq!(sandbox.run("replay", "").succeeds(), sandbox.run(game, "").succeeds());
}

#[test]
fn flags_win_over_the_last_table() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("state/saloon")).unwrap();
    sandbox.run("west --names Ann,Bo --lives 2 --real-dice --save state/saloon/last.json", "");
    let mut pty = start(&sandbox, "west --lives 9", "[ Ann");
    pty.send("\r");
    pty.wait_for("Ann: type the first die");
    pty.wait_for(&"♥".repeat(9));
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_long_simulation_shows_its_progress() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "simulate west --games 4000000000 --threads 1", "0%, ");
    pty.send("\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn running_out_of_dice_is_a_failure_with_its_message() {
    let sandbox = Sandbox::new();
    let mut pty =
        start(&sandbox, "west --players 2 --dice 1,2,3 --speed instant", "--dice ran out");
    pty.send("q");
    assert_eq!(pty.finish(), 1);
    assert!(pty.text().contains("saloon: the dice given with --dice ran out"));
}

#[test]
fn the_screen_follows_a_resize_and_survives_absurd_sizes() {
    for (cols, rows) in [(0, 0), (u16::MAX, u16::MAX)] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::spawn(command(&sandbox, BINARY, ""), cols, rows);
        pty.wait_for("Past games");
        pty.resize(30, 8);
        pty.wait_for("30x8");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
    }
}

#[test]
fn a_bad_file_never_blocks_the_menu_and_games_never_share_a_file() {
    let sandbox = Sandbox::new();
    let mut games =
        ["Al,Bo", "Cy,Di"].map(|names| start(&sandbox, &format!("21 --names {names}"), QUESTION));
    for pty in &mut games {
        pty.send("pq");
        assert_eq!(pty.finish(), 0);
    }
    sandbox.write("state/saloon/cut.json", "{\"format\": \"sal");
    let mut pty = start(&sandbox, "", "3 games to resume");
    pty.wait_for("Continue");
    pty.send("p");
    pty.wait_for("bad file");
    pty.send("\x1b[Fd");
    pty.wait_for("Delete this game");
    pty.send("y");
    pty.wait_for("2 games");
    pty.send("q");
    assert_eq!((pty.finish(), sandbox.saved_games().len()), (0, 2));
}

#[test]
fn a_state_folder_that_cannot_be_written_is_mentioned_once() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file, where a folder should be");
    let mut pty = start(&sandbox, "21 --names Al,Bo", "not being saved");
    pty.send("p");
    pty.wait_for("Al passed the roll");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.text().contains("(Al vs Bo) was not saved: not a directory"), "{}", pty.text());
}

#[test]
fn plain_mode_at_a_terminal_echoes_once_and_saves() {
    let sandbox = Sandbox::new();
    let mut command = command(&sandbox, BINARY, "21");
    command.env("TERM", "dumb");
    let mut pty = Pty::spawn(command, 80, 24);
    for (question, answer) in [
        ("player 1?", "Al\n"),
        ("player 2?", "Bo\n"),
        ("Player Al (P)", "p\n"),
        ("Player Bo (P)", "\x03"),
    ] {
        pty.wait_for(question);
        pty.send(answer);
    }
    assert_eq!(pty.finish(), 130);
    assert!(
        pty.text().starts_with("Twenty One\n")
            && pty.text().contains("(R)oll? p\nAl passed the roll\n")
    );
    assert!(pty.text().contains("To go on: saloon resume") && !pty.output.contains(&0x1b));
    assert!(sandbox.run("replay", "").succeeds().ends_with("Al passed the roll\n"));
}

#[test]
fn a_watched_game_that_was_frozen_goes_on_where_it_was() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "west --players 2 --lives 3 --seed 77 --speed fast", "Round 1");
    pty.child.signal(rustix::process::Signal::STOP);
    // This is the freeze, and not a wait for anything. The whole game takes less.
    std::thread::sleep(std::time::Duration::from_secs(5));
    pty.send(" ");
    pty.child.signal(rustix::process::Signal::CONT);
    pty.read_until(|pty| ["paused", "wins"].iter().any(|word| pty.text().contains(word)));
    assert!(pty.text().contains("paused"), "{}", pty.text());
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_duel_that_ends_at_once_saves_its_match_score_and_tells_who_leads() {
    let sandbox = Sandbox::new();
    for games in 1..=3 {
        let duel = "21 --names Ann,Bo --passes 0 --speed instant --seed 1";
        let mut pty = start(&sandbox, duel, &format!("leads tonight with {} points", 2 * games));
        pty.send("q");
        assert_eq!(pty.finish(), 0);
    }
    let tally = |file| {
        let game: serde_json::Value =
            serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        game["tally"].as_array().unwrap().iter().filter_map(|wins| wins.as_u64()).sum::<u64>()
    };
    let mut tallies: Vec<u64> = sandbox.saved_games().into_iter().map(tally).collect();
    tallies.sort_unstable();
    assert_eq!(tallies, [0, 1, 2]);
}
