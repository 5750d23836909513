//! Colours, sprites and the half-block canvas that they are drawn on.

mod canvas;
pub mod palette;
pub mod sprites;
mod theme;

use std::f32::consts::PI;

pub use canvas::Canvas;
pub use sprites::Sprite;
pub use theme::{Theme, ThemeChoice};

/// Slows a motion from 0 to 1 toward its end.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(2)
}

/// The height from 0 to 1 of something that hops from each whole number to the next.
pub fn hop(hops: f32) -> f32 {
    (hops.fract() * PI).sin()
}

/// The point that is this far from `from` to `to`.
pub fn between(from: i32, to: i32, progress: f32) -> i32 {
    from + ((to - from) as f32 * progress.clamp(0.0, 1.0)).round() as i32
}

/// A number that looks random and is always the same, to place stars and pick hats.
pub fn scatter(seed: u32) -> u32 {
    let mixed = (seed ^ (seed >> 16)).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8
}
