//! The question before something that cannot be undone.

use std::time::Duration;

/// Where a paste arrives as keys, it may hold both the request and the `y`. So the question comes
/// only once the keys have been quiet for this long.
const QUIET: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Confirmation {
    waited: Duration,
}

impl Confirmation {
    pub fn is_asked(&self) -> bool {
        self.waited >= QUIET
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.waited = self.waited.saturating_add(elapsed);
    }

    pub fn next_tick(&self) -> Option<Duration> {
        (!self.is_asked()).then(|| QUIET - self.waited)
    }
}
