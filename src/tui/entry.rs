//! Text that is being typed into a field.

use tui_input::{Input, InputRequest};

use crate::{
    Name,
    people::{Completion, People},
    text::{
        clean::{MAX_LINE_BYTES, is_unsafe},
        lists::item_being_typed,
        words::grouped,
    },
};

/// A list may shrink to fit a field, as it loses its markers and empty rows, but not from more.
const MAX_PASTE_BYTES: usize = 16 * MAX_LINE_BYTES;

#[derive(Clone, Default)]
pub struct Entry(Input);

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a field holds at most {} bytes", grouped(MAX_LINE_BYTES))]
pub struct FieldFull;

/// Comes before a paste is taken apart, which needs many times its size in memory.
pub fn check_paste(pasted: &str) -> Result<(), FieldFull> {
    if pasted.len() > MAX_PASTE_BYTES { Err(FieldFull) } else { Ok(()) }
}

impl Entry {
    /// With the cursor at the end.
    pub fn of(text: impl Into<String>) -> Self {
        Self(Input::new(text.into()))
    }

    pub fn input(&self) -> &Input {
        &self.0
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    fn has_room_for(&self, text: &str) -> bool {
        self.text().len() + text.len() <= MAX_LINE_BYTES
    }

    /// Takes all of the text or none, so that nothing is cut in the middle.
    pub fn insert(&mut self, text: &str) -> Result<(), FieldFull> {
        if !self.has_room_for(text) {
            return Err(FieldFull);
        }
        for c in text.chars().filter(|&c| !is_unsafe(c)) {
            self.0.handle(InputRequest::InsertChar(c));
        }
        Ok(())
    }

    pub fn edit(&mut self, request: InputRequest) -> Result<(), FieldFull> {
        let mut edited = self.clone();
        edited.0.handle(request);
        if !edited.has_room_for("") {
            return Err(FieldFull);
        }
        *self = edited;
        Ok(())
    }

    /// The name at the end of the text, which may be a list.
    pub fn last_name(&self) -> &str {
        item_being_typed(self.text()).trim_start()
    }

    /// Whether that name is nobody's so far.
    pub fn is_new_to(&self, people: &People) -> bool {
        self.last_name().parse().is_ok_and(|name| people.lacks(&name))
    }

    /// Only at the end of the text, since anywhere else `→` moves the cursor.
    pub fn completion(&self, people: &People, seated: &[Name]) -> Option<Completion> {
        let is_at_end = self.0.cursor() == self.text().chars().count();
        people.complete(self.last_name(), seated).filter(|_| is_at_end)
    }

    pub fn complete(&mut self, completion: &Completion) {
        let before = self.text().strip_suffix(self.last_name()).unwrap_or_default();
        *self = Self::of(format!("{before}{}", completion.name));
    }
}
