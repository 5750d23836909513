//! Makes text from outside safe to keep and to show.

/// The longest line or field that is read, in bytes.
pub const MAX_LINE_BYTES: usize = 4096;

/// Whether a character could steer a terminal or reorder what it shows.
pub fn is_unsafe(c: char) -> bool {
    let bidi = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line_break_or_mark = matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}');
    c.is_control() || bidi || line_break_or_mark
}

/// Typed, pasted or loaded text without escape sequences, unsafe characters or spaces around it.
pub fn clean(text: &str) -> String {
    clean_but_for_tabs(text).replace('\t', "")
}

/// The same for what may be a list, whose items tabs can part.
pub fn clean_but_for_tabs(text: &str) -> String {
    without_unsafe(text).trim().to_owned()
}

/// The same with the spaces and tabs around it.
pub fn without_unsafe(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let kept: String = parts.next().into_iter().chain(parts.map(after_sequence)).collect();
    kept.replace(|c| c != '\t' && is_unsafe(c), "")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_drops_escapes_and_keeps_scripts() {
        assert_eq!(clean("\u{feff} A\x1b[2J\u{202e}l\u{9b}\r\n"), "Al");
        assert_eq!(clean("J\x1b[1;5Do\x1bOD\x1b[3~\x1b[[A\x1bn \x1bOtt\x1b"), "Jon Ott");
        assert_eq!(clean(" 李 👩‍👩‍👧 مريم "), "李 👩‍👩‍👧 مريم");
    }
}
