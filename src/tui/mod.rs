//! The full screen. Only this module knows ratatui.
//!
//! The [`App`] is a plain value: events go in, and frames and [`Effect`]s come out. The loop here
//! connects it to the terminal, the clock and the disk. The life of a key is:
//!
//! 1. The keyboard thread sends it to the loop in a [`Message`].
//! 2. The loop hands it to [`App::update`] as an [`AppEvent`].
//! 3. The bindings in [`keys`] turn it into an [`Action`](action::Action), which a screen acts on.
//! 4. The update returns the [`Effect`]s that this caused, such as a save, and the loop runs them.
//! 5. The loop calls [`App::draw`], and sleeps until the next message or tick.

mod action;
mod app;
mod binding;
mod burst;
mod entry;
mod errands;
mod fit;
mod folder_cache;
#[rustfmt::skip]
mod keys;
mod message;
mod odds_cache;
mod paint;
mod screens;
mod speed;
mod terminal;
#[cfg(test)]
pub mod tests;
mod widgets;
mod worker;

use std::{
    io, iter, mem,
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use app::App;
use burst::with_its_paste;
use color_eyre::eyre::Result;
use message::{AppEvent, Effect, Message};
pub use paint::{Theme, ThemeChoice};
pub use speed::Speed;
use terminal::Tty;

use crate::{
    launch::Launch,
    platform::{Signal, Termination},
    save::Store,
    session::{GameToSave, OutOfDice, Outcome, Seeds, Session},
    shell,
    text::left_out::LeftOut,
};

/// Keys that follow each other this closely are a burst, which gets one frame and one save.
const BURST_GAP: Duration = Duration::from_millis(1);
/// After this many, a frame is drawn even if more keys are coming.
const LONGEST_BURST: usize = 50_000;

/// A tick that is later than this was held up by a stopped job or a sleeping computer. Nobody saw
/// the rest of that time, so it does not count.
const LATEST_TICK: Duration = Duration::from_millis(100);

/// Runs until the user leaves.
pub fn run(launch: Launch, left_out: LeftOut, speed: Speed, theme: Theme) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(launch, speed, theme, Seeds::fresh());
    app.tell_of(left_out);
    let mut event_loop = EventLoop::new(app, sender)?;
    event_loop.resize()?;
    event_loop.run(&messages)?;
    event_loop.finish(&messages)
}

enum Exit {
    Quit,
    Killed(Termination),
}

struct EventLoop {
    app: App,
    terminal: Tty,
    store: Store,
    /// The newest state of the game in this burst, on its way to the store.
    unsaved: Option<GameToSave>,
    scanner: Sender<Effect>,
    solver: Sender<Effect>,
    renamer: Sender<Effect>,
    last_tick: Instant,
    /// A second Ctrl-Z in the same burst was pressed before the first had stopped the job.
    was_suspended: bool,
    exit: Option<Exit>,
}

impl EventLoop {
    fn new(app: App, messages: Sender<Message>) -> Result<Self> {
        let terminal = Tty::open(&messages)?;
        let newsfeed = messages.clone();
        let store =
            Store::start(move |news| _ = newsfeed.send(Message::Event(AppEvent::FromStore(news))))?;
        let [scanner, solver, renamer] = [(); 3].map(|()| worker::start(&messages, store.clone()));
        let last_tick = Instant::now();
        Ok(Self {
            app,
            terminal,
            store,
            unsaved: None,
            scanner: scanner?,
            solver: solver?,
            renamer: renamer?,
            last_tick,
            was_suspended: false,
            exit: None,
        })
    }

    /// Draws, waits for a message or the next tick, and hands the app what has happened.
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        while self.exit.is_none() {
            self.send_save();
            self.terminal.draw(|frame| self.app.draw(frame))?;
            let patience = self.app.next_tick().unwrap_or(Duration::MAX);
            let first = messages.recv_timeout(patience.saturating_sub(self.last_tick.elapsed()));

            let elapsed = self.last_tick.elapsed();
            self.last_tick += elapsed;
            self.dispatch(AppEvent::Tick(elapsed.min(patience.saturating_add(LATEST_TICK))))?;
            let Ok(first) = first else { continue };
            let rest = iter::from_fn(|| messages.recv_timeout(BURST_GAP).ok()).take(LONGEST_BURST);
            let mut burst = iter::once(first).chain(rest);
            let may_be_pasted = cfg!(windows) && self.app.is_typing();
            let whole =
                if may_be_pasted { with_its_paste(burst.by_ref().collect()) } else { Vec::new() };
            for message in whole.into_iter().chain(burst) {
                self.receive(message)?;
            }
            self.was_suspended = false;
        }
        Ok(())
    }

    fn receive(&mut self, message: Message) -> io::Result<()> {
        match message {
            // After the key to leave, only the end of a rename still matters.
            Message::Event(event @ AppEvent::RenameDone(_)) => self.dispatch(event)?,
            _ if self.exit.is_some() => {}
            Message::Event(event) => self.dispatch(event)?,
            Message::Signal(Signal::Resize) => self.resize()?,
            Message::Signal(Signal::End(termination)) => {
                self.exit = Some(Exit::Killed(termination))
            }
            Message::Signal(Signal::Suspend) => self.suspend()?,
            Message::Signal(Signal::Continue) => self.repaint()?,
            Message::ReadyForFrame => {}
        }
        Ok(())
    }

    /// Hands the app an event, and carries out its effects.
    ///
    /// What is not left to a worker is answered at once, so that the next key meets the result.
    /// The answers follow all the effects, or an older save could overtake one that they cause.
    fn dispatch(&mut self, event: AppEvent) -> io::Result<()> {
        let mut answers = Vec::new();
        for effect in self.app.update(event) {
            if !matches!(effect, Effect::Save(_)) {
                self.send_save();
            }
            // That reads the whole folder, which must not hold up a game's first frame.
            if matches!(effect, Effect::CountTally(_)) {
                self.terminal.draw(|frame| self.app.draw(frame))?;
            }
            match effect {
                Effect::Quit => self.exit = Some(Exit::Quit),
                Effect::Interrupt => self.exit = Some(Exit::Killed(Termination::CtrlC)),
                Effect::Suspend => self.suspend()?,
                Effect::Repaint => self.repaint()?,
                Effect::Save(save) => self.unsaved = Some(save),
                Effect::Scan(_) => _ = self.scanner.send(effect),
                Effect::Solve(_) => _ = self.solver.send(effect),
                Effect::Rename(..) => _ = self.renamer.send(effect),
                _ => answers.extend(errands::run(effect, &self.store)),
            }
        }
        answers.into_iter().try_for_each(|answer| self.dispatch(answer))
    }

    fn send_save(&mut self) {
        if let Some(save) = self.unsaved.take() {
            self.store.save(save);
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        if mem::replace(&mut self.was_suspended, true) {
            return Ok(());
        }
        // A job that stopped in the middle of a save would keep its file locked.
        self.send_save();
        self.store.flush();
        self.terminal.suspend();
        self.repaint()
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.terminal.take_over();
        // The game does not move on while it is stopped.
        self.last_tick = Instant::now();
        self.dispatch(AppEvent::Repainted)?;
        self.resize()
    }

    fn resize(&mut self) -> io::Result<()> {
        let size = self.terminal.start_afresh()?;
        self.dispatch(AppEvent::Resize(size))
    }

    /// Saves before it gives the terminal back, since a frozen terminal can hold that up.
    fn finish(mut self, messages: &Receiver<Message>) -> Result<()> {
        if let Some(Exit::Killed(termination)) = self.exit {
            termination.set_deadline();
        }
        self.send_save();
        self.store.flush();
        drop(self.terminal);
        // Leaving must not cut a rename off halfway.
        while self.app.is_renaming()
            && let Ok(message) = messages.recv()
        {
            if let Message::Event(AppEvent::RenameDone(report)) = message {
                report.map_or_else(shell::warn, shell::say);
                break;
            }
        }
        let game = self.app.last_game();
        game.and_then(Session::left_over).into_iter().for_each(shell::warn);
        self.store.close(None).iter().for_each(shell::say);
        match self.exit {
            Some(Exit::Killed(termination)) => termination.end_process(),
            _ if game.and_then(Session::outcome) == Some(Outcome::OutOfDice) => {
                Err(OutOfDice.into())
            }
            _ => Ok(()),
        }
    }
}
