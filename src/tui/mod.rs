//! The full screen. Only this module knows ratatui and crossterm.
//!
//! The [`App`] is a plain value: keys and time go in, frames and effects come out. The loop here
//! connects it to the terminal, the clock and the disk.

mod app;
mod effects;
mod keys;
mod odds_cache;
mod screens;
mod speed;
mod terminal;
#[cfg(test)]
pub mod tests;
mod theme;
mod widgets;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, io::IsTerminal, thread};

use color_eyre::eyre::{Result, WrapErr};
use crossterm::event::{self, Event as Input};

pub use speed::Speed;
pub use theme::Theme;

use crate::launch::Launch;
use crate::platform::{self, Signal};
use crate::session::{OutOfDice, dice_source::Seeds};
use app::{App, Event};
use effects::{Effect, Reply, Workers};
use terminal::Terminal;

/// A flood of input is handled in batches of this size, with a frame after each.
const MESSAGES_PER_FRAME: usize = 512;

/// Everything that can wake the loop. One channel carries it all, so waiting costs nothing.
enum Message {
    Input(io::Result<Input>),
    Signal(Signal),
    Reply(Box<Reply>),
}

/// Runs until the user leaves, and returns the exit status.
pub fn run(launch: Launch, speed: Speed, theme: Theme) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    let (signals, replies) = (sender.clone(), sender.clone());
    platform::watch_terminal(move |signal| drop(signals.send(Message::Signal(signal))))?;
    let workers = Workers::start(move |reply| drop(replies.send(Message::Reply(Box::new(reply)))))?;
    let (mut app, effects) = App::new(launch, speed, theme, Seeds::fresh());

    // The terminal is restored when it is dropped, at the end of this statement.
    let status = Terminal::open().and_then(|mut terminal| {
        read_input(sender)?;
        event_loop(&mut app, effects, &mut terminal, &workers, &messages)
    });

    workers.leave();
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
    effects: Vec<Effect>,
    terminal: &mut Terminal,
    workers: &Workers,
    messages: &Receiver<Message>,
) -> io::Result<u8> {
    let mut effects = VecDeque::from(effects);
    let mut clock = Instant::now();
    loop {
        effects.extend(app.update(Event::Resize(terminal.prepare()?.as_size())));
        terminal.draw(|frame| app.draw(frame))?;

        let first = match app.next_tick() {
            _ if !effects.is_empty() => None,
            Some(wait) => messages.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
            None => messages.recv().ok(),
        };
        let now = Instant::now();
        effects.extend(app.update(Event::Tick(now - clock)));
        clock = now;
        let mut batch = first.into_iter().chain(messages.try_iter()).take(MESSAGES_PER_FRAME);
        loop {
            while let Some(effect) = effects.pop_front() {
                match effect {
                    Effect::Quit => return Ok(0),
                    Effect::Interrupt => return Ok(platform::INTERRUPTED),
                    Effect::Repaint => terminal.reclaim(),
                    Effect::Suspend => {
                        terminal.restore();
                        platform::suspend();
                        // The game does not move on while it is suspended.
                        clock = Instant::now();
                    }
                    effect => {
                        if let Some(reply) = workers.run(effect) {
                            effects.extend(app.update(Event::Reply(reply)));
                        }
                    }
                }
            }
            let Some(message) = batch.next() else { break };
            match message {
                Message::Input(input) => match input? {
                    Input::Key(key) => effects.extend(app.update(Event::Key(key))),
                    Input::Paste(text) => effects.extend(app.update(Event::Paste(text))),
                    Input::Resize(..) => terminal.invalidate(),
                    _ => {}
                },
                Message::Reply(reply) => effects.extend(app.update(Event::Reply(*reply))),
                Message::Signal(Signal::End(status)) => return Ok(status),
                Message::Signal(Signal::Suspend) => effects.push_back(Effect::Suspend),
                Message::Signal(Signal::Continue) => terminal.reclaim(),
            }
        }
    }
}
