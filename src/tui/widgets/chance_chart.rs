//! One player's chance to win, move by move.

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Sparkline};

use crate::tui::paint::palette::SHADE;

pub struct ChanceChart {
    /// From 0 to 1, and at least one.
    pub chances: Vec<f64>,
    pub colour: Color,
}

impl Widget for ChanceChart {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const FULL: f64 = 1000.0;
        let [axis, plot] =
            area.layout(&Layout::horizontal([Constraint::Length(5), Constraint::Fill(1)]));
        let middle = area.height / 2;
        let label = |row| match row {
            0 => "100% ",
            _ if row + 1 == area.height => "0% ",
            _ if row == middle => "50% ",
            _ => "",
        };
        let labels: Vec<Line> = (0..area.height).map(|row| label(row).into()).collect();
        Paragraph::new(labels).right_aligned().fg(SHADE).render(axis, buf);

        let width = usize::from(plot.width);
        let chance_at = |column| self.chances[((column + 1) * self.chances.len() - 1) / width];
        let bars = (0..width).map(|column| (chance_at(column) * FULL) as u64);
        Sparkline::default().data(bars).max(FULL as u64).style(self.colour).render(plot, buf);
        for cell in plot.rows().skip(middle.into()).take(1).flat_map(Rect::positions) {
            if buf[cell].symbol() == " " {
                buf[cell].set_symbol("┄").set_fg(SHADE);
            }
        }
    }
}
