//! Every throw of a Wild West game, kept so that any round or line of its log is found at once.
//!
//! The largest table writes over a hundred million lines, so none is stored. A player throws in
//! every round until they fall, which makes one byte a throw enough.

use std::iter;

use super::LogEntry;
use crate::{
    Die, Seat, Throw,
    odds::wild_west::Contender,
    rules::wild_west::{Census, Rules, Stakes},
    transcript::{LogLine, WildWestEvent as Event},
};

/// A round opens with a blank line and its number.
const HEADING_LINES: usize = 2;

/// One player's game.
#[derive(Clone, Debug, Default)]
struct PlayerHistory {
    throws: Vec<Throw>,
    /// The rounds in which a life was lost.
    losses: Vec<u32>,
}

/// How a round ended.
struct RoundEnd {
    losers: Vec<Seat>,
    census: Census,
    /// The throws and the lines of the whole game up to here.
    moves: usize,
    lines: usize,
}

pub struct History {
    rules: Rules,
    players: Vec<PlayerHistory>,
    /// The throws of the round that has not ended. A crowd's are filed much faster all at once.
    open_round: Vec<(Seat, Throw)>,
    /// By round number. Round 0 is the game before the first throw.
    ends: Vec<RoundEnd>,
    /// The players who are out, last place first.
    fallen: Vec<Seat>,
}

impl History {
    /// A game that has not begun, whose log has so many `lines` already.
    pub(super) fn new(seats: usize, rules: Rules, lines: usize) -> Self {
        let census = Census::of(iter::repeat_n(rules.lives(), seats));
        Self {
            rules,
            players: vec![PlayerHistory::default(); seats],
            open_round: Vec::new(),
            ends: vec![RoundEnd { losers: Vec::new(), census, moves: 0, lines }],
            fallen: Vec::new(),
        }
    }

    pub(super) fn add_throw(&mut self, seat: Seat, throw: Throw) {
        self.open_round.push((seat, throw));
    }

    pub(super) fn open_round(&self) -> &[(Seat, Throw)] {
        &self.open_round
    }

    pub(super) fn end_round(&mut self, losers: Vec<Seat>) {
        for (seat, throw) in self.open_round.drain(..) {
            self.players[seat.index()].throws.push(throw);
        }
        let number = self.ends.len();
        let mut census = *self.census(number - 1);
        let moves = self.moves() + census.standing();
        for &seat in losers.iter().rev() {
            self.players[seat.index()].losses.push(number as u32);
            let lives = self.lives(seat, number);
            census.record_loss(lives);
            self.fallen.extend((lives == 0).then_some(seat));
        }
        // The losses, and the lives under their heading.
        let lines = self.lines_through_lowest(number) + losers.len() + 1 + self.seats();
        self.ends.push(RoundEnd { losers, census, moves, lines });
    }

    /// The throws of all the rounds that have ended.
    pub(super) fn moves(&self) -> usize {
        self.ends.last().map_or(0, |end| end.moves)
    }

    pub(super) fn moves_through(&self, round: usize) -> Option<usize> {
        self.ends.get(round).map(|end| end.moves)
    }

    pub(super) fn round_of(&self, moves: usize) -> usize {
        self.ends.partition_point(|end| end.moves < moves)
    }

    pub fn seats(&self) -> usize {
        self.players.len()
    }

    /// A round as it stood once the game had had so many `moves`.
    pub fn round(&self, number: usize, moves: usize) -> Round<'_> {
        let before = number.saturating_sub(1);
        let mut stands = vec![true; self.seats()];
        for seat in self.fallen(before) {
            stands[seat.index()] = false;
        }
        let throwers = (0..self.seats()).filter(|&index| stands[index]).map(Seat::at).collect();
        Round {
            history: self,
            number,
            throwers,
            thrown: moves.saturating_sub(self.ends[before].moves),
        }
    }

    /// A player's throw in a round, unless they were out or have not made it.
    pub fn throw(&self, seat: Seat, round: usize) -> Option<Throw> {
        if round == self.ends.len() {
            let index = self.open_round.binary_search_by_key(&seat, |&(seat, _)| seat).ok()?;
            return Some(self.open_round[index].1);
        }
        self.players[seat.index()].throws.get(round.checked_sub(1)?).copied()
    }

    /// The players who lost a life in a round that has ended, in seat order.
    pub fn losers(&self, round: usize) -> &[Seat] {
        &self.ends[round].losers
    }

    /// The score that lost a round that has ended.
    pub fn lowest_score(&self, round: usize) -> u16 {
        let throw = self.losers(round).first().and_then(|&loser| self.throw(loser, round));
        throw.map_or(0, |throw| self.score(throw))
    }

    /// The place of a player who is out. Those who fell together share theirs.
    pub fn place(&self, seat: Seat) -> usize {
        let fell_in = self.losses(seat).last().map_or(0, |&round| round as usize);
        self.census(fell_in).standing() + 1
    }

    pub fn census(&self, round: usize) -> &Census {
        &self.ends[round].census
    }

    /// The lives that a player had at the end of a round.
    pub fn lives(&self, seat: Seat, round: usize) -> u8 {
        self.rules.lives() - self.losses(seat).partition_point(|&lost| lost as usize <= round) as u8
    }

    /// The rounds in which a player lost a life.
    pub fn losses(&self, seat: Seat) -> &[u32] {
        &self.players[seat.index()].losses
    }

    /// The players who were out at the end of a round, last place first.
    pub fn fallen(&self, round: usize) -> &[Seat] {
        &self.fallen[..self.seats() - self.census(round).standing()]
    }

    /// The length of the log at the end of a round.
    pub fn lines_through(&self, round: usize) -> usize {
        self.ends[round].lines
    }

    /// The length of the log once it has told the lowest score of a round.
    pub fn lines_through_lowest(&self, round: usize) -> usize {
        self.lines_through(round - 1) + HEADING_LINES + self.seats() + 1
    }

    /// The round whose last line makes the log this long.
    pub fn round_ending_at(&self, lines: usize) -> Option<usize> {
        self.ends.binary_search_by_key(&lines, |end| end.lines).ok().filter(|&round| round > 0)
    }

    /// A line of any round, finished or not.
    pub(super) fn line(&self, index: usize) -> LogEntry {
        let round = self.ends.partition_point(|end| end.lines <= index);
        let about = |seat, event| LogEntry { line: LogLine::WildWest(event), seat: Some(seat) };
        let general = |event| LogEntry { line: LogLine::WildWest(event), seat: None };
        let scored = |seat| self.throw(seat, round).map(|throw| (throw, self.score(throw)));

        let Some(after_throws) = (index + 1).checked_sub(self.lines_through_lowest(round)) else {
            return match index - self.lines_through(round - 1) {
                0 => LogEntry { line: LogLine::Blank, seat: None },
                1 => general(Event::RoundBegan(round)),
                nth => {
                    let seat = Seat::at(nth - HEADING_LINES);
                    match scored(seat) {
                        Some((throw, score)) => about(seat, Event::Threw { seat, throw, score }),
                        None => about(seat, Event::SatOut(seat)),
                    }
                }
            };
        };
        let losers = self.losers(round);
        match after_throws {
            0 => general(Event::Lowest(self.lowest_score(round))),
            nth if nth <= losers.len() => about(losers[nth - 1], Event::LostLife(losers[nth - 1])),
            nth if nth == losers.len() + 1 => general(Event::LivesCounted),
            nth => {
                let seat = Seat::at(nth - losers.len() - 2);
                about(seat, Event::Lives(seat, self.lives(seat, round)))
            }
        }
    }

    fn score(&self, throw: Throw) -> u16 {
        self.rules.scoring().score(throw)
    }
}

/// One view of a round, whether it has ended or not.
pub struct Round<'a> {
    history: &'a History,
    pub number: usize,
    /// The players who came into it with a life, in seat order.
    pub throwers: Vec<Seat>,
    /// How many of them have thrown.
    pub thrown: usize,
}

impl Round<'_> {
    /// The player who throws next in this round.
    pub fn next(&self) -> Option<Seat> {
        self.throwers.get(self.thrown).copied().filter(|_| self.number > 0)
    }

    /// The player who threw last in this round.
    pub fn last(&self) -> Option<Seat> {
        self.throwers[..self.thrown].last().copied()
    }

    pub fn throw(&self, seat: Seat) -> Option<Throw> {
        self.history.throw(seat, self.number).filter(|_| self.next().is_none_or(|next| seat < next))
    }

    pub fn score(&self, seat: Seat) -> Option<u16> {
        self.throw(seat).map(|throw| self.history.score(throw))
    }

    /// The throwers, as their chances depend on them.
    pub fn contenders(&self) -> Vec<Contender> {
        let lives = |seat| self.history.lives(seat, self.number.saturating_sub(1));
        let contender = |&seat| Contender { lives: lives(seat), score: self.score(seat) };
        self.throwers.iter().map(contender).collect()
    }

    /// The lowest score so far, and the first player who has it.
    pub fn lowest(&self) -> Option<(u16, Seat)> {
        let candidates = match self.next() {
            Some(_) => &self.throwers[..self.thrown],
            None => self.history.losers(self.number),
        };
        candidates.iter().filter_map(|&seat| Some((self.score(seat)?, seat))).min()
    }

    /// For the player who throws next, once there is a score to beat.
    pub fn stakes(&self, first_die: Option<Die>) -> Option<Stakes> {
        let (lowest, _) = self.next().and(self.lowest())?;
        let waiting = self.throwers.len() - self.thrown - 1;
        Some(self.history.rules.scoring().stakes(lowest, first_die, waiting))
    }

    /// The length of the log up to the next throw. Those who are out have their lines on the way.
    pub fn lines_so_far(&self) -> usize {
        let seats = self.next().map_or(self.history.seats(), Seat::index);
        self.history.lines_through(self.number - 1) + HEADING_LINES + seats
    }
}
