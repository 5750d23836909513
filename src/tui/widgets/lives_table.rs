//! The life table: each player under the seat number that the log uses.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{Lives, text};
use crate::Seat;
use crate::tui::paint::palette::{DIM, GOLD, PAPER};

/// The shortest that a name gets before the hearts become a number.
const NAME_WIDTH: u16 = 7;

pub struct LivesRow {
    pub seat: Seat,
    pub name: String,
    pub lives: Lives,
    pub fate: Fate,
}

/// What a row ends with.
pub enum Fate {
    /// The score in this round and the chance to win. A column that no row fills is left out.
    Playing { score: Line<'static>, chance: String },
    /// The lives after each round from the start, and the round in which the last was lost.
    Over { history: Vec<u8>, fell_in: Option<usize>, has_won: bool },
}

/// The rows that are in view.
pub struct LivesTable(pub Vec<LivesRow>);

impl Widget for LivesTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widest =
            |width: fn(&LivesRow) -> usize| self.0.iter().map(width).max().unwrap_or(0) as u16;
        let number = widest(|row| row.seat.to_string().len());
        let before_last =
            widest(
                |row| if let Fate::Playing { score, .. } = &row.fate { score.width() } else { 0 },
            );
        let last = widest(|row| row.last_cell().width());
        let gaps = 2 + u16::from(before_last > 0) + u16::from(last > 0);
        let rest = area.width.saturating_sub(number + before_last + last + gaps);
        let lives = match self.0.first() {
            Some(LivesRow { fate: Fate::Over { .. }, .. }) => {
                rest.saturating_sub(widest(|row| text::width(&row.name))).max(rest / 3)
            }
            Some(row) if u16::from(row.lives.at_start) + NAME_WIDTH <= rest => {
                u16::from(row.lives.at_start).max(5)
            }
            _ => 4,
        };
        let name = rest
            .saturating_sub(lives)
            .min(widest(|row| text::width(&row.name)).max(NAME_WIDTH) + 4);

        let widths = [number, name, lives, before_last, last];
        let rows = self.0.iter().map(|row| {
            let colour =
                if row.lives.left > 0 || row.lives.is_losing { row.lives.colour } else { DIM };
            let (lives, score) = match &row.fate {
                Fate::Playing { score, .. } => (row.lives.line(lives), score.clone()),
                Fate::Over { history, .. } => {
                    (lifeline(history, row.lives, lives), Line::default())
                }
            };
            let cells = [
                Line::from(row.seat.to_string()).fg(colour).right_aligned(),
                Line::from(text::shorten(&row.name, name.into())).fg(colour),
                lives,
                score.right_aligned(),
                row.last_cell().right_aligned(),
            ];
            Row::new(
                cells.into_iter().zip(widths).filter(|&(_, width)| width > 0).map(|(cell, _)| cell),
            )
        });
        let mut table = Table::new(rows, widths.into_iter().filter(|&width| width > 0));
        if self.0.len() < area.height.into()
            && last > 0
            && before_last == 0
            && matches!(self.0[0].fate, Fate::Playing { .. })
        {
            table = table.header(
                Row::new(["", "Player", if lives > 4 { "Lives" } else { "" }, " Wins"]).fg(DIM),
            );
        }
        Widget::render(table, area, buf);
    }
}

impl LivesRow {
    fn last_cell(&self) -> Line<'static> {
        match &self.fate {
            Fate::Playing { chance, .. } if chance.is_empty() => Line::default(),
            Fate::Playing { chance, .. } => format!("{chance:>5}").fg(PAPER).into(),
            Fate::Over { fell_in: Some(round), .. } => format!("out in {round}").fg(DIM).into(),
            Fate::Over { has_won: true, .. } => "★ won".fg(GOLD).bold().into(),
            Fate::Over { .. } => Line::default(),
        }
    }
}

/// A player's lives through the game, stretched or squeezed to a width.
fn lifeline(history: &[u8], lives: Lives, width: u16) -> Line<'static> {
    const BARS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    let bar = |column: usize| {
        let left = history[column * (history.len() - 1) / (usize::from(width) - 1).max(1)];
        BARS[(usize::from(left) * 7).div_ceil(lives.at_start.into())]
    };
    (0..width.into()).map(bar).collect::<String>().fg(lives.colour).into()
}
