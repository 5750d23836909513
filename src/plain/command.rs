//! The commands that someone at a terminal may type in place of any answer.

use color_eyre::eyre::Report;

use super::telling::Telling;
use crate::text::fold::fold_width;

pub const COMMANDS: &str = "\
/odds tells where the game stands, and the chances.
/undo takes back a real die, and /undo 3 takes back three.
With real dice only, it also takes back an answer from before the first die.
/quit leaves. A game can be continued later.
/help tells this again.";

/// The games that only flags can ask for.
pub fn other_games(telling: Telling) -> String {
    let flag = telling.flag();
    format!(
        "To play a bot, start Saloon with: saloon 21 {flag} --bot sheriff\n\
         To take turns: saloon west {flag} --names Ann,Bo,Cy --take-turns\n\
         To throw real dice, add --real-dice to either."
    )
}

pub const WAY_OUT: &str = "Type /help for help, or /quit to leave.";
pub const NOTHING_TO_UNDO: &str = "There is no real die to take back.";

/// What `/help` tells, after some lines about the question at hand.
pub fn help(topic: impl AsRef<str>, telling: Telling) -> String {
    format!("{}\n{}\n{COMMANDS}", topic.as_ref().trim_end(), other_games(telling))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlashCommand {
    Help,
    Odds,
    Undo { dice: usize },
    Quit,
}

impl SlashCommand {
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
    Command(SlashCommand),
    Failed(Report),
}

impl<E: Into<Report>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
