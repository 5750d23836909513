//! Messages for the person at the shell, on standard error, and paths that they can paste there.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{MAIN_SEPARATOR, Path},
};

use crate::text::clean::{clean, is_unsafe};

/// Prints one line that cannot steer the terminal, whatever paths or names are in it.
pub fn say(message: impl Display) {
    let line = clean(&message.to_string()) + "\n";
    // If this fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}

pub fn warn(message: impl Display) {
    say(format_args!("saloon: {message}"));
}

/// A path for a message: as it is, unless it cannot be printed that way.
pub fn shown(path: &Path) -> String {
    printable(path).map_or_else(|| quoted(path), str::to_owned)
}

/// A path as one word of a command for this system's shell.
pub fn quoted(path: &Path) -> String {
    match printable(path) {
        Some(text) if text.chars().all(needs_no_quotes) => text.to_owned(),
        // cmd.exe knows only double quotes, which no Windows file name holds.
        _ if cfg!(windows) => format!("\"{}\"", clean(&path.to_string_lossy())),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => format!("$'{}'", escaped(path)),
    }
}

fn printable(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| !text.contains(is_unsafe))
}

fn needs_no_quotes(c: char) -> bool {
    c.is_alphanumeric() || "-_.:/".contains(c) || c == MAIN_SEPARATOR
}

/// With an octal escape for every byte that is not plain ASCII.
fn escaped(path: &Path) -> String {
    let escape = |&byte: &u8| match char::from(byte) {
        c if c.is_ascii() && needs_no_quotes(c) => c.to_string(),
        _ => format!("\\{byte:03o}"),
    };
    path.as_os_str().as_encoded_bytes().iter().map(escape).collect()
}

/// An I/O error in words, without its number.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or_default().to_lowercase()
}
