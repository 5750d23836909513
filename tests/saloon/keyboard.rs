//! Keys as terminals send them.

use crate::{
    pty::{END_OF_FRAME, Pty, command, start},
    sandbox::{BINARY, Sandbox},
};

const QUESTION: &str = "(P)ass or (R)oll?";

/// The setup of Twenty One, with the cursor in the first name.
fn setup(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::spawn(command(sandbox, BINARY, "21"), 80, 24);
    pty.wait_for_field();
    pty
}

/// Plays one move of the game that is starting, and reads the first name from its log.
fn first_name(sandbox: &Sandbox, mut pty: Pty) -> String {
    pty.wait_for(QUESTION);
    pty.send("pq");
    assert_eq!(pty.finish(), 0);
    let log = sandbox.run("replay", "").succeeds();
    log.lines().find_map(|line| line.strip_prefix("Who is player 1? ")).unwrap().to_owned()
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
fn a_pasted_name_runs_no_commands() {
    let sandbox = Sandbox::new();
    let mut pty = setup(&sandbox);
    pty.send("\x1b[200~Al\rquinn\u{202e}\x1b[201~x\x08\n");
    assert_eq!(first_name(&sandbox, pty), "Al");
    assert!(sandbox.run("replay", "").succeeds().contains("Who is player 2? quinn\n"));
}

#[test]
fn every_spelling_of_a_word_back_and_on_works_in_a_field() {
    for (back, on) in [("\x1bb", "\x1bf"), ("\x1b[1;3D", "\x1b[1;3C")] {
        let sandbox = Sandbox::new();
        let mut pty = setup(&sandbox);
        pty.send(&format!("Ann Lee{back}{back}Jo {on}{on}s\r\r"));
        assert_eq!(first_name(&sandbox, pty), "Jo Ann Lees");
    }
}

#[test]
fn the_keypad_is_taken_out_of_application_mode() {
    let sandbox = Sandbox::new();
    let mut script = command(&sandbox, "/bin/sh", "-c");
    script.args(["printf '\\033='; exec \"$0\" 21", BINARY]);
    let mut pty = Pty::spawn(script, 80, 24);
    pty.wait_for_field();
    assert!(pty.output.starts_with(b"\x1b=") && !pty.terminal.screen().application_keypad());
    pty.send("\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn esc_leaves_a_game() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
    pty.send("\x1b");
    pty.wait_for("Past games");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn an_alt_key_without_a_binding_does_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = setup(&sandbox);
    pty.send("A\x1bx\x1bq\x1b\tl\r\r");
    assert_eq!(first_name(&sandbox, pty), "Al");
}

#[test]
fn an_arrow_that_is_torn_after_its_esc_is_still_an_arrow() {
    for rest in ["[D", "OD", "[1;2D", "[5~"] {
        let sandbox = Sandbox::new();
        let mut pty = setup(&sandbox);
        pty.send(if rest.ends_with('D') { "nn\x1b[D\x1b" } else { "nn\x1b[H\x1b" });
        // This is the tear, and not a wait for anything.
        std::thread::sleep(std::time::Duration::from_millis(10));
        pty.send(&format!("{rest}A\r\r"));
        assert_eq!(first_name(&sandbox, pty), "Ann");
    }
}

#[test]
fn an_unknown_key_does_not_hide_a_resize() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "", "Past games");
    pty.send("\x1b[E");
    pty.resize(30, 8);
    pty.wait_for("30x8");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn ctrl_l_mends_what_another_program_did() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo --speed instant", QUESTION);
    pty.read_until(|pty| pty.output.ends_with(END_OF_FRAME));
    rustix::io::write(pty.open_device(), b"\x1b[?2004l\x1b[?25h\x1b[2JBroadcast").unwrap();
    pty.wait_for("Broadcast");
    pty.send("\x0c");
    pty.read_until(|pty| pty.text().contains(QUESTION) && pty.output.ends_with(END_OF_FRAME));
    let screen = pty.terminal.screen();
    assert!(!pty.text().contains("Broadcast") && screen.bracketed_paste() && screen.hide_cursor());
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_signal_gets_past_a_paste_that_never_ends() {
    let sandbox = Sandbox::new();
    let mut pty = setup(&sandbox);
    pty.send(&format!("\x1b[200~{}", "q".repeat(20_000)));
    pty.child.signal(rustix::process::Signal::TERM);
    assert_eq!(pty.finish(), 143);
}

#[test]
fn ctrl_c_gets_past_a_reader_that_is_stuck() {
    for jam in ["\x1b[200~abc", "\x1b[?997;1n"] {
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
        pty.send("p");
        pty.wait_for("Al passed the roll");
        pty.send(&format!("{jam}\x03"));
        assert_eq!((pty.finish(), sandbox.saved_answers()), (130, Some(1)));
    }
}

#[test]
fn a_late_reply_makes_no_move() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo --real-dice", QUESTION);
    pty.send("\x1b]11;rgb:1e1e/1e1e/1e1e\x07\x1bP>|rxvt(1)\x1b\\pq");
    assert_eq!((pty.finish(), sandbox.saved_answers()), (0, Some(1)));
}

#[test]
fn ctrl_backslash_is_no_way_out() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
    pty.send("\x1cpq");
    assert_eq!((pty.finish(), sandbox.saved_answers()), (0, Some(1)));
}

#[test]
fn what_names_leaves_out_is_a_notice_until_the_next_key() {
    let sandbox = Sandbox::new();
    let mut duel = command(&sandbox, BINARY, "21 --names");
    duel.arg("Dice night\n1. Sam\n2. sam");
    let mut pty = Pty::spawn(duel, 80, 24);
    pty.wait_for("Left out: Dice night");
    pty.wait_for("Sam and sam count as one player");
    pty.send("p");
    pty.wait_for("Sam passed the roll");
    assert!(!pty.text().contains("Left out"), "{}", pty.text());
}
