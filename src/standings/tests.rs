//! Points, places and evenings.

use jiff::{SignedDuration, Timestamp};

use super::{Period, Standings, points_from};
use crate::{
    save::Listing,
    session::{Headcount, Record, Session},
    tests::listing,
    tui::tests::games::{REAL_DICE, friends},
};

const NOON: Timestamp = Timestamp::constant(1_783_166_400, 0);

/// A game of one life each, with the round in which each seat goes out. A winner's is 0.
fn game(names: &[&str], rounds: &[usize]) -> Record {
    let mut table = friends(names, 1, REAL_DICE);
    table.settings.headcount = Headcount::exactly(rounds.len()).unwrap();
    let mut session = Session::begin(Record::WildWest(table));
    for round in 1..=*rounds.iter().max().unwrap() {
        for &out_in in rounds.iter().filter(|&&out_in| out_in == 0 || out_in >= round) {
            let die = if out_in == round { "1" } else { "6" }.parse().unwrap();
            (0..2).for_each(|_| session.enter_die(die));
        }
    }
    session.record()
}

/// The games come newest first, each with its age in hours.
fn folder(games: &[(Record, i64)]) -> Vec<Listing> {
    let aged = |(game, hours): &(Record, i64)| {
        listing("game.json", game.clone(), NOON - SignedDuration::from_hours(*hours))
    };
    games.iter().map(aged).collect()
}

fn table(standings: &Standings) -> String {
    let rows = standings.overall().iter();
    let rows = rows.map(|row| format!("{} {} {}", row.place, row.label(), row.points()));
    rows.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_point_for_each_rival_outlasted_and_twice_that_for_a_winner() {
    for (names, rounds, expected) in [
        (&["A", "B"][..], &[0, 1][..], "2 0"),
        (&["A", "B", "C", "D", "E", "F"], &[1, 2, 3, 4, 5, 0], "0 1 2 3 4 10"),
        (&["A", "B", "C", "D"], &[1, 1, 2, 0], "0 0 2 6"),
        (&["A", "B", "C"], &[1, 2, 2], "0 1 1"),
        // Unnamed seats are no rivals.
        (&["A"], &[0, 1, 2, 3], "2"),
        (&["A", "", "B"], &[3, 1, 2, 0], "1 - 0"),
        // A name has its better seat, and is outlasted only once.
        (&["Sam", "Bo", "sam", "Cy"], &[1, 2, 3, 0], "- 0 1 4"),
        (&["Sam", "sam"], &[1, 0], "- 2"),
    ] {
        let game = game(names, rounds);
        let listings = folder(&[(game.clone(), 0)]);
        let points = points_from(&game, &listings);
        let points = points.iter().map(|points| points.map_or("-".into(), |n| n.to_string()));
        assert_eq!(points.collect::<Vec<_>>().join(" "), expected, "{names:?}");
        assert_eq!(points_from(&game, &[]), []);
    }
}

#[test]
fn points_come_first_and_then_wins_and_equals_share_a_place() {
    let listings = folder(&[
        (game(&["Ann", "Bo", "Cy", "Di"], &[3, 0, 2, 1]), 0),
        (game(&["Eve", "Di"], &[0, 1]), 1),
        (game(&["Flo", "Di"], &[0, 1]), 2),
    ]);
    let standings = Standings::all_time(&listings);
    assert_eq!(table(&standings), "1 Bo 6, 2 Eve 2, 2 Flo 2, 4 Ann 2, 5 Cy 1, 6 Di 0");
}

#[test]
fn without_a_point_there_is_no_champion() {
    let standings = Standings::tonight(&folder(&[(game(&["Ann", "Bo"], &[1, 1]), 0)]), NOON);
    assert!(standings.champions().is_empty() && standings.who_leads_tonight(None, 80).is_none());
}

#[test]
fn the_morning_after_has_the_last_evening_until_a_game_counts() {
    let won_by = |winner, hours| (game(&[winner, "Zed"], &[0, 1]), hours);
    let past = [won_by("Ahead", -50), won_by("Ann", 10), won_by("Bo", 15), won_by("Old", 22)];
    let morning = Standings::latest_evening(&folder(&past), NOON, "%b");
    assert_eq!(table(&morning), "1 Ann 2, 1 Bo 2, 3 Zed 0");
    assert!(morning.headlines(2)[0].starts_with("Champions of Jul "));
    assert_eq!(morning.who_leads_tonight(None, 80), None);

    let next =
        Standings::latest_evening(&folder(&[won_by("Cy", 1), won_by("Ann", 10)]), NOON, "%b");
    assert_eq!((table(&next), next.period), ("1 Cy 2, 2 Zed 0".into(), Period::Tonight));
}
