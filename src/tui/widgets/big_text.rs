//! Words that can be read from across a room.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect, Size},
    style::{Color, Stylize},
    text::Line,
    widgets::Widget,
};

use crate::{
    text::{
        cells::{cell_width, shorten},
        fold::plain_capitals,
    },
    tui::paint::{
        Canvas, Theme, palette,
        sprites::{self, Cut, Sprite},
    },
};

/// Centred, in the largest pixel letters that fit. Where none do, or the font lacks a character,
/// it is ordinary bold text.
pub struct BigText<'a> {
    pub text: &'a str,
    pub finish: Finish,
    pub theme: Theme,
}

#[derive(Clone, Copy)]
pub enum Finish {
    Flat(Color),
    Plate {
        ink: Color,
        paper: Color,
    },
    /// Like the sign over the door.
    Gilded,
}

/// Its sizes are in pixels of the font, with the margin of any plate.
struct Lettering {
    letters: Vec<&'static Sprite>,
    width: i32,
    height: i32,
    scale: i32,
}

impl BigText<'_> {
    /// The cells that its pixel letters would take, if it gets any.
    pub fn size_within(&self, area: Size) -> Option<Size> {
        let Lettering { width, height, scale, .. } = self.lettering(area)?;
        Some(Size::new((width * scale) as u16, (height * scale + 1) as u16 / 2))
    }

    /// The first of these wordings that comes out as large as any, or as plain text, that fits.
    pub fn largest(wordings: &[String], finish: Finish, theme: Theme, area: Size) -> &str {
        let height = |text: &&String| match (BigText { text, finish, theme }).size_within(area) {
            Some(size) => size.height,
            None => (cell_width(text) <= area.width.into()).into(),
        };
        wordings.iter().rev().max_by_key(height).map_or("", String::as_str)
    }

    fn margin(&self) -> i32 {
        matches!(self.finish, Finish::Plate { .. }).into()
    }

    fn lettering(&self, area: Size) -> Option<Lettering> {
        // Too few rows are the usual case, and not worth spelling anything for.
        if area.height < 3 {
            return None;
        }
        let spelling = plain_capitals(self.text);
        let in_font = |font: &'static [Sprite]| {
            let letter = |c| font.get(sprites::ALPHABET.chars().position(|known| known == c)?);
            let letters: Vec<&Sprite> = spelling.chars().map(letter).collect::<Option<_>>()?;
            let height = letters.first()?.height() + 2 * self.margin();
            let width = letters.iter().map(|letter| letter.width() + 1).sum::<i32>() - 1
                + 2 * self.margin();
            let mut scale =
                (i32::from(area.width) / width).min(2 * i32::from(area.height) / height);
            // ASCII has no half blocks, so there a pixel takes whole cells.
            scale -= if self.theme.ascii { scale % 2 } else { 0 };
            (scale > 0).then_some(Lettering { letters, width, height, scale })
        };
        let small = in_font(sprites::font(Cut::Small))?;
        let large = in_font(sprites::font(Cut::Large));
        // The large font is the finer, so it is taken even where it comes out a little smaller.
        Some(large.filter(|large| 7 * large.scale >= 4 * small.scale).unwrap_or(small))
    }

    fn ink(&self, row: i32, rows: i32) -> Color {
        match self.finish {
            // Among the terminal's own colours, a cell holds only one beside the background.
            Finish::Plate { paper, .. } if !self.theme.is_painted() && palette::is_lit(paper) => {
                palette::NIGHT
            }
            Finish::Flat(ink) | Finish::Plate { ink, .. } => ink,
            Finish::Gilded if row == 0 => palette::SUN,
            Finish::Gilded if row >= rows - rows / 3 => palette::SUNSET,
            Finish::Gilded => palette::GOLD,
        }
    }

    fn draw_as_text(&self, area: Rect, buf: &mut Buffer) {
        let span = match self.finish {
            Finish::Plate { ink, paper } => {
                let edge = if cell_width(self.text) + 2 <= area.width.into() { " " } else { "" };
                format!("{edge}{}{edge}", self.text).fg(ink).bg(paper)
            }
            _ => shorten(self.text, area.width.into()).fg(self.ink(1, 3)),
        };
        Line::from(span.bold()).centered().render(area.centered_vertically(Length(1)), buf);
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(Lettering { letters, width, height, scale }) = self.lettering(area.as_size())
        else {
            return self.draw_as_text(area, buf);
        };
        let canvas = &mut Canvas::new(buf, area);
        let left = (canvas.width() - width * scale + 1) / 2;
        let mut top = (canvas.height() - height * scale + 1) / 2;
        // The letters begin with a cell, so that a font with gaps cannot take their tops off.
        if (top + self.margin() * scale) % 2 == 1 {
            top += if top > 0 { -1 } else { 1 };
        }
        if let Finish::Plate { paper, .. } = self.finish {
            canvas.fill(left, top, width * scale, height * scale, paper);
        }
        // In the smallest letters, a shadow would fill every opening.
        let has_shadow =
            matches!(self.finish, Finish::Gilded) && self.theme.is_painted() && height * scale > 5;
        let shadow = if has_shadow { (scale + 2) / 3 } else { 0 };
        let mut start = self.margin();
        for letter in letters {
            for (column, row, _) in letter.pixels() {
                let x = left + (start + column) * scale;
                let y = top + (self.margin() + row) * scale;
                canvas.fill(x + shadow, y + shadow, scale, scale, palette::NIGHT);
                canvas.fill(x, y, scale, scale, self.ink(row, height));
            }
            start += letter.width() + 1;
        }
        if self.theme.is_painted() {
            canvas.join_strokes(|colour| (0..height).any(|row| self.ink(row, height) == colour));
        }
    }
}
