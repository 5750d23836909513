//! Evens out the ways in which the same letter or digit can be typed.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Without accents or small letters, as names are sorted and as the pixel fonts write them.
pub fn plain_capitals(text: &str) -> String {
    let letters: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    letters.to_uppercase().replace('’', "'").replace('Ø', "O").replace('Ł', "L")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_forms_fold_and_nothing_else_does() {
        assert_eq!(fold_width("！－２．８\u{3000}Ｒ～ 李é½"), "!-2.8 R~ 李é½");
    }
}
