//! The saloon from the street, at sundown.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use crate::tui::paint::{Canvas, between, ease_out, hop, palette, sprites};

/// The least height in pixels, and the width that leaves room beside the house.
const SCENE: Size = Size::new(76, 30);
const GROUND: i32 = 5;

/// Someone has just gone in: the doors swing shut, and a tumbleweed rolls to a stop.
pub struct Street {
    pub progress: f32,
}

impl Street {
    pub fn fits(area: Size) -> bool {
        sprites::saloon().scale_within(area) > 0
    }
}

impl Widget for Street {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = (area.width / SCENE.width).min(2 * area.height / SCENE.height);
        let canvas = &mut Canvas::new(buf, area).scaled(scale);
        let [cactuses, sun, mesa, horse, cloud] = &sprites::DESERT[..] else { return };
        let width = canvas.width();
        let house = sprites::saloon();
        let horizon = canvas.height() - GROUND;
        let left = (width - house.width()) / 2;
        let right = (width + house.width()) / 2;

        draw_sky(canvas, horizon);

        canvas.stand(&cloud[0], left - 14, horizon - 14);
        canvas.stand(&cloud[0], right - 2, horizon - 17);
        canvas.stand(&sun[0], right + 1, horizon - 1);
        for x in [left - 16, left - 47, right + 14, right + 45] {
            canvas.stand(&mesa[0], x, horizon);
        }
        canvas.fill(0, horizon, width, GROUND, palette::SAND);
        for pebble in 0..width / 4 {
            let (x, y) = canvas.speck(pebble, GROUND - 1);
            canvas.fill(x, horizon + 1 + y, 2, 1, palette::TAN);
        }

        let porch = horizon + 3;
        canvas.stand(house, left, porch);
        let swing = ((1.0 - self.progress) * 2.9 * hop(0.5 + self.progress * 2.5)) as usize;
        let doors = &sprites::DOORS[0][swing.min(sprites::DOORS[0].len() - 1)];
        canvas.stand(doors, (width - doors.width()) / 2, porch - 3);
        canvas.stand(&cactuses[0], left - 9, porch);
        canvas.stand(&cactuses[1], left - 22, porch - 1);
        canvas.stand(&cactuses[0], right + 24, porch + 1);
        canvas.stand(&horse[0], right + 1, porch);
        let x = between(left - 18, left - 3, ease_out(self.progress));
        canvas.stand(sprites::tumbleweed_at(x), x, porch + 2);
    }
}

/// Bands that thin out toward the horizon, and stars in the darkest.
fn draw_sky(canvas: &mut Canvas, horizon: i32) {
    let width = canvas.width();
    canvas.clear(palette::MIDNIGHT);
    let mut top = 0;
    for (colour, height) in [
        (palette::DUSK, 24),
        (palette::PLUM, 18),
        (palette::EMBER, 12),
        (palette::SUNSET, 7),
        (palette::AMBER, 3),
    ] {
        top = horizon - height * horizon.max(27) / 27;
        canvas.fill(0, top, width, horizon - top, colour);
        for x in (0..width).step_by(2) {
            canvas.dot(x, top - 1, colour);
        }
    }
    for star in 0..width * top / 160 {
        let (x, y) = canvas.speck(star + 7, top / 2 + 1);
        canvas.dot(x, y, if star % 3 == 0 { palette::SHADE } else { palette::DARK_VIOLET });
    }
}
