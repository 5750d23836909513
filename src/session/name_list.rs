//! Several names in one answer, as a host types them.

use super::Headcount;
use crate::{
    Name, NameTooLong,
    text::{
        fold::fold_width,
        lists::{is_separator, items, without_last_separator},
    },
};

/// A name that a list would take for several.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a name that has a comma or a semicolon would split in two")]
pub struct HasSeparator;

pub fn check_one_name(typed: &str) -> Result<(), HasSeparator> {
    if typed.contains(is_separator) { Err(HasSeparator) } else { Ok(()) }
}

/// A blank between two separators is an unnamed seat.
pub fn parse_names(list: &str) -> Result<Vec<Name>, NameTooLong> {
    match without_last_separator(list) {
        "" => Ok(Vec::new()),
        list => items(list).into_iter().map(str::parse).collect(),
    }
}

/// Whether an answer to "How many players?" names two or more. `2,8` and `4, please` do not.
pub fn is_a_list_of_names(answer: &str) -> bool {
    let is_a_name = |item: &&str| {
        let first_word = item.split_whitespace().next().unwrap_or_default();
        item.contains(char::is_alphabetic) && first_word.parse::<Headcount>().is_err()
    };
    fold_width(answer).split(is_separator).filter(is_a_name).count() >= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_two_names_and_a_mistyped_number_has_not() {
        for list in ["Ann, Bo", "李雷，小明", "2Pac;R2D2", "Ann,,Nan,"] {
            assert!(is_a_list_of_names(list), "{list}");
        }
        for other in
            ["three", "Ann,", "2,8", "２，８", "1e3,2e3", "4, please", "3 players, 2 lives"]
        {
            assert!(!is_a_list_of_names(other), "{other}");
        }
    }
}
