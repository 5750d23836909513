//! Who leads, on the latest evening or for all time, and where their names are corrected.

mod draw;
mod renaming;

use std::time::Duration;

use ratatui::{Frame, layout::Rect};
use renaming::{Next, Renaming};

use super::{
    Screen,
    context::{Caches, Context, Preferences},
};
use crate::{
    Name,
    session::Rename,
    standings::{Period, Standing, Standings},
    tui::{
        action::Action,
        binding::Binding,
        folder_cache::{FolderCache, RenameStage},
        keys,
        message::Effect,
        speed::Speed,
    },
};

#[derive(Default)]
pub struct StandingsScreen {
    wants_all_time: bool,
    selected: usize,
    /// The person whom the cursor goes to as soon as they are on the list.
    sought: Option<Name>,
    renaming: Option<Renaming>,
}

impl StandingsScreen {
    /// For a new name that somebody has taken since the folder was last read.
    pub fn ask_to_merge(&mut self, rename: Rename) {
        self.sought = Some(rename.old.clone());
        self.renaming = Some(Renaming::of_merge(rename));
    }

    fn standings<'a>(&self, folder: &'a FolderCache) -> Option<&'a Standings> {
        let games = folder.games()?;
        Some(if games.has_an_evening() && !self.wants_all_time {
            &games.latest_evening
        } else {
            &games.all_time
        })
    }

    fn rows<'a>(&self, folder: &'a FolderCache) -> &'a [Standing] {
        self.standings(folder).map_or(&[], Standings::overall)
    }

    /// The name under the cursor, unless it is a bot's. While the last rename has not reached the
    /// list, nobody could tell whether another is a merge.
    fn person<'a>(&self, folder: &'a FolderCache) -> Option<&'a Name> {
        let player = &self.rows(folder).get(self.selected)?.player;
        (player.bot.is_none() && folder.rename == RenameStage::None).then_some(&player.name)
    }
}

impl Screen for StandingsScreen {
    fn bindings(&self, caches: &Caches) -> Vec<Binding> {
        let folder = &caches.folder;
        if let Some(renaming) = &self.renaming {
            return renaming.bindings(folder);
        }
        let mut bindings = vec![keys::BACK];
        if let Some(games) = folder.games().filter(|games| games.has_an_evening()) {
            bindings.push(keys::PERIOD.hinted(match games.latest_evening.period {
                _ if !self.wants_all_time => "all time",
                Period::Tonight => "tonight",
                _ => "last evening",
            }));
        }
        bindings.extend(self.person(folder).map(|_| keys::RENAME));
        if !self.rows(folder).is_empty() {
            bindings.extend([keys::CHOOSE, keys::PAGE, keys::ENDS]);
        }
        bindings
    }

    fn act(&mut self, action: Action, body: Rect, context: &mut Context) {
        let folder = &context.caches.folder;
        if let Some(renaming) = &mut self.renaming {
            match renaming.act(action, folder) {
                Next::Stay => return,
                Next::Leave => {}
                Next::Rename(rename, merging) => {
                    context.outbox.notice.tell(format_args!("renaming {}…", rename.old));
                    context.caches.folder.rename = RenameStage::Writing;
                    self.sought = Some(rename.new.clone());
                    context.outbox.order(Effect::Rename(rename, merging));
                }
            }
            self.renaming = None;
            return;
        }
        self.sought = None;
        match action {
            Action::Cursor(key) => {
                let page = self.page(body, context.preferences.theme, folder);
                self.selected =
                    key.applied_to(self.selected, self.rows(folder).len().saturating_sub(1), page);
            }
            Action::SwitchPeriod => {
                self.wants_all_time = !self.wants_all_time;
                self.selected = 0;
            }
            Action::RenamePerson => self.renaming = self.person(folder).cloned().map(Renaming::of),
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        self.renaming.as_ref().is_some_and(Renaming::is_typing)
    }

    fn paste(&mut self, text: &str) {
        self.renaming.iter_mut().for_each(|renaming| renaming.paste(text));
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.renaming.iter_mut().for_each(|renaming| renaming.advance(elapsed));
        let rows = self.rows(&context.caches.folder);
        let is_sought = |row: &Standing| {
            row.player.bot.is_none() && Some(&row.player.name) == self.sought.as_ref()
        };
        let found = self.sought.as_ref().and_then(|_| rows.iter().position(is_sought));
        self.selected = found.unwrap_or(self.selected).min(rows.len().saturating_sub(1));
    }

    fn next_tick(&self, _speed: Speed) -> Option<Duration> {
        self.renaming.as_ref()?.next_tick()
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        frame.render_widget(self.header(header, &caches.folder), header);
        self.draw_body(frame, body, preferences.theme, &caches.folder);
    }
}
