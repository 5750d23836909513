//! The life table: each player under the seat number that the log uses.

use ratatui::prelude::*;

use super::{Lives, Parts, text};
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
    /// The rounds in which lives were lost, of so many in the game.
    Over { losses: Vec<u32>, rounds: usize, has_won: bool },
}

/// The rows that are in view.
pub struct LivesTable(pub Vec<LivesRow>);

impl LivesTable {
    /// The widths of the seat number, the name, the lives, the score and the fate.
    fn columns(&self, width: u16) -> [u16; 5] {
        let widest =
            |width: fn(&LivesRow) -> usize| self.0.iter().map(width).max().unwrap_or(0) as u16;
        let number = widest(|row| row.seat.to_string().len());
        let name = widest(|row| text::width(&row.name));
        let (score, fate) = (widest(|row| row.score().width()), widest(|row| row.fate().width()));
        let gaps = 2 + u16::from(score > 0) + u16::from(fate > 0);
        let rest = width.saturating_sub(number + score + fate + gaps);
        let lives = match self.0.first().map(|row| (&row.fate, u16::from(row.lives.at_start))) {
            Some((Fate::Over { .. }, _)) => rest.saturating_sub(name).max(rest / 3),
            Some((_, hearts)) if hearts.max(5) + NAME_WIDTH <= rest => hearts.max(5),
            Some((_, hearts)) if hearts + NAME_WIDTH <= rest => hearts,
            _ => 4,
        };
        [number, rest.saturating_sub(lives).min(name.max(NAME_WIDTH) + 4), lives, score, fate]
    }
}

impl Widget for LivesTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widths = self.columns(area.width);
        let [_, name, lives, score, fate] = widths;
        let is_playing =
            matches!(self.0.first(), Some(LivesRow { fate: Fate::Playing { .. }, .. }));
        let has_heading =
            is_playing && fate > 0 && score == 0 && lives > 4 && self.0.len() < area.height.into();
        let heading = ["", "Player", "Lives", "", " Wins"].map(|title| Line::from(title).fg(DIM));
        let rows = self.0.iter().map(|row| row.cells(name, lives));
        for (cells, mut rest) in
            has_heading.then_some(heading).into_iter().chain(rows).zip(area.rows())
        {
            for (cell, width) in cells.into_iter().zip(widths).filter(|&(_, width)| width > 0) {
                cell.render(Rect { width: width.min(rest.width), ..rest }, buf);
                [_, rest] = rest.split_right(rest.width.saturating_sub(width + 1));
            }
        }
    }
}

impl LivesRow {
    fn cells(&self, name_width: u16, lives_width: u16) -> [Line<'static>; 5] {
        let colour =
            if self.lives.left > 0 || self.lives.is_losing { self.lives.colour } else { DIM };
        let lives = match &self.fate {
            Fate::Playing { .. } => self.lives.line(lives_width),
            Fate::Over { losses, rounds, .. } => lifeline(losses, *rounds, self.lives, lives_width),
        };
        [
            Line::from(self.seat.to_string()).fg(colour).right_aligned(),
            Line::from(text::shorten(&self.name, name_width.into())).fg(colour),
            lives,
            self.score().right_aligned(),
            self.fate().right_aligned(),
        ]
    }

    fn score(&self) -> Line<'static> {
        if let Fate::Playing { score, .. } = &self.fate { score.clone() } else { Line::default() }
    }

    fn fate(&self) -> Line<'static> {
        match &self.fate {
            Fate::Playing { chance, .. } if chance.is_empty() => Line::default(),
            Fate::Playing { chance, .. } => format!("{chance:>5}").fg(PAPER).into(),
            Fate::Over { losses, .. } if self.lives.left == 0 => {
                losses.last().map(|round| format!("out in {round}").fg(DIM)).into_iter().collect()
            }
            Fate::Over { has_won: true, .. } => "★ won".fg(GOLD).bold().into(),
            Fate::Over { .. } => Line::default(),
        }
    }
}

/// A player's lives through the game, stretched or squeezed to a width.
fn lifeline(losses: &[u32], rounds: usize, lives: Lives, width: u16) -> Line<'static> {
    const BARS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    let bar = |column: usize| {
        let round = column * rounds / (usize::from(width) - 1).max(1);
        let left =
            usize::from(lives.at_start) - losses.partition_point(|&lost| lost as usize <= round);
        BARS[(left * 7).div_ceil(lives.at_start.into())]
    };
    (0..width.into()).map(bar).collect::<String>().fg(lives.colour).into()
}
