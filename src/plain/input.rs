//! Reads lines as people type and save them.

use std::io::{self, BufRead, BufReader, Read};

use crate::text::{
    clean::{MAX_LINE_BYTES, clean_but_for_tabs},
    words::grouped,
};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("the input ended before the game did")]
    Ended,
    #[error("line {0} of the input is not UTF-8 text")]
    NotUtf8(usize),
    #[error("line {0} of the input is longer than {limit} bytes", limit = grouped(MAX_LINE_BYTES))]
    TooLong(usize),
    #[error("the input ends its lines with CR alone; save it with LF or CRLF")]
    BareCarriageReturns,
    #[error("cannot read the input: {0}")]
    Unreadable(io::Error),
}

pub struct Input<'a> {
    reader: BufReader<&'a mut dyn Read>,
    /// Whether a person is typing, who can try again after a bad line.
    pub is_terminal: bool,
    lines_read: usize,
}

impl<'a> Input<'a> {
    pub fn new(reader: &'a mut dyn Read, is_terminal: bool) -> Self {
        Self { reader: BufReader::new(reader), is_terminal, lines_read: 0 }
    }

    /// Whether the next line can be had without waiting.
    pub fn is_ready(&self) -> bool {
        self.reader.buffer().contains(&b'\n')
    }

    /// The next line, clean but for its tabs. No more of it than the limit is held in memory.
    pub fn line(&mut self) -> Result<String, InputError> {
        let longest = BYTE_ORDER_MARK.len() + MAX_LINE_BYTES + "\r\n".len();
        let mut bytes = Vec::new();
        let mut limited = self.reader.by_ref().take(longest as u64);
        limited.read_until(b'\n', &mut bytes).map_err(InputError::Unreadable)?;
        self.lines_read += 1;

        let line = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
        if line.is_empty() {
            return Err(InputError::Ended);
        }
        // Dropping these like other control characters would run all the answers together.
        if line.strip_suffix(b"\r").is_some_and(|rest| rest.contains(&b'\r')) {
            return Err(InputError::BareCarriageReturns);
        }
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > MAX_LINE_BYTES {
            if self.is_terminal && !bytes.ends_with(b"\n") {
                self.reader.skip_until(b'\n').map_err(InputError::Unreadable)?;
            }
            return Err(InputError::TooLong(self.lines_read));
        }
        str::from_utf8(line)
            .map(clean_but_for_tabs)
            .map_err(|_| InputError::NotUtf8(self.lines_read))
    }
}
