//! The full screen. Only this module knows ratatui.
//!
//! The [`App`] is a plain value: keys and time go in, frames and effects come out. The loop here
//! connects it to the terminal, the clock and the disk.

mod app;
mod effects;
mod keys;
mod odds_cache;
mod paint;
mod screens;
mod speed;
mod terminal;
#[cfg(test)]
pub mod tests;
mod widgets;

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use color_eyre::eyre::Result;
use crossterm::event::Event as Input;

pub use paint::{Theme, ThemeChoice};
pub use speed::Speed;

use crate::launch::Launch;
use crate::platform::{Ending, Signal};
use crate::session::{OutOfDice, dice_source::Seeds};
use app::{App, Event};
use effects::{Effect, Reply, Workers};
use terminal::Terminal;

/// Everything that can wake the loop. One channel carries it all, so waiting costs nothing.
enum Message {
    Input(Input),
    Signal(Signal),
    Reply(Box<Reply>),
    /// A frame was skipped, and the terminal has now caught up.
    ReadyForFrame,
}

impl From<Ending> for Message {
    fn from(ending: Ending) -> Self {
        Self::Signal(Signal::End(ending))
    }
}

enum Exit {
    Quit,
    Die(Ending),
}

/// Runs until the user leaves, and returns the exit status.
pub fn run(launch: Launch, speed: Speed, theme: Theme) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    let mut terminal = Terminal::open(&sender)?;
    let (mut app, mut effects) = App::new(launch, speed, theme, Seeds::fresh());
    effects.extend(app.update(Event::Resize(terminal.start_afresh()?)));
    let workers = Workers::start(move |reply| drop(sender.send(Message::Reply(Box::new(reply)))))?;
    let mut event_loop = EventLoop { app, terminal, workers, last_tick: Instant::now() };
    let Break(exit) = event_loop.run(effects, &messages);
    event_loop.finish(exit)
}

struct EventLoop {
    app: App,
    terminal: Terminal,
    workers: Workers,
    last_tick: Instant,
}

impl EventLoop {
    /// Draws, waits, lets the time pass, and hands over all that has arrived.
    fn run(
        &mut self,
        first_effects: Vec<Effect>,
        messages: &Receiver<Message>,
    ) -> ControlFlow<Exit, Infallible> {
        self.perform(first_effects)?;
        loop {
            let _ = self.terminal.draw(|frame| self.app.draw(frame));
            let first = match self.app.next_tick() {
                Some(wait) => {
                    messages.recv_timeout(wait.saturating_sub(self.last_tick.elapsed())).ok()
                }
                None => messages.recv().ok(),
            };
            let arrived: Vec<Message> = first.into_iter().chain(messages.try_iter()).collect();

            let elapsed = self.last_tick.elapsed();
            self.last_tick += elapsed;
            self.update(Event::Tick(elapsed))?;
            for message in arrived {
                self.receive(message)?;
            }
        }
    }

    fn receive(&mut self, message: Message) -> ControlFlow<Exit> {
        match message {
            Message::Input(Input::Key(key)) => self.update(Event::Key(key)),
            Message::Input(Input::Paste(text)) => self.update(Event::Paste(text)),
            Message::Input(Input::Resize(..)) => self.resize(),
            Message::Reply(reply) => self.update(Event::Reply(reply)),
            Message::Signal(Signal::End(ending)) => Break(Exit::Die(ending)),
            Message::Signal(Signal::Suspend) => self.suspend(),
            Message::Signal(Signal::Continue) => self.repaint(),
            Message::Signal(Signal::Resize) => self.resize(),
            Message::Input(_) | Message::ReadyForFrame => Continue(()),
        }
    }

    fn update(&mut self, event: Event) -> ControlFlow<Exit> {
        let effects = self.app.update(event);
        self.perform(effects)
    }

    fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<Exit> {
        for effect in effects {
            match effect {
                Effect::Quit => return Break(Exit::Quit),
                Effect::Interrupt => return Break(Exit::Die(Ending::CtrlC)),
                Effect::Suspend => self.suspend()?,
                Effect::Repaint => self.repaint()?,
                effect => {
                    if let Some(reply) = self.workers.run(effect) {
                        self.update(Event::Reply(reply.into()))?;
                    }
                }
            }
        }
        Continue(())
    }

    fn suspend(&mut self) -> ControlFlow<Exit> {
        // A job that stopped in the middle of a save would keep its file locked.
        self.workers.flush();
        self.terminal.suspend();
        self.repaint()
    }

    fn repaint(&mut self) -> ControlFlow<Exit> {
        self.terminal.take_over();
        // The game does not move on while it is stopped.
        self.last_tick = Instant::now();
        self.resize()
    }

    fn resize(&mut self) -> ControlFlow<Exit> {
        let size = self.terminal.start_afresh().unwrap_or_default();
        self.update(Event::Resize(size))
    }

    /// Saves before it gives the terminal back, since a frozen terminal can hold that up.
    fn finish(self, exit: Exit) -> Result<u8> {
        if let Exit::Die(ending) = exit {
            ending.set_deadline();
        }
        self.workers.flush();
        drop(self.terminal);
        self.workers.leave();
        match exit {
            Exit::Die(ending) => ending.die(),
            Exit::Quit if self.app.ran_out_of_dice() => Err(OutOfDice.into()),
            Exit::Quit => Ok(0),
        }
    }
}
