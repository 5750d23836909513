//! Fits text of any script into cells.

use ratatui::buffer::CellWidth;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

/// A message as the screen shows it: clean, and with a capital.
pub fn sentence(message: impl std::fmt::Display) -> String {
    let mut message = crate::text::clean(&message.to_string());
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    message
}

/// Text without its variation selectors, since terminals disagree on how wide they make it.
pub fn drawable(text: &str) -> String {
    text.replace(|c| ('\u{fe00}'..='\u{fe0f}').contains(&c), "")
}

/// The cells that text takes, counted as ratatui draws it.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).map(cells).sum() }
}

fn cells(grapheme: &str) -> usize {
    grapheme.cell_width().into()
}

/// The length in bytes of the longest beginning that fits.
fn fitting(text: &str, room: usize) -> usize {
    let mut used = 0;
    let too_wide = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += cells(grapheme);
        used > room
    });
    too_wide.map_or(text.len(), |(index, _)| index)
}

/// The text, or as much of it as fits and an ellipsis.
pub fn shorten(text: &str, room: usize) -> String {
    let text = drawable(text);
    match room {
        _ if width(&text) <= room => text,
        0 => String::new(),
        _ => format!("{}…", text[..fitting(&text, room - 1)].trim_end()),
    }
}

/// Breaks text into rows, at spaces where it can. Rows after the first are indented.
pub fn wrap(text: &str, room: usize, indent: usize) -> Vec<String> {
    let text = drawable(text);
    let (mut rows, mut rest, mut margin) = (Vec::new(), text.as_str(), 0);
    while width(rest) + margin > room && !rest.is_empty() {
        let first_grapheme = rest.graphemes(true).next().map_or(0, str::len);
        let limit = fitting(rest, room.saturating_sub(margin)).max(first_grapheme);
        let at_space =
            rest[..limit].rfind(' ').filter(|&space| space > 0 && !rest[limit..].starts_with(' '));
        let (row, after) = rest.split_at(at_space.unwrap_or(limit));
        rows.push(" ".repeat(margin) + row);
        (rest, margin) = (after.trim_start_matches(' '), indent);
    }
    if rows.is_empty() || !rest.is_empty() {
        rows.push(" ".repeat(margin) + rest);
    }
    rows
}

/// Every line of a text, wrapped.
pub fn paragraph(text: &str, room: u16, indent: usize) -> Vec<Line<'static>> {
    text.lines().flat_map(|line| wrap(line, room.into(), indent)).map(Line::from).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn wrapping_prefers_spaces_and_survives_wide_characters() {
        assert_eq!(wrap("Mary total roll 22", 10, 2), ["Mary total", "  roll 22"]);
        assert_eq!(wrap("a李b", 2, 0), ["a", "李", "b"]);
        assert_eq!(wrap("a李b", 0, 0), ["a", "李", "b"]);
        assert_eq!(wrap("", 5, 2), [""]);
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(256))]

        #[test]
        fn wrapping_loses_nothing_and_fits(text in "[a-c 李é\u{301}👩]{0,60}", room in 4..30_usize) {
            let rows = wrap(&text, room, 2);
            prop_assert!(rows.iter().all(|row| width(row) <= room));
            prop_assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
            prop_assert!(width(&shorten(&text, room)) <= room);
        }
    }
}
