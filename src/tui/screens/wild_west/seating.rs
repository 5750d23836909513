//! Who gets a seat at Wild West, and how many rows each part of the table takes.

use ratatui::layout::{Rect, Size};

use super::WildWest;
use crate::Seat;
use crate::tui::Theme;
use crate::tui::widgets::{Lineup, Portrait, chrome::ScreenSize};

/// The narrowest seat with room for a pair of dice of its own.
const PAIR_WIDTH: u16 = 19;

#[derive(Default)]
pub struct Seating {
    /// Empty for a crowd.
    pub seats: Vec<Seat>,
    pub has_own_dice: bool,
    wall: u16,
    pub names: u16,
    pub lives: u16,
    pub scores: u16,
    pub dice: u16,
    /// With none, the caption stands on the felt.
    pub caption: u16,
}

impl Seating {
    pub fn rows(&self) -> u16 {
        self.wall + self.names + self.lives + self.scores + self.dice
    }
}

impl WildWest {
    pub(super) fn seating(&self, area: Rect, theme: Theme) -> Seating {
        let seats = self.seated((area.width / Lineup::SEAT_WIDTH).into());
        let shared_dice = (5 + (area.height - 18) / 12 * 2).min(15);
        let Some(width) = area.width.checked_div(seats.len() as u16) else {
            return Seating { wall: area.height * 2 / 5, dice: shared_dice, ..Seating::default() };
        };
        let has_own_dice = width >= PAIR_WIDTH;
        // Narrow seats cannot use all the rows of a large screen.
        let (names, lives, scores, dice, caption) = match ScreenSize::of(area) {
            ScreenSize::Huge if has_own_dice => (5, 4, 5, if width >= 28 { 9 } else { 7 }, 2),
            ScreenSize::Large if width >= 24 => (4, 3, 1, 5 + area.height / 32 * 2, 1),
            _ if has_own_dice => (1, 0, 1, 5, 1),
            _ => (1, 1, 1, shared_dice, 0),
        };
        let mut seating =
            Seating { seats, has_own_dice, wall: 0, names, lives, scores, dice, caption };

        // The wall gives way first, so that the life table has a row for everyone.
        let panels = seating.seats.len().clamp(5, 8) as u16 + 2;
        let room = area.height.saturating_sub(seating.rows() + caption + panels);
        let room = room.min((area.height * 3 / 10).max(7));
        let portrait = Portrait::size_within(Size::new(width, room));
        if theme.is_painted() {
            seating.wall = room.min(portrait as u16 * 2 / 3);
        }
        seating
    }

    /// Everyone, or else the last so many once no more than those are left.
    fn seated(&self, most: usize) -> Vec<Seat> {
        if self.throwers.len() > most {
            return Vec::new();
        }
        let fallen = self.history.fallen(self.round.saturating_sub(1)).iter().rev();
        let mut seats: Vec<Seat> = self.throwers.iter().chain(fallen).take(most).copied().collect();
        seats.sort_unstable();
        seats
    }
}
