//! The commands that someone at a terminal may type in place of any answer.

use color_eyre::eyre::Report;

use crate::text::fold_width;

pub const HELP: &str = "\
/odds tells where the game stands, and the chances.
/undo takes back a real die, and /undo 3 takes back three.
/quit leaves. A game can be continued later.
/help tells this again.";

pub const NOTHING_TO_UNDO: &str = "There is no real die to take back.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Odds,
    Undo { dice: usize },
    Quit,
}

impl Command {
    /// Anything else is an answer, even if it begins with a slash.
    pub fn parse(line: &str) -> Option<Self> {
        let line = fold_width(line).to_ascii_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["/help"] => Some(Self::Help),
            ["/odds"] => Some(Self::Odds),
            ["/undo"] => Some(Self::Undo { dice: 1 }),
            ["/undo", dice] => {
                dice.parse().ok().filter(|&dice| dice > 0).map(|dice| Self::Undo { dice })
            }
            ["/quit"] => Some(Self::Quit),
            _ => None,
        }
    }
}

/// Why a question got no answer. After a command it is simply asked again.
pub enum Stop {
    Command(Command),
    Failed(Report),
}

impl<E: Into<Report>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
