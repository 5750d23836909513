//! Where a game's dice come from.

use rand::{Rng, rngs::Xoshiro256PlusPlus};

use crate::{Dice, Die, Seat, Throw};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// Dice that were listed in advance prove nothing about the players, so no score counts them.
    pub fn is_fair(&self) -> bool {
        !matches!(self, Self::Listed(_))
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

    /// The real dice so far.
    pub fn typed(&self) -> &[Die] {
        if let Self::Real(dice) = self { dice } else { &[] }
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
}

/// A real die that was taken back, and whose it was.
#[derive(Clone, Copy, Debug)]
pub struct TakenBack {
    pub seat: Seat,
    pub die: Die,
}

/// Deals the dice of a [`DiceSource`] in order.
#[derive(Debug, Default)]
pub struct Cup {
    seeded: Option<Dice>,
    used: usize,
    /// The next to come back is the last.
    pub taken_back: Vec<TakenBack>,
}

impl Cup {
    pub fn roll(&mut self, source: &DiceSource) -> Option<Die> {
        if let DiceSource::Seed(seed) = source {
            return Some(self.seeded.get_or_insert_with(|| Dice::from_seed(*seed)).roll());
        }
        let die = *self.left(source)?.first()?;
        self.used += 1;
        Some(die)
    }

    /// Takes two dice, or none at all.
    pub fn throw(&mut self, source: &DiceSource) -> Option<Throw> {
        if self.has(2, source) {
            Some(Throw::new(self.roll(source)?, self.roll(source)?))
        } else {
            None
        }
    }

    pub fn has(&self, count: usize, source: &DiceSource) -> bool {
        self.left(source).is_none_or(|dice| dice.len() >= count)
    }

    /// The dice that have been given and not yet played. A seed has no end of them.
    pub fn left<'a>(&self, source: &'a DiceSource) -> Option<&'a [Die]> {
        match source {
            DiceSource::Seed(_) => None,
            DiceSource::Listed(dice) | DiceSource::Real(dice) => dice.get(self.used..),
        }
    }

    /// Forgets the dice that were taken back, unless the next of them is this player's.
    pub fn keep_only_for(&mut self, seat: Option<Seat>) {
        if self.taken_back.last().is_some_and(|next| Some(next.seat) != seat) {
            self.taken_back.clear();
        }
    }
}

/// Draws seeds that are short enough to read off the screen and type again.
#[derive(Clone, Debug)]
pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    #[cfg(test)]
    pub fn new(start: u64) -> Self {
        Self(rand::SeedableRng::seed_from_u64(start))
    }

    pub fn fresh() -> Self {
        Self(rand::make_rng())
    }

    pub fn draw(&mut self) -> u64 {
        self.0.next_u64() % 1_000_000
    }

    /// The dice that were asked for, or else those of a new seed.
    pub fn unless_given(&mut self, dice: Option<DiceSource>) -> DiceSource {
        dice.unwrap_or_else(|| DiceSource::Seed(self.draw()))
    }
}
