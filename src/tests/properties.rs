//! What must hold for every game.

use clap::ValueEnum;
use crossterm::event::KeyCode::Backspace;
use proptest::prelude::*;

use super::{any_game, plain_log, play, saved_and_loaded, seeded};
use crate::{
    Seat,
    launch::Launch,
    odds::twenty_one::{Problem, Solution},
    rules::{
        bot::Bot,
        twenty_one::{Hand, Position, Rules},
    },
    save::decode,
    session::{Record, Session},
    tui::{Speed, tests::driver::Driver},
};

/// Valid and invalid answers and dice, and none of the full screen's other keys.
const TYPING: &str = "[pPrRrrx1-6]{0,150}";

fn replay(record: &Record) -> Launch {
    Launch::Replay(Session::resume(record.clone()).unwrap())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn both_modes_give_the_same_log(game in any_game(), typed in TYPING, speed in prop::sample::select(&[Speed::Normal, Speed::Instant])) {
        let mut screen = Driver::new(play(&game), speed);
        screen.types(&typed);
        screen.wait_until_idle();
        let printed = plain_log(play(&game), &typed);
        // A pipe waits for nobody's turn, so the screen is behind it until all have thrown.
        if matches!(&game, Record::WildWest(game) if game.takes_turns()) {
            prop_assert!(printed.starts_with(&screen.log()));
            screen.types(&" ".repeat(200)).wait_until_idle();
        }
        let shown = screen.log();
        // The full screen shows each real throw at once, and plain mode only the whole round.
        let ahead = shown.strip_prefix(&printed).unwrap_or("the logs differ");
        let is_in_a_round = matches!(&game, Record::WildWest(game) if game.dice.is_real()) && !ahead.contains("lowest") && ahead.starts_with("\nRound");
        prop_assert!(ahead.is_empty() || is_in_a_round, "{shown}\n{printed}");
    }

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(game in any_game(), before in TYPING, after in TYPING, ticks in 0..200_usize) {
        let mut screen = Driver::new(play(&game), Speed::Normal);
        screen.types(&before);
        screen.tick(ticks);
        let loaded = saved_and_loaded(screen.saved());
        prop_assert_eq!(&loaded, screen.saved());
        prop_assert!(Session::resume(loaded.clone()).is_ok());
        prop_assert_eq!(plain_log(play(&loaded), &after), plain_log(play(&game), &(before + &after)));
    }

    #[test]
    fn a_replay_shows_the_log_of_the_game(game in any_game(), typed in TYPING) {
        let mut live = Driver::new(play(&game), Speed::Instant);
        live.types(&typed);
        let mut again = Driver::new(replay(live.saved()), Speed::Normal);
        again.wait_until_idle();
        let exported = plain_log(replay(live.saved()), "");
        prop_assert!(again.saves.is_empty());
        // An unfinished game may also show a bot's answer that waits for its real die, or real throws.
        let log = live.log();
        prop_assert!(log.starts_with(&again.log()) && again.log().starts_with(&exported));
        prop_assert!(log == exported || (live.saved().outcome().is_none() && log.starts_with(&exported)));
    }
}

const SAVED_GAMES: [&str; 7] = [
    include_str!("../../tests/saves/v1-twenty-one-sample.json"),
    include_str!("../../tests/saves/v1-twenty-one-bot.json"),
    include_str!("../../tests/saves/v1-wild-west-seeded.json"),
    include_str!("../../tests/saves/v1-wild-west-real.json"),
    include_str!("../../tests/saves/v2-twenty-one-drifter.json"),
    include_str!("../../tests/saves/v2-wild-west-turns.json"),
    include_str!("../../tests/saves/v3-wild-west-party.json"),
];

fn any_value() -> impl Strategy<Value = String> {
    let odd =
        ["null", "[]", "{}", "\"\"", "-1", "1e400", "255", "4294967295", "18446744073709551615"];
    let result = ["\"nobody\"", "\"out_of_dice\"", "{\"winner\":1}", "\"\\u001b[2J\\u202e\""];
    prop_oneof![
        "[0-9]",
        "[1-4][0-9]",
        prop::sample::select([&odd[..], &result].concat()).prop_map(str::to_owned)
    ]
}

/// A file is refused, or it plays in both modes without a panic or an escape code.
fn is_refused_or_plays(bytes: &[u8]) -> bool {
    let Some((record, _)) =
        decode(bytes).ok().filter(|(record, _)| Session::resume(record.clone()).is_ok())
    else {
        return true;
    };
    let mut screen = Driver::new(play(&record), Speed::Instant);
    screen.types("r1").press_times(Backspace, 2).types("r1");
    let shown = screen.text() + &plain_log(play(&record), "r1");
    !shown.contains(['\x1b', '\u{202e}']) && Session::resume(screen.saved().clone()).is_ok()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_changed_value_never_panics(file in prop::sample::select(&SAVED_GAMES), line: prop::sample::Index, value in any_value()) {
        let mut lines: Vec<String> = file.lines().map(str::to_owned).collect();
        let line = line.get_mut(&mut lines);
        let key = line.split_inclusive(':').next().filter(|key| key.ends_with(':')).unwrap_or_default();
        *line = format!("{key}{value}{}", if line.ends_with(',') { "," } else { "" });
        prop_assert!(is_refused_or_plays(lines.concat().as_bytes()));
    }

    #[test]
    fn a_changed_byte_never_panics(file in prop::sample::select(&SAVED_GAMES), place: prop::sample::Index, byte: u8) {
        let mut bytes = file.as_bytes().to_vec();
        *place.get_mut(&mut bytes) = byte;
        prop_assert!(is_refused_or_plays(&bytes));
    }
}

#[test]
fn a_file_cut_off_anywhere_is_called_cut_off() {
    for file in SAVED_GAMES {
        for length in 1..file.trim_end().len() {
            assert_eq!(
                decode(&file.as_bytes()[..length]).unwrap_err().to_string(),
                "it is cut off"
            );
        }
    }
}

#[test]
fn the_sheriff_plays_the_best_game_and_a_roll_never_beats_a_pass() {
    for (target, passes) in [(21, 2), (7, 9), (40, 3)] {
        let rules = Rules::new(target, passes).unwrap();
        let best = Solution::new(Problem { rules, bots: [None; 2] });
        let sheriffs = Solution::new(Problem { rules, bots: [Some(Bot::Sheriff); 2] });
        let hands =
            || (0..target).flat_map(|total| (0..=passes).map(move |passes| Hand { total, passes }));
        for (first, second) in hands().flat_map(|first| hands().map(move |second| (first, second)))
        {
            for mover in Seat::BOTH {
                let position = Position { hands: [first, second], mover };
                let seat = mover.index();
                assert!((best.win(position)[seat] - sheriffs.win(position)[seat]).abs() < 1e-12);
                let roll = best.after_roll(position)[seat];
                assert!(best.after_pass(position).is_none_or(|pass| roll <= pass[seat] + 1e-12));
            }
        }
    }
}

#[test]
fn the_chances_between_bots_are_those_of_the_cases() {
    let cases: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/cases/odds.json")).unwrap();
    for case in cases["player_1_wins_between_bots"].as_array().unwrap() {
        let bots =
            [0, 1].map(|seat| Bot::from_str(case["bots"][seat].as_str().unwrap(), true).ok());
        let rules = Rules::default();
        let win = Solution::new(Problem { rules, bots }).win(Position::opening(rules))[0];
        assert!((win - case["win"].as_f64().unwrap()).abs() < 1e-9, "{case}");
    }
}
