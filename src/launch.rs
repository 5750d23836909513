//! What the user asked for, checked and ready for either front end.

use crate::Seat;
use crate::rules::{bot::Bot, twenty_one, wild_west, wild_west::Scoring};
use crate::save::SaveTarget;
use crate::session::{GameKind, Record, dice_source::DiceSource, settings::Settings};

/// What a front end does first.
#[derive(Debug)]
pub enum Launch {
    Menu,
    /// Ask who is playing, and then start.
    Setup(GameKind, Flags, SaveTarget),
    /// Start a game, or go on with one.
    Play(Record, SaveTarget),
    Replay(Record),
}

/// Whether a game is played on, or only watched again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Live,
    Replay,
}

/// The settings that the command line gave.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub bot: Option<Bot>,
    pub target: Option<u8>,
    pub passes: Option<u8>,
    pub lives: Option<u8>,
    pub scoring: Option<Scoring>,
    pub takes_turns: bool,
    pub dice: Option<DiceSource>,
}

impl Flags {
    /// These settings, with each flag that was given in place of its own.
    pub fn over(&self, mut settings: Settings) -> Settings {
        match &mut settings {
            Settings::TwentyOne(game) => {
                if self.bot.is_some() {
                    // The flag seats the bot second, under its own name.
                    if game.bot_at(Seat::FIRST).is_some() {
                        game.swap_seats();
                    }
                    (game.bot, game.bot_seat) = (self.bot, Seat::SECOND);
                    game.names[1] = Default::default();
                }
                game.rules = self.twenty_one_rules(game.rules);
                game.dice = self.dice.clone().or(game.dice.take());
            }
            Settings::WildWest(game) => {
                game.takes_turns |= self.takes_turns;
                game.rules = self.wild_west_rules(game.rules);
                game.dice = self.dice.clone().or(game.dice.take());
            }
        }
        settings
    }

    // Each number was held to its limits when it was parsed, so neither of these falls back.

    pub fn twenty_one_rules(&self, rules: twenty_one::Rules) -> twenty_one::Rules {
        let target = self.target.unwrap_or(rules.target());
        twenty_one::Rules::new(target, self.passes.unwrap_or(rules.passes())).unwrap_or(rules)
    }

    pub fn wild_west_rules(&self, rules: wild_west::Rules) -> wild_west::Rules {
        let lives = self.lives.unwrap_or(rules.lives());
        wild_west::Rules::new(lives, self.scoring.unwrap_or(rules.scoring())).unwrap_or(rules)
    }
}
