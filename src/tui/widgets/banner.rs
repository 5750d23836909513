//! The end of a game, as large as the room allows.

use ratatui::{layout::Flex, prelude::*};

use super::{BigText, Finish, Parts, Player, Portrait, Pose, Wall};
use crate::tui::paint::palette::{DARK_VIOLET, DUSK, MIDNIGHT, SEATS, SHADE};
use crate::tui::paint::sprites::{DESERT, HEADSTONES};
use crate::tui::paint::{Canvas, Theme, between, ease_out, scatter};

/// The winner beside their name, or a graveyard where there is none.
pub struct Banner<'a> {
    pub winner: Option<&'a Player>,
    /// Whether the winner stands to the right of their name.
    pub is_on_the_right: bool,
    pub progress: f32,
    pub theme: Theme,
}

impl Banner<'_> {
    fn draw_winner(&self, winner: &Player, area: Rect, buf: &mut Buffer) {
        let share = if winner.name.len() <= 4 { area.width / 3 } else { area.width * 2 / 7 };
        let side = Portrait::size_within(Size::new(share, area.height));
        let seat = if self.theme.is_painted() { side as u16 + 2 } else { 0 };
        let room = Size::new(area.width - seat - 5, area.height - area.height / 7);
        let mut name = BigText { text: &winner.name, finish: Finish::Gilded, theme: self.theme };
        // A name that the fonts cannot write is left to the line below.
        if name.size_within(room).is_none() {
            name.text = "Winner";
        }
        let size = name.size_within(room).unwrap_or(room);
        let columns = |widths: [u16; 2]| {
            area.layout(&Layout::horizontal(widths).flex(Flex::Center).spacing(1))
        };
        let (portrait, letters);
        match self.is_on_the_right {
            true => [letters, portrait] = columns([size.width + 2, seat]),
            false => [portrait, letters] = columns([seat, size.width + 2]),
        }
        if self.theme.is_painted() {
            Wall { seats: 1, seat_width: (seat + size.width + 4).into(), scale: side / 12 }
                .render(area, buf);
            self.draw_confetti(area, buf, letters, (side / 24).max(1));
            Portrait { player: winner, pose: Pose::Cheering, progress: self.progress }
                .render(portrait, buf);
        }
        name.render(letters.middle_rows(room.height), buf);
    }

    /// It drifts down. Some of it stays in the air for the picture, but none behind the name.
    fn draw_confetti(&self, area: Rect, buf: &mut Buffer, name: Rect, scale: i32) {
        let canvas = &mut Canvas::new(buf, area).scaled(scale);
        let (width, height) = (canvas.width(), canvas.height());
        let name =
            i32::from(name.x - area.x) / scale - 1..=i32::from(name.right() - area.x) / scale;
        for piece in 0..width {
            let spot = scatter(piece as u32) as i32;
            let (x, start) = (spot % width, spot / width % (2 * height));
            let rest = if name.contains(&x) { height } else { start };
            let y = between(start - 2 * height, rest, ease_out(self.progress));
            canvas.dot(x + (y + piece) / 3 % 2, y, SEATS[piece as usize % 7].light);
        }
    }

    fn draw_graveyard(&self, area: Rect, buf: &mut Buffer) {
        if self.theme.is_painted() {
            let canvas = &mut Canvas::new(buf, area).scaled((area.height / 8).into());
            let (width, ground) = (canvas.width(), canvas.height());
            canvas.clear(MIDNIGHT);
            canvas.fill(0, ground - 5, width, 5, DUSK);
            for star in 0..width / 4 {
                let spot = scatter(star as u32) as i32;
                canvas.dot(spot % width, spot / width % (ground / 2 + 1), DARK_VIOLET);
            }
            let stone = &HEADSTONES[1][0];
            for (nth, x) in (1..width - 2 * stone.width()).step_by(11).enumerate() {
                let risen = self.progress * 3.0 - scatter(nth as u32) as f32 % 100.0 / 100.0;
                canvas.sprite(
                    stone,
                    x,
                    ground - between(0, stone.height() - nth as i32 % 2, risen),
                );
            }
            let x = between(-4, width - 6, ease_out(self.progress));
            canvas.sprite(&DESERT[4][(x / 2).rem_euclid(2) as usize], x, ground - 4);
        }
        let sky = Rect { height: area.height - area.height / 3, ..area };
        BigText { text: "All gone", finish: Finish::Flat(SHADE), theme: self.theme }
            .render(sky, buf);
    }
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.winner {
            _ if area.is_empty() => {}
            Some(winner) => self.draw_winner(winner, area, buf),
            None => self.draw_graveyard(area, buf),
        }
    }
}
