//! Draws the standings: the podium, the table, and a few words under them.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
    text::Span,
};

use super::StandingsScreen;
use crate::{
    save::Listing,
    standings::{Standing, Standings},
    text::{cells::cell_width, words::sentence},
    tui::{
        fit,
        folder_cache::FolderCache,
        paint::{Theme, palette},
        widgets::{
            caption::Caption,
            character::{Character, Roster},
            chrome::Header,
            panel::Panel,
            podium::{MOST_STEPS, Podium, Scorer},
            score_table::ScoreTable,
        },
    },
};

const TITLE: &str = "Standings";
/// A note has room for so many names in its row.
const MOST_NOTED: usize = 2;

impl StandingsScreen {
    pub(super) fn header(&self, area: Rect, folder: &FolderCache) -> Header {
        // The title has a space on each side, and a gap after it.
        let room = usize::from(area.width) - TITLE.len() - 5;
        let subtitle = self.standings(folder).and_then(|standings| {
            let period = sentence(standings.period.title());
            let mut headlines = standings.headlines(MOST_STEPS).into_iter().chain([period]);
            headlines.find(|headline| cell_width(headline) <= room)
        });
        Header::new(TITLE, subtitle.unwrap_or_default())
    }

    pub(super) fn draw_body(
        &self,
        frame: &mut Frame,
        body: Rect,
        theme: Theme,
        folder: &FolderCache,
    ) {
        let podium = podium(self.standings(folder), theme);
        let [picture, table, caption] = self.areas(body, &podium, folder);
        match self.standings(folder).filter(|standings| !standings.overall().is_empty()) {
            Some(standings) => {
                frame.render_widget(podium, picture);
                let scores = ScoreTable {
                    standings,
                    selected: self.selected,
                    panel: Panel::new(sentence(standings.period.title()), body),
                    colour_of: &|row| as_last_seen(row).colour.light,
                };
                frame.render_widget(scores, table);
            }
            None => {
                let message =
                    folder.why_empty("Finish a game under your name, and it is chalked up here.");
                Panel::new("The slate", body).draw_message(
                    fit::text_column(table),
                    frame.buffer_mut(),
                    message,
                );
            }
        }
        let remarks = self.remarks(folder, caption);
        match &self.renaming {
            Some(renaming) => renaming.draw(frame, caption, folder),
            None if remarks.is_empty() => {}
            None => frame.render_widget(Caption(remarks), caption),
        }
    }

    /// How many people are in view.
    pub(super) fn page(&self, body: Rect, theme: Theme, folder: &FolderCache) -> usize {
        let [_, table, _] = self.areas(body, &podium(self.standings(folder), theme), folder);
        let page = |standings| ScoreTable::page(standings, &Panel::new("", body), table);
        self.standings(folder).map(page).map_or(1, |(panels, length)| panels * length)
    }

    /// The podium, the table and the caption. The table comes first, up to half of the rows.
    fn areas(&self, body: Rect, podium: &Podium, folder: &FolderCache) -> [Rect; 3] {
        let has_remarks = skipped(folder).is_some()
            || self.rows(folder).iter().any(|row| !row.against.is_empty());
        let caption = match (&self.renaming, fit::has_two_panels(body)) {
            (Some(_), false) => 3,
            (Some(_), true) | (None, false) => 2,
            (None, true) => {
                let has_rule = self.standings(folder).is_some_and(Standings::has_points);
                u16::from(has_rule) + u16::from(has_remarks) + self.notes(folder).len() as u16
            }
        };
        let height = self.standings(folder).map_or(0, |all| ScoreTable::height(all, body.width));
        let table = (height + 2).min((body.height / 2).max(8).into());

        let [picture, rest] = if podium.scorers.is_empty() {
            [Rect::ZERO, body]
        } else {
            fit::stage(body, table as u16 + caption, podium.theme, |room| podium.rows_within(room))
        };
        let [table, caption] = rest.layout(&Layout::vertical([Fill(1), Length(caption)]));
        [picture, table, caption]
    }

    fn notes(&self, folder: &FolderCache) -> Vec<String> {
        self.standings(folder).map(|standings| standings.notes(MOST_NOTED)).unwrap_or_default()
    }

    /// A file that does not count, the notes on the table, how the person under the cursor has
    /// done against the bots, and how points are made.
    fn remarks(&self, folder: &FolderCache, area: Rect) -> Vec<Span<'static>> {
        let duels = self.rows(folder).get(self.selected).into_iter().flat_map(Standing::duels);
        let duels = duels.map(|(duel, score)| format!("{duel}: {}", score.wins_in_words()).into());
        let notes = self.notes(folder).into_iter().map(Span::from);
        let mut remarks: Vec<_> = skipped(folder).into_iter().chain(notes).chain(duels).collect();
        // In a narrow window the rule needs both rows, and half of it would be worse than none.
        if remarks.is_empty() || fit::has_two_panels(area) {
            let rule = self.standings(folder).and_then(Standings::rule);
            remarks.extend(rule.map(|rule| rule.fg(palette::DIM)));
        }
        remarks
    }
}

fn podium(standings: Option<&Standings>, theme: Theme) -> Podium {
    let scorers = standings.into_iter().flat_map(|standings| {
        standings.scorers().iter().map(|row| Scorer {
            character: as_last_seen(row),
            place: row.place,
            score: standings.score_of(row),
        })
    });
    Podium {
        scorers: scorers.take(MOST_STEPS).collect(),
        champions: standings
            .into_iter()
            .flat_map(Standings::champions)
            .map(|row| row.player.name.to_string())
            .collect(),
        names: standings.map(Standings::first_labels).unwrap_or_default(),
        theme,
    }
}

/// As they looked in their last game.
fn as_last_seen(row: &Standing) -> Character {
    let (settings, seat) = &row.last_seat;
    Roster::new(settings).character(*seat)
}

fn skipped(folder: &FolderCache) -> Option<Span<'static>> {
    let mut bad = Listing::bad(folder.listings());
    let (path, fault) = bad.next()?;
    let more = match bad.count() {
        0 => String::new(),
        more => format!(" and {more} more (see Past games)"),
    };
    let message = sentence(format_args!("skipped {}{more}: {fault}", path.file_name()?.display()));
    Some(message.fg(palette::RED))
}
