//! The two ways in which plain mode tells a game.

/// What standard output gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    /// Exactly the log.
    Log,
    /// The narration in its place.
    Brief,
}

impl Telling {
    pub fn flag(self) -> &'static str {
        match self {
            Self::Log => "--plain",
            Self::Brief => "--brief",
        }
    }
}
