//! The rules of both games. Nothing here reads, writes or looks at a clock.

pub(crate) mod bot;
pub(crate) mod dice;
pub(crate) mod player;
pub mod twenty_one;
pub mod wild_west;

use std::ops::RangeInclusive;

/// A number that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be a whole number from {} to {}", allowed.start(), allowed.end())]
pub struct OutOfRange {
    what: &'static str,
    allowed: RangeInclusive<u8>,
}

/// The values that one of the rules' numbers may take.
pub(crate) struct Limit {
    pub what: &'static str,
    pub allowed: RangeInclusive<u8>,
}

impl Limit {
    pub fn check(&self, value: u8) -> Result<u8, OutOfRange> {
        if self.allowed.contains(&value) { Ok(value) } else { Err(self.error()) }
    }

    pub fn parse(&self, text: &str) -> Result<u8, OutOfRange> {
        self.check(text.trim().parse().map_err(|_| self.error())?)
    }

    fn error(&self) -> OutOfRange {
        OutOfRange { what: self.what, allowed: self.allowed.clone() }
    }
}
