//! Centring by arithmetic. `Rect::centered` runs the constraint solver, which over a whole screen
//! doubles the time to the first frame.

use ratatui::layout::Rect;

/// The middle of an area, or all of it if it is smaller.
pub trait Middle {
    fn middle_columns(self, count: u16) -> Self;
    fn middle_rows(self, count: u16) -> Self;
}

impl Middle for Rect {
    fn middle_columns(self, count: u16) -> Self {
        let width = count.min(self.width);
        Self { x: self.x + (self.width - width).div_ceil(2), width, ..self }
    }

    fn middle_rows(self, count: u16) -> Self {
        let height = count.min(self.height);
        Self { y: self.y + (self.height - height) / 2, height, ..self }
    }
}
