//! The file format, which `docs/saved-games.md` describes.
//!
//! The file has types of its own, so that renaming something in the game cannot change it.

use std::{fmt::Display, str::FromStr, sync::Arc};

use clap::ValueEnum;
use jiff::Timestamp;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    fault::{Fault, MAX_BYTES, WriteError},
    heading::{Heading, value},
};
use crate::{
    Die, Name, Seat,
    rules::{
        self,
        bot::{Bot, Coin},
        wild_west::Scoring,
    },
    session::{
        DiceSource, GameKind, Headcount, Outcome, Record, TwentyOneRecord, TwentyOneSettings,
        WildWestRecord, WildWestSettings,
    },
    text::clean::{MAX_LINE_BYTES, clean},
};

const FORMAT: &str = "saloon";
const NEWEST_VERSION: u64 = 3;
/// From this version on, a file has its game's time in it.
const FIRST_WITH_TIME: u64 = 3;

/// One of a few options, and its word in a file. A word never changes once it is released.
pub(super) trait Spelled: ValueEnum + Copy {
    fn spelling(self) -> &'static str;
}

impl Spelled for GameKind {
    fn spelling(self) -> &'static str {
        match self {
            Self::TwentyOne => "twenty-one",
            Self::WildWest => "wild-west",
        }
    }
}

impl Spelled for Scoring {
    fn spelling(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Product => "product",
            Self::Mexico => "mexico",
        }
    }
}

impl Spelled for Bot {
    fn spelling(self) -> &'static str {
        match self {
            Self::Greenhorn => "greenhorn",
            Self::Drifter => "drifter",
            Self::Gambler => "gambler",
            Self::Sheriff => "sheriff",
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TwentyOneFile {
    format: String,
    version: u64,
    game: String,
    time: Option<String>,
    names: [String; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    refused_names: [Arc<[String]>; 2],
    bot: Option<BotField>,
    target: u8,
    passes: u8,
    dice: DiceField,
    tally: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    mary_first: Option<bool>,
    answers: Vec<String>,
    turns: usize,
    result: Option<ResultField>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WildWestFile {
    format: String,
    version: u64,
    game: String,
    time: Option<String>,
    players: String,
    #[serde(default, skip_serializing_if = "is_default")]
    refused_players: Arc<[String]>,
    names: Vec<String>,
    lives: u8,
    scoring: String,
    dice: DiceField,
    #[serde(default, skip_serializing_if = "is_default")]
    take_turns: bool,
    rounds: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    throws: usize,
    result: Option<ResultField>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BotField {
    name: String,
    seat: usize,
    coin: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DiceField {
    Seed(u64),
    Listed(Vec<u8>),
    Real(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ResultField {
    Winner(usize),
    Nobody,
    OutOfDice,
}

/// Gives only what [`decode`] takes back.
pub fn encode(record: &Record, time: Timestamp) -> Result<Vec<u8>, WriteError> {
    let mut bytes = match record {
        // Far too many answers are not worth copying.
        Record::TwentyOne(game) if game.answers.end() > MAX_BYTES => {
            return Err(WriteError::TooLarge);
        }
        Record::TwentyOne(game) => serde_json::to_vec_pretty(&TwentyOneFile::new(game, time))?,
        Record::WildWest(game) => serde_json::to_vec_pretty(&WildWestFile::new(game, time))?,
    };
    bytes.push(b'\n');
    if bytes.len() > MAX_BYTES {
        return Err(WriteError::TooLarge);
    }
    decode(&bytes).map_err(WriteError::Unreadable)?;
    Ok(bytes)
}

impl TwentyOneFile {
    fn new(game: &TwentyOneRecord, time: Timestamp) -> Self {
        let TwentyOneSettings { names, bot, bot_seat, rules, is_mary_first } = &game.settings;
        Self {
            format: FORMAT.to_owned(),
            version: NEWEST_VERSION,
            game: GameKind::TwentyOne.spelling().to_owned(),
            time: Some(time.to_string()),
            names: names.each_ref().map(Name::to_string),
            refused_names: game.refused_names.clone(),
            bot: bot.map(|bot| BotField {
                name: bot.spelling().to_owned(),
                seat: bot_seat.index() + 1,
                coin: game.coin.0,
            }),
            target: rules.target(),
            passes: rules.passes(),
            dice: DiceField::from(&game.dice),
            tally: game.tally,
            mary_first: game.settings.has_an_unnamed_seat().then_some(*is_mary_first),
            answers: game.answers.iter().map(str::to_owned).collect(),
            turns: game.turns,
            result: game.outcome.map(ResultField::from),
        }
    }
}

impl WildWestFile {
    fn new(game: &WildWestRecord, time: Timestamp) -> Self {
        let WildWestSettings { headcount, names, rules, takes_turns } = &game.settings;
        Self {
            format: FORMAT.to_owned(),
            version: NEWEST_VERSION,
            game: GameKind::WildWest.spelling().to_owned(),
            time: Some(time.to_string()),
            players: headcount.typed().to_owned(),
            refused_players: game.refused_counts.clone(),
            names: names.iter().map(Name::to_string).collect(),
            lives: rules.lives(),
            scoring: rules.scoring().spelling().to_owned(),
            dice: DiceField::from(&game.dice),
            take_turns: *takes_turns,
            rounds: game.rounds,
            throws: game.throws,
            result: game.outcome.map(ResultField::from),
        }
    }
}

/// The game, and its time unless the file is too old to have one. This checks every value by
/// itself, and resuming checks that they make a game together.
pub fn decode(bytes: &[u8]) -> Result<(Record, Option<Timestamp>), Fault> {
    let json = match str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}'),
        Err(error) if error.error_len().is_none() => return Err(Fault::CutOff),
        Err(_) => return Err(Fault::NotUtf8),
    };
    let (kind, time) = identify(json)?;
    let record = match kind {
        GameKind::TwentyOne => Record::TwentyOne(fields::<TwentyOneFile>(json)?.into_record()?),
        GameKind::WildWest => Record::WildWest(fields::<WildWestFile>(json)?.into_record()?),
    };
    Ok((record, time))
}

fn identify(json: &str) -> Result<(GameKind, Option<Timestamp>), Fault> {
    let heading = Heading::of(json)?;
    let text = |raw| value::<String>(raw).unwrap_or_default();
    if text(heading.format) != FORMAT {
        return Err(Fault::NotOurs);
    }
    let time = match (value(heading.version).unwrap_or(0), heading.time) {
        (0, _) => return Err(damaged("its version is not a whole number from 1 up")),
        (version, _) if version > NEWEST_VERSION => return Err(Fault::Newer(version)),
        (..FIRST_WITH_TIME, None) => None,
        (_, None) => return Err(damaged("its time is missing")),
        (_, Some(raw)) => Some(text(heading.time).parse().map_err(|_| {
            damaged(format_args!("its time is not of the form \"2026-07-04T21:30:00Z\": {raw}"))
        })?),
    };
    Ok((spelled("game", &text(heading.game))?, time))
}

fn fields<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    let in_plain_words = |message: String, rust_type| {
        message
            .replace(&format!("expected {rust_type}"), "expected a whole number within its limits")
    };
    serde_json::from_str(json).map_err(|error| {
        damaged(["u8", "u32", "u64", "usize"].into_iter().fold(brief(error), in_plain_words))
    })
}

impl TwentyOneFile {
    fn into_record(self) -> Result<TwentyOneRecord, Fault> {
        let [first, second] = self.names.map(|name| name.parse().map_err(damaged));
        let mut settings = TwentyOneSettings {
            names: [first?, second?],
            rules: rules::twenty_one::Rules::new(self.target, self.passes).map_err(damaged)?,
            ..Default::default()
        };
        if let Some(bot) = &self.bot {
            settings.bot = Some(spelled("bot", &bot.name)?);
            settings.bot_seat = seat(bot.seat, 2)?;
        }
        // Where a file does not say, John and Mary have swapped seats after each game of the match.
        let has_swapped = self.tally[0] % 2 != self.tally[1] % 2;
        settings.is_mary_first =
            self.mary_first.unwrap_or(has_swapped) && settings.has_an_unnamed_seat();
        let [first, second] = self.refused_names.map(refused::<Name>);
        let answers = self.answers.iter().map(|typed| answer(typed));
        Ok(TwentyOneRecord {
            settings,
            refused_names: [first?, second?],
            dice: self.dice.into_source()?,
            coin: Coin(self.bot.map_or(0, |bot| bot.coin)),
            tally: self.tally,
            answers: answers.collect::<Result<_, _>>()?,
            turns: self.turns,
            outcome: self.result.map(|result| result.into_outcome(2)).transpose()?,
        })
    }
}

impl WildWestFile {
    fn into_record(self) -> Result<WildWestRecord, Fault> {
        let limit = rules::wild_west::MAX_PLAYERS;
        let not_a_count = |_| damaged(format_args!("the players must be a number up to {limit}"));
        let headcount: Headcount = answer(&self.players)?.parse().map_err(not_a_count)?;
        let seats = headcount.players();
        // Before they are parsed, since a million names take much memory.
        headcount.check_room_for(self.names.len()).map_err(damaged)?;
        let names = self.names.into_iter().map(|name| name.parse().map_err(damaged));
        let scoring = spelled("scoring", &self.scoring)?;
        let settings = WildWestSettings {
            headcount,
            names: names.collect::<Result<_, _>>()?,
            rules: rules::wild_west::Rules::new(self.lives, scoring).map_err(damaged)?,
            takes_turns: self.take_turns,
        };
        Ok(WildWestRecord {
            settings,
            refused_counts: refused::<Headcount>(self.refused_players)?,
            dice: self.dice.into_source()?,
            rounds: self.rounds,
            throws: self.throws,
            outcome: self.result.map(|result| result.into_outcome(seats)).transpose()?,
        })
    }
}

impl From<&DiceSource> for DiceField {
    fn from(source: &DiceSource) -> Self {
        let pips = |dice: &[Die]| dice.iter().map(|die| die.pips()).collect();
        match source {
            DiceSource::Seed(seed) => Self::Seed(*seed),
            DiceSource::Listed(dice) => Self::Listed(pips(dice)),
            DiceSource::Real(dice) => Self::Real(pips(dice)),
        }
    }
}

impl DiceField {
    fn into_source(self) -> Result<DiceSource, Fault> {
        let dice = |pips: Vec<u8>| {
            pips.into_iter().map(Die::new).collect::<Result<_, _>>().map_err(damaged)
        };
        match self {
            Self::Seed(seed) => Ok(DiceSource::Seed(seed)),
            Self::Listed(pips) => dice(pips).map(DiceSource::Listed),
            Self::Real(pips) => dice(pips).map(DiceSource::Real),
        }
    }
}

impl From<Outcome> for ResultField {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Winner(seat) => Self::Winner(seat.index() + 1),
            Outcome::Nobody => Self::Nobody,
            Outcome::OutOfDice => Self::OutOfDice,
        }
    }
}

impl ResultField {
    fn into_outcome(self, seats: usize) -> Result<Outcome, Fault> {
        Ok(match self {
            Self::Winner(number) => Outcome::Winner(seat(number, seats)?),
            Self::Nobody => Outcome::Nobody,
            Self::OutOfDice => Outcome::OutOfDice,
        })
    }
}

fn seat(number: usize, seats: usize) -> Result<Seat, Fault> {
    let index = number.checked_sub(1).filter(|&index| index < seats);
    index.map(Seat::at).ok_or_else(|| damaged(format_args!("there is no player {number}")))
}

fn spelled<T: Spelled>(what: &str, word: &str) -> Result<T, Fault> {
    let mut options = T::value_variants().iter().copied();
    options
        .find(|option| option.spelling().eq_ignore_ascii_case(word))
        .ok_or_else(|| damaged(format_args!("there is no {what} called \"{word}\"")))
}

fn answer(typed: &str) -> Result<String, Fault> {
    if typed.len() > MAX_LINE_BYTES {
        return Err(damaged(format_args!("an answer is longer than {} bytes", MAX_LINE_BYTES)));
    }
    Ok(clean(typed))
}

/// Answers that the file says were refused, none of which may read as a `T`.
fn refused<T: FromStr>(typed: Arc<[String]>) -> Result<Arc<[String]>, Fault> {
    let answers: Arc<[String]> =
        typed.iter().map(|typed| answer(typed)).collect::<Result<_, _>>()?;
    match answers.iter().find(|answer| answer.parse::<T>().is_ok()) {
        Some(valid) => Err(damaged(format_args!("\"{valid}\" would not have been refused"))),
        None => Ok(answers),
    }
}

/// The cause may quote the file, so it is cleaned and kept short.
fn damaged(cause: impl Display) -> Fault {
    Fault::Damaged(clean(&brief(cause)))
}

fn brief(cause: impl Display) -> String {
    cause.to_string().chars().take(240).collect()
}
