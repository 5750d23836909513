//! Wild West, line by line: watched, thrown in turns, or kept for real dice.

use std::io;

use super::real_dice::{RealDice, TypedDie};
use super::saver::{FLOOD, Saver};
use super::{Console, command::Stop, game::Game, narration};
use crate::rules::wild_west::Ending;
use crate::session::wild_west::{Record, Session};
use crate::session::{self, Outcome, settings::HouseRules};
use crate::text::fold_width;
use crate::transcript::{LatestRound, Line, Round};
use crate::{Seat, Throw, rules};

const HOW_TO_THROW: &str = "Enter throws, and e lets the game finish itself.";

pub struct WildWest {
    session: Session,
    is_opening_printed: bool,
    /// Until someone lets the game finish itself.
    waits_for_turns: bool,
    turns: Option<Turns>,
}

/// A round that the session has played, and that the players see one throw at a time.
struct Turns {
    before: rules::wild_west::Game,
    throws: Vec<(Seat, Throw)>,
    taken: usize,
}

impl WildWest {
    pub fn new(record: Record, lines_printed: usize) -> Self {
        Self {
            is_opening_printed: lines_printed > 0,
            waits_for_turns: record.takes_turns && !record.dice.is_real(),
            session: Session::new(record),
            turns: None,
        }
    }

    /// The game as far as the players have seen it.
    fn seen(&self) -> &rules::wild_west::Game {
        self.turns.as_ref().map_or(self.session.game(), |turns| &turns.before)
    }

    /// The throws that the players have seen since.
    fn landed(&self) -> Vec<(Seat, Throw)> {
        if let Some(turns) = &self.turns {
            return turns.throws[..turns.taken].to_vec();
        }
        let (pairs, _) = self.session.typed_dice().as_chunks();
        let throws = pairs.iter().map(|&[first, second]| Throw::new(first, second));
        self.seen().standing().zip(throws).collect()
    }

    fn is_flooded(&self) -> bool {
        self.session.record().refused_counts.len() > FLOOD
    }

    /// Plays the next round behind the players' backs, for them to take their turns in.
    fn begin_turns(&mut self) {
        let (before, taken) = (self.session.game().clone(), self.session.record().throws);
        if self.session.step() == Ok(true) {
            let round = LatestRound::of(self.session.game());
            let throws = before.standing().filter_map(|seat| Some((seat, round.throw(seat)?.0)));
            self.turns = Some(Turns { throws: throws.collect(), before, taken });
        }
    }

    fn take_turn(&mut self, console: &mut Console, saver: &Saver) -> Result<(), Stop> {
        let next = self.turns.as_ref().and_then(|turns| turns.throws.get(turns.taken).copied());
        let Some((seat, throw)) = next.filter(|_| self.waits_for_turns) else {
            self.turns = None;
            saver.save(|| self.record());
            return Ok(self.print_round(console)?);
        };
        saver.save_before_waiting(console, || self.record());
        let landed = self.landed();
        if landed.is_empty() {
            console.tell(format_args!("\nRound {}.", self.seen().rounds() + 1))?;
        }
        let turn = narration::turn(self.session.record(), seat, &landed);
        self.waits_for_turns = console.ask_aside(&turn, |answer| {
            match fold_width(answer).to_lowercase().as_str() {
                "" | "r" => Ok(true),
                "e" => Ok(false),
                _ => Err(HOW_TO_THROW.to_owned()),
            }
        })?;
        if let Some(turns) = self.turns.as_mut().filter(|_| self.waits_for_turns) {
            turns.taken += 1;
            saver.save(|| self.record());
            console.tell(narration::throw(self.session.record(), seat, throw))?;
        }
        Ok(())
    }

    fn die_request(&self) -> Option<String> {
        let (seat, nth) = self.session.wanted_die()?;
        let name = self.session.record().name(seat);
        let player = name.map_or(format!("Player {seat}"), |name| format!("{name} ({seat})"));
        Some(format!("Round {}, {player}, {nth} die", self.seen().rounds() + 1))
    }

    fn print_round(&self, console: &mut Console) -> io::Result<()> {
        let round = LatestRound::of(self.session.game());
        for index in 0..round.line_count() {
            console.print(&round.line(index))?;
        }
        if console.is_heard() {
            console.tell(narration::losses(self.session.record(), &round))?;
        }
        Ok(())
    }

    /// Plays a round, or takes one real die towards it.
    fn step(
        &mut self,
        console: &mut Console,
        saver: &Saver,
        dice: &mut RealDice,
    ) -> Result<(), Stop> {
        let mut landed = None;
        if let (Some((seat, _)), Some(request)) = (self.session.wanted_die(), self.die_request()) {
            if !self.is_flooded() {
                saver.save_before_waiting(console, || self.record());
            }
            let first = self.session.half_a_throw();
            if first.is_none() && console.is_heard() {
                console.tell(narration::turn(self.session.record(), seat, &self.landed()))?;
            }
            let die = dice.ask(console, &request)?;
            self.session.enter_die(die);
            landed = first
                .map(|first| narration::throw(self.session.record(), seat, Throw::new(first, die)));
        }

        let is_round_over = self.session.step() == Ok(true);
        if console.is_heard() || (is_round_over && !self.is_flooded()) {
            saver.save(|| self.record());
        }
        if let Some(words) = landed {
            console.tell(words)?;
        }
        if is_round_over {
            self.print_round(console)?;
        }
        Ok(())
    }
}

impl Game for WildWest {
    fn catch_up(&mut self, console: &mut Console) -> Result<(), Stop> {
        if !self.is_opening_printed {
            for line in self.session.record().opening() {
                console.print(&line)?;
            }
        }
        while self.session.is_behind() && self.session.step() == Ok(true) {
            self.print_round(console)?;
        }
        Ok(())
    }

    fn skip_ahead(&mut self) {
        while self.session.is_behind() && self.session.step() == Ok(true) {}
    }

    fn get_ready(&mut self, console: &mut Console) -> io::Result<()> {
        self.waits_for_turns &= console.is_heard() && self.outcome().is_none();
        if self.waits_for_turns {
            console.tell(HOW_TO_THROW)?;
            self.begin_turns();
        }
        Ok(())
    }

    fn play(
        &mut self,
        console: &mut Console,
        saver: &Saver,
        dice: &mut RealDice,
    ) -> Result<(), Stop> {
        while self.outcome().is_none() {
            if self.turns.is_some() {
                self.take_turn(console, saver)?;
            } else if self.waits_for_turns {
                self.begin_turns();
            } else {
                self.step(console, saver, dice)?;
            }
        }
        Ok(())
    }

    fn conclude(&self, console: &mut Console) -> io::Result<()> {
        let Some(ending) = self.session.game().ending() else { return Ok(()) };
        for line in Line::of_ending(ending) {
            console.print(&line)?;
        }
        if let Ending::Winner(seat) = ending {
            console.tell(narration::winner(self.session.record(), self.session.game(), seat))?;
        }
        Ok(())
    }

    fn take_back_die(&mut self) -> Option<TypedDie> {
        let (record, die) = self.session.without_last_die()?;
        self.session = Session::new(record);
        self.skip_ahead();
        let owner = self.session.record().title(self.session.wanted_die()?.0);
        Some(TypedDie { owner, request: self.die_request()?, die })
    }

    fn record(&self) -> session::Record {
        let record = self.session.record();
        session::Record::WildWest(match &self.turns {
            Some(turns) => record.cut_at(turns.before.rounds(), turns.taken),
            None => record.clone(),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.outcome().filter(|_| self.turns.is_none())
    }

    fn rules(&self) -> HouseRules {
        HouseRules::WildWest(self.session.record().rules)
    }

    fn position(&self) -> String {
        narration::position(self.session.record(), self.seen(), &self.landed())
    }

    fn odds(&self) -> String {
        narration::odds(self.session.record(), self.seen())
    }
}
