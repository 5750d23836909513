//! Square pixels, two to a cell, drawn straight into ratatui's buffer.

use std::mem;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use super::{Sprite, palette, scatter};

pub const UPPER_HALF: &str = "▀";
pub const LOWER_HALF: &str = "▄";

/// Whatever is drawn outside its area is cut off, so sprites may come and go over the edge.
pub struct Canvas<'a> {
    buf: &'a mut Buffer,
    area: Rect,
    scale: i32,
}

impl<'a> Canvas<'a> {
    pub fn new(buf: &'a mut Buffer, area: Rect) -> Self {
        Self { area: area.intersection(buf.area), buf, scale: 1 }
    }

    /// Makes each pixel this many times as wide and as high.
    pub fn scaled(self, scale: u16) -> Self {
        Self { scale: scale.max(1).into(), ..self }
    }

    pub fn width(&self) -> i32 {
        (i32::from(self.area.width) + self.scale - 1) / self.scale
    }

    pub fn height(&self) -> i32 {
        (2 * i32::from(self.area.height) + self.scale - 1) / self.scale
    }

    /// The place of one of many things that are strewn over so many rows. It never changes.
    pub fn speck(&self, nth: i32, rows: i32) -> (i32, i32) {
        let spot = scatter(nth as u32) as i32;
        (spot % self.width(), spot / self.width() % rows)
    }

    pub fn clear(&mut self, colour: Color) {
        self.fill(0, 0, self.width(), self.height(), colour);
    }

    pub fn dot(&mut self, x: i32, y: i32, colour: Color) {
        self.fill(x, y, 1, 1, colour);
    }

    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Color) {
        let columns = i32::from(self.area.width);
        let rows = i32::from(self.area.height);
        // Things stand on the bottom edge, so a pixel that is cut in half is at the top.
        let top = y * self.scale + 2 * rows - self.height() * self.scale;
        let ys = top.max(0)..(top + height * self.scale).min(2 * rows);
        let xs = (x * self.scale).max(0)..((x + width) * self.scale).min(columns);
        for y in ys {
            for x in xs.clone() {
                let cell = &mut self.buf[(self.area.x + x as u16, self.area.y + y as u16 / 2)];
                paint_half(cell, if y % 2 == 0 { UPPER_HALF } else { LOWER_HALF }, colour);
            }
        }
    }

    /// Where a font's blocks stop short of the cell's edge, a stroke that goes on in the next cell
    /// would come apart there. So in such a cell the ink becomes the background.
    pub fn join_strokes(&mut self, is_ink: impl Fn(Color) -> bool) {
        for at in self.area.positions() {
            let (step, touching, other) = match self.buf[at].symbol() {
                UPPER_HALF => (-1, LOWER_HALF, UPPER_HALF),
                LOWER_HALF => (1, UPPER_HALF, LOWER_HALF),
                _ => continue,
            };
            let neighbour = at.y.checked_add_signed(step).and_then(|y| self.buf.cell((at.x, y)));
            let goes_on = neighbour.is_some_and(|cell| match cell.symbol() {
                symbol if symbol == touching => is_ink(cell.fg),
                symbol => (symbol == " " || symbol == other) && is_ink(cell.bg),
            });
            let cell = &mut self.buf[at];
            if goes_on && is_ink(cell.fg) && !is_ink(cell.bg) {
                mem::swap(&mut cell.fg, &mut cell.bg);
                cell.set_symbol(touching);
            }
        }
    }

    /// Draws a sprite with its top left corner at a pixel.
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.tinted(sprite, x, y, palette::of_letter);
    }

    /// Draws a sprite that stands on the row above `ground`.
    pub fn stand(&mut self, sprite: &Sprite, x: i32, ground: i32) {
        self.sprite(sprite, x, ground - sprite.height());
    }

    /// Draws a sprite in the colours that `tint` gives its letters.
    pub fn tinted(
        &mut self,
        sprite: &Sprite,
        x: i32,
        y: i32,
        tint: impl Fn(char) -> Option<Color>,
    ) {
        for (column, row, letter) in sprite.pixels() {
            if let Some(colour) = tint(letter) {
                self.dot(x + column, y + row, colour);
            }
        }
    }
}

/// Some fonts' blocks stop short of the cell's edge and let its background through. So what is
/// painted last, such as a pip, is the block, and a cell of one colour is a space.
fn paint_half(cell: &mut Cell, half: &str, colour: Color) {
    let is_other_half = cell.symbol() != half && matches!(cell.symbol(), UPPER_HALF | LOWER_HALF);
    if is_other_half {
        cell.bg = cell.fg;
    }
    cell.set_symbol(if cell.bg == colour { " " } else { half }).set_fg(colour);
    cell.modifier = Modifier::empty();
}
