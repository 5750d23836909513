//! Where a game's dice come from.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};

use crate::{Dice, Die, Throw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceSource {
    Seed(u64),
    /// These dice and no more.
    Listed(Vec<Die>),
    /// The dice that the players have typed in so far.
    Real(Vec<Die>),
}

impl DiceSource {
    pub fn is_real(&self) -> bool {
        matches!(self, Self::Real(_))
    }

    /// A few words for a header. A seed is given whole, so that it can be typed again.
    pub fn label(&self) -> String {
        match self {
            Self::Seed(seed) => format!("seed {seed}"),
            Self::Listed(_) => "listed dice".into(),
            Self::Real(_) => "real dice".into(),
        }
    }

    /// Real dice stay for the next game at the same table. Any others give way to a fresh seed.
    pub fn for_next_game(&self) -> Option<Self> {
        self.is_real().then_some(Self::Real(Vec::new()))
    }

    /// Adds a die that a player threw.
    pub(super) fn enter(&mut self, die: Die) {
        if let Self::Real(dice) = self {
            dice.push(die);
        }
    }

    /// Removes the last die that a player typed, if there is one.
    pub(super) fn take_back(&mut self) -> Option<Die> {
        if let Self::Real(dice) = self { dice.pop() } else { None }
    }

    fn given(&self) -> &[Die] {
        match self {
            Self::Seed(_) => &[],
            Self::Listed(dice) | Self::Real(dice) => dice,
        }
    }
}

/// A place in a [`DiceSource`].
#[derive(Clone, Debug)]
pub(super) enum DiceReader {
    Seeded(Dice),
    Given { used: usize },
}

impl DiceReader {
    pub fn new(source: &DiceSource) -> Self {
        match source {
            DiceSource::Seed(seed) => Self::Seeded(Dice::from_seed(*seed)),
            DiceSource::Listed(_) | DiceSource::Real(_) => Self::Given { used: 0 },
        }
    }

    pub fn roll(&mut self, source: &DiceSource) -> Option<Die> {
        match self {
            Self::Seeded(dice) => Some(dice.roll()),
            Self::Given { used } => {
                let die = *source.given().get(*used)?;
                *used += 1;
                Some(die)
            }
        }
    }

    /// Takes this many throws, or none at all if there are not enough dice.
    pub fn throws(&mut self, source: &DiceSource, count: usize) -> Option<Vec<Throw>> {
        match self {
            Self::Seeded(dice) => Some((0..count).map(|_| dice.throw()).collect()),
            Self::Given { used } => {
                let (pairs, _) = source.given().get(*used..*used + 2 * count)?.as_chunks();
                *used += 2 * count;
                Some(pairs.iter().map(|&[first, second]| Throw::new(first, second)).collect())
            }
        }
    }

    /// The real dice that have been typed and not yet played.
    pub fn waiting<'a>(&self, source: &'a DiceSource) -> &'a [Die] {
        match (self, source) {
            (Self::Given { used }, DiceSource::Real(dice)) => dice.get(*used..).unwrap_or_default(),
            _ => &[],
        }
    }
}

/// Draws seeds that are short enough to read off the screen and type again.
#[derive(Clone, Debug)]
pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    pub fn new(start: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(start))
    }

    pub fn fresh() -> Self {
        let clock =
            || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
        Self::new(SysRng.try_next_u64().unwrap_or_else(|_| clock()))
    }

    pub fn draw(&mut self) -> u64 {
        self.0.next_u64() % 1_000_000
    }

    /// The dice that were asked for, or else those of a new seed.
    pub fn unless_given(&mut self, dice: Option<DiceSource>) -> DiceSource {
        dice.unwrap_or_else(|| DiceSource::Seed(self.draw()))
    }
}
