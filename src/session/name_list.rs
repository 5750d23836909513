//! Several names in one answer, as a host types them.

use super::Headcount;
use crate::{
    Name, NameTooLong,
    text::{cells::shorten, clean::clean, fold::fold_width, lists::items},
};

/// So much of a name leaves room for the way out in the smallest window.
const MOST_QUOTED: usize = 14;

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

/// Why an item is not taken for a name where a number is an answer too.
#[derive(Debug, thiserror::Error)]
pub enum DoubtfulName {
    #[error("\"{}\" begins with a number", shorten(.0, MOST_QUOTED))]
    NumberFirst(String),
    #[error("\"{}\" has no letter", shorten(.0, MOST_QUOTED))]
    NoLetter(String),
}

impl DoubtfulName {
    /// The cause and both ways out, since it may be a number with words or a list of odd names.
    pub fn advice(&self, for_a_list: &str) -> String {
        format!("{self}. Type a number alone, or {for_a_list}")
    }
}

/// Whether an answer to "How many players?" names two or more. `2,8` and `4, please` do not.
pub fn is_a_list_of_names(answer: &str) -> bool {
    items(answer).iter().filter(|item| doubt_about(item).is_none()).count() >= 2
}

/// What keeps that answer from being a list, if it has several items and not only numbers.
pub fn why_no_list(answer: &str) -> Option<DoubtfulName> {
    let mut items = items(answer);
    items.retain(|item| !item.trim().is_empty());
    let is_meant_as_a_list = items.len() > 1 && !items.iter().all(|item| is_a_number(item));
    let doubt = items.iter().find_map(|item| doubt_about(item));
    doubt.filter(|_| is_meant_as_a_list && !is_a_list_of_names(answer))
}

fn doubt_about(item: &str) -> Option<DoubtfulName> {
    if item.split_whitespace().next().is_some_and(is_a_number) {
        Some(DoubtfulName::NumberFirst(clean(item)))
    } else {
        (!item.contains(char::is_alphabetic)).then(|| DoubtfulName::NoLetter(clean(item)))
    }
}

fn is_a_number(text: &str) -> bool {
    fold_width(text).parse::<Headcount>().is_ok()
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
