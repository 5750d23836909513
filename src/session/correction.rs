//! The one rule for correcting the real dice of a finished game.
//!
//! Taking a die back removes the game's result, but the player may leave before they have typed
//! the right die. So the file holds the finished game until every die that was taken back has
//! been replaced, or the game has a result again.

use std::cmp::Ordering;

use super::{Record, Session};

/// Follows one game from save to save.
pub struct Correction {
    /// The game as it last ended, if it ever has.
    finished: Option<Record>,
}

/// How a game stands to the last result that it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It has had no result, or has been played on beyond it.
    Playing,
    /// Dice have been taken back from its end, and not yet replaced.
    HalfCorrected,
    /// It is the finished game, or that game with other dice.
    FinishedOrCorrected,
}

/// What a game's file is to hold, and why.
pub struct GameToSave {
    pub record: Record,
    pub stage: Stage,
}

impl Correction {
    /// What to say while it is half done.
    pub const HALF_DONE: &str = "Not saved: correction half done";
    /// What to say to whoever leaves it so.
    pub const GIVEN_UP: &str = "the correction was left half done, so the game stays as it was";
    /// What to say when it [has reopened](Self::has_reopened) the game.
    pub const NOT_OVER: &str = "With that correction, the game is not over after all";

    /// For a game as it is opened.
    pub fn of(session: &Session) -> Self {
        Self { finished: session.outcome().map(|_| session.record()) }
    }

    pub fn stage(&self, session: &Session) -> Stage {
        let Some(finished) = &self.finished else { return Stage::Playing };
        match session.dice().typed().len().cmp(&finished.dice().typed().len()) {
            Ordering::Less if session.outcome().is_none() => Stage::HalfCorrected,
            Ordering::Less | Ordering::Equal => Stage::FinishedOrCorrected,
            Ordering::Greater => Stage::Playing,
        }
    }

    /// Whether the die that was just typed has completed the correction, and the game goes on.
    pub fn has_reopened(&self, session: &Session) -> bool {
        self.stage(session) == Stage::FinishedOrCorrected && session.outcome().is_none()
    }

    /// What to save after any change to the game.
    pub fn save(&mut self, session: &Session) -> GameToSave {
        let stage = self.stage(session);
        let record = match &self.finished {
            Some(finished) if stage == Stage::HalfCorrected => finished.clone(),
            _ => session.record(),
        };
        if session.outcome().is_some() {
            self.finished = Some(record.clone());
        }
        GameToSave { record, stage }
    }
}
