//! The score of a match of Twenty One: a count of the games between the same two on one evening.

use jiff::Timestamp;

use crate::{
    evening::Evening,
    save::Listing,
    session::{GameKind, Player, Record},
};

/// How many of tonight's other games each seat of a duel has won against the other. A duel that is
/// over belongs to the evening on which it ended.
pub fn other_wins(duel: &Record, listings: &[Listing], now: Timestamp) -> [u32; 2] {
    let ended = duel.outcome().and_then(|_| Listing::of(duel, listings));
    let evening = Evening::until(ended.map_or(now, |listing| listing.last_played), listings);
    let identities =
        |game: &Record| Vec::from_iter(game.settings().players().iter().map(Player::identity));
    let seated = identities(duel);
    let mut wins = [0, 0];
    for (listing, game) in Listing::without_copies(listings) {
        if game.kind() == GameKind::TwentyOne
            && game.dice().is_fair()
            && evening.includes(listing)
            && game != duel
            && let Some(winner) = game.winner()
        {
            let players = identities(game);
            let seat_of = |index| seated.iter().position(|player| *player == players[index]);
            // Namesakes are one player, who has no match.
            if let [Some(won), Some(lost)] =
                [winner.index(), winner.opponent().index()].map(seat_of)
                && won != lost
            {
                wins[won] += 1;
            }
        }
    }
    wins
}
