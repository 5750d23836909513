//! What the commands without a game print: tables for people, and JSON for programs.

pub mod games;
pub mod odds;
pub mod simulation;
pub mod standings;

use unicode_width::UnicodeWidthStr;

use crate::{
    rules::{twenty_one, wild_west},
    session::GameKind,
    text::{named::Named, words::counted},
};

/// The width that a report keeps to at a terminal.
const COLUMNS: usize = 80;

/// Who a table is for. A program gets every word, with one line for each row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Terminal,
    Program,
}

/// Columns two spaces apart. The first few hold `words` and are aligned left, and the others right.
fn table(rows: &[Vec<String>], words: usize) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[column] = cell.width().max(widths[column]);
    }
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - cell.width());
        if column < words { format!("{cell}{padding}  ") } else { format!("{padding}{cell}  ") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(str::to_owned).to_vec()
}

fn twenty_one_heading(rules: twenty_one::Rules) -> String {
    let passes = counted(rules.passes().into(), "pass", "passes");
    format!("{}  (target {}, {passes} each)", GameKind::TwentyOne.title(), rules.target())
}

fn wild_west_heading(rules: wild_west::Rules) -> String {
    let lives = counted(rules.lives().into(), "life", "lives");
    format!("{}  ({lives} each, {} scoring)", GameKind::WildWest.title(), rules.scoring().name())
}
