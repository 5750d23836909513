//! Playing Twenty One.

use crossterm::event::KeyCode::{Backspace, Enter};

use super::{
    driver::Driver,
    games::{REAL_DICE, SAMPLE_ANSWERS, between, in_duel, sample},
};
use crate::{
    rules::bot::Bot,
    tests::{duel, listed},
};

#[test]
fn nothing_changes_until_the_die_lands() {
    let mut players = in_duel(sample());
    let figures = |players: &Driver| -> Vec<String> {
        let text = players.text();
        let words = text.split_whitespace().filter(|word| word.ends_with('%'));
        words.map(str::to_owned).collect()
    };
    let before = figures(players.types("P").wait_until_idle());
    players.types("R").sees("Mary rolls…");
    while players.text().contains("Mary rolls…") {
        assert_eq!(figures(players.does_not_see("rolled a")), before);
        players.tick(1);
    }
    assert_ne!(figures(players.sees("rolled a 6")), before);
}

#[test]
fn a_pass_a_bust_and_a_win_each_have_their_moment() {
    let mut players = in_duel(sample());
    players.types("P").sees("John passes").types(&SAMPLE_ANSWERS[1..]);
    players.wait_for("Mary busts with 22!").does_not_see("wins!").wait_for("★ John wins! ★");
}

#[test]
fn a_key_during_a_bots_turn_answers_the_next_question() {
    let mut player = in_duel(duel(Some(Bot::Greenhorn), listed(&[1, 2, 3, 4])));
    player.types("r").does_not_see("Greenhorn (P)ass");
    player.types("p").sees("Player Greenhorn (P)ass").sees("John passed the roll");
}

#[test]
fn enter_is_no_answer() {
    in_duel(sample()).press(Enter).does_not_see("Invalid");
}

#[test]
fn a_new_game_swaps_seats_and_listed_dice_are_no_part_of_its_match() {
    let mut players = in_duel(sample());
    players.types(SAMPLE_ANSWERS).types("n").sees("Who is player 1? Mary").does_not_see(" - ");
    assert_eq!(players.saves.len(), 2);
}

#[test]
fn the_result_of_a_second_game_has_the_score_of_the_match() {
    const SECOND_BUSTS: &str = "r1r6r1r6r1r6r1r6";
    let mut players = in_duel(between(["Ann", "Bo"], duel(None, REAL_DICE)));
    players.types(SECOND_BUSTS).wait_for("Ann wins!").does_not_see(" - ");
    players.types("n").types(SECOND_BUSTS).sees("Ann busts").sees("Bo 0 - 1 Ann");
    players.wait_for("Bo wins!").sees("Bo 1 - 1 Ann").resize(40, 12).sees("Bo 1 - 1 Ann");
    players.resize(80, 24).press(Backspace).types("6").sees("Bo 0 - 1 Ann");
}

#[test]
fn the_recap_coaches_no_bot() {
    let mut player = in_duel(duel(Some(Bot::Greenhorn), listed(&[1, 6, 1, 6, 1, 6, 1, 6])));
    player.types("rrrr").wait_until_idle().sees("Round 4 decided it").does_not_see("Not passing");
}

#[test]
fn the_recap_names_the_roll_that_decided_the_game() {
    let mut player = in_duel(duel(Some(Bot::Sheriff), listed(&[6, 6, 6, 6, 6, 1, 5])));
    player
        .types("rrrr")
        .wait_until_idle()
        .sees("Round 4 decided it")
        .sees("safely wait out 2 passes.");
}

#[test]
fn backspace_takes_back_even_the_die_that_ended_the_game() {
    let mut host = in_duel(duel(None, REAL_DICE));
    host.types("r6r1r6r1r6r1r6").wait_for("Mary wins!");
    host.press(Backspace).types("7").sees("Invalid response. 1 to 6 please");
    host.types("2").wait_until_idle().types("r1").sees("John total roll 20");
    assert_eq!(host.saved().outcome(), None);
}

#[test]
fn the_odds_can_be_hidden() {
    in_duel(sample()).sees("%").types("o").does_not_see("%");
}

#[test]
fn before_the_first_die_backspace_takes_back_an_answer() {
    let mut host = in_duel(duel(None, REAL_DICE));
    host.does_not_see("undo").types("pxr").press(Backspace).sees("Took back the choice to roll");
    host.sees("Player Mary (P)ass")
        .press(Backspace)
        .sees("Took back the pass")
        .does_not_see("undo");
    assert!(!host.saved().has_begun());
    in_duel(sample()).types("p").does_not_see("undo").press(Backspace).sees("John passed");
}

#[test]
fn the_footer_offers_a_pass_only_while_a_person_has_one() {
    in_duel(sample()).types("ppp").sees("P pass").types("p").does_not_see("P pass");
    in_duel(duel(Some(Bot::Greenhorn), REAL_DICE))
        .types("p1p")
        .does_not_see("P pass")
        .sees("1-6 die");
}
