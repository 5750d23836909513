//! The lines of a Wild West round, each of which can be had without those before it.

use super::Line;
use crate::rules::wild_west::{Ending, Game, Player};
use crate::{Seat, Throw};

/// A round opens with a blank line and its number.
const FIRST_THROW: usize = 2;

/// Something that happened in a game. Each event is one line of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RoundBegan(usize),
    Threw { seat: Seat, throw: Throw, score: u16 },
    SatOut(Seat),
    Lowest(u16),
    LostLife(Seat),
    LivesCounted,
    Lives(Seat, u8),
    Ended(Ending),
}

/// A round that has been played. It can have 300,000 lines, so they are made on demand.
pub trait Round {
    fn number(&self) -> usize;
    fn seats(&self) -> usize;
    /// A player's throw and its score, unless they were out before this round.
    fn throw(&self, seat: Seat) -> Option<(Throw, u16)>;
    fn lowest(&self) -> u16;
    fn losers(&self) -> &[Seat];
    fn lives_after(&self, seat: Seat) -> u8;

    /// How many lines there are up to and including the throws of this many seats.
    fn lines_through_throws(&self, seats: usize) -> usize {
        FIRST_THROW + seats
    }

    fn lines_through_lowest(&self) -> usize {
        self.lines_through_throws(self.seats()) + 1
    }

    fn line_count(&self) -> usize {
        self.lines_through_lowest() + self.losers().len() + 1 + self.seats()
    }

    /// The line at an index below [`line_count`](Self::line_count).
    fn line(&self, index: usize) -> Line {
        let first_loss = self.lines_through_lowest();
        let lives_heading = first_loss + self.losers().len();
        Line::WildWest(match index {
            _ if index < self.lines_through_throws(self.seats()) => {
                return Line::of_throws(self.number(), index, |seat| self.throw(seat));
            }
            _ if index < first_loss => Event::Lowest(self.lowest()),
            _ if index < lives_heading => Event::LostLife(self.losers()[index - first_loss]),
            _ if index == lives_heading => Event::LivesCounted,
            _ => {
                let seat = Seat::at(index - lives_heading - 1);
                Event::Lives(seat, self.lives_after(seat))
            }
        })
    }
}

impl Line {
    /// One of the lines of a round up to its last throw, which do not depend on how it ends.
    pub fn of_throws(
        round: usize,
        index: usize,
        throw: impl Fn(Seat) -> Option<(Throw, u16)>,
    ) -> Self {
        match index.checked_sub(FIRST_THROW).map(Seat::at) {
            None if index == 0 => Self::Blank,
            None => Self::WildWest(Event::RoundBegan(round)),
            Some(seat) => Self::WildWest(match throw(seat) {
                Some((throw, score)) => Event::Threw { seat, throw, score },
                None => Event::SatOut(seat),
            }),
        }
    }
}

/// The round that a game has just played.
pub struct LatestRound {
    number: usize,
    lowest: u16,
    /// By seat. `None` for those who were already out.
    players: Vec<Option<Player>>,
    losers: Vec<Seat>,
}

impl LatestRound {
    pub fn of(game: &Game) -> Self {
        let mut players = vec![None; game.seats()];
        for &player in game.latest_throwers() {
            players[player.seat.index()] = Some(player);
        }
        let lowest = game.latest_throwers().map(|player| player.score).min().unwrap_or(0);
        let losers = players.iter().flatten().filter(|player| player.score == lowest);
        let losers = losers.map(|player| player.seat).collect();
        Self { number: game.rounds(), lowest, players, losers }
    }
}

impl Round for LatestRound {
    fn number(&self) -> usize {
        self.number
    }

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn throw(&self, seat: Seat) -> Option<(Throw, u16)> {
        self.players[seat.index()].map(|player| (player.throw, player.score))
    }

    fn lowest(&self) -> u16 {
        self.lowest
    }

    fn losers(&self) -> &[Seat] {
        &self.losers
    }

    fn lives_after(&self, seat: Seat) -> u8 {
        self.players[seat.index()].map_or(0, |player| player.lives)
    }
}
