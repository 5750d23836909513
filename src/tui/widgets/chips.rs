//! Twenty One's passes, as chips in their player's colour.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect, Size},
    style::Stylize,
    text::Line,
    widgets::Widget,
};

use super::big_text::{BigText, Finish};
use crate::tui::paint::{
    Canvas, Theme, between, ease_out,
    palette::{self, Shaded},
    sprites,
};

/// The width in pixels of the large chip's blank middle.
const LABEL_WIDTH: u16 = 6;

/// A chip for each pass in hand, and a shadow for each that is spent.
pub struct PassCounter {
    pub left: u8,
    pub at_start: u8,
    pub colour: Shaded,
    pub theme: Theme,
}

impl Widget for PassCounter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let chip = sprites::chip_in_hand();

        let scale = chip.scale_within(Size::new(area.width / 2, area.height));
        if !self.theme.is_painted() || scale == 0 {
            let gap = if 2 * u16::from(self.at_start) < area.width { " " } else { "" };
            let mark = |nth| if nth < self.left { "●" } else { "○" };
            let marks: Vec<_> = (0..self.at_start).map(mark).collect();
            let line = Line::from(marks.join(gap).fg(self.colour.light)).centered();
            return line.render(area.centered_vertically(Length(1)), buf);
        }
        let row = area.centered_vertically(Length(chip.size(scale).height));
        let canvas = &mut Canvas::new(buf, row).scaled(scale);
        // Many chips lie fanned out, with those in hand on top.
        let room = canvas.width() - chip.width();
        let gaps = i32::from(self.at_start) - 1;
        let step = (room / gaps.max(1)).clamp(1, chip.width() + 1);
        for nth in (0..self.at_start).rev() {
            let x = (room - gaps * step) / 2 + i32::from(nth) * step;
            let tint = |letter| {
                if nth < self.left {
                    self.colour.or_letter(letter)
                } else {
                    Some(palette::DARK_FELT)
                }
            };
            canvas.tinted(chip, x, 0, tint);
        }
    }
}

/// The chip that a player pushes forward in place of a die.
pub struct PassChip {
    pub colour: Shaded,
    pub progress: f32,
    pub theme: Theme,
}

impl Widget for PassChip {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let chip = sprites::chip_on_felt();
        let scale = chip.scale_within(area.as_size());
        let label = BigText {
            text: "PASS",
            finish: Finish::Plate { ink: palette::NIGHT, paper: palette::IVORY },
            theme: self.theme,
        };
        if !self.theme.is_painted() || scale == 0 {
            return label.render(area.centered_vertically(Length(1)), buf);
        }
        let size = chip.size(scale);
        let place = area.centered(Length(size.width), Length(size.height));
        // It slides in from the player's side.
        let path = Rect { y: area.y, height: place.bottom() - area.y, ..place };
        let canvas = &mut Canvas::new(buf, path).scaled(scale);
        let y = between(-chip.height(), canvas.height() - chip.height(), ease_out(self.progress));
        canvas.tinted(chip, 0, y, |letter| self.colour.or_letter(letter));
        if self.progress == 1.0 {
            label.render(place.centered_horizontally(Length(LABEL_WIDTH * scale)), buf);
        }
    }
}
