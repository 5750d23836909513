//! Evens out the ways in which the same letter or digit can be typed.

use any_ascii::any_ascii_char;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Without accents or small letters, as names are sorted and as the pixel fonts write them.
pub fn plain_capitals(text: &str) -> String {
    let mut letters = String::new();
    for c in text.nfkd().filter(|&c| !is_combining_mark(c)) {
        match c {
            // Latin letters such as Đ, Ø and Æ have no accent to strip. Other scripts stay.
            'Æ'..='ʯ' | 'Ḁ'..='ỿ' | '’' => letters += any_ascii_char(c),
            _ => letters.push(c),
        }
    }
    letters.to_uppercase()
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
    fn every_latin_letter_has_a_plain_spelling_and_other_scripts_keep_theirs() {
        let names = "Đức Søren Łukasz Ægir Œil Þórður Ħili Iŋga Əli Ɗan Yıldız Weiß O’Neil Иван 李";
        let plain =
            "DUC SOREN LUKASZ AEGIR OEIL THORDUR HILI INGGA ELI DAN YILDIZ WEISS O'NEIL ИВАН 李";
        assert_eq!(plain_capitals(names), plain);
    }

    #[test]
    fn full_width_forms_fold_and_nothing_else_does() {
        assert_eq!(fold_width("！－２．８\u{3000}Ｒ～ 李é½"), "!-2.8 R~ 李é½");
    }
}
