//! Exact chances, computed from the rules and never sampled. `docs/odds.md` explains the methods.

pub mod twenty_one;
pub mod wild_west;

/// Keeps rounding from turning a chance that is not certain into exactly 0 or 1.
fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}
