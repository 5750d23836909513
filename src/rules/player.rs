//! Who is playing: a seat at the table, and a name.

use std::{fmt, str::FromStr, sync::Arc};

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::clean::clean;

/// A place at the table. It is displayed as the player's number, which starts at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u32);

impl Seat {
    /// Player 1.
    pub const FIRST: Self = Self(0);
    /// Player 2.
    pub const SECOND: Self = Self(1);

    /// The seat's place in a list of players, which starts at 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Both seats at a table for two.
    pub(crate) const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// The other seat at a table for two.
    pub(crate) fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// A player's name: up to 64 characters in any script, none of which can steer a terminal.
///
/// Parsing drops escape sequences, control and bidi characters, and the spaces around the name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(Arc<str>);

impl Name {
    pub(crate) const MAX_CHARS: usize = 64;

    /// One of Saloon's own names, which need no cleaning.
    pub(crate) fn stock(name: &str) -> Self {
        Self(name.into())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two names have in common if they differ only in how they were typed.
    pub(crate) fn key(&self) -> String {
        let is_unseen =
            |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe0f}');
        let name = self.0.replace(is_unseen, "").replace(['’', '‘', 'ʼ', '´', '`'], "'");
        let name: String = name.nfkd().collect();
        // Going both ways makes `ß`, `ẞ` and `SS` meet. A Turkish `İ` leaves a loose dot.
        let name = name.to_lowercase().to_uppercase().to_lowercase().replace("i\u{307}", "i");
        name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
    }

    /// Whether there is nothing to see, as in a name made of zero-width characters.
    pub(crate) fn is_blank(&self) -> bool {
        self.0.width() == 0
    }
}

/// A name of more than 64 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name may have at most {} characters", Name::MAX_CHARS)]
#[non_exhaustive]
pub struct NameTooLong;

impl FromStr for Name {
    type Err = NameTooLong;

    fn from_str(typed: &str) -> Result<Self, NameTooLong> {
        let name = clean(typed);
        if name.chars().count() > Self::MAX_CHARS {
            Err(NameTooLong)
        } else {
            Ok(Self(name.into()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
