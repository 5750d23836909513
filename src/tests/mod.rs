//! Tests that span several modules, and the games that they and the screen tests play.

mod properties;

use clap::ValueEnum;
use jiff::Timestamp;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    Die, Name,
    launch::Launch,
    plain::{self, Console, Destination, Input, Output, Telling},
    rules::{self, bot::Bot, wild_west::Scoring},
    save::{Listing, SaveTarget, Store, decode, encode},
    session::{
        DiceSource, Headcount, Record, Seeds, Session, TwentyOneRecord, TwentyOneSettings,
        WildWestRecord, WildWestSettings,
    },
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    }
}

pub fn listed(pips: &[u8]) -> DiceSource {
    DiceSource::Listed(pips.iter().map(|&pips| Die::new(pips).unwrap()).collect())
}

pub fn names(names: &[&str]) -> Vec<Name> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

/// John against Mary or a bot, by the usual rules.
pub fn duel(bot: Option<Bot>, dice: DiceSource) -> TwentyOneRecord {
    TwentyOneSettings { bot, ..Default::default() }.into_record(Some(dice), &mut Seeds::new(0))
}

pub fn shootout(players: usize, dice: DiceSource) -> WildWestRecord {
    let headcount = Headcount::exactly(players).unwrap();
    WildWestSettings { headcount, ..Default::default() }.into_record(Some(dice), &mut Seeds::new(0))
}

/// A game as the state folder would list it.
pub fn listing(path: &str, game: Record, last_played: Timestamp) -> Listing {
    Listing::new(path.into(), last_played, Ok(game))
}

/// The game after a trip through its file.
pub fn saved_and_loaded(game: &Record) -> Record {
    decode(&encode(game, Timestamp::UNIX_EPOCH).unwrap()).unwrap().0
}

pub fn play(record: &Record) -> Launch {
    Launch::Resume(Session::resume(record.clone()).unwrap(), SaveTarget::StateFolder)
}

fn any_dice() -> impl Strategy<Value = DiceSource> {
    prop_oneof![
        3 => any::<u64>().prop_map(DiceSource::Seed),
        1 => prop::collection::vec(1..=6_u8, 0..40).prop_map(|pips| listed(&pips)),
        2 => Just(DiceSource::Real(Vec::new())),
    ]
}

/// A game that has not begun, under any house rules.
pub fn any_game() -> impl Strategy<Value = Record> {
    let bot = prop::option::of(prop::sample::select(Bot::value_variants()));
    let duels = (bot, 7..40_u8, 0..=9_u8, any_dice()).prop_map(|(bot, target, passes, dice)| {
        let mut game = duel(bot, dice);
        game.settings.rules = rules::twenty_one::Rules::new(target, passes).unwrap();
        Record::TwentyOne(game)
    });
    let scoring = prop::sample::select(Scoring::value_variants());
    let shootouts = (0..9_usize, 1..4_u8, scoring, any_dice(), any::<bool>()).prop_map(
        |(players, lives, scoring, dice, takes_turns)| {
            let mut game = shootout(players, dice);
            game.settings.rules = rules::wild_west::Rules::new(lives, scoring).unwrap();
            game.settings.takes_turns = takes_turns;
            Session::begin(Record::WildWest(game)).record()
        },
    );
    prop_oneof![duels, shootouts]
}

/// What plain mode prints when each of these characters is typed on a line of its own.
pub fn plain_log(launch: Launch, typed: &str) -> String {
    let lines: String = typed.chars().flat_map(|c| [c, '\n']).collect();
    let mut input = lines.as_bytes();
    let mut log = Vec::new();
    let mut aside = Vec::new();
    let mut console = Console::new(
        Input::new(&mut input, false),
        Output { writer: &mut log, destination: Destination::Pipe },
        Output { writer: &mut aside, destination: Destination::Pipe },
        Telling::Log,
    );
    // Input or dice may run out, which still leaves a log. A piped run saves nothing.
    let _ = plain::play(launch, &mut console, &Store::start(drop).unwrap());
    drop(console);
    let log = String::from_utf8(log).unwrap();
    // A question that got no answer is not a line.
    log[..log.rfind('\n').map_or(0, |end| end + 1)].to_owned()
}
