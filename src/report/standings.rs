//! Games played and won, by name.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{Reader, row, table};
use crate::{
    rules::bot::Bot,
    session::GameKind,
    standings::{Score, Section, Standing, Standings},
    text::{named::Named, words::grouped},
};

/// What the figures of a row take, with the gaps before them.
const FIGURES_WIDTH: usize = 16;

pub fn text(standings: &Standings, reader: Reader) -> String {
    let section = |Section { title, lines }| {
        let mut rows = vec![row(["Name", "Played", "Won"])];
        for (label, Score { played, won }) in lines {
            rows.push(vec![reader.cut(&label, FIGURES_WIDTH), grouped(played), grouped(won)]);
        }
        format!("{title}  ({})\n\n{}", standings.period.title(), table(&rows, 1))
    };
    let sections: Vec<String> = standings.sections().into_iter().map(section).collect();
    if sections.is_empty() {
        format!("{}\n", standings.period.why_empty())
    } else {
        sections.join("\n")
    }
}

pub fn json(standings: &Standings) -> String {
    let player = |row: &Standing, game| {
        let Score { played, won } = row.score(game);
        let mut object = json!({ "name": row.player.name.as_str(), "played": played, "won": won });
        if let Some(bot) = row.player.bot {
            object["bot"] = bot.name().into();
        }
        if !row.against.is_empty() && game != Some(GameKind::WildWest) {
            let entry = |(bot, Score { played, won }): (&Bot, &Score)| json!({ "bot": bot.name(), "played": played, "won": won });
            object["against"] = row.against.iter().map(entry).collect();
        }
        object
    };
    let list =
        |game| Value::from_iter(standings.rows(game).into_iter().map(|row| player(row, game)));
    let mut object = json!({ "overall": list(None) });
    for &kind in GameKind::value_variants() {
        object[kind.name()] = list(Some(kind));
    }
    format!("{object}\n")
}
