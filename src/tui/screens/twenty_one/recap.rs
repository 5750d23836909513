//! Tells luck from choice: the chance to win move by move, and what each risky roll cost.

use ratatui::prelude::*;

use super::TwentyOne;
use crate::Seat;
use crate::odds::twenty_one::Solution;
use crate::rules::twenty_one::{Position, Rules};
use crate::session::twenty_one::Move;
use crate::text::percent;
use crate::tui::screens::Shared;
use crate::tui::theme::{self, DANGER, MUTED};
use crate::tui::widgets::{chart, text};

const AXIS: [&str; 3] = ["100%", "50%", "0%"];
/// The chart of a game in progress leaves room for about a whole game of moves.
const USUAL_MOVES: usize = 18;

/// The chart, and once the game is over the risky rolls.
pub fn lines(game: &TwentyOne, room: Size, shared: &Shared) -> Vec<Line<'static>> {
    let Some(solution) = game.solution(shared) else { return Vec::new() };
    let risks = if game.has_recap() { risk_lines(game, solution, room.width) } else { Vec::new() };
    // An odd height puts 50% in the middle of a row.
    let height = (room.height.saturating_sub(risks.len() as u16 + 3) | 1).max(5);

    let name = text::shorten(
        game.session.record().name(Seat::FIRST).as_str(),
        usize::from(room.width) - 18,
    );
    let name = Span::styled(name, theme::player(Seat::FIRST));
    let mut lines = vec![Line::from(vec!["Chance that ".into(), name, " wins".into()]).bold()];
    lines.extend(chance_chart(game, solution, room.width - chart::axis_width(AXIS), height));
    // Where the chart would push the risky rolls out of sight, they come first.
    if room.height < 8 { [risks, lines].concat() } else { [lines, risks].concat() }
}

/// A roll that might have bust, made with a pass in hand.
fn is_risky(turn: &Move, rules: Rules) -> bool {
    let hand = turn.before.hand(turn.before.mover);
    turn.die.is_some() && hand.passes > 0 && rules.bust_chance(hand.total) > 0.0
}

fn chance_chart(
    game: &TwentyOne,
    solution: &Solution,
    width: u16,
    height: u16,
) -> Vec<Line<'static>> {
    let (moves, rules) = (game.moves(), game.session.record().rules);
    let positions: Vec<Position> =
        [Position::opening(rules)].into_iter().chain(moves.iter().map(|turn| turn.after)).collect();
    let count = if game.has_recap() { positions.len() } else { positions.len().max(USUAL_MOVES) };
    let shown: Vec<usize> = chart::stretch(count, width).collect();
    let point = |&index: &usize| {
        let [first, second] = solution.win(*positions.get(index)?);
        Some((first, theme::player(if first >= second { Seat::FIRST } else { Seat::SECOND })))
    };
    let points: Vec<chart::Point> =
        shown.iter().map(|index| point(index).unwrap_or_default()).collect();

    let mut rows = chart::area(&points, height);
    for cell in rows[usize::from(height / 2)].spans.iter_mut().filter(|cell| cell.content == " ") {
        *cell = Span::styled("┄", MUTED);
    }
    // Each risky roll is marked under the first column that shows its result.
    let mark = |column: usize| {
        let since = &moves
            [shown[column.saturating_sub(1)].min(moves.len())..shown[column].min(moves.len())];
        let is_marked = game.has_recap() && since.iter().any(|turn| is_risky(turn, rules));
        if is_marked { Span::styled("▲", DANGER) } else { Span::styled("─", MUTED) }
    };
    let corner = Span::styled(format!("{:>1$}", "└", chart::axis_width(AXIS).into()), MUTED);
    let mut rows = chart::with_axis(rows, AXIS);
    rows.push([corner].into_iter().chain((0..shown.len()).map(mark)).collect());
    rows
}

fn risk_lines(game: &TwentyOne, solution: &Solution, width: u16) -> Vec<Line<'static>> {
    let rules = game.session.record().rules;
    let mut lines = Vec::new();
    for turn in game.moves().iter().filter(|turn| is_risky(turn, rules)) {
        let seat = turn.before.mover;
        let roll = solution.after_roll(turn.before)[seat.index()];
        let pass = solution.after_pass(turn.before).map_or(roll, |chances| chances[seat.index()]);
        let cost = match (pass - roll) * 100.0 {
            points if points >= 0.05 => format!("cost {points:.1} points"),
            points if points <= -0.05 => format!("gained {:.1} points", -points),
            _ => "cost nothing".to_owned(),
        };
        let (round, total) = (turn.round, turn.before.hand(seat).total);
        let name =
            text::shorten(game.session.record().name(seat).as_str(), usize::from(width) - 25);
        lines.push(Line::styled(
            format!("Round {round}: {name} rolled on {total}"),
            theme::player(seat),
        ));
        lines.push(Line::from(format!("  {} → {}, {cost}", percent(pass, 1), percent(roll, 1))));
    }
    if lines.is_empty() {
        let verdict = "Nobody risked a bust with a pass in hand.";
        return text::paragraph(verdict, width, 0, Style::new());
    }
    lines.insert(
        0,
        Line::from(vec![Span::styled("▲ ", DANGER), "Risky rolls with a pass in hand".bold()]),
    );
    lines
}
