//! Pixel art from `assets/`, where `#` is a pixel that is set.

use ratatui::prelude::*;

use super::panel;

pub const BANNER: Picture = Picture(include_str!("../../../assets/banner.txt"));
pub const SMALL_BANNER: Picture = Picture(include_str!("../../../assets/banner-small.txt"));
pub const STAR: Picture = Picture(include_str!("../../../assets/star.txt"));
pub const SKULL: Picture = Picture(include_str!("../../../assets/skull.txt"));

#[derive(Clone, Copy)]
pub struct Picture(&'static str);

impl Picture {
    /// The cells that it takes. At scale 1 a pixel is half a cell, which is about square.
    pub fn size(self, scale: u16) -> Size {
        let (width, height) =
            (self.0.lines().map(str::len).max().unwrap_or(0), self.0.lines().count());
        Size::new(width as u16 * scale, (height as u16 * scale).div_ceil(2))
    }

    /// The largest scale at which it fits, which is 0 if it does not.
    pub fn scale_within(self, room: Size) -> u16 {
        let size = self.size(1);
        (room.width / size.width).min(room.height / size.height)
    }

    /// Draws it in the middle of an area, as large as it fits.
    pub fn draw(self, buf: &mut Buffer, area: Rect, style: Style) {
        let scale = self.scale_within(area.as_size());
        let size = self.size(scale);
        let area = panel::centred(area, size.width, size.height);
        let rows: Vec<&[u8]> = self.0.lines().map(str::as_bytes).collect();
        let is_set = |x: u16, y: u16| {
            rows.get(usize::from(y / scale)).and_then(|row| row.get(usize::from(x / scale)))
                == Some(&b'#')
        };
        for cell in area.positions() {
            let (x, y) = (cell.x - area.x, 2 * (cell.y - area.y));
            let glyph = match (is_set(x, y), is_set(x, y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
            buf[cell].set_char(glyph).set_style(style);
        }
    }
}
