//! Two dice games: [Twenty One](twenty_one) and [Wild, Wild, West!](wild_west)
//!
//! The library is the rules, which do no I/O, and [`run`], which is the whole terminal program.
//! To play Twenty One, give it a table that answers questions, rolls dice and hears what happens:
//!
//! ```
//! use std::convert::Infallible;
//!
//! use saloon::twenty_one::{Event, Game, Rules, Table};
//! use saloon::{Dice, Die, Name};
//!
//! struct AlwaysRoll(Dice);
//!
//! impl Table for AlwaysRoll {
//!     type Pause = Infallible;
//!
//!     fn ask(&mut self, _name: &Name) -> Result<String, Infallible> {
//!         Ok("R".into())
//!     }
//!
//!     fn roll(&mut self) -> Result<Die, Infallible> {
//!         Ok(self.0.roll())
//!     }
//!
//!     fn report(&mut self, event: Event) {
//!         println!("{event:?}");
//!     }
//! }
//!
//! let mut table = AlwaysRoll(Dice::from_seed(21));
//! let names = ["John".parse()?, "Mary".parse()?];
//! let winner = Game::begin(&mut table, names, Rules::default()).play(&mut table)?;
//! println!("Player {winner} wins");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each group of modules imports only from the groups below it.

// Arguments in, exit status out.
mod cli;

// The front ends, none of which imports another.
mod plain;
mod report;
mod tui;

// What the front ends share.
mod evening;
mod launch;
mod match_score;
mod people;
mod recap;
mod standings;

// Games on the disk.
mod save;

// Games in progress.
mod session;
mod simulate;

// What follows from the rules: the chances, and the log's words.
mod odds;
mod transcript;

// The operating system.
mod platform;

// The rules, and messages for the shell.
mod rules;
mod shell;

// Clean text in, readable numbers out.
mod text;

#[cfg(test)]
mod tests;

pub use cli::run;
pub use rules::{
    OutOfRange,
    dice::{Dice, Die, Throw},
    player::{Name, NameTooLong, Seat},
    twenty_one, wild_west,
};
