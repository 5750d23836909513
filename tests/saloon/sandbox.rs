//! Runs the binary with a working folder and a state folder of its own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_saloon");
pub const SAMPLE: &str = "twenty-one --dice 6,1,3,4,3,1,6,2,4,4,4";

/// A file under `tests/`.
pub fn fixture(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).unwrap()
}

/// The `time` in a saved game.
pub fn time_of(file: &Path) -> Timestamp {
    let game: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    game["time"].as_str().unwrap().parse().unwrap()
}

pub fn set_time(file: &Path, time: Timestamp) {
    let text = fs::read_to_string(file).unwrap();
    fs::write(file, text.replace(&time_of(file).to_string(), &time.to_string())).unwrap();
}

/// Sets the time that dates a game of format version 1 or 2.
pub fn set_file_time(file: &Path, time: Timestamp) {
    let file = fs::File::options().write(true).open(file).unwrap();
    file.set_modified(time.try_into().unwrap()).unwrap();
}

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The games in the state folder.
    pub fn saved_games(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path("state/saloon")).into_iter().flatten();
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some()).collect()
    }

    /// The answers in the one saved game of Twenty One, once there is such a file.
    #[cfg(unix)]
    pub fn saved_answers(&self) -> Option<usize> {
        let file = fs::read(self.saved_games().pop()?).ok()?;
        let game: Value = serde_json::from_slice(&file).unwrap();
        Some(game["answers"].as_array().map_or(0, Vec::len))
    }

    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command
            .args(args.split_whitespace())
            .current_dir(self.path(""))
            .env("XDG_STATE_HOME", self.path("state"));
        command.env("RUST_BACKTRACE", "1");
        command
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        let output =
            assert_cmd::Command::from_std(self.command(args)).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// Runs the binary where it leaves no trace.
pub fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    Sandbox::new().run(args, input)
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.err.contains(cause),
            "expected {status}, {cause:?}: {self:?}"
        );
        assert!(!self.err.contains(".rs:") && !self.err.contains('\x1b'), "{}", self.err);
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }
}
