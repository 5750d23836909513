//! Lists that the shell has split at their spaces, as it does `--names Ida, Max, Uma`.

use std::ffi::OsString;

use color_eyre::eyre::{Result, ensure};

use super::Usage;
use crate::text::lists::{BREAKS, is_separator};

/// The flags whose value is a list. None of their commands takes a word without a flag.
const FLAGS: [&str; 6] =
    ["--names", "--dice", "--totals", "--passes-left", "--lives-left", "--bots"];

/// The arguments as they would be with each such list in quotes.
pub fn rejoined(arguments: impl Iterator<Item = OsString>) -> Result<Vec<OsString>> {
    let mut arguments = arguments.peekable();
    let mut rejoined = Vec::new();
    while let Some(mut argument) = arguments.next() {
        let text = argument.to_string_lossy().into_owned();
        let flag = text.split('=').next().unwrap_or_default();
        if FLAGS.contains(&flag) {
            if text == flag
                && let Some(first) =
                    arguments.next_if(|word| !word.as_encoded_bytes().starts_with(b"--"))
            {
                rejoined.push(argument);
                argument = first;
            }
            let mut words = 1;
            while let Some(word) =
                arguments.next_if(|word| !word.as_encoded_bytes().starts_with(b"-"))
            {
                argument.extend([" ".into(), word]);
                words += 1;
            }
            let has_commas =
                argument.to_string_lossy().contains(|c| is_separator(c) || BREAKS.contains(&c));
            ensure!(
                flag != "--names" || words == 1 || has_commas,
                Usage::of(
                    "--names has several words and no comma: put commas between names, as in Ann, Bo, or quotes around one name, as in \"Mary Ann\""
                )
            );
        }
        rejoined.push(argument);
    }
    Ok(rejoined)
}
