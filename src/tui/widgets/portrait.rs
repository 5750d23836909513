//! A player from the shoulders up, and all that can happen to them.

use clap::ValueEnum;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::character::Character;
use crate::{
    rules::bot::Bot,
    tui::paint::{
        Canvas, between, ease_out, hop, palette, scatter,
        sprites::{self, Cut, Face, Sheet, Sprite},
    },
};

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
    /// The rows by which they stand above the bottom of the area, to see over a neighbour.
    pub raised: u16,
}

/// The width and the height of a portrait in its own pixels.
fn side_of(cut: Cut) -> u16 {
    match cut {
        Cut::Large => 12,
        Cut::Small => 8,
    }
}

impl<'a> Portrait<'a> {
    pub fn still(character: &'a Character, pose: Pose) -> Self {
        Self { character, pose, progress: 1.0, raised: 0 }
    }
    /// The columns for a portrait of this `side`, with a margin for a hat that is shot aside.
    pub fn columns_for(side: u16) -> u16 {
        side + side / 8 * 2
    }

    /// The width and height in pixels of the portraits that fit an area, or 0 if none does.
    pub fn size_within(area: Size) -> u16 {
        cut_within(area).map_or(0, |(cut, scale)| side_of(cut) * scale)
    }
}

/// The cut of the parts that fit an area, and their scale.
fn cut_within(area: Size) -> Option<(Cut, u16)> {
    // The rail may hide the last row of the shoulders.
    let scale = |side: u16| (area.width / side).min(2 * area.height / (side - 1));
    let cuts = [Cut::Large, Cut::Small].map(|cut| (cut, scale(side_of(cut))));
    cuts.into_iter().find(|&(_, scale)| scale > 0)
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some((cut, scale)) = cut_within(area.as_size()) else { return };
        let Self { character, pose, progress, raised } = self;
        let canvas = Canvas::new(buf, area).scaled(scale);
        let size = i32::from(side_of(cut));
        let x = (canvas.width() - size) / 2;
        let legs = i32::from(2 * raised / scale);
        let y = (canvas.height() - size - legs).max(0);
        let mut figure = Figure { canvas, character, pose, cut, size, legs, x, y };
        match pose {
            Pose::Shot => figure.draw_shot(progress),
            Pose::Falling if progress < 0.45 => figure.draw_shot(progress / 0.45),
            Pose::Falling if progress < 0.7 => {
                figure.draw_body(between(1, size + legs, (progress - 0.45) / 0.25))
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
    cut: Cut,
    size: i32,
    /// How far the coat goes on below it.
    legs: i32,
    x: i32,
    y: i32,
}

impl Figure<'_> {
    /// One of a sheet's sprites, picked by the player's looks.
    fn part(&self, sheet: &'static Sheet) -> &'static Sprite {
        self.pick(&sheet[self.cut as usize])
    }

    /// The lists differ in length, and mixing that in keeps the picks independent.
    fn pick<'a, T>(&self, options: &'a [T]) -> &'a T {
        &options[scatter(self.character.looks ^ options.len() as u32) as usize % options.len()]
    }

    /// For lists that are as long as another.
    fn pick_from_bit<'a, T>(&self, bit: u32, options: &'a [T]) -> &'a T {
        &options[(self.character.looks >> bit) as usize % options.len()]
    }

    /// A bot has clothes and a hat of its own, in the large cut.
    fn bot_outfit(&self) -> Option<&'static [Sprite; 2]> {
        let row = Bot::value_variants().iter().position(|&bot| Some(bot) == self.character.bot)?;
        sprites::BOTS[row].first_chunk().filter(|_| self.cut == Cut::Large)
    }

    fn draw(&mut self, sprite: &Sprite, right: i32, down: i32) {
        let colour = self.character.colour;
        let hat = *self.pick(&palette::HAT_COLOURS);
        let skin = *self.pick_from_bit(3, &palette::SKIN_COLOURS);
        let hair = *self.pick_from_bit(5, &palette::HAIR_COLOURS);
        self.canvas.tinted(sprite, self.x + right, self.y + down, |letter| match letter {
            'H' => Some(hat.light),
            'h' => Some(hat.dark),
            'S' => Some(skin.light),
            's' => Some(skin.dark),
            'd' => Some(hair),
            _ => colour.or_letter(letter),
        });
    }

    /// How far below the top of a hat its brim is.
    fn brim(&self) -> i32 {
        self.part(&sprites::HATS).height() - 1
    }

    fn draw_body(&mut self, down: i32) {
        let face = match self.pose {
            Pose::Calm | Pose::Buried => Face::Calm,
            Pose::Thinking => Face::Thinking,
            Pose::Happy | Pose::Passing | Pose::Cheering => Face::Happy,
            Pose::Worried => Face::Worried,
            Pose::Shot | Pose::Falling => Face::Shocked,
            Pose::Beaten => Face::Beaten,
        };
        self.draw(sprites::face(self.cut, face), 0, down + self.brim());
        if let Some([clothes, _]) = self.bot_outfit() {
            return self.draw(clothes, 0, down);
        }
        let coat = self.pick_from_bit(5, &sprites::COATS[self.cut as usize]);
        for lower in (0..=self.legs).rev() {
            self.draw(coat, 0, down + lower + self.size - coat.height());
        }
        self.draw(self.part(&sprites::HAIR), 0, down + self.brim());
    }

    fn draw_hat(&mut self, right: i32, down: i32) {
        let hat = self.bot_outfit().map_or(self.part(&sprites::HATS), |[_, hat]| hat);
        self.draw(hat, right, down);
    }

    fn draw_grave(&mut self, down: i32) {
        let stone = sprites::headstone(self.cut);
        let top = down + self.legs + self.size - stone.height();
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
                palette::SUN,
            );
        }
        let lift = between(0, self.y.clamp(1, 2), ease_out(hit)) + between(0, 2, hop(hit));
        self.draw_body(1);
        self.draw_hat(between(0, self.size / 4, ease_out(hit)), -lift);
        self.draw(&sprites::SPARKS[0][between(0, 2, hit) as usize], -self.x.min(3), -1);
    }
}
