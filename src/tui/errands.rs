//! Carries out the effects that need the disk or a solver.

use jiff::Timestamp;

use super::{
    folder_cache::SavedGames,
    message::{AppEvent, Effect},
};
use crate::{
    match_score, people,
    save::{self, Listing, RenameError, Store},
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
            let games = store.list().map(|listings| SavedGames::new(listings, Timestamp::now()));
            AppEvent::Scanned(scan, games.map_err(|error| error.to_string()).into())
        }
        Effect::Solve(problem) => AppEvent::Solved(problem.solve()),
        Effect::Recall(kind) => {
            let listings = store.list_with_games_elsewhere();
            AppEvent::Recalled(
                kind,
                Listing::last_table(kind, &listings).map(|(_, game)| game.clone()),
            )
        }
        Effect::CountMatch { duel, is_new } => {
            let listings = store.list_with_games_elsewhere();
            let wins = match_score::other_wins(&duel, &listings, Timestamp::now());
            AppEvent::MatchCounted { wins, is_new }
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
