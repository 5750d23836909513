//! Carries out the effects that need the disk or a solver.

use jiff::Timestamp;

use super::{
    folder_cache::SavedGames,
    message::{AppEvent, Effect},
};
use crate::{
    match_score, people,
    save::{self, GameElsewhere, Listing, RenameError, Store},
    session::GameKind,
};

/// Does it on the caller's thread, and returns the app's answer if there is one.
pub fn run(effect: Effect, store: &Store) -> Option<AppEvent> {
    Some(match effect {
        Effect::SaveIn(target) => {
            store.begin(target);
            return None;
        }
        Effect::Save(save) => {
            store.save(save);
            return None;
        }
        Effect::ReadBack(action) => AppEvent::ReadBack(store.read_back(), action),
        Effect::Scan(scan) => {
            let games = store.list().map(|listings| {
                SavedGames::new(listings, store.games_elsewhere(), Timestamp::now())
            });
            AppEvent::Scanned(scan, games.map_err(|error| error.to_string()).into())
        }
        Effect::Solve(problem) => AppEvent::Solved(problem.solve()),
        Effect::Recall(kind) => {
            recall(kind, &store.list().unwrap_or_default(), &store.games_elsewhere())
        }
        Effect::CountTally(duel) => {
            AppEvent::TallyCounted(match_score::opening_tally(&duel, store))
        }
        Effect::Peek(path) => AppEvent::Peeked(save::peek(&path).map(|(game, _)| game)),
        Effect::Open(path, mode) => AppEvent::Opened(store.open(&path).into(), mode),
        Effect::Delete(path) => AppEvent::Deleted(store.delete(path.clone()), path),
        Effect::Rename(rename, merging) => {
            let listings = store.list().map_err(RenameError::from);
            AppEvent::RenameDone(
                listings.and_then(|listings| people::rename(&listings, rename, merging)),
            )
        }
        // These are for the terminal, which only the event loop has.
        Effect::Quit | Effect::Interrupt | Effect::Suspend | Effect::Repaint => return None,
    })
}

/// Answers with the newest game of a kind, in the folder or not.
pub fn recall(kind: GameKind, listings: &[Listing], elsewhere: &[GameElsewhere]) -> AppEvent {
    let listed =
        Listing::last_table(kind, listings).map(|(listing, game)| (game, listing.last_played));
    let elsewhere = elsewhere.iter().map(|other| (&other.game, other.last_played));
    let tables = elsewhere.filter(|(game, _)| game.kind() == kind).chain(listed);
    AppEvent::Recalled(kind, tables.max_by_key(|&(_, time)| time).map(|(game, _)| game.clone()))
}
