//! The score of a match of Twenty One: a count of the games between the same two on one evening.

use jiff::Timestamp;

use crate::{
    Seat,
    evening::Evening,
    save::{GameElsewhere, Listing, Store},
    session::{GameKind, Identity, Player, Record},
};

/// The score to save with a duel that is beginning. It reads the folder.
pub fn opening_tally(duel: &Record, store: &Store) -> [u32; 2] {
    let listings = store.list().unwrap_or_default();
    other_wins(duel, &listings, &store.games_elsewhere(), Timestamp::now())
}

/// How many of tonight's other games each seat of a duel has won against the other. A duel that is
/// over belongs to the evening on which it ended.
pub fn other_wins(
    duel: &Record,
    listings: &[Listing],
    elsewhere: &[GameElsewhere],
    now: Timestamp,
) -> [u32; 2] {
    let ended = duel.outcome().and_then(|_| Listing::of(duel, listings));
    let time = ended.map_or(now, |listing| listing.last_played);
    let evening = Evening::of_game(&duel.settings(), time, listings);
    let mut games: Vec<&Record> = Listing::without_copies(listings)
        .map(|(listing, game)| (game, listing.last_played))
        .chain(elsewhere.iter().map(|other| (&other.game, other.last_played)))
        .filter_map(|(game, time)| evening.includes(time).then_some(game))
        .collect();
    // Another game may have gone the very same way.
    if let Some(own) = games.iter().position(|&game| game == duel) {
        games.remove(own);
    }

    let seated = identities(duel);
    let mut wins = [0, 0];
    for seat in games.into_iter().filter_map(|game| winning_seat(game, &seated)) {
        wins[seat] += 1;
    }
    wins
}

/// Which of the two who are `seated` has won this game, if it was a fair duel between them.
fn winning_seat(game: &Record, seated: &[Identity]) -> Option<usize> {
    let is_a_fair_duel = game.kind() == GameKind::TwentyOne && game.dice().is_fair();
    let winner = game.winner().filter(|_| is_a_fair_duel)?;
    let players = identities(game);
    let seat_of = |seat: Seat| seated.iter().position(|player| *player == players[seat.index()]);
    let won = seat_of(winner)?;
    // Namesakes are one player, who has no match.
    (won != seat_of(winner.opponent())?).then_some(won)
}

fn identities(game: &Record) -> Vec<Identity> {
    game.settings().players().iter().map(Player::identity).collect()
}
