//! Answers from the scanner and the solver that come late, or out of date.

use crossterm::event::KeyCode::{Down, Enter, Esc};

use super::games::{REAL_DICE, at_menu, friends, in_duel, in_shootout, sample};

#[test]
fn a_screen_works_before_its_scan_has_answered() {
    let mut player = in_duel(sample());
    player.types("p").hold_up_answers().press(Esc).sees("Continue");
    player.types("p").sees("Looking for games…").press(Enter).press(Down).types("dt");
    player.answer_newest_first().sees("John vs Mary");
}

#[test]
fn a_scan_from_before_a_game_ended_does_not_hide_its_result() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE));
    host.hold_up_answers().types("66").press(Esc).press(Enter).types("11").wait_until_idle();
    host.does_not_see("tonight").answer_newest_first().sees("Ann leads tonight with 2 points");
}

#[test]
fn a_game_is_played_before_its_odds_are_solved() {
    let mut player = at_menu();
    player.hold_up_answers().types("1").fill("Seed", "1").press(Enter).does_not_see("%");
    player.types("r").wait_until_idle().sees("rolled a").answer_newest_first().sees("%");
}

#[test]
fn the_odds_of_an_earlier_choice_do_not_replace_those_on_show() {
    let mut player = at_menu();
    player.hold_up_answers().types("1").choose("Opponent", "sheriff").does_not_see("best chance");
    player.answer_newest_first().sees("Going first, your best chance is 38%");
}

#[test]
fn a_list_stays_on_show_while_the_folder_is_read_again() {
    let mut player = in_duel(sample());
    player.types("p").press(Esc).hold_up_answers().types("p").sees("John vs Mary");
    assert_eq!(
        (player.late_answers.as_ref().map(Vec::len), player.app.next_tick()),
        (Some(1), None)
    );
}
