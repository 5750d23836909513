//! All that people have answered in a game of Twenty One, valid or not.

use std::{mem, sync::Arc};

/// So many bytes of answers are copied with each record before they are shared instead.
const MOST_COPIED: usize = 4096;

/// The answers, each on a line. A record is cloned for every save, so after a flood of invalid
/// keys a clone must not copy them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Answers {
    shared: Arc<String>,
    newest: String,
}

impl Answers {
    pub fn push(&mut self, answer: &str) {
        if self.newest.len() > MOST_COPIED {
            Arc::make_mut(&mut self.shared).push_str(&mem::take(&mut self.newest));
        }
        self.newest.extend([answer, "\n"]);
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.shared.lines().chain(self.newest.lines())
    }

    /// The offset in bytes at which the next answer will begin.
    pub fn end(&self) -> usize {
        self.shared.len() + self.newest.len()
    }

    /// The answer that begins at an offset, and the offset of the next.
    pub(super) fn at(&self, offset: usize) -> Option<(&str, usize)> {
        let rest = match offset.checked_sub(self.shared.len()) {
            Some(offset) => &self.newest[offset..],
            None => &self.shared[offset..],
        };
        let answer = rest.lines().next()?;
        Some((answer, offset + answer.len() + 1))
    }

    /// The answers that begin before an offset.
    pub(super) fn before(&self, offset: usize) -> Self {
        let mut earlier = Self::default();
        while let Some((answer, _)) = self.at(earlier.end()).filter(|_| earlier.end() < offset) {
            earlier.push(answer);
        }
        earlier
    }
}

impl FromIterator<String> for Answers {
    fn from_iter<I: IntoIterator<Item = String>>(answers: I) -> Self {
        let mut all = Self::default();
        answers.into_iter().for_each(|answer| all.push(&answer));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_read_back_whole_and_cut_anywhere() {
        let typed = |count| (0..count).map(|number: usize| "x".repeat(number % 3));
        let flood: Answers = typed(9000).collect();
        assert!(flood.iter().eq(typed(9000)));
        for count in [0, 1, 2049, 2050, 8999] {
            let earlier: Answers = typed(count).collect();
            assert_eq!(flood.before(earlier.end()), earlier);
        }
    }
}
