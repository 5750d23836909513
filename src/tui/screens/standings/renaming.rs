//! The two rows under the standings in which a person gets a new name.

use std::{slice, time::Duration};

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    style::Stylize,
};

use crate::{
    Name,
    people::{Completion, Merging},
    session::Rename,
    text::{
        cells::{cell_width, shorten},
        lists::read_list,
        words::sentence,
    },
    tui::{
        action::Action,
        binding::Binding,
        entry::{Entry, check_paste},
        folder_cache::FolderCache,
        keys,
        paint::palette,
        screens::confirmation::Confirmation,
        widgets::{caption::Caption, field::TextField},
    },
};

const FIELD_WIDTH: u16 = 34;

pub struct Renaming {
    old: Name,
    entry: Entry,
    mistake: Option<String>,
    /// The new name is somebody's already, so this would make one person of two.
    merge: Option<(Rename, Confirmation)>,
}

/// What the screen is to do after a key.
pub enum Next {
    Stay,
    Leave,
    Rename(Rename, Merging),
}

impl Renaming {
    pub fn of(old: Name) -> Self {
        Self { old, entry: Entry::default(), mistake: None, merge: None }
    }

    /// At the question whether to merge.
    pub fn of_merge(rename: Rename) -> Self {
        Self {
            old: rename.old.clone(),
            entry: Entry::of(rename.new.as_str()),
            mistake: None,
            merge: Some((rename, Confirmation::default())),
        }
    }

    /// Until the question about a merge is out, keys are still text.
    pub fn is_typing(&self) -> bool {
        self.question().is_none()
    }

    pub fn bindings(&self, folder: &FolderCache) -> Vec<Binding> {
        if !self.is_typing() {
            return vec![keys::MERGE, keys::KEEP_APART];
        }
        let mut bindings = Vec::from_iter(self.completion(folder).map(|_| keys::COMPLETE));
        bindings.extend([keys::ACCEPT.hinted("rename"), keys::KEEP_NAME]);
        bindings.extend(keys::EDITING);
        bindings
    }

    pub fn act(&mut self, action: Action, folder: &FolderCache) -> Next {
        self.mistake = None;
        match (action, self.merge.take()) {
            (Action::Cancel, _) => return Next::Leave,
            (Action::Confirm, Some((rename, _))) => return Next::Rename(rename, Merging::Allowed),
            (_, Some((rename, question))) if question.is_asked() => {
                self.merge = Some((rename, question))
            }
            (Action::Accept, _) => return self.accept(folder),
            (Action::Complete, _) => {
                self.completion(folder).iter().for_each(|offer| self.entry.complete(offer))
            }
            (Action::Type(c), _) => {
                self.mistake = self.entry.insert(&c.to_string()).err().map(sentence)
            }
            (Action::Edit(request), _) => {
                // As in the setup, the name that is shown as a hint becomes the text to edit.
                if self.entry.text().is_empty() {
                    self.entry = Entry::of(self.old.as_str());
                }
                self.mistake = self.entry.edit(request).err().map(sentence);
            }
            _ => {}
        }
        Next::Stay
    }

    pub fn paste(&mut self, pasted: &str) {
        self.merge = None;
        let left_out = check_paste(pasted).and_then(|()| {
            let list = read_list(pasted);
            self.entry.insert(&list.with_commas).map(|()| list.left_out.in_full())
        });
        self.mistake = left_out.unwrap_or_else(|full| Some(sentence(full)));
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.merge.iter_mut().for_each(|(_, question)| question.advance(elapsed));
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.merge.as_ref()?.1.next_tick()
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, folder: &FolderCache) {
        if let Some(Rename { old, new }) = self.question() {
            let room = usize::from(area.width.saturating_sub(13) / 2);
            let [old, new] = [old, new].map(|name| shorten(name.as_str(), room));
            let question = format!("Merge {old} into {new}?").fg(palette::RED).bold();
            return frame
                .render_widget(Caption(vec![question, "That cannot be undone".into()]), area);
        }
        let completion = self.completion(folder);
        let advice = match (&self.mistake, &completion) {
            (Some(mistake), _) => format!("✗ {mistake}").fg(palette::RED).bold(),
            (_, Some(offer)) => format!("→ takes {}", offer.name).fg(palette::GOLD).bold(),
            _ if self.typed().is_ok_and(|rename| is_a_merge(&rename, folder)) => {
                "That is somebody's name: Enter merges the two".fg(palette::GOLD).bold()
            }
            _ => "Type the right name, or press ← to edit this one".into(),
        };
        let [row, below] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        frame.render_widget(Caption(Vec::new()), row);
        frame.render_widget(Caption(vec![advice]), below);

        let label = format!("Rename {} to ", shorten(self.old.as_str(), (area.width / 4).into()));
        let label_width = cell_width(&label) as u16;
        let widths = [label_width, FIELD_WIDTH.min(area.width.saturating_sub(label_width))];
        let [label_area, field_area] = row.layout(&Layout::horizontal(widths).flex(Flex::Center));
        let field = TextField {
            input: self.entry.input(),
            hint: self.old.as_str(),
            offer: completion.as_ref().map_or("", |offer| &offer.rest),
            is_new: folder.people().is_some_and(|people| self.entry.is_new_to(people)),
            has_focus: true,
        };
        frame.render_widget(label.fg(palette::GOLD).bold(), label_area);
        frame.render_widget(&field, field_area);
        frame.set_cursor_position(field.cursor(field_area));
    }

    fn question(&self) -> Option<&Rename> {
        self.merge.as_ref().filter(|(_, question)| question.is_asked()).map(|(rename, _)| rename)
    }

    fn completion(&self, folder: &FolderCache) -> Option<Completion> {
        self.typed().ok()?;
        self.entry.completion(folder.people()?, slice::from_ref(&self.old))
    }

    fn accept(&mut self, folder: &FolderCache) -> Next {
        match self.typed() {
            Err(mistake) => self.mistake = Some(mistake),
            Ok(rename) if is_a_merge(&rename, folder) => *self = Self::of_merge(rename),
            Ok(rename) => return Next::Rename(rename, Merging::Refused),
        }
        Next::Stay
    }

    fn typed(&self) -> Result<Rename, String> {
        let new = self.entry.text().parse().map_err(sentence)?;
        Rename::checked(self.old.clone(), new).map_err(sentence)
    }
}

fn is_a_merge(rename: &Rename, folder: &FolderCache) -> bool {
    folder.people().is_none_or(|people| people.would_merge(rename))
}
