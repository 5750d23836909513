//! A player from the shoulders up, and all that can happen to them.

use clap::ValueEnum;
use ratatui::prelude::*;

use super::Player;
use crate::rules::bot::Bot;
use crate::tui::paint::sprites::{BOTS, COATS, FACES, HAIR, HATS, HEADSTONES, SPARKS, Sheet};
use crate::tui::paint::{Canvas, Sprite, between, ease_out, hop, palette, scatter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Calm,
    Thinking,
    Happy,
    Worried,
    Beaten,
    /// Raises the hat and puts it back.
    Passing,
    /// Throws the hat in the air.
    Cheering,
    /// Ducks, and loses the hat to a bullet.
    Shot,
    /// Is shot, goes down, and leaves a headstone.
    Falling,
    Buried,
}

pub struct Portrait<'a> {
    pub player: &'a Player,
    pub pose: Pose,
    pub progress: f32,
}

/// One of the two sizes in which the parts are drawn.
#[derive(Clone, Copy)]
struct Cut {
    /// Its row in each sheet.
    row: usize,
    /// Its width and its height.
    size: i32,
}

const LARGE: Cut = Cut { row: 0, size: 12 };
const SMALL: Cut = Cut { row: 1, size: 8 };

impl Portrait<'_> {
    /// The width and height in pixels of the portraits that fit an area, or 0 if none does.
    pub fn size_within(area: Size) -> i32 {
        let (cut, scale) = Self::fit(area);
        cut.size * scale
    }

    fn fit(area: Size) -> (Cut, i32) {
        // The table may hide the last row of the shoulders.
        let scale = |cut: Cut| {
            (i32::from(area.width) / cut.size).min(2 * i32::from(area.height) / (cut.size - 1))
        };
        if scale(LARGE) > 0 { (LARGE, scale(LARGE)) } else { (SMALL, scale(SMALL)) }
    }

    /// One of a sheet's sprites, picked by the player's looks.
    fn part(&self, sheet: &'static Sheet, cut: Cut) -> &'static Sprite {
        self.pick(&sheet[cut.row])
    }

    /// The lists differ in length, and mixing that in keeps the picks independent.
    fn pick<'a, T>(&self, options: &'a [T]) -> &'a T {
        &options[scatter(self.player.looks ^ options.len() as u32) as usize % options.len()]
    }

    fn bot_sprites(&self, cut: Cut) -> Option<&'static [Sprite]> {
        let row = Bot::value_variants().iter().position(|&bot| Some(bot) == self.player.bot)?;
        (cut.size == LARGE.size).then(|| &BOTS[row][..])
    }

    fn tint(&self) -> impl Fn(char) -> Option<Color> {
        let (hat, skin) =
            (*self.pick(&palette::HATS), palette::SKINS[self.player.looks as usize / 8 % 4]);
        let (own, hair) = (self.player.colour, palette::HAIR[self.player.looks as usize % 5]);
        move |letter| match letter {
            'H' => Some(hat.light),
            'h' => Some(hat.dark),
            'S' => Some(skin.light),
            's' => Some(skin.dark),
            'd' => Some(hair),
            _ => own.or_letter(letter),
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, cut: Cut, x: i32, y: i32) {
        let face = match self.pose {
            Pose::Calm | Pose::Buried => 0,
            Pose::Thinking => 1,
            Pose::Happy | Pose::Passing | Pose::Cheering => 2,
            Pose::Worried => 3,
            Pose::Shot | Pose::Falling => 4,
            Pose::Beaten => 5,
        };
        // The top of the head is under the brim.
        let head = y + HATS[cut.row][0].height() - 1;
        canvas.tinted(&FACES[cut.row][face], x, head, self.tint());
        if let Some(bot) = self.bot_sprites(cut) {
            return canvas.tinted(&bot[0], x, y, self.tint());
        }
        let coat = self.part(&COATS, cut);
        canvas.tinted(coat, x, y + cut.size - coat.height(), self.tint());
        canvas.tinted(self.part(&HAIR, cut), x, head, self.tint());
    }

    fn draw_hat(&self, canvas: &mut Canvas, cut: Cut, x: i32, y: i32) {
        let hat = self.bot_sprites(cut).map_or(self.part(&HATS, cut), |bot| &bot[1]);
        canvas.tinted(hat, x, y, self.tint());
    }

    fn draw_grave(&self, canvas: &mut Canvas, cut: Cut, x: i32, sunk: i32) {
        let stone = self.part(&HEADSTONES, cut);
        let top = canvas.height() - stone.height() + sunk;
        canvas.sprite(stone, x, top);
        self.draw_hat(canvas, cut, x, top - HATS[cut.row][0].height() + 1);
    }

    fn draw_shot(&self, canvas: &mut Canvas, cut: Cut, x: i32, y: i32, progress: f32) {
        let hit = (progress - 0.2) / 0.8;
        if hit < 0.0 {
            self.draw_body(canvas, cut, x, y);
            self.draw_hat(canvas, cut, x, y);
            return canvas.fill(between(x - 12, x - 2, progress / 0.2), y + 1, 4, 1, palette::SUN);
        }
        let leap = (hop(hit) * 2.0) as i32;
        let lift = between(0, y.clamp(1, 2), ease_out(hit));
        self.draw_body(canvas, cut, x, y + 1);
        self.draw_hat(canvas, cut, x + between(0, cut.size / 4, ease_out(hit)), y - lift - leap);
        canvas.sprite(
            &SPARKS[0][if hit < 0.2 {
                0
            } else if hit < 0.9 {
                1
            } else {
                2
            }],
            (x - 3).max(0),
            y - 1,
        );
    }
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (cut, scale @ 1..) = Self::fit(area.as_size()) else { return };
        let canvas = &mut Canvas::new(buf, area).scaled(scale);
        let (x, y) = ((canvas.width() - cut.size) / 2, (canvas.height() - cut.size).max(0));
        match self.pose {
            Pose::Shot => self.draw_shot(canvas, cut, x, y, self.progress),
            Pose::Falling if self.progress < 0.45 => {
                self.draw_shot(canvas, cut, x, y, self.progress / 0.45)
            }
            Pose::Falling if self.progress < 0.7 => {
                let sunk = between(1, cut.size, (self.progress - 0.45) / 0.25);
                self.draw_body(canvas, cut, x, y + sunk);
            }
            Pose::Falling => {
                self.draw_grave(canvas, cut, x, between(cut.size, 0, (self.progress - 0.7) / 0.3))
            }
            Pose::Buried => self.draw_grave(canvas, cut, x, 0),
            pose => {
                let (slump, lift) = match pose {
                    Pose::Passing => (0, between(0, 2, hop(self.progress))),
                    Pose::Cheering => (0, between(0, 3, hop(3.0 * self.progress))),
                    Pose::Beaten => (1, 0),
                    _ => (0, 0),
                };
                self.draw_body(canvas, cut, x, y + slump);
                self.draw_hat(canvas, cut, x, y + slump - lift);
            }
        }
    }
}
