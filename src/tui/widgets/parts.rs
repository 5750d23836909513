//! The simplest parts of an area, by arithmetic. `Layout` and `Rect::centered` run a constraint
//! solver for each new area, which is worth it for a screen but not inside every widget: it would
//! double the time to the first frame.

use ratatui::layout::Rect;

/// Each gives as much of what is asked for as the area has.
pub trait Parts {
    fn middle_columns(self, count: u16) -> Rect;
    fn middle_rows(self, count: u16) -> Rect;
    /// What is above the last rows, and those rows.
    fn split_bottom(self, rows: u16) -> [Rect; 2];
    /// What is left of the last columns, and those columns.
    fn split_right(self, columns: u16) -> [Rect; 2];
}

impl Parts for Rect {
    fn middle_columns(self, count: u16) -> Rect {
        let width = count.min(self.width);
        Rect { x: self.x + (self.width - width).div_ceil(2), width, ..self }
    }

    fn middle_rows(self, count: u16) -> Rect {
        let height = count.min(self.height);
        Rect { y: self.y + (self.height - height) / 2, height, ..self }
    }

    fn split_bottom(self, rows: u16) -> [Rect; 2] {
        let top = Rect { height: self.height.saturating_sub(rows), ..self };
        [top, Rect { y: top.bottom(), height: self.height - top.height, ..self }]
    }

    fn split_right(self, columns: u16) -> [Rect; 2] {
        let left = Rect { width: self.width.saturating_sub(columns), ..self };
        [left, Rect { x: left.right(), width: self.width - left.width, ..self }]
    }
}
