//! How fast things move.

use std::time::Duration;

use crate::Die;
use crate::text::Named;

/// How long a tumbling die shows each face.
pub const FRAME: Duration = Duration::from_millis(60);
const LONGEST_TUMBLE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long something takes that takes this many milliseconds at normal speed.
    pub fn scale(self, milliseconds: u64) -> Duration {
        let percent = match self {
            Self::Slow => 170,
            Self::Normal => 100,
            Self::Fast => 30,
            Self::Instant => 0,
        };
        Duration::from_millis(milliseconds * percent / 100)
    }

    pub fn tumble(self) -> Duration {
        self.scale(300).min(LONGEST_TUMBLE)
    }

    pub fn faster(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}

impl Named for Speed {
    const ALL: &[Self] = &[Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::Slow => "time to talk it over",
            Self::Normal => "easy to follow",
            Self::Fast => "for those who know the game",
            Self::Instant => "no animation",
        }
    }
}

/// The face that a tumbling die shows. It depends on the time and on which die it is, and so it
/// cannot give away the roll.
pub fn tumbling_face(clock: Duration, die: usize) -> Die {
    const FACES: [usize; 11] = [4, 1, 5, 2, 0, 3, 5, 1, 2, 4, 0];
    let frame = (clock.as_millis() / FRAME.as_millis()) as usize;
    Die::ALL[FACES[(frame + 4 * die) % FACES.len()]]
}
