//! The lines of a list that seat nobody, and the words that say so.

use super::{
    cells::{cell_width, drawable, shorten_before},
    words::grouped,
};

/// Titles and headings as they were written. Any of them may have been meant as a person.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeftOut(pub Vec<String>);

impl LeftOut {
    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// `Left out: Dice night, Friday`, unless nothing was.
    pub fn in_full(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.first(self.0.len()))
    }

    /// The same with as many lines as fit in so many cells, and how many more.
    pub fn within(&self, room: usize) -> Option<String> {
        let wording = |count| {
            let more = match self.0.len() - count {
                0 => String::new(),
                more => format!(" and {} more", grouped(more)),
            };
            (drawable(&self.first(count)), more)
        };
        let mut wordings = (1..=self.0.len()).map(wording);
        let shortest = wordings.next()?;
        let (lines, more) = wordings
            .take_while(|(lines, _)| cell_width(lines) <= room)
            .filter(|(lines, more)| cell_width(lines) + more.len() <= room)
            .last()
            .unwrap_or(shortest);
        Some(shorten_before(&lines, &more, room))
    }

    fn first(&self, count: usize) -> String {
        format!("Left out: {}", self.0[..count].join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_names_as_many_as_fit_and_counts_the_rest() {
        let lines = LeftOut(["Dice night", "Friday at eight", "参加："].map(String::from).into());
        for (room, expected) in [
            (45, "Left out: Dice night, Friday at eight, 参加："),
            (44, "Left out: Dice night and 2 more"),
            (28, "Left out: Dice n… and 2 more"),
        ] {
            assert_eq!(lines.within(room).unwrap(), expected);
        }
        assert_eq!(lines.in_full(), lines.within(45));
        assert_eq!((LeftOut::default().within(80), LeftOut::default().in_full()), (None, None));
    }
}
