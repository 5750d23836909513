//! How fast things move.

use std::time::Duration;

use clap::ValueEnum;

/// The time between two frames of something that moves.
const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Speed {
    /// time to talk it over
    Slow,
    /// easy to follow
    #[default]
    Normal,
    /// for those who know the game
    Fast,
    /// no animation
    Instant,
}

impl Speed {
    /// How long things take, in percent of the time that they take at normal speed.
    fn percent(self) -> u32 {
        match self {
            Self::Slow => 170,
            Self::Normal => 100,
            Self::Fast => 30,
            Self::Instant => 0,
        }
    }

    /// What this much real time counts for. At `Instant`, it counts for an hour.
    pub fn at_normal(self, elapsed: Duration) -> Duration {
        elapsed.saturating_mul(100).checked_div(self.percent()).unwrap_or(Duration::from_secs(3600))
    }

    /// It stops short of `Instant`, which would end a watched game.
    pub fn faster(self) -> Self {
        match self {
            Self::Slow => Self::Normal,
            Self::Normal | Self::Fast => Self::Fast,
            Self::Instant => self,
        }
    }

    pub fn slower(self) -> Self {
        Self::value_variants()[(self as usize).saturating_sub(1)]
    }
}

/// How something passes on the screen at normal speed.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// How long it lasts, unless it lasts until a key.
    pub length: Option<Duration>,
    /// For how long it moves before it comes to rest.
    pub motion: Duration,
}

impl Timing {
    pub const WAITS: Self = Self { length: None, motion: Duration::ZERO };

    pub const fn lasts(milliseconds: u64) -> Self {
        Self { length: Some(Duration::from_millis(milliseconds)), ..Self::WAITS }
    }

    pub const fn moves(self, milliseconds: u64) -> Self {
        Self { motion: Duration::from_millis(milliseconds), ..self }
    }

    pub fn scaled(self, percent: u32) -> Self {
        let scaled = |time: Duration| time * percent / 100;
        Self { length: self.length.map(scaled), motion: scaled(self.motion) }
    }

    /// How far its motion has come, from 0 to 1.
    pub fn progress(self, clock: Duration) -> f32 {
        if clock < self.motion { clock.div_duration_f32(self.motion) } else { 1.0 }
    }

    /// The real time until the next frame is due.
    pub fn next_tick(self, clock: Duration, speed: Speed) -> Option<Duration> {
        // Rounded up, so that the tick never comes a moment too early.
        let until = |end: Duration| {
            (end.saturating_sub(clock) * speed.percent()) / 100 + Duration::from_nanos(2)
        };
        if clock < self.motion {
            Some(until(self.motion).min(FRAME))
        } else {
            self.length.map(until)
        }
    }
}
