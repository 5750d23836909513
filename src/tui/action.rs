//! What keys ask for. Which key asks for what is in `keys`.

use tui_input::InputRequest;

use crate::{Die, session::GameKind};

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Leaves Saloon.
    Quit,
    /// Leaves as Ctrl-C would, so that a script around Saloon stops too.
    Interrupt,
    /// Hands the terminal to the shell until `fg`.
    Suspend,
    /// Paints the whole screen again, and reads the saved games again.
    Repaint,
    /// Opens the help, or closes it.
    Help,
    /// Leaves the screen: for the menu, or from a replay for the past games.
    Back,
    /// Moves through a list or a form, or scrolls.
    Cursor(CursorKey),
    /// Opens the menu's item under the cursor.
    Select,

    // The menu and the lists.
    /// Opens the setup of a game.
    SetUp(GameKind),
    /// Goes on with the game that was left, or else the newest unfinished one.
    Continue,
    /// Opens the list of saved games.
    PastGames,
    /// Opens the standings.
    Standings,
    /// Opens a setup with the table of the game on show, or under the cursor.
    SetUpAgain,
    /// Opens the saved game under the cursor.
    Open(Mode),
    /// Asks whether to delete the saved game under the cursor.
    DeleteGame,
    /// Asks for a new name for the person under the cursor.
    RenamePerson,
    /// Switches the standings between the latest evening and all time.
    SwitchPeriod,
    /// Says yes to a deletion or a merge.
    Confirm,
    /// Says no to one of those, or gives up a rename.
    Cancel,

    // The setup.
    /// Starts the game that the form shows.
    Start,
    /// Takes the next option of a choice, or the one before.
    Change(Way),
    /// Puts the house rules back to the usual ones.
    UsualRules,
    /// Removes the player under the cursor from the table.
    RemovePlayer,
    /// Removes them too, but is often meant for a letter of their name.
    BackspaceOnPlayer,
    /// Removes all the names from the form.
    ClearNames,

    // Any text field.
    /// Takes the name or the list that was typed.
    Accept,
    /// Moves the text cursor, or deletes.
    Edit(InputRequest),
    /// Takes the name that is on offer.
    Complete,

    // Playing.
    /// Pass or roll. The log shows the letter as it was typed.
    Answer(char),
    /// Enters a real die.
    Die(Die),
    /// Takes back the last real die, or before the first, the last answer.
    TakeBack,
    /// Enters again the die that was taken back from here.
    PutBack,
    /// Throws Saloon's dice for the player whose turn it is.
    Throw,
    /// Lets a game in which people take turns play itself.
    AutoPlay,
    /// Makes such a game wait for its players again.
    TakeTurnsBack,
    /// Starts the next game with the same players.
    NewGame,

    // Watching.
    /// Pauses a game that plays itself, or lets it go on.
    Pause,
    /// Shows the end of the next round, or of the one before.
    Step(Way),
    /// Plays the rest of the game at once.
    SkipToEnd,
    /// Takes the next speed up, as far as fast.
    Faster,
    /// Takes the next speed down.
    Slower,
    /// Shows or hides the chances.
    ToggleOdds,
    /// Gives the scrolling keys to the log, or to the panel beside it.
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
