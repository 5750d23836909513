//! Saving, resuming and replaying through pipes.

use std::{
    fs,
    io::{Read, Write},
    process::{Child, Stdio},
};

use crate::sandbox::{SAMPLE, Sandbox, fixture, time_of};

const SAMPLE_FILE: &str = "saves/v1-twenty-one-sample.json";

/// Starts a game, types some input, and returns when the last question it leads to is asked.
fn waiting_game(sandbox: &Sandbox, args: &str, input: &str, questions: usize) -> Child {
    let mut child = sandbox
        .command(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    for _ in 0..questions {
        wait_for_question(&mut child);
    }
    child
}

fn wait_for_question(game: &mut Child) {
    let mut byte = [0];
    while byte != *b"?" {
        game.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
    }
}

#[test]
fn a_kill_after_any_move_of_the_sample_loses_nothing() {
    let input = fixture("cases/twenty-one-sample.in");
    let lines: Vec<&str> = input.split_inclusive('\n').collect();
    for typed in 2..lines.len() {
        let sandbox = Sandbox::new();
        let mut game = waiting_game(
            &sandbox,
            &format!("{SAMPLE} --save game.json"),
            &lines[..typed].concat(),
            typed + 1,
        );
        game.kill().unwrap();
        game.wait().unwrap();
        let log = sandbox.run("resume game.json", lines[typed..].concat()).succeeds();
        assert_eq!(log, fixture("cases/twenty-one-sample.out"), "after {typed} lines");
        assert_eq!(sandbox.run("replay game.json", "").succeeds(), log);
    }
}

#[test]
fn every_file_of_every_version_opens_whole() {
    for name in [
        "v1-twenty-one-sample",
        "v1-twenty-one-bot",
        "v1-wild-west-seeded",
        "v1-wild-west-real",
        "v2-twenty-one-drifter",
        "v2-wild-west-turns",
        "v3-wild-west-party",
    ] {
        let (sandbox, file) = (Sandbox::new(), fixture(&format!("saves/{name}.json")));
        let log = fixture(&format!("saves/{name}.out"));
        sandbox.write("game.json", &file);
        assert_eq!(sandbox.run("replay game.json", "").succeeds(), log);
        assert_eq!(fs::read_to_string(sandbox.path("game.json")).unwrap(), file);
        let resumed =
            sandbox.run("resume game.json", "r\n1\n1\n6\n6\n5\n5\n".repeat(20)).succeeds();
        assert!(resumed.starts_with(&log) && resumed.ends_with("wins!\n"), "{resumed}");
    }
}

#[test]
fn every_game_is_written_in_version_3_with_its_time_in_utc() {
    for game in ["21 --names Al --bot sheriff", "west --players 2", "west --players 2 --take-turns"]
    {
        let sandbox = Sandbox::new();
        let before = jiff::Timestamp::now();
        sandbox.run(&format!("{game} --save game.json"), "");
        let file = fs::read_to_string(sandbox.path("game.json")).unwrap();
        assert!(file.contains("\"version\": 3,") && file.contains("Z\","), "{file}");
        assert!((before..jiff::Timestamp::now()).contains(&time_of(&sandbox.path("game.json"))));
        assert_eq!(file.contains("\"take_turns\": true"), game.contains("--take-turns"));
        assert!(!file.contains("throws"), "{file}");
    }
}

#[test]
fn a_duel_with_an_unnamed_seat_says_where_mary_sits() {
    for (names, is_said) in [("Al,", true), (",", true), ("Al,Bo", false)] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("21 --names {names} --save game.json"), "");
        let file = fs::read_to_string(sandbox.path("game.json")).unwrap();
        assert_eq!(file.contains("\"mary_first\": false"), is_said, "{file}");
    }
}

#[test]
fn a_file_that_an_editor_saved_again_loads_the_same() {
    let (sandbox, file) = (Sandbox::new(), fixture(SAMPLE_FILE));
    let sorted_on_one_line = serde_json::from_str::<serde_json::Value>(&file).unwrap().to_string();
    let windows = format!("\u{feff}{}", file.replace('\n', "\r\n").replace("  ", "\t"));
    let escaped = file.replace("\"format\": \"s", "\"\\u0066ormat\": \"\\u0073");
    for variant in
        [sorted_on_one_line, windows, escaped, file.replace("John", " J\\u001bo\\u202ehn")]
    {
        sandbox.write("game.json", variant);
        assert_eq!(
            sandbox.run("replay game.json", "").succeeds(),
            fixture("cases/twenty-one-sample.out")
        );
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_left_alone() {
    let (sandbox, file, table) =
        (Sandbox::new(), fixture(SAMPLE_FILE), fixture("saves/v1-wild-west-seeded.json"));
    let with_time =
        |time| file.replace("\"version\": 1", &format!("\"version\": 3, \"time\": {time}"));
    for (bytes, cause) in [
        (String::new(), "it is empty"),
        (file[..100].to_owned(), "it is cut off"),
        ("Dear diary".to_owned(), "it is not a saved Saloon game"),
        ("{\"version\": 1}".to_owned(), "it is not a saved Saloon game"),
        (r#"[{"format": "saloon", "version": 1}]"#.to_owned(), "it is not a saved Saloon game"),
        (r#"{"format": {"format": "saloon"}}"#.to_owned(), "it is not a saved Saloon game"),
        (file.replace("\"tally\"", "\"rows\""), "it is damaged: unknown field `rows`"),
        (
            fixture("saves/v2-wild-west-turns.json").replace("\"throws\": 2", "\"throws\": 4"),
            "it is impossible under the rules",
        ),
        (file.replace("\"version\": 1", "\"version\": 4"), "it has format version 4"),
        (file.replace("\"version\": 1", "\"version\": 3"), "it is damaged: its time is missing"),
        (with_time("null"), "it is damaged: its time is missing"),
        (with_time("1782000000"), "it is damaged: its time is not of the form"),
        (with_time("\"2026-07-04 21:30\""), "it is damaged: its time is not of the form"),
        (with_time("\"2026-02-30T21:30:00Z\""), "it is damaged: its time is not of the form"),
        (file.clone() + &" ".repeat(4 << 20), "it is larger than the limit of 4 MiB"),
        ("[".repeat(100_000), "it is cut off"),
        ("[".repeat(100_000) + &"]".repeat(100_000), "it is not a saved Saloon game"),
        (
            format!("{{\"format\":[{}1.5,-1,true,null]}}", "{\"\":0},".repeat(1000)),
            "it is not a saved Saloon game",
        ),
        (file.replace("\"target\": 21", "\"target\": 5"), "it is damaged: the target must"),
        (
            file.replace("21,", "null,"),
            "it is damaged: invalid type: null, expected a whole number",
        ),
        (
            file.replace("\"target\": 21", "\"target\": 21, \"target\": 22"),
            "it is damaged: duplicate field",
        ),
        (
            file.replace("\"target\": 21", "\"target\": 10"),
            "it is impossible under the rules: it goes on after",
        ),
        (
            file.replace("\"winner\": 1", "\"winner\": 2"),
            "it is impossible under the rules: its result",
        ),
        (
            table.replace("\"rounds\": ", "\"rounds\": 99999999999"),
            "it is impossible under the rules",
        ),
    ] {
        sandbox.write("bad.json", &bytes);
        for command in ["resume bad.json", "replay bad.json"] {
            let run = sandbox.run(command, "");
            run.fails(1, &format!("bad.json: {cause}"));
            assert_eq!(run.out, "");
        }
        assert!(fs::read_to_string(sandbox.path("bad.json")).unwrap() == bytes);
    }
    sandbox.run("replay missing.json", "").fails(1, "missing.json");
    sandbox.run("replay .", "").fails(1, "not a regular file");
}

#[test]
fn without_a_file_the_newest_fitting_game_is_taken() {
    let sandbox = Sandbox::new();
    sandbox.run("resume", "").fails(1, "no unfinished game");
    sandbox.run("replay", "").fails(1, "no saved game");
    let files = [
        fixture("saves/v1-wild-west-real.json"),
        fixture("saves/v1-twenty-one-bot.json"),
        fixture(SAMPLE_FILE),
        "{".to_owned(),
    ];
    for (age, bytes) in files.iter().rev().enumerate() {
        let name = format!("state/saloon/{age}.json");
        sandbox.write(&name, bytes);
        let time =
            std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000 - 60 * age as u64);
        fs::File::options()
            .write(true)
            .open(sandbox.path(&name))
            .unwrap()
            .set_modified(time)
            .unwrap();
    }
    let replay = sandbox.run("replay", "");
    assert!(replay.err.contains("0.json: it is cut off"));
    assert_eq!(replay.succeeds(), fixture("cases/twenty-one-sample.out"));
    assert!(sandbox.run("resume", "").out.starts_with(&fixture("saves/v1-twenty-one-bot.out")));
}

#[test]
fn resume_prefers_a_game_in_which_something_happened() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("state/saloon")).unwrap();
    let start = |file| sandbox.run(&format!("21 --names Al,Bo --save state/saloon/{file}"), "");
    start("a.json");
    assert!(sandbox.run("resume", "p\n").out.contains("Al passed"));
    start("b.json");
    assert!(sandbox.run("resume", "").out.contains("Al passed"));
}

#[test]
fn save_never_replaces_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "mine");
    sandbox.run("west --players 2 --save notes.txt", "").fails(1, "notes.txt already exists");
    assert_eq!(fs::read_to_string(sandbox.path("notes.txt")).unwrap(), "mine");
}

#[test]
fn where_saving_fails_the_game_goes_on_and_says_so_once() {
    let run = Sandbox::new().run("west --players 50 --save no/such/folder.json", "");
    assert_eq!(run.err.matches("not being saved").count(), 1, "{}", run.err);
    assert!(run.succeeds().contains("wins"));
}

#[test]
fn two_saloons_on_one_file_keep_both_games() {
    let sandbox = Sandbox::new();
    let mut first = waiting_game(&sandbox, "21 --names Al,Bo --save game.json", "", 1);
    let second = sandbox.run("resume game.json", "p\n".repeat(4)).succeeds();
    first.stdin.take().unwrap().write_all("r\n".repeat(50).as_bytes()).unwrap();
    let first = first.wait_with_output().unwrap();
    assert!(String::from_utf8(first.stderr).unwrap().contains("now saved in"));
    assert_eq!(sandbox.run("replay game.json", "").succeeds(), second);
    assert!(sandbox.run("replay", "").succeeds().ends_with(str::from_utf8(&first.stdout).unwrap()));
}

#[test]
fn a_game_too_large_for_a_file_keeps_the_last_state_that_fitted() {
    let sandbox = Sandbox::new();
    sandbox.run("21 --names Al,Bo --save game.json", "p\n");
    let flood = ("x".repeat(4000) + "\n").repeat(1100) + &"r\n".repeat(40);
    let run = sandbox.run("resume game.json", flood);
    assert_eq!(run.err.matches("not being saved: it would be larger than 4 MiB").count(), 1);
    assert!(sandbox.run("replay game.json", "").succeeds().contains("Al passed"));
}

#[cfg(unix)]
#[test]
fn a_file_is_not_written_while_another_program_has_its_lock() {
    let sandbox = Sandbox::new();
    sandbox.run("21 --names Al,Bo --save game.json", "");
    let file = fs::File::open(sandbox.path("game.json")).unwrap();
    rustix::fs::flock(&file, rustix::fs::FlockOperation::LockExclusive).unwrap();
    assert!(sandbox.run("resume game.json", "p\n").err.contains("now saved in"));
    assert!(!sandbox.run("replay game.json", "").succeeds().contains("Al passed"));
    assert!(sandbox.run("replay", "").succeeds().contains("Al passed"));
}

/// Passes once more in a game that is waiting, and returns when the next question is asked.
#[cfg(unix)]
fn pass(game: &mut Child) {
    game.stdin.as_mut().unwrap().write_all(b"p\n").unwrap();
    wait_for_question(game);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_read_for_a_moment_keeps_its_game() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("share")).unwrap();
    let mut game = waiting_game(&sandbox, "21 --names Al,Bo --save share/game.json", "", 3);
    fs::rename(sandbox.path("share"), sandbox.path("away")).unwrap();
    sandbox.write("share", "a file in the folder's place");
    pass(&mut game);
    fs::remove_file(sandbox.path("share")).unwrap();
    fs::rename(sandbox.path("away"), sandbox.path("share")).unwrap();
    pass(&mut game);

    let heard = String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap();
    assert!(heard.contains("not being saved") && !heard.contains("something else"), "{heard}");
    assert!(sandbox.run("replay share/game.json", "").succeeds().contains("Bo passed"));
    assert!(sandbox.saved_games().is_empty());
}

#[test]
fn a_state_folder_that_is_deleted_in_mid_game_is_made_again_only_by_a_move() {
    for plays_on in [true, false] {
        let sandbox = Sandbox::new();
        sandbox.write("state/saloon/game.json", fixture("saves/v1-twenty-one-bot.json"));
        let log = fixture("saves/v1-twenty-one-bot.out");
        let mut game = waiting_game(&sandbox, "resume", "", log.matches('?').count() + 1);
        fs::remove_dir_all(sandbox.path("state")).unwrap();
        if plays_on {
            game.stdin.as_mut().unwrap().write_all(b"x\n").unwrap();
            wait_for_question(&mut game);
            assert_eq!(sandbox.saved_games().len(), 1);
        }
        game.wait_with_output().unwrap();
        assert_eq!(sandbox.run("replay", "").out.starts_with(&log), plays_on);
        assert_eq!(sandbox.path("state").exists(), plays_on);
    }
}

#[cfg(unix)]
#[test]
fn a_chosen_file_that_was_deleted_comes_back_with_the_same_mode() {
    let sandbox = Sandbox::new();
    let mut game = waiting_game(&sandbox, "21 --names Al,Bo --save game.json", "", 3);
    let permissions = || sandbox.path("game.json").metadata().unwrap().permissions();
    let before = permissions();
    fs::remove_file(sandbox.path("game.json")).unwrap();
    pass(&mut game);
    game.wait_with_output().unwrap();
    assert_eq!(permissions(), before);
}

#[test]
fn a_finished_game_that_is_resumed_in_brief_names_the_roll_before_its_cost() {
    let sandbox = Sandbox::new();
    sandbox
        .run("21 --names Al --bot sheriff --dice 6,6,6,6,6,1,5 --save game.json", "r\n".repeat(4));
    let told = sandbox.run("resume game.json --brief", "").succeeds();
    assert!(
        told.starts_with("Round 4 decided it: Al rolled a 5 on 18 and bust. Not passing"),
        "{told}"
    );
}
