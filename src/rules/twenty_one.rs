//! Twenty One: two players take turns with one die, and the first to reach 21 loses.
//!
//! The game is ordinary code that talks to a [`Table`]. The [crate's example](crate) plays one.

use super::{Limit, OutOfRange};
use crate::{Die, Name, Seat};

/// The house rules. The default is a target of 21 and two passes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    target: u8,
    passes: u8,
}

impl Rules {
    pub(crate) const TARGET: Limit = Limit { what: "the target", allowed: 7..=100 };
    pub(crate) const PASSES: Limit = Limit { what: "the passes", allowed: 0..=9 };

    /// Rules with a target of 7 to 100, and 0 to 9 passes for each player.
    pub fn new(target: u8, passes: u8) -> Result<Self, OutOfRange> {
        Ok(Self { target: Self::TARGET.check(target)?, passes: Self::PASSES.check(passes)? })
    }

    /// The total that loses.
    pub fn target(self) -> u8 {
        self.target
    }

    /// How often each player may pass.
    pub fn passes(self) -> u8 {
        self.passes
    }

    pub(crate) fn is_bust(self, total: u8) -> bool {
        total >= self.target
    }

    /// How many faces of the die would take this total to the target.
    pub(crate) fn busting_faces(self, total: u8) -> usize {
        Die::ALL.iter().filter(|die| self.is_bust(total + die.pips())).count()
    }

    pub(crate) fn bust_chance(self, total: u8) -> f64 {
        self.busting_faces(total) as f64 / 6.0
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { target: 21, passes: 2 }
    }
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Spend a pass and keep the total.
    Pass,
    /// Roll the die and add it to the total.
    Roll,
}

impl Choice {
    /// The answer that makes this choice.
    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::Pass => "P",
            Self::Roll => "R",
        }
    }

    pub(crate) fn from_answer(answer: &str) -> Option<Self> {
        [Self::Pass, Self::Roll]
            .into_iter()
            .find(|choice| choice.letter().eq_ignore_ascii_case(answer))
    }
}

/// Where one player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// The sum of the player's rolls.
    pub total: u8,
    /// The passes that are left.
    pub passes: u8,
}

/// Both hands, and who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub hands: [Hand; 2],
    pub mover: Seat,
}

impl Position {
    pub fn opening(rules: Rules) -> Self {
        Self { hands: [Hand { total: 0, passes: rules.passes }; 2], mover: Seat::FIRST }
    }

    pub fn hand(self, seat: Seat) -> Hand {
        self.hands[seat.index()]
    }

    /// The position after a turn that leaves the mover with this hand.
    pub fn after(mut self, hand: Hand) -> Self {
        self.hands[self.mover.index()] = hand;
        self.mover = self.mover.opponent();
        self
    }

    /// Whoever reaches the target loses at once, which leaves the winner as the mover.
    pub fn winner(self, rules: Rules) -> Option<Seat> {
        rules.is_bust(self.hand(self.mover.opponent()).total).then_some(self.mover)
    }
}

/// Something that happened in a game. Each event is one line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The round with this number began.
    RoundBegan(usize),
    /// This player was asked to pass or roll, and gave this answer.
    Answered(Name, String),
    /// The answer was neither `P` nor `R`.
    AnswerRefused,
    /// This player spent a pass.
    Passed(Name),
    /// The player whose turn it is rolled this die.
    Rolled(Die),
    /// The round ended, and left this player with this hand.
    Status(Seat, Name, Hand),
    /// This player won.
    Won(Seat, Name),
}

/// The world around a game: where answers and dice come from, and where events go.
pub trait Table {
    /// Why there is no answer or no die yet. The game hands it back to its caller.
    type Pause;

    /// Asks a player to pass or roll, and returns whatever they answer.
    fn ask(&mut self, name: &Name) -> Result<String, Self::Pause>;

    /// Rolls the die.
    fn roll(&mut self) -> Result<Die, Self::Pause>;

    /// Tells the table what happened.
    fn report(&mut self, event: Event);
}

/// Asks a player until the answer is `P` or `R`, in either case.
pub fn pass_or_roll<T: Table>(table: &mut T, name: &Name) -> Result<Choice, T::Pause> {
    loop {
        let answer = table.ask(name)?;
        let choice = Choice::from_answer(&answer);
        table.report(Event::Answered(name.clone(), answer));
        match choice {
            Some(choice) => return Ok(choice),
            None => table.report(Event::AnswerRefused),
        }
    }
}

/// Plays one turn and returns the new total and passes. A player with no pass is not asked.
pub fn play_turn<T: Table>(
    table: &mut T,
    name: &Name,
    total: u8,
    passes: u8,
) -> Result<Hand, T::Pause> {
    if passes > 0 && pass_or_roll(table, name)? == Choice::Pass {
        table.report(Event::Passed(name.clone()));
        return Ok(Hand { total, passes: passes - 1 });
    }
    let die = table.roll()?;
    table.report(Event::Rolled(die));
    Ok(Hand { total: total.saturating_add(die.pips()), passes })
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Game {
    names: [Name; 2],
    rules: Rules,
    position: Position,
    round: usize,
}

impl Game {
    /// Seats two players and opens the first round.
    pub fn begin(table: &mut impl Table, names: [Name; 2], rules: Rules) -> Self {
        table.report(Event::RoundBegan(1));
        Self { names, rules, position: Position::opening(rules), round: 1 }
    }

    /// Plays to the end and returns the winner.
    pub fn play<T: Table>(&mut self, table: &mut T) -> Result<Seat, T::Pause> {
        loop {
            if let Some(winner) = self.winner() {
                return Ok(winner);
            }
            self.take_turn(table)?;
        }
    }

    /// Plays the next turn of a game that is not over. If the table pauses, the game stays as it
    /// was, and the turn starts again with its question.
    pub(crate) fn take_turn<T: Table>(&mut self, table: &mut T) -> Result<(), T::Pause> {
        let mover = self.position.mover;
        let Hand { total, passes } = self.position.hand(mover);
        let hand = play_turn(table, &self.names[mover.index()], total, passes)?;
        self.position = self.position.after(hand);
        if mover == Seat::SECOND || self.winner().is_some() {
            self.end_round(table);
        }
        Ok(())
    }

    fn end_round(&mut self, table: &mut impl Table) {
        let name = |seat: Seat| self.names[seat.index()].clone();
        for seat in Seat::BOTH {
            table.report(Event::Status(seat, name(seat), self.position.hand(seat)));
        }
        if let Some(winner) = self.winner() {
            table.report(Event::Won(winner, name(winner)));
        } else {
            self.round += 1;
            table.report(Event::RoundBegan(self.round));
        }
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.position.winner(self.rules)
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn round(&self) -> usize {
        self.round
    }
}
