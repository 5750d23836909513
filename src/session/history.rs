//! Every round of a Wild West game, kept so that any line of its log is found at once.
//!
//! The largest table writes over a hundred million lines, so none is stored. A player throws in
//! every round until they fall, which makes one byte a throw enough.

use super::wild_west::Record;
use crate::rules::wild_west::{Census, Ending, Game, Rules};
use crate::transcript::{LatestRound, Line, Round};
use crate::{Seat, Throw};

/// One player's game.
#[derive(Clone, Default)]
struct PlayerHistory {
    throws: Vec<Throw>,
    /// The rounds in which a life was lost.
    losses: Vec<u32>,
}

struct Summary {
    lowest: u16,
    losers: Vec<Seat>,
    census: Census,
    /// The length of the log at the end of the round.
    lines: usize,
}

pub struct History {
    rules: Rules,
    opening: Vec<Line>,
    players: Vec<PlayerHistory>,
    /// By round number. Round 0 is the table before the first throw.
    summaries: Vec<Summary>,
    /// The players who are out, last place first.
    fallen: Vec<Seat>,
    ending: Option<Ending>,
}

impl History {
    /// The history of a game that has not begun.
    pub fn new(record: &Record, game: &Game) -> Self {
        let opening = record.opening();
        let start = Summary {
            lowest: 0,
            losers: Vec::new(),
            census: Census::of(std::iter::repeat_n(record.rules.lives(), record.players())),
            lines: opening.len(),
        };
        Self {
            rules: record.rules,
            opening,
            players: vec![PlayerHistory::default(); record.players()],
            summaries: vec![start],
            fallen: Vec::new(),
            ending: game.ending(),
        }
    }

    /// Adds the round that the game has just played.
    pub fn add(&mut self, game: &Game) {
        let Summary { mut census, lines, .. } = self.summaries[self.rounds()];
        let round = LatestRound::of(game);
        for (index, player) in self.players.iter_mut().enumerate() {
            if let Some((throw, _)) = round.throw(Seat::at(index)) {
                player.throws.push(throw);
            }
        }
        for &seat in round.losers().iter().rev() {
            self.players[seat.index()].losses.push(round.number() as u32);
            census.record_loss(round.lives_after(seat));
            if round.lives_after(seat) == 0 {
                self.fallen.push(seat);
            }
        }
        let lines = lines + round.line_count();
        let (lowest, losers) = (round.lowest(), round.losers().to_vec());
        self.summaries.push(Summary { lowest, losers, census, lines });
        self.ending = game.ending();
    }

    pub fn seats(&self) -> usize {
        self.players.len()
    }

    pub fn rounds(&self) -> usize {
        self.summaries.len() - 1
    }

    fn round(&self, number: usize) -> PastRound<'_> {
        PastRound { history: self, number }
    }

    /// The length of the log at the end of a round.
    pub fn lines_through(&self, round: usize) -> usize {
        self.summaries[round].lines
    }

    /// The length of the log once this many seats have had their turn in a round.
    pub fn lines_through_throws(&self, round: usize, seats: usize) -> usize {
        self.lines_through(round - 1) + self.round(round).lines_through_throws(seats)
    }

    /// The length of the log once it has told the lowest score of a round.
    pub fn lines_through_lowest(&self, round: usize) -> usize {
        self.lines_through(round - 1) + self.round(round).lines_through_lowest()
    }

    /// A player's throw in a round, unless they were out or it has not been played.
    pub fn throw(&self, seat: Seat, round: usize) -> Option<Throw> {
        self.players[seat.index()].throws.get(round.checked_sub(1)?).copied()
    }

    /// The length of the whole log, with its result if it has one.
    pub fn line_count(&self) -> usize {
        self.lines_through(self.rounds())
            + self.ending.map_or(0, |ending| Line::of_ending(ending).len())
    }

    /// The line at an index below [`line_count`](Self::line_count).
    pub fn line(&self, index: usize) -> Line {
        let round = self.summaries.partition_point(|summary| summary.lines <= index);
        if round == 0 {
            return self.opening[index].clone();
        }
        let index = index - self.lines_through(round - 1);
        match self.ending {
            Some(ending) if round > self.rounds() => Line::of_ending(ending)[index].clone(),
            _ => self.round(round).line(index),
        }
    }

    /// Like [`line`](Self::line), but it goes on into the coming round, as far as its real dice
    /// have been typed.
    pub fn line_with_typed(&self, index: usize, typed: impl Fn(Seat) -> Option<Throw>) -> Line {
        let Some(index) = index.checked_sub(self.line_count()) else { return self.line(index) };
        let scored = |seat| typed(seat).map(|throw| (throw, self.rules.scoring().score(throw)));
        Line::of_throws(self.rounds() + 1, index, scored)
    }

    /// The players who lost a life in a round, in seat order.
    pub fn losers(&self, round: usize) -> &[Seat] {
        &self.summaries[round].losers
    }

    pub fn census(&self, round: usize) -> &Census {
        &self.summaries[round].census
    }

    /// The lives that a player had at the end of a round.
    pub fn lives(&self, seat: Seat, round: usize) -> u8 {
        let lost =
            self.players[seat.index()].losses.partition_point(|&lost| lost as usize <= round);
        self.rules.lives() - lost as u8
    }

    /// The rounds in which a player lost a life.
    pub fn losses(&self, seat: Seat) -> &[u32] {
        &self.players[seat.index()].losses
    }

    /// The round in which a player lost their last life.
    pub fn fell_in(&self, seat: Seat) -> Option<usize> {
        let last_life = usize::from(self.rules.lives()) - 1;
        self.players[seat.index()].losses.get(last_life).map(|&round| round as usize)
    }

    /// The players who were out at the end of a round, last place first.
    pub fn fallen(&self, round: usize) -> &[Seat] {
        &self.fallen[..self.seats() - self.census(round).standing()]
    }

    /// The players who had a life left at the end of a round, in seat order.
    pub fn standing(&self, round: usize) -> Vec<Seat> {
        let mut stands = vec![true; self.seats()];
        for seat in self.fallen(round) {
            stands[seat.index()] = false;
        }
        (0..self.seats()).filter(|&index| stands[index]).map(Seat::at).collect()
    }
}

#[derive(Clone, Copy)]
struct PastRound<'a> {
    history: &'a History,
    number: usize,
}

impl Round for PastRound<'_> {
    fn number(&self) -> usize {
        self.number
    }

    fn seats(&self) -> usize {
        self.history.seats()
    }

    fn throw(&self, seat: Seat) -> Option<(Throw, u16)> {
        let throw = self.history.throw(seat, self.number)?;
        Some((throw, self.history.rules.scoring().score(throw)))
    }

    fn lowest(&self) -> u16 {
        self.history.summaries[self.number].lowest
    }

    fn losers(&self) -> &[Seat] {
        self.history.losers(self.number)
    }

    fn lives_after(&self, seat: Seat) -> u8 {
        self.history.lives(seat, self.number)
    }
}
