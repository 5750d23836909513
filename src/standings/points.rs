//! The points that one game gives.

use std::{collections::HashSet, hash::Hash};

use crate::{
    save::Listing,
    session::{Player, Record},
};

/// The rule, as the screen and the help give it.
pub const POINTS_RULE: &str =
    "A point per rival outlasted; a winner's are doubled, and at least 2.";

/// By seat, as far as the seats have names. A seat has none if it is unnamed, or if its name has
/// done better in another. Two seats have one name if they have one `identity`.
pub(super) fn by_seat<T: Eq + Hash>(
    game: &Record,
    places: &[usize],
    players: &[Player],
    mut identity: impl FnMut(&Player) -> T,
) -> Vec<Option<usize>> {
    let mut rivals: Vec<usize> =
        (0..players.len()).filter(|&seat| players[seat].is_named).collect();
    rivals.sort_by_key(|&seat| places[seat]);
    let mut seen = HashSet::new();
    rivals.retain(|&seat| seen.insert(identity(&players[seat])));

    let mut points = vec![None; players.len()];
    for &seat in &rivals {
        let outlasted =
            rivals.len() - rivals.partition_point(|&rival| places[rival] <= places[seat]);
        let has_won = game.winner().is_some_and(|winner| winner.index() == seat);
        points[seat] = Some(if has_won { 2 * outlasted.max(1) } else { outlasted });
    }
    points
}

/// What a game has added to the standings, by seat. That is nothing unless it is in the state
/// folder and counts.
pub fn points_from(game: &Record, listings: &[Listing]) -> Vec<Option<usize>> {
    let counted = Listing::of(game, listings).filter(|_| game.counts_in_standings());
    let Some(listing) = counted else { return Vec::new() };
    by_seat(game, &listing.places, &game.settings().players(), Player::identity)
}
