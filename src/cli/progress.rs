//! The progress bar of a long simulation. A library's bar would link the C maths library, and
//! loading that is a fifteenth of every launch.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The time before the first drawing, so that a short run shows nothing, and between the others.
const PATIENCE: Duration = Duration::from_millis(300);
const BAR_WIDTH: usize = 15;
const CLEAR_LINE: &str = "\r\x1b[K";

pub struct Progress {
    total: u64,
    started: Instant,
    /// How much is done, and how often that has been drawn.
    state: Mutex<(u64, u32)>,
}

impl Progress {
    /// `None` where standard error could not show it.
    pub fn new(total: u64) -> Option<Self> {
        let can_show =
            io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
        can_show.then(|| Self { total, started: Instant::now(), state: Mutex::default() })
    }

    pub fn add(&self, count: u64) {
        let Ok(mut state) = self.state.lock() else { return };
        let ((done, drawings), elapsed) = (&mut *state, self.started.elapsed());
        *done += count;
        if elapsed > PATIENCE * (*drawings + 1) {
            *drawings += 1;
            let share = *done as f64 / self.total as f64;
            let (bar, percent) =
                ("#".repeat((share * BAR_WIDTH as f64) as usize), (share * 100.0) as u8);
            let left = elapsed.as_secs_f64() * (1.0 - share) / share;
            draw(&format!("[{bar:BAR_WIDTH$}] {percent:>3}%, {left:.0} s left"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.state.get_mut().is_ok_and(|(_, drawings)| *drawings > 0) {
            draw("");
        }
    }
}

fn draw(line: &str) {
    let _ = io::stderr().write_all(format!("{CLEAR_LINE}{line}").as_bytes());
}
