//! What Enter does in Wild West's setup follows from what the form shows.

use std::{cell::RefCell, collections::HashMap};

use crossterm::event::{
    KeyCode::{Backspace, Delete, Down, Enter, Esc, Left, PageDown, PageUp, Up},
    KeyEvent,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::{
    driver::Driver,
    games::{LINE_ART, control, friends, in_shootout},
};
use crate::{session::DiceSource, tests::seeded};

#[derive(Clone, Debug)]
enum Input {
    Key(KeyEvent),
    Text(&'static str),
}

fn any_input() -> impl Strategy<Value = Input> {
    let mut keys = [Enter, Enter, Up, Down, PageUp, PageUp, PageDown, Delete, Backspace, Left]
        .map(KeyEvent::from)
        .to_vec();
    keys.extend([control('u'), control('x')]);
    let texts = select(&["Ann, Bo", "Ann", ", Bo", "Cy", "1", "2", "3"][..]);
    prop_oneof![2 => select(keys).prop_map(Input::Key), 1 => texts.prop_map(Input::Text)]
}

/// The setup over a remembered table, with so much of this input as starts no game.
fn form_after(table: &[&str], inputs: &[Input], pastes: bool) -> Driver {
    let mut host = in_shootout(friends(table, 1, DiceSource::Seed(1)));
    host.solves_odds = false;
    host.app.set_theme(LINE_ART);
    host.resize(100, 30).press(Esc).types("2");
    for input in inputs {
        let text = host.text();
        match *input {
            Input::Key(key) if key.code == Enter && text.contains("Enter start") => &mut host,
            Input::Key(key) => host.press(key),
            // Only a field takes a paste.
            Input::Text(_) if text.contains("←→ change") => &mut host,
            Input::Text(text) if pastes => host.paste(text),
            Input::Text(text) => host.types(text),
        };
    }
    host
}

/// Without the top row, where a notice may tell of the last key.
fn form(host: &Driver) -> String {
    host.text().split_once('\n').unwrap().1.to_owned()
}

/// The form after Enter, or the game that it starts.
fn after_enter(mut host: Driver) -> String {
    match host.press(Enter).saves.len() {
        1 => form(&host),
        _ => format!("{:?}", host.saved().settings()),
    }
}

#[test]
fn the_same_form_gives_the_same_enter_however_it_came_about() {
    let seen = RefCell::new(HashMap::new());
    let tables = select(vec![&["Ann", "Bo"][..], &["Ann", "Bo", "Cy"], &["Cy", "Ann"]]);
    let runs =
        TestRunner::new(seeded(400)).run(&(tables, vec(any_input(), 0..7)), |(table, keys)| {
            let [typed, pasted] = [false, true].map(|pastes| form_after(table, &keys, pastes));
            let shown = form(&typed);
            prop_assert_eq!(&shown, &form(&pasted));
            let result = after_enter(typed);
            prop_assert_eq!(&result, &after_enter(pasted));
            let mut seen = seen.borrow_mut();
            let (first, tables) = seen.entry(shown).or_insert((result.clone(), Vec::new()));
            prop_assert_eq!(&result, &*first);
            tables.push(table);
            Ok(())
        });
    runs.unwrap();
    let met_twice = seen
        .take()
        .into_values()
        .filter(|(_, tables)| tables.iter().any(|table| *table != tables[0]));
    assert!(met_twice.count() >= 3, "too few forms came about in different ways");
}
