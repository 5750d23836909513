//! Saving at a terminal, and what the shell hears of it. A read-only file stands in for a full disk.

use std::{
    ffi::OsStr,
    fs::{self, Permissions},
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    path::{Path, PathBuf},
    process::Command,
    time::UNIX_EPOCH,
};

use jiff::Timestamp;

use crate::{
    pty::{Pty, command, start, wait_until},
    sandbox::{BINARY, Sandbox, fixture, set_time, time_of},
};

const QUESTION: &str = "(P)ass or (R)oll?";

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// A game in which Al and Bo have passed, neither of which could be saved.
fn unsaved_game(sandbox: &Sandbox) -> (Pty, PathBuf) {
    let mut pty = start(sandbox, "21 --names Al,Bo", QUESTION);
    wait_until(|| sandbox.saved_answers() == Some(0));
    let file = sandbox.saved_games().remove(0);
    set_mode(&file, 0o400);
    pty.send("p");
    pty.wait_for("not being saved");
    pty.send("p");
    pty.wait_for("Bo passed the roll");
    (pty, file)
}

#[test]
fn unsaved_moves_are_saved_as_soon_as_the_disk_takes_them() {
    let sandbox = Sandbox::new();
    let (mut pty, file) = unsaved_game(&sandbox);
    set_mode(&file, 0o600);
    wait_until(|| sandbox.saved_answers() == Some(2));
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert!(pty.text().starts_with("To go on: saloon resume"), "{}", pty.text());
}

#[test]
fn the_shell_hears_of_moves_that_were_never_saved() {
    let sandbox = Sandbox::new();
    let (mut pty, _) = unsaved_game(&sandbox);
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    let heard = pty.text();
    assert!(heard.starts_with("saloon: the last moves of Twenty One (Al vs Bo) were not saved: "));
    assert!(heard.contains("read-only") && !heard.contains("To go on"), "{heard}");
}

#[test]
fn past_games_gives_a_game_with_its_unsaved_moves() {
    let sandbox = Sandbox::new();
    let (mut pty, file) = unsaved_game(&sandbox);
    pty.send("\x1b");
    pty.wait_for("Past games");
    pty.send("p");
    pty.wait_for("Al vs Bo");
    pty.send("\rp");
    pty.wait_for(QUESTION);
    set_mode(&file, 0o600);
    wait_until(|| sandbox.saved_answers() == Some(3));
    pty.send("q");
    assert_eq!((pty.finish(), sandbox.saved_games()), (0, vec![file]));
}

#[test]
fn looking_at_a_finished_game_leaves_its_time_alone() {
    for name in ["v1-twenty-one-sample", "v1-wild-west-seeded"] {
        let sandbox = Sandbox::new();
        sandbox.write("game.json", fixture(&format!("saves/{name}.json")).replace('\n', ""));
        let path = sandbox.path("game.json");
        fs::File::open(&path).unwrap().set_modified(UNIX_EPOCH).unwrap();
        let mut pty = start(&sandbox, "resume game.json", "wins");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
        assert_eq!(fs::metadata(path).unwrap().modified().unwrap(), UNIX_EPOCH);
    }
}

#[test]
fn the_advice_can_be_pasted_into_a_shell_whatever_the_file_is_called() {
    let mut names: Vec<&[u8]> =
        vec![b"Jo's $game!", b"-a\tb%s\\1", "a\u{202e}b ".as_bytes(), b"a\n"];
    if cfg!(target_os = "linux") {
        names.push(b"caf\xe9.json");
    }
    for name in names {
        let sandbox = Sandbox::new();
        let mut game = command(&sandbox, BINARY, "west --players 1 --plain");
        game.arg(OsStr::from_bytes(&[b"--save=", name].concat()));
        let mut pty = Pty::spawn(game, 200, 24);
        assert_eq!(pty.finish(), 0);
        let heard = pty.text();
        let (_, arguments) = heard.split_once("To see it again: saloon").unwrap();
        let mut shell = Command::new("bash");
        shell.args(["-c", &format!("\"$0\" {arguments}"), BINARY]).current_dir(sandbox.path(""));
        assert!(shell.output().unwrap().stdout.ends_with(b"wins!\n"), "{arguments}");
    }
}

#[test]
fn the_state_folder_is_private_and_a_chosen_file_follows_the_umask() {
    let sandbox = Sandbox::new();
    let game = "\"$0\" west --players 2 --plain";
    let mut script = command(&sandbox, "/bin/sh", "-c");
    script.args([&format!("umask 027; {game}; {game} --save game.json"), BINARY]);
    assert_eq!(Pty::spawn(script, 80, 24).finish(), 0);
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(sandbox.path("state/saloon")), 0o700);
    assert_eq!(mode(sandbox.path("game.json")), 0o640);
}

#[test]
fn a_name_too_long_for_a_file_leaves_no_draft() {
    for _ in 0..10 {
        let sandbox = Sandbox::new();
        let args = format!("21 --names Al,Bo --save {}", "n".repeat(300));
        let mut pty = start(&sandbox, &args, QUESTION);
        pty.send("pq");
        assert_eq!(pty.finish(), 0);
        assert!(pty.text().contains("was not saved"), "{}", pty.text());
        assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
    }
}

#[test]
fn the_setup_takes_the_last_table_that_is_in_a_sound_file() {
    let sandbox = Sandbox::new();
    let honest = fixture("saves/v1-twenty-one-sample.json");
    sandbox.write("state/saloon/old.json", honest.replace("John", "Sound"));
    let old = fs::File::open(sandbox.path("state/saloon/old.json")).unwrap();
    old.set_modified(UNIX_EPOCH).unwrap();
    sandbox.write("state/saloon/cut.json", &honest[..100]);
    sandbox.write("state/saloon/forged.json", honest.replace("\"winner\": 1", "\"winner\": 2"));
    let mut pty = start(&sandbox, "21", "[ Sound");
    pty.send("\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn the_table_of_a_game_that_has_no_file_in_the_folder_is_remembered() {
    for file in ["away.json", "no/such/folder.json"] {
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, &format!("21 --names Al,Bo --save {file}"), QUESTION);
        pty.send("\x1b");
        pty.wait_for("Past games");
        pty.send("1");
        pty.wait_for("[ Bo");
        pty.send("\x03");
        assert_eq!(pty.finish(), 130);
    }
}

#[test]
fn a_past_game_keeps_its_time_and_its_result_until_it_is_corrected() {
    for (keys, result, is_half_done) in [
        ("\x7f", "Cy won", true),
        ("\x7f\r", "Cy won", false),
        ("\x7f\x7f\x7f\r", "Cy won", true),
        ("\x7f6", "Bo won", false),
        ("\x7f6\x7f", "Bo won", true),
        ("\x7f\x7f1", "Cy won", true),
        ("\x7f\x7f15", "nobody won", false),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("state/saloon/.keep", "");
        let game = "west --names Cy,Bo --lives 1 --real-dice --save state/saloon/old.json";
        sandbox.run(game, "3 3\n4 1\n").succeeds();
        let path = sandbox.path("state/saloon/old.json");
        set_time(&path, Timestamp::UNIX_EPOCH);
        let mut pty = start(&sandbox, "", "1 game to resume");
        pty.send(&format!("p\r{keys}q"));
        assert_eq!(pty.finish(), 0);
        assert_eq!(pty.text().contains("the game stays as it was"), is_half_done, "{keys:?}");
        assert_eq!(sandbox.run("games --json", "").json()["games"][0]["result"], result);
        assert_eq!(time_of(&path), Timestamp::UNIX_EPOCH);
    }
}
