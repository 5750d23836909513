//! What a player has left: lives, passes, and room below the target.

use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use crate::tui::paint::palette::{self, DARK_FELT, DIM, GOLD, RED, SHADE, Shaded, WALL};
use crate::tui::paint::sprites::{CHIPS, HEARTS};
use crate::tui::paint::{Canvas, Theme};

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
            return Line::from(vec![
                "♥".fg(self.colour),
                self.left.to_string().fg(palette::PAPER),
                cross,
            ]);
        }
        let lost = self.at_start - self.left - u8::from(self.is_losing);
        Line::from(vec![
            "♥".repeat(self.left.into()).fg(self.colour),
            cross,
            "·".repeat(lost.into()).fg(DIM),
        ])
    }
}

impl Widget for Lives {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = i32::from(self.at_start);
        let scale = |heart: i32| {
            ((i32::from(area.width) + 1) / (count * (heart + 1)))
                .min(2 * i32::from(area.height) / heart)
        };
        let sizes =
            HEARTS.iter().map(|row| (row, scale(row[0].width()))).filter(|&(_, scale)| scale > 0);
        let Some((hearts, scale)) = sizes.max_by_key(|(row, scale)| row[0].width() * scale) else {
            return self.line(area.width).centered().render(area, buf);
        };
        let canvas = &mut Canvas::new(buf, area).scaled(scale);
        let step = hearts[0].width() + 1;
        let (left, top) =
            ((canvas.width() - count * step + 1) / 2, (canvas.height() - hearts[0].height()) / 2);
        for nth in 0..self.at_start {
            let (sprite, colour) = match nth {
                _ if nth < self.left => (&hearts[0], self.colour),
                _ if nth == self.left && self.is_losing => (&hearts[1], RED),
                _ => (&hearts[0], WALL),
            };
            canvas.tinted(sprite, left + i32::from(nth) * step, top, |_| Some(colour));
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
            _ => self.left.to_string().fg(palette::IVORY).into(),
        };
        line.right_aligned().render(area.centered_vertically(Constraint::Length(1)), buf);
    }
}

/// How far a total has come toward the target.
pub struct TotalBar {
    pub total: u8,
    pub target: u8,
    pub colour: Color,
    pub theme: Theme,
}

impl Widget for TotalBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ratio = (f64::from(self.total) / f64::from(self.target)).min(1.0);
        let gauge = LineGauge::default().ratio(ratio).label("").filled_style(self.colour);
        let gauge = match self.theme.is_painted() {
            true => gauge.filled_symbol("▄").unfilled_symbol("▄").unfilled_style(DARK_FELT),
            false => gauge.filled_symbol("━").unfilled_symbol("·").unfilled_style(DIM),
        };
        // The gauge leaves a column free after its label.
        gauge.render(Rect { x: area.x.saturating_sub(1), width: area.width + 1, ..area }, buf);
    }
}
