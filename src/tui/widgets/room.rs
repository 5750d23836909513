//! The inside of the saloon: its back wall, and the top of the table.

use ratatui::prelude::*;

use crate::tui::paint::palette::{FELT, LAMPLIGHT, PLANK, WALL};
use crate::tui::paint::{Canvas, Sprite, Theme, sprites::PROPS};

/// Planks, with lamps and pictures between the people who sit in front of them.
pub struct Wall {
    /// How many sit there, evenly spread.
    pub seats: usize,
    /// How many columns each of them hides.
    pub seat_width: i32,
    pub scale: i32,
}

impl Widget for Wall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let canvas = &mut Canvas::new(buf, area).scaled(self.scale);
        let (width, height) = (canvas.width(), canvas.height());
        canvas.clear(WALL);
        for x in (3..width).step_by(7) {
            canvas.fill(x, 0, 1, height, PLANK);
        }
        if height < 11 {
            return;
        }

        let seats = self.seats.max(1) as i32;
        let gap = width / seats - self.seat_width / self.scale.max(1);
        let [lamp, pictures @ ..] = &PROPS[0][..] else { return };
        let y = (height - 11) / 2 + 1;
        for nth in 0..=seats {
            let is_edge = nth == 0 || nth == seats;
            let mut fitting = pictures.iter().filter(|picture| picture.width() < gap).cycle();
            let picture = fitting.nth(nth as usize / 2).filter(|_| seats == 2 || nth % 2 == 0);
            let x = width * nth / seats;
            match picture {
                _ if is_edge && gap >= 16 => {
                    hang_lamp(canvas, lamp, x + if nth == 0 { gap / 4 } else { -gap / 4 - 1 }, y)
                }
                _ if is_edge || gap <= lamp.width() => {}
                Some(picture) => canvas.sprite(picture, x - picture.width() / 2, y),
                None => hang_lamp(canvas, lamp, x, y),
            }
        }
    }
}

fn hang_lamp(canvas: &mut Canvas, lamp: &Sprite, x: i32, y: i32) {
    canvas.fill(x - 2, y - 1, 5, 9, LAMPLIGHT);
    canvas.fill(x - 3, y, 7, 7, LAMPLIGHT);
    canvas.fill(x - 4, y + 1, 9, 5, LAMPLIGHT);
    canvas.fill(x, 0, 1, y + 1, PLANK);
    canvas.sprite(lamp, x - lamp.width() / 2, y + 1);
}

pub struct Felt(pub Theme);

impl Widget for Felt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.0.is_painted() {
            buf.set_style(area, Style::new().bg(FELT));
        }
    }
}
