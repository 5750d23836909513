//! Who plays, and by which house rules. Flags and forms fill this in, and a [`Record`] keeps it.

use std::collections::HashMap;

use clap::ValueEnum;

use super::{
    DiceSource, Record, Seeds, twenty_one::TwentyOneSettings, wild_west::WildWestSettings,
};
use crate::{
    Name, Seat,
    rules::bot::Bot,
    text::{
        named::Named,
        words::{counted, grouped},
    },
};

/// More names than this make too long a line.
const NAMES_LISTED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum GameKind {
    #[value(help = "Pass or roll. The first to 21 loses.")]
    TwentyOne,
    #[value(help = "The lowest roll loses a life.")]
    WildWest,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::TwentyOne => "Twenty One",
            Self::WildWest => "Wild, Wild, West!",
        }
    }

    /// For where room is short.
    pub fn short_title(self) -> &'static str {
        match self {
            Self::TwentyOne => self.title(),
            Self::WildWest => "Wild West!",
        }
    }
}

/// Whoever sits in a seat.
#[derive(Clone, Debug)]
pub struct Player {
    /// In an unnamed seat it is blank, or in Twenty One, John or Mary.
    pub name: Name,
    /// Whether that name stands for somebody, whose games can be counted.
    pub is_named: bool,
    pub bot: Option<Bot>,
}

/// Equal for two seats with the same player. An unnamed John is no person of that name.
pub type Identity = (String, bool, Option<Bot>);

impl Player {
    pub fn identity(&self) -> Identity {
        (self.name.key(), self.is_named, self.bot)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Settings {
    TwentyOne(TwentyOneSettings),
    WildWest(WildWestSettings),
}

impl Settings {
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::TwentyOne => Self::TwentyOne(Default::default()),
            GameKind::WildWest => Self::WildWest(Default::default()),
        }
    }

    /// The record of a game that has not begun. Without dice, it gets those of a fresh seed.
    pub fn into_record(self, dice: Option<DiceSource>, seeds: &mut Seeds) -> Record {
        match self {
            Self::TwentyOne(settings) => Record::TwentyOne(settings.into_record(dice, seeds)),
            Self::WildWest(settings) => Record::WildWest(settings.into_record(dice, seeds)),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::TwentyOne(_) => GameKind::TwentyOne,
            Self::WildWest(_) => GameKind::WildWest,
        }
    }

    pub fn has_usual_rules(&self) -> bool {
        match self {
            Self::TwentyOne(game) => game.rules == Default::default(),
            Self::WildWest(game) => game.rules == Default::default(),
        }
    }

    pub fn seats(&self) -> usize {
        match self {
            Self::TwentyOne(_) => 2,
            Self::WildWest(game) => game.headcount.players(),
        }
    }

    /// By seat. In Wild West the list ends with the last name.
    pub fn players(&self) -> Vec<Player> {
        match self {
            Self::TwentyOne(game) => {
                let player = |seat: Seat| {
                    let bot = game.bot_at(seat);
                    let is_named = bot.is_some() || !game.names[seat.index()].is_blank();
                    Player { name: game.name(seat), is_named, bot }
                };
                Seat::BOTH.map(player).into()
            }
            Self::WildWest(game) => {
                let player = |name: &Name| Player {
                    name: name.clone(),
                    is_named: !name.is_blank(),
                    bot: None,
                };
                game.names.iter().map(player).collect()
            }
        }
    }

    /// The players who have a name and are no bot.
    pub fn people(&self) -> impl Iterator<Item = (Seat, Name)> + use<> {
        let players = self.players().into_iter().enumerate();
        players
            .filter(|(_, player)| player.bot.is_none() && player.is_named)
            .map(|(index, player)| (Seat::at(index), player.name))
    }

    /// Whether two different people sit at it. Any other game is practice.
    pub fn is_between_people(&self) -> bool {
        let mut keys = self.people().map(|(_, name)| name.key());
        keys.next().is_some_and(|first| keys.any(|other| other != first))
    }

    /// A warning, if the standings could not tell two of the people apart.
    pub fn namesakes(&self) -> Option<String> {
        let mut seen = HashMap::new();
        self.people().find_map(|(_, name)| {
            let first = seen.insert(name.key(), name.clone())?;
            Some(format!("{first} and {name} count as one player in the standings"))
        })
    }

    /// A warning, if somebody goes by a name that the standings will not have.
    pub fn uncounted(&self) -> Option<String> {
        let stock =
            self.players().into_iter().filter(|player| !player.is_named && !player.name.is_blank());
        let stock: Vec<_> = stock.map(|player| player.name.to_string()).collect();
        let are = if stock.len() == 1 { "is" } else { "are" };
        (!stock.is_empty())
            .then(|| format!("{} {are} unnamed, and not in the standings", stock.join(" and ")))
    }

    /// What to call a player outside the log.
    pub fn title(&self, seat: Seat) -> String {
        match self {
            Self::TwentyOne(game) => game.name(seat).to_string(),
            Self::WildWest(game) => game.title(seat),
        }
    }

    /// `Ann vs Bo`, `Ann, Bo, Cy` or `4 players`.
    pub fn who_plays(&self) -> String {
        self.who_plays_up_to(NAMES_LISTED)
    }

    /// The same with at `most` so many names.
    pub fn who_plays_up_to(&self, most: usize) -> String {
        let named = self.players().into_iter().filter(|player| !player.name.is_blank());
        let names: Vec<_> = named.take(most).map(|named| named.name.to_string()).collect();
        match self.seats() - names.len() {
            _ if self.kind() == GameKind::TwentyOne => names.join(" vs "),
            _ if names.is_empty() => counted(self.seats(), "player", "players"),
            0 => names.join(", "),
            others => format!("{} and {} more", names.join(", "), grouped(others)),
        }
    }

    /// `Twenty One (Ann vs Bo)`.
    pub fn summary(&self) -> String {
        format!("{} ({})", self.kind().title(), self.who_plays())
    }

    /// The rules for a newcomer, in a few short lines.
    pub fn instructions(&self) -> String {
        match self {
            Self::TwentyOne(game) => include_str!("../../assets/twenty-one.txt")
                .replace("{target}", &game.rules.target().to_string())
                .replace("{passes}", &counted(game.rules.passes().into(), "pass", "passes")),
            Self::WildWest(game) => include_str!("../../assets/wild-west.txt")
                .replace("{lives}", &counted(game.rules.lives().into(), "life", "lives"))
                .replace("{scoring}", &game.rules.scoring().about()),
        }
    }
}
