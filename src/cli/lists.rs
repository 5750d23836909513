//! Lists that the shell has split at their spaces, as it does `--names Ida, Max, Uma`. Here they
//! become one argument again, so that clap reads each as one value.

use std::{env, ffi::OsString, fmt::Display, iter};

use super::Usage;
use crate::text::lists::{BREAKS, is_and, is_separator, parse_words};

const LIST_FLAGS: [&str; 6] =
    ["--names", "--dice", "--totals", "--passes-left", "--lives-left", "--bots"];

/// The arguments of this process, with each list in one, and whether the names were lists at all.
/// That verdict is for after clap's own.
pub fn arguments() -> (Vec<OsString>, Result<(), Usage>) {
    let mut words = env::args_os().peekable();
    let mut arguments = Vec::new();
    let mut verdict = Ok(());
    while let Some(word) = words.next_if(|word| word != "--") {
        let text = word.to_str().unwrap_or_default();
        let (flag, first) =
            text.split_once('=').map_or((text, None), |(flag, it)| (flag, Some(it)));
        if !LIST_FLAGS.contains(&flag) || !words.peek().is_some_and(is_bare) {
            arguments.push(word);
            continue;
        }
        let rest = iter::from_fn(|| words.next_if(is_bare));
        let list: Vec<OsString> = first.map(OsString::from).into_iter().chain(rest).collect();
        if flag == "--names" {
            verdict = verdict.and(check_one_list(&list));
        }
        arguments.push([flag.into(), list.join(" ".as_ref())].join("=".as_ref()));
    }
    arguments.extend(words);
    (arguments, verdict)
}

/// Whether it is no flag. A pasted list may begin with a dash too, but no flag's name has lines.
fn is_bare(word: &OsString) -> bool {
    let word = word.to_string_lossy();
    let name = word.split('=').next().unwrap_or_default();
    word == "-" || !word.starts_with('-') || name.contains(BREAKS)
}

/// A name may have spaces, so several words are one list only if they show it.
fn check_one_list(words: &[OsString]) -> Result<(), Usage> {
    let shows_a_split = |word: &str| word.trim_matches(is_separator) != word || is_and(word);
    if words.len() == 1 || words.iter().any(|word| shows_a_split(&word.to_string_lossy())) {
        return Ok(());
    }
    Err(Usage::of(
        "--names has several words that are not one list: put commas between names, as in Ann, Bo, \
         or quotes around a list with a space in a name, as in \"Mary Ann,Bo\"",
    ))
}

/// Reads the numbers of a flag that may be given several times, as one list.
pub fn values<T, E: Display>(
    flag: &str,
    lists: &[String],
    parse: fn(&str) -> Result<T, E>,
) -> Result<Vec<T>, Usage> {
    parse_words(&lists.join(" "), parse).map_err(|error| Usage(format!("{flag}: {error}")))
}
