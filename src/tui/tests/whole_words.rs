//! Long names and ties leave every sentence and heading whole.

use std::collections::BTreeSet;

use crossterm::event::KeyCode::{Down, Enter, Esc, Tab};

use super::{
    driver::Driver,
    games::{LINE_ART, PARTY, REAL_DICE, at_menu, friends, in_shootout},
};
use crate::tui::fit;

const LONG: &str = "Bartholomew Fitzgerald the Third of Tombstone";

/// Each of the first so many has won a game.
fn after_a_win_each(players: &[&str], winners: usize) -> Driver {
    after_wins_of(players, 0..winners)
}

fn after_wins_of(players: &[&str], winners: impl IntoIterator<Item = usize>) -> Driver {
    let mut host = in_shootout(friends(players, 1, REAL_DICE));
    host.solves_odds = false;
    for (game, winner) in winners.into_iter().enumerate() {
        let round: String =
            (0..players.len()).map(|seat| if seat == winner { "66" } else { "11" }).collect();
        host.types(if game > 0 { "n" } else { "" }).types(&round).wait_until_idle();
    }
    host
}

#[track_caller]
fn sees_at_every_size(host: &mut Driver, words: &str) {
    for size in fit::turning_points().into_iter().chain([(80, 24).into(), (100, 24).into()]) {
        let text = host.resize(size.width, size.height).text();
        let flowing = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(flowing.contains(words), "{words:?} at {size}:\n{text}");
    }
}

#[test]
fn a_long_name_gives_way_to_the_words_after_it() {
    let mut host = after_a_win_each(&[LONG, "Christopher", "Josephine"], 1);
    sees_at_every_size(&mut host, "wins! ★");
    sees_at_every_size(host.types("n1").press(Esc), "left in round 1.");
    sees_at_every_size(host.types("p"), ": left in round 1");
    sees_at_every_size(&mut host, "… won");
    assert_eq!(host.press(Down).resize(80, 24).text().matches(" won").count(), 2);
    sees_at_every_size(host.press(Esc).types("srA,B").press(Enter), "would split that name");
}

#[test]
fn short_names_leave_room_for_the_heading() {
    let players = ["Al", "Bo", "Cy", "Di", "Ed", "Fi", "Gu", "Ha", "Io", "Jo", "Ki", "Lu", "Mo"];
    let mut host = after_a_win_each(&players, 2);
    sees_at_every_size(host.press(Esc).types("s"), "Tonight Points Won");
    sees_at_every_size(host.press(Tab), "All time Points Won");
}

#[test]
fn line_art_names_the_champions_whom_its_sign_cannot() {
    let mut host = after_a_win_each(&PARTY[..12], 7);
    host.app.set_theme(LINE_ART);
    host.press(Esc).types("s").sees("Alexandra, Ben, Chidi, Dana, Emil, Francisco and Gus");
}

#[test]
fn a_large_window_has_all_twelve_in_the_life_table_and_no_tiny_hearts() {
    let mut host = in_shootout(friends(&PARTY[..12], 6, REAL_DICE));
    host.solves_odds = false;
    host.types("12").types(&"45".repeat(11)).wait_until_idle();
    host.resize(120, 30).sees(" 1 Alexandra").sees("12 Lena");
    let text = host.resize(200, 55).sees(" 1 Alexandra").sees("12 Lena").text();
    assert_eq!(text.matches("♥✗").count(), 1, "{text}");
}

#[test]
fn every_winner_has_stars_or_none_has() {
    let players = ["Christopher", "Di", "Ann", "Bo", "Flo", "Catherine", "Ed", "Gus"];
    let mut host = after_wins_of(&players, [0, 0, 1, 1, 2, 3, 4]);
    host.press(Esc).types("s");
    let stars = (70..130).map(|width| {
        let text = host.resize(width, 24).text();
        text.rsplit_once("Tonight  ").unwrap().1.matches('★').count()
    });
    assert_eq!(BTreeSet::from_iter(stars), [0, 7].into());
}

#[test]
fn a_long_name_in_a_panel_without_winners_costs_nobody_their_stars() {
    let players = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Josephine Ann"];
    after_wins_of(&players, [0, 0]).press(Esc).types("s").sees("Ann ★★");
}

#[test]
fn names_that_are_cut_stay_apart_on_every_screen() {
    let players = ["Jennifer Alexandra A", "Jennifer Alexandra L", "Ida", "Jo", "Kai", "Lu", "Mo"];
    let mut host = after_wins_of(&players, [0, 1]);
    // The result, the standings and a game.
    for step in 0..3 {
        for size in fit::turning_points().into_iter().chain([(80, 24).into()]) {
            let text = host.resize(size.width, size.height).text();
            let is_cut_at_its_end =
                |word: &str| word.starts_with("Jen") && word.ends_with(['…', '.']);
            assert!(!text.split_whitespace().any(is_cut_at_its_end), "{text}");
            assert!(!text.contains("Alex… ") && !text.contains("Alexandra… "), "{text}");
        }
        match step {
            0 => host.press(Esc).types("s"),
            _ => host.press(Esc).types("2").press(Enter).types("45"),
        };
    }
}

#[test]
fn a_seat_of_four_figures_has_its_whole_label() {
    let mut host = at_menu();
    host.types("2").go_to("Add");
    for seats in [1..=400, 401..=800, 801..=1001] {
        host.paste(&String::from_iter(seats.map(|number| format!("No {number}\n")))).press(Enter);
    }
    host.sees("Player 1000 [ No 1000").sees("Player 1001 [");
}

#[test]
fn the_words_of_a_key_in_the_help_stand_clear_of_the_next_column() {
    let text = after_a_win_each(&PARTY[..2], 1).resize(80, 40).types("?").text();
    let rows: Vec<_> =
        text.lines().skip_while(|row| !row.contains("Keys")).skip(1).take(6).collect();
    let next_column = rows.iter().map(|row| row.chars().skip(37).collect::<String>());
    assert!(
        next_column.clone().all(|rest| rest.starts_with("   ") && rest.trim().len() > 5),
        "{text}"
    );
}

#[test]
fn a_winner_in_past_games_is_told_from_the_others_at_the_table() {
    let mut host = after_wins_of(&["Jennifer Anderson Lee", "Jennifer Andersen Lee"], [0, 1]);
    host.press(Esc).types("p").sees("…on Lee won").sees("…en Lee won");
}

#[test]
fn one_long_name_leaves_all_thirteen_in_view_in_the_standings() {
    let players = [&PARTY[..12], &["Maximiliana Theodora"]].concat();
    let text = after_wins_of(&players, [0]).press(Esc).types("s").text();
    assert_eq!(text.matches(" of 1").count(), 13, "{text}");
}

#[test]
fn the_headings_of_the_life_table_leave_no_scrap_of_its_note() {
    let mut host = in_shootout(friends(&PARTY[..13], 1, REAL_DICE));
    for width in 40..60 {
        let text = host.resize(width, 16).text();
        let after = text.lines().find_map(|row| row.split_once("To win")).unwrap().1;
        assert!(after.contains("% chance of no winner") || !after.contains(['n', 'r']), "{text}");
    }
}

#[test]
fn a_tie_that_wins_have_broken_is_explained_at_every_size() {
    let mut host = after_wins_of(&["dad", "Cy"], [0, 0]);
    host.types("t").types("lilly").press(Enter).press(Enter).types("111166").wait_until_idle();
    sees_at_every_size(&mut host, "on wins");
    sees_at_every_size(host.press(Esc).types("s"), "dad is ahead of lilly on wins.");
    host.resize(40, 12).does_not_see("A point").resize(80, 24).sees("a winner's are doubled.");
}
