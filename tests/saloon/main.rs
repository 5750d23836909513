//! Saloon from the outside: the public library, and the real binary in pipes and in a terminal.
#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

mod analysis;
mod assignment;
mod command_line;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod other_windows;
mod plain;
#[cfg(unix)]
mod plain_at_terminal;
#[cfg(unix)]
mod pty;
mod rules;
mod sandbox;
mod saves;
#[cfg(unix)]
mod saving_on_screen;
mod standings;
#[cfg(unix)]
mod terminal;
mod times;
