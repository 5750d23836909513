//! The host's answer to "How many players?".

use std::str::FromStr;

use crate::{rules::wild_west::MAX_PLAYERS, text::clean::clean, transcript::Refusal};

/// A number of players, with the text that it was read from: the log shows `2.8`, not 2.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Headcount {
    typed: String,
    players: usize,
}

impl Headcount {
    /// The size of the table when nobody says otherwise.
    pub const USUAL: &str = "4";

    pub fn exactly(players: usize) -> Result<Self, Refusal> {
        players.to_string().parse()
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn check_room_for(&self, names: usize) -> Result<(), TooManyNames> {
        let players = self.players;
        if names > players { Err(TooManyNames { names, players }) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("there are more names ({names}) than players ({players})")]
pub struct TooManyNames {
    names: usize,
    players: usize,
}

impl Default for Headcount {
    fn default() -> Self {
        Self { typed: Self::USUAL.to_owned(), players: 4 }
    }
}

/// The number is floored, and a negative one is 0.
impl FromStr for Headcount {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let typed = clean(typed);
        // `nan` and `inf` parse too, but have no digit. `1e999` has one, and is merely too large.
        let has_digit = typed.contains(|c: char| c.is_ascii_digit());
        let mut number: f64 =
            typed.parse().ok().filter(|_| has_digit).ok_or(Refusal::NotANumber)?;
        // Cut the fraction off as text, since 2.99999999999999999 would round up to 3.
        if let Some((whole, _)) = typed.split_once('.').filter(|_| !typed.contains(['e', 'E'])) {
            number = whole.parse().unwrap_or(0.0);
        }
        // The cast floors, and stops at 0 and at the largest integer.
        let players = number as usize;
        if players > MAX_PLAYERS {
            Err(Refusal::TooManyPlayers)
        } else {
            Ok(Self { typed, players })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<usize, Refusal> {
        typed.parse().map(|count: Headcount| count.players())
    }

    #[test]
    fn numbers_are_floored_and_never_negative() {
        let cases = [
            ("2.8", 2),
            ("-3", 0),
            ("-0.5", 0),
            (".9", 0),
            (" +4 ", 4),
            ("1.5e2", 150),
            ("-1e999", 0),
        ];
        for (typed, players) in cases {
            assert_eq!(read(typed), Ok(players), "{typed}");
        }
        assert_eq!(read("2.99999999999999999999"), Ok(2));
        assert_eq!(read("100000.9"), Ok(MAX_PLAYERS));
    }

    #[test]
    fn the_rest_is_refused_with_its_cause() {
        for typed in ["three", "nan", "inf", "-infinity", "2,8", "", "0x10", "1 2", "1.2.3"] {
            assert_eq!(read(typed), Err(Refusal::NotANumber), "{typed}");
        }
        for typed in ["100001", "1e6", "1e999", &"9".repeat(400)] {
            assert_eq!(read(typed), Err(Refusal::TooManyPlayers), "{typed}");
        }
    }
}
