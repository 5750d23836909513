//! Turns the arguments of the game commands into a checked [`Launch`].

use std::path::PathBuf;

use color_eyre::eyre::{Result, bail};

use super::{Usage, args};
use crate::launch::{House, Launch, Plan};
use crate::rules::{OutOfRange, twenty_one, wild_west};
use crate::save::{self, Listing, OpenError, SaveTarget};
use crate::session::dice_source::{DiceSource, Seeds};
use crate::session::{self, Record, headcount::Headcount, wild_west::TooManyNames};
use crate::{Name, shell};

pub fn twenty_one(args: args::TwentyOne) -> Result<Launch> {
    let (rules, bot, dice) = (args.rules.checked()?, args.bot, args.options.dice_source());
    let names = match (args.names.as_deref(), bot) {
        (None, _) => {
            return Ok(Launch::Setup(
                Plan { game: House::TwentyOne(rules, bot), dice },
                args.options.target()?,
            ));
        }
        (Some([first, second]), _) => [first.clone(), second.clone()],
        (Some([first]), Some(_)) => [first.clone(), Name::default()],
        _ => bail!(Usage::of("--names takes two names, as in Ann,Bo, or one name with --bot")),
    };
    let mut seeds = Seeds::fresh();
    let record =
        session::twenty_one::Record::new(names, bot, rules, seeds.unless_given(dice), &mut seeds);
    Ok(Launch::Play(Record::TwentyOne(record), args.options.target()?))
}

pub fn wild_west(args: args::WildWest) -> Result<Launch> {
    let (rules, dice) = (args.rules.checked()?, args.options.dice_source());
    let headcount = match (args.players, args.names.len()) {
        (None, 0) => {
            return Ok(Launch::Setup(
                Plan { game: House::WildWest(rules), dice },
                args.options.target()?,
            ));
        }
        (None, names) => Headcount::exactly(names).map_err(Usage::of)?,
        (Some(headcount), _) => headcount,
    };
    TooManyNames::check(&args.names, &headcount).map_err(Usage::of)?;
    let record = session::wild_west::Record::new(
        headcount,
        args.names,
        rules,
        Seeds::fresh().unless_given(dice),
    );
    Ok(Launch::Play(Record::WildWest(record), args.options.target()?))
}

pub fn resume(file: Option<PathBuf>) -> Result<Launch> {
    let (record, target) =
        open(file, Listing::is_unfinished, "there is no unfinished game to resume")?;
    Ok(Launch::Play(record, target))
}

pub fn replay(file: Option<PathBuf>) -> Result<Launch> {
    let (record, _) = open(file, |_| true, "there is no saved game to replay")?;
    Ok(Launch::Replay(record))
}

/// Opens the file, or else the newest game that is `wanted`. Bad files are named and passed over.
fn open(
    file: Option<PathBuf>,
    wanted: fn(&Listing) -> bool,
    if_none: &'static str,
) -> Result<(Record, SaveTarget)> {
    if let Some(path) = file {
        return Ok(save::open(&path)?);
    }
    for listing in save::newest_first().filter(|listing| wanted(listing) || listing.game.is_err()) {
        let Listing { path, game, .. } = listing;
        match game
            .map_err(|fault| OpenError { path: path.clone(), fault })
            .and_then(|_| save::open(&path))
        {
            Ok(opened) => return Ok(opened),
            Err(error) => shell::warn(error),
        }
    }
    bail!(if_none)
}

impl args::TwentyOneRules {
    pub fn checked(&self) -> Result<twenty_one::Rules, OutOfRange> {
        twenty_one::Rules::new(self.target, self.passes)
    }
}

impl args::WildWestRules {
    pub fn checked(&self) -> Result<wild_west::Rules, OutOfRange> {
        wild_west::Rules::new(self.lives, self.scoring)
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
