//! Flags, help and the generated documents.

use crate::sandbox::{Sandbox, run};

#[test]
fn bad_usage_names_its_cause() {
    for (args, cause) in [
        ("21 --target 6", "7 to 100"),
        ("21 --passes -1", "0 to 9"),
        ("21 --dice 1,7", "1 to 6"),
        ("21 --seed 1 --real-dice", "cannot be used with"),
        ("21 --names Al", "two names"),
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
}

#[test]
fn the_examples_in_the_help_are_accepted() {
    let (sandbox, help) = (Sandbox::new(), run("--help", "").succeeds());
    let examples: Vec<&str> = help.split("Examples:").last().unwrap().trim().lines().collect();
    assert!(examples.len() > 5);
    for example in examples {
        let command = example.trim().split("  ").next().unwrap().split('>').next().unwrap();
        assert_ne!(sandbox.run(command.trim_start_matches("saloon"), "").status, 2, "{example}");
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
