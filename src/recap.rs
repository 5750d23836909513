//! Twenty One explained in sentences, for every front end: what to do, and what a roll cost.

use std::{
    collections::HashSet,
    fmt::{self, Display},
};

use crate::{
    Seat,
    odds::twenty_one::Solution,
    rules::twenty_one::{Hand, Position},
    session::{Move, TwentyOneSettings},
    text::words::{counted, percent},
};

/// Chances this close differ only by rounding. The least that a person's roll can cost is 3e-11.
const ROUNDING: f64 = 1e-13;

/// A roll that mattered, in a short sentence, and what it cost in another.
pub struct Remark {
    pub fact: String,
    pub cost: Option<String>,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fact)?;
        self.cost.iter().try_for_each(|cost| write!(f, " {cost}"))
    }
}

/// The roll that decided the game, and then each other roll that risked a bust with a pass in hand.
/// Only a player who `is_coached` hears of those risks, and of what they cost.
pub fn remarks(
    settings: &TwentyOneSettings,
    moves: &[Move],
    solution: &Solution,
    is_coached: impl Fn(Seat) -> bool,
) -> Vec<Remark> {
    let is_deciding = |turn: &Move| turn.after.winner(settings.rules).is_some();
    let mut turns = Vec::from_iter(moves.iter().enumerate());
    turns.sort_by_key(|(_, turn)| !is_deciding(turn));

    let mut remarks = Vec::new();
    let mut reasons_given = HashSet::new();
    for (index, turn) in turns {
        let Some(die) = turn.die else { continue };
        let round = index / 2 + 1;
        let seat = turn.before.mover;
        let name = settings.name(seat);
        let Hand { total, passes } = turn.before.hand(seat);
        let has_cost = passes > 0 && is_coached(seat);
        let fact = if is_deciding(turn) {
            let end = if passes == 0 { ", with no pass left." } else { "." };
            format!("Round {round} decided it: {name} rolled a {die} on {total} and bust{end}")
        } else if has_cost && settings.rules.busting_faces(total) > 0 {
            format!("In round {round}, {name} risked a roll on {total}.")
        } else {
            continue;
        };
        let cost = has_cost.then(|| cost(settings, turn.before, solution, &mut reasons_given));
        remarks.push(Remark { fact, cost });
    }
    remarks
}

fn cost(
    settings: &TwentyOneSettings,
    position: Position,
    solution: &Solution,
    reasons_given: &mut HashSet<String>,
) -> String {
    let (roll, pass) = roll_and_pass(position, solution);
    let [after_roll, after_pass] = [roll, pass].map(|chance| percent(chance, 1));
    // A bot may waste its other passes too, so its chances can be equal for another reason.
    let (amount, reason) = if pass - roll < ROUNDING && settings.bot_at(position.mover).is_none() {
        ("nothing", why_a_pass_is_idle(&settings.shown_names(), position))
    } else if after_roll == after_pass {
        ("next to nothing", "a pass was very unlikely to change who busts first".into())
    } else {
        return format!("Not passing cut the chance to win from {after_pass} to {after_roll}.");
    };
    if reasons_given.insert(reason.clone()) {
        format!("Not passing cost {amount}: {reason}.")
    } else {
        format!("Not passing cost {amount}.")
    }
}

/// What a person should do in this position, and why.
pub fn verdict(names: &[impl Display; 2], position: Position, solution: &Solution) -> String {
    let name = &names[position.mover.index()];
    let hand = position.hand(position.mover);
    let (roll, pass) = roll_and_pass(position, solution);
    if hand.passes == 0 {
        format!("{name} has no pass left and must roll.")
    } else if solution.problem().rules.busting_faces(hand.total) == 0 {
        format!("{name} cannot bust yet, so a roll is as good as a pass.")
    } else if pass - roll < ROUNDING {
        format!("{name} may as well roll: {}.", why_a_pass_is_idle(names, position))
    } else {
        let opponent = &names[position.mover.opponent().index()];
        format!("{name} should pass: {opponent} might bust in the turns that passing buys.")
    }
}

/// A pass is worth one more turn whenever it is spent, so the only way to waste one is to bust
/// with it in hand. That matters only if the opponent might have bust in the turns that were lost.
fn why_a_pass_is_idle(names: &[impl Display; 2], position: Position) -> String {
    let opponent = &names[position.mover.opponent().index()];
    let passes = counted(position.hand(position.mover).passes.into(), "pass", "passes");
    format!("a pass only puts off the roll, and {opponent} could safely wait out {passes}")
}

/// The mover's chance to win after each choice.
fn roll_and_pass(position: Position, solution: &Solution) -> (f64, f64) {
    let roll = solution.after_roll(position);
    let pass = solution.after_pass(position).unwrap_or(roll);
    (roll[position.mover.index()], pass[position.mover.index()])
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::{
        rules::{bot::Bot, twenty_one::Rules},
        session::{Record, Session},
        tests::{duel, listed},
    };

    fn recap(bot: Option<Bot>, dice: &[u8], answers: &str) -> Vec<String> {
        let mut session = Session::begin(Record::TwentyOne(duel(bot, listed(dice))));
        for answer in answers.chars() {
            session.answer(&answer.to_string());
            session.play_until(|_| false);
        }
        let Session::TwentyOne(game) = session else { panic!("the wrong game") };
        let settings = game.settings();
        let remarks = remarks(settings, game.moves(), &Solution::new(settings.problem()), |_| true);
        remarks.iter().map(Remark::to_string).collect()
    }

    #[test]
    fn a_bust_that_cost_nothing_says_why() {
        assert_eq!(
            recap(Some(Bot::Sheriff), &[6, 6, 6, 6, 6, 1, 5], "rrrr"),
            ["Round 4 decided it: John rolled a 5 on 18 and bust. Not passing cost nothing: \
              a pass only puts off the roll, and Sheriff could safely wait out 2 passes."]
        );
    }

    #[test]
    fn a_reason_is_given_once_and_with_the_first_remark() {
        assert_eq!(
            recap(Some(Bot::Sheriff), &[6, 1, 6, 1, 3, 1, 3, 1, 2, 1, 4], "rrrrrr"),
            [
                "Round 6 decided it: John rolled a 4 on 20 and bust. Not passing cost nothing: \
                 a pass only puts off the roll, and Sheriff could safely wait out 2 passes.",
                "In round 4, John risked a roll on 15. Not passing cost nothing.",
                "In round 5, John risked a roll on 18. Not passing cost nothing."
            ]
        );
    }

    #[test]
    fn the_deciding_roll_comes_before_the_other_risks() {
        assert_eq!(
            recap(None, &[6, 6, 6, 6, 4, 6, 2, 5], "pprrrrrrpr"),
            [
                "Round 6 decided it: John rolled a 5 on 16 and bust, with no pass left.",
                "In round 5, Mary risked a roll on 18. \
                 Not passing cut the chance to win from 50.4% to 28.2%."
            ]
        );
    }

    #[test]
    fn the_reason_is_given_exactly_where_it_is_true() {
        let rules = Rules::new(26, 4).unwrap();
        let hands = || (0..26).flat_map(|total| (0..=4).map(move |passes| Hand { total, passes }));
        for bot in Bot::value_variants().iter().copied().map(Some).chain([None]) {
            let settings = TwentyOneSettings { rules, ..duel(bot, listed(&[])).settings };
            let solution = Solution::new(settings.problem());
            for mine in hands().filter(|hand| hand.total >= 20 && hand.passes > 0) {
                for theirs in hands() {
                    let before = Position { hands: [mine, theirs], mover: Seat::FIRST };
                    let is_given = cost(&settings, before, &solution, &mut HashSet::new())
                        .contains("could safely wait");
                    // Their passes, and as many sixes as fit.
                    let safe_turns = theirs.passes + (25 - theirs.total) / 6;
                    let can_wait = safe_turns >= mine.passes;
                    let plays_best = matches!(bot, None | Some(Bot::Sheriff));
                    assert!(
                        is_given == can_wait || (can_wait && !plays_best),
                        "{bot:?} {before:?}"
                    );
                }
            }
        }
    }
}
