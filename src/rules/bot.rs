//! Computer opponents for Twenty One.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::twenty_one::{Choice, Rules};
use crate::{Name, text::Named};

/// From the weakest to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Greenhorn,
    Drifter,
    Gambler,
    Sheriff,
}

/// All that sets a bot apart.
struct Character {
    name: &'static str,
    about: &'static str,
    passes: Habit,
}

/// When a bot spends a pass.
enum Habit {
    Never,
    OnHeads,
    /// When at least this many faces of the die would bust.
    AtRisk(usize),
}

impl Bot {
    fn character(self) -> Character {
        let (name, passes, about) = match self {
            Self::Greenhorn => ("greenhorn", Habit::Never, "never passes"),
            Self::Drifter => ("drifter", Habit::AtRisk(5), "passes when 5 or 6 faces would bust"),
            Self::Gambler => ("gambler", Habit::OnHeads, "flips a coin"),
            Self::Sheriff => ("sheriff", Habit::AtRisk(1), "passes whenever a roll might bust"),
        };
        Character { name, about, passes }
    }

    /// What the bot does with a pass in hand, and a coin that it may look at.
    pub fn choose(self, rules: Rules, total: u8, heads: bool) -> Choice {
        let passes = match self.character().passes {
            Habit::Never => false,
            Habit::OnHeads => heads,
            Habit::AtRisk(faces) => rules.busting_faces(total) >= faces,
        };
        if passes { Choice::Pass } else { Choice::Roll }
    }

    /// Its name with a capital.
    pub fn player_name(self) -> Name {
        let (initial, rest) = self.name().split_at(1);
        Name::stock(&(initial.to_uppercase() + rest))
    }
}

impl Named for Bot {
    const ALL: &[Self] = &[Self::Greenhorn, Self::Drifter, Self::Gambler, Self::Sheriff];

    fn name(self) -> &'static str {
        self.character().name
    }

    fn about(self) -> &'static str {
        self.character().about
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::twenty_one::{Problem, Solution};
    use crate::rules::twenty_one::Position;
    use crate::text::percent;

    #[test]
    fn each_bot_wins_more_against_best_play_than_the_one_before() {
        let rules = Rules::default();
        let win = |bots| Solution::new(Problem { rules, bots }).win(Position::opening(rules));
        let over_both_seats = |bot| (win([bot, None])[0] + win([None, bot])[1]) / 2.0;
        let wins = Bot::ALL.iter().map(|&bot| percent(over_both_seats(Some(bot)), 0));
        assert_eq!(wins.collect::<Vec<_>>(), ["13%", "34%", "49%", "50%"]);
    }
}
