//! Computer opponents for Twenty One.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::twenty_one::{Choice, Rules};
use crate::{Name, text::Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Greenhorn,
    Gambler,
    Sheriff,
}

impl Bot {
    /// What the bot does with a pass in hand. Only the gambler looks at the coin.
    pub fn choose(self, rules: Rules, total: u8, heads: bool) -> Choice {
        let passes = match self {
            Self::Greenhorn => false,
            Self::Gambler => heads,
            Self::Sheriff => rules.bust_chance(total) > 0.0,
        };
        if passes { Choice::Pass } else { Choice::Roll }
    }

    pub fn player_name(self) -> Name {
        Name::stock(match self {
            Self::Greenhorn => "Greenhorn",
            Self::Gambler => "Gambler",
            Self::Sheriff => "Sheriff",
        })
    }
}

impl Named for Bot {
    const ALL: &[Self] = &[Self::Greenhorn, Self::Gambler, Self::Sheriff];

    fn name(self) -> &'static str {
        match self {
            Self::Greenhorn => "greenhorn",
            Self::Gambler => "gambler",
            Self::Sheriff => "sheriff",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::Greenhorn => "never passes",
            Self::Gambler => "flips a coin",
            Self::Sheriff => "passes whenever a roll might bust",
        }
    }
}

/// The gambler's coin, as a seed. It has a stream of its own, so it never disturbs the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coin(pub u64);

impl Coin {
    /// The flip depends on the turn alone, so a turn that starts again gets the same one.
    pub fn is_heads(self, turn: usize) -> bool {
        let stream = !self.0.rotate_left(32) ^ turn as u64;
        Xoshiro256PlusPlus::seed_from_u64(stream).next_u64() >> 63 == 1
    }
}
