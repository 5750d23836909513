//! `odds` against known values, and `simulate` against `odds`.

use serde_json::{Value, json};

use crate::sandbox::{fixture, run};

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().map_or_else(
        || value.as_f64().into_iter().collect(),
        |items| items.iter().flat_map(numbers).collect(),
    )
}

fn list(value: &Value) -> String {
    numbers(value).iter().map(f64::to_string).collect::<Vec<_>>().join(",")
}

fn cases(name: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(&fixture("cases/odds.json")).unwrap()[name]
        .as_array()
        .unwrap()
        .clone()
}

#[track_caller]
fn assert_odds(args: &str, case: &Value, keys: &[&str]) {
    let found = run(&format!("odds {args} --json"), "").json();
    assert_eq!(found.as_object().unwrap().len(), keys.len());
    for key in keys {
        let (found, expected) = (numbers(&found[key]), numbers(&case[key]));
        assert_eq!(found.len(), expected.len(), "{key} of {args}");
        assert!(
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-9),
            "{key} of {args}"
        );
    }
}

/// Four standard errors, which a seeded run that is right stays well within.
#[track_caller]
fn assert_share(count: f64, games: f64, exact: f64) {
    let tolerance = 4.0 * (exact * (1.0 - exact) / games).sqrt();
    assert!((count / games - exact).abs() <= tolerance, "{count} of {games} against {exact}");
}

#[test]
fn twenty_one_odds_are_those_of_the_cases() {
    for case in cases("twenty_one") {
        let (totals, passes) = (list(&case["totals"]), list(&case["passes_left"]));
        let args =
            format!("twenty-one --totals {totals} --passes-left {passes} --turn {}", case["turn"]);
        assert_odds(&args, &case, &["win", "roll", "pass", "bust"]);
    }
}

#[test]
fn wild_west_odds_are_those_of_the_cases() {
    for case in cases("wild_west") {
        let args = format!(
            "wild-west --lives-left {} --scoring {}",
            list(&case["lives_left"]),
            case["scoring"].as_str().unwrap()
        );
        assert_odds(&args, &case, &["win", "nobody", "rounds"]);
    }
}

#[test]
fn only_what_is_certain_is_0_or_1() {
    let odds = |args: &str| run(&format!("odds {args} --json"), "").json();
    assert_eq!(odds("west --players 0"), json!({ "win": [], "nobody": 1.0, "rounds": 0.0 }));
    assert_eq!(
        odds("west --lives-left 0,2"),
        json!({ "win": [0.0, 1.0], "nobody": 0.0, "rounds": 0.0 })
    );
    assert_eq!(odds("21 --totals 20,0 --passes-left 0,0")["win"], json!([0.0, 1.0]));
    let table = run("odds 21 --target 100 --totals 0,80 --passes 0", "").succeeds();
    assert!(table.contains(">99.99%") && table.contains("<0.01%"), "{table}");
}

#[test]
fn the_largest_table_that_is_solved_adds_up() {
    let odds = run("odds west --players 500 --lives 1 --json", "").json();
    let total: f64 = numbers(&odds["win"]).iter().chain(&numbers(&odds["nobody"])).sum();
    assert!((total - 1.0).abs() < 1e-9, "{total}");
}

#[test]
fn a_table_past_the_budget_points_to_simulate() {
    let advice = |table: &str, words: &str| run(&format!("odds west {table}"), "").fails(1, words);
    advice("--players 100000", "with: saloon simulate wild-west --players 100000\n");
    advice(
        "--players 10 --lives 20 --scoring mexico",
        "with: saloon simulate wild-west --players 10 --lives 20 --scoring mexico\n",
    );
    let fifty_and_the_dead = "3,0,".repeat(50);
    advice(&format!("--lives-left {fifty_and_the_dead}0"), "wild-west --players 50 --lives 3\n");
    advice(&format!("--lives-left {fifty_and_the_dead}2"), "simulate cannot estimate them");
}

#[test]
fn twenty_one_odds_end_with_a_verdict() {
    for (position, verdict) in [
        ("--totals 16,18 --passes-left 0,1 --turn 2", "Player 2 should pass: Player 1 might bust"),
        ("--totals 16,18 --passes-left 0,1", "Player 1 has no pass left and must roll."),
        ("--totals 14,18", "Player 1 cannot bust yet, so a roll is as good as a pass."),
        ("--totals 18,13", "Player 1 may as well roll: a pass only puts off the roll, and"),
    ] {
        let report = run(&format!("odds 21 {position}"), "").succeeds();
        assert!(report.lines().last().unwrap().starts_with(verdict), "{report}");
    }
}

#[test]
fn simulated_wild_west_agrees_with_the_solver() {
    for rules in [
        "--players 4",
        "--players 3 --lives 20 --scoring product",
        "--players 9 --lives 2 --scoring mexico",
        "--players 1",
    ] {
        let exact = run(&format!("odds west {rules} --json"), "").json();
        let counted =
            run(&format!("simulate west {rules} --games 40000 --seed 1 --json"), "").json();
        for (found, exact) in
            [("wins", "win"), ("nobody", "nobody")].map(|keys| (&counted[keys.0], &exact[keys.1]))
        {
            numbers(found)
                .into_iter()
                .zip(numbers(exact))
                .for_each(|(count, exact)| assert_share(count, 40_000.0, exact));
        }
        assert!(
            (numbers(&counted["mean_rounds"])[0] - numbers(&exact["rounds"])[0]).abs() < 0.1,
            "{rules}"
        );
    }
}

#[test]
fn simulated_twenty_one_agrees_with_the_solver() {
    let first_wins = |args: String| {
        numbers(
            &run(&format!("simulate 21 {args} --games 40000 --seed 1 --json"), "").json()["wins"],
        )[0]
    };
    for case in cases("player_1_wins_between_bots") {
        let bots = [0, 1].map(|seat| case["bots"][seat].as_str().unwrap()).join(",");
        assert_share(first_wins(format!("--bots {bots}")), 40_000.0, numbers(&case["win"])[0]);
    }
    for rules in ["--target 7 --passes 9", "--target 50 --passes 0"] {
        let exact = numbers(&run(&format!("odds 21 {rules} --json"), "").json()["win"])[0];
        assert_share(first_wins(rules.to_owned()), 40_000.0, exact);
    }
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    for game in ["west --players 5", "21 --bots gambler,gambler"] {
        let [one, many] = [1, 7].map(|threads| {
            run(&format!("simulate {game} --games 30001 --seed 5 --threads {threads}"), "")
                .succeeds()
        });
        assert_eq!(one, many);
    }
}

#[test]
fn the_reports_match_their_snapshots() {
    let commands = [
        "odds 21 --totals 16,18 --passes-left 0,1 --turn 2",
        "odds west --lives-left 3,1,0,2",
        "simulate 21 --bots gambler,sheriff --seed 1 --games 5000",
        "simulate west --players 30 --seed 1 --games 500 --ascii",
        "simulate west --players 3 --seed 1 --games 500 --json",
    ];
    let reports =
        commands.map(|args| format!("$ saloon {args}\n{}", run(args, "").succeeds())).join("\n");
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("reports", reports);
    });
}
