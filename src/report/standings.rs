//! Places, points and wins, by name.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{COLUMNS, Reader, row, table};
use crate::{
    rules::bot::Bot,
    session::GameKind,
    standings::{Score, Standing, Standings},
    text::{
        cells::{MOST_COMPARED, shorten_among},
        named::Named,
        words::{grouped, ordinal},
    },
};

/// What a name may take at a terminal, beside the largest figures and an ellipsis of three dots.
const NAME_WIDTH: usize = COLUMNS - 40;

/// The total, each game, and the people against bots, as far as anybody is in them.
pub fn text(standings: &Standings, reader: Reader) -> String {
    let section = |title: &str, mut rows: Vec<Vec<String>>, headings: Vec<String>, names: usize| {
        if reader == Reader::Terminal {
            shorten_column(&mut rows, names);
        }
        rows.insert(0, headings);
        let period = standings.period.title();
        (rows.len() > 1).then(|| format!("{title}  ({period})\n\n{}", table(&rows, names + 1)))
    };
    let has_points = standings.has_points();
    let ranking = |game: Option<GameKind>| {
        let cells = |(place, row): (usize, &Standing)| {
            let Score { points, played, won, .. } = row.score(game);
            let figures = has_points.then_some(points).into_iter().chain([played, won]);
            [ordinal(place), row.label()].into_iter().chain(figures.map(grouped)).collect()
        };
        let rows = standings.ranking(game).into_iter().map(cells).collect();
        let mut headings = row(["Place", "Name", "Points", "Played", "Won"]);
        headings.retain(|heading| has_points || heading != "Points");
        section(game.map_or("Both games", GameKind::title), rows, headings, 1)
    };
    let duellists = standings.ranking(Some(GameKind::TwentyOne));
    let duels = duellists.into_iter().flat_map(|(_, row)| row.duels());
    let duels = duels.map(|(duel, score)| vec![duel, grouped(score.played), grouped(score.won)]);
    let duels = section("Against the bots", duels.collect(), row(["Name", "Played", "Won"]), 0);

    let [both, twenty_one, wild_west] =
        [None, Some(GameKind::TwentyOne), Some(GameKind::WildWest)].map(ranking);
    let notes = standings.notes(MOST_COMPARED).join("\n");
    let notes = (!notes.is_empty()).then(|| textwrap::fill(&notes, COLUMNS) + "\n");
    let sections: Vec<String> =
        [both, notes, twenty_one, wild_west, duels].into_iter().flatten().collect();
    if sections.is_empty() {
        format!("{}\n", standings.period.why_empty())
    } else {
        sections.join("\n")
    }
}

/// A report is ASCII apart from its names.
fn shorten_column(rows: &mut [Vec<String>], column: usize) {
    let names: Vec<_> = rows.iter().take(MOST_COMPARED).map(|row| row[column].clone()).collect();
    for row in rows {
        row[column] = shorten_among(&row[column], &names, NAME_WIDTH).replace('…', "...");
    }
}

pub fn json(standings: &Standings) -> String {
    let player = |(place, row): (usize, &Standing), game| {
        let Score { points, played, won, .. } = row.score(game);
        let name = row.player.name.as_str();
        let mut object =
            json!({ "name": name, "played": played, "won": won, "points": points, "place": place });
        if let Some(bot) = row.player.bot {
            object["bot"] = bot.name().into();
        }
        if !row.against.is_empty() && game != Some(GameKind::WildWest) {
            let entry = |(bot, Score { played, won, .. }): (&Bot, &Score)| json!({ "bot": bot.name(), "played": played, "won": won });
            object["against"] = row.against.iter().map(entry).collect();
        }
        object
    };
    let list =
        |game| Value::from_iter(standings.ranking(game).into_iter().map(|row| player(row, game)));
    let mut object = json!({ "overall": list(None) });
    for &kind in GameKind::value_variants() {
        object[kind.name()] = list(Some(kind));
    }
    format!("{object}\n")
}
