//! What dates a game: the time in its file, or for format versions 1 and 2, the time of its file.

use std::fs;

use jiff::Timestamp;

use crate::sandbox::{Sandbox, fixture, set_file_time, set_time, time_of};

const V1: &str = "state/saloon/v1.json";
const V2: &str = "state/saloon/v2.json";
const V3: &str = "state/saloon/v3.json";
const DUEL: &str = "21 --names Ann,Bo --target 7 --passes 0 --real-dice --save";

fn at(time: &str) -> Timestamp {
    time.parse().unwrap()
}

/// An unfinished game of each version. Version 3's lies between the others, and its file is new.
fn mixed_folder() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(V1, fixture("saves/v1-twenty-one-bot.json"));
    sandbox.write(V2, fixture("saves/v2-wild-west-turns.json"));
    sandbox.write(V3, fixture("saves/v3-wild-west-party.json"));
    set_file_time(&sandbox.path(V1), at("2026-07-11T20:00:00.25Z"));
    set_file_time(&sandbox.path(V2), at("2026-06-27T20:00:00Z"));
    sandbox
}

fn listed_times(sandbox: &Sandbox) -> Vec<String> {
    let games = sandbox.run("games --json", "").json();
    let times = games["games"].as_array().unwrap().iter().map(|game| game["time"].as_str());
    times.map(|time| time.unwrap().to_owned()).collect()
}

/// A duel that Ann has won, in a file of this version.
fn duel_in_version(version: u8) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("state/saloon/.keep", "");
    sandbox.run(&format!("{DUEL} {V3}"), "1\n6\n1\n6\n").succeeds();
    if version < 3 {
        let file = fs::read_to_string(sandbox.path(V3)).unwrap();
        let file = file.replace("\"version\": 3", &format!("\"version\": {version}"));
        sandbox
            .write(V3, file.lines().filter(|line| !line.contains("\"time\"")).collect::<String>());
    }
    sandbox
}

fn games_played(sandbox: &Sandbox, flags: &str) -> u64 {
    let standings = sandbox.run(&format!("standings --json {flags}"), "").json();
    standings["overall"][0]["played"].as_u64().unwrap_or(0)
}

#[test]
fn a_folder_of_all_three_versions_is_in_one_order_and_looking_writes_nothing() {
    let sandbox = mixed_folder();
    let files = || [V1, V2, V3].map(|file| fs::read(sandbox.path(file)).unwrap());
    let before = files();
    assert_eq!(sandbox.run("replay", "").succeeds(), fixture("saves/v1-twenty-one-bot.out"));
    assert!(sandbox.run("resume", "").out.starts_with(&fixture("saves/v1-twenty-one-bot.out")));
    sandbox.run("standings", "").succeeds();
    assert_eq!(
        listed_times(&sandbox),
        ["2026-07-11T20:00:00Z", "2026-07-04T21:30:12Z", "2026-06-27T20:00:00Z"]
    );
    assert_eq!(files(), before);
}

#[test]
fn a_rename_keeps_an_old_files_time_in_it_and_a_move_dates_it_anew() {
    let sandbox = mixed_folder();
    let before = listed_times(&sandbox);
    sandbox.run("rename Ann Annie", "").succeeds();
    assert_eq!(listed_times(&sandbox), before);
    assert_eq!(time_of(&sandbox.path(V2)), at("2026-06-27T20:00:00Z"));
    let now = Timestamp::now();
    sandbox.run(&format!("resume {V1}"), "r\n");
    assert!(time_of(&sandbox.path(V1)) >= now);
}

#[test]
fn a_rename_that_fails_leaves_an_old_file_as_it_was() {
    let sandbox = mixed_folder();
    let before = (listed_times(&sandbox), fs::read(sandbox.path(V2)).unwrap());
    let mut read_only = sandbox.path(V3).metadata().unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(sandbox.path(V3), read_only).unwrap();
    sandbox.run("rename Ann Annie", "").fails(1, "nothing was renamed");
    assert_eq!((listed_times(&sandbox), fs::read(sandbox.path(V2)).unwrap()), before);
}

#[test]
fn a_copy_counts_once_and_is_not_tonights_while_the_same_game_played_again_counts() {
    let sandbox = duel_in_version(3);
    set_time(&sandbox.path(V3), at("2026-07-04T20:00:00Z"));
    sandbox.write("state/saloon/copy.json", fs::read(sandbox.path(V3)).unwrap());
    assert_eq!([games_played(&sandbox, ""), games_played(&sandbox, "--tonight")], [1, 0]);
    for (seconds, games) in [("02", 1), ("02.000001", 2)] {
        set_time(&sandbox.path(V3), at(&format!("2026-07-04T20:00:{seconds}Z")));
        assert_eq!(games_played(&sandbox, ""), games);
    }
}

#[test]
fn a_copy_of_an_old_file_with_a_rounded_time_counts_once_before_and_after_a_rename() {
    let sandbox = duel_in_version(2);
    set_file_time(&sandbox.path(V3), at("2026-07-04T20:00:01.129876543Z"));
    sandbox.write("state/saloon/copy.json", fs::read(sandbox.path(V3)).unwrap());
    set_file_time(&sandbox.path("state/saloon/copy.json"), at("2026-07-04T20:00:00Z"));
    assert_eq!(games_played(&sandbox, ""), 1);
    sandbox.run("rename Ann Annie", "").succeeds();
    assert_eq!(games_played(&sandbox, ""), 1);
}

#[test]
fn different_games_of_the_same_moment_are_two_games() {
    let sandbox = duel_in_version(3);
    sandbox.run(&format!("{DUEL} {V1}"), "1\n6\n1\n5\n").succeeds();
    set_time(&sandbox.path(V1), time_of(&sandbox.path(V3)));
    assert_eq!(games_played(&sandbox, ""), 2);
}

#[cfg(unix)]
#[test]
fn the_setup_remembers_the_newest_game_and_not_the_newest_file() {
    let sandbox = duel_in_version(3);
    sandbox.run(&format!("21 --names Old,Older --save {V1}"), "");
    set_time(&sandbox.path(V1), at("2026-07-04T20:00:00Z"));
    for copy in 0..250 {
        sandbox.write(&format!("state/saloon/{copy}.json"), fs::read(sandbox.path(V1)).unwrap());
    }
    let mut pty = crate::pty::start(&sandbox, "21", "[ Ann");
    pty.send("\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn a_game_at_either_end_of_the_calendar_is_listed_and_is_not_tonights() {
    for time in [Timestamp::MIN, Timestamp::MAX] {
        let sandbox = duel_in_version(3);
        set_time(&sandbox.path(V3), time);
        assert_eq!(sandbox.run("games", "").succeeds().matches(" won ").count(), 1);
        assert_eq!((games_played(&sandbox, ""), games_played(&sandbox, "--tonight")), (1, 0));
    }
}
