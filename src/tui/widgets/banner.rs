//! The end of a game, as large as the room allows.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    widgets::Widget,
};

use super::{
    big_text::{BigText, Finish},
    character::Character,
    portrait::{Portrait, Pose},
    room::{Wall, draw_confetti},
};
use crate::tui::{
    fit,
    paint::{
        Canvas, Theme, between, ease_out, palette, scatter,
        sprites::{self, Cut},
    },
};

/// The winner beside their name, or a graveyard where there is none.
pub struct Banner {
    pub winner: Option<Character>,
    pub progress: f32,
    pub theme: Theme,
}

impl Banner {
    /// It keeps the shape of a banner, and a mere corner of the screen gets none.
    pub fn rows_within(room: Size) -> u16 {
        if room.width < fit::SMALLEST.width { 0 } else { room.height.min(room.width / 7) }
    }

    fn draw_winner(&self, winner: &Character, area: Rect, buf: &mut Buffer) {
        let side = Portrait::size_within(Size::new(area.width * 2 / 7, area.height));
        let seat = if self.theme.is_painted() { side + 2 } else { 0 };
        let room = Size::new(area.width - seat - 5, area.height - area.height / 7);
        let mut name = BigText { text: &winner.name, finish: Finish::Gilded, theme: self.theme };
        // A name that the fonts cannot write is left to the line below.
        if name.size_within(room).is_none() {
            name.text = "Winner";
        }
        let size = name.size_within(room).unwrap_or(room);
        let [portrait, letters] =
            area.layout(&Layout::horizontal([seat, size.width + 2]).flex(Flex::Center).spacing(1));
        if self.theme.is_painted() {
            Wall { seats: 1, hidden: seat + size.width + 4, scale: side / 12 }.render(area, buf);
            draw_confetti(&mut Canvas::new(buf, area).scaled(side / 24), self.progress);
            Portrait {
                character: winner,
                pose: Pose::Cheering,
                progress: self.progress,
                raised: 0,
            }
            .render(portrait, buf);
        }
        name.render(letters.centered_vertically(Length(room.height)), buf);
    }

    fn draw_graveyard(&self, area: Rect, buf: &mut Buffer) {
        if self.theme.is_painted() {
            let canvas = &mut Canvas::new(buf, area).scaled(area.height / 8);
            let width = canvas.width();
            let ground = canvas.height();
            canvas.clear(palette::MIDNIGHT);
            canvas.fill(0, ground - 5, width, 5, palette::DUSK);
            let stone = sprites::headstone(Cut::Small);
            for x in (1..width - 2 * stone.width()).step_by(11) {
                let delay = (scatter(x as u32) % 100) as f32 / 100.0;
                canvas.sprite(
                    stone,
                    x,
                    between(ground, ground - stone.height(), 3.0 * self.progress - delay),
                );
            }
            let x = between(-4, width - 6, ease_out(self.progress));
            canvas.sprite(sprites::tumbleweed_at(x), x, ground - 4);
        }
        let sky = Rect { height: area.height - area.height / 3, ..area };
        BigText { text: "All gone", finish: Finish::Flat(palette::SHADE), theme: self.theme }
            .render(sky, buf);
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match &self.winner {
            Some(winner) => self.draw_winner(winner, area, buf),
            None => self.draw_graveyard(area, buf),
        }
    }
}
