//! A die, a throw of two, and the fair dice of a seed.

use std::{fmt, str::FromStr};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Limit, OutOfRange};

const FACES: Limit = Limit { what: "a die", allowed: 1..=6 };

/// The face that a six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    /// The six faces, from one pip to six.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips, which must be 1 to 6.
    pub fn new(pips: u8) -> Result<Self, OutOfRange> {
        FACES.check(pips).map(Self)
    }

    /// The number of pips, 1 to 6.
    pub fn pips(self) -> u8 {
        self.0
    }
}

impl FromStr for Die {
    type Err = OutOfRange;

    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        FACES.parse(text).map(Self)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Two dice thrown together.
// One byte, because the largest table makes over twenty million throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw(u8);

impl Throw {
    pub(crate) const COUNT: usize = 36;

    /// The throw of these two dice, in this order.
    pub fn new(first: Die, second: Die) -> Self {
        Self((first.0 - 1) * 6 + (second.0 - 1))
    }

    /// The two dice, in the order in which they were thrown.
    pub fn dice(self) -> [Die; 2] {
        [Die(self.0 / 6 + 1), Die(self.0 % 6 + 1)]
    }

    /// Every throw, each at its own [`index`](Self::index).
    pub(crate) fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Fair dice. A seed gives the same dice on every platform and in every release.
// Each 64-bit draw is read as a fraction, and its first base-36 digits are the throws. The mapping
// is our own because those of `rand` may change between its releases.
#[derive(Clone, Debug)]
pub struct Dice {
    generator: Xoshiro256PlusPlus,
    fraction: u64,
    throws_left: u32,
    /// The second die of a throw whose first was rolled alone.
    spare: Option<Die>,
}

impl Dice {
    const THROWS_PER_DRAW: u32 = 11;

    /// The dice of this seed.
    #[inline]
    pub fn from_seed(seed: u64) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            fraction: 0,
            throws_left: 0,
            spare: None,
        }
    }

    /// Rolls one die.
    #[inline]
    pub fn roll(&mut self) -> Die {
        self.spare.take().unwrap_or_else(|| {
            let [first, second] = self.next_digit().dice();
            self.spare = Some(second);
            first
        })
    }

    /// Rolls two dice: the same two that [`roll`](Self::roll) would give, only faster.
    #[inline]
    pub fn throw(&mut self) -> Throw {
        if self.spare.is_some() { Throw::new(self.roll(), self.roll()) } else { self.next_digit() }
    }

    #[inline]
    fn next_digit(&mut self) -> Throw {
        if self.throws_left == 0 {
            self.fraction = self.draw();
            self.throws_left = Self::THROWS_PER_DRAW;
        }
        let shifted = u128::from(self.fraction) * Throw::COUNT as u128;
        self.fraction = shifted as u64;
        self.throws_left -= 1;
        Throw((shifted >> 64) as u8)
    }

    /// Lemire's method: without the few rejected draws, every run of throws is equally likely.
    #[inline]
    fn draw(&mut self) -> u64 {
        const RUNS: u64 = (Throw::COUNT as u64).pow(Dice::THROWS_PER_DRAW);
        const SURPLUS: u64 = RUNS.wrapping_neg() % RUNS;
        loop {
            let draw = self.generator.next_u64();
            if draw.wrapping_mul(RUNS) >= SURPLUS {
                return draw;
            }
        }
    }
}
