//! Square pixels, two to a cell, drawn straight into ratatui's buffer.

use ratatui::prelude::*;

use super::{Sprite, palette};

/// A cell of two colours. A cell of one is a space, since terminals leave seams around `█`.
const LOWER_HALF: &str = "▄";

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
    pub fn scaled(self, scale: i32) -> Self {
        Self { scale: scale.max(1), ..self }
    }

    pub fn width(&self) -> i32 {
        (i32::from(self.area.width) + self.scale - 1) / self.scale
    }

    pub fn height(&self) -> i32 {
        (2 * i32::from(self.area.height) + self.scale - 1) / self.scale
    }

    pub fn clear(&mut self, colour: Color) {
        self.fill(0, 0, self.width(), self.height(), colour);
    }

    pub fn dot(&mut self, x: i32, y: i32, colour: Color) {
        self.fill(x, y, 1, 1, colour);
    }

    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Color) {
        let (columns, rows) = (i32::from(self.area.width), i32::from(self.area.height));
        // Things stand on the bottom edge, so a pixel that is cut in half is at the top.
        let top = y * self.scale + 2 * rows - self.height() * self.scale;
        let ys = top.max(0)..(top + height * self.scale).min(2 * rows);
        let xs = (x * self.scale).max(0)..((x + width) * self.scale).min(columns);
        if ys.is_empty() {
            return;
        }
        for row in ys.start / 2..(ys.end + 1) / 2 {
            for column in xs.clone() {
                let cell = &mut self.buf[(self.area.x + column as u16, self.area.y + row as u16)];
                let was_split = cell.symbol() == LOWER_HALF;
                let upper = if ys.contains(&(2 * row)) { colour } else { cell.bg };
                let lower = match was_split {
                    _ if ys.contains(&(2 * row + 1)) => colour,
                    true => cell.fg,
                    false => cell.bg,
                };
                cell.set_symbol(if upper == lower { " " } else { LOWER_HALF });
                (cell.bg, cell.fg, cell.modifier) = (upper, lower, Modifier::empty());
            }
        }
    }

    /// Draws a sprite with its top left corner at a pixel.
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.tinted(sprite, x, y, palette::of_letter);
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
