//! The inside of the saloon: its back wall, the rail and the felt.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style, Stylize},
    text::Line,
    widgets::{Paragraph, Widget},
};

use crate::tui::{
    fit,
    paint::{
        Canvas, Theme, between, ease_out, palette,
        sprites::{self, Sprite},
    },
};

/// Planks, with lamps and pictures between the people who sit in front of them.
pub struct Wall {
    /// How many sit there, evenly spread.
    pub seats: usize,
    /// How many columns each of them hides.
    pub hidden: u16,
    pub scale: u16,
}

impl Widget for Wall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let canvas = &mut Canvas::new(buf, area).scaled(self.scale);
        let width = canvas.width();
        let height = canvas.height();
        canvas.clear(palette::WALL);
        for x in (3..width).step_by(7) {
            canvas.fill(x, 0, 1, height, palette::PLANK);
        }
        if height < 11 {
            return;
        }

        let seats = self.seats.max(1) as i32;
        let gap = width / seats - i32::from(self.hidden / self.scale.max(1));
        let [lamp, pictures @ ..] = &sprites::PROPS[0][..] else { return };
        let mut pictures = pictures.iter().filter(|picture| picture.width() < gap).cycle();
        let y = (height - 11) / 2 + 1;
        for nth in (1..seats).filter(|_| gap > lamp.width()) {
            let x = width * nth / seats;
            match pictures.next().filter(|_| nth % 2 == (seats / 2) % 2) {
                Some(picture) => canvas.sprite(picture, x - picture.width() / 2, y),
                None => hang_lamp(canvas, lamp, x, y),
            }
        }
        if gap >= 16 {
            hang_lamp(canvas, lamp, gap / 4, y);
            hang_lamp(canvas, lamp, width - gap / 4 - 1, y);
        }
    }
}

fn hang_lamp(canvas: &mut Canvas, lamp: &Sprite, x: i32, y: i32) {
    canvas.fill(x - 2, y - 1, 5, 9, palette::LAMPLIGHT);
    canvas.fill(x - 3, y, 7, 7, palette::LAMPLIGHT);
    canvas.fill(x - 4, y + 1, 9, 5, palette::LAMPLIGHT);
    canvas.fill(x, 0, 1, y + 1, palette::PLANK);
    canvas.sprite(lamp, x - lamp.width() / 2, y + 1);
}

/// The felt's far edge, which bears the nameplates.
pub struct Rail(pub Theme);

impl Widget for Rail {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.0.is_painted() {
            let canvas = &mut Canvas::new(buf, area);
            canvas.clear(palette::DARK_WOOD);
            canvas.fill(0, 0, canvas.width(), 1, palette::WOOD);
        }
    }
}

/// The green cloth, with a seam between each player's place and the next.
pub struct Felt {
    pub places: usize,
    pub theme: Theme,
}

impl Widget for Felt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.theme.is_painted() {
            buf.set_style(area, Style::new().bg(palette::FELT));
            for place in fit::columns(area, self.places).into_iter().skip(1) {
                Paragraph::new(vec![Line::from("▏"); area.height.into()])
                    .fg(palette::DARK_FELT)
                    .render(Rect { width: 1, ..place }, buf);
            }
        }
    }
}

/// It drifts down, and what has not left the picture stays in the air near the top.
pub fn draw_confetti(canvas: &mut Canvas, progress: f32) {
    let height = canvas.height();
    for piece in 0..canvas.width() {
        let (x, depth) = canvas.speck(piece, 2 * height);
        let rest = if depth < height / 4 { depth } else { height + depth };
        let y = between(depth - 2 * height, rest, ease_out(progress));
        canvas.dot(
            x + (y + piece) / 3 % 2,
            y,
            palette::SEAT_COLOURS[piece as usize % palette::FAVOURITES].light,
        );
    }
}

/// A beam from above, on the wall behind a portrait of this `side`.
pub fn draw_light(area: Rect, buf: &mut Buffer, side: u16, colour: Color) {
    let canvas = &mut Canvas::new(buf, area).scaled(side / 12);
    let middle = canvas.width() / 2;
    let height = canvas.height();
    let side = i32::from(side.min(12));
    for y in 0..height {
        let reach = side / 2 + y * side / 4 / height;
        canvas.fill(middle - reach, y, 2 * reach, 1, colour);
    }
}
