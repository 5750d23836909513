//! The full screen. Only this module knows ratatui and crossterm.
//!
//! The [`App`] is a plain value: keys and time go in, frames and requests come out. The loop here
//! connects it to the terminal, the clock and the disk.

mod app;
mod context;
mod errands;
mod keys;
mod oracle;
mod pace;
mod screens;
mod terminal;
#[cfg(test)]
pub mod tests;
mod theme;
mod widgets;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, io::IsTerminal, thread};

use color_eyre::eyre::{Result, WrapErr};
use crossterm::event::{self, Event};

pub use pace::Speed;
pub use theme::Theme;

use crate::launch::Launch;
use crate::platform::{self, Signal};
use crate::session::{OutOfDice, dice_source::Seeds};
use crate::shell;
use app::{App, Exit};
use errands::{Errands, Reply};
use terminal::Terminal;

/// A flood of input is handled in batches of this size, with a frame after each.
const MESSAGES_PER_FRAME: usize = 512;

/// Everything that can wake the loop. One channel carries it all, so waiting costs nothing.
enum Message {
    Input(io::Result<Event>),
    Signal(Signal),
    Reply(Box<Reply>),
}

/// Runs until the user leaves, and returns the exit status.
pub fn run(launch: Launch, speed: Speed, theme: Theme) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    let (signals, replies) = (sender.clone(), sender.clone());
    platform::watch_terminal(move |signal| drop(signals.send(Message::Signal(signal))))?;
    let errands = Errands::start(move |reply| drop(replies.send(Message::Reply(Box::new(reply)))))?;
    let mut app = App::new(launch, speed, theme, Seeds::fresh());

    // The terminal is restored when it is dropped, at the end of this statement.
    let status = Terminal::open().and_then(|mut terminal| {
        read_input(sender)?;
        event_loop(&mut app, &mut terminal, &errands, &messages)
    });

    app.save();
    errands.run_all(&mut app);
    let kept = errands.finish();
    for message in messages.try_iter() {
        if let Message::Reply(reply) = message
            && let Reply::Warned(warning) = *reply
        {
            shell::warn(warning);
        }
    }
    kept.into_iter().for_each(shell::say);
    match status {
        Ok(0) if app.ran_out_of_dice() => Err(OutOfDice.into()),
        // A frame can meet a closed terminal before the news of it arrives.
        Err(_) if !io::stdin().is_terminal() => Ok(platform::HUNG_UP),
        status => status.wrap_err("the terminal failed"),
    }
}

fn read_input(sender: Sender<Message>) -> io::Result<()> {
    let forward = move || {
        loop {
            let event = event::read();
            let has_failed = event.is_err();
            if sender.send(Message::Input(event)).is_err() || has_failed {
                return;
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

fn event_loop(
    app: &mut App,
    terminal: &mut Terminal,
    errands: &Errands,
    messages: &Receiver<Message>,
) -> io::Result<u8> {
    let mut clock = Instant::now();
    loop {
        let area = terminal.prepare()?;
        app.resize(area);
        terminal.draw(|frame| app.draw(frame))?;
        app.save();
        errands.run_all(app);

        let first = match app.next_tick() {
            Some(wait) => messages.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
            None => messages.recv().ok(),
        };
        let now = Instant::now();
        app.tick(now - std::mem::replace(&mut clock, now));
        for message in first.into_iter().chain(messages.try_iter()).take(MESSAGES_PER_FRAME) {
            let was_shown = terminal.is_shown();
            if let Break(status) = deliver(message, app, terminal)? {
                return Ok(status);
            }
            errands.run_all(app);
            if was_shown && !terminal.is_shown() {
                // The game does not move on while it is suspended.
                clock = Instant::now();
            }
        }
    }
}

fn deliver(
    message: Message,
    app: &mut App,
    terminal: &mut Terminal,
) -> io::Result<ControlFlow<u8>> {
    let mut exit = None;
    match message {
        Message::Input(event) => match event? {
            Event::Key(key) => exit = app.press(key),
            Event::Paste(text) => app.paste(&text),
            Event::Resize(..) => terminal.invalidate(),
            _ => {}
        },
        Message::Reply(reply) => app.receive(*reply),
        Message::Signal(Signal::End(status)) => exit = Some(Exit::Quit(status)),
        Message::Signal(Signal::Suspend) => exit = Some(Exit::Suspend),
        Message::Signal(Signal::Continue) => terminal.reclaim(),
    }
    match exit {
        Some(Exit::Quit(status)) => return Ok(Break(status)),
        Some(Exit::Suspend) => {
            terminal.restore();
            platform::suspend();
        }
        None => {}
    }
    Ok(Continue(()))
}
