//! The chances in Twenty One, for best play or for a bot's.

use super::uncertain;
use crate::{
    Die, Seat,
    rules::{
        bot::Bot,
        twenty_one::{Choice, Hand, Position, Rules},
    },
};

/// The chance that each seat wins. Both are kept, since 1 minus a tiny chance rounds to 1.
pub type Chances = [f64; 2];

/// What is solved: the rules, and the bot in each seat. A seat without one plays its best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub rules: Rules,
    pub bots: [Option<Bot>; 2],
}

/// The chances in every position of one [`Problem`].
pub struct Solution {
    problem: Problem,
    chances: Vec<Chances>,
}

impl Solution {
    pub fn new(problem: Problem) -> Self {
        // A turn raises a total or spends a pass, so in this order it leads to an earlier hand.
        let Problem { rules, .. } = problem;
        let hands: Vec<Hand> = (0..rules.target())
            .rev()
            .flat_map(|total| (0..=rules.passes()).map(move |passes| Hand { total, passes }))
            .collect();
        let mut solution = Self { problem, chances: Vec::with_capacity(2 * hands.len().pow(2)) };
        for &first in &hands {
            for &second in &hands {
                for mover in Seat::BOTH {
                    let chances = solution.solve(Position { hands: [first, second], mover });
                    solution.chances.push(chances);
                }
            }
        }
        solution
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The chances before the mover chooses.
    pub fn win(&self, position: Position) -> Chances {
        let rules = self.problem.rules;
        match position.winner(rules) {
            Some(Seat::FIRST) => [1.0, 0.0],
            Some(_) => [0.0, 1.0],
            None => {
                let pass_counts = usize::from(rules.passes()) + 1;
                let [first, second] = position.hands.map(|hand| {
                    usize::from(rules.target() - 1 - hand.total) * pass_counts
                        + usize::from(hand.passes)
                });
                let hands = usize::from(rules.target()) * pass_counts;
                self.chances[(first * hands + second) * 2 + position.mover.index()]
            }
        }
    }

    /// The chances once the mover has chosen to roll, before the die lands.
    pub fn after_roll(&self, position: Position) -> Chances {
        let hand = position.hand(position.mover);
        mean(
            Die::ALL.map(|die| {
                self.win(position.after(Hand { total: hand.total + die.pips(), ..hand }))
            }),
        )
    }

    /// The chances after a pass, if the mover has one.
    pub fn after_pass(&self, position: Position) -> Option<Chances> {
        let hand = position.hand(position.mover);
        Some(self.win(position.after(Hand { passes: hand.passes.checked_sub(1)?, ..hand })))
    }

    fn solve(&self, position: Position) -> Chances {
        let roll = self.after_roll(position);
        let Some(pass) = self.after_pass(position) else { return roll };
        let mover = position.mover.index();
        let other = position.mover.opponent().index();
        match self.problem.bots[mover] {
            Some(bot) => mean([true, false].map(|heads| {
                match bot.choose(self.problem.rules, position.hands[mover].total, heads) {
                    Choice::Pass => pass,
                    Choice::Roll => roll,
                }
            })),
            None if roll[mover] > pass[mover] => roll,
            // Two chances near 1 can round to the same, while the opponent's still differ.
            None if roll[mover] == pass[mover] && roll[other] < pass[other] => roll,
            None => pass,
        }
    }
}

/// The chances before one of several equally likely outcomes.
fn mean<const N: usize>(outcomes: [Chances; N]) -> Chances {
    let chances =
        [0, 1].map(|seat| outcomes.iter().map(|outcome| outcome[seat]).sum::<f64>() / N as f64);
    if chances.contains(&0.0) { chances } else { chances.map(uncertain) }
}
