//! The chances while a round is being thrown, from the solution for whole rounds.
//!
//! Those who have thrown are safe, or share the lowest score so far. Either one of the others
//! undercuts that score, or it loses. In each case the others' losses are summed as in the solver.

use super::{Group, RoundSum, Solution, chance_to_be_lowest};
use crate::{Die, Throw, odds::uncertain, rules::wild_west::Census};

/// A player who came into the round with a life.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub lives: u8,
    /// `None` until they have thrown.
    pub score: Option<u16>,
}

/// How the game may end.
#[derive(Debug)]
pub struct Chances {
    /// For each contender, in order.
    pub win: Vec<f64>,
    pub nobody: f64,
}

impl Solution {
    /// The solution must [cover](Self::covers) the lives of these players. The next of them to
    /// throw may have their `first_die` on the table.
    pub fn chances(&self, players: &[Contender], first_die: Option<Die>) -> Chances {
        let thrower = players.iter().position(|player| player.score.is_none());
        let (Some(first), Some(thrower)) = (first_die, thrower) else {
            return self.after_whole_throws(players);
        };
        let mut players = players.to_vec();
        let faces = Die::ALL.map(|second| {
            players[thrower].score = Some(self.problem.scoring.score(Throw::new(first, second)));
            self.after_whole_throws(&players)
        });
        let win = |index| mean(faces.each_ref().map(|face: &Chances| face.win[index]));
        Chances {
            win: (0..players.len()).map(win).collect(),
            nobody: mean(faces.each_ref().map(|face| face.nobody)),
        }
    }

    fn after_whole_throws(&self, players: &[Contender]) -> Chances {
        let Some(lowest) = players.iter().filter_map(|player| player.score).min() else {
            let odds = self.look_up(&Census::of(players.iter().map(|player| player.lives)));
            let win = players.iter().map(|player| odds.win(player.lives)).collect();
            return Chances { win, nobody: odds.nobody() };
        };
        let mut chances = Chances { win: vec![0.0; players.len()], nobody: 0.0 };
        for is_undercut in [true, false] {
            self.add_case(players, lowest, is_undercut, &mut chances);
        }
        // Rounding must not leave the only possible ending a hair short of 1.
        let total = chances.nobody + chances.win.iter().sum::<f64>();
        chances.win.iter_mut().chain([&mut chances.nobody]).for_each(|chance| *chance /= total);
        chances
    }

    /// Adds the ways in which the `lowest` score so far is undercut, or else in which it loses.
    fn add_case(&self, players: &[Contender], lowest: u16, is_undercut: bool, sum: &mut Chances) {
        let lives = |player: &Contender| {
            player.lives - u8::from(!is_undercut && player.score == Some(lowest))
        };
        let census = Census::of(players.iter().map(lives));
        let waiting = Census::of(players.iter().filter(|player| player.score.is_none()).map(lives));

        let losing_scores = if is_undercut { 0..lowest } else { lowest..lowest + 1 };
        let mut scores = self.round.scores.clone();
        scores.retain(|chance| losing_scores.contains(&chance.score));
        let n = waiting.standing();
        let by_losers: Vec<f64> = (0..=n).map(|k| chance_to_be_lowest(&scores, n, k)).collect();

        // The first groups stand for those who have thrown, by their lives. They lose no more.
        let most_lives = census.most_lives();
        let mut groups: Vec<Group> =
            (1..=most_lives).map(|lives| Group::new(lives, &[], &[])).collect();
        let mut untouched = self.number_of(&census);
        let no_more_losses = untouched;
        for lives in (1..=most_lives).filter(|&lives| waiting.with_exactly(lives) > 0) {
            let offsets = &self.offsets[lives - 1][..=census.with_at_least(lives)];
            untouched -= offsets[offsets.len() - 1];
            groups.push(Group::new(
                lives,
                &self.round.choose[waiting.with_exactly(lives)],
                offsets,
            ));
        }
        let mut round =
            RoundSum { solution: self, lowest: &by_losers, groups, nobody: 0.0, rounds: 0.0 };
        if !is_undercut {
            round.add(by_losers[0], no_more_losses);
        }
        if n > 0 {
            round.add_outcomes(most_lives, 0, 1.0, untouched);
        }

        sum.nobody += round.nobody;
        let (thrown, waiting) = round.groups.split_at(most_lives);
        for (player, win) in players.iter().zip(&mut sum.win) {
            let groups = if player.score.is_some() { thrown } else { waiting };
            let group = groups.iter().find(|group| group.lives == usize::from(lives(player)));
            *win += group.map_or(0.0, |group| group.win);
        }
    }
}

/// Over the faces of a die. It is certain only if it is so for each.
fn mean(chances: [f64; Die::ALL.len()]) -> f64 {
    if chances.iter().all(|&chance| chance == chances[0]) {
        chances[0]
    } else {
        uncertain(chances.iter().sum::<f64>() / chances.len() as f64)
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::{super::Problem, *};
    use crate::{rules::wild_west::Scoring, tests::seeded};

    fn solution(lives: &[u8], scoring: Scoring) -> Solution {
        Solution::new(Problem::new(Census::of(lives.iter().copied()), scoring).unwrap())
    }

    /// Each player's chance after the first ones have made these scores, and then nobody's.
    fn after(solution: &Solution, lives: &[u8], scores: &[u16]) -> Vec<f64> {
        with_die(solution, lives, scores, None)
    }

    fn with_die(solution: &Solution, lives: &[u8], scores: &[u16], die: Option<Die>) -> Vec<f64> {
        let contender =
            |(seat, &lives): (usize, _)| Contender { lives, score: scores.get(seat).copied() };
        let players: Vec<_> = lives.iter().enumerate().map(contender).collect();
        let Chances { win, nobody } = solution.chances(&players, die);
        [win, vec![nobody]].concat()
    }

    fn is_close(found: &[f64], expected: &[f64], tolerance: f64) -> bool {
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(one, other)| (one - other).abs() < tolerance)
    }

    #[test]
    fn the_chances_are_the_known_ones() {
        for (lives, scores, expected) in [
            (&[1, 1][..], &[12][..], &[0.972222, 0.0, 0.027778][..]),
            (&[1, 1, 1], &[2, 12], &[0.0, 0.459126, 0.431349, 0.109525]),
            (&[2, 2, 2, 2], &[3, 3, 10], &[0.099711, 0.099711, 0.377217, 0.349801, 0.073560]),
        ] {
            let found = after(&solution(lives, Scoring::Sum), lives, scores);
            assert!(is_close(&found, expected, 1e-6), "{found:?}");
        }
    }

    #[test]
    fn only_what_is_certain_is_exactly_0_or_1() {
        let solved = solution(&[20, 1], Scoring::Sum);
        assert_eq!(after(&solved, &[2, 1], &[12]), [1.0, 0.0, 0.0]);
        assert_eq!(after(&solved, &[1, 1], &[7, 7]), [0.0, 0.0, 1.0]);
        let nearly = after(&solved, &[20, 1], &[11]);
        assert!(nearly.iter().all(|&chance| 0.0 < chance && chance < 1.0), "{nearly:?}");
        assert_eq!(with_die(&solved, &[1, 1], &[3], Die::new(3).ok()), [0.0, 1.0, 0.0]);
        let nearly = with_die(&solved, &[20, 1], &[], Die::new(6).ok());
        assert!(nearly.iter().all(|&chance| 0.0 < chance && chance < 1.0), "{nearly:?}");
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn each_chance_is_the_mean_of_those_after_the_next_throw(
            players in vec((1..=4_u8, 0..Throw::COUNT), 2..7),
            scoring in select(Scoring::value_variants()),
        ) {
            let all_scores = Throw::all().map(|throw| scoring.score(throw));
            let (lives, scores): (Vec<u8>, Vec<u16>) =
                players.iter().map(|&(lives, throw)| (lives, all_scores[throw])).unzip();
            // A game's solution is that of an earlier position.
            let solved = solution(&[&lives[..], &[5]].concat(), scoring);
            for thrown in 0..lives.len() {
                let mut mean = vec![0.0; lives.len() + 1];
                for next in all_scores {
                    let chances = after(&solved, &lives, &[&scores[..thrown], &[next]].concat());
                    mean.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance / 36.0);
                }
                prop_assert!(is_close(&after(&solved, &lives, &scores[..thrown]), &mean, 1e-12));

                // The same holds for the next die.
                for die in Die::ALL {
                    let chances = with_die(&solved, &lives, &scores[..thrown], Some(die));
                    mean.iter_mut().zip(chances).for_each(|(rest, chance)| *rest -= chance / 6.0);
                }
                prop_assert!(mean.iter().all(|rest| rest.abs() < 1e-12));
            }

            // The last throw leaves the chances with which the next round begins.
            let lowest = scores.iter().min().unwrap();
            let left = lives.iter().zip(&scores).map(|(lives, score)| lives - u8::from(score == lowest));
            let next_round = after(&solved, &Vec::from_iter(left), &[]);
            prop_assert!(is_close(&after(&solved, &lives, &scores), &next_round, 1e-12));
        }
    }
}
