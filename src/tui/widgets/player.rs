//! Who sits where, and what they look like.

use ratatui::style::Color;

use super::text;
use crate::rules::bot::Bot;
use crate::tui::paint::palette::{SEATS, Shaded};
use crate::tui::paint::scatter;
use crate::{Name, Seat};

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub colour: Shaded,
    /// Picks the hat, the hair and the rest. A name always gets the same.
    pub looks: u32,
    pub bot: Option<Bot>,
}

/// The players at one table, each of the first eight in a colour of their own.
pub struct Roster {
    names: Vec<Name>,
    bots: Vec<Option<Bot>>,
    colours: [Shaded; SEATS.len()],
}

impl Roster {
    /// Both lists are by seat, and may end early.
    pub fn new(names: &[Name], bots: &[Option<Bot>]) -> Self {
        let mut roster = Self { names: names.to_vec(), bots: bots.to_vec(), colours: SEATS };
        // Names choose first, and in an order of their own, so that colours survive a change of seats.
        let mut seats: Vec<usize> = (0..SEATS.len()).collect();
        seats.sort_by_key(|&seat| roster.name(seat).map_or(u32::MAX, looks_of));
        let mut free = SEATS.map(Some);
        for seat in seats {
            let wish = roster.name(seat).map_or(0, looks_of) as usize;
            let colour =
                (wish..wish + SEATS.len()).find_map(|index| free[index % SEATS.len()].take());
            roster.colours[seat] = colour.unwrap_or(SEATS[seat]);
        }
        roster
    }

    pub fn player(&self, seat: Seat) -> Player {
        let name = self.name(seat.index());
        Player {
            name: name
                .map_or_else(|| format!("Player {seat}"), |name| text::drawable(name.as_str())),
            colour: self.colours[seat.index() % SEATS.len()],
            looks: name.map_or(scatter(seat.index() as u32), looks_of),
            bot: self.bots.get(seat.index()).copied().flatten(),
        }
    }

    pub fn colour(&self, seat: Seat) -> Color {
        self.colours[seat.index() % SEATS.len()].light
    }

    fn name(&self, seat: usize) -> Option<&Name> {
        self.names.get(seat).filter(|name| !name.is_blank())
    }
}

/// Unlike the standard hasher, this stays the same from release to release.
fn looks_of(name: &Name) -> u32 {
    name.as_str().to_lowercase().bytes().fold(21, |looks, byte| scatter(looks ^ u32::from(byte)))
}
