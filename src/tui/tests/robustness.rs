//! Random use.

use std::time::Duration;

use crossterm::event::{KeyEvent, KeyModifiers};
use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};

use super::{driver::Driver, games::PAINTED, scenes};
use crate::{
    launch::Launch,
    session::Session,
    tests::{any_game, play, seeded},
    text::clean::is_unsafe,
    tui::{message::AppEvent, speed::Speed},
};

#[derive(Clone, Debug)]
enum Input {
    Key(KeyEvent),
    Paste(String),
    Time(u64),
    Resize(u16, u16),
}

fn any_event() -> impl Strategy<Value = Input> {
    use crossterm::event::KeyCode::*;
    let special = vec![
        Enter, Enter, Esc, Tab, Backspace, Delete, Left, Right, Right, Up, Down, Home, End, PageUp,
        PageDown,
    ];
    let letters: Vec<char> = "prrpnneo  ?+-cdyjkst,.123456".chars().collect();
    let code = prop_oneof![
        5 => prop::sample::select(letters).prop_map(Char),
        4 => prop::sample::select(special),
        1 => any::<char>().prop_map(Char),
    ];
    let modifiers = prop_oneof![12 => Just(KeyModifiers::NONE), 1 => any::<u8>().prop_map(KeyModifiers::from_bits_truncate)];
    prop_oneof![
        12 => (code, modifiers).prop_map(|(code, modifiers)| Input::Key(KeyEvent::new(code, modifiers))),
        1 => "(?s).{0,70}".prop_map(Input::Paste),
        4 => (0..3000_u64).prop_map(Input::Time),
        2 => (0..170_u16, 0..50_u16).prop_map(|(width, height)| Input::Resize(width, height)),
    ]
}

/// Whatever happens, the screen is safe to print and the saved game is a possible one.
fn survives(mut screen: Driver, events: Vec<Input>) {
    for event in events {
        match event {
            Input::Key(key) => screen.press(key),
            Input::Paste(text) => screen.paste(&text),
            Input::Time(milliseconds) => {
                screen.send(AppEvent::Tick(Duration::from_millis(milliseconds)))
            }
            Input::Resize(width, height) => screen.resize(width, height),
        };
        assert!(!screen.text().contains(|c| c != '\n' && is_unsafe(c)));
        // Resuming plays the whole game again by the rules.
        if let Some((Some(record), _)) = screen.saves.last()
            && record.settings().seats() < 100
        {
            assert_eq!(Session::resume(record.clone()).err(), None, "{record:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn nothing_a_user_does_breaks_a_game(game in prop::option::of(any_game()), events in vec(any_event(), 0..150)) {
        survives(Driver::new(game.map_or(Launch::Menu, |game| play(&game)), Speed::Normal), events);
    }
}

#[test]
fn nothing_a_user_does_breaks_a_screen() {
    let mut runner = TestRunner::new(seeded(1));
    for (_, mut screen) in scenes::all(PAINTED) {
        screen.solves_odds = false;
        survives(screen, vec(any_event(), 40).new_tree(&mut runner).unwrap().current());
    }
}
