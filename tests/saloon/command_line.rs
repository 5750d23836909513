//! Flags, help and the generated documents.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, fixture, run};

#[test]
fn bad_usage_names_its_cause() {
    for (args, cause) in [
        ("21 --target 6", "7 to 100"),
        ("21 --passes -1", "0 to 9"),
        ("21 --dice 1,7", "1 to 6"),
        ("21 --seed 1 --real-dice", "cannot be used with"),
        ("21 --names Al", "two names"),
        ("west --names Ida Max Uma", "put commas between names, as in Ann, Bo, or quotes"),
        ("21 --names=Mary Ann --bot sheriff", "several words"),
        ("west --names Ann,Bo,Cy take-turns", "put commas between names, as in Ann, Bo, or quotes"),
        ("21 --dice 1, , 2", "--dice: "),
        ("odds 21 --totals 1,2 --totals 3,4", "multiple times"),
        ("odds west --lives-left 1,-1", "--lives-left: '-1' is not a whole number"),
        ("west --names --seed 1", "a value is required"),
        ("rename Mary Ann Marianne", "with a space in it needs quotes"),
        ("replay my game.json", "with a space in it needs quotes"),
        ("21 --bot \x1b[2Jdeputy", "sheriff"),
        ("west --players three", "A number please"),
        ("west --players 100001", "At most 100000"),
        ("west --players 1 --names Al,Bo", "more names"),
        ("west --lives 21", "1 to 20"),
        ("odds 21 --totals 21,0", "the game is over"),
        ("odds 21 --totals 5", "two values"),
        ("odds 21 --passes-left 0,3", "player 2 3 passes"),
        ("odds west --lives-left 7,1", "each starts with 6"),
        ("simulate west --games 0", "--games"),
        ("simulate 21 --bots sheriff,deputy", "deputy"),
    ] {
        run(args, "").fails(2, cause);
    }
    assert!(!run("standings tonight", "").err.contains("quotes"));
}

#[test]
fn the_advice_about_lists_never_takes_the_place_of_another_answer() {
    assert_eq!(run("west --names Mary Ann --help", "").succeeds(), run("west --help", "").out);
    run("--names Ann,Bo west", "").fails(2, "unexpected argument '--names'");
    run("west --names Mary Ann --lives 0", "").fails(2, "1 to 20");
}

#[test]
fn what_follows_two_dashes_is_no_flag() {
    run("west -- --names Mary Ann", "").fails(2, "unexpected argument '--names'");
    for name in ["--names", "--dice=1"] {
        run(&format!("rename -- {name} Bo"), "").fails(1, &format!("nobody called {name} has"));
    }
}

#[test]
fn a_list_without_quotes_is_the_same_list() {
    for (before, list, after) in [
        ("west --seed 1 --brief --names", "Ida, Max, Uma", ""),
        ("west --names", "Mary Ann , Bo, and Cy", "--seed 1 --brief"),
        ("west --seed 1 --brief --names", "Mary Ann and Bo", ""),
        ("21 --passes 0 --names", "Ida, Mary Ann", "--brief --seed 1"),
        ("west --players 2 --lives 1 --dice", "6, 6, 1 2", ""),
        ("odds 21 --totals", "18, 19", "--json"),
        ("odds 21 --passes-left", "1 2", "--json"),
        ("odds west --lives-left", "1, 2, 3", ""),
        ("simulate 21 --games 9 --seed 1 --bots", "drifter, sheriff", ""),
    ] {
        let sandbox = Sandbox::new();
        let quoted = sandbox.command(before).arg(list).args(after.split_whitespace()).output();
        let quoted = String::from_utf8(quoted.unwrap().stdout).unwrap();
        for joint in [" ", "="] {
            assert_eq!(run(&format!("{before}{joint}{list} {after}"), "").succeeds(), quoted);
        }
    }
}

#[test]
fn a_pasted_list_after_names_seats_the_people_whom_it_means() {
    for case in serde_json::from_str::<Vec<Value>>(&fixture("cases/lists.json")).unwrap() {
        let list = case["text"].as_str().unwrap();
        for names in [&["--names", list][..], &[&format!("--names={list}")]] {
            let sandbox = Sandbox::new();
            let mut command = sandbox.command("west --save game.json");
            let output = command.args(names).arg("--dice=1\n2").output().unwrap();
            let file = fs::read(sandbox.path("game.json"));
            assert!(file.is_ok(), "{}: {output:?}", case["what"]);
            let game: Value = serde_json::from_slice(&file.unwrap()).unwrap();
            assert_eq!(game["names"], case["names"], "{}", case["what"]);
            let expected = case["left_out"].as_array().map(|lines| {
                let lines = Vec::from_iter(lines.iter().map(|line| line.as_str().unwrap()));
                format!("Left out: {}", lines.join(", "))
            });
            let told = String::from_utf8(output.stderr).unwrap();
            assert_eq!(told.lines().find(|line| line.starts_with("Left")), expected.as_deref());
        }
    }
}

#[test]
fn what_names_leaves_out_is_told_beside_the_log_and_beside_a_refusal() {
    let with_names = |args, lists: &[&str]| {
        let names = lists.iter().map(|list| format!("--names={list}"));
        Sandbox::new().command(args).args(names).output().unwrap()
    };
    let told = with_names("west --seed 1", &["Ida (host)\n1. Max\n2. Uma", "Bo:\nCy:"]);
    assert_eq!(told.stderr, b"Left out: Ida (host), Bo:, Cy:\n");
    assert_eq!(told.stdout, run("west --seed 1 --names Max,Uma", "").succeeds().as_bytes());
    let refused = with_names("21", &["Ida (host)\n1. Max\n2."]);
    assert!(refused.stderr.starts_with(b"Left out: Ida (host)\nsaloon: --names takes two"));
}

#[test]
fn numbers_in_flags_may_be_full_width() {
    for (typed, meant) in [
        (
            "west --players ２ --lives １ --dice ５,３,１,２",
            "west --players 2 --lives 1 --dice 5,3,1,2",
        ),
        ("21 --names A,B --passes ０ --seed ４２", "21 --names A,B --passes 0 --seed 42"),
        ("odds 21 --totals １６，１８ --turn ２", "odds 21 --totals 16,18 --turn 2"),
        ("simulate west --games ９ --seed １", "simulate west --games 9 --seed 1"),
    ] {
        assert_eq!(run(typed, "").succeeds(), run(meant, "").succeeds());
    }
}

#[test]
fn every_count_of_players_that_is_accepted_can_be_saved() {
    let sandbox = Sandbox::new();
    let log = sandbox.run(&format!("west --players {:04096} --save game.json", 2), "").succeeds();
    assert_eq!(sandbox.run("replay game.json", "").succeeds(), log);
    run(&format!("west --players {:04097}", 2), "").fails(2, "longer than 4,096 bytes");
}

#[test]
fn the_synopses_of_the_man_page_show_the_values_of_flags() {
    let page = run("man", "").succeeds().replace('\\', "");
    for part in ["[--speed <PACE>]", "[--totals <A,B>]", "[--real-dice]", "[FILE]", "<SHELL>"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(
        page.contains(".SH \"SALOON RESUME\"\nGo on with a saved game\n.SS SYNOPSIS"),
        "{page}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_is_named() {
    let sandbox = Sandbox::new();
    for args in ["odds 21", "simulate west", "west --players 2"] {
        let no_room_for_a_stack = (1_u64 << 60).to_string();
        let output = sandbox.command(args).env("RUST_MIN_STACK", no_room_for_a_stack).output();
        let message = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(message.starts_with("saloon: cannot start a thread"), "{args}: {message}");
    }
}

#[test]
fn the_examples_in_the_help_are_accepted() {
    let (sandbox, help) = (Sandbox::new(), run("--help", "").succeeds());
    let examples: Vec<&str> = help.split("Examples:").last().unwrap().trim().lines().collect();
    assert!(examples.len() > 5);
    for example in examples {
        let command = example.trim().split("  ").next().unwrap().split('>').next().unwrap();
        let run = sandbox.run(command.trim_start_matches("saloon"), "");
        // With nobody to answer and nothing saved, a game may fail for just those reasons.
        let is_excused = ["the input ended", "there is no"].iter().any(|why| run.err.contains(why));
        assert!(run.status == 0 || (run.status == 1 && is_excused), "{example}: {run:?}");
    }
}

#[test]
fn the_man_page_and_the_completions_know_the_flags() {
    let page = run("man", "").succeeds().replace('\\', "");
    let scripts =
        ["bash", "zsh", "fish"].map(|shell| run(&format!("completions {shell}"), "").succeeds());
    for document in scripts.iter().chain([&page]) {
        for flag in ["real-dice", "lives-left", "threads", "ascii"] {
            assert!(document.contains(flag), "{flag}");
        }
    }
}
