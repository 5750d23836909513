//! A table of many friends.

use std::time::Duration;

use crossterm::event::KeyCode::{Enter, Esc, Right, Tab};
use ratatui::style::Color;

use super::{
    driver::Driver,
    games::{PARTY, REAL_DICE, friends, in_duel, in_shootout, in_turns, sample, seeded_shootout},
};
use crate::{
    Seat,
    rules::twenty_one::Rules,
    session::{DiceSource, Settings},
    tests::{duel, listed},
    text::words::ordinal,
    tui::{paint::palette, widgets::character::Roster},
};

fn party(players: usize, lives: u8) -> Driver {
    let mut host = in_shootout(friends(&PARTY[..players], lives, REAL_DICE));
    host.solves_odds = false;
    host
}

/// A round in which this seat throws a 1 and a 2, and all others a 4 and a 5.
fn lost_by(seat: usize, players: usize) -> String {
    (0..players).map(|index| if index == seat { "12" } else { "45" }).collect()
}

fn colours(players: usize) -> Vec<Color> {
    let settings = Settings::WildWest(friends(&PARTY[..players], 1, REAL_DICE).settings);
    Roster::new(&settings).first(players).map(|who| who.colour.light).collect()
}

#[test]
fn everyone_has_a_face_a_name_lives_and_a_score_on_the_table() {
    // Fewer friends in a large window get pixel letters, which this cannot read.
    for (tables, width, height) in
        [(4..=12, 80, 24), (4..=10, 71, 20), (7..=16, 120, 30), (4..=12, 150, 15)]
    {
        for players in tables {
            let mut host = party(players, 2);
            host.resize(width, height).types(&lost_by(0, players)).wait_until_idle();
            let text = host.text();
            let rows =
                text.lines().map(|row| row.chars().take(if height == 15 { 72 } else { 999 }));
            let rows: Vec<String> =
                rows.map(String::from_iter).take_while(|row| !row.contains("is lowest")).collect();
            let stage = rows.join("\n");
            assert!(PARTY[..players].iter().all(|name| stage.contains(name)), "{text}");
            let lives = rows.iter().find(|row| row.contains('♥')).unwrap();
            assert_eq!(lives.split_whitespace().count(), players, "{text}");
            assert_eq!(rows.last().unwrap().matches(['9', '3']).count(), players, "{text}");

            let frame = host.frame();
            let wall = rows.iter().position(|row| row.contains(PARTY[0])).unwrap();
            let wall = &frame.content[usize::from(width)..usize::from(width) * wall];
            for colour in colours(players) {
                assert!(wall.iter().any(|cell| cell.fg == colour || cell.bg == colour), "{text}");
            }
        }
    }
}

#[test]
fn the_caption_says_whose_the_lowest_score_is() {
    party(9, 6)
        .resize(120, 30)
        .types("4512")
        .sees("Lowest so far: 3 (Ben)")
        .types("21")
        .sees("3 (Ben and Chidi)");
}

#[test]
fn the_life_table_shows_whoever_has_just_lost_a_life() {
    let mut watcher = in_shootout(friends(&PARTY[..12], 2, DiceSource::Seed(7)));
    watcher.solves_odds = false;
    for _ in 0..10 {
        let text = watcher.press(Right).text();
        let lives: String = text.lines().skip_while(|row| !row.contains("╭─ Log")).collect();
        assert!(lives.contains('✗'), "{text}");
    }
}

#[test]
fn the_log_has_names_in_its_margin_until_a_line_would_wrap() {
    let mut host = party(2, 1);
    host.types("1266").wait_until_idle().sees("Congratulations, player 2 wins!  Ben");
    host.resize(40, 12).sees("Congratulations, player 2 wins!    Ben");
    let mut host = party(2, 1);
    host.types("6612").wait_until_idle().resize(40, 12).sees("player 1 wins!  Alex…");
    in_shootout(seeded_shootout(2)).types("e").sees("player 2 wins!      ┃");
}

#[test]
fn finishers_have_places_which_those_who_fell_together_share() {
    let mut host = party(4, 1);
    host.types("66121245").types("1166").wait_until_idle();
    host.sees("1st Dana").sees("2nd Alexandra").sees("3rd Ben").sees("3rd Chidi");
}

#[test]
fn a_latecomer_changes_nobodys_colour_and_neighbours_differ() {
    let all = colours(16);
    assert!((2..16).all(|players| colours(players) == all[..players]));
    assert!((0..16).all(|seat| !all[seat + 1..].iter().take(11).any(|&next| next == all[seat])));
}

#[test]
fn twenty_one_keeps_its_colours_when_the_seats_swap() {
    for pair in PARTY.windows(2) {
        let mut settings = sample().settings;
        settings.names = [pair[0], pair[1]].map(|name| name.parse().unwrap());
        let before = Roster::new(&Settings::TwentyOne(settings.clone())).colour(Seat::FIRST);
        settings.swap_seats();
        assert_eq!(Roster::new(&Settings::TwentyOne(settings)).colour(Seat::SECOND), before);
    }
}

#[test]
fn the_podium_shows_the_winner_in_the_colour_that_they_won_in() {
    let mut host = party(9, 1);
    let round: String = (0..9).map(|seat| if seat == 7 { "66" } else { "11" }).collect();
    host.types(&round).wait_until_idle().press(Esc).types("s").sees("★ Hana");
    let frame = host.frame();
    let star = frame.content.iter().find(|cell| cell.symbol() == "★").unwrap();
    assert_eq!(star.bg, colours(9)[7]);
}

#[test]
fn a_low_wide_window_has_people_beside_the_form_and_the_standings() {
    let mut host = party(3, 1);
    host.resize(150, 15).types("661111").wait_until_idle();
    for keys in ["2", "s"] {
        let frame = host.press(Esc).types(keys).frame();
        assert!(
            frame.content.iter().any(|cell| cell.fg == palette::EYE || cell.bg == palette::EYE)
        );
    }
}

#[test]
fn the_recap_stops_only_between_sentences() {
    let mut players = in_duel(duel(None, REAL_DICE));
    players.types("r6r1r6r1r6r1r1r1r6").wait_until_idle();
    let text = players.sees("Tab for more").text();
    let rows = text.lines().skip_while(|row| !row.contains("Recap")).skip(1);
    let recap = rows.filter_map(|row| Some(row.strip_prefix('│')?.split('│').next()?.trim()));
    assert!(recap.filter(|row| !row.is_empty()).last().unwrap().ends_with('.'), "{text}");
    players.press(Tab).does_not_see("Tab for more");
}

#[test]
fn a_chance_says_what_it_is_of() {
    in_duel(sample()).sees("38% to win").types("?").sees("chance to win").sees("their best");
    in_shootout(in_turns(seeded_shootout(3)))
        .press(Enter)
        .sees("To win")
        .types("?")
        .does_not_see("their best");
}

#[test]
fn the_one_percentage_is_the_throwers_chance_to_lose_a_life() {
    let mut host = party(10, 6);
    host.types("44").sees("9 or more is safe   15% to lose a life").does_not_see("Lowest so far");
    assert_eq!(
        host.text().lines().find(|row| row.contains("is safe")).unwrap().matches('%').count(),
        1
    );
    host.resize(40, 12).sees("9 or more is safe   15% to lose a life");
    host.resize(120, 30).sees("15% to lose a life   Lowest so far: 8 (Alexandra)");
    host.types("1").sees("No throw is safe   44% to lose a life").types("o").does_not_see("%");
}

#[test]
fn a_first_die_that_no_second_can_spoil_leaves_no_score_to_beat() {
    let mut host = party(3, 6);
    host.resize(200, 55);
    let draws_a_score_to_beat = |host: &Driver| {
        host.frame().content.iter().any(|cell| cell.symbol() == "▀" && cell.fg == palette::AMBER)
    };
    assert!(draws_a_score_to_beat(host.types("12").wait_until_idle().sees("4 or more is safe")));
    assert!(!draws_a_score_to_beat(host.types("6")));
    host.sees("type the second die   Already safe").does_not_see("or more");
    host.does_not_see("to lose a life");
    host.types("o").resize(40, 12).sees("Already safe");
}

#[test]
fn the_chances_to_win_use_the_first_die_too() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, REAL_DICE));
    host.types("123").sees("Already safe").sees(" 100%").sees(" 0% chance of no winner");
}

#[test]
fn the_chances_in_a_duel_follow_the_choice_to_roll_before_its_die_is_typed() {
    let mut game = duel(None, REAL_DICE);
    game.settings.rules = Rules::new(7, 1).unwrap();
    let mut players = in_duel(game);
    players.types("r1pr55").wait_until_idle().sees("83% to win");
    players.types("r").sees("type the die").sees(" 0% to win").sees("100% to win");
}

#[test]
fn the_result_has_every_place_with_its_points_and_the_end_of_the_log() {
    for players in [2, 7, 10, 13] {
        let mut host = party(players, 1);
        for standing in (2..=players).rev() {
            host.types(&lost_by(standing - 1, standing));
        }
        let lead = format!("Alexandra leads tonight with {} points", 2 * (players - 1));
        for (width, height) in [(80, 24), (88, 28), (110, 28), (120, 30), (200, 55)] {
            host.wait_until_idle()
                .resize(width, height)
                .sees(&lead)
                .sees("A point per named rival");
            let text = host.sees("Congratulations, player 1 wins!").text();
            for (seat, name) in PARTY[..players].iter().enumerate() {
                let place = format!("{} {name} ", ordinal(seat + 1));
                let points = if seat == 0 { 2 * (players - 1) } else { players - 1 - seat };
                let row = text.lines().find(|row| row.contains(&place));
                assert!(row.is_some_and(|row| row.contains(&format!(" +{points} "))), "{text}");
            }
        }
        host.resize(80, 24).types("?").sees("\"Out in\" is the round").sees("A point per");
    }
}

#[test]
fn a_game_that_does_not_count_has_places_and_no_points() {
    let mut host = in_shootout(friends(&PARTY[..2], 1, listed(&[6, 6, 1, 1])));
    host.wait_until_idle().sees("2nd Ben").does_not_see("oint").does_not_see("+2");
}

#[test]
fn the_morning_after_opens_on_last_nights_champion() {
    let mut host = party(3, 1);
    host.types("661111").wait_until_idle().since_the_games = Duration::from_secs(14 * 60 * 60);
    host.press(Esc).does_not_see("tonight").types("s");
    host.sees("Champion of Jul 4: Alexandra, with 4 points").does_not_see("onight");
    host.press(Tab).sees("All-time champion").sees("Tab last evening");
}
