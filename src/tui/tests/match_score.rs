//! The score of a match of Twenty One goes on by any route.

use std::time::Duration;

use crossterm::event::KeyCode::{Enter, Esc};

use super::{driver::Driver, games::at_menu};
use crate::tests::saved_and_loaded;

/// Whoever is first wins.
fn play(host: &mut Driver) -> &mut Driver {
    host.types("1616").wait_until_idle()
}

fn after_a_duel(players: &str) -> Driver {
    let mut host = at_menu();
    host.types("1").types(players).fill("Target", "7").fill("Passes", "0").choose("Dice", "real");
    play(host.press(Enter));
    host
}

#[test]
fn the_same_two_go_on_with_their_match_in_whichever_seats() {
    let mut host = after_a_duel("Ann,Bo");
    play(
        host.press(Esc).types("s").press(Esc).types("1").press_times(Enter, 2).sees("Ann 1 - 0 Bo"),
    );
    play(host.types("t").press_times(Enter, 2).sees("Ann 2 - 0 Bo"));
    play(host.types("t").types("Cy,Ann").press(Enter).does_not_see(" - "));
    play(host.types("t").types("bo,ANN").press(Enter).sees("bo 0 - 3 ANN"));
    host.types("n").sees("ANN 3 - 1 bo");
    host.press(Esc).types("1").press_times(Enter, 2).sees("ANN 3 - 1 bo");
}

#[test]
fn last_weeks_match_does_not_go_on() {
    let routes: [fn(&mut Driver) -> &mut Driver; 2] = [
        |host| host.types("1").press_times(Enter, 2),
        |host| host.types("p").press(Enter).types("n"),
    ];
    for route in routes {
        let mut host = after_a_duel("Ann,Bo");
        host.since_the_games = Duration::from_secs(7 * 24 * 60 * 60);
        route(host.press(Esc)).sees("Round 1").does_not_see(" - ");
    }
}

#[test]
fn an_unnamed_player_keeps_their_name_and_their_wins() {
    let mut host = after_a_duel("Ann");
    host.types("t").press_times(Enter, 2).sees("Ann 1 - 0 Mary");
    assert_eq!(&saved_and_loaded(host.saved()), host.saved());
    play(&mut host).types("n").sees("Mary 0 - 2 Ann");
    assert_eq!(&saved_and_loaded(host.saved()), host.saved());
    play(&mut host).types("t").press_times(Enter, 2).sees("Ann 2 - 1 Mary");
}
