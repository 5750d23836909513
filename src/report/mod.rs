//! What the commands without a game print: tables for people, and JSON for programs.

pub mod games;
pub mod odds;
pub mod simulation;
pub mod standings;

use unicode_width::UnicodeWidthStr;

use crate::rules::{twenty_one, wild_west};
use crate::session::GameKind;
use crate::text::{Named, counted};

/// Columns two spaces apart. The first is aligned left and the others right.
fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate();
        let cells = cells.map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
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
