//! `saloon standings`, `saloon games` and `saloon rename`.

use std::fs;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, set_time, time_of};

const HOUR: i64 = 60;

/// A state folder, and the games that are played into it.
struct Saloon(Sandbox);

impl Saloon {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.path("state/saloon")).unwrap();
        Self(sandbox)
    }

    /// Plays as far as these dice go, and returns the file.
    fn play(&self, args: &str, dice: &str, minutes_ago: i64) -> String {
        let file = format!("state/saloon/{}.json", self.0.saved_games().len());
        let typed: String = dice.chars().flat_map(|die| [die, '\n']).collect();
        self.0.run(&format!("{args} --save {file}"), typed);
        set_time(&self.0.path(&file), Timestamp::now() - SignedDuration::from_mins(minutes_ago));
        file
    }

    /// A game of Twenty One that the first player wins. Its dice differ from the last game's.
    fn duel(&self, players: &str, minutes_ago: i64) -> String {
        let dice = format!("161{}", 1 + self.0.saved_games().len() % 6);
        self.play(&format!("21 --target 7 --passes 0 --real-dice {players}"), &dice, minutes_ago)
    }

    fn shoot_out(&self, players: &str, dice: &str) -> String {
        self.play(&format!("west --lives 1 --real-dice {players}"), dice, 0)
    }

    /// The bytes and the time of a file.
    fn file(&self, file: &str) -> (Vec<u8>, Timestamp) {
        let path = self.0.path(file);
        (fs::read(&path).unwrap(), time_of(&path))
    }

    /// Without the points and the places.
    fn standings(&self, flags: &str) -> Value {
        let mut standings = self.0.run(&format!("standings --json {flags}"), "").json();
        for list in standings.as_object_mut().unwrap().values_mut() {
            for row in list.as_array_mut().unwrap() {
                row.as_object_mut().unwrap().retain(|key, _| key != "points" && key != "place");
            }
        }
        standings
    }
}

fn score(name: &str, played: u32, won: u32) -> Value {
    json!({ "name": name, "played": played, "won": won })
}

#[test]
fn before_the_first_game_there_is_nothing_to_show() {
    let sandbox = Sandbox::new();
    let standings = sandbox.run("standings --json", "").json();
    assert_eq!(standings, json!({ "overall": [], "twenty-one": [], "wild-west": [] }));
    assert_eq!(sandbox.run("games --json", "").json(), json!({ "games": [] }));
    assert!(sandbox.run("standings --tonight", "").succeeds().starts_with("No game"));
    assert_eq!(sandbox.run("games", "").succeeds(), "No games yet.\n");
    assert!(!sandbox.path("state").exists());
}

#[test]
fn names_match_in_any_case_and_most_wins_come_first() {
    let saloon = Saloon::new();
    saloon.duel("--names STRAUSS,ann", 3);
    saloon.duel("--names İPEK,ANN", 2);
    saloon.duel("--names Strauß,ipek", 1);
    let expected = [score("Strauß", 2, 2), score("ipek", 2, 1), score("ANN", 2, 0)];
    assert_eq!(
        saloon.standings(""),
        json!({ "overall": expected, "twenty-one": expected, "wild-west": [] })
    );
}

#[test]
fn names_that_differ_only_in_how_they_were_typed_are_one_player() {
    let saloon = Saloon::new();
    saloon.duel("--names Jose\u{301},O’Neil", 3);
    saloon.duel("--names ＪＯＳÉ,O\u{200b}`Neil", 2);
    saloon.duel("--names José,O'Neil", 1);
    assert_eq!(
        saloon.standings("")["twenty-one"],
        json!([score("José", 3, 3), score("O'Neil", 3, 0)])
    );
}

#[test]
fn equal_records_are_in_the_order_of_the_alphabet() {
    let saloon = Saloon::new();
    saloon.shoot_out("--names Zoe，Eve，Émile，Eli", "11111111");
    let expected = ["Eli", "Émile", "Eve", "Zoe"].map(|name| score(name, 1, 0));
    assert_eq!(saloon.standings("")["wild-west"], json!(expected));
}

#[test]
fn a_table_of_one_is_congratulated_and_not_counted() {
    let saloon = Saloon::new();
    let file = saloon.shoot_out("--names Ann", "");
    assert!(saloon.0.run(&format!("replay {file}"), "").succeeds().contains("Congratulations"));
    assert_eq!(saloon.standings("")["wild-west"], json!([]));
}

#[test]
fn both_games_are_added_up_in_the_first_table() {
    let saloon = Saloon::new();
    saloon.duel("--names Ann,Bo", 3);
    saloon.duel("--names Cy,Ann", 2);
    saloon.shoot_out("--names Ann,Bo,CY", "111166");
    let overall = [score("CY", 2, 2), score("Ann", 3, 1), score("Bo", 2, 0)];
    assert_eq!(saloon.standings("--tonight")["overall"], json!(overall));
    let text = saloon.0.run("standings", "").succeeds();
    assert!(
        text.starts_with("Both games  (all time)\n\nPlace  Name  Points  Played  Won\n1st    CY         6       2    2\n"),
        "{text}"
    );
}

#[test]
fn hidden_files_are_not_games() {
    let saloon = Saloon::new();
    let (bytes, _) = saloon.file(&saloon.duel("--names Ann,Bo", 5));
    saloon.0.write("state/saloon/._0.json", b"\0\x05\x16\x07");
    saloon.0.write("state/saloon/.old.json", bytes);
    let run = saloon.0.run("games --json", "");
    assert_eq!(run.err, "");
    assert_eq!(run.json()["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_file_whose_open_round_is_whole_is_listed_as_it_replays() {
    for players in [2, 150] {
        let saloon = Saloon::new();
        let dice = [vec![6, 6], vec![1; 2 * players - 2]].concat();
        let game = json!({
            "format": "saloon", "version": 2, "game": "wild-west", "players": players.to_string(),
            "names": [], "lives": 1, "scoring": "sum", "dice": { "listed": dice },
            "take_turns": true, "rounds": 0, "throws": players, "result": null,
        });
        saloon.0.write("state/saloon/whole.json", game.to_string());
        assert!(saloon.0.run("replay", "").succeeds().ends_with("player 1 wins!\n"));
        assert_eq!(saloon.0.run("games --json", "").json()["games"][0]["result"], "Player 1 won");
    }
}

#[test]
fn the_last_game_is_the_newest_in_which_something_happened() {
    let saloon = Saloon::new();
    saloon.play("21 --names Cy,Di --seed 1", "", 1);
    assert!(saloon.0.run("replay", "").succeeds().contains("Cy"));
    saloon.duel("--names Ann,Bo", 5);
    assert!(saloon.0.run("replay", "").succeeds().ends_with("Ann wins!\n"));
}

#[test]
fn renaming_merges_two_spellings_and_keeps_each_games_time() {
    let saloon = Saloon::new();
    let old = saloon.duel("--names CATHRINE,Bo", 100 * HOUR);
    let both = saloon.duel("--names Catherine,Cathrine", 2);
    let bot = saloon.duel("--names Bo,Cathrine --bot sheriff", 1);
    saloon.shoot_out("--names Bo,Cathrine", "1166");
    let before = [&old, &both, &bot].map(|file| saloon.file(file));

    let report = saloon.0.run("rename Cathrine Catherine", "").succeeds();
    assert!(report.contains("Changed: Twenty One (CATHRINE vs Bo), "), "{report}");
    assert!(report.contains("Skipped, since both sit in it: Twenty One (Catherine vs Cathrine)"));
    assert!(report.contains("Still two people where both sit: Cathrine and Catherine"));
    assert!(!report.contains("Merged"), "{report}");
    assert!(report.ends_with("Cathrine is now Catherine in 2 games.\n"), "{report}");
    assert_eq!(saloon.file(&old).1, before[0].1);
    assert_eq!([saloon.file(&both), saloon.file(&bot)], before[1..]);
    let standings = saloon.standings("");
    assert_eq!(standings["twenty-one"][0], score("Catherine", 2, 2));
    assert_eq!(standings["wild-west"][0], score("Catherine", 1, 1));
    assert!(saloon.0.run("standings --help", "").succeeds().contains("saloon rename"));
    assert!(!saloon.0.run("rename Catherine Kate", "").succeeds().contains("Merged"));
    saloon.duel("--names Katy,Bo", 1);
    let report = saloon.0.run("rename Katy Kate", "").succeeds();
    assert!(report.contains("Merged into one person: Katy and Kate\n"), "{report}");
}

#[test]
fn a_rename_that_cannot_be_done_says_why_and_changes_nothing() {
    let saloon = Saloon::new();
    let free = saloon.duel("--names Ann,Cy", 2);
    let locked = saloon.0.path(&saloon.duel("--names Ann,Bo", 1));
    let before = saloon.file(&free);
    saloon.0.run("rename Cy Ann", "").fails(1, "nothing was renamed: Ann sits in every game of Cy");
    saloon.0.run("rename ann Ann", "").fails(1, "Ann is spelled so in every game already");
    saloon.0.run("rename Dee Di", "").fails(1, "nobody called Dee");
    saloon.0.run("rename Ann \u{200b}", "").fails(2, "the new name is blank");
    for new in ["Ann,Lee", "Ann;", "安，李"] {
        saloon.0.run(&format!("rename Ann {new}"), "").fails(2, "would split that name");
    }
    let team = saloon.0.command("rename Ann").arg("Tom and Jerry").output().unwrap();
    assert!(String::from_utf8_lossy(&team.stderr).contains("or \"and\""));

    let mut read_only = locked.metadata().unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(locked, read_only).unwrap();
    saloon.0.run("rename Ann Anne", "").fails(1, "nothing was renamed: the file is read-only");
    assert_eq!(saloon.file(&free), before);
}

#[test]
fn unfinished_games_listed_dice_and_unnamed_seats_do_not_count() {
    let saloon = Saloon::new();
    saloon.shoot_out("--names Ann,Bo", "66");
    saloon.play("west --lives 1 --names Ann,Bo --dice 6,6,1,1", "", 0);
    saloon.shoot_out("--players 2", "6611");
    saloon.shoot_out("--players 3 --names Ann,", "111166");
    saloon.shoot_out("--names Ann,Bo", "1111");
    assert_eq!(saloon.standings("")["wild-west"], json!([score("Bo", 1, 0), score("Ann", 2, 0)]));
}

#[test]
fn a_name_that_sits_twice_has_played_one_game() {
    let saloon = Saloon::new();
    saloon.shoot_out("--names Ann,Bo,ann", "111166");
    assert_eq!(saloon.standings("")["wild-west"], json!([score("Ann", 1, 1), score("Bo", 1, 0)]));
}

#[test]
fn a_bot_is_never_merged_with_a_person() {
    let saloon = Saloon::new();
    saloon.duel("--names Sheriff --bot sheriff", 3);
    saloon.duel("--names Sheriff,李雷 --bot sheriff", 2);
    saloon.duel("--names Sheriff --bot greenhorn", 1);
    let rows = &saloon.standings("")["twenty-one"];
    let against = json!([
        { "bot": "greenhorn", "played": 1, "won": 1 },
        { "bot": "sheriff", "played": 2, "won": 2 },
    ]);
    assert_eq!(rows[0], json!({ "name": "Sheriff", "played": 3, "won": 3, "against": against }));
    assert_eq!(rows[2], json!({ "name": "Sheriff", "played": 1, "won": 0, "bot": "sheriff" }));
    assert_eq!(
        saloon.0.run("standings", "").succeeds(),
        "\
Both games  (all time)

Place  Name                Played  Won
1st    Sheriff                  3    3
2nd    Greenhorn (bot)          1    0
2nd    Sheriff (bot)            1    0
2nd    李雷 (sheriff bot)       1    0

Twenty One  (all time)

Place  Name                Played  Won
1st    Sheriff                  3    3
2nd    Greenhorn (bot)          1    0
2nd    Sheriff (bot)            1    0
2nd    李雷 (sheriff bot)       1    0

Against the bots  (all time)

Name                  Played  Won
Sheriff vs Greenhorn       1    1
Sheriff vs Sheriff         2    2
"
    );
}

#[test]
fn tonight_reaches_back_to_the_first_gap_of_six_hours() {
    let saloon = Saloon::new();
    let played_tonight = || saloon.standings("--tonight")["twenty-one"][0]["played"].as_u64();
    saloon.duel("--names Ann,Bo", 16 * HOUR + 30);
    saloon.duel("--names Ann,Bo", 10 * HOUR);
    assert_eq!(played_tonight(), None);
    saloon.duel("--names Ann,Bo", 4 * HOUR + 30);
    assert_eq!(played_tonight(), Some(2));
    // A clock that was a little ahead, and one that was wrong.
    saloon.duel("--names Ann,Bo", -2 * HOUR);
    saloon.duel("--names Ann,Bo", -1000 * HOUR);
    assert_eq!(played_tonight(), Some(3));
    assert_eq!(saloon.standings("")["twenty-one"][0], score("Ann", 5, 5));
}

#[test]
fn opening_an_old_game_does_not_make_it_one_of_tonight() {
    let saloon = Saloon::new();
    let file = saloon.duel("--names Ann,Bo", 7 * 24 * HOUR);
    let path = saloon.0.path(&file);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace('\n', "\r\n")).unwrap();
    saloon.0.run(&format!("resume {file}"), "").succeeds();
    assert_eq!(saloon.standings("--tonight")["twenty-one"], json!([]));
}

#[test]
fn a_damaged_file_is_named_and_skipped() {
    let saloon = Saloon::new();
    let honest = fs::read_to_string(saloon.0.path(&saloon.duel("--names Ann,Bo", 0))).unwrap();
    saloon.0.write("state/saloon/forged.json", honest.replace("\"winner\": 1", "\"winner\": 2"));
    saloon.0.write("state/saloon/cut.json", &honest[..40]);
    for command in ["standings", "standings --json", "games", "games --json"] {
        let run = saloon.0.run(command, "");
        assert!(run.err.contains("forged.json: it is impossible"), "{}", run.err);
        assert!(run.err.contains("cut.json: it is cut off"), "{}", run.err);
        assert!(!run.succeeds().contains("forged"));
    }
    assert_eq!(saloon.standings("")["twenty-one"], json!([score("Ann", 1, 1), score("Bo", 1, 0)]));
}

#[test]
fn a_state_folder_that_cannot_be_read_is_not_called_empty() {
    let sandbox = Sandbox::new();
    sandbox.write("state/saloon", "a file, where a folder should be");
    for command in ["standings", "games", "resume", "replay"] {
        sandbox.run(command, "").fails(1, "cannot read the saved games: ");
    }
}

#[test]
fn games_are_listed_newest_first_with_their_files() {
    let saloon = Saloon::new();
    let duel = saloon.0.path(&saloon.duel("--names Ann,李雷", 2));
    saloon.play("west --players 5 --names Ann,,Cy --real-dice", "1234561234", 1);
    let games = &saloon.0.run("games --json", "").json()["games"];
    assert_eq!(games[0]["players"], "Ann, Cy and 3 more");
    assert_eq!(games[1]["file"], duel.to_str().unwrap());
    assert_eq!([&games[0]["finished"], &games[1]["finished"]], [false, true]);

    let text = saloon.0.run("games", "").succeeds();
    assert!(text.contains("  Wild, Wild, West!  Ann, Cy and 3 more  left in round 2  "), "{text}");
    assert!(text.contains("  Twenty One         Ann vs 李雷         Ann won          "), "{text}");
}

#[cfg(unix)]
#[test]
fn a_link_is_not_a_second_game_and_no_file_name_steers_the_terminal() {
    let saloon = Saloon::new();
    let odd = saloon.0.path("state/saloon/\x1b[2J\u{9b}\u{202e}.json");
    fs::rename(saloon.0.path(&saloon.duel("--names Ann,Bo", 0)), &odd).unwrap();
    std::os::unix::fs::symlink(&odd, saloon.0.path("state/saloon/latest.json")).unwrap();
    assert_eq!(saloon.standings("")["twenty-one"][0], score("Ann", 1, 1));
    for command in ["games", "games --json"] {
        assert!(
            saloon
                .0
                .run(command, "")
                .succeeds()
                .chars()
                .all(|c| c == '\n' || (' '..='~').contains(&c))
        );
    }
    assert_eq!(saloon.0.run("games --json", "").json()["games"][0]["file"], odd.to_str().unwrap());
}

#[test]
fn a_blank_name_is_john_or_mary_in_the_log_and_nobody_in_the_standings() {
    let saloon = Saloon::new();
    let game = "21 --target 7 --passes 0 --real-dice --save state/saloon";
    for (index, names) in ["\n\n", "\nJohn\n", "Mary\n\n"].into_iter().enumerate() {
        let log = saloon
            .0
            .run(&format!("{game}/{index}.json"), format!("{names}1\n6\n1\n6\n"))
            .succeeds();
        assert_eq!(saloon.0.run(&format!("replay state/saloon/{index}.json"), "").succeeds(), log);
        assert!(log.ends_with(if index < 2 { "John wins!\n" } else { "Mary wins!\n" }), "{log}");
    }
    assert_eq!(saloon.standings("")["overall"], json!([score("Mary", 1, 1), score("John", 1, 0)]));
    let (blank, _) = saloon.file("state/saloon/0.json");
    assert_eq!(serde_json::from_slice::<Value>(&blank).unwrap()["names"], json!(["", ""]));
}

#[test]
fn the_text_and_the_json_both_go_by_place() {
    let saloon = Saloon::new();
    saloon.shoot_out(
        "--names Ann,Bo,Cy,Di,Eve",
        &["6666666611", "66666611", "666611", "6611"].concat(),
    );
    saloon.duel("--names Eve,Di", 0);
    let text = saloon.0.run("standings --tonight", "").succeeds();
    let places = text
        .lines()
        .skip(3)
        .take(5)
        .map(|row| row.split_whitespace().take(3).collect::<Vec<_>>().join(" "));
    assert!(places.eq(["1st Ann 8", "2nd Bo 3", "3rd Eve 2", "4th Cy 2", "5th Di 1"]), "{text}");

    let json = saloon.0.run("standings --json", "").json();
    let rows = |list: &str| {
        let rows = json[list].as_array().unwrap().iter();
        rows.map(|row| json!([row["name"], row["points"], row["place"]])).collect::<Value>()
    };
    assert_eq!(
        rows("overall"),
        json!([["Ann", 8, 1], ["Bo", 3, 2], ["Eve", 2, 3], ["Cy", 2, 4], ["Di", 1, 5]])
    );
    assert_eq!(rows("twenty-one"), json!([["Eve", 2, 1], ["Di", 0, 2]]));
}
