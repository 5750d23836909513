//! Lists that the shell has split at their spaces, as it does `--names Ida, Max, Uma`. clap gathers
//! the words after a flag that takes a list, and here they become that list again.

use std::{env, ffi::OsString, fmt::Display};

use clap::ArgMatches;

use super::Usage;
use crate::text::lists::{is_and, is_separator, parse_words};

/// The arguments of this process. clap gathers nothing after `--names=Ida,`, so where a bare word
/// follows such a flag, the `=` becomes a space.
pub fn arguments() -> Vec<OsString> {
    let is_bare = |word: &[u8]| !word.starts_with(b"-");
    let mut words = env::args_os().peekable();
    let mut arguments = Vec::new();
    while let Some(word) = words.next() {
        match (word.to_str().and_then(|word| word.split_once('=')), words.peek()) {
            (Some((flag, value)), Some(next))
                if flag.starts_with("--")
                    && is_bare(value.as_bytes())
                    && is_bare(next.as_encoded_bytes()) =>
            {
                arguments.extend([flag.into(), value.into()])
            }
            _ => arguments.push(word),
        }
    }
    arguments
}

/// The list after each `--names` of a game. A name may have spaces, so several words are one list
/// only if they show it.
pub fn of_names(game: &ArgMatches) -> Result<Vec<String>, Usage> {
    let shows_a_split = |word: &&str| word.trim_matches(is_separator) != *word || is_and(word);
    let joined = |words: Vec<&str>| {
        (words.len() == 1 || words.iter().any(shows_a_split)).then(|| words.join(" ")).ok_or(Usage::of(
            "--names has several words that are not one list: put commas between names, as in Ann, Bo, or quotes around a list with a space in a name, as in \"Mary Ann,Bo\""
        ))
    };
    let lists = game.get_occurrences("names").into_iter().flatten();
    lists.map(|words| joined(words.map(String::as_str).collect())).collect()
}

/// Reads a list of numbers or other single words.
pub fn values<T, E: Display>(
    flag: &str,
    words: &[String],
    parse: fn(&str) -> Result<T, E>,
) -> Result<Vec<T>, Usage> {
    parse_words(&words.join(" "), parse).map_err(|error| Usage(format!("{flag}: {error}")))
}

pub fn pair<T>(
    flag: &str,
    words: &[String],
    parse: fn(&str) -> Result<T, String>,
) -> Result<[T; 2], Usage> {
    let pair = values(flag, words, parse)?.try_into();
    pair.map_err(|_| Usage(format!("{flag}: give two values with a comma between them")))
}
