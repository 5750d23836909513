//! The full screen, while something else changes the state folder.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::{
    pty::{Pty, start, wait_until},
    sandbox::{Sandbox, set_time, time_of},
};

const TABLE: &str = "west --names Cathrine,Bo --lives 1 --real-dice --speed instant";

/// Types these dice at the table, and renames Cathrine once they are saved.
fn renamed_after(sandbox: &Sandbox, dice: &str) -> Pty {
    let mut pty = start(sandbox, TABLE, "first die");
    pty.send(dice);
    let saved_dice = || {
        let file = std::fs::read(sandbox.saved_games().pop()?).ok()?;
        let game: serde_json::Value = serde_json::from_slice(&file).unwrap();
        Some(game["dice"]["real"].as_array()?.len())
    };
    wait_until(|| saved_dice() == Some(dice.len()));
    sandbox.run("rename Cathrine Catherine", "").succeeds();
    pty
}

#[track_caller]
fn leave(mut pty: Pty) {
    pty.send("\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn a_rename_never_splits_the_open_game() {
    for (before, after) in [("66", "11"), ("6665", "\x7f4")] {
        let sandbox = Sandbox::new();
        let mut pty = renamed_after(&sandbox, before);
        pty.send(after);
        pty.wait_for("Catherine wins!");
        leave(pty);
        assert_eq!(sandbox.saved_games().len(), 1);
        assert_eq!(
            sandbox.run("standings --json", "").json()["overall"],
            json!([
                { "name": "Catherine", "played": 1, "won": 1, "points": 2, "place": 1 },
                { "name": "Bo", "played": 1, "won": 0, "points": 0, "place": 2 },
            ])
        );
    }
}

#[test]
fn a_rematch_and_a_new_setup_have_the_new_name() {
    for (key, sight) in [("n", "Catherine: type the first die"), ("t", "[ Catherine")] {
        let sandbox = Sandbox::new();
        let mut pty = renamed_after(&sandbox, "6611");
        pty.send(key);
        pty.wait_for(sight);
        leave(pty);
        assert!(!sandbox.run("games", "").succeeds().contains("Cathrine"));
    }
}

#[test]
fn a_list_reads_the_folder_when_it_opens_and_when_the_job_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("state/saloon/.keep", "");
    sandbox.run(&format!("{TABLE} --save state/saloon/first.json"), "6 6\n1 1\n").succeeds();
    let mut pty = start(&sandbox, "", "Cathrine leads tonight with 2 points");
    sandbox.run("rename Cathrine Catherine", "").succeeds();
    pty.send("p");
    pty.wait_for("Catherine won");

    sandbox.run("west --names Cy,Di --seed 1 --save state/saloon/second.json", "").succeeds();
    pty.child.signal(rustix::process::Signal::CONT);
    pty.wait_for("2 games");

    sandbox.run("rename Cy Cyrus", "").succeeds();
    pty.send("t");
    pty.wait_for("[ Cyrus");
    leave(pty);
}

#[test]
fn a_rename_on_the_standings_reaches_the_files() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, TABLE, "first die");
    pty.send("6611");
    pty.wait_for("leads tonight");
    pty.send("\x1b");
    pty.wait_for("Cathrine leads tonight with 2 points.");
    pty.send("srCatherine\r");
    pty.wait_for("Cathrine is now Catherine in 1 game");
    pty.wait_for("1st Catherine");
    leave(pty);
    assert!(sandbox.run("games", "").succeeds().contains("Catherine won"));
    assert_eq!(sandbox.saved_games().len(), 1);
}

#[test]
fn the_open_game_follows_a_name_that_passes_from_one_person_to_another() {
    let sandbox = Sandbox::new();
    let mut pty = renamed_after(&sandbox, "66");
    sandbox.run("rename Bo Cathrine", "").succeeds();
    sandbox.run("rename Catherine Bo", "").succeeds();
    pty.send("1");
    pty.wait_for("Cathrine is now Bo and Bo is now Cathrine");
    pty.send("1");
    pty.wait_for("Bo wins!");
    leave(pty);
}

#[test]
fn leaving_at_once_does_not_cut_a_rename_off() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, TABLE, "first die");
    pty.send("6611\x1b");
    pty.wait_for("Cathrine leads tonight with 2 points.");
    pty.send("srKate\rq");
    assert_eq!(pty.finish(), 0);
    assert!(sandbox.run("games", "").succeeds().contains("Kate won"));
}

#[test]
fn a_setup_opens_on_a_table_that_another_window_has_just_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("state/saloon/.keep", "");
    sandbox.run("west --names Ann,Bo --seed 1 --save state/saloon/a.json", "").succeeds();
    let mut pty = start(&sandbox, "", "1 game to resume");
    sandbox.run("west --names Cy,Di --seed 1 --save state/saloon/b.json", "").succeeds();
    pty.send("2");
    pty.wait_for("[ Cy");
    leave(pty);
}

#[test]
fn a_name_that_another_window_has_just_taken_is_not_merged_unasked() {
    for (answer, sight, people) in
        [("n", "R rename", 4), ("y", "Merged into one person: Ann is now Cy in 1 game", 3)]
    {
        let sandbox = Sandbox::new();
        sandbox.write("state/saloon/.keep", "");
        let play = |names: &str| {
            let game = format!("west --names {names} --lives 1 --real-dice");
            sandbox
                .run(&format!("{game} --save state/saloon/{names}.json"), "6 6\n1 1\n")
                .succeeds();
        };
        let mut pty = start(&sandbox, "", "Standings");
        play("Ann,Di");
        pty.send("s");
        pty.wait_for("Di");
        play("Cy,Bo");
        pty.send("rCy\r");
        pty.wait_for("Merge Ann into Cy?");
        pty.send(answer);
        pty.wait_for(sight);
        leave(pty);
        let standings = sandbox.run("standings --json", "").json();
        assert_eq!(standings["overall"].as_array().unwrap().len(), people);
    }
}

#[test]
fn a_rename_keeps_what_the_flags_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("state/saloon/.keep", "");
    sandbox.run(&format!("{TABLE} --save state/saloon/first.json"), "6 6\n1 1\n").succeeds();
    let args = "west --save kept.json --seed 7 --lives 3 --scoring mexico --take-turns";
    let mut pty = start(&sandbox, args, "[ Cathrine");
    for (keys, sight) in [
        ("\x1b", "leads tonight"),
        ("srKate\r", "1st Kate"),
        ("\x1b", "Kate leads tonight"),
        ("2\r", "Kate, your throw"),
    ] {
        pty.send(keys);
        pty.wait_for(sight);
    }
    leave(pty);
    let file = std::fs::read(sandbox.path("kept.json")).unwrap();
    let game: serde_json::Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(
        ["names", "dice", "lives", "scoring"].map(|key| game[key].clone()),
        [json!(["Kate", "Bo"]), json!({ "seed": 7 }), json!(3), json!("mexico")]
    );
}

const DUEL: &str = "21 --target 7 --passes 0 --real-dice --speed instant";

/// The first of the `names` has won it.
fn add_a_duel(sandbox: &Sandbox, names: &str, minutes_ago: i64) {
    let file = format!("state/saloon/{names}.json");
    sandbox.write("state/saloon/.keep", "");
    sandbox.run(&format!("{DUEL} --names {names} --save {file}"), "1\n6\n1\n6\n").succeeds();
    set_time(&sandbox.path(&file), Timestamp::now() - SignedDuration::from_mins(minutes_ago));
}

#[test]
fn the_score_of_a_match_follows_the_folder() {
    let sandbox = Sandbox::new();
    add_a_duel(&sandbox, "Anne,Bo", 5);
    let mut pty = start(&sandbox, &format!("{DUEL} --names Ann,Bo"), "type the die");
    add_a_duel(&sandbox, "Bo,Ann", 1);
    pty.send("\x0c");
    pty.wait_for("Ann 0 - 1 Bo");
    sandbox.run("rename Anne Ann", "").succeeds();
    // The very game that is in the folder already.
    pty.send("1616");
    pty.wait_for("Ann 2 - 1 Bo");
    pty.wait_for("Ann leads tonight with 4 points");
    leave(pty);
}

#[test]
fn practice_does_not_join_a_duel_to_an_earlier_match() {
    let sandbox = Sandbox::new();
    add_a_duel(&sandbox, "Ann,Bo", 7 * 60);
    add_a_duel(&sandbox, "Sam,", 210);
    let mut pty = start(&sandbox, &format!("{DUEL} --names Bo,Ann"), "type the die");
    pty.send("1616");
    pty.wait_for("Bo leads tonight with 2 points");
    assert!(!pty.text().contains(" - "), "{}", pty.text());
    // That is the score with which it began. The screen's has been counted again since.
    let newest = sandbox.saved_games().into_iter().max_by_key(|file| time_of(file)).unwrap();
    let duel: serde_json::Value = serde_json::from_slice(&std::fs::read(newest).unwrap()).unwrap();
    assert_eq!(duel["tally"], json!([0, 0]));
    pty.send("n");
    pty.wait_for("Ann 0 - 1 Bo");
    leave(pty);
}
