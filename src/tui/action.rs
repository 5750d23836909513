//! What keys ask for. Which key asks for what is in `keys`.

use tui_input::InputRequest;

use crate::{Die, session::GameKind};

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    Help,
    Back,
    Cursor(CursorKey),
    Select,

    // The menu and the lists.
    SetUp(GameKind),
    Continue,
    PastGames,
    Standings,
    SetUpAgain,
    Open(Mode),
    DeleteGame,
    RenamePerson,
    SwitchPeriod,
    Confirm,
    Cancel,

    // The setup.
    Start,
    Change(Way),
    UsualRules,
    RemovePlayer,
    /// Removes a player too, but is often meant for a letter of their name.
    RubOut,
    ClearNames,

    // Any text field.
    /// Takes the name that was typed.
    Accept,
    Edit(InputRequest),
    /// Takes the name that is on offer.
    Complete,

    // Playing.
    /// Pass or roll. The log shows the letter as it was typed.
    Answer(char),
    Die(Die),
    TakeBack,
    PutBack,
    Throw,
    /// Lets a game in which people take turns play itself.
    AutoPlay,
    TakeTurnsBack,
    NewGame,

    // Watching.
    Pause,
    Step(Way),
    SkipToEnd,
    Faster,
    Slower,
    ToggleOdds,
    SwitchPanel,

    /// A character with no binding: text in a field, and an invalid answer in a game.
    Type(char),
}

impl Action {
    /// Whether it works even while the screen cannot be seen.
    pub fn is_for_the_terminal(self) -> bool {
        matches!(self, Self::Quit | Self::Interrupt | Self::Suspend | Self::Repaint)
    }

    /// Whether it is meant as a player's move in a game.
    pub fn is_a_move(self) -> bool {
        use Action::*;
        matches!(self, Answer(_) | Die(_) | Type(_) | TakeBack | PutBack | Throw)
    }
}

/// Whether a game is played on, or only watched again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Live,
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Backward,
}

impl Way {
    /// The option beside this one, going round at both ends.
    pub fn cycle<T: Copy + PartialEq>(self, options: &[T], current: T) -> T {
        let index = options.iter().position(|&option| option == current).unwrap_or(0);
        let step = if self == Self::Forward { 1 } else { options.len() - 1 };
        options[(index + step) % options.len()]
    }
}

/// A key that leads through a list, or scrolls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorKey {
    Up,
    Down,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

impl CursorKey {
    /// Where it leads among the rows from 0 to `last`.
    pub fn applied_to(self, row: usize, last: usize, page: usize) -> usize {
        let row = row.min(last);
        match self {
            Self::Up => row.saturating_sub(1),
            Self::Down => last.min(row + 1),
            Self::PageUp => row.saturating_sub(page),
            Self::PageDown => last.min(row + page),
            Self::Top => 0,
            Self::Bottom => last,
        }
    }

    /// The top row in view after it, where a page shows only some of `length` rows.
    pub fn scroll(self, top: usize, length: usize, page: u16) -> usize {
        self.applied_to(top, length.saturating_sub(page.into()), page.into())
    }

    pub fn way(self) -> Way {
        match self {
            Self::Up | Self::PageUp | Self::Top => Way::Backward,
            Self::Down | Self::PageDown | Self::Bottom => Way::Forward,
        }
    }
}
