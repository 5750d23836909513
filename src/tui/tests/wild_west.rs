//! Watching Wild West, taking turns at it, and keeping its score for real dice.

use std::time::Duration;

use crossterm::event::KeyCode::{
    Backspace, Down, End, Enter, Esc, Home, Left, PageDown, Right, Tab, Up,
};

use super::{
    driver::Driver,
    games::{PARTY, REAL_DICE, friends, in_shootout, in_turns, seeded_shootout},
};
use crate::{
    session::{DiceSource, Record, WildWestRecord},
    tests::{listed, play, shootout},
    tui::{message::AppEvent, paint::palette, speed::Speed},
};

fn taking_turns() -> WildWestRecord {
    in_turns(friends(&["Ann", "Bo", "Cy"], 2, DiceSource::Seed(77)))
}

fn saved_dice(host: &Driver) -> String {
    let Record::WildWest(WildWestRecord { dice: DiceSource::Real(dice), .. }) = host.saved() else {
        panic!("the wrong game")
    };
    dice.iter().map(|die| die.to_string()).collect()
}

fn time_until(watcher: &mut Driver, wanted: &str) -> Duration {
    let mut time = Duration::ZERO;
    while !watcher.text().contains(wanted) {
        time += watcher.tick(1);
    }
    time
}

#[test]
fn the_screen_says_who_lost_a_life_and_why() {
    let mut watcher = in_shootout(friends(
        &["Ann", "Bo", "Cy"],
        2,
        listed(&[3, 4, 1, 2, 6, 6, 3, 4, 1, 2, 6, 6]),
    ));
    watcher
        .wait_for("Bo is next")
        .sees("Lowest so far: 7")
        .sees("8 or more is safe   45% to lose a life");
    watcher.wait_for("3 is lowest: Bo loses a life").wait_for("3 is lowest: Bo is out!");
}

#[test]
fn eight_players_all_have_a_seat_and_a_row() {
    let players = ["Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"];
    let text = in_shootout(friends(&players, 6, DiceSource::Seed(1))).text();
    assert!(players.iter().all(|name| text.matches(name).count() == 2), "{text}");
}

#[test]
fn a_round_is_saved_once_it_was_shown() {
    let mut watcher = in_shootout(friends(&["Ann", "Bo"], 1, DiceSource::Seed(77)));
    watcher.wait_for("Ann throws").press(Esc).sees("left in round 1");
    assert_eq!(watcher.saved().outcome(), None);
    watcher.press(Enter).types(" ").wait_until_idle();
    assert!(watcher.saved().outcome().is_some());
}

#[test]
fn plus_and_minus_change_the_pace() {
    let first_round = |keys| time_until(in_shootout(seeded_shootout(4)).types(keys), "Round 2");
    assert!(first_round("+") < first_round("") / 2 && first_round("-") > first_round("") * 3 / 2);
    in_shootout(seeded_shootout(4)).types("--").sees("slow").types("++").sees("fast");
}

#[test]
fn a_crowds_round_takes_no_longer_than_one_of_six() {
    let [six, crowd] =
        [6, 5000].map(|players| time_until(&mut in_shootout(seeded_shootout(players)), "Round 2"));
    assert!(crowd < six + Duration::from_millis(1), "{crowd:?} against {six:?}");
}

#[test]
fn stepping_back_and_on_shows_the_same_rounds() {
    let mut watcher = in_shootout(seeded_shootout(4));
    let third = watcher.press_times(Right, 3).text();
    assert_eq!(watcher.press_times(Right, 2).press_times(Left, 2).text(), third);
    watcher.press_times(Left, 4).does_not_see("Round");
}

#[test]
fn the_odds_appear_once_the_table_is_small_enough_and_can_be_hidden() {
    let mut watcher = in_shootout(seeded_shootout(30));
    watcher.press(Right).does_not_see("%");
    watcher
        .types("e")
        .wait_until_idle()
        .press_times(Left, 2)
        .sees("chance of no winner")
        .types("o")
        .does_not_see("%");
}

#[test]
fn the_log_follows_until_it_is_scrolled_and_again_after_end() {
    let mut watcher = in_shootout(seeded_shootout(4));
    watcher.press_times(Right, 3).press(Home).press_times(Right, 2).sees("How many players? 4");
    watcher.press(End).types("e").sees("Congratulations");
}

#[test]
fn the_life_table_comes_back_with_the_focus_while_the_log_is_scrolled() {
    let mut watcher = in_shootout(seeded_shootout(4));
    watcher
        .resize(40, 12)
        .press_times(Right, 3)
        .press(Home)
        .does_not_see("Chance")
        .press(Tab)
        .sees("▶ Player");
}

#[test]
fn a_skip_waits_under_the_help() {
    let mut watcher = in_shootout(seeded_shootout(3000));
    let before = watcher.types("e").types("?").saved().clone();
    assert_eq!(watcher.press_times(Down, 3).saved(), &before);
}

#[test]
fn a_log_of_more_than_65535_lines_scrolls_to_both_ends_and_keys_work_during_the_skip() {
    let mut watcher = in_shootout(seeded_shootout(3000));
    watcher.types("e").sees("skipping").press(Home).sees("How many players? 3000");
    watcher.wait_until_idle().press(PageDown).sees("Player 20 rolled");
    watcher.press(End).press_times(Up, 2).sees("  3000      0").does_not_see("Congratulations");
}

#[test]
fn each_throw_waits_for_its_player_and_gives_the_log_of_a_watched_game() {
    let mut players = in_shootout(taking_turns());
    players.wait_until_idle().sees("Ann, your throw").does_not_see("rolled");
    players.types(" ").wait_until_idle().sees("Bo, your throw").sees("% to lose a life");
    players.press(Enter).wait_until_idle().sees("Cy, your throw");
    players.types("r").wait_until_idle().sees("a life").sees("Ann, your throw");
    let watched =
        in_shootout(friends(&["Ann", "Bo", "Cy"], 2, DiceSource::Seed(77))).wait_until_idle().log();
    assert_eq!(players.types("e").wait_until_idle().log(), watched);
}

#[test]
fn turns_resume_within_a_round() {
    let mut players = in_shootout(taking_turns());
    let before =
        players.types("    ").wait_until_idle().sees("Round 2").sees("Bo, your throw").text();
    let mut later = Driver::new(play(players.saved()), Speed::Normal);
    assert_eq!(later.wait_until_idle().text(), before);
}

#[test]
fn a_real_throw_shows_its_score_at_once() {
    let mut host = in_shootout(friends(&["Ann", "Bo", "Cy"], 6, REAL_DICE));
    host.resize(100, 24)
        .types("26")
        .sees("Lowest so far: 8")
        .sees("Bo: type the first die")
        .sees("9 or more is safe");
}

#[test]
fn a_mistyped_die_costs_one_die() {
    let mut host = in_shootout(friends(&["Ann", "Bo", "Cy"], 6, REAL_DICE));
    host.types("12345")
        .press_times(Backspace, 4)
        .sees("Enter puts back the 2")
        .sees("and then 3 4 5");
    host.types("6").press_times(Enter, 3).does_not_see("puts back");
    assert_eq!(saved_dice(&host), "16345");
}

#[test]
fn dice_that_were_taken_back_never_pass_to_another_player() {
    let mut host = in_shootout(friends(&["Ann", "Bo", "Cy"], 1, REAL_DICE));
    // Cy's 1 and 1 becomes a 1 and 6, so Ann is out in Cy's place.
    host.types("126611").types("34").press_times(Backspace, 3).types("6").press_times(Enter, 2);
    assert_eq!(saved_dice(&host), "126616");
}

#[test]
fn backspace_takes_back_even_the_die_that_ended_the_game() {
    let mut host = in_shootout(shootout(2, REAL_DICE));
    host.types(&"1166".repeat(6)).wait_for("Player 2 wins!");
    host.press_times(Backspace, 2).types("11").wait_for("Congratulations, player 2 wins!");
    host.press_times(Backspace, 30).sees("Player 1: type the first die").does_not_see("Round 1:");
}

#[test]
fn a_digit_typed_while_an_earlier_round_is_on_show_enters_nothing() {
    let mut host = in_shootout(shootout(2, REAL_DICE));
    host.types("11661166")
        .wait_until_idle()
        .press(Left)
        .sees("Round 1")
        .types("3")
        .sees("Nothing was entered");
    assert_eq!(saved_dice(&host), "11661166");
    assert_eq!(saved_dice(host.types("3")), "116611663");
}

#[test]
fn a_slip_onto_e_plays_on_until_a_throwing_key_takes_the_turns_back() {
    let mut players = in_shootout(taking_turns());
    players.send(AppEvent::Tick(Duration::from_secs(600))).types("e").sees("Start");
    players.types("?").sees("take the turns back").press(Esc);
    players.wait_for("Bo throws").types("r").wait_until_idle().sees("Cy, your throw");
    assert_eq!(players.saved().outcome(), None);
    assert!(players.types("ee").saved().outcome().is_some());

    let game = play(&Record::WildWest(taking_turns()));
    assert!(Driver::new(game, Speed::Instant).types("e").saved().outcome().is_some());
}

#[test]
fn a_watched_game_hurries_while_little_is_at_stake() {
    for (players, seeds, seconds) in
        [(6, 20, 120), (12, 8, 150), (30, 20, 180), (300, 8, 180), (5000, 1, 180)]
    {
        let length = |seed| {
            let mut watcher = in_shootout(shootout(players, DiceSource::Seed(seed)));
            watcher.solves_odds = false;
            watcher.tick(usize::MAX)
        };
        let mean = (0..seeds).map(length).sum::<Duration>() / seeds as u32;

        assert!(mean.as_secs() < seconds, "{players} players take {mean:?}");
    }
}

#[test]
fn the_log_has_eight_rows_in_a_window_of_120_by_30() {
    for players in [2, 4, 6, 8, 12, 300] {
        let text = in_shootout(seeded_shootout(players)).resize(120, 30).text();
        let rows = text.lines().skip_while(|row| !row.contains("╭─ Log")).skip(1);
        assert!(rows.take_while(|row| !row.contains('╯')).count() >= 8, "{text}");
    }
}

#[test]
fn a_replay_that_ends_within_a_round_shows_those_throws() {
    for (players, throws) in [(8, 2), (30, 35)] {
        let mut players = in_shootout(in_turns(seeded_shootout(players)));
        players.types(&" ".repeat(throws)).press(Esc).types("pr");
        players.wait_for("The saved game ends here");
    }
}

/// The columns in which there is somebody's skin.
fn columns_with_faces(watcher: &Driver) -> Vec<u16> {
    let is_skin = |colour| palette::SKIN_COLOURS.iter().any(|skin| skin.light == colour);
    let frame = watcher.frame();
    let mut columns: Vec<u16> = frame
        .area
        .positions()
        .filter(|&at| is_skin(frame[at].bg) || is_skin(frame[at].fg))
        .map(|at| at.x)
        .collect();
    columns.sort_unstable();
    columns.dedup();
    columns
}

#[test]
fn a_crowd_fills_the_wall_from_its_first_round() {
    let mut watcher = in_shootout(seeded_shootout(20));
    assert!(columns_with_faces(&watcher).len() > 60);
    watcher.does_not_see(" 0 ").does_not_see("out");
}

#[test]
fn the_figures_of_a_crowd_stay_in_a_narrow_corner() {
    let mut watcher = in_shootout(shootout(30, listed(&[1, 2])));
    let columns =
        columns_with_faces(watcher.wait_until_idle().resize(40, 20).press(Tab).sees("ran out"));
    assert!(columns.first().is_some_and(|&first| first >= 40 - 40 / 3), "{columns:?}");
}

/// The figures under "To win", and then the chance of no winner.
fn chances(watcher: &Driver) -> Vec<String> {
    let text = watcher.text();
    let rows = text.lines().skip_while(|row| !row.contains("To win"));
    let words = rows.flat_map(str::split_whitespace);
    words.filter(|word| word.ends_with('%')).map(str::to_owned).collect()
}

#[test]
fn the_chances_follow_each_real_die_and_each_die_that_is_taken_back() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE));
    assert_eq!(chances(host.types("6")), ["74%", "16%", "10%"]);
    assert_eq!(chances(host.types("6").sees("No throw is safe")), ["97%", "0%", "3%"]);
    assert_eq!(chances(host.types("1")), ["100%", "0%", "0%"]);
    assert_eq!(chances(host.types("1")), ["100%", "0%", "0%"]);
    assert_eq!(chances(host.press_times(Backspace, 3)), ["74%", "16%", "10%"]);
}

#[test]
fn the_chances_change_only_as_dice_land_and_never_blank() {
    for players in [3, 6] {
        let mut watcher = in_shootout(friends(&PARTY[..players], 2, DiceSource::Seed(77)));
        let is_flying =
            |watcher: &Driver| watcher.text().replace("No throw", "").contains(" throw");
        let mut changes_within_a_round = 0;
        loop {
            let (before, was_flying) = (chances(&watcher), is_flying(&watcher));
            watcher.tick(1);
            if watcher.text().contains("Out in") {
                break;
            }
            let has_changed = chances(&watcher) != before;
            assert_eq!(chances(&watcher).len(), players + 1);
            assert!(!has_changed || (was_flying && !is_flying(&watcher)), "{}", watcher.text());
            changes_within_a_round +=
                usize::from(has_changed && watcher.text().contains("is next"));
        }
        assert!(changes_within_a_round > 0);
    }
}

#[test]
fn an_earlier_round_has_the_chances_that_it_had() {
    let mut players = in_shootout(taking_turns());
    let after_one_round = chances(players.types("   ").wait_until_idle());
    assert_ne!(chances(players.types(" ").wait_until_idle()), after_one_round);
    assert_eq!(chances(players.press(Left)), after_one_round);
}

#[test]
fn plus_stops_at_fast_and_the_speed_shows_while_the_game_is_paused() {
    let mut watcher = in_shootout(seeded_shootout(4));
    watcher.types("++++").sees("fast").does_not_see("wins!");
    watcher.types(" ").sees("paused   fast").types("--").sees("paused   slow");
    in_shootout(in_turns(seeded_shootout(4))).types("+").sees("fast");
}
