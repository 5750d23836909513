//! The three streams of plain mode: answers in, the log out, and everything else aside.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    mem,
};

use color_eyre::eyre::eyre;

use super::{
    command::{COMMANDS, SlashCommand, Stop, WAY_OUT},
    input::{Input, InputError},
    telling::Telling,
};
use crate::{
    text::{clean::clean, fold::fold_width, words::grouped},
    transcript::{LogLine, Question, Refusal},
};

/// The log keeps every invalid answer, so an endless stream of them has to be cut off.
const MAX_REFUSALS: usize = 1_000_000;
const MAX_REFUSED_BYTES: usize = 64 << 20;

/// The menu's question comes before a game is chosen, and only a game takes that flag.
const NOT_SAVED: &str =
    "This game is not saved. Add --save FILE to saloon 21 or saloon west to keep it.";

/// One of the two output streams.
pub struct Output<'a> {
    pub writer: &'a mut dyn Write,
    pub destination: Destination,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Terminal,
    File,
    /// Another program, which may well show it, as `tee` does.
    Pipe,
}

pub struct Console<'a> {
    pub telling: Telling,
    /// Whether the game was given a file to be saved in.
    pub has_a_save_file: bool,
    input: Input<'a>,
    log: BufWriter<&'a mut dyn Write>,
    log_destination: Destination,
    aside: Output<'a>,
    /// The question that is out already, and that the log's next line begins with.
    asked: Option<String>,
    /// From a refusal until the next question, since the log may still have to give the reason.
    owes_way_out: bool,
    has_asked_beside_a_file: bool,
    refusals: usize,
    answer_bytes: usize,
}

impl<'a> Console<'a> {
    pub fn new(input: Input<'a>, log: Output<'a>, aside: Output<'a>, telling: Telling) -> Self {
        let log_destination = log.destination;
        let log = BufWriter::with_capacity(64 << 10, log.writer);
        Self {
            telling,
            has_a_save_file: false,
            input,
            log,
            log_destination,
            aside,
            asked: None,
            owes_way_out: false,
            has_asked_beside_a_file: false,
            refusals: 0,
            answer_bytes: 0,
        }
    }

    /// Whether the game is played at a terminal, which shows what is typed by itself.
    pub fn is_at_terminal(&self) -> bool {
        self.input.is_terminal && self.log_destination == Destination::Terminal
    }

    /// Whether someone also hears what is said beside the log. Only they get more than a pipe does.
    pub fn is_heard(&self) -> bool {
        self.is_at_terminal() && self.is_asked_at_terminal()
    }

    /// Whether someone types answers to a log that they cannot see.
    pub fn is_log_hidden(&self) -> bool {
        self.is_asked_at_terminal() && self.log_destination == Destination::File
    }

    /// A piped or redirected run leaves nothing behind unless it was given a file.
    pub fn saves_games(&self) -> bool {
        self.is_at_terminal() || self.has_a_save_file
    }

    /// Whether someone has typed into a hidden log, and so waits to hear how the game ends.
    pub fn has_asked_beside_a_file(&self) -> bool {
        self.has_asked_beside_a_file
    }

    /// Whether a question beside the log reaches someone who types its answer.
    fn is_asked_at_terminal(&self) -> bool {
        self.input.is_terminal && self.aside.destination == Destination::Terminal
    }

    /// Whether the next question would have to wait for its answer.
    pub fn would_wait(&self) -> bool {
        !self.input.is_ready()
    }

    pub fn print(&mut self, line: &LogLine) -> io::Result<()> {
        match self.asked.take() {
            _ if self.telling == Telling::Brief => Ok(()),
            None => writeln!(self.log, "{line}"),
            Some(_) if self.is_at_terminal() => Ok(()),
            Some(prompt) => {
                let line = line.to_string();
                writeln!(self.log, "{}", line.strip_prefix(&prompt).unwrap_or(&line))
            }
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.log.flush()
    }

    /// Asks in the log. The line that is printed next must be this question with its answer.
    pub fn ask(&mut self, question: &Question) -> Result<String, Stop> {
        let answer = match self.telling {
            Telling::Log => self.ask_in_the_log(format!("{question} "))?,
            Telling::Brief => {
                self.ask_aside(&question.to_string(), |answer| Ok(answer.to_owned()))?
            }
        };
        self.answer_bytes += answer.len();
        if self.answer_bytes > MAX_REFUSED_BYTES {
            let limit = MAX_REFUSED_BYTES >> 20;
            return Err(eyre!("gave up after {limit} MiB of invalid answers").into());
        }
        Ok(answer)
    }

    fn ask_in_the_log(&mut self, prompt: String) -> Result<String, Stop> {
        let is_hidden = self.is_log_hidden();
        self.read(is_hidden || self.log_destination == Destination::Terminal, |console| {
            // When it is asked again, the log already has the question.
            let is_again = console.asked.replace(prompt.clone()).is_some();
            if !is_again {
                console.log.write_all(prompt.as_bytes())?;
            }
            if is_again || is_hidden {
                console.aside(&prompt);
            }
            Ok(())
        })
    }

    /// Says why an answer to [`ask`](Self::ask) will not do, where no log shows it.
    pub fn refuse(&mut self, refusal: Refusal) -> Result<(), Stop> {
        if self.telling == Telling::Brief || self.is_log_hidden() {
            self.refuse_aside(refusal)
        } else {
            self.count_refusal()
        }
    }

    /// The question that a command interrupted will not be answered.
    pub fn drop_question(&mut self) {
        self.asked = None;
    }

    /// Asks beside the log until `parse` takes the answer.
    pub fn ask_aside<T>(
        &mut self,
        request: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.read(true, |console| {
                console.flush()?;
                console.aside(format_args!("{request} "));
                Ok(())
            })?;
            if !self.is_asked_at_terminal() {
                self.aside(clean(&answer) + "\n");
            }
            match parse(&answer) {
                Ok(value) => return Ok(value),
                Err(refusal) => self.refuse_aside(refusal)?,
            }
        }
    }

    /// Says beside the log why an answer will not do.
    pub fn refuse_aside(&mut self, reason: impl Display) -> Result<(), Stop> {
        self.aside(format_args!("{reason}\n"));
        self.count_refusal()
    }

    fn count_refusal(&mut self) -> Result<(), Stop> {
        self.owes_way_out = true;
        self.refusals += 1;
        if self.refusals > MAX_REFUSALS {
            return Err(eyre!("gave up after {} invalid answers", grouped(MAX_REFUSALS)).into());
        }
        Ok(())
    }

    /// Says something after the log so far, if it [is heard](Self::is_heard).
    pub fn tell(&mut self, text: impl Display) -> io::Result<()> {
        if self.is_heard() {
            self.flush()?;
            self.aside(format_args!("{text}\n"));
        }
        Ok(())
    }

    /// Tells of the game by name: in place of the log, or else beside it.
    pub fn narrate(&mut self, text: impl Display) -> io::Result<()> {
        match self.telling {
            Telling::Brief => writeln!(self.log, "{text}"),
            Telling::Log => self.tell(text),
        }
    }

    /// Whether narration is worth making.
    pub fn narrates(&self) -> bool {
        self.telling == Telling::Brief || self.is_heard()
    }

    /// Says something after the log so far, even into a pipe.
    pub fn warn(&mut self, text: impl Display) -> io::Result<()> {
        self.flush()?;
        self.aside(format_args!("saloon: {text}\n"));
        Ok(())
    }

    /// Says what a player must know first. A terminal gets this even if the log goes elsewhere.
    pub fn introduce(&mut self, text: impl Display) {
        if self.aside.destination == Destination::Terminal {
            self.aside(format_args!("{text}\n"));
        }
    }

    /// Comes before anything that leads up to a question. Only the first call can say something.
    pub fn prepare_to_ask(&mut self) {
        if self.is_log_hidden()
            && !mem::replace(&mut self.has_asked_beside_a_file, true)
            && !self.saves_games()
        {
            self.introduce(NOT_SAVED);
        }
    }

    /// The game goes on even if nobody is listening here.
    fn aside(&mut self, text: impl Display) {
        let _ = self.aside.writer.write_all(text.to_string().as_bytes());
    }

    /// Prompts and reads. `leaves_line_open` says that a message would land behind the prompt.
    fn read(
        &mut self,
        leaves_line_open: bool,
        prompt: impl Fn(&mut Self) -> io::Result<()>,
    ) -> Result<String, Stop> {
        self.prepare_to_ask();
        loop {
            if mem::take(&mut self.owes_way_out) {
                self.tell(WAY_OUT)?;
            }
            prompt(self)?;
            if self.would_wait() {
                self.flush()?;
            }
            match self.input.line() {
                Ok(answer) if self.is_heard() && fold_width(&answer).starts_with('/') => {
                    match SlashCommand::parse(&answer) {
                        Some(command) => return Err(Stop::Command(command)),
                        None => {
                            self.aside(format_args!("That is none of the commands:\n{COMMANDS}\n"))
                        }
                    }
                }
                Ok(answer) => return Ok(answer),
                Err(error @ (InputError::NotUtf8(_) | InputError::TooLong(_)))
                    if self.is_at_terminal() || self.is_log_hidden() =>
                {
                    self.refuse_aside(format_args!("saloon: {error}"))?;
                }
                Err(error) => {
                    self.flush()?;
                    if leaves_line_open {
                        self.aside("\n");
                    }
                    return Err(error.into());
                }
            }
        }
    }
}
