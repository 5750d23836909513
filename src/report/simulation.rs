//! The results of a simulation, beside the exact values where those can be had.

use serde_json::json;

use super::{row, table, twenty_one_heading, wild_west_heading};
use crate::{
    odds::{twenty_one, wild_west},
    rules::{twenty_one::Position, wild_west::Census},
    simulate::{Contest, Tally},
    text::{
        named::Named,
        words::{counted, grouped, percent},
    },
};

/// A larger table lists its first seats, and the others as one.
const MAX_SEATS_LISTED: usize = 20;
const HISTOGRAM_ROWS: usize = 20;
const HISTOGRAM_WIDTH: u64 = 50;

pub fn json(tally: &Tally, seed: u64) -> String {
    let games = tally.games();
    let mean_rounds = tally.mean_rounds();
    let Tally { wins, nobody, .. } = tally;
    format!(
        "{}\n",
        json!({ "games": games, "seed": seed, "wins": wins, "nobody": nobody, "mean_rounds": mean_rounds })
    )
}

/// One way for a game to end.
struct Share {
    label: String,
    games: u64,
    exact: Option<f64>,
}

pub fn text(contest: Contest, tally: &Tally, seed: u64, ascii: bool) -> String {
    let (heading, shares, exact_rounds) = match contest {
        Contest::TwentyOne { rules, bots } => {
            let solution =
                twenty_one::Solution::new(twenty_one::Problem { rules, bots: bots.map(Some) });
            let exact = solution.win(Position::opening(rules));
            let share = |seat: usize| Share {
                label: format!("Player {} ({})", seat + 1, bots[seat].name()),
                games: tally.wins[seat],
                exact: Some(exact[seat]),
            };
            (twenty_one_heading(rules), vec![share(0), share(1)], None)
        }
        Contest::WildWest { rules, players } => {
            let census = Census::of(std::iter::repeat_n(rules.lives(), players));
            let solution =
                wild_west::Problem::new(census, rules.scoring()).ok().map(wild_west::Solution::new);
            let odds = solution.as_ref().map(wild_west::Solution::odds);
            (
                wild_west_heading(rules),
                wild_west_shares(tally, odds, rules.lives()),
                odds.map(|odds| odds.rounds()),
            )
        }
    };
    let games = counted(tally.games() as usize, "game", "games");
    let exact_rounds =
        exact_rounds.map(|rounds| format!(" (exact: {rounds:.2})")).unwrap_or_default();
    format!(
        "{heading}\n{games}, seed {seed}\n\n{}\nMean rounds: {:.2}{exact_rounds}\n\n{}",
        share_table(&shares, tally.games()),
        tally.mean_rounds(),
        histogram(tally, if ascii { "#" } else { "█" }),
    )
}

fn wild_west_shares(tally: &Tally, odds: Option<wild_west::Odds>, lives: u8) -> Vec<Share> {
    let seats = |label: String, wins: &[u64]| Share {
        label,
        games: wins.iter().sum(),
        exact: odds.map(|odds| odds.win(lives) * wins.len() as f64),
    };
    let players = tally.wins.len();
    let listed = if players > MAX_SEATS_LISTED { MAX_SEATS_LISTED / 2 } else { players };
    let (listed, others) = tally.wins.split_at(listed);
    let mut shares: Vec<Share> = (1..)
        .zip(listed)
        .map(|(number, &wins)| seats(format!("Player {number}"), &[wins]))
        .collect();
    if !others.is_empty() {
        shares.push(seats(format!("Players {}-{players}", listed.len() + 1), others));
    }
    shares.push(Share {
        label: "Nobody".to_owned(),
        games: tally.nobody,
        exact: odds.map(|odds| odds.nobody()),
    });
    shares
}

fn share_table(shares: &[Share], games: u64) -> String {
    let has_exact = shares.iter().any(|share| share.exact.is_some());
    let mut rows = vec![row([
        "Winner",
        "Games",
        "Share",
        "95% interval",
        if has_exact { "Exact" } else { "" },
    ])];
    for share in shares {
        let [low, high] = wilson_interval(share.games, games).map(|bound| percent(bound, 2));
        rows.push(vec![
            share.label.clone(),
            grouped(share.games as usize),
            percent(share.games as f64 / games as f64, 2),
            format!("{low:>6} to {high:>6}"),
            share.exact.map(|exact| percent(exact, 2)).unwrap_or_default(),
        ]);
    }
    table(&rows, 1)
}

/// Wilson's 95% score interval, which stays sound for shares near 0 and 1.
fn wilson_interval(hits: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let won = hits as f64;
    let lost = (games - hits) as f64;
    let games = games as f64;
    let centre = won + Z * Z / 2.0;
    let spread = Z * (won * lost / games + Z * Z / 4.0).sqrt();
    let bound = |side: f64| (centre + side * spread) / (games + Z * Z);
    [if won == 0.0 { 0.0 } else { bound(-1.0) }, if lost == 0.0 { 1.0 } else { bound(1.0) }]
}

fn histogram(tally: &Tally, block: &str) -> String {
    let shortest = tally.lengths.iter().position(|&games| games > 0).unwrap_or(0);
    let lengths = &tally.lengths[shortest..];
    let span = lengths.len().div_ceil(HISTOGRAM_ROWS).max(1);
    let bins: Vec<u64> = lengths.chunks(span).map(|bin| bin.iter().sum()).collect();
    let tallest = bins.iter().copied().max().unwrap_or(1);

    let mut rows = vec![row(["Rounds", "Games"])];
    for (first, &games) in (shortest..).step_by(span).zip(&bins) {
        let label =
            if span == 1 { first.to_string() } else { format!("{first}-{}", first + span - 1) };
        rows.push(vec![label, grouped(games as usize)]);
    }
    let bars = bins
        .iter()
        .map(|games| block.repeat(((games * HISTOGRAM_WIDTH + tallest / 2) / tallest) as usize));
    let bars = [String::new()].into_iter().chain(bars);
    table(&rows, 1)
        .lines()
        .zip(bars)
        .map(|(line, bar)| format!("{line}  {bar}").trim_end().to_owned() + "\n")
        .collect()
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn intervals_match_the_textbook() {
        let rounded =
            |hits, games| wilson_interval(hits, games).map(|bound| (bound * 1e4).round() / 1e4);
        assert_eq!(rounded(50, 100), [0.4038, 0.5962]);
        assert_eq!(rounded(0, 10), [0.0, 0.2775]);
        assert_eq!(rounded(10, 10), [0.7225, 1.0]);
    }
}
