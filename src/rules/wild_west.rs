//! Wild, Wild, West!: everyone throws two dice, and all who share the lowest score lose a life.
//!
//! ```
//! use saloon::Dice;
//! use saloon::wild_west::{Ending, Game, Rules};
//!
//! let mut dice = Dice::from_seed(77);
//! let mut game = Game::new(4, Rules::default());
//! while game.ending().is_none() {
//!     game.play_round(|_| dice.throw());
//! }
//! match game.ending() {
//!     Some(Ending::Winner(seat)) => assert!(game.lives(seat) > 0),
//!     _ => assert_eq!(game.standing().len(), 0),
//! }
//! ```

use clap::ValueEnum;

use super::{Limit, OutOfRange};
use crate::{Die, Seat, Throw};

/// The size of the largest table.
pub const MAX_PLAYERS: usize = 100_000;

/// How two dice make a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ValueEnum)]
#[non_exhaustive]
pub enum Scoring {
    /// Their sum.
    #[default]
    #[value(help = "the sum of the two dice")]
    Sum,
    /// Their product.
    #[value(help = "the product of the two dice")]
    Product,
    /// 1000 for a 2 and a 1, 100 times the face for a double, and otherwise ten times the higher
    /// die plus the lower.
    #[value(help = "53 for 5 and 3, 400 for two 4s, 1000 for 2 and 1")]
    Mexico,
}

impl Scoring {
    /// The score of a throw.
    pub fn score(self, throw: Throw) -> u16 {
        let [first, second] = throw.dice().map(|die| u16::from(die.pips()));
        match (self, first.max(second), first.min(second)) {
            (Self::Sum, high, low) => high + low,
            (Self::Product, high, low) => high * low,
            (Self::Mexico, 2, 1) => 1000,
            (Self::Mexico, high, low) if high == low => 100 * high,
            (Self::Mexico, high, low) => 10 * high + low,
        }
    }

    /// The scores that a player can still make, each as likely as the next. Their `first` die may
    /// already lie on the table.
    fn possible(self, first: Option<Die>) -> impl Iterator<Item = u16> + Clone {
        let is_possible = move |throw: &Throw| first.is_none_or(|die| throw.dice()[0] == die);
        Throw::all().into_iter().filter(is_possible).map(move |throw| self.score(throw))
    }

    /// What the next throw means for its player, given the `lowest` score so far and how many
    /// others are `waiting` to throw after them.
    pub(crate) fn stakes(self, lowest: u16, first: Option<Die>, waiting: usize) -> Stakes {
        let scores = self.possible(first);
        if scores.clone().all(|score| score > lowest) {
            return Stakes::AlreadySafe;
        }
        let nobody_undercuts = |score| {
            let as_good = self.possible(None).filter(|&other| other >= score).count();
            (as_good as f64 / Throw::COUNT as f64).powi(waiting as i32)
        };
        // In a crowd, a chance that rounds to nothing is still a chance.
        let losing = scores.clone().filter(|&score| score <= lowest);
        let losing = losing.fold(0.0, |sum, score| sum + nobody_undercuts(score).max(f64::EPSILON));
        Stakes::AtRisk {
            safe_score: scores.clone().filter(|&score| score > lowest).min(),
            chance_to_lose: losing / scores.count() as f64,
        }
    }
}

/// What a throw may do to its player in this round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stakes {
    /// After their first die, no face of the second can lose.
    AlreadySafe,
    AtRisk {
        /// The least score that cannot lose a life, if any throw makes one.
        safe_score: Option<u16>,
        chance_to_lose: f64,
    },
}

impl Stakes {
    /// The score to beat, while there is one within reach.
    pub fn safe_score(self) -> Option<u16> {
        if let Self::AtRisk { safe_score, .. } = self { safe_score } else { None }
    }
}

/// The house rules. The default is six lives and the sum of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    lives: u8,
    scoring: Scoring,
}

impl Rules {
    pub(crate) const MAX_LIVES: u8 = 20;
    pub(crate) const LIVES: Limit = Limit { what: "the lives", allowed: 1..=Self::MAX_LIVES };

    /// Rules with 1 to 20 lives for each player.
    pub fn new(lives: u8, scoring: Scoring) -> Result<Self, OutOfRange> {
        Ok(Self { lives: Self::LIVES.check(lives)?, scoring })
    }

    /// The lives with which each player starts.
    pub fn lives(self) -> u8 {
        self.lives
    }

    /// How throws are scored.
    pub fn scoring(self) -> Scoring {
        self.scoring
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { lives: 6, scoring: Scoring::Sum }
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This player is the last one standing.
    Winner(Seat),
    /// The last players fell together, or there were none.
    Nobody,
}

/// A player, with their latest score.
#[derive(Clone, Copy, Debug)]
struct Player {
    seat: Seat,
    lives: u8,
    score: u16,
}

/// A game in progress. It remembers only its latest round, so its size never grows.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    /// The score of each throw, by its index.
    scores: [u16; Throw::COUNT],
    seats: usize,
    /// In seat order.
    standing: Vec<Player>,
    rounds: usize,
}

impl Game {
    /// Seats this many players, or [`MAX_PLAYERS`] if that is fewer.
    pub fn new(players: usize, rules: Rules) -> Self {
        let mut game = Self {
            rules,
            scores: Throw::all().map(|throw| rules.scoring.score(throw)),
            seats: players.min(MAX_PLAYERS),
            standing: Vec::new(),
            rounds: 0,
        };
        game.restart();
        game
    }

    /// Begins again at the same table, without allocating.
    #[inline]
    pub(crate) fn restart(&mut self) {
        let lives = self.rules.lives;
        let seats = (0..self.seats).map(Seat::at);
        self.standing.clear();
        self.standing.extend(seats.map(|seat| Player { seat, lives, score: 0 }));
        self.rounds = 0;
    }

    /// Plays a round, unless the game is over. `throw` is called once for each player who is
    /// [`standing`](Self::standing), with their place among those.
    #[inline]
    pub fn play_round(&mut self, mut throw: impl FnMut(usize) -> Throw) {
        if self.ending().is_some() {
            return;
        }
        self.rounds += 1;

        let mut lowest = u16::MAX;
        for (place, player) in self.standing.iter_mut().enumerate() {
            player.score = self.scores[throw(place).index()];
            lowest = lowest.min(player.score);
        }

        let mut has_fallen = false;
        for player in &mut self.standing {
            player.lives -= u8::from(player.score == lowest);
            has_fallen |= player.lives == 0;
        }
        if has_fallen {
            self.standing.retain(|player| player.lives > 0);
        }
    }

    /// Plays a round, and returns who lost a life in it, in seat order.
    pub(crate) fn settle_round(&mut self, throw: impl FnMut(usize) -> Throw) -> Vec<Seat> {
        let mut before = self.standing.clone();
        self.play_round(throw);
        let mut after = self.standing.iter().peekable();
        before.retain(|was| {
            after.next_if(|now| now.seat == was.seat).is_none_or(|now| now.lives < was.lives)
        });
        before.iter().map(|loser| loser.seat).collect()
    }

    /// How the game ended, once fewer than two players stand.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        match self.standing[..] {
            [] => Some(Ending::Nobody),
            [winner] => Some(Ending::Winner(winner.seat)),
            _ => None,
        }
    }

    /// The players who have a life left, in seat order.
    pub fn standing(&self) -> impl ExactSizeIterator<Item = Seat> {
        self.standing.iter().map(|player| player.seat)
    }

    /// The lives that a player has left.
    pub fn lives(&self, seat: Seat) -> u8 {
        let place = self.standing.binary_search_by_key(&seat, |player| player.seat);
        place.map_or(0, |place| self.standing[place].lives)
    }

    /// How many rounds have been played.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The player in this place among those who are [`standing`](Self::standing).
    pub(crate) fn seat_in(&self, place: usize) -> Seat {
        self.standing[place].seat
    }
}

/// How many players hold each number of lives. The odds depend on nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census([u32; Rules::MAX_LIVES as usize + 1]);

impl Census {
    pub fn of(lives: impl IntoIterator<Item = u8>) -> Self {
        let mut census = Self::default();
        for lives in lives {
            census.0[usize::from(lives)] += 1;
        }
        census
    }

    /// Counts a player who has just dropped to this many lives.
    pub fn record_loss(&mut self, lives_left: u8) {
        self.0[usize::from(lives_left) + 1] -= 1;
        self.0[usize::from(lives_left)] += 1;
    }

    pub fn with_exactly(&self, lives: usize) -> usize {
        self.0[lives] as usize
    }

    pub fn with_at_least(&self, lives: usize) -> usize {
        self.0.iter().skip(lives).sum::<u32>() as usize
    }

    pub fn standing(&self) -> usize {
        self.with_at_least(1)
    }

    pub fn most_lives(&self) -> usize {
        self.0.iter().rposition(|&players| players > 0).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_safe_score_is_the_next_one_that_dice_can_make() {
        let safe = |scoring: Scoring, lowest, first| {
            scoring.stakes(lowest, Die::new(first).ok(), 3).safe_score()
        };
        assert_eq!(safe(Scoring::Sum, 7, 0), Some(8));
        assert_eq!(safe(Scoring::Product, 25, 0), Some(30));
        assert_eq!(safe(Scoring::Mexico, 65, 0), Some(100));
        assert_eq!(safe(Scoring::Sum, 12, 0), None);
        assert_eq!(safe(Scoring::Sum, 7, 5), Some(8));
        assert_eq!(safe(Scoring::Sum, 7, 1), None);
    }

    #[test]
    fn the_chance_to_lose_a_life_is_the_share_of_all_the_ways_that_the_round_can_go() {
        let chance = |stakes| match stakes {
            Stakes::AlreadySafe => 0.0,
            Stakes::AtRisk { chance_to_lose, .. } => chance_to_lose,
        };
        let all = Throw::all();
        for &scoring in Scoring::value_variants() {
            for (opening, first) in [(21, None), (35, Die::new(2).ok()), (0, Die::new(6).ok())] {
                let own =
                    all.into_iter().filter(|own| first.is_none_or(|die| own.dice()[0] == die));
                let mut rounds = Vec::new();
                for own in own {
                    for (third, fourth) in
                        all.into_iter().flat_map(|third| all.map(|it| (third, it)))
                    {
                        let mut game = Game::new(4, Rules::new(2, scoring).unwrap());
                        game.play_round(|place| [all[opening], own, third, fourth][place]);
                        rounds.push(f64::from(2 - game.lives(Seat::SECOND)));
                    }
                }
                let share = rounds.iter().sum::<f64>() / rounds.len() as f64;
                let stakes = scoring.stakes(scoring.score(all[opening]), first, 2);
                assert!((chance(stakes) - share).abs() < 1e-12, "{scoring:?} {opening}");
                assert_eq!(stakes == Stakes::AlreadySafe, share == 0.0, "{scoring:?} {opening}");
            }
        }
        assert!(chance(Scoring::Sum.stakes(7, Die::new(6).ok(), 99_999)) > 0.0);
    }
}
