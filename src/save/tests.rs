//! Saving when the disk or the clock is at fault. A read-only file stands in for a full disk.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

use jiff::Timestamp;
use tempfile::TempDir;

use super::{News, SaveTarget, Store, open, peek};
use crate::{
    session::{DiceSource, GameToSave, Record, Session, Stage},
    tests::duel,
};

struct Evening {
    folder: TempDir,
    store: Store,
    warnings: Receiver<News>,
}

impl Evening {
    fn new() -> Self {
        let (warn, warnings) = mpsc::channel();
        let store = Store::start(move |warning| drop(warn.send(warning))).unwrap();
        Self { folder: tempfile::tempdir().unwrap(), store, warnings }
    }

    /// Starts a game in a new file.
    fn start(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.store.begin(SaveTarget::NewFile(path.clone()));
        self.play(after_passes(0));
        path
    }

    fn play(&self, record: Record) {
        self.store.save(GameToSave { record, stage: Stage::Playing });
        self.store.flush();
    }
}

fn after_passes(passes: usize) -> Record {
    let mut session = Session::begin(Record::TwentyOne(duel(None, DiceSource::Seed(1))));
    for _ in 0..passes {
        session.answer("p");
    }
    session.record()
}

/// Makes saving fail, and returns what unblocks it.
fn block(path: &Path) -> impl FnOnce() + use<> {
    let path = path.to_owned();
    let usual = fs::metadata(&path).unwrap().permissions();
    let mut read_only = usual.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    move || fs::set_permissions(path, usual).unwrap()
}

fn on_disk(path: &Path) -> Record {
    open(path).unwrap().0.record()
}

/// Two games, each with moves that its file has refused.
fn two_blocked_games(evening: &Evening) -> [(PathBuf, impl FnOnce() + use<>); 2] {
    ["first.json", "second.json"].map(|name| {
        let path = evening.start(name);
        let unblock = block(&path);
        evening.play(after_passes(1));
        evening.play(after_passes(2));
        (path, unblock)
    })
}

#[test]
fn each_game_warns_once_and_its_loss_is_told_on_leaving() {
    let evening = Evening::new();
    drop(two_blocked_games(&evening));
    assert_eq!(evening.warnings.try_iter().count(), 2);
    let losses = evening.store.close(None);
    assert_eq!(losses.len(), 2);
    assert!(losses[0].contains("were not saved: the file is read-only"), "{losses:?}");
}

#[test]
fn every_game_is_tried_once_more_on_leaving() {
    let evening = Evening::new();
    let paths = two_blocked_games(&evening).map(|(path, unblock)| {
        unblock();
        path
    });
    let advice = evening.store.close(None);
    assert!(advice.len() == 1 && advice[0].starts_with("To go on: saloon resume"), "{advice:?}");
    assert_eq!(paths.map(|path| on_disk(&path)), [after_passes(2), after_passes(2)]);
}

#[test]
fn a_game_that_is_opened_again_has_its_unsaved_moves() {
    let evening = Evening::new();
    let path = evening.start("game.json");
    let unblock = block(&path);
    evening.play(after_passes(2));
    evening.start("other.json");

    let spelled_otherwise = evening.folder.path().join("./game.json");
    let (session, target) = evening.store.open(&spelled_otherwise).unwrap();
    assert_eq!(session.record(), after_passes(2));
    evening.store.begin(target);
    evening.play(after_passes(3));
    unblock();
    evening.store.flush();
    assert_eq!(on_disk(&path), after_passes(3));
    assert_eq!(evening.warnings.try_iter().count(), 1);
}

#[test]
fn a_deleted_game_stays_deleted_however_its_path_is_spelled() {
    let evening = Evening::new();
    fs::create_dir(evening.folder.path().join("aside")).unwrap();
    let path = evening.start("game.json");
    evening.store.delete(evening.folder.path().join("aside/../game.json")).unwrap();
    evening.play(after_passes(1));
    assert!(evening.store.close(None).is_empty() && !path.exists());
}

#[test]
fn nothing_is_written_that_could_not_be_opened() {
    let evening = Evening::new();
    let path = evening.start("game.json");
    let mut record = duel(None, DiceSource::Seed(1));
    record.answers.push(&"x".repeat(5000));
    evening.play(Record::TwentyOne(record));
    let warning = evening.warnings.try_recv().unwrap().to_string();
    assert!(warning.contains("not being saved") && warning.contains("longer than 4096 bytes"));
    assert_eq!(on_disk(&path), after_passes(0));
}

#[test]
fn a_game_has_the_time_of_its_last_move_and_not_of_a_late_write() {
    let evening = Evening::new();
    let path = evening.start("game.json");
    let unblock = block(&path);
    let before = Timestamp::now();
    evening.play(after_passes(1));
    let after = Timestamp::now();
    unblock();
    evening.store.flush();
    let (game, time) = peek(&path).unwrap();
    assert!(game == after_passes(1) && (before..=after).contains(&time));
}

#[test]
fn a_disk_that_fails_again_is_told_again() {
    let evening = Evening::new();
    let path = evening.start("game.json");
    for passes in [1, 2] {
        let unblock = block(&path);
        evening.play(after_passes(passes));
        unblock();
        evening.store.flush();
    }
    assert_eq!(evening.warnings.try_iter().count(), 2);
}
