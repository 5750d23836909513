//! Points, places and evenings.

use jiff::{SignedDuration, Timestamp};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{Measure, Period, Standing, Standings};
use crate::{
    Seat,
    rules::{bot::Bot, twenty_one::Rules},
    save::Listing,
    session::{Award, DiceSource, GameKind, Headcount, Outcome, Record, Session},
    tests::{duel, listing, seeded},
    tui::tests::games::{REAL_DICE, between, friends},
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
        (&["A", "", "B"], &[3, 1, 2, 0], "1 - 0"),
        // A name has its better seat, and is outlasted only once.
        (&["Sam", "Bo", "sam", "Cy"], &[1, 2, 3, 0], "- 0 1 4"),
    ] {
        let game = game(names, rounds);
        let listings = folder(&[(game.clone(), 0)]);
        let Award::Points(points) = Listing::award_of(&game, &listings) else {
            panic!("no points")
        };
        let points = points.iter().map(|points| points.map_or("-".into(), |n| n.to_string()));
        assert_eq!(points.collect::<Vec<_>>().join(" "), expected, "{names:?}");
        assert_eq!(*Listing::award_of(&game, &[]), Award::Uncounted);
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
fn where_wins_break_a_tie_for_the_lead_every_line_says_so() {
    let last = game(&["dad", "lilly", "Cy"], &[1, 0, 2]);
    let mut games = vec![
        (last.clone(), 0),
        (game(&["dad", "Cy"], &[0, 1]), 1),
        (game(&["dad", "Di"], &[0, 1]), 2),
    ];
    let listings = folder(&games);
    let tonight = Standings::tonight(&listings, NOON);
    let lead = |room| tonight.who_leads_after(&last, &listings[0].award, room).unwrap();
    assert_eq!(lead(80), "dad leads tonight with 4 points, ahead of lilly on wins");
    assert_eq!(lead(39), "dad leads tonight on wins");
    assert!(tonight.in_sentences(&listings).contains("\ndad is ahead of lilly on wins.\n"));

    games.push((game(&["lilly"], &[0, 1]), 3));
    let notes = Standings::tonight(&folder(&games), NOON).notes(2);
    assert_eq!(notes[0], "dad is ahead of lilly on wins against people.");
}

#[test]
fn a_line_about_the_lead_gives_up_its_words_before_its_names() {
    let lead = |winners: &[&str]| {
        let games = Vec::from_iter(winners.iter().map(|name| (game(&[name, "Zed"], &[0, 1]), 0)));
        Standings::tonight(&folder(&games), NOON).who_leads_tonight(None, 39).unwrap()
    };
    assert_eq!(lead(&["Maximiliana Theodora"]), "Maximiliana Theodora leads tonight");
    assert_eq!(lead(&["Mary Jane Watson"]), "Mary Jane Watson leads with 2 points");
    assert_eq!(lead(&["Ann", "Bo"]), "Ann and Bo lead with 2 points each");
    assert_eq!(lead(&[&"W".repeat(40)]), "W".repeat(32) + "… leads");
    assert_eq!(lead(&[&"W".repeat(30), "Josephine"]), "2 lead tonight with 2 points each");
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

/// A duel with no passes, which the seed decides.
fn seeded_duel(players: [&str; 2], bot: Option<Bot>, seed: u64) -> Record {
    let mut game = between(players, duel(bot, DiceSource::Seed(seed)));
    game.settings.rules = Rules::new(21, 0).unwrap();
    let mut session = Session::begin(Record::TwentyOne(game));
    session.play_until(|_| false);
    session.record()
}

fn any_game_between_people() -> impl Strategy<Value = Record> {
    prop_oneof![
        (select(&[["Ann", "Bo"], ["Cy", "Ann"]]), 0..99_u64)
            .prop_map(|(two, seed)| seeded_duel(two, None, seed)),
        select(&[[0, 1, 2], [2, 0, 1], [1, 1, 0], [1, 1, 1]])
            .prop_map(|rounds| game(&["Ann", "Bo", "Cy"], &rounds)),
    ]
}

fn any_practice() -> impl Strategy<Value = Record> {
    (select(&["Ann", "Bo", "Guest"]), 0..4, 0..99_u64).prop_map(|(name, against, seed)| {
        match against {
            0 => seeded_duel([name, "Greenhorn"], Some(Bot::Greenhorn), seed),
            1 => seeded_duel([name, ""], None, seed),
            2 => seeded_duel([name, &name.to_uppercase()], None, seed),
            _ => game(&[name], &[0, 1, 2, 3]),
        }
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn practice_changes_nobodys_points_or_place_where_people_have_played_each_other(
        newest in any_game_between_people(),
        mut games in vec((any_game_between_people(), 1..20_i64), 0..5),
        practice in vec((any_practice(), 0..20_i64), 1..12),
    ) {
        games.push((newest, 1));
        let [without, with] = [Vec::new(), practice].map(|practice| {
            let mut games = [games.clone(), practice].concat();
            games.sort_by_key(|&(_, hours)| hours);
            let listings = folder(&games);
            [Standings::tonight(&listings, NOON), Standings::all_time(&listings)]
        });
        for (without, with) in without.iter().zip(&with) {
            for kind in [None, Some(GameKind::TwentyOne), Some(GameKind::WildWest)] {
                let [before, after] = [without, with].map(|standings| {
                    let rows = standings.ranking(kind).into_iter();
                    Vec::from_iter(rows.map(|(place, row)| {
                        (row.player.name.key(), place, row.score(kind).points, row.score(kind).stars)
                    }))
                });
                prop_assert!(before.iter().all(|row| after.contains(row)), "{before:?} {after:?}");
                prop_assert!(after.iter().all(|row| row.2 == 0 || before.contains(row)), "{after:?}");
            }
        }
    }

    #[test]
    fn no_later_game_changes_the_points_that_an_earlier_one_gave(
        mut games in vec((prop_oneof![any_game_between_people(), any_practice()], 0..20_i64), 2..9),
    ) {
        // Equal games of the same hour would be copies.
        games.sort_by_key(|&(_, hours)| hours);
        games.dedup_by_key(|&mut (_, hours)| hours);
        let points = |games: &[(Record, i64)]| {
            let standings = Standings::all_time(&folder(games));
            ["ann", "bo", "cy", "guest", "greenhorn"].map(|key| {
                let mut rows = standings.overall().iter();
                rows.find(|row| row.player.name.key() == key).map_or(0, Standing::points)
            })
        };
        for newest in 0..games.len() {
            let [before, gained] = [&games[newest + 1..], &games[newest..=newest]].map(points);
            let sums = before.into_iter().zip(gained).map(|(before, gained)| before + gained);
            prop_assert!(sums.eq(points(&games[newest..])));
        }
    }
}

#[test]
fn practice_gives_no_points_and_alone_the_standings_count_wins() {
    let alone = game(&["Sam"], &[0, 1]);
    let party = game(&["Ann", "Bo"], &[0, 1]);
    let listings = folder(&[(alone.clone(), 0), (game(&["Sam", "sam"], &[1, 0]), 1), (party, 24)]);
    assert_eq!(*Listing::award_of(&alone, &listings), Award::Practice);

    let tonight = Standings::tonight(&listings, NOON);
    assert_eq!((table(&tonight), tonight.measure), ("1 Sam 0".into(), Measure::Wins));
    assert_eq!(tonight.headlines(1)[0], "Tonight's champion: Sam, with 2 wins");
    assert_eq!(tonight.overall()[0].score(None).wins_in_words(), "2 of 2");

    let all_time = Standings::all_time(&listings);
    assert_eq!(table(&all_time), "1 Ann 2, 2 Bo 0, 2 Sam 0");
    assert_eq!(all_time.notes(2), ["No points for wins in practice: 2 by Sam."]);
}

#[test]
fn a_large_table_of_practice_is_listed_without_being_played_through() {
    let listed = |names: &[&str]| {
        let mut table = friends(names, 6, DiceSource::Seed(1));
        table.settings.headcount = Headcount::exactly(101).unwrap();
        // Only playing it through would show that no game ends so soon.
        table.outcome = Some(Outcome::Winner(Seat::FIRST));
        folder(&[(Record::WildWest(table), 0)]).remove(0)
    };
    assert_eq!(listed(&["Ann"]).award, Award::Practice);
    assert!(listed(&["Ann", "Bo"]).game.is_err());
}
