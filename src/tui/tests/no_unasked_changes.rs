//! A saved game changes only when somebody changes it.
//!
//! Two apps and the shell's rename take turns at one real folder. After each step, that is compared
//! with a plain list of the games that it should hold. Each die that is typed must be in a file, or
//! the screen must say that it is not.

use std::{cell::RefCell, collections::BTreeSet, fs, path::PathBuf, time::Duration};

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, PageDown, Right};
use jiff::Timestamp;
use proptest::{collection::vec, prelude::*, test_runner::TestRunner};

use super::{driver::Driver, games::control, real_store::own_state_folder};
use crate::{
    people::{self, Merging},
    save::{self, Listing},
    session::{GameKind, Record, Rename},
    tests::seeded,
    tui::message::AppEvent,
};

/// The last has a seat only by a rename.
const PEOPLE: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const GIVEN_UP: &str = "the game stays as it was";
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Clone, Debug)]
enum Step {
    Start(GameKind, [&'static str; 2]),
    Dice(Vec<u8>),
    TakeBack(usize),
    /// Opens a game, takes so many dice back, and types these.
    Correct(usize, usize, Vec<u8>),
    /// Opens a game, types another last die, and takes that back.
    Waver(usize, u8),
    Rematch,
    Leave,
    Continue,
    Open(usize),
    Delete(usize),
    RenameOnScreen(usize, &'static str),
    RenameInShell(&'static str, &'static str),
    SwapInShell([&'static str; 2]),
    LetAWeekPass,
    Relaunch,
}

fn any_step() -> impl Strategy<Value = Step> {
    let person = || prop::sample::select(&PEOPLE);
    let pair = || prop::sample::subsequence(&PEOPLE[..3], 2).prop_map(|two| [two[0], two[1]]);
    let dice = || vec(1..=6_u8, 1..12);
    let kind = prop::sample::select(&[GameKind::TwentyOne, GameKind::WildWest]);
    prop_oneof![
        3 => (kind, pair()).prop_map(|(kind, pair)| Step::Start(kind, pair)),
        8 => dice().prop_map(Step::Dice),
        3 => (1..4_usize).prop_map(Step::TakeBack),
        4 => (0..9_usize, 1..8_usize, dice()).prop_map(|(row, back, dice)| Step::Correct(row, back, dice)),
        3 => (0..9_usize, 1..=6_u8).prop_map(|(row, die)| Step::Waver(row, die)),
        2 => Just(Step::Rematch),
        2 => Just(Step::Leave),
        2 => Just(Step::Continue),
        4 => (0..9_usize).prop_map(Step::Open),
        1 => (0..9_usize).prop_map(Step::Delete),
        2 => (0..4_usize, person()).prop_map(|(row, new)| Step::RenameOnScreen(row, new)),
        2 => (person(), person()).prop_map(|(old, new)| Step::RenameInShell(old, new)),
        2 => pair().prop_map(Step::SwapInShell),
        1 => Just(Step::LetAWeekPass),
        1 => Just(Step::Relaunch),
    ]
}

/// A game of two with real dice: two lives each, or a target of 12 and no passes.
#[derive(Clone, Debug, PartialEq)]
struct Game {
    kind: GameKind,
    names: Vec<String>,
    dice: Vec<u8>,
}

impl Game {
    fn of(record: &Record) -> Self {
        let names = record.names().iter().map(ToString::to_string).collect();
        let dice = record.dice().typed().iter().map(|die| die.pips()).collect();
        Self { kind: record.kind(), names, dice }
    }

    fn is_over(&self) -> bool {
        let total = |seat| self.dice.iter().skip(seat).step_by(2).sum::<u8>();
        let rounds = self.dice.chunks_exact(4).map(|dice| [dice[0] + dice[1], dice[2] + dice[3]]);
        let losses =
            |seat: usize| rounds.clone().filter(|sums| sums[seat] <= sums[1 - seat]).count();
        (0..2).any(|seat| match self.kind {
            GameKind::TwentyOne => total(seat) >= 12,
            GameKind::WildWest => losses(seat) >= 2,
        })
    }
}

#[derive(Debug)]
struct Entry {
    path: PathBuf,
    game: Game,
    /// `None` from a move until the folder is next looked at.
    time: Option<Timestamp>,
}

/// The game that a window has open, or has left for the menu.
struct Opened {
    path: PathBuf,
    /// The dice in its file, when that window last read or wrote it.
    saved_dice: Vec<u8>,
    /// How the game last ended in that window, and when.
    finished: Option<(Game, Option<Timestamp>)>,
}

struct Window {
    host: Driver,
    opened: Option<Opened>,
}

impl Window {
    fn new() -> Self {
        Self { host: Driver::with_real_store(), opened: None }
    }

    /// The live game, on show or not.
    fn game(&self) -> Option<Game> {
        self.host.app.last_game().map(|session| Game::of(&session.record()))
    }

    /// By the footer, which no notice covers.
    fn is_playing(&self) -> bool {
        let text = self.host.text();
        ["1-6 die", "N new game"].iter().any(|hint| text.contains(hint))
    }

    fn says_not_saved(&self) -> bool {
        self.host.text().contains("half done") && !self.host.text().contains(GIVEN_UP)
    }

    /// Esc, which must tell of dice that go with it, and of no others.
    fn leave(&mut self) -> &mut Driver {
        let (was_playing, was_half_corrected) = (self.is_playing(), self.says_not_saved());
        let is_told = self.host.press(Esc).text().contains(GIVEN_UP);
        assert_eq!(was_playing && is_told, was_half_corrected);
        // A warning stays for as long as it takes to read.
        self.host.send(AppEvent::Tick(Duration::from_secs(10)))
    }
}

/// What a move did to a finished game. The random evenings must meet each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Corrected {
    HalfDone,
    /// Half done again, after a correction had made the game go on.
    Restored,
    Shortened,
    Lengthened,
}

/// What the folder should hold.
#[derive(Default)]
struct List {
    entries: Vec<Entry>,
    corrections: Vec<Corrected>,
}

impl List {
    fn take(&mut self, step: Step, window: &mut Window) {
        let is_a_move = matches!(step, Step::Dice(_) | Step::TakeBack(_) | Step::Rematch);
        let game = window.game().filter(|_| is_a_move && window.is_playing());
        match (step, game) {
            (Step::Start(kind, pair), _) => self.start(kind, pair, window),
            (Step::Dice(dice), Some(_)) => {
                for die in dice {
                    if window.game().is_some_and(|game| !game.is_over()) {
                        window.host.types(&die.to_string());
                        self.follow_move(window);
                    }
                }
            }
            (Step::TakeBack(dice), Some(game)) => {
                for _ in 0..dice.min(game.dice.len()) {
                    window.host.press(Backspace);
                    self.follow_move(window);
                }
            }
            (Step::Correct(row, back, dice), _) => {
                for step in [Step::Open(row), Step::TakeBack(back), Step::Dice(dice)] {
                    self.take(step, window);
                    self.check();
                }
            }
            (Step::Waver(row, die), _) => {
                self.take(Step::Correct(row, 1, vec![die]), window);
                self.take(Step::TakeBack(1), window);
            }
            (Step::Rematch, Some(game)) if game.is_over() => {
                // Under the names in the file, if that still holds this game.
                let saved = self.entry(&window.opened.as_ref().unwrap().path);
                let saved = saved.map(|entry| entry.game.clone());
                let mut next = saved.filter(|saved| saved.dice == game.dice).unwrap_or(game);
                next.dice.clear();
                if next.kind == GameKind::TwentyOne {
                    next.names.reverse();
                }
                window.host.types("n");
                self.begin(next, window);
            }
            (Step::Leave, _) => _ = window.leave(),
            (Step::Continue, _) => self.continue_game(window),
            (Step::Open(row), _) if !self.entries.is_empty() => {
                let path = self.choose(row, window);
                window.host.press(Enter);
                self.open(path, window);
            }
            (Step::Delete(row), _) if !self.entries.is_empty() => {
                let path = self.choose(row, window);
                window.host.types("d").wait_for("for good?").types("y").press(Esc);
                self.entries.retain(|entry| entry.path != path);
            }
            (Step::RenameOnScreen(row, new), _) => self.rename_on_screen(row, new, window),
            (Step::RenameInShell(old, new), _) => self.rename_in_shell(old, new),
            (Step::SwapInShell([one, other]), _) => {
                for (old, new) in [(one, "Zed"), (other, one), ("Zed", other)] {
                    self.rename_in_shell(old, new);
                }
            }
            (Step::LetAWeekPass, _) => {
                for Entry { path, time, .. } in &mut self.entries {
                    *time = time.map(|time| time - WEEK);
                    let (game, _) = save::peek(path).unwrap();
                    fs::write(path, save::encode(&game, time.unwrap()).unwrap()).unwrap();
                }
            }
            (Step::Relaunch, _) => {
                let last_words = window.host.store.as_ref().unwrap().close();
                assert!(last_words.contains(GIVEN_UP) || !window.says_not_saved());
                *window = Window::new();
            }
            _ => {}
        }
    }

    fn start(&mut self, kind: GameKind, pair: [&str; 2], window: &mut Window) {
        let host = window.leave();
        if kind == GameKind::TwentyOne {
            host.types("1").types(pair[0]).press(Enter).types(pair[1]);
            host.press(PageDown).types("12").press(Down).types("0").press_times(Down, 2);
        } else {
            host.types("2").press(Down).press(control('x')).types(&pair.join(","));
            host.press(PageDown).types("2").press_times(Down, 3);
        }
        if !host.text().contains("◀ real") {
            host.press(Right);
        }
        host.press(Enter);
        self.begin(Game { kind, names: pair.map(str::to_owned).into(), dice: Vec::new() }, window);
    }

    fn begin(&mut self, game: Game, window: &mut Window) {
        let path = self.new_file();
        window.opened = Some(Opened { path: path.clone(), saved_dice: Vec::new(), finished: None });
        self.entries.push(Entry { path, game, time: None });
    }

    fn open(&mut self, path: PathBuf, window: &mut Window) {
        let Entry { game, time, .. } = self.entry(&path).unwrap();
        assert_eq!(window.game().as_ref(), Some(&*game));
        let finished = game.is_over().then(|| (game.clone(), *time));
        window.opened = Some(Opened { path, saved_dice: game.dice.clone(), finished });
    }

    /// The game that was left, if its file still holds it, or else the newest that can go on.
    fn continue_game(&mut self, window: &mut Window) {
        let can_go_on = |game: &Game| !game.dice.is_empty() && !game.is_over();
        let left = window.game().filter(can_go_on).zip(window.opened.as_ref());
        let left = left.and_then(|(game, opened)| {
            let saved = self.entry(&opened.path)?.game.clone();
            (saved.dice == game.dice && saved.dice == opened.saved_dice).then_some(saved)
        });
        window.leave().send(AppEvent::Repainted).types("c");
        if left.is_some() {
            return assert_eq!(window.game(), left);
        }
        let newest = self.newest_first().into_iter().find(|entry| can_go_on(&entry.game));
        match newest.map(|entry| entry.path.clone()) {
            Some(path) => self.open(path, window),
            None => assert!(!window.is_playing()),
        }
    }

    /// Puts the cursor of Past games on a game.
    fn choose(&self, row: usize, window: &mut Window) -> PathBuf {
        let row = row % self.entries.len();
        window.leave().types("p").press_times(Down, row);
        self.newest_first()[row].path.clone()
    }

    /// A die has been typed or taken back.
    fn follow_move(&mut self, window: &mut Window) {
        let mut game = window.game().unwrap();
        let says_not_saved = window.says_not_saved();
        let says_not_over = window.host.text().contains("not over after all");
        let Opened { path, saved_dice, finished } = window.opened.as_mut().unwrap();
        let corrected = finished.clone().filter(|(old, _)| game.dice.len() <= old.dice.len());
        let is_shorter =
            corrected.as_ref().is_some_and(|(old, _)| game.dice.len() < old.dice.len());
        assert_eq!(says_not_saved, is_shorter && !game.is_over());
        let mut time = None;
        if let Some((old, old_time)) = corrected {
            time = old_time;
            if says_not_saved {
                let is_restored = *saved_dice != old.dice;
                self.corrections.push(if is_restored {
                    Corrected::Restored
                } else {
                    Corrected::HalfDone
                });
                game.dice = old.dice;
            } else if is_shorter {
                self.corrections.push(Corrected::Shortened);
            } else if says_not_over {
                self.corrections.push(Corrected::Lengthened);
            }
        }
        if game.dice == *saved_dice {
            // It is the game that was saved, whatever another window has done to its file since.
            return;
        }
        let is_in_a_file = |listing: Listing| Game::of(&listing.game.unwrap()).dice == game.dice;
        assert!(save::list().unwrap().into_iter().any(is_in_a_file), "a die was lost");
        let found = self.entry(path).map(|entry| entry.game.clone());
        match found {
            Some(found) if found.dice == *saved_dice && says_not_saved => game.names = found.names,
            Some(found) if found.dice == *saved_dice => {
                assert_eq!(game.names, found.names, "the screen has not taken the file's names");
            }
            // The other window has made the same move.
            Some(found) if found == game => time = self.entry(path).unwrap().time,
            // It has made another, so both versions are kept.
            Some(_) => *path = self.new_file(),
            None => {}
        }
        saved_dice.clone_from(&game.dice);
        self.entries.retain(|entry| entry.path != *path);
        if game.is_over() {
            let listing = save::list().unwrap().into_iter().find(|listing| listing.path == *path);
            *finished = Some((game.clone(), Some(listing.unwrap().last_played)));
        }
        self.entries.push(Entry { path: path.clone(), game, time });
    }

    fn rename_on_screen(&mut self, row: usize, new: &str, window: &mut Window) {
        let host = window.leave().types("s").press_times(Down, row).types("r");
        let text = host.text();
        if let Some(old) = PEOPLE.into_iter().find(|old| text.contains(&format!("Rename {old} to")))
        {
            host.types(new).press(Enter).wait_until_idle().types("y");
            self.rename(old, new);
        }
        host.press(Esc);
    }

    fn rename_in_shell(&mut self, old: &str, new: &str) {
        let rename = Rename { old: old.parse().unwrap(), new: new.parse().unwrap() };
        let _ = people::rename(&save::list().unwrap(), rename, Merging::Allowed);
        self.rename(old, new);
    }

    fn rename(&mut self, old: &str, new: &str) {
        for Game { names, .. } in self.entries.iter_mut().map(|entry| &mut entry.game) {
            if !names.iter().any(|name| name == new) {
                names.iter_mut().filter(|name| *name == old).for_each(|name| *name = new.into());
            }
        }
    }

    fn entry(&mut self, path: &PathBuf) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.path == *path)
    }

    fn newest_first(&self) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(&self.entries);
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.time, &entry.path)));
        entries
    }

    fn new_file(&self) -> PathBuf {
        let mut paths = save::list().unwrap().into_iter().map(|listing| listing.path);
        paths.find(|path| self.entries.iter().all(|entry| entry.path != *path)).expect("a new file")
    }

    fn check(&mut self) {
        let listings = save::list().unwrap();
        let found: BTreeSet<_> = listings.iter().map(|listing| &listing.path).collect();
        assert_eq!(
            found,
            self.entries.iter().map(|entry| &entry.path).collect(),
            "a game came or went"
        );
        for listing in listings {
            let Entry { game, time, .. } = self.entry(&listing.path).unwrap();
            let record = listing.game.unwrap();
            assert_eq!((&Game::of(&record), record.outcome().is_some()), (&*game, game.is_over()));
            assert_eq!(listing.last_played, *time.get_or_insert(listing.last_played), "redated");
        }
    }
}

#[test]
fn a_saved_game_changes_only_when_somebody_changes_it() {
    let Some(folder) = own_state_folder("a_saved_game_changes_only") else { return };
    let met = RefCell::new(BTreeSet::new());
    let evenings =
        TestRunner::new(seeded(48)).run(&vec((0..2_usize, any_step()), 1..60), |steps| {
            let _ = fs::remove_dir_all(&folder);
            let mut list = List::default();
            let mut windows = [Window::new(), Window::new()];
            for (window, step) in steps {
                list.take(step, &mut windows[window]);
                list.check();
            }
            met.borrow_mut().extend(list.corrections);
            Ok(())
        });
    evenings.unwrap();
    assert_eq!(
        met.take(),
        [Corrected::HalfDone, Corrected::Restored, Corrected::Shortened, Corrected::Lengthened]
            .into()
    );
}
