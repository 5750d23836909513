//! Turns the arguments of the game commands into a checked [`Launch`].

use std::path::{Path, PathBuf};

use color_eyre::eyre::{OptionExt, Result, bail};

use super::{Usage, args};
use crate::launch::{Flags, Launch};
use crate::rules::{twenty_one, wild_west};
use crate::save::{self, Listing, SaveTarget};
use crate::session::dice_source::{DiceSource, Seeds};
use crate::session::settings::{Settings, TwentyOneSettings, WildWestSettings};
use crate::session::{GameKind, Record, headcount::Headcount, wild_west::TooManyNames};
use crate::{Name, Seat, shell};

pub fn twenty_one(args: args::TwentyOne) -> Result<Launch> {
    let (bot, dice) = (args.bot, args.options.dice_source());
    let names = match (args.names.as_deref(), bot) {
        (None, _) => {
            let flags = Flags { bot, dice, ..args.rules.flags() };
            return Ok(Launch::Setup(GameKind::TwentyOne, flags, args.options.target()?));
        }
        (Some([first, second]), _) => [first.clone(), second.clone()],
        (Some([first]), Some(_)) => [first.clone(), Name::default()],
        _ => bail!(Usage::of("--names takes two names, as in Ann,Bo, or one name with --bot")),
    };
    let rules = args.rules.or_usual();
    let settings = TwentyOneSettings { names, bot, bot_seat: Seat::SECOND, rules, dice };
    play(Settings::TwentyOne(settings), &args.options)
}

pub fn wild_west(args: args::WildWest) -> Result<Launch> {
    let (names, takes_turns, dice) = (args.names, args.take_turns, args.options.dice_source());
    let headcount = match args.players {
        None if names.is_empty() => {
            let flags = Flags { takes_turns, dice, ..args.rules.flags() };
            return Ok(Launch::Setup(GameKind::WildWest, flags, args.options.target()?));
        }
        None => Headcount::exactly(names.len()).map_err(Usage::of)?,
        Some(headcount) => headcount,
    };
    TooManyNames::check(&names, &headcount).map_err(Usage::of)?;
    let settings =
        WildWestSettings { headcount, names, rules: args.rules.or_usual(), takes_turns, dice };
    play(Settings::WildWest(settings), &args.options)
}

fn play(settings: Settings, options: &args::GameOptions) -> Result<Launch> {
    Ok(Launch::Play(settings.into_record(&mut Seeds::fresh()), options.target()?))
}

pub fn resume(file: Option<PathBuf>) -> Result<Launch> {
    let (record, target) = match file {
        Some(path) => save::open(&path)?,
        None => open_newest(Listing::can_continue, Listing::is_unfinished)?
            .ok_or_eyre("there is no unfinished game to resume")?,
    };
    Ok(Launch::Play(record, target))
}

pub fn replay(file: Option<PathBuf>) -> Result<Launch> {
    let (record, _) = match file {
        Some(path) => save::open(&path)?,
        None => open_newest(|_| true, |_| true)?.ok_or_eyre("there is no saved game to replay")?,
    };
    Ok(Launch::Replay(record))
}

/// Opens the newest game that is `preferred`, or else the newest that `will_do`. Bad files are
/// named and passed over.
fn open_newest(
    preferred: fn(&Listing) -> bool,
    will_do: fn(&Listing) -> bool,
) -> Result<Option<(Record, SaveTarget)>> {
    let open = |path: &Path| save::open(path).map_err(shell::warn).ok();
    let mut others = Vec::new();
    for listing in save::newest_first()? {
        if let Some(complaint) = listing.complaint() {
            shell::warn(complaint);
        } else if preferred(&listing) {
            if let Some(opened) = open(&listing.path) {
                return Ok(Some(opened));
            }
        } else if will_do(&listing) {
            others.push(listing.path);
        }
    }
    Ok(others.iter().find_map(|path| open(path)))
}

impl args::TwentyOneRules {
    fn flags(&self) -> Flags {
        Flags { target: self.target, passes: self.passes, ..Flags::default() }
    }

    pub fn or_usual(&self) -> twenty_one::Rules {
        self.flags().twenty_one_rules(Default::default())
    }
}

impl args::WildWestRules {
    fn flags(&self) -> Flags {
        Flags { lives: self.lives, scoring: self.scoring, ..Flags::default() }
    }

    pub fn or_usual(&self) -> wild_west::Rules {
        self.flags().wild_west_rules(Default::default())
    }
}

impl args::GameOptions {
    fn dice_source(&self) -> Option<DiceSource> {
        let real = self.real_dice.then_some(DiceSource::Real(Vec::new()));
        self.seed.map(DiceSource::Seed).or(self.dice.clone().map(DiceSource::Listed)).or(real)
    }

    fn target(&self) -> Result<SaveTarget> {
        match &self.save {
            Some(path) if path.symlink_metadata().is_ok() => {
                bail!("{} already exists, and --save never replaces a file", path.display())
            }
            Some(path) => Ok(SaveTarget::NewFile(path.clone())),
            None => Ok(SaveTarget::StateFolder),
        }
    }
}
