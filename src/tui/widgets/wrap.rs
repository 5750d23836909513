//! Breaks text of any script into rows.

use ratatui::text::Line;
use textwrap::Options;

use crate::text::cells::drawable;

/// At spaces where it can. Rows that go on with a line are indented.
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
    use crate::text::cells::cell_width;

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
    }
}
