//! Twenty One, line by line.

use std::{cell::OnceCell, io};

use super::real_dice::{RealDice, TypedDie};
use super::saver::{FLOOD, Saver};
use super::{Console, command::Stop, game::Game};
use crate::odds::twenty_one::Solution;
use crate::recap;
use crate::rules::twenty_one::Choice;
use crate::session::twenty_one::{Record, SEATS, Session};
use crate::session::{self, Need, Outcome, settings::HouseRules};
use crate::text::{counted, percent};
use crate::transcript::Question;

pub struct TwentyOne {
    session: Session,
    lines_printed: usize,
    /// What the latest question was for.
    need: Option<Need>,
    solution: OnceCell<Solution>,
}

impl TwentyOne {
    pub fn new(record: Record, lines_printed: usize) -> Self {
        Self { session: Session::new(record), lines_printed, need: None, solution: OnceCell::new() }
    }

    fn print_new_lines(&mut self, console: &mut Console) -> io::Result<()> {
        for entry in &self.session.log()[self.lines_printed..] {
            console.print(&entry.line)?;
        }
        self.lines_printed = self.session.log().len();
        Ok(())
    }

    fn die_request(&self) -> String {
        format!("Die for {}", self.session.mover())
    }

    /// Whether all that is new is one more of very many invalid answers.
    fn is_flooded(&self) -> bool {
        let Record { answers, turns, .. } = self.session.record();
        answers.len() > turns + FLOOD
            && answers.last().is_some_and(|answer| Choice::from_answer(answer).is_none())
    }

    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| Solution::new(self.session.record().problem()))
    }
}

impl Game for TwentyOne {
    fn catch_up(&mut self, console: &mut Console) -> Result<(), Stop> {
        self.session.catch_up()?;
        Ok(self.print_new_lines(console)?)
    }

    fn skip_ahead(&mut self) {
        while self.session.outcome().is_none() && self.session.step().is_ok() {}
        self.lines_printed = self.session.log().len();
    }

    fn play(
        &mut self,
        console: &mut Console,
        saver: &Saver,
        dice: &mut RealDice,
    ) -> Result<(), Stop> {
        while self.session.outcome().is_none() {
            // The log's line for a roll that nobody was asked about has no name in it.
            let (name, hands) = (self.session.mover(), self.session.position());
            if hands.hand(hands.mover).passes == 0 && !self.session.record().dice.is_real() {
                console.tell(format_args!("{name} has no pass left, and rolls."))?;
            }
            self.need = self.session.step().err();
            if self.need.is_some() && !self.is_flooded() {
                saver.save_before_waiting(console, || self.record());
            }
            self.print_new_lines(console)?;
            match self.need {
                Some(Need::Answer) => {
                    let answer =
                        console.ask(&Question::PassOrRoll(self.session.mover().clone()))?;
                    if Choice::from_answer(&answer).is_none() {
                        console.count_refusal()?;
                    }
                    self.session.answer(answer);
                }
                Some(Need::Die) => {
                    let die = dice.ask(console, &self.die_request())?;
                    self.session.enter_die(die);
                }
                None => {}
            }
        }
        Ok(())
    }

    fn conclude(&self, console: &mut Console) -> io::Result<()> {
        if console.is_heard() && self.outcome().and_then(Outcome::winner).is_some() {
            let (record, moves) = (self.session.record(), self.session.moves());
            for remark in recap::remarks(record, moves, self.solution()) {
                console.tell(remark.text)?;
            }
        }
        Ok(())
    }

    fn take_back_die(&mut self) -> Option<TypedDie> {
        let (record, die) = self.session.without_last_die()?;
        self.session = Session::new(record);
        self.skip_ahead();
        Some(TypedDie { owner: self.session.mover().to_string(), request: self.die_request(), die })
    }

    fn record(&self) -> session::Record {
        session::Record::TwentyOne(self.session.record().clone())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.outcome()
    }

    fn rules(&self) -> HouseRules {
        HouseRules::TwentyOne(self.session.record().rules)
    }

    fn position(&self) -> String {
        let [first, second] = SEATS.map(|seat| {
            let (name, hand) =
                (self.session.record().name(seat), self.session.position().hand(seat));
            format!(
                "{name} is on {} with {}.",
                hand.total,
                counted(hand.passes.into(), "pass", "passes")
            )
        });
        format!("Round {}. {first} {second}", self.session.moves().len() / 2 + 1)
    }

    fn odds(&self) -> String {
        let (Record { names, rules, .. }, name) = (self.session.record(), self.session.mover());
        let (solution, position) = (self.solution(), self.session.position());
        let wins = |chances: [f64; 2]| percent(chances[position.mover.index()], 1);
        let bust = percent(rules.bust_chance(position.hand(position.mover).total), 0);
        let roll = wins(solution.after_roll(position));
        match solution.after_pass(position) {
            Some(pass) if self.need == Some(Need::Answer) => format!(
                "{name}'s chance to win is {roll} after a roll and {} after a pass. \
                 The chance to bust is {bust}.\n{}",
                wins(pass),
                recap::verdict(names, position, solution)
            ),
            _ => format!("{name}'s chance to win is {roll}. The chance to bust is {bust}."),
        }
    }
}
