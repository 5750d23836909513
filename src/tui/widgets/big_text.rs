//! Words that can be read from across a room.

use ratatui::prelude::*;

use super::text;
use crate::tui::paint::sprites::{ALPHABET, LETTERS};
use crate::tui::paint::{Canvas, Sprite, Theme};

/// Centred, in the largest pixel letters that fit. Where none do, or the font lacks a character,
/// it is ordinary bold text.
pub struct BigText<'a> {
    pub text: &'a str,
    pub colour: Color,
    pub shadow: Option<Color>,
    pub theme: Theme,
}

struct Lettering {
    letters: Vec<&'static Sprite>,
    width: i32,
    height: i32,
    scale: i32,
}

impl<'a> BigText<'a> {
    pub fn new(text: &'a str, colour: Color, theme: Theme) -> Self {
        Self { text, colour, shadow: None, theme }
    }

    /// The cells that its pixel letters would take, if it gets any.
    pub fn size_within(&self, area: Size) -> Option<Size> {
        let Lettering { width, height, scale, .. } = self.lettering(area)?;
        Some(Size::new((width * scale) as u16, (height * scale + 1) as u16 / 2))
    }

    fn lettering(&self, area: Size) -> Option<Lettering> {
        let in_font = |font: &'static Vec<Sprite>| {
            let letter = |c| font.get(ALPHABET.find(plain_capital(c))?);
            let letters: Vec<&Sprite> = self.text.chars().map(letter).collect::<Option<_>>()?;
            let height = letters.first()?.height();
            let width = letters.iter().map(|letter| letter.width() + 1).sum::<i32>() - 1;
            let mut scale =
                (i32::from(area.width) / width).min(2 * i32::from(area.height) / height);
            // ASCII has no half blocks, so there a pixel takes whole cells.
            scale -= if self.theme.ascii { scale % 2 } else { 0 };
            (scale > 0).then_some(Lettering { letters, width, height, scale })
        };
        LETTERS
            .iter()
            .filter_map(in_font)
            .max_by_key(|lettering| lettering.height * lettering.scale)
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(Lettering { letters, width, height, scale }) = self.lettering(area.as_size())
        else {
            let line =
                Line::from(text::shorten(self.text, area.width.into())).fg(self.colour).bold();
            return line.centered().render(area.centered_vertically(Constraint::Length(1)), buf);
        };
        let canvas = &mut Canvas::new(buf, area).scaled(scale);
        let (left, top) = ((canvas.width() - width) / 2, (canvas.height() - height + 1) / 2);
        let shadow = self.shadow.filter(|_| self.theme.is_painted());
        for (colour, offset) in [(shadow, 1), (Some(self.colour), 0)] {
            let mut x = left;
            for letter in &letters {
                canvas.tinted(letter, x + offset, top + offset, |_| colour);
                x += letter.width() + 1;
            }
        }
    }
}

/// The fonts have only capitals, and no accents.
fn plain_capital(c: char) -> char {
    const ACCENTED: &str = "ÀÁÂÃÄÅĄÇĆČÈÉÊËĘĚÌÍÎÏŁÑŃÒÓÔÕÖØŘŚŠÙÚÛÜÝŹŻŽ’";
    const PLAIN: &str = "AAAAAAACCCEEEEEEIIIILNNOOOOOORSSUUUUYZZZ'";
    if c.is_ascii() {
        return c.to_ascii_uppercase();
    }
    let capital = c.to_uppercase().next().filter(|capital| !capital.is_ascii());
    let pair = ACCENTED.chars().zip(PLAIN.chars()).find(|&(accented, _)| Some(accented) == capital);
    pair.map_or(c, |(_, plain)| plain)
}
