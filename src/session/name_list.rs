//! Several names in one answer, as a host types them.

use super::Headcount;
use crate::{
    Name, NameTooLong,
    text::{fold::fold_width, lists::items},
};

/// A name that a list would take for several.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a comma, a semicolon or \"and\" would split that name")]
pub struct HasSeparator;

/// One name is what a list gives back whole.
pub fn check_one_name(typed: &str) -> Result<(), HasSeparator> {
    if items(typed) == [typed] { Ok(()) } else { Err(HasSeparator) }
}

/// Reads any list of names. A blank one is an unnamed seat, except at the end.
pub fn parse_names(list: &str) -> Result<Vec<Name>, NameTooLong> {
    let mut names: Vec<Name> =
        items(list).iter().map(|item| item.parse()).collect::<Result<_, _>>()?;
    while names.pop_if(|name| name.is_blank()).is_some() {}
    Ok(names)
}

/// Whether an answer to "How many players?" names two or more. `2,8` and `4, please` do not.
pub fn is_a_list_of_names(answer: &str) -> bool {
    let is_a_name = |item: &&String| {
        let first_word = item.split_whitespace().next().unwrap_or_default();
        item.contains(char::is_alphabetic) && fold_width(first_word).parse::<Headcount>().is_err()
    };
    items(answer).iter().filter(is_a_name).count() >= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_passes_as_a_list_seats_two_and_is_not_one_name() {
        for list in ["Ann ａｎｄ Bo", "Ann\tBo", "Ann，Bo"] {
            assert!(is_a_list_of_names(list) && check_one_name(list).is_err(), "{list}");
            assert_eq!(parse_names(list).unwrap().len(), 2, "{list}");
        }
    }

    #[test]
    fn a_list_has_two_names_and_a_mistyped_number_has_not() {
        for list in ["Ann, Bo", "李雷，小明", "2Pac;R2D2", "Ann,,Nan,", "Ann and Bo", "Dee\tEve"]
        {
            assert!(is_a_list_of_names(list), "{list}");
        }
        for other in [
            "three",
            "Ann,",
            "2,8",
            "２，８",
            "1e3,2e3",
            "4, please",
            "2 and 3",
            "3 players, 2 lives",
        ] {
            assert!(!is_a_list_of_names(other), "{other}");
        }
    }
}
