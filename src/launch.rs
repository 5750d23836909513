//! What the user asked for, checked and ready for either front end.

use crate::{
    save::SaveTarget,
    session::{DiceSource, Session, Settings},
};

/// What a front end does first.
pub enum Launch {
    Menu,
    /// Ask who is playing, and then start. Without dice, the game gets a fresh seed.
    Setup(Settings, Option<DiceSource>, SaveTarget),
    /// The same without the questions.
    Start(Settings, Option<DiceSource>, SaveTarget),
    Resume(Session, SaveTarget),
    Replay(Session),
}
