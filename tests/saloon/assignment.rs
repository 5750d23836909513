//! The three test tables of the Twenty One assignment, row by row.

use std::collections::VecDeque;

use saloon::{
    Die, Name, Seat,
    twenty_one::{Choice, Event, Game, Hand, Rules, Table, pass_or_roll, play_turn},
};

/// Gives out answers and dice, and pauses when there are no more.
pub struct Script {
    answers: VecDeque<char>,
    dice: VecDeque<u8>,
    pub events: Vec<Event>,
}

impl Script {
    pub fn new(answers: &str, dice: &[u8]) -> Self {
        Self {
            answers: answers.chars().collect(),
            dice: dice.iter().copied().collect(),
            events: Vec::new(),
        }
    }

    pub fn play(&mut self, rules: Rules) -> Result<Seat, ()> {
        Game::begin(self, [name("John"), name("Mary")], rules).play(self)
    }

    fn is_used_up(&self) -> bool {
        self.answers.is_empty() && self.dice.is_empty()
    }

    /// The status lines, as totals and passes.
    fn hands(&self) -> Vec<(u8, u8)> {
        let hand = |event: &Event| match event {
            Event::Status(_, _, hand) => Some((hand.total, hand.passes)),
            _ => None,
        };
        self.events.iter().filter_map(hand).collect()
    }
}

impl Table for Script {
    type Pause = ();

    fn ask(&mut self, _name: &Name) -> Result<String, ()> {
        self.answers.pop_front().map(String::from).ok_or(())
    }

    fn roll(&mut self) -> Result<Die, ()> {
        self.dice.pop_front().map(|pips| Die::new(pips).unwrap()).ok_or(())
    }

    fn report(&mut self, event: Event) {
        self.events.push(event);
    }
}

fn name(name: &str) -> Name {
    name.parse().unwrap()
}

#[test]
fn pass_or_roll_table() {
    use Choice::{Pass, Roll};
    let rows = [
        ("R", Roll, 0),
        ("r", Roll, 0),
        ("P", Pass, 0),
        ("p", Pass, 0),
        ("XP", Pass, 1),
        ("XXP", Pass, 2),
    ];
    for (answers, choice, errors) in rows {
        let mut table = Script::new(answers, &[]);
        assert_eq!(pass_or_roll(&mut table, &name("John")), Ok(choice));
        assert_eq!(
            table.events.iter().filter(|event| **event == Event::AnswerRefused).count(),
            errors
        );
        assert!(table.is_used_up());
    }
}

#[test]
fn play_turn_table() {
    let rows = [
        ((0, 2), "P", None, (0, 1)),
        ((0, 2), "R", Some(4), (4, 2)),
        ((5, 1), "P", None, (5, 0)),
        ((6, 1), "R", Some(3), (9, 1)),
        ((5, 0), "", Some(3), (8, 0)),
    ];
    for (before, answers, die, (total, passes)) in rows {
        let mut table = Script::new(answers, die.as_slice());
        assert_eq!(
            play_turn(&mut table, &name("John"), before.0, before.1),
            Ok(Hand { total, passes })
        );
        assert!(table.is_used_up());
    }
}

#[test]
fn play_turn_knows_nothing_of_winning() {
    let mut table = Script::new("", &[6]);
    assert_eq!(play_turn(&mut table, &name("John"), 20, 0), Ok(Hand { total: 26, passes: 0 }));
    assert_eq!(table.events, [Event::Rolled(Die::ALL[5])]);
}

#[test]
fn with_all_passes_used_the_rolls_come_unasked() {
    let mut table = Script::new("PPPP", &[6, 5, 6, 5, 6, 5, 3]);
    assert!(table.play(Rules::default()).is_ok() && table.is_used_up());
    assert_eq!(table.hands()[..6], [(0, 1), (0, 1), (0, 0), (0, 0), (6, 0), (5, 0)]);
}

#[test]
fn with_no_pass_used_the_rolls_add_up() {
    let mut table = Script::new("RRRRRRRR", &[2, 6, 3, 6, 1, 6, 4, 3]);
    assert!(table.play(Rules::default()).is_ok() && table.is_used_up());
    assert_eq!(table.hands(), [(2, 2), (6, 2), (5, 2), (12, 2), (6, 2), (18, 2), (10, 2), (21, 2)]);
}

#[test]
fn player_1_wins_when_player_2_reaches_21() {
    assert_eq!(
        Script::new("RRRRRRRR", &[1, 6, 1, 6, 1, 6, 1, 6]).play(Rules::default()),
        Ok(Seat::FIRST)
    );
}

#[test]
fn player_2_wins_without_playing_the_last_round() {
    assert_eq!(
        Script::new("RRRRRRR", &[6, 1, 6, 1, 6, 1, 3]).play(Rules::default()),
        Ok(Seat::SECOND)
    );
}
