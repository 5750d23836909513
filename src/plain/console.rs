//! The three streams of plain mode: answers in, the log out, and everything else aside.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use color_eyre::eyre::{Result, bail};

use super::input::{Input, InputError};
use crate::Die;
use crate::text::grouped;
use crate::transcript::{Line, Question, Refusal};

/// The log keeps every invalid answer, so an endless stream of them has to be cut off.
const MAX_REFUSALS: u64 = 1_000_000;
const MAX_REFUSED_BYTES: usize = 64 << 20;

/// One of the two output streams.
pub struct Output<'a> {
    pub writer: &'a mut dyn Write,
    pub is_terminal: bool,
}

pub struct Console<'a> {
    input: Input<'a>,
    log: BufWriter<&'a mut dyn Write>,
    log_is_terminal: bool,
    aside: Output<'a>,
    /// The length of the question that the log's next line begins with and that is already out.
    asked: Option<usize>,
    refusals: u64,
    answer_bytes: usize,
}

impl<'a> Console<'a> {
    pub fn new(input: Input<'a>, log: Output<'a>, aside: Output<'a>) -> Self {
        let (log_is_terminal, log) =
            (log.is_terminal, BufWriter::with_capacity(64 << 10, log.writer));
        Self { input, log, log_is_terminal, aside, asked: None, refusals: 0, answer_bytes: 0 }
    }

    /// Whether the game is played at a terminal, which shows what is typed by itself.
    pub fn is_at_terminal(&self) -> bool {
        self.input.is_terminal && self.log_is_terminal
    }

    /// Whether the next question would have to wait for its answer.
    pub fn would_wait(&self) -> bool {
        !self.input.is_ready()
    }

    pub fn print(&mut self, line: &Line) -> io::Result<()> {
        match self.asked.take() {
            None => writeln!(self.log, "{line}"),
            Some(_) if self.is_at_terminal() => Ok(()),
            Some(length) => writeln!(self.log, "{}", &line.to_string()[length..]),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.log.flush()
    }

    /// Asks in the log. The line that is printed next must be this question with its answer.
    pub fn ask(&mut self, question: &Question) -> Result<String> {
        let prompt = format!("{question} ");
        self.asked = Some(prompt.len());
        let answer =
            self.read(self.log_is_terminal, |console| console.log.write_all(prompt.as_bytes()))?;
        self.answer_bytes += answer.len();
        if self.answer_bytes > MAX_REFUSED_BYTES {
            bail!("gave up after {} MiB of invalid answers", MAX_REFUSED_BYTES >> 20);
        }
        Ok(answer)
    }

    /// Asks beside the log until `parse` takes the answer.
    pub fn ask_aside<T>(
        &mut self,
        request: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T> {
        loop {
            let answer = self.read(true, |console| {
                console.flush().map(|()| console.aside(format_args!("{request} ")))
            })?;
            if !(self.input.is_terminal && self.aside.is_terminal) {
                self.aside(format_args!("{answer}\n"));
            }
            match parse(&answer) {
                Ok(value) => return Ok(value),
                Err(refusal) => self.aside(format_args!("{refusal}\n")),
            }
            self.count_refusal()?;
        }
    }

    pub fn ask_die(&mut self, request: &str) -> Result<Die> {
        self.ask_aside(&format!("{request} (1-6)?"), |answer| {
            answer.parse().map_err(|_| Refusal::NotADie.to_string())
        })
    }

    pub fn count_refusal(&mut self) -> Result<()> {
        self.refusals += 1;
        if self.refusals > MAX_REFUSALS {
            bail!("gave up after {} invalid answers", grouped(MAX_REFUSALS));
        }
        Ok(())
    }

    /// Says something that only a person at a terminal needs.
    pub fn introduce(&mut self, text: impl Display) {
        if self.aside.is_terminal {
            self.aside(format_args!("{text}\n"));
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
    ) -> Result<String> {
        loop {
            prompt(self)?;
            if self.would_wait() {
                self.flush()?;
            }
            match self.input.line() {
                Ok(answer) => return Ok(answer),
                Err(error @ (InputError::NotUtf8(_) | InputError::TooLong(_)))
                    if self.is_at_terminal() =>
                {
                    self.aside(format_args!("saloon: {error}\n"));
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
