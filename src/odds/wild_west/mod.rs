//! The chances in Wild West.
//!
//! A position is how many players have at least 1 life, at least 2, and so on. Those counts only
//! ever fall, so numbering the positions in dictionary order puts each after all that it can lead
//! to, and one pass solves them all.

mod open_round;

pub use open_round::{Chances, Contender};

use super::uncertain;
use crate::{
    Throw,
    rules::wild_west::{Census, Scoring},
};

/// The most ways, over all positions, in which a round can go. This bounds the time.
const MAX_OUTCOMES: u64 = 20_000_000;
/// The most numbers that a solution may hold. This bounds the memory.
const MAX_VALUES: u64 = 6_000_000;
/// Keeps binomial coefficients far inside the range of a float.
const MAX_STANDING: usize = 500;

/// A position that is small enough to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    census: Census,
    scoring: Scoring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this table is too large for exact odds")]
pub struct TooLarge;

impl Problem {
    /// Measures the work without doing it.
    pub fn new(census: Census, scoring: Scoring) -> Result<Self, TooLarge> {
        if census.standing() > MAX_STANDING {
            return Err(TooLarge);
        }
        // A second running sum weighs each group of n equal players by its n + 1 loser counts.
        let mut positions = vec![1];
        let mut outcomes = vec![1];
        for lives in (1..=census.most_lives()).rev() {
            let length = census.with_at_least(lives) + 1;
            positions = running_sums(&positions, length);
            outcomes = running_sums(&running_sums(&outcomes, length), length);
        }
        let total = |counts: Vec<u64>| counts.into_iter().fold(0, u64::saturating_add);
        let values = total(positions).saturating_mul((census.most_lives() + WIN + 1) as u64);
        if total(outcomes) > MAX_OUTCOMES || values > MAX_VALUES {
            Err(TooLarge)
        } else {
            Ok(Self { census, scoring })
        }
    }
}

/// The first `length` running sums of some counts, which go on with zeros.
fn running_sums(counts: &[u64], length: usize) -> Vec<u64> {
    let mut sums = Vec::new();
    let mut sum = 0_u64;
    for index in 0..length {
        sum = sum.saturating_add(counts.get(index).copied().unwrap_or(0));
        sums.push(sum);
    }
    sums
}

// The columns of a solved position. `WIN + n` is the chance of one player who has n lives.
const NOBODY: usize = 0;
const ROUNDS: usize = 1;
const WIN: usize = 2;

/// The odds of one position.
#[derive(Clone, Copy, Debug)]
pub struct Odds<'a> {
    columns: &'a [f64],
    is_over: bool,
}

impl Odds<'_> {
    /// The chance of one player who has this many lives.
    pub fn win(&self, lives: u8) -> f64 {
        if lives == 0 { 0.0 } else { self.chance(WIN + usize::from(lives)) }
    }

    pub fn nobody(&self) -> f64 {
        self.chance(NOBODY)
    }

    /// The expected number of rounds left.
    pub fn rounds(&self) -> f64 {
        self.columns[ROUNDS]
    }

    fn chance(&self, column: usize) -> f64 {
        if self.is_over { self.columns[column] } else { uncertain(self.columns[column]) }
    }
}

/// The odds of a position and of every position that can follow it.
pub struct Solution {
    problem: Problem,
    /// A position's number is the sum of `offsets[n][players with more than n lives]`.
    offsets: Vec<Vec<usize>>,
    values: Vec<f64>,
    round: RoundChances,
}

impl Solution {
    pub fn new(problem: Problem) -> Self {
        let Problem { census, scoring } = problem;
        let mut offsets = Vec::new();
        let mut positions = vec![1];
        for lives in (1..=census.most_lives()).rev() {
            positions = running_sums(&positions, census.with_at_least(lives) + 1);
            let before = [0].into_iter().chain(running_sums(&positions, positions.len() - 1));
            offsets.insert(0, before.map(|count| count as usize).collect());
        }
        let round = RoundChances::new(census.standing(), scoring);
        let mut solution = Self { problem, offsets, values: Vec::new(), round };
        let count = positions.iter().sum::<u64>() as usize;
        solution.values.reserve_exact(count * solution.width());
        solution.solve_all(&mut Vec::new());
        solution
    }

    /// The odds of the position that was solved.
    pub fn odds(&self) -> Odds<'_> {
        self.look_up(&self.problem.census)
    }

    /// Whether another position is among those that were solved on the way.
    pub fn covers(&self, Problem { census, scoring }: Problem) -> bool {
        let is_within =
            |lives| census.with_at_least(lives) <= self.problem.census.with_at_least(lives);
        scoring == self.problem.scoring && (1..=census.most_lives()).all(is_within)
    }

    fn look_up(&self, census: &Census) -> Odds<'_> {
        Odds { columns: self.columns(self.number_of(census)), is_over: census.standing() < 2 }
    }

    fn number_of(&self, census: &Census) -> usize {
        let by_lives = self.offsets.iter().zip(1..);
        by_lives.map(|(offsets, lives)| offsets[census.with_at_least(lives)]).sum()
    }

    fn width(&self) -> usize {
        WIN + self.offsets.len() + 1
    }

    fn columns(&self, number: usize) -> &[f64] {
        &self.values[number * self.width()..][..self.width()]
    }

    /// Solves, in dictionary order, every position that begins with these counts.
    fn solve_all(&mut self, counts: &mut Vec<usize>) {
        let Some(offsets) = self.offsets.get(counts.len()) else {
            let columns = self.solve(counts);
            self.values.extend(columns);
            return;
        };
        let most = (offsets.len() - 1).min(counts.last().copied().unwrap_or(usize::MAX));
        for count in 0..=most {
            counts.push(count);
            self.solve_all(counts);
            counts.pop();
        }
    }

    fn solve(&self, counts: &[usize]) -> Vec<f64> {
        let mut columns = vec![0.0; self.width()];
        let mut groups = Vec::new();
        let mut untouched = 0;
        for (index, &at_least) in counts.iter().enumerate() {
            let offsets = &self.offsets[index][..=at_least];
            match at_least - counts.get(index + 1).unwrap_or(&0) {
                0 => untouched += offsets[at_least],
                players => groups.push(Group::new(index + 1, &self.round.choose[players], offsets)),
            }
        }
        match counts.first().copied().unwrap_or(0) {
            0 => columns[NOBODY] = 1.0,
            1 => columns[WIN + groups[0].lives] = 1.0,
            standing => {
                let lowest = &self.round.lowest[standing];
                let mut round =
                    RoundSum { solution: self, lowest, groups, nobody: 0.0, rounds: 1.0 };
                round.add_outcomes(0, 0, 1.0, untouched);
                columns[NOBODY] = round.nobody;
                columns[ROUNDS] = round.rounds;
                for group in &round.groups {
                    columns[WIN + group.lives] = group.win;
                }
            }
        }
        columns
    }
}

/// The players who have the same number of lives.
struct Group<'a> {
    lives: usize,
    /// The ways to pick each number of losers from the group.
    choose: &'a [f64],
    /// The group's part of the next position's number. The last is for no loser.
    offsets: &'a [usize],
    /// The share of the group that loses a life in the outcome at hand.
    losing: f64,
    /// One player's chance to win, over the outcomes so far.
    win: f64,
}

impl<'a> Group<'a> {
    fn new(lives: usize, choose: &'a [f64], offsets: &'a [usize]) -> Self {
        Self { lives, choose, offsets, losing: 0.0, win: 0.0 }
    }
}

/// Adds up what each way that a round can go is worth.
struct RoundSum<'a> {
    solution: &'a Solution,
    /// The chance of one set of losers, by its size.
    lowest: &'a [f64],
    groups: Vec<Group<'a>>,
    nobody: f64,
    rounds: f64,
}

impl RoundSum<'_> {
    /// Tries each number of losers in each group from `index` on. The groups before it gave
    /// `losers` losers, in `ways` ways, and their part of the next position's `number`.
    fn add_outcomes(&mut self, index: usize, losers: usize, ways: f64, number: usize) {
        let Group { choose, offsets, .. } = self.groups[index];
        let players = f64::from(choose.len() as u32 - 1);
        for (lost, (picks, offset)) in (0_u32..).zip(choose.iter().zip(offsets.iter().rev())) {
            self.groups[index].losing = f64::from(lost) / players;
            let losers = losers + lost as usize;
            let ways = ways * picks;
            let number = number + offset;
            if index + 1 < self.groups.len() {
                self.add_outcomes(index + 1, losers, ways, number);
            } else if losers > 0 {
                self.add(ways * self.lowest[losers], number);
            }
        }
    }

    fn add(&mut self, chance: f64, number: usize) {
        let next = self.solution.columns(number);
        self.nobody += chance * next[NOBODY];
        self.rounds += chance * next[ROUNDS];
        for Group { lives, losing, win, .. } in &mut self.groups {
            let after_a_loss = next[WIN + *lives - 1];
            let unharmed = next[WIN + *lives];
            *win += chance * (unharmed + *losing * (after_a_loss - unharmed));
        }
    }
}

/// A score, and the chances to throw it and to throw more.
#[derive(Clone, Copy)]
struct ScoreChance {
    score: u16,
    equal: f64,
    higher: f64,
}

/// The chance that k given players of n make the same one of these scores, and all others more.
fn chance_to_be_lowest(scores: &[ScoreChance], n: usize, k: usize) -> f64 {
    scores.iter().map(|score| score.equal.powi(k as i32) * score.higher.powi((n - k) as i32)).sum()
}

/// Both tables are indexed by `[n][k]`.
struct RoundChances {
    scores: Vec<ScoreChance>,
    /// The ways to pick k of n players.
    choose: Vec<Vec<f64>>,
    /// The chance that k given players of n, and only they, share the lowest score.
    lowest: Vec<Vec<f64>>,
}

impl RoundChances {
    fn new(standing: usize, scoring: Scoring) -> Self {
        let mut all = Throw::all().map(|throw| scoring.score(throw));
        all.sort_unstable();
        let share = |throws: usize| throws as f64 / Throw::COUNT as f64;
        let mut scores = Vec::new();
        for equal in all.chunk_by(|a, b| a == b) {
            let score = equal[0];
            let higher = all.iter().filter(|&&other| other > score).count();
            scores.push(ScoreChance { score, equal: share(equal.len()), higher: share(higher) });
        }

        let lowest = |n| (0..=n).map(|k| chance_to_be_lowest(&scores, n, k)).collect();
        let choose = |n: usize| {
            let mut ways = vec![1.0];
            for k in 0..n {
                ways.push(ways[k] * (n - k) as f64 / (k + 1) as f64);
            }
            ways
        };
        Self {
            choose: (0..=standing).map(choose).collect(),
            lowest: (0..=standing).map(lowest).collect(),
            scores,
        }
    }
}
