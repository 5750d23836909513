//! Computer opponents for Twenty One.

use clap::ValueEnum;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::twenty_one::{Choice, Rules};
use crate::{
    Name,
    text::{named::Named, words::sentence},
};

/// From the weakest to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ValueEnum)]
pub enum Bot {
    /// never passes
    Greenhorn,
    /// passes when 5 or 6 faces would bust
    Drifter,
    /// flips a coin
    Gambler,
    /// passes whenever a roll might bust
    Sheriff,
}

impl Bot {
    /// What the bot does with a pass in hand, and a coin that it may look at.
    pub fn choose(self, rules: Rules, total: u8, heads: bool) -> Choice {
        let passes = match self {
            Self::Greenhorn => false,
            Self::Drifter => rules.busting_faces(total) >= 5,
            Self::Gambler => heads,
            Self::Sheriff => rules.busting_faces(total) >= 1,
        };
        if passes { Choice::Pass } else { Choice::Roll }
    }

    pub fn player_name(self) -> Name {
        Name::stock(&sentence(self.name()))
    }
}

/// The gambler's coin, as a seed. It has a stream of its own, so it never disturbs the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coin(pub u64);

impl Coin {
    /// The flip depends on the turn alone, so a turn that starts again gets the same one.
    pub fn is_heads(self, turn: usize) -> bool {
        let stream = !self.0.rotate_left(32) ^ turn as u64;
        Xoshiro256PlusPlus::seed_from_u64(stream).next_u64() >> 63 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        odds::twenty_one::{Problem, Solution},
        rules::twenty_one::Position,
        text::words::percent,
    };

    #[test]
    fn each_bot_wins_more_against_best_play_than_the_one_before() {
        let rules = Rules::default();
        let win = |bots| Solution::new(Problem { rules, bots }).win(Position::opening(rules));
        let over_both_seats = |bot| (win([bot, None])[0] + win([None, bot])[1]) / 2.0;
        let wins = Bot::value_variants().iter().map(|&bot| percent(over_both_seats(Some(bot)), 0));
        assert_eq!(wins.collect::<Vec<_>>(), ["13%", "34%", "49%", "50%"]);
    }
}
