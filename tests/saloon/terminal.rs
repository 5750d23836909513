//! The real binary in a pseudo-terminal.

use std::fs;

use rustix::process::Signal;

use crate::pty::{Pty, command, start, wait_until};
use crate::sandbox::{BINARY, SAMPLE, Sandbox, fixture};

const QUESTION: &str = "(P)ass or (R)oll?";

#[test]
fn the_sample_run_plays_on_the_full_screen() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(command(&sandbox, BINARY, SAMPLE), 120, 70);
    pty.wait_for("The rules");
    pty.send("John\rMary\rPRRRRRRPRRRxxRPR");
    pty.wait_for("50.4% → 28.2%");
    pty.wait_for("Q quit");
    let rows: Vec<String> = pty
        .terminal
        .screen()
        .rows(82, 36)
        .skip(2)
        .take(66)
        .map(|row| row.trim_end().to_owned())
        .collect();
    assert_eq!(rows.join("\n").trim_end(), fixture("cases/twenty-one-sample.out").trim_end());

    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.text().starts_with("To see it again: saloon replay /"));
    assert_eq!(sandbox.run("replay", "").succeeds(), fixture("cases/twenty-one-sample.out"));
}

#[test]
fn a_kill_after_any_move_on_the_full_screen_loses_nothing() {
    let (sandbox, keys) = (Sandbox::new(), "PRRRRRRPRRRxxRPR");
    for (typed, key) in keys.char_indices() {
        let args =
            if typed == 0 { format!("{SAMPLE} --names John,Mary") } else { "resume".to_owned() };
        let mut pty = start(&sandbox, &args, QUESTION);
        pty.send(&key.to_string());
        let answers = |path| {
            Some(serde_json::from_slice::<serde_json::Value>(&fs::read(path).ok()?).unwrap()["answers"].as_array()?.len())
        };
        wait_until(|| sandbox.saved_games().pop().and_then(answers) == Some(typed + 1));
        pty.child.signal(Signal::KILL);
        pty.child.wait();
    }
    assert_eq!(sandbox.run("replay", "").succeeds(), fixture("cases/twenty-one-sample.out"));
}

#[test]
fn every_way_out_restores_the_terminal_and_says_how_to_go_on() {
    let by_key = [("q", 0), ("\x03", 130)].map(|(key, status)| (key, None, status));
    let by_signal = [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)]
        .map(|(signal, status)| ("", Some(signal), status));
    for (keys, sent, status) in by_key.into_iter().chain(by_signal) {
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
        assert!(
            pty.terminal.screen().alternate_screen() && pty.terminal.screen().bracketed_paste()
        );
        pty.send(keys);
        sent.into_iter().for_each(|sent| pty.child.signal(sent));
        assert_eq!(pty.finish(), status);
        assert!(pty.text().starts_with("To go on: saloon resume /"));
    }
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
fn a_closed_terminal_ends_the_process_with_or_without_a_signal() {
    for sends_hang_up in [true, false] {
        let sandbox = Sandbox::new();
        let mut command = command(&sandbox, BINARY, "");
        command.set_controlling_tty(sends_hang_up);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("Twenty One");
        let mut child = { pty }.child;
        assert_eq!(child.wait().code(), Some(129));
    }
}

#[test]
fn ctrl_z_hands_over_to_the_shell_and_fg_comes_back() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(command(&sandbox, "/bin/sh", "-i"), 80, 24);
    pty.send(&format!("'{BINARY}' 21 --names Al,Bo\n"));
    pty.wait_for(QUESTION);
    pty.send("\x1a");
    pty.wait_for("Stopped");
    assert!(!pty.terminal.screen().alternate_screen() && !pty.terminal.screen().hide_cursor());
    pty.send("fg\n");
    pty.wait_for(QUESTION);
    pty.send("p");
    pty.wait_for("Al passed the roll");
    pty.send("q");
    pty.wait_for("To go on");
    pty.send("exit\n");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn ctrl_z_without_a_shell_does_not_hang() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
    pty.send("\x1ap");
    pty.wait_for("Al passed the roll");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_burst_of_3000_keys_around_a_resize_loses_none() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
    pty.send(&"x".repeat(1500));
    pty.resize(60, 20);
    pty.send(&("x".repeat(1500) + "p"));
    pty.wait_for("Al passed the roll");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert_eq!(sandbox.run("replay", "").succeeds().matches("Invalid response").count(), 3000);
}

#[test]
fn the_screen_follows_a_resize_and_survives_absurd_sizes() {
    for (cols, rows) in [(0, 0), (u16::MAX, u16::MAX)] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::spawn(command(&sandbox, BINARY, ""), cols, rows);
        pty.wait_for("Past games");
        pty.resize(30, 8);
        pty.wait_for("This is 30x8");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
    }
}

#[test]
fn a_pasted_name_runs_no_commands() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21", "The rules");
    pty.send("\x1b[200~Al\rquinn\u{202e}\x1b[201~x\x08\n\n");
    pty.wait_for("Who is player 1? Alquinn ");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn colours_are_the_basic_16_and_no_color_keeps_bold() {
    for no_color in ["", "1"] {
        let sandbox = Sandbox::new();
        let mut command = command(&sandbox, BINARY, "21 --names Al,Bo");
        command.env("NO_COLOR", no_color);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for(QUESTION);
        let title = pty.terminal.screen().cell(0, 1).unwrap();
        assert!(title.bold() && title.inverse());
        assert_eq!(title.fgcolor() == vt100::Color::Default, no_color == "1");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
        assert!(!String::from_utf8_lossy(&pty.output).contains("38;5"));
    }
}

#[test]
fn a_bad_file_never_blocks_the_menu_and_games_never_share_a_file() {
    let sandbox = Sandbox::new();
    let mut games =
        ["Al,Bo", "Cy,Di"].map(|names| start(&sandbox, &format!("21 --names {names}"), QUESTION));
    for pty in &mut games {
        pty.send("q");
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
