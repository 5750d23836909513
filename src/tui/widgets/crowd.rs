//! More players than there are seats, as one picture.

use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart};

use super::Parts;
use crate::text::grouped;
use crate::tui::paint::palette::{
    self, AMBER, BLOOD, EMBER, LIME, NIGHT, PAPER, PLANK, SKIN_2, SUNSET, WHITE,
};
use crate::tui::paint::{Canvas, Theme, sprites::CROWD};

/// A figure or a dot for each player, shaded by lives. Where even dots would not fit, it is bars
/// of how many hold each number of lives.
pub struct Crowd<F> {
    /// How many players hold no life, one life, and so on.
    pub holding: Vec<usize>,
    /// For a seat: its lives, and whether it is losing one.
    pub seat: F,
    pub theme: Theme,
}

impl<F: Fn(usize) -> (u8, bool)> Crowd<F> {
    fn shade(&self, lives: usize) -> Color {
        const SHADES: [Color; 5] = [BLOOD, EMBER, SUNSET, AMBER, LIME];
        SHADES[(lives * SHADES.len()).saturating_sub(1) / (self.holding.len() - 1)]
    }

    /// Draws the largest figures of which there is room for all, and says whether there are any.
    fn draw_figures(&self, area: Rect, buf: &mut Buffer) -> bool {
        let players = self.holding.iter().sum::<usize>() as i32;
        let sizes =
            [(0, 3), (0, 2), (0, 1)].into_iter().chain((1..CROWD.len()).map(|row| (row, 1)));
        for (row, scale) in sizes {
            let (figure, grave) = (&CROWD[row][0], &CROWD[row][1]);
            let (step, drop) = (figure.width() + 1, figure.height() + 1);
            let canvas = &mut Canvas::new(buf, area).scaled(scale);
            let most_columns = (i32::from(area.width) / scale / step).max(1);
            let rows = (players + most_columns - 1) / most_columns;
            if rows * drop - 1 > canvas.height() {
                continue;
            }
            let columns = (players + rows - 1) / rows.max(1);
            let (left, top) = (
                (canvas.width() - columns * step + 1) / 2,
                (canvas.height() - rows * drop + 1) / 2,
            );
            canvas.clear(PLANK);
            for seat in 0..players {
                let (lives, is_losing) = (self.seat)(seat as usize);
                let tint = |letter| match letter {
                    _ if is_losing => Some(WHITE),
                    'B' => Some(self.shade(lives.into())),
                    'S' => Some(SKIN_2),
                    _ => palette::of_letter(letter),
                };
                let sprite = if lives == 0 { grave } else { figure };
                canvas.tinted(
                    sprite,
                    left + seat % columns * step,
                    top + seat / columns * drop,
                    tint,
                );
            }
            return true;
        }
        false
    }

    /// What the shades mean, and how many have each.
    fn legend(&self) -> Line<'static> {
        let held = self.holding.iter().enumerate().rev().filter(|&(_, &players)| players > 0);
        let entry = |(lives, &players): (usize, &usize)| match (lives, grouped(players as u64)) {
            (0, players) => ["".into(), format!("out: {players}  ").fg(PAPER)],
            (_, players) => ["♥".fg(self.shade(lives)), format!("{lives}: {players}  ").fg(PAPER)],
        };
        held.flat_map(entry).collect()
    }

    fn draw_bars(&self, area: Rect, buf: &mut Buffer) {
        let bar = |(lives, &players): (usize, &usize)| {
            let colour = if lives == 0 { palette::STONE } else { self.shade(lives) };
            let label = if lives == 0 { "out".to_owned() } else { format!("♥{lives}") };
            Bar::with_label(label.fg(PAPER), players as u64)
                .text_value(grouped(players as u64))
                .style(colour)
                .value_style(Style::new().fg(PAPER).bg(NIGHT))
        };
        let count = self.holding.len() as u16;
        let step = (area.width / count).clamp(2, 16);
        let bars: Vec<Bar> = self.holding.iter().enumerate().map(bar).collect();
        buf.set_style(area, Style::new().bg(PLANK));
        let chart = BarChart::vertical(bars).bar_width(step - 1).bar_gap(1);
        chart.render(area.middle_columns(count * step - 1), buf);
    }
}

impl<F: Fn(usize) -> (u8, bool)> Widget for Crowd<F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [picture, legend] = area.split_bottom(1);
        if self.theme.is_painted() && self.draw_figures(picture, buf) {
            self.legend().centered().bg(PLANK).render(legend, buf);
        } else {
            self.draw_bars(area, buf);
        }
    }
}
