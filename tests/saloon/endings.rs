//! Saloon can always be ended or suspended, and it gives the terminal back.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::{
    pty::{Pty, command, start, wait_until},
    sandbox::{BINARY, Sandbox},
};

const QUESTION: &str = "(P)ass or (R)oll?";
const FULL_SCREEN_AND_PLAIN: [&str; 2] = ["21 --names Al,Bo", "21 --names Al,Bo --plain"];

/// Runs a script in which `$0` is Saloon.
fn script(sandbox: &Sandbox, script: &str) -> Pty {
    let mut command = command(sandbox, "/bin/sh", "-c");
    command.args([script, BINARY]);
    Pty::spawn(command, 80, 24)
}

/// A shell with job control, which tells at once when a job has stopped or ended.
fn bash(sandbox: &Sandbox) -> Pty {
    let mut command = command(sandbox, "/usr/bin/env", "bash --norc --noediting -b -i");
    command.env("SALOON", BINARY);
    command.env("PS1", "READY ");
    Pty::spawn(command, 80, 24)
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
        pty.send("p");
        pty.wait_for("Al passed the roll");
        pty.send(keys);
        sent.into_iter().for_each(|sent| pty.child.signal(sent));
        assert_eq!(pty.finish(), status);
        assert_eq!(pty.child.wait().signal().is_some(), status > 128);
        assert!(pty.text().starts_with("To go on: saloon resume /"));
    }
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
        assert_eq!(child.wait().signal(), Some(Signal::HUP.as_raw()));
    }
}

#[test]
fn ctrl_z_hands_over_to_the_shell_and_fg_comes_back() {
    let sandbox = Sandbox::new();
    let mut shell = command(&sandbox, "/bin/sh", "-i");
    shell.env("PS1", "READY ");
    let mut pty = Pty::spawn(shell, 80, 24);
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
    pty.read_until(|pty| pty.text().contains("To go on") && pty.text().ends_with("READY "));
    pty.send("exit\n");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn ctrl_z_twice_under_a_script_gives_a_prompt_and_needs_one_fg() {
    let sandbox = Sandbox::new();
    let mut pty = bash(&sandbox);
    pty.send("sh -c '\"$SALOON\" 21 --names Al,Bo; exit'\n");
    pty.wait_for(QUESTION);
    pty.send("\x1a\x1a");
    pty.wait_for("Stopped");
    assert!(!pty.terminal.screen().alternate_screen());
    pty.send("fg\n");
    pty.wait_for(QUESTION);
    pty.send("q");
    pty.wait_for("To go on");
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
fn a_job_in_the_background_waits_for_fg() {
    for args in FULL_SCREEN_AND_PLAIN {
        let sandbox = Sandbox::new();
        let mut pty = bash(&sandbox);
        pty.send(&format!("\"$SALOON\" {args} &\n"));
        pty.wait_for("Stopped");
        pty.send("fg\n");
        pty.wait_for(QUESTION);
        pty.send("p\n");
        pty.wait_for("Al passed the roll");
        pty.send("\x03");
        pty.wait_for("To go on");
        pty.read_until(|pty| pty.text().trim_end().ends_with("READY"));
        pty.send("exit\n");
        assert_eq!(pty.finish(), 130);
    }
}

#[test]
fn a_stopped_job_can_be_killed() {
    for args in FULL_SCREEN_AND_PLAIN {
        for is_started_in_background in [true, false] {
            let sandbox = Sandbox::new();
            let mut pty = bash(&sandbox);
            if is_started_in_background {
                pty.send(&format!("\"$SALOON\" {args} &\n"));
            } else {
                pty.send(&format!("\"$SALOON\" {args}\n"));
                pty.wait_for(QUESTION);
                pty.send("\x1a");
            }
            pty.wait_for("Stopped");
            pty.send("job=$(jobs -p); kill %1; while kill -0 $job; do sleep 0.01; done; exit 0\n");
            assert_eq!(pty.finish(), 0);
        }
    }
}

#[test]
fn a_frozen_terminal_does_not_keep_it_from_ending() {
    for args in FULL_SCREEN_AND_PLAIN {
        for signal in [Signal::TERM, Signal::HUP] {
            let sandbox = Sandbox::new();
            let mut pty = start(&sandbox, args, QUESTION);
            pty.freeze();
            pty.send(if args.ends_with("--plain") { "p\n" } else { "p" });
            wait_until(|| sandbox.saved_answers() == Some(1));
            pty.child.signal(signal);
            assert_eq!(pty.child.wait().signal(), Some(signal.as_raw()));
            assert!(pty.has_modes_as_at_start());
        }
    }
}

#[test]
fn ctrl_c_stops_the_loop_around_it() {
    for (args, first_sight) in [
        (FULL_SCREEN_AND_PLAIN[0], QUESTION),
        (FULL_SCREEN_AND_PLAIN[1], QUESTION),
        ("simulate west --games 1000000000 --threads 1", "%"),
    ] {
        let sandbox = Sandbox::new();
        let mut command = command(&sandbox, "/usr/bin/env", "bash -c");
        command.args([&format!("for i in 1 2; do \"$0\" {args}; touch went-on; done"), BINARY]);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for(first_sight);
        pty.send("\x03");
        assert_eq!(pty.finish(), 130);
        assert!(!sandbox.path("went-on").exists());
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    for args in FULL_SCREEN_AND_PLAIN {
        let sandbox = Sandbox::new();
        let mut pty = script(&sandbox, &format!("trap '' HUP INT; exec \"$0\" {args}"));
        pty.wait_for(QUESTION);
        pty.child.signal(Signal::HUP);
        pty.child.signal(Signal::INT);
        pty.send("p\n");
        pty.wait_for("Al passed the roll");
        pty.child.signal(Signal::TERM);
        assert_eq!(pty.finish(), 143);
    }
}

#[test]
fn a_limit_on_file_sizes_only_stops_the_saving() {
    for args in FULL_SCREEN_AND_PLAIN {
        let sandbox = Sandbox::new();
        let mut pty = script(&sandbox, &format!("ulimit -f 0; exec \"$0\" {args}"));
        pty.wait_for(QUESTION);
        pty.send("p\n");
        pty.wait_for("not being saved");
        pty.send("\x03");
        assert_eq!(pty.finish(), 130);
    }
    let sandbox = Sandbox::new();
    let mut pty = script(&sandbox, "ulimit -f 0; exec \"$0\" odds 21 >odds.txt");
    pty.wait_for("cannot write the output");
    assert_eq!(pty.finish(), 1);
}
