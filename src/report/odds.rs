//! The exact chances of one position.

use serde_json::json;

use super::{row, table, twenty_one_heading, wild_west_heading};
use crate::{
    Seat,
    odds::{twenty_one, wild_west},
    recap,
    rules::{self, twenty_one::Position, wild_west::Census},
    text::words::percent,
};

pub fn twenty_one(rules: rules::twenty_one::Rules, position: Position, as_json: bool) -> String {
    let solution = twenty_one::Solution::new(twenty_one::Problem { rules, bots: [None, None] });
    let mover = position.mover;
    let win = solution.win(position);
    let roll = solution.after_roll(position)[mover.index()];
    let pass = solution.after_pass(position).map(|chances| chances[mover.index()]);
    let bust = rules.bust_chance(position.hand(mover).total);
    if as_json {
        return format!("{}\n", json!({ "win": win, "roll": roll, "pass": pass, "bust": bust }));
    }

    let mut players = vec![row(["Player", "Total", "Passes", "Wins"])];
    for seat in Seat::BOTH {
        let hand = position.hand(seat);
        let wins = percent(win[seat.index()], 2);
        players.push(vec![seat.to_string(), hand.total.to_string(), hand.passes.to_string(), wins]);
    }
    let choices = [
        row(["Wins after a roll", &percent(roll, 2)]),
        row(["Wins after a pass", &pass.map_or("none left".to_owned(), |pass| percent(pass, 2))]),
        row(["Busts on a roll", &percent(bust, 2)]),
    ];
    let heading = twenty_one_heading(rules);
    let players = table(&players, 1);
    let choices = table(&choices, 1);
    let verdict =
        recap::verdict(&Seat::BOTH.map(|seat| format!("Player {seat}")), position, &solution);
    format!(
        "{heading}\n\n{players}\nPlayer {mover} moves, and both play their best from then on.\n\
         {choices}\n{verdict}\n"
    )
}

pub fn wild_west(
    rules: rules::wild_west::Rules,
    lives: &[u8],
    as_json: bool,
) -> Result<String, wild_west::TooLarge> {
    let problem = wild_west::Problem::new(Census::of(lives.iter().copied()), rules.scoring())?;
    let solution = wild_west::Solution::new(problem);
    let odds = solution.odds();
    if as_json {
        let win: Vec<f64> = lives.iter().map(|&lives| odds.win(lives)).collect();
        return Ok(format!(
            "{}\n",
            json!({ "win": win, "nobody": odds.nobody(), "rounds": odds.rounds() })
        ));
    }

    let mut rows = vec![row(["Player", "Lives", "Wins"])];
    for (number, &lives) in (1..).zip(lives) {
        rows.push(vec![format!("{number}"), lives.to_string(), percent(odds.win(lives), 2)]);
    }
    rows.push(row(["Nobody", "", &percent(odds.nobody(), 2)]));
    Ok(format!(
        "{}\n\n{}\nExpected rounds left: {:.2}\n",
        wild_west_heading(rules),
        table(&rows, 1),
        odds.rounds()
    ))
}
