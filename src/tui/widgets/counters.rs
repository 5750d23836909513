//! What a player has left: lives and passes.

use ratatui::prelude::*;

use super::{BigText, Finish, Parts};
use crate::tui::paint::palette::{DARK_FELT, DIM, GOLD, IVORY, PAPER, RED, SHADE, Shaded};
use crate::tui::paint::{Canvas, Theme, sprites::CHIPS};

/// A heart for each life, or a number where those do not fit.
#[derive(Clone, Copy, Debug)]
pub struct Lives {
    pub left: u8,
    pub at_start: u8,
    /// Marks the place of the life that was just lost.
    pub is_losing: bool,
    pub colour: Color,
}

impl Lives {
    pub fn line(self, room: u16) -> Line<'static> {
        let cross = Span::from(if self.is_losing { "✗" } else { "" }).fg(RED);
        if u16::from(self.at_start) > room {
            return Line::from(vec!["♥".fg(self.colour), self.left.to_string().fg(PAPER), cross]);
        }
        let lost = self.at_start - self.left - u8::from(self.is_losing);
        Line::from(vec![
            "♥".repeat(self.left.into()).fg(self.colour),
            cross,
            "·".repeat(lost.into()).fg(DIM),
        ])
    }

    /// In pixel letters, where there are rows for them.
    pub fn draw(self, area: Rect, buf: &mut Buffer, theme: Theme) {
        let cross = if self.is_losing { "✗" } else { "" };
        let wordings = ["♥".repeat(self.left.into()) + cross, format!("♥{}{cross}", self.left)];
        let letters = wordings.each_ref().map(|text| BigText {
            text,
            finish: Finish::Flat(self.colour),
            theme,
        });
        let room = Size::new(area.width - 1, area.height);
        match letters.into_iter().find(|letters| letters.size_within(room).is_some()) {
            Some(letters) => letters.render(area, buf),
            None => self.line(area.width).centered().render(area.middle_rows(1), buf),
        }
    }
}

/// A chip for each pass at the right of its area, and a ring for each that is spent.
pub struct PassCounter {
    pub left: u8,
    pub at_start: u8,
    pub theme: Theme,
}

impl Widget for PassCounter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (count, step) = (i32::from(self.at_start), CHIPS[0][0].width() + 1);
        if self.theme.is_painted()
            && area.height >= 3
            && (1..=area.width.into()).contains(&(count * step))
        {
            let canvas = &mut Canvas::new(buf, area);
            for nth in 0..self.at_start {
                let (chip, light) =
                    if nth < self.left { (&CHIPS[0][0], GOLD) } else { (&CHIPS[0][1], DARK_FELT) };
                let x = canvas.width() + 1 - (count - i32::from(nth)) * step;
                canvas.tinted(chip, x, 1, |letter| Shaded { light, dark: light }.or_letter(letter));
            }
            return;
        }
        let chip = |nth| if nth < self.left { " ●".fg(GOLD) } else { " ○".fg(SHADE) };
        let line: Line = match self.at_start {
            1.. if 2 * u16::from(self.at_start) <= area.width => {
                (0..self.at_start).map(chip).collect()
            }
            _ => self.left.to_string().fg(IVORY).into(),
        };
        line.right_aligned().render(area.middle_rows(1), buf);
    }
}
