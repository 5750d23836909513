//! Messages for the person at the shell, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::text;

/// Prints one line that cannot steer the terminal, whatever paths or names are in it.
pub fn say(message: impl Display) {
    let line = text::clean(&message.to_string()) + "\n";
    // If this fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}

pub fn warn(message: impl Display) {
    say(format_args!("saloon: {message}"));
}
