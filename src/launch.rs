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

impl Launch {
    /// Whether it names the file in which its game is saved.
    pub fn has_a_save_file(&self) -> bool {
        match self {
            Self::Setup(.., target) | Self::Start(.., target) | Self::Resume(_, target) => {
                *target != SaveTarget::StateFolder
            }
            Self::Menu | Self::Replay(_) => false,
        }
    }
}
