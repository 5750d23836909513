//! The score of a match of Twenty One is a count of tonight's games, by any route.

use std::{cell::Cell, fs, time::Duration};

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, PageDown};
use jiff::Timestamp;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::{
    driver::Driver,
    games::{LINE_ART, at_menu, control},
    real_store::own_state_folder,
};
use crate::{
    people::{self, Merging},
    save,
    session::Rename,
    standings::Standings,
    tests::{names, saved_and_loaded, seeded},
    tui::message::AppEvent,
};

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
        host.press(Esc).types("s").press(Esc).types("1").press_times(Enter, 2).sees("Bo 0 - 1 Ann"),
    );
    play(host.types("t").press_times(Enter, 2).sees("Ann 1 - 1 Bo"));
    play(host.types("t").types("Cy,Ann").press(Enter).does_not_see(" - "));
    play(host.types("t").types("bo,ANN").press(Enter).sees("bo 1 - 2 ANN"));
    host.types("n").sees("ANN 2 - 2 bo");
    host.press(Esc).types("1").press_times(Enter, 2).sees("ANN 2 - 2 bo");
}

#[test]
fn a_name_typed_in_the_others_seat_changes_places_with_them() {
    for (field, typed, expected) in
        [("Player 1", "ann", ["ann", "Bo"]), ("Player 2", "Bo", ["Ann", "Bo"])]
    {
        let mut host = after_a_duel("Ann,Bo");
        host.types("t").fill(field, typed).go_to("Target").press(Enter);
        assert_eq!(host.saved().names(), names(&expected));
    }
    let mut host = after_a_duel("Ann,Bo");
    host.types("t").fill("Player 2", "Bo").choose("Opponent", "sheriff").sees("[ Ann");
    host.choose("Opponent", "a person").press(Enter);
    assert_eq!(host.saved().names(), names(&["Ann", "Bo"]));
}

#[test]
fn a_form_that_waited_through_a_duel_swaps_the_seats_too() {
    let mut host = after_a_duel("Ann,Bo");
    host.types("n1").press(Esc).types("1").fill("Target", "9").press(Esc).types("c616");
    host.wait_for("Bo wins!").press(Esc).types("1").sees("[ 9").press(Enter).sees("Ann 1 - 1 Bo");
}

#[test]
fn against_a_bot_the_seats_stay_as_they_were_left() {
    let mut host = at_menu();
    host.types("1").types("Ann").choose("Opponent", "sheriff").fill("Passes", "0").press(Enter);
    host.wait_for("wins!").types("t").sees("You go    ◀ first").press_times(Enter, 2);
    assert_eq!(host.saved().names(), names(&["Ann", "Sheriff"]));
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

#[test]
fn a_game_that_is_continued_has_the_score_as_it_is_now() {
    let mut host = after_a_duel("Ann,Bo");
    host.types("n1").sees("Bo 0 - 1 Ann").press(Esc);
    host.types("p").press(Down).types("d").wait_for("for good?").types("y").press(Esc);
    host.types("c").sees("Round 1").does_not_see(" - ");
}

#[test]
fn a_duel_that_is_reopened_during_a_scan_is_not_counted_against_itself() {
    let reopen = |host: &mut Driver| {
        host.types("141").hold_up_answers().types("6").wait_for("wins!");
        host.press(Backspace).types("1").answer_newest_first().press(Down).wait_until_idle();
    };
    let mut host = at_menu();
    start_a_duel(&mut host, ["Ann", "Bo"]);
    reopen(&mut host);
    host.sees("Round 3").does_not_see(" - ");

    let mut host = after_a_duel("Ann,Bo");
    reopen(host.types("n"));
    host.sees("Round 3").sees("Bo 0 - 1 Ann");
}

#[test]
fn namesakes_have_no_match() {
    after_a_duel("Sam,sam").types("n").sees("Round 1").does_not_see(" - ");
}

#[derive(Clone, Debug)]
enum Step {
    /// Ends with a win for the first seat after four dice, and is left after fewer.
    Duel([&'static str; 2], usize),
    /// Opens the game in this row, and plays it to its end.
    Finish(usize),
    /// Opens it, and corrects it into a win for the second seat.
    Correct(usize),
    Delete(usize),
    Copy(usize),
    Rename(&'static str, &'static str),
    LetANightPass,
}

fn any_step() -> impl Strategy<Value = Step> {
    let person = || select(&["Ann", "Bo", "Cy"]);
    let pair = select(&[["Ann", "Bo"], ["bo", "ANN"], ["Ann", "Cy"]]);
    prop_oneof![
        8 => (pair, select(&[1, 4, 4])).prop_map(|(pair, dice)| Step::Duel(pair, dice)),
        2 => (0..9_usize).prop_map(Step::Finish),
        2 => (0..9_usize).prop_map(Step::Correct),
        2 => (0..9_usize).prop_map(Step::Delete),
        1 => (0..9_usize).prop_map(Step::Copy),
        2 => (person(), person()).prop_map(|(old, new)| Step::Rename(old, new)),
        1 => Just(Step::LetANightPass),
    ]
}

fn start_a_duel<'a>(host: &'a mut Driver, players: [&str; 2]) -> &'a mut Driver {
    host.press(Esc).types("1").press(control('x')).types(&players.join(","));
    host.press(PageDown).types("7").press(Down).types("0").press_times(Down, 2);
    host.choose("Dice", "real").press(Enter)
}

fn take(step: Step, host: &mut Driver) {
    let listings = save::list().unwrap();
    let row = |row: usize| row % listings.len();
    fn choose(host: &mut Driver, row: usize) -> &mut Driver {
        host.press(Esc).types("p").press_times(Down, row)
    }
    match step {
        Step::Duel(players, dice) => _ = start_a_duel(host, players).types(&"1616"[..dice]),
        Step::Rename(old, new) => {
            let rename = Rename { old: old.parse().unwrap(), new: new.parse().unwrap() };
            let _ = people::rename(&listings, rename, Merging::Allowed);
        }
        Step::LetANightPass => {
            for listing in listings {
                let time = listing.last_played - Duration::from_secs(12 * 60 * 60);
                fs::write(listing.path, save::encode(&listing.game.unwrap(), time).unwrap())
                    .unwrap();
            }
        }
        _ if listings.is_empty() => {}
        Step::Finish(at) => _ = choose(host, row(at)).press(Enter).types("616"),
        Step::Correct(at) => {
            choose(host, row(at)).press(Enter).press_times(Backspace, 4).types("616");
        }
        Step::Delete(at) => _ = choose(host, row(at)).types("d").wait_for("for good?").types("y"),
        Step::Copy(at) => {
            let path = &listings[row(at)].path;
            fs::copy(path, path.with_extension("copy.json")).unwrap();
        }
    }
    // A warning stays over the header for as long as it takes to read.
    host.send(AppEvent::Tick(Duration::from_secs(10)));
}

#[test]
fn the_next_duels_score_is_what_the_standings_count_between_those_two_tonight() {
    let Some(folder) = own_state_folder("the_next_duels_score") else { return };
    let both_have_won = Cell::new(0);
    let evenings = TestRunner::new(seeded(32)).run(&vec(any_step(), 4..20), |steps| {
        let _ = fs::remove_dir_all(&folder);
        let mut host = Driver::with_real_store();
        host.app.set_theme(LINE_ART);
        steps.into_iter().for_each(|step| take(step, &mut host));

        let mut listings = save::list().unwrap();
        let has_cy = |names: &[crate::Name]| names.iter().any(|name| name.key() == "cy");
        listings.retain(|listing| !has_cy(listing.game.as_ref().unwrap().names()));
        let standings = Standings::tonight(&listings, Timestamp::now());
        let [ann, bo] = ["ann", "bo"].map(|key| {
            let row = standings.overall().iter().find(|row| row.player.name.key() == key);
            row.map_or(0, |row| row.score(None).won)
        });
        start_a_duel(&mut host, ["Ann", "Bo"]).sees("Round 1");
        if ann + bo == 0 {
            host.does_not_see(" - ");
        } else {
            host.sees(&format!("Ann {ann} - {bo} Bo"));
        }
        both_have_won.set(both_have_won.get() + usize::from(ann > 0 && bo > 0));
        Ok(())
    });
    evenings.unwrap();
    assert!(both_have_won.get() >= 3, "too few evenings had a match");
}
