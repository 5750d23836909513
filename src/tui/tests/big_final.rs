//! The last rounds at a table of more than thirteen.

use crossterm::event::KeyCode::{Esc, Left, Right};
use ratatui::buffer::Cell;

use super::{
    driver::Driver,
    games::{LINE_ART, PAINTED, PARTY, friends, in_shootout, in_turns},
};
use crate::{
    session::WildWestRecord,
    tests::{listed, play},
    tui::speed::Speed,
};

/// Each has one life, and loses it in that round. The dice last until the third.
fn falling_in(rounds: &[u8]) -> WildWestRecord {
    let throws = |now| rounds.iter().filter(move |&&it| it >= now).map(move |&it| it == now);
    let dice = (1..=3).flat_map(throws).flat_map(|falls| [if falls { 1 } else { 6 }; 2]);
    friends(&PARTY[..rounds.len()], 1, listed(&Vec::from_iter(dice)))
}

/// Five throw in the second round, and two in the third.
fn with_a_final(players: usize) -> WildWestRecord {
    let mut rounds = vec![1; players];
    rounds[8..13].copy_from_slice(&[2, 4, 2, 3, 2]);
    falling_in(&rounds)
}

/// The rows below the header, down to the caption.
fn stage(watcher: &Driver) -> String {
    let text = watcher.text();
    let rows = text.lines().skip(1).take_while(|row| !row.contains("is lowest"));
    rows.collect::<Vec<_>>().join("\n")
}

fn seated(watcher: &mut Driver) -> Vec<&'static str> {
    watcher.app.set_theme(LINE_ART);
    let stage = stage(watcher.resize(200, 20));
    PARTY.into_iter().filter(|name| stage.contains(name)).collect()
}

#[test]
fn only_a_table_of_more_than_thirteen_shrinks_to_its_last_four() {
    let mut watcher = in_shootout(with_a_final(14));
    assert_eq!(seated(watcher.press_times(Right, 2)), PARTY[..14]);
    assert_eq!(seated(watcher.press(Right)), PARTY[8..12]);
    assert_eq!(seated(in_shootout(with_a_final(13)).press_times(Right, 3)), PARTY[..13]);
}

#[test]
fn the_last_four_have_the_stage_of_a_table_of_four() {
    let mut rounds = [1; 16];
    rounds[..4].copy_from_slice(&[4, 2, 4, 3]);
    let mut tables = [(&rounds[..], 2), (&[3, 1, 3, 2], 1)].map(|(rounds, steps)| {
        let mut watcher = in_shootout(falling_in(rounds));
        watcher.press_times(Right, steps);
        watcher
    });
    for theme in [PAINTED, LINE_ART] {
        for (width, height) in [(71, 20), (80, 19), (80, 24), (110, 28), (120, 30), (200, 55)] {
            let [large, small] = tables.each_mut().map(|watcher| -> Vec<Cell> {
                watcher.app.set_theme(theme);
                let rows = stage(watcher.resize(width, height)).split('\n').count();
                watcher.frame().content[width.into()..][..rows * usize::from(width)].to_vec()
            });
            assert!(large == small, "{}{}", tables[0].text(), tables[1].text());
        }
    }
}

#[test]
fn a_final_looks_the_same_stepped_back_to_resumed_and_replayed() {
    let mut players = in_shootout(in_turns(with_a_final(16)));
    let last_four = &PARTY[8..12];
    let in_the_final = players.types(&" ".repeat(16 + 5 + 1)).wait_until_idle().text();
    let mut later = Driver::new(play(players.saved()), Speed::Normal);
    assert_eq!(later.wait_until_idle().text(), in_the_final);

    assert_eq!(seated(later.types(" ").wait_until_idle().press(Left)), last_four);
    assert_eq!(seated(later.press(Left)), PARTY);
    assert_eq!(seated(later.press(Esc).types("pr").press_times(Right, 3)), last_four);
}
