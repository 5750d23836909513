//! When a change to a past game may replace its result.

use super::{Record, Session};

/// Going back in a game that was over when it was opened must not cost it its result. So a mend is
/// half done, and is not saved, until the game has a result again or as many dice as before.
///
/// The default is for any other game, of which every move is saved.
#[derive(Default)]
pub struct Mend {
    is_of_a_past_game: bool,
    /// How many real dice the saved game has, while that has a result.
    dice_in_result: usize,
}

impl Mend {
    /// What to say while it is half done.
    pub const NOT_SAVED: &str = "Not saved until the mend is done";
    /// What to say to whoever leaves it so.
    pub const GIVEN_UP: &str = "the mend was left half done, so the game stays as it was";

    /// For a game as it is opened.
    pub fn of(session: &Session) -> Self {
        Self {
            is_of_a_past_game: session.outcome().is_some(),
            dice_in_result: dice_in_result(session),
        }
    }

    pub fn is_half_done(&self, session: &Session) -> bool {
        session.outcome().is_none() && session.dice().typed().len() < self.dice_in_result
    }

    /// What the file is to hold after a move, or `None` if it is to stay as it is.
    pub fn record_to_save(&mut self, session: &Session) -> Option<Record> {
        if self.is_half_done(session) {
            return None;
        }
        if self.is_of_a_past_game {
            self.dice_in_result = dice_in_result(session);
        }
        Some(session.record())
    }
}

fn dice_in_result(session: &Session) -> usize {
    session.outcome().map_or(0, |_| session.dice().typed().len())
}
