//! The end of a game, as large as the room allows.

use ratatui::prelude::*;

use super::{BigText, Player, Portrait, Pose, Wall};
use crate::tui::paint::palette::{DUSK, GOLD, MIDNIGHT, NIGHT, SEATS, SHADE};
use crate::tui::paint::sprites::{DESERT, HEADSTONES};
use crate::tui::paint::{Canvas, Theme, between, ease_out, scatter};

/// The winner beside their name, or a graveyard where there is none.
pub struct Banner<'a> {
    pub winner: Option<&'a Player>,
    pub progress: f32,
    pub theme: Theme,
}

impl Banner<'_> {
    fn draw_winner(&self, winner: &Player, area: Rect, buf: &mut Buffer) {
        let side = if self.theme.is_painted() {
            Portrait::size_within(Size::new(area.width / 4, area.height))
        } else {
            0
        };
        let seat = side as u16 * 7 / 6;
        let room = Size::new(area.width.saturating_sub(seat + 3), area.height);
        let mut name =
            BigText { shadow: Some(NIGHT), ..BigText::new(&winner.name, GOLD, self.theme) };
        // A name that the fonts cannot write is left to the line below.
        if name.size_within(room).is_none() {
            name.text = "Winner";
        }
        let name_width = name.size_within(room).map_or(room.width, |size| size.width + 2);
        let columns = Layout::horizontal([seat, name_width]).flex(layout::Flex::Center).spacing(1);
        let [portrait, letters] = area.layout(&columns);
        if self.theme.is_painted() {
            Wall { seats: 1, seat_width: (seat + name_width + 4).into(), scale: side / 12 }
                .render(area, buf);
            self.draw_confetti(&mut Canvas::new(buf, area).scaled(side / 12));
            Portrait { player: winner, pose: Pose::Cheering, progress: self.progress }
                .render(portrait, buf);
        }
        name.render(letters, buf);
    }

    /// It drifts down, and some of it stays in the air for the picture.
    fn draw_confetti(&self, canvas: &mut Canvas) {
        let (width, height) = (canvas.width().max(1), canvas.height().max(1));
        for piece in 0..width * 2 / 3 {
            let spot = scatter(piece as u32) as i32;
            let rest = spot / width % (2 * height);
            let y = between(rest - 2 * height, rest.min(height - 1), ease_out(self.progress));
            canvas.dot(spot % width + (y + piece) / 3 % 2, y, SEATS[piece as usize % 7].light);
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
                canvas.dot(spot % width, spot / width % (ground / 2 + 1), SHADE);
            }
            let stone = &HEADSTONES[1][0];
            for (nth, x) in (1..width - stone.width()).step_by(10).enumerate() {
                let risen = self.progress * 3.0 - scatter(nth as u32) as f32 % 100.0 / 100.0;
                canvas.sprite(
                    stone,
                    x,
                    ground - between(0, stone.height() - nth as i32 % 2, risen),
                );
            }
            let x = between(-4, width - 7, ease_out(self.progress));
            canvas.sprite(&DESERT[4][(x / 2).rem_euclid(2) as usize], x, ground - 4);
        }
        let sky = Rect { height: area.height - area.height / 3, ..area };
        BigText::new("All gone", SHADE, self.theme).render(sky, buf);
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
