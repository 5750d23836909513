//! A die with pips, in four sizes.

use ratatui::prelude::*;
use ratatui::symbols::border;
use ratatui::widgets::Block;

use super::panel;
use crate::Die;

const DASHED: border::Set = border::Set {
    vertical_left: "┆",
    vertical_right: "┆",
    horizontal_top: "┄",
    horizontal_bottom: "┄",
    ..border::ROUNDED
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DieSize {
    /// A solid tile, for where there is no room for an outline.
    Flat,
    Small,
    Medium,
    Large,
}

impl DieSize {
    /// The largest size with an outline whose cells fit.
    pub fn largest(fits: impl Fn(Size) -> bool) -> Option<Self> {
        [Self::Large, Self::Medium, Self::Small].into_iter().find(|size| fits(size.cells()))
    }

    pub fn cells(self) -> Size {
        match self {
            Self::Flat => Size::new(7, 3),
            Self::Small => Size::new(9, 5),
            Self::Medium => Size::new(14, 7),
            Self::Large => Size::new(20, 10),
        }
    }

    /// The rows of one pip, and the distance from one pip to the next.
    fn pip(self) -> (&'static [&'static str], Size) {
        match self {
            Self::Flat | Self::Small => (&["●"], Size::new(2, 1)),
            Self::Medium => (&["██"], Size::new(4, 2)),
            Self::Large => (&["▟██▙", "▜██▛"], Size::new(6, 3)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Face {
    /// No die, only its place, with a word in it.
    Empty(&'static str),
    Tumbling(Die),
    Landed(Die),
    /// Landed, and the cause of a loss.
    Marked(Die),
}

pub struct DieView {
    pub face: Face,
    pub size: DieSize,
    pub style: Style,
}

impl Widget for DieView {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Size { width, height } = self.size.cells();
        let area = panel::centred(area, width, height);
        let outline = match self.face {
            Face::Empty(_) | Face::Tumbling(_) => DASHED,
            Face::Landed(_) => border::ROUNDED,
            Face::Marked(_) => border::THICK,
        };
        let block = match (self.size, self.face) {
            (DieSize::Flat, Face::Landed(_) | Face::Marked(_) | Face::Tumbling(_)) => {
                Block::new().style(self.style.reversed())
            }
            _ => Block::bordered().border_set(outline).style(self.style),
        };
        let inner = block.inner(area);
        block.render(area, buf);
        match self.face {
            Face::Empty(word) => panel::draw_centred(buf, inner, vec![Line::from(word).bold()]),
            Face::Tumbling(die) | Face::Landed(die) | Face::Marked(die) => {
                draw_pips(buf, inner, die, self.size)
            }
        }
    }
}

fn draw_pips(buf: &mut Buffer, area: Rect, die: Die, size: DieSize) {
    let (pip, pitch) = size.pip();
    for &(column, row) in pip_places(die) {
        for (part, y) in pip.iter().zip(area.y + row * pitch.height..) {
            let place = Rect::new(area.x + 1 + column * pitch.width, y, pitch.width, 1);
            part.render(place.intersection(area), buf);
        }
    }
}

/// The column and row of each pip on a grid of three by three.
fn pip_places(die: Die) -> &'static [(u16, u16)] {
    match die.pips() {
        1 => &[(1, 1)],
        2 => &[(0, 0), (2, 2)],
        3 => &[(0, 0), (1, 1), (2, 2)],
        4 => &[(0, 0), (2, 0), (0, 2), (2, 2)],
        5 => &[(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)],
        _ => &[(0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)],
    }
}
