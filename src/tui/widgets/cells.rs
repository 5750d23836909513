//! Fits text of any script into cells.

use ratatui::{buffer::CellWidth, text::Line};
use textwrap::Options;
use unicode_truncate::UnicodeTruncateStr;

/// Text without its variation selectors, since terminals disagree on how wide they make it.
pub fn drawable(text: &str) -> String {
    text.replace(|c| ('\u{fe00}'..='\u{fe0f}').contains(&c), "")
}

pub fn cell_width(text: &str) -> usize {
    text.cell_width().into()
}

/// The text, or as much of it as fits and an ellipsis.
pub fn shorten(text: &str, room: usize) -> String {
    let text = drawable(text);
    if cell_width(&text) <= room {
        return text;
    }
    // ratatui gives a cell to half-width sound marks such as `ﾞ`, and unicode-truncate does not.
    let cut = |width| format!("{}…", text.unicode_truncate(width).0.trim_end_matches([' ', ',']));
    (0..room).rev().map(cut).find(|cut| cell_width(cut) <= room).unwrap_or_default()
}

/// A name and the words after it, which stay whole.
pub fn shorten_before(name: &str, words: &str, room: usize) -> String {
    shorten(name, room.saturating_sub(cell_width(words))) + words
}

/// Breaks text into rows, at spaces where it can. Rows that go on with a line are indented.
pub fn wrap(text: &str, room: u16, indent: &str) -> Vec<Line<'static>> {
    let text = drawable(text);
    let options = Options::new(room.into()).subsequent_indent(indent);
    let rows = text.split('\n').flat_map(|line| textwrap::wrap(line, &options));
    rows.map(|row| row.into_owned().into()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn wrap(text: &str, room: usize, indent: usize) -> Vec<String> {
        super::wrap(text, room as u16, &" ".repeat(indent)).iter().map(Line::to_string).collect()
    }

    #[test]
    fn wrapping_prefers_spaces_and_survives_wide_characters() {
        assert_eq!(wrap("Mary total roll 22", 10, 2), ["Mary total", "  roll 22"]);
        assert_eq!(wrap("a李b", 2, 0), ["a", "李", "b"]);
        assert_eq!(wrap("a李b", 0, 0).concat(), "a李b");
        assert_eq!(wrap("", 5, 2), [""]);
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(256))]

        #[test]
        fn wrapping_loses_nothing_and_fits(text in "[a-c 李é\u{301}👩]{0,60}", room in 4..30_usize) {
            let rows = wrap(&text, room, 2);
            prop_assert!(rows.iter().all(|row| cell_width(row) <= room));
            prop_assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
        }

        #[test]
        fn shortened_text_fits(text in "[a 李\u{301}👩ｶﾞ]{0,60}", room in 0..30_usize) {
            prop_assert!(cell_width(&shorten(&text, room)) <= room);
        }
    }
}
