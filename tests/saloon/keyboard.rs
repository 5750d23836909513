//! Keys as terminals send them. The decoder's own tests tear every key at every byte.

use crate::pty::{END_OF_FRAME, Pty, command, start, wait_until};
use crate::sandbox::{BINARY, Sandbox};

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
    pty.send("\x1b[200~Al\rquinn\u{202e}\x1b[201~x\x08\n\n");
    assert_eq!(first_name(&sandbox, pty), "Alquinn");
}

#[test]
fn every_spelling_of_a_word_back_and_on_works_in_a_field() {
    for (back, on) in [("\x1bb", "\x1bf"), ("\x1b[1;3D", "\x1b[1;3C"), ("\x1b\x1b[D", "\x1b\x1b[C")]
    {
        let sandbox = Sandbox::new();
        let mut pty = setup(&sandbox);
        pty.send(&format!("Ann Lee{back}{back}Jo {on}{on}s\r\r"));
        assert_eq!(first_name(&sandbox, pty), "Jo Ann Lees");
    }
}

#[test]
fn the_keypad_works_in_application_mode() {
    let sandbox = Sandbox::new();
    let mut pty = setup(&sandbox);
    pty.send("R\x1bOr\x1bOmD\x1bOr\x1bOM\x1bOM");
    assert_eq!(first_name(&sandbox, pty), "R2-D2");
}

#[test]
fn esc_leaves_a_game_on_its_own_and_together_with_the_next_key() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "21 --names Al,Bo", QUESTION);
    pty.send("\x1b");
    pty.wait_for("Past games");
    // In a field, `q` alone would be a letter.
    pty.send("1");
    pty.wait_for_field();
    pty.send("\x1bq");
    assert_eq!(pty.finish(), 0);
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
fn a_paste_that_never_ends_cannot_trap_the_player() {
    let sandbox = Sandbox::new();
    let mut pty = setup(&sandbox);
    pty.send(&format!("\x1b[200~{}", "q".repeat(2 << 20)));
    // Only a Ctrl-C that arrives by itself is a key.
    wait_until(|| {
        pty.send("\x03");
        pty.has_modes_as_at_start()
    });
    while pty.read() {}
    assert!(!pty.child.wait().success());
}
