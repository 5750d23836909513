//! Turns the arguments of the game commands into a checked [`Launch`].

use std::path::PathBuf;

use color_eyre::eyre::{OptionExt, Result, bail};

use super::{Usage, args, lists};
use crate::{
    Name, Seat,
    launch::Launch,
    rules::{twenty_one, wild_west},
    save::{self, Listing, SaveTarget},
    session::{
        DiceSource, GameKind, Headcount, Record, Session, Settings, TwentyOneSettings,
        WildWestSettings, parse_names,
    },
    shell,
    text::{
        left_out::LeftOut,
        lists::{is_separator, read_list},
    },
};

/// The full screen's setup opens on the last settings, with the flags over them.
pub fn twenty_one(args: args::TwentyOne, is_full_screen: bool) -> Result<Launch> {
    let has_setup = args.names.is_empty();
    let last = (has_setup && is_full_screen).then_some(GameKind::TwentyOne).and_then(last_table);
    let mut settings = match last.as_ref().map(Record::next_table) {
        Some(Settings::TwentyOne(table)) => table.with_unnamed_in_their_usual_seats(),
        _ => TwentyOneSettings::default(),
    };
    if args.bot.is_some() {
        // The flag seats the bot second, under its own name.
        if settings.bot_seat == Seat::FIRST {
            settings.swap_seats();
        }
        settings.bot = args.bot;
        settings.names[1] = Name::default();
    }
    let mut names = read_names(&args.names)?;
    // `Ann,` leaves the second seat unnamed.
    if args.names.join(",").contains(is_separator) && names.len() < 2 {
        names.resize(2, Name::default());
    }
    match &names[..] {
        [] if has_setup || args.bot.is_some() => {}
        [first, second] => settings.names = [first.clone(), second.clone()],
        [first] if args.bot.is_some() => settings.names[0] = first.clone(),
        _ => bail!(Usage::of("--names takes two names, as in Ann,Bo, or one name with --bot")),
    }
    settings.rules = args.rules.over(settings.rules)?;
    launch(Settings::TwentyOne(settings), has_setup, last, args.options)
}

pub fn wild_west(mut args: args::WildWest, is_full_screen: bool) -> Result<Launch> {
    // This table has no seat to leave unnamed for a script's empty variable.
    args.names.retain(|list| parse_names(list) != Ok(Vec::new()));
    let names = read_names(&args.names)?;
    let has_setup = args.players.is_none() && names.is_empty();
    let last = (has_setup && is_full_screen).then_some(GameKind::WildWest).and_then(last_table);
    let mut settings = match last.as_ref().map(Record::next_table) {
        Some(Settings::WildWest(table)) => table,
        _ => WildWestSettings::default(),
    };
    if !has_setup {
        settings.names = names;
        let headcount = args.players.map_or_else(|| Headcount::exactly(settings.names.len()), Ok);
        settings.headcount = headcount.map_err(Usage::of)?;
        settings.headcount.check_room_for(settings.names.len()).map_err(Usage::of)?;
    }
    settings.takes_turns |= args.take_turns;
    settings.rules = args.rules.over(settings.rules)?;
    launch(Settings::WildWest(settings), has_setup, last, args.options)
}

/// The lists after each `--names`, as one. A comma at the end of one adds no seat before the next.
fn read_names(lists: &[String]) -> Result<Vec<Name>, Usage> {
    let is_no_name = |c: char| c == ',' || c.is_whitespace();
    let trimmed =
        |list: &String| read_list(list).with_commas.trim_end_matches(is_no_name).to_owned();
    parse_names(&Vec::from_iter(lists.iter().map(trimmed)).join(",")).map_err(Usage::of)
}

/// The lines of those lists that seat nobody.
pub fn left_out(lists: &[String]) -> LeftOut {
    LeftOut(lists.iter().flat_map(|list| read_list(list).left_out.0).collect())
}

fn last_table(kind: GameKind) -> Option<Record> {
    Listing::last_table(kind, &save::list().ok()?).map(|(_, game)| game.clone())
}

fn launch(
    settings: Settings,
    has_setup: bool,
    last: Option<Record>,
    options: args::GameOptions,
) -> Result<Launch> {
    let target = match options.save {
        Some(path) if path.symlink_metadata().is_ok() => {
            bail!("{} already exists, and --save never replaces a file", path.display())
        }
        Some(path) => SaveTarget::NewFile(path),
        None => SaveTarget::StateFolder,
    };
    let real = options.real_dice.then_some(DiceSource::Real(Vec::new()));
    let listed =
        options.dice.map(|words| lists::values("--dice", &words, str::parse)).transpose()?;
    let given = options.seed.map(DiceSource::Seed).or(listed.map(DiceSource::Listed)).or(real);
    let dice = given.or_else(|| last?.dice().for_next_game());
    Ok(if has_setup {
        Launch::Setup(settings, dice, target)
    } else {
        Launch::Start(settings, dice, target)
    })
}

/// Without a file, this takes what Continue would, or else a game that has not begun.
pub fn resume(file: Option<PathBuf>) -> Result<Launch> {
    let (session, target) = match file {
        Some(path) => save::open(&path)?,
        None => {
            let listings = list()?;
            let not_begun = Listing::readable(&listings).filter(|(_, game)| game.is_unplayed());
            open_first(Listing::to_continue(&listings).chain(not_begun))
                .ok_or_eyre("there is no unfinished game to resume")?
        }
    };
    Ok(Launch::Resume(session, target))
}

pub fn replay(file: Option<PathBuf>) -> Result<Launch> {
    let (session, _) = match file {
        Some(path) => save::open(&path)?,
        None => open_first(Listing::last_played_first(&list()?))
            .ok_or_eyre("there is no saved game to replay")?,
    };
    Ok(Launch::Replay(session))
}

/// The state folder, with its bad files named on standard error.
pub fn list() -> Result<Vec<Listing>> {
    let listings = save::list()?;
    Listing::warn_of_bad_files(&listings);
    Ok(listings)
}

fn open_first<'a>(
    mut games: impl Iterator<Item = (&'a Listing, &'a Record)>,
) -> Option<(Session, SaveTarget)> {
    games.find_map(|(listing, _)| save::open(&listing.path).map_err(shell::warn).ok())
}

impl args::TwentyOneRules {
    /// These rules, with each flag that was given in place of its own.
    pub fn over(&self, rules: twenty_one::Rules) -> Result<twenty_one::Rules> {
        let target = self.target.unwrap_or(rules.target());
        Ok(twenty_one::Rules::new(target, self.passes.unwrap_or(rules.passes()))?)
    }
}

impl args::WildWestRules {
    pub fn over(&self, rules: wild_west::Rules) -> Result<wild_west::Rules> {
        let lives = self.lives.unwrap_or(rules.lives());
        Ok(wild_west::Rules::new(lives, self.scoring.unwrap_or(rules.scoring()))?)
    }
}
