//! Plain mode through pipes.

use std::{io::Read, process::Stdio};

use crate::sandbox::{SAMPLE, Sandbox, fixture, run};

#[test]
fn every_transcript_is_reproduced_byte_for_byte() {
    let duels = ["twenty-one-sample", "twenty-one-all-passes", "twenty-one-no-passes"];
    let tables = ["wild-west-three", "wild-west-all-gone", "wild-west-alone", "wild-west-negative"];
    for case in duels.into_iter().chain(tables) {
        let [args, input, log] =
            ["args", "in", "out"].map(|part| fixture(&format!("cases/{case}.{part}")));
        let sandbox = Sandbox::new();
        let run = sandbox.run(&args, input);
        assert_eq!((run.status, run.out, run.err), (0, log, String::new()), "{case}");
        assert!(!sandbox.path("state").exists(), "a piped run leaves nothing behind");
    }
}

#[test]
fn input_is_taken_as_people_type_and_save_it() {
    let input = fixture("cases/twenty-one-sample.in");
    for variant in [
        format!("\u{feff}{}", input.replace('\n', "\r\n")),
        input.replace('\n', " \t\n  ").trim_end().to_owned(),
        input.replace("John", "Jo\x1b\u{202e}\0hn"),
        input.replace("John", "").replace("Mary", "\u{200b}"),
    ] {
        assert_eq!(run(SAMPLE, variant).succeeds(), fixture("cases/twenty-one-sample.out"));
    }
}

#[test]
fn flags_that_skip_the_setup_leave_the_log_as_it_is() {
    let answers = fixture("cases/twenty-one-sample.in").replace("John\nMary\n", "");
    let log = run(&format!("{SAMPLE} --names John,Mary"), answers).succeeds();
    assert_eq!(log, fixture("cases/twenty-one-sample.out"));
    assert_eq!(run("west --players -3", "").succeeds(), fixture("cases/wild-west-negative.out"));
    let named = fixture("cases/wild-west-three.args") + " --names Ann,Bo,Cy";
    assert_eq!(run(&named, "").succeeds(), fixture("cases/wild-west-three.out"));
}

#[test]
fn a_bad_count_gets_its_message_and_the_question_again() {
    let expected = "How many players? three\nInvalid response. A number please\n\
        How many players? \nInvalid response. A number please\n\
        How many players? 100001\nInvalid response. At most 100000 players please\n\
        How many players? 1.9\n\nCongratulations, player 1 wins!\n";
    assert_eq!(run("west", "three\n\n100001\n1.9\n").succeeds(), expected);
}

#[test]
fn a_long_name_is_asked_for_again_and_the_replay_shows_that_too() {
    let (sandbox, long, longest) = (Sandbox::new(), "李".repeat(65), "李".repeat(64));
    let log = sandbox
        .run("21 --passes 0 --save game.json", format!("Al\n{long}\n{longest}\n"))
        .succeeds();
    let refusal = "Invalid response. At most 64 characters please";
    assert!(log.starts_with(&format!(
        "Who is player 1? Al\nWho is player 2? {long}\n{refusal}\nWho is player 2? {longest}\n\n"
    )));
    assert_eq!(sandbox.run("replay game.json", "").succeeds(), log);
}

#[test]
fn only_p_and_r_are_answers() {
    let log = run("21 --names Al,Bo", " roll \n\n").out;
    assert!(log.ends_with("? roll\nInvalid response. P or R please\nPlayer Al (P)ass or (R)oll? \nInvalid response. P or R please\nPlayer Al (P)ass or (R)oll? "));
}

#[test]
fn input_that_cannot_be_used_is_named() {
    run("21", "John\n").fails(1, "the input ended");
    run("", "").fails(1, "the input ended");
    run("21", *b"John\nM\xe4ry\n").fails(1, "line 2 of the input is not UTF-8");
    run("west", "2\r3\r").fails(1, "CR alone");
    run("west", "1".repeat(4097)).fails(1, "line 1 of the input is longer than 4,096 bytes");
    run("west", format!("{:>4096}\r\n", 1)).succeeds();
    run("21 --dice 1,2 --passes 0", "\n\n").fails(1, "--dice");
    run("west --dice 1,2,3", "2\n").fails(1, "--dice");
}

#[test]
fn an_endless_stream_of_invalid_answers_is_cut_off() {
    let run = run("west", "\n".repeat(1_000_001));
    assert_eq!(
        (run.status, run.err.trim()),
        (1, "saloon: gave up after 1,000,000 invalid answers")
    );
}

#[test]
fn a_flood_of_invalid_answers_is_saved_with_the_game() {
    let flood = "x\n".repeat(20_000);
    for (args, input) in
        [("21 --names Al,Bo", flood.clone() + &"r\n".repeat(50)), ("west --seed 1", flood + "30\n")]
    {
        let sandbox = Sandbox::new();
        let log = sandbox.run(&format!("{args} --save game.json"), input).succeeds();
        assert!(sandbox.run("replay game.json", "").succeeds() == log, "{args}");
    }
}

#[test]
fn a_pipe_has_no_commands_and_never_waits_for_a_turn() {
    let table = run("west --take-turns --seed 1", "/help\n/quit\n3\n");
    assert_eq!(table.err, "");
    assert_eq!(table.out.matches("A number please").count(), 2);
    assert_eq!(table.succeeds(), run("west --seed 1", "/help\n/quit\n3\n").succeeds());
}

#[test]
fn full_width_numbers_are_read_and_logged_as_ascii() {
    let sandbox = Sandbox::new();
    let typed = "４人\n１００００１\n２．５\n６\n５\n１\n２\n";
    let log = sandbox.run("west --lives 1 --real-dice --save game.json", typed).succeeds();
    assert_eq!(log, run("west --lives 1 --dice 6,5,1,2", "４人\n100001\n2.5\n").succeeds());
    assert_eq!(sandbox.run("replay game.json", "").succeeds(), log);
}

#[test]
fn an_old_file_in_which_a_full_width_number_was_refused_keeps_its_log() {
    let sandbox = Sandbox::new();
    sandbox.run("west --save game.json", "x\n1\n").succeeds();
    let file = std::fs::read_to_string(sandbox.path("game.json")).unwrap();
    sandbox.write("game.json", file.replace(r#""x""#, r#""４""#));
    let log = sandbox.run("replay game.json", "").succeeds();
    assert!(log.starts_with("How many players? ４\nInvalid response. A number please\n"));
}

#[test]
fn bare_saloon_asks_for_the_game_beside_the_log() {
    let run = run("", "poker\n2\n1\n");
    assert!(run.err.contains("Which game") && run.err.contains("1 or 2 please"));
    assert_eq!(run.succeeds(), fixture("cases/wild-west-alone.out"));
}

#[test]
fn real_dice_are_asked_for_beside_the_log() {
    let args = fixture("cases/wild-west-three.args");
    let dice = args.split_whitespace().last().unwrap().replace(',', "\n");
    let table = run("west --real-dice", format!("3\n7\nsix\n{dice}"));
    assert_eq!(table.err.matches("Round 1, Player 1, first die (1-6)?").count(), 3);
    assert_eq!(table.succeeds(), fixture("cases/wild-west-three.out"));
    assert!(run("west --names Ann,Bo --real-dice", "").err.starts_with("Round 1, Ann (1), first"));

    let duel = run("21 --real-dice", "John\nMary\nP\np\nP\np\n6\n5\n6\n5\n6\n5\n3\n");
    assert_eq!(duel.succeeds(), fixture("cases/twenty-one-all-passes.out"));
}

#[test]
fn bots_answer_in_the_log_and_never_disturb_the_dice() {
    let rolls = |bot: &str| {
        let log = run(
            &format!("21 --seed 9 --target 60 --bot {bot}"),
            format!("Al\n{}", "r\n".repeat(60)),
        )
        .succeeds();
        assert!(
            log.to_lowercase()
                .starts_with(&format!("who is player 1? al\nwho is player 2? {bot}\n"))
        );
        assert_eq!(log.contains("(R)oll? P"), bot != "greenhorn");
        log.lines().filter(|line| line.starts_with("rolled")).take(20).collect::<String>()
    };
    assert_eq!(rolls("gambler"), rolls("greenhorn"));
}

#[test]
fn games_without_a_seed_differ() {
    let logs = [(); 3].map(|()| run("west --players 6", "").succeeds());
    assert!(logs[0] != logs[1] || logs[1] != logs[2]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("west --players 100000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_brief_game_of_twenty_one_has_a_line_for_each_turn() {
    let sandbox = Sandbox::new();
    let args = "21 --brief --target 7 --passes 1 --dice 6,2,3 --save game.json";
    let run = sandbox.run(args, "Ann\nBo\nr\nx\nr\np\np\n");
    assert!(run.err.contains("Player Bo (P)ass or (R)oll? x\nInvalid response"), "{}", run.err);
    let told = run.succeeds();
    assert_eq!(
        told,
        "\
Twenty One (Ann vs Bo)
Ann rolls a 6, and is on 6.
Bo rolls a 2, and is on 2.
Ann passes, and has 0 passes left.
Bo passes, and has 0 passes left.
Ann rolls a 3, and busts with 9.
Bo wins.
"
    );
    assert_eq!(sandbox.run("replay --brief game.json", "").succeeds(), told);
}

#[test]
fn a_brief_game_of_wild_west_has_a_line_for_each_round() {
    assert_eq!(
        run("west --brief --names Ann,Bo --players 3 --lives 1 --dice 1,2,3,4,5,6,2,2,1,3", "")
            .succeeds(),
        "\
Wild, Wild, West! (Ann, Bo and 1 more)
Round 1: 3 is lowest. Ann loses a life and is out.
Round 2: 4 is lowest. Bo loses a life and is out. Player 3 loses a life and is out.
Everyone is gone. Nobody wins.
"
    );
}

#[test]
fn dice_are_listed_as_a_file_has_them_and_those_left_over_are_counted() {
    let with_dice = |dice: &str| {
        let sandbox = Sandbox::new();
        sandbox.command("west --players 2 --lives 1 --dice").arg(dice).output().unwrap()
    };
    let clean = with_dice("6,5,1,2");
    assert!(clean.status.success() && clean.stderr.is_empty());
    for dice in ["6 5 1 2", "\u{feff}6 5\r\n1 2\r", "6, 5,\n1,\t2,", "６，5;1 2"] {
        assert_eq!(with_dice(dice), clean, "{dice:?}");
    }
    for dice in ["", "6,,5,1,2", "65 12"] {
        assert_eq!(with_dice(dice).status.code(), Some(2), "{dice:?}");
    }
    let longer = with_dice("6 5 1 2 3 4 5");
    assert_eq!((longer.status, longer.stdout), (clean.status, clean.stdout));
    assert!(String::from_utf8_lossy(&longer.stderr).contains("3 listed dice were left over"));
}

#[test]
fn a_separator_at_the_end_seats_nobody() {
    for names in ["Ann,Bo,", "Ann,Bo,;", "Ann, --names Bo，"] {
        let log = run(&format!("west --seed 1 --names {names}"), "").succeeds();
        assert!(log.starts_with("How many players? 2\n"), "{names}");
    }
    assert!(run("21 --names Ann,Bo,", "").out.contains("Who is player 2? Bo\n"));
    assert!(run("21 --names Ann,", "").out.contains("Who is player 2? Mary\n"));
    assert!(run("21 --names Ann, --names Bo", "").out.contains("Who is player 2? Bo\n"));
}

#[test]
fn an_empty_list_of_names_is_an_unnamed_seat_in_a_duel_and_no_seat_at_a_table() {
    for (args, opening) in [
        ("21 --names= --bot sheriff", "Who is player 1? John\nWho is player 2? Sheriff\n"),
        ("21 --names= --names Bo", "Who is player 1? John\nWho is player 2? Bo\n"),
        ("west --names Ann --names= --names Cy", "How many players? 2\n"),
    ] {
        assert!(run(args, "").out.starts_with(opening), "{args}");
    }
}
