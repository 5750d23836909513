//! Finds what in the lines of a list is not a name: bullets, row numbers, headings and a title.
//!
//! A list shows its own marker, by having it on two lines. In doubt the text stays, since a seat
//! too many is seen, and a missing friend is not.

use std::collections::HashMap;

use any_ascii::any_ascii;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

/// With a space after them, and perhaps a number before, these need no second line.
const BULLETS: [&str; 6] = ["-", "*", "•", "\u{f0b7}", ".", ")"];
/// Those of a checklist, without their blanks. They need no second line either.
const BOXES: [&str; 8] = ["[]", "[x]", "[X]", "[✓]", "[✔]", "☐", "☑", "☒"];
/// Quotes and brackets, each before what closes it.
const PAIRS: [&str; 32] = [
    "()", "[]", "{}", "<>", "（）", "［］", "｛｝", "＜＞", "「」", "『』", "｢｣", "【】", "〔〕",
    "〖〗", "〈〉", "《》", "⟨⟩", "\"\"", "''", "``", "＂＂", "“”", "‘’", "„“", "„”", "‚‘", "””",
    "«»", "»«", "‹›", "›‹", "〝〞",
];
/// One that touches a name belongs to it even if nothing closes it, as in `'t Hart`.
const QUOTES_AND_BRACKETS: [char; 8] = ['"', '\'', '“', '‘', '„', '«', '(', '['];
/// A chat has one of these on each side of a word to stress it.
const STRESS_MARKS: [char; 3] = ['*', '_', '~'];
/// In characters as they are seen. It bounds the work on a long line without a letter.
const LONGEST_MARKER: usize = 32;
/// How many rows a numbered list may have lost. Beyond that, `50 Cent` is a name.
const MOST_SKIPPED: usize = 10;
/// In lines. More than these above a number 1 are people.
const LONGEST_TITLE: usize = 3;

/// What is left of each line, or `None` for a title or a heading. No line begins with a blank.
pub fn without_markers<'a>(lines: &[&'a str]) -> Vec<Option<&'a str>> {
    let rests = after_shared_markers(lines).into_iter().map(without_bullet).map(without_box);
    let rows: Vec<Row> = lines.iter().zip(rests).map(|(line, rest)| Row::of(line, rest)).collect();
    let above = &rows[..start_of_the_count(&rows).unwrap_or(0)];
    let title_ends = if has_a_title(above) { above.len() } else { 0 };
    let is_left_out = |index: usize, row: &Row| {
        (lines.len() > 1 && row.is_a_heading()) || (index < title_ends && row.may_be_a_title())
    };
    let rest = |(index, row): (usize, &Row<'a>)| (!is_left_out(index, row)).then_some(row.rest);
    rows.iter().enumerate().map(rest).collect()
}

/// Whether the rows above a number 1 have few enough loose lines, and none under a heading.
fn has_a_title(above: &[Row]) -> bool {
    let mut under_a_heading = above.iter().skip_while(|row| !row.is_a_heading());
    above.iter().filter(|row| row.may_be_a_title()).count() <= LONGEST_TITLE
        && !under_a_heading.any(Row::may_be_a_title)
}

/// A space of any kind, or a character that is not seen. The box of `1️⃣` has no width, but is seen.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || (c.width() == Some(0) && c != '\u{20e3}')
}

/// Each line after the longest marker that it shares with another.
fn after_shared_markers<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut rows_by_shape = RowsByShape::new();
    for (index, line) in lines.iter().enumerate() {
        for (shape, row) in partings(line).filter_map(|row| Some((row.shape()?, row))) {
            let has_started = rows_by_shape.contains_key(&shape);
            let count = 1..=if has_started { lines.len() + MOST_SKIPPED } else { 1 };
            let is_counted = row.number().is_some_and(|number| count.contains(&number));
            if is_counted || !matches!(shape, Shape::NumberAndSpace(_)) {
                rows_by_shape.entry(shape).or_default().push((index, row));
            }
        }
    }
    rows_by_shape.retain(|shape, rows| {
        let counts_on = rows.get(1).is_some_and(|(_, row)| row.number() == Some(2));
        is_shared(rows) && (counts_on || !matches!(shape, Shape::NumberAndSpace(_)))
    });
    keep_names_without_letters(&mut rows_by_shape, lines.len());
    let mut rests = lines.to_vec();
    for (index, row) in rows_by_shape.into_values().filter(|rows| is_shared(rows)).flatten() {
        if row.rest.len() < rests[index].len() {
            rests[index] = row.rest;
        }
    }
    rests
}

fn is_shared(rows: &[(usize, Row)]) -> bool {
    rows.len() > 1 && rows.iter().any(|(_, row)| row.has_marker_and_name())
}

/// Only its commonest marker may leave a line empty. So `3. 🤠` is somebody in a numbered list,
/// even beside `2. 🤠 Max`.
fn keep_names_without_letters(rows_by_shape: &mut RowsByShape, lines: usize) {
    let mut commonest = vec![0; lines];
    // Any `3 -` begins with a number and a space too, which makes no name of its dash.
    for (_, rows) in rows_by_shape.iter().filter(|(it, _)| !matches!(it, Shape::NumberAndSpace(_)))
    {
        let sharing = count_listed(rows);
        for &(index, _) in rows {
            commonest[index] = commonest[index].max(sharing);
        }
    }
    for rows in rows_by_shape.values_mut() {
        let sharing = count_listed(rows);
        rows.retain(|(index, row)| !row.rest.is_empty() || sharing >= commonest[*index]);
    }
}

/// A title's `19.30` only begins as the rows of a numbered list do.
fn count_listed(rows: &[(usize, Row)]) -> usize {
    rows.iter().filter(|(_, row)| row.rest.is_empty() || row.has_marker_and_name()).count()
}

/// Every way to part a line before its first letter, but for an `x`, which may tick a box.
fn partings(line: &str) -> impl Iterator<Item = Row<'_>> {
    let is_a_letter = |c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x');
    line.grapheme_indices(true)
        .take(LONGEST_MARKER)
        .filter(|(_, character)| !character.chars().all(is_blank))
        .take_while(move |(_, character)| !character.contains(is_a_letter))
        .map(|(start, character)| Row::of(line, &line[start + character.len()..]))
        .filter(|row| !row.ends_inside_a_pair())
}

/// `Ann` for `- Ann` or `2. Ann`.
fn without_bullet(line: &str) -> &str {
    let is_a_bullet = |word: &str| {
        BULLETS.contains(&word.replace(is_blank, "").trim_start_matches(char::is_numeric))
    };
    match line.split_once(char::is_whitespace) {
        Some((word, rest)) if is_a_bullet(word) => rest,
        _ => line,
    }
}

/// `Ann` for `[x] Ann`.
fn without_box(line: &str) -> &str {
    let is_a_box = |start: &&str| BOXES.contains(&start.replace(is_blank, "").as_str());
    let start = line.split_inclusive(|c| BOXES.iter().any(|it| it.ends_with(c))).next();
    &line[start.filter(is_a_box).map_or(0, str::len)..]
}

/// The first row with the number 1, if the next number is 2.
fn start_of_the_count(rows: &[Row]) -> Option<usize> {
    let start = rows.iter().position(|row| row.number() == Some(1))?;
    (rows[start + 1..].iter().find_map(Row::number) == Some(2)).then_some(start)
}

/// The rows that begin in each way, each after the index of its line.
type RowsByShape<'a> = HashMap<Shape, Vec<(usize, Row<'a>)>>;

/// A line in its three parts.
struct Row<'a> {
    marker: &'a str,
    gap: &'a str,
    rest: &'a str,
}

/// A marker without its blanks and ticks, and with a 0 for each number, by how it ends.
#[derive(PartialEq, Eq, Hash)]
enum Shape {
    Sign(String),
    NumberAndTab(String),
    /// A name can begin like that too, so this is a marker only if it counts 1, 2.
    NumberAndSpace(String),
}

impl<'a> Row<'a> {
    fn of(line: &'a str, after_marker: &'a str) -> Self {
        let rest = after_marker.trim_start_matches(is_blank);
        let before = &line[..line.len() - rest.len()];
        let (marker, gap) = before.split_at(before.trim_end_matches(is_blank).len());
        Self { marker, gap, rest }
    }

    /// `None` where the marker has a letter, or ends in a digit that belongs to a name.
    fn shape(&self) -> Option<Shape> {
        let mut signs = Vec::from_iter(self.marker.replace(char::is_numeric, "0").chars());
        signs.dedup_by(|one, other| [*one, *other] == ['0', '0']);
        let signs: String = signs.into_iter().filter(|&c| !is_blank(c)).collect();
        let signs = BOXES.iter().fold(signs, |signs, it| signs.replace(it, BOXES[0]));
        // An empty row may have lost its space, but `007` is no row.
        let is_an_empty_row = self.rest.is_empty() && !self.marker.starts_with('0');
        if signs.contains(char::is_alphabetic) {
            None
        } else if !self.marker.ends_with(char::is_numeric) {
            Some(Shape::Sign(signs))
        } else if self.gap.contains('\t') {
            Some(Shape::NumberAndTab(signs))
        } else {
            (is_an_empty_row || self.is_spaced()).then_some(Shape::NumberAndSpace(signs))
        }
    }

    /// The last one in the marker, in the digits of any script.
    fn number(&self) -> Option<usize> {
        let digits = self.marker.rsplit(|c: char| !c.is_numeric()).find(|run| !run.is_empty())?;
        any_ascii(digits).parse().ok()
    }

    /// Whether the marker opens a quote or a bracket that only the rest closes.
    fn ends_inside_a_pair(&self) -> bool {
        let closers = |opener: char| PAIRS.iter().filter_map(move |pair| pair.strip_prefix(opener));
        let mut unclosed = Vec::new();
        let mut chars = self.marker.chars().chain(self.gap.chars()).peekable();
        while let Some(c) = chars.next() {
            // These open a quote only if they touch it.
            let is_a_bullet = matches!(c, '»' | '›') && chars.peek().copied().is_some_and(is_blank);
            let closed = unclosed.pop_if(|&mut opener| closers(opener).any(|it| it.starts_with(c)));
            if closed.is_none() && !is_a_bullet && closers(c).next().is_some() {
                unclosed.push(c);
            }
        }
        unclosed.into_iter().flat_map(closers).any(|closer| self.rest.contains(closer))
    }

    /// Whether a space parts the marker from some text.
    fn is_spaced(&self) -> bool {
        self.gap.contains(char::is_whitespace) && !self.rest.is_empty()
    }

    /// Whether a name could begin where the marker ends.
    fn has_marker_and_name(&self) -> bool {
        let Self { marker, rest, .. } = self;
        let is_a_word = rest.trim_start_matches(char::is_numeric).starts_with(char::is_alphabetic);
        let is_whole =
            marker.is_empty() || marker.ends_with(QUOTES_AND_BRACKETS) || self.is_stressed();
        self.is_spaced() || (is_a_word && !is_whole)
    }

    /// Whether the marker ends with the first star of `*Friday*`.
    fn is_stressed(&self) -> bool {
        let is_around = |&mark: &char| self.marker.ends_with(mark) && self.rest.contains(mark);
        !self.is_spaced() && STRESS_MARKS.iter().any(is_around)
    }

    /// It has no marker, and its last character is its only colon.
    fn is_a_heading(&self) -> bool {
        let after_a_colon = self.rest.split_once([':', '：']).map(|(_, after)| after);
        (self.marker.is_empty() || self.is_stressed())
            && after_a_colon.is_some_and(|after| after.chars().all(is_blank))
    }

    /// What has a marker of its own belongs to an earlier list.
    fn may_be_a_title(&self) -> bool {
        !self.rest.is_empty() && !self.has_marker_and_name() && !self.is_a_heading()
    }
}
