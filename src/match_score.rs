//! The score of a match of Twenty One, which goes on whenever the same two play again tonight.

use jiff::Timestamp;

use crate::{
    evening::Evening,
    save::Listing,
    session::{Player, Record, Settings},
};

/// The games that each seat has won before this one. `just_played` is the game before it in this
/// Saloon, which may have been saved outside the state folder, or not at all.
pub fn tally(
    table: &Settings,
    just_played: Option<&Record>,
    listings: &[Listing],
    now: Timestamp,
) -> [u32; 2] {
    let tonight = Evening::until(now, listings);
    let tonights = Listing::readable(listings).filter(|(listing, _)| tonight.includes(listing));
    let games = just_played.filter(|game| Listing::of(game, listings).is_none()).into_iter();
    let identities =
        |table: &Settings| Vec::from_iter(table.players().iter().map(Player::identity));
    let seated = identities(table);
    let tally_after = |game: &Record| {
        let Record::TwentyOne(duel) = game else { return None };
        let [first, second] = duel.outcome.map(|_| duel.final_tally())?;
        let players = identities(&game.settings());
        let has_swapped = players.iter().rev().eq(&seated);
        has_swapped.then_some([second, first]).or((players == seated).then_some([first, second]))
    };
    games.chain(tonights.map(|(_, game)| game)).find_map(tally_after).unwrap_or_default()
}
