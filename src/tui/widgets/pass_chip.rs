//! The chip that a player pushes forward in place of a die.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::{BigText, Finish, Parts};
use crate::tui::paint::palette::{IVORY, NIGHT, Shaded};
use crate::tui::paint::{Canvas, Theme, between, ease_out, sprites::CHIPS};

/// The width in pixels of the chip's blank middle.
const LABEL_WIDTH: u16 = 6;

pub struct PassChip {
    pub colour: Shaded,
    pub progress: f32,
    pub theme: Theme,
}

impl Widget for PassChip {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let chip = &CHIPS[1][0];
        let scale = chip.scale_within(area.width.into(), 2 * i32::from(area.height) - 2);
        if !self.theme.is_painted() || scale == 0 {
            let area = area.middle_columns(8).middle_rows(3);
            Block::bordered()
                .border_type(BorderType::Rounded)
                .fg(self.colour.light)
                .render(area, buf);
            return Line::from("PASS".fg(IVORY).bold()).centered().render(area.middle_rows(1), buf);
        }

        let (width, height) = (chip.width() * scale, chip.height() * scale);
        let place = area.middle_columns(width as u16).middle_rows(height as u16 / 2);
        // It slides in from the player's side.
        let path = Rect { y: area.y, height: place.bottom() - area.y, ..place };
        let canvas = &mut Canvas::new(buf, path).scaled(scale);
        let y = between(-chip.height(), canvas.height() - chip.height(), ease_out(self.progress));
        canvas.tinted(chip, 0, y, |letter| self.colour.or_letter(letter));
        if self.progress == 1.0 {
            let label = place.middle_columns(LABEL_WIDTH * scale as u16);
            let finish = Finish::Plate { ink: NIGHT, paper: IVORY };
            BigText { text: "PASS", finish, theme: self.theme }.render(label, buf);
        }
    }
}
