//! The saloon from the street, at sundown.

use ratatui::prelude::*;

use crate::tui::paint::palette::{
    AMBER, DARK_VIOLET, DUSK, EMBER, MIDNIGHT, PLUM, SAND, SHADE, SUNSET, TAN,
};
use crate::tui::paint::sprites::{DESERT, DOORS, SALOON};
use crate::tui::paint::{Canvas, Sprite, between, ease_out, hop, scatter};

/// The least height in pixels, and the width that leaves room beside the house.
const SCENE: Size = Size::new(76, 30);
const GROUND: i32 = 5;

/// Someone has just gone in: the doors swing shut, and a tumbleweed rolls to a stop.
pub struct Street {
    pub progress: f32,
}

impl Street {
    pub fn fits(area: Size) -> bool {
        SALOON[0][0].scale_within(area.width.into(), 2 * i32::from(area.height)) > 0
    }
}

impl Widget for Street {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = (area.width / SCENE.width).min(2 * area.height / SCENE.height);
        let canvas = &mut Canvas::new(buf, area).scaled(scale.into());
        let [cactuses, sun, mesa, horse, tumbleweed, cloud] = &DESERT[..] else { return };
        let (width, house) = (canvas.width(), &SALOON[0][0]);
        let horizon = canvas.height() - GROUND;
        let (left, right) = ((width - house.width()) / 2, (width + house.width()) / 2);

        draw_sky(canvas, horizon);
        let stand = |canvas: &mut Canvas, sprite: &Sprite, x, ground| {
            canvas.sprite(sprite, x, ground - sprite.height())
        };
        stand(canvas, &cloud[0], left - 14, horizon - 14);
        stand(canvas, &cloud[0], right - 2, horizon - 17);
        stand(canvas, &sun[0], right + 1, horizon - 1);
        for x in [left - 16, left - 47, right + 14, right + 45] {
            stand(canvas, &mesa[0], x, horizon);
        }
        canvas.fill(0, horizon, width, GROUND, SAND);
        for pebble in 0..width / 4 {
            let spot = scatter(pebble as u32) as i32;
            canvas.fill(spot % width, horizon + 1 + spot / width % (GROUND - 1), 2, 1, TAN);
        }

        let porch = horizon + 3;
        stand(canvas, house, left, porch);
        let swing = ((1.0 - self.progress) * 2.9 * hop(0.5 + self.progress * 2.5)) as usize;
        let doors = &DOORS[0][swing.min(DOORS[0].len() - 1)];
        stand(canvas, doors, (width - doors.width()) / 2, porch - 3);
        stand(canvas, &cactuses[0], left - 9, porch);
        stand(canvas, &cactuses[1], left - 22, porch - 1);
        stand(canvas, &cactuses[0], right + 24, porch + 1);
        stand(canvas, &horse[0], right + 1, porch);
        let x = between(left - 18, left - 3, ease_out(self.progress));
        stand(canvas, &tumbleweed[(x / 2).rem_euclid(2) as usize], x, porch + 2);
    }
}

/// Bands that thin out toward the horizon, and stars in the darkest.
fn draw_sky(canvas: &mut Canvas, horizon: i32) {
    let width = canvas.width();
    canvas.clear(MIDNIGHT);
    let mut top = 0;
    for (colour, height) in [(DUSK, 24), (PLUM, 18), (EMBER, 12), (SUNSET, 7), (AMBER, 3)] {
        top = horizon - height * horizon.max(27) / 27;
        canvas.fill(0, top, width, horizon - top, colour);
        for x in (0..width).step_by(2) {
            canvas.dot(x, top - 1, colour);
        }
    }
    for star in 0..width * top / 160 {
        let spot = scatter(star as u32 + 7) as i32;
        canvas.dot(
            spot % width,
            spot / width % (top / 2 + 1),
            if star % 3 == 0 { SHADE } else { DARK_VIOLET },
        );
    }
}
