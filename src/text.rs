//! Text on its way in from people, and numbers on their way out to them.

use std::fmt::Display;

use clap::ValueEnum;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The longest line or field that is read, in bytes.
pub const MAX_LINE_BYTES: usize = 4096;
/// What parts the lines of a list, or the cells of a spreadsheet.
pub const BREAKS: [char; 4] = ['\n', '\r', '\t', '\u{2028}'];

/// Whether a character could steer a terminal or reorder what it shows.
pub fn is_unsafe(c: char) -> bool {
    let bidi = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line_break_or_mark = matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}');
    c.is_control() || bidi || line_break_or_mark
}

/// Typed, pasted or loaded text without escape sequences, unsafe characters or spaces around it.
pub fn clean(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let kept: String = parts.next().into_iter().chain(parts.map(after_sequence)).collect();
    kept.replace(is_unsafe, "").trim().to_owned()
}

/// What follows an `ESC`, less the rest of a key's sequence, such as `[1;5D` or `OD`.
fn after_sequence(text: &str) -> &str {
    let rest = match text.split_at_checked(1) {
        // The Linux console's function keys have a second bracket.
        Some(("[", rest)) => rest
            .trim_start_matches(|c| matches!(c, '0'..='?' | '['))
            .strip_prefix(|c: char| c.is_ascii_graphic()),
        Some(("O", rest)) => rest.strip_prefix(|c: char| c.is_ascii_uppercase()),
        _ => None,
    };
    rest.unwrap_or(text)
}

/// A list from a chat, a spreadsheet or another keyboard, with plain commas between its items.
pub fn with_commas(list: &str) -> String {
    let list = list.replace(['，', '、', '،', ';', '；'], ",");
    if !list.contains(BREAKS) {
        return list;
    }
    let items = list.split(BREAKS).map(|item| without_bullet(item.trim()).trim_matches(','));
    items.filter(|item| !item.is_empty()).collect::<Vec<_>>().join(",")
}

/// `Ann` for `- Ann` or `2. Ann`.
fn without_bullet(item: &str) -> &str {
    match item.trim_start_matches(char::is_numeric).split_once(' ') {
        Some(("-" | "*" | "•" | "." | ")", rest)) => rest,
        _ => item,
    }
}

/// Without accents or small letters, as names are sorted and as the pixel fonts write them.
pub fn plain_capitals(text: &str) -> String {
    let letters: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    letters.to_uppercase().replace('’', "'").replace('Ø', "O").replace('Ł', "L")
}

/// A message as the screen shows it: clean, and with a capital.
pub fn sentence(message: impl Display) -> String {
    let mut message = clean(&message.to_string());
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    message
}

/// The ASCII character for a full-width one, as East Asian keyboards type them: `3` for `３`.
pub fn fold_width_char(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        '\u{3000}' => ' ',
        _ => c,
    }
}

pub fn fold_width(text: &str) -> String {
    text.chars().map(fold_width_char).collect()
}

/// The words of an option, which flags, forms and files all take from its [`ValueEnum`].
pub trait Named: ValueEnum {
    fn name(&self) -> String {
        self.to_possible_value().unwrap_or_default().get_name().to_owned()
    }

    /// What the option means, in a few words.
    fn about(&self) -> String {
        self.to_possible_value()
            .unwrap_or_default()
            .get_help()
            .cloned()
            .unwrap_or_default()
            .to_string()
    }
}

impl<T: ValueEnum> Named for T {}

/// A chance as a percentage that reads 0% or 100% only when it is exactly that.
pub fn percent(chance: f64, decimals: u8) -> String {
    let step = 0.1_f64.powi(decimals.into());
    let percent = chance * 100.0;
    let decimals = usize::from(decimals);
    if chance <= 0.0 || chance >= 1.0 {
        format!("{percent:.0}%")
    } else if percent < step {
        format!("<{step:.decimals$}%")
    } else if percent > 100.0 - step {
        format!(">{:.decimals$}%", 100.0 - step)
    } else {
        format!("{percent:.decimals$}%")
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// `Ann, Bo and Cy`, or with more items than `most`, `Ann, Bo and 3 more`.
pub fn listed(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut listed: Vec<String> = items.by_ref().take(most).collect();
    match items.count() {
        0 => {}
        others => listed.push(format!("{} more", grouped(others))),
    }
    match listed.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => listed.concat(),
    }
}

/// A count with its noun: `1 life`, `2 lives`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_drops_escapes_and_keeps_scripts() {
        assert_eq!(clean("\u{feff} A\x1b[2J\u{202e}l\u{9b}\r\n"), "Al");
        assert_eq!(clean("J\x1b[1;5Do\x1bOD\x1b[3~\x1b[[A\x1bn \x1bOtt\x1b"), "Jon Ott");
        assert_eq!(clean(" 李 👩‍👩‍👧 مريم "), "李 👩‍👩‍👧 مريم");
    }

    #[test]
    fn a_list_is_a_list_however_it_was_written() {
        for list in [
            "Ann,Bo,J. Cy",
            "Ann，Bo、J. Cy",
            "Ann;Bo；J. Cy",
            "Ann\tBo\tJ. Cy\r\n",
            "Ann,\nBo,\n\nJ. Cy\n",
            "1. Ann\r2) Bo\r • J. Cy",
        ] {
            assert_eq!(with_commas(list), "Ann,Bo,J. Cy", "{list:?}");
        }
        assert_eq!(with_commas("1. Ann,,Cy,"), "1. Ann,,Cy,");
    }

    #[test]
    fn full_width_forms_fold_and_nothing_else_does() {
        assert_eq!(fold_width("！－２．８\u{3000}Ｒ～ 李é½"), "!-2.8 R~ 李é½");
    }

    #[test]
    fn only_certainty_reads_as_0_or_100() {
        let whole = [0.0, 1e-300, 0.0099, 0.504, 0.995, 1.0].map(|chance| percent(chance, 0));
        assert_eq!(whole, ["0%", "<1%", "<1%", "50%", ">99%", "100%"]);
        let tenths = [0.0004, 0.28189, 0.9996].map(|chance| percent(chance, 1));
        assert_eq!(tenths, ["<0.1%", "28.2%", ">99.9%"]);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 1_002_003].map(grouped), ["0", "999", "1,000", "1,002,003"]);
    }
}
