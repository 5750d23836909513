//! Coming back to games: Continue, Past games and the standings.

use std::time::Duration;

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, Right};

use super::{
    driver::Driver,
    games::{
        REAL_DICE, SAMPLE_ANSWERS, between, friends, in_duel, in_shootout, sample, seeded_shootout,
    },
};
use crate::{
    rules::bot::Bot,
    tests::{duel, listed},
    tui::{fit, message::AppEvent},
};

fn delete(player: &mut Driver) -> &mut Driver {
    player.types("d").wait_for("Delete this game for good?")
}

#[test]
fn continue_returns_to_the_same_position() {
    let mut watcher = in_shootout(seeded_shootout(4));
    let before = watcher.press_times(Right, 3).text();
    assert_eq!(watcher.press(Esc).press(Enter).text(), before);
    assert_eq!(watcher.saves.len(), 1);
}

#[test]
fn a_game_in_which_nothing_happened_is_not_offered() {
    in_duel(sample()).press(Esc).does_not_see("Continue");
    in_duel(sample()).types("p").press(Esc).sees("Continue");
}

#[test]
fn a_past_game_is_replayed_without_being_saved_again() {
    let mut player = in_duel(sample());
    let log = player.types(SAMPLE_ANSWERS).wait_until_idle().log();
    player
        .resize(80, 24)
        .press(Esc)
        .types("p")
        .sees("John won")
        .press(Enter)
        .sees("replay")
        .does_not_see("rolled");
    assert_eq!((player.wait_until_idle().log(), player.saves.len()), (log, 1));
    player.press(Esc).sees("PAST GAMES");
}

#[test]
fn a_past_game_sets_up_its_table() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 3, REAL_DICE));
    host.press(Esc).types("p").types("t").sees("[ Ann").sees("[ 3").sees("◀ real");
}

#[test]
fn deleting_a_game_asks_first() {
    let mut player = in_duel(sample());
    player.types("p").press(Esc).types("p");
    delete(&mut player).types("n").sees("John vs Mary");
    delete(&mut player).types("y").sees("No games yet").press(Esc).does_not_see("Continue");
}

#[test]
fn a_burst_of_keys_never_confirms_a_deletion() {
    let mut player = in_duel(sample());
    player.types("p").press(Esc).types("p").types("Andy").wait_until_idle().sees("John vs Mary");
}

#[test]
fn the_result_and_the_standings_count_tonights_wins_against_a_bot() {
    let ann = |dice| between(["Ann", "Greenhorn"], duel(Some(Bot::Greenhorn), dice));
    let mut player = in_duel(ann(REAL_DICE));
    player
        .types(&"r16".repeat(4))
        .wait_until_idle()
        .sees("Ann leads tonight with 1 win")
        .does_not_see("Greenhorn (bot)");
    player
        .press(Esc)
        .sees("Ann leads tonight with 1 win.")
        .types("s")
        .sees("1st Ann")
        .sees("Ann vs Greenhorn");

    let mut player = in_duel(ann(listed(&[1, 6, 1, 6, 1, 6, 1, 6])));
    player.types("rrrr").wait_until_idle().sees("Ann wins!").does_not_see("tonight");
}

#[test]
fn a_mistyped_last_die_is_corrected_from_past_games() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE));
    host.types("3341").wait_for("Ann wins!").types("n").press(Esc).types("p");
    host.press(Down)
        .press(Enter)
        .sees("Ann wins!")
        .press(Backspace)
        .types("4")
        .wait_for("Bo wins!");
}

#[test]
fn two_spellings_of_a_name_have_one_portrait_and_one_row() {
    let [one, other] = ["José", "JOSE\u{301}"].map(|name| {
        let frame = in_duel(between([name, "Bo"], sample())).frame();
        ratatui::layout::Rect::new(0, 1, 20, 5)
            .positions()
            .map(|at| frame[at].clone())
            .collect::<Vec<_>>()
    });
    assert_eq!(one, other);

    let mut host = in_shootout(friends(&["Weiß", "Bo"], 1, REAL_DICE));
    host.types("6611").wait_until_idle().types("t").fill("Player 1", "WEISS").press(Enter);
    host.types("5511").wait_until_idle().press(Esc).types("s").sees("2 of 2").does_not_see("Weiß");
    host.types("?").sees("saloon rename OLD NEW");
}

#[test]
fn the_cursor_stays_with_its_game_after_a_replay_and_when_the_list_grows() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE));
    host.types("6611").wait_until_idle().types("n1166").wait_until_idle().press(Esc).types("p");
    host.press(Down).types("r").sees("replay").press(Esc).sees("Ann, Bo: Ann won");
    host.saves.push(host.saves[1].clone());
    host.send(AppEvent::Repainted).sees("3 games").sees("Ann, Bo: Ann won");
}

#[test]
fn a_game_of_another_year_shows_its_year() {
    let mut player = in_duel(sample());
    player.types("p").press(Esc).types("p").sees("Jul 04 12:00");
    player.since_the_games = Duration::from_secs(365 * 24 * 60 * 60);
    player.send(AppEvent::Repainted).sees("Jul 04  2026").resize(40, 12).sees("▶ 2026");
}

#[test]
fn continue_says_when_a_game_was_unless_it_is_tonights() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE));
    host.types("6").press(Esc);
    for (hours, words) in
        [(5, "1."), (7, "1 at 12:00."), (7 * 24, "1 on Jul 4."), (365 * 24, "1 in Jul 2026.")]
    {
        host.since_the_games = Duration::from_secs(hours * 60 * 60);
        host.send(AppEvent::Repainted).sees(&format!("Ann, Bo, left in round {words}"));
    }
    // A table at which nothing has happened does not take its place.
    host.types("2").press(Enter).press(Esc).sees("in Jul 2026.");
}

#[test]
fn a_half_done_correction_is_marked_at_every_size_and_leaving_it_says_so() {
    for is_reopened in [false, true] {
        let mut host = in_shootout(friends(&["Ann", "Bo"], 6, REAL_DICE));
        let finished = host.types(&"6611".repeat(6)).wait_until_idle().saved().clone();
        if is_reopened {
            host.press(Esc).types("p").press(Enter);
        }
        host.does_not_see("Not saved").press_times(Backspace, 20);
        for size in fit::turning_points() {
            host.resize(size.width, size.height).sees("Took back the 6").sees(" correct");
        }
        host.resize(80, 24).types(&"1166".repeat(4)).sees("Round 5").sees("correction half done");
        host.press(Esc).sees("the game stays as it was").does_not_see("Continue");
        assert_eq!(host.saved(), &finished);
    }
}

#[test]
fn a_correction_that_makes_the_game_go_on_says_so_and_can_be_taken_back() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 2, REAL_DICE));
    let finished = host.types("66113331").wait_until_idle().saved().clone();
    host.press(Backspace).types("4").sees("not over after all").does_not_see("half done");
    assert_eq!(host.saved().outcome(), None);
    host.types("5").does_not_see("not over").press_times(Backspace, 2).sees("half done");
    assert_eq!(host.saved(), &finished);
}
