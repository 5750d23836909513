//! A player from the shoulders up, and all that can happen to them.

use clap::ValueEnum;

use crate::{rules::bot::Bot, tui::prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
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
    pub character: &'a Character,
    pub pose: Pose,
    pub progress: f32,
}

/// The two sizes in which the parts are drawn, by their row in each sheet.
const SIZES: [u16; 2] = [12, 8];

impl Portrait<'_> {
    /// The width and height in pixels of the portraits that fit an area, or 0 if none does.
    pub fn size_within(area: Size) -> u16 {
        fit(area).map_or(0, |(row, scale)| SIZES[row] * scale)
    }
}

/// The row of the sheets whose parts fit an area, and their scale.
fn fit(area: Size) -> Option<(usize, u16)> {
    // The table may hide the last row of the shoulders.
    let scales = SIZES.map(|size| (area.width / size).min(2 * area.height / (size - 1)));
    scales.into_iter().enumerate().find(|&(_, scale)| scale > 0)
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some((row, scale)) = fit(area.as_size()) else { return };
        let Self { character, pose, progress } = self;
        let canvas = Canvas::new(buf, area).scaled(scale);
        let size = i32::from(SIZES[row]);
        let x = (canvas.width() - size) / 2;
        let y = (canvas.height() - size).max(0);
        let mut figure = Figure { canvas, character, pose, row, size, x, y };
        match pose {
            Pose::Shot => figure.draw_shot(progress),
            Pose::Falling if progress < 0.45 => figure.draw_shot(progress / 0.45),
            Pose::Falling if progress < 0.7 => {
                figure.draw_body(between(1, size, (progress - 0.45) / 0.25))
            }
            Pose::Falling => figure.draw_grave(between(size, 0, (progress - 0.7) / 0.3)),
            Pose::Buried => figure.draw_grave(0),
            _ => {
                let slump = i32::from(pose == Pose::Beaten);
                let lift = match pose {
                    Pose::Passing => between(0, 2, hop(progress)),
                    Pose::Cheering => between(0, 3, hop(3.0 * progress)),
                    _ => 0,
                };
                figure.draw_body(slump);
                figure.draw_hat(0, slump - lift);
            }
        }
    }
}

/// A portrait that has found its size and its place. Its parts are drawn relative to that place.
struct Figure<'a> {
    canvas: Canvas<'a>,
    character: &'a Character,
    pose: Pose,
    /// Of each sheet.
    row: usize,
    size: i32,
    x: i32,
    y: i32,
}

impl Figure<'_> {
    /// One of a sheet's sprites, picked by the player's looks.
    fn part(&self, sheet: &'static Sheet) -> &'static Sprite {
        self.pick(&sheet[self.row])
    }

    /// The lists differ in length, and mixing that in keeps the picks independent.
    fn pick<'a, T>(&self, options: &'a [T]) -> &'a T {
        &options[scatter(self.character.looks ^ options.len() as u32) as usize % options.len()]
    }

    /// Bots have clothes of their own, in the large size.
    fn bot_sprites(&self) -> Option<&'static [Sprite]> {
        let row = Bot::value_variants().iter().position(|&bot| Some(bot) == self.character.bot)?;
        (self.row == 0).then(|| &BOTS[row][..])
    }

    fn draw(&mut self, sprite: &Sprite, right: i32, down: i32) {
        let Character { looks, colour, .. } = *self.character;
        let hat = *self.pick(&HAT_COLOURS);
        let skin = SKIN_COLOURS[looks as usize / 8 % SKIN_COLOURS.len()];
        self.canvas.tinted(sprite, self.x + right, self.y + down, |letter| match letter {
            'H' => Some(hat.light),
            'h' => Some(hat.dark),
            'S' => Some(skin.light),
            's' => Some(skin.dark),
            'd' => Some(HAIR_COLOURS[looks as usize % HAIR_COLOURS.len()]),
            _ => colour.or_letter(letter),
        });
    }

    /// How far below the top of a hat its brim is.
    fn brim(&self) -> i32 {
        self.part(&HATS).height() - 1
    }

    fn draw_body(&mut self, down: i32) {
        let face = match self.pose {
            Pose::Calm | Pose::Buried => 0,
            Pose::Thinking => 1,
            Pose::Happy | Pose::Passing | Pose::Cheering => 2,
            Pose::Worried => 3,
            Pose::Shot | Pose::Falling => 4,
            Pose::Beaten => 5,
        };
        self.draw(&FACES[self.row][face], 0, down + self.brim());
        if let Some(bot) = self.bot_sprites() {
            return self.draw(&bot[0], 0, down);
        }
        let coat = self.part(&COATS);
        self.draw(coat, 0, down + self.size - coat.height());
        self.draw(self.part(&HAIR), 0, down + self.brim());
    }

    fn draw_hat(&mut self, right: i32, down: i32) {
        self.draw(self.bot_sprites().map_or(self.part(&HATS), |bot| &bot[1]), right, down);
    }

    fn draw_grave(&mut self, down: i32) {
        let stone = self.part(&HEADSTONES);
        let top = down + self.size - stone.height();
        self.draw(stone, 0, top);
        self.draw_hat(0, top - self.brim());
    }

    /// The bullet comes in from the left, and then knocks the hat aside.
    fn draw_shot(&mut self, progress: f32) {
        let hit = (progress - 0.2) / 0.8;
        if hit < 0.0 {
            self.draw_body(0);
            self.draw_hat(0, 0);
            return self.canvas.fill(
                self.x + between(-12, -2, progress / 0.2),
                self.y + 1,
                4,
                1,
                SUN,
            );
        }
        let lift = between(0, self.y.clamp(1, 2), ease_out(hit)) + between(0, 2, hop(hit));
        self.draw_body(1);
        self.draw_hat(between(0, self.size / 4, ease_out(hit)), -lift);
        self.draw(&SPARKS[0][between(0, 2, hit) as usize], -self.x.min(3), -1);
    }
}
