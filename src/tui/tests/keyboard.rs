//! Keys as terminals send them, and what holds on every screen.

use std::time::Duration;

use crossterm::event::{
    KeyCode::{self, Enter, Esc},
    KeyEvent, KeyModifiers,
};

use super::{
    driver::Driver,
    games::{REAL_DICE, at_menu, control, friends, in_duel, in_shootout, sample, seeded_shootout},
};
use crate::{
    launch::Launch,
    tests::duel,
    tui::{
        message::{AppEvent, Effect},
        speed::Speed,
    },
};

#[test]
fn a_paste_is_text_and_never_commands() {
    let mut player = at_menu();
    player.types("1").paste("Al\nquinn\u{202e}\x1b").press(Enter).sees("Who is player 2? quinn ");
    player.paste("rrq").sees("Pasted text goes only into text fields").does_not_see("rolls");
}

#[test]
fn keys_are_read_as_each_terminal_sends_them() {
    let alt_gr = |c| KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL | KeyModifiers::ALT);
    let backspace = control('h');
    let enter = control('j');
    let mut player = at_menu();
    player.types("1").types("q?x").press(backspace).press(alt_gr('ł')).press(enter).press(enter);
    player.sees("Who is player 1? q?ł");

    player.press(KeyEvent::new(KeyCode::Char('P'), KeyModifiers::SHIFT));
    player.sees("q?ł passed the roll").does_not_see("Mary passed").press(control('c'));
    assert!(matches!(player.exit, Some(Effect::Interrupt)));
}

#[test]
fn a_letter_of_another_alphabet_gets_a_hint_outside_the_fields() {
    at_menu().types("й").sees("Latin letters").types("1").types("й").does_not_see("Latin letters");
}

#[test]
fn full_width_digits_are_digits() {
    at_menu().types("２").fill("How many", "４").press(Enter).sees("How many players? 4");
    in_duel(duel(None, REAL_DICE)).types("r３").sees("rolled a 3");
}

#[test]
fn a_game_that_cannot_be_seen_is_held_and_can_still_be_left() {
    for mut player in [in_duel(sample()), in_shootout(seeded_shootout(4))] {
        let before = player.text();
        player
            .resize(30, 8)
            .types(&"r".repeat(20))
            .types("e")
            .press(Esc)
            .send(AppEvent::Tick(Duration::from_secs(60)));
        assert_eq!(player.resize(80, 24).text(), before);
        assert!(matches!(player.resize(30, 8).types("q").exit, Some(Effect::Quit)));
    }
}

#[test]
fn a_paused_game_and_one_under_the_help_ask_for_no_wakeups() {
    for key in [" ", "?"] {
        assert_eq!(in_shootout(seeded_shootout(4)).types(key).app.next_tick(), None);
    }
}

#[test]
fn nothing_moves_at_instant_speed() {
    let mut player = Driver::new(Launch::Menu, Speed::Instant);
    assert_eq!(player.app.next_tick(), None);
    player.types("1").choose("Opponent", "sheriff").press(Enter);
    for answer in ["p"].into_iter().chain(["r"; 21]) {
        assert_eq!(player.types(answer).app.next_tick(), None);
    }
    player.sees("wins!");
}

#[test]
fn the_row_of_digits_on_a_french_keyboard_gets_told_about_shift() {
    for key in ["&", "é"] {
        at_menu().types(key).sees("hold Shift").types("1").types(key).does_not_see("Shift");
        in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE)).types(key).sees("hold Shift");
    }
    in_duel(sample()).types("&").does_not_see("Shift");
}

#[test]
fn ctrl_with_a_letter_of_another_alphabet_gets_the_hint_in_a_field_too() {
    for letter in ['с', 'ψ'] {
        at_menu().press(control(letter)).sees("Latin letters");
        at_menu().types("1").press(control(letter)).sees("Latin letters").sees("[ John");
    }
}
