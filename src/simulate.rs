//! Plays many games by the real rules, on many threads.

use std::{convert::Infallible, ops::Range};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use crate::{
    Dice, Die, Name, Seat, Throw,
    rules::{
        bot::{Bot, Coin},
        twenty_one::{self, Event, Table},
        wild_west::{self, Ending},
    },
};

/// The game that is played over and over.
#[derive(Clone, Copy, Debug)]
pub enum Contest {
    TwentyOne { rules: twenty_one::Rules, bots: [Bot; 2] },
    WildWest { rules: wild_west::Rules, players: usize },
}

/// The results of many games. Its size does not depend on how many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By seat.
    pub wins: Vec<u64>,
    pub nobody: u64,
    /// How many games took each number of rounds.
    pub lengths: Vec<u64>,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.lengths.iter().sum()
    }

    pub fn mean_rounds(&self) -> f64 {
        let rounds: f64 = self
            .lengths
            .iter()
            .enumerate()
            .map(|(rounds, &games)| rounds as f64 * games as f64)
            .sum();
        rounds / self.games() as f64
    }

    fn count(&mut self, winner: Option<Seat>, rounds: usize) {
        match winner {
            Some(seat) => self.wins[seat.index()] += 1,
            None => self.nobody += 1,
        }
        if self.lengths.len() <= rounds {
            self.lengths.resize(rounds + 1, 0);
        }
        self.lengths[rounds] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        for (counts, more) in [(&mut self.wins, other.wins), (&mut self.lengths, other.lengths)] {
            counts.resize(counts.len().max(more.len()), 0);
            counts.iter_mut().zip(more).for_each(|(count, more)| *count += more);
        }
        self.nobody += other.nobody;
        self
    }
}

impl Contest {
    /// Plays on the current thread pool, and tells `progress` of each batch of finished games.
    /// Every game has a seed of its own, so the result does not depend on the threads.
    pub fn simulate(self, games: u64, seed: u64, progress: impl Fn(u64) + Sync) -> Tally {
        // Scrambled, so that neighbouring seeds share no games.
        let first_seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let batch = (16_384 / self.seats().max(1) as u64).max(1);
        let batches = usize::try_from(games.div_ceil(batch)).unwrap_or(usize::MAX);
        let play_batch = |index: usize| {
            let numbers = index as u64 * batch..games.min((index as u64 + 1) * batch);
            let tally = self.play(numbers, first_seed);
            progress(tally.games());
            tally
        };
        (0..batches)
            .into_par_iter()
            .with_max_len(1)
            .map(play_batch)
            .reduce(Tally::default, Tally::merge)
    }

    fn seats(self) -> usize {
        match self {
            Self::TwentyOne { .. } => 2,
            Self::WildWest { players, .. } => players,
        }
    }

    fn play(self, numbers: Range<u64>, first_seed: u64) -> Tally {
        let seeds = numbers.map(|number| first_seed.wrapping_add(number));
        let mut tally = Tally { wins: vec![0; self.seats()], ..Tally::default() };
        match self {
            Self::TwentyOne { rules, bots } => {
                let names = bots.map(Bot::player_name);
                for seed in seeds {
                    let mut table = BotTable::new(rules, bots, seed);
                    let mut game = twenty_one::Game::begin(&mut table, names.clone(), rules);
                    let Ok(winner) = game.play(&mut table);
                    tally.count(Some(winner), game.round());
                }
            }
            Self::WildWest { rules, players } => {
                let mut game = wild_west::Game::new(players, rules);
                for seed in seeds {
                    let mut dice = Dice::from_seed(seed);
                    tally.count(play_again(&mut game, || dice.throw()), game.rounds());
                }
            }
        }
        tally
    }
}

/// How long a game of Wild West is on average.
#[derive(Clone, Copy, Debug)]
pub struct GameLength {
    pub rounds: usize,
    pub throws: usize,
}

impl GameLength {
    /// The larger the table, the less its games differ, so the fewer are played.
    pub fn estimate(players: usize, rules: wild_west::Rules) -> Self {
        let games = 40_000 / (players + 1) + 1;
        let mut game = wild_west::Game::new(players, rules);
        let mut dice = Dice::from_seed(0);
        let mut total = Self { rounds: 0, throws: 0 };
        for _ in 0..games {
            play_again(&mut game, || {
                total.throws += 1;
                dice.throw()
            });
            total.rounds += game.rounds();
        }
        let mean = |total| (total + games / 2) / games;
        Self { rounds: mean(total.rounds), throws: mean(total.throws) }
    }
}

fn play_again(game: &mut wild_west::Game, mut throw: impl FnMut() -> Throw) -> Option<Seat> {
    game.restart();
    loop {
        match game.ending() {
            Some(Ending::Winner(seat)) => return Some(seat),
            Some(Ending::Nobody) => return None,
            None => game.play_round(|_| throw()),
        }
    }
}

/// Two bots, who follow the game by its events.
struct BotTable {
    rules: twenty_one::Rules,
    bots: [Bot; 2],
    dice: Dice,
    coin: Coin,
    totals: [u8; 2],
    turn: usize,
}

impl BotTable {
    fn new(rules: twenty_one::Rules, bots: [Bot; 2], seed: u64) -> Self {
        Self { rules, bots, dice: Dice::from_seed(seed), coin: Coin(seed), totals: [0, 0], turn: 0 }
    }
}

impl Table for BotTable {
    type Pause = Infallible;

    fn ask(&mut self, _name: &Name) -> Result<String, Infallible> {
        let mover = self.turn % 2;
        let choice =
            self.bots[mover].choose(self.rules, self.totals[mover], self.coin.is_heads(self.turn));
        Ok(choice.letter().to_owned())
    }

    fn roll(&mut self) -> Result<Die, Infallible> {
        Ok(self.dice.roll())
    }

    fn report(&mut self, event: Event) {
        match event {
            Event::Passed(_) | Event::Rolled(_) => self.turn += 1,
            Event::Status(seat, _, hand) => self.totals[seat.index()] = hand.total,
            _ => {}
        }
    }
}
