//! The state folder, and the games in it.

use std::path::{Path, PathBuf};
use std::{env, fs, time::SystemTime};

use etcetera::BaseStrategy;

use super::{Fault, format, read};
use crate::session::{GameKind, Outcome, Record};
use crate::text::counted;

/// Where games are kept, unless the user has no home.
pub(super) fn state_folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = || {
        let platform = etcetera::choose_base_strategy().ok()?;
        Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
            .filter(|path| path.is_absolute())
    };
    Some(chosen.or_else(usual)?.join("saloon"))
}

/// A file in the state folder.
#[derive(Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub last_played: SystemTime,
    pub game: Result<Summary, Fault>,
}

impl Listing {
    pub fn is_unfinished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| !game.is_over)
    }
}

/// A game in a few words.
#[derive(Clone, Debug)]
pub struct Summary {
    pub kind: GameKind,
    pub players: String,
    pub result: String,
    pub is_over: bool,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let winner = record.outcome().and_then(Outcome::winner);
        let (players, winner, round) = match record {
            Record::TwentyOne(game) => (
                format!("{} vs {}", game.names[0], game.names[1]),
                winner.map(|seat| game.name(seat).to_string()),
                game.turns / 2 + 1,
            ),
            Record::WildWest(game) => {
                let count = counted(game.players(), "player", "players");
                let names: Vec<&str> =
                    game.names.iter().take(8).map(|name| name.as_str()).collect();
                let players =
                    if names.is_empty() { count } else { format!("{count}: {}", names.join(", ")) };
                (players, winner.map(|seat| game.title(seat)), game.rounds.max(1))
            }
        };
        let result = match (winner, record.outcome()) {
            (Some(winner), _) => format!("{winner} won"),
            (None, Some(Outcome::OutOfDice)) => "dice ran out".to_owned(),
            (None, Some(_)) => "nobody won".to_owned(),
            (None, None) => format!("left in round {round}"),
        };
        Self { kind: record.kind(), players, result, is_over: record.outcome().is_some() }
    }
}

/// The files in the state folder. Each is read only when the iterator reaches it, and its game
/// is not played through until it is [opened](super::open).
pub fn newest_first() -> impl Iterator<Item = Listing> {
    let mut files = state_folder().map(|folder| json_files(&folder)).unwrap_or_default();
    files.sort_unstable();
    files.into_iter().rev().map(|(last_played, path)| {
        let game =
            read(&path).and_then(|bytes| format::decode(&bytes)).map(|record| Summary::of(&record));
        Listing { path, last_played, game }
    })
}

fn json_files(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let dated =
        entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
    dated
        .filter(|(_, path)| path.extension().is_some_and(|extension| extension == "json"))
        .collect()
}
