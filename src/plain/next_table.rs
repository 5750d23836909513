//! The menu's two questions about who joins a table of Wild West, and who leaves it.

use super::{
    command::{NOTHING_TO_UNDO, SlashCommand, Stop},
    console::Console,
    menu::ask_at_the_menu,
};
use crate::{
    Name,
    people::People,
    session::{CannotMove, DraftTable, WildWestSettings},
    text::{lists::items, words::listed},
};

const HELP: &str = "Type names with commas between them, or only Enter for nobody.";

/// The last game's settings with those changes, and who has joined.
pub fn ask(
    console: &mut Console,
    last: &WildWestSettings,
    people: &People,
) -> Result<(WildWestSettings, Vec<Name>), Stop> {
    console.tell(HELP)?;
    let before = DraftTable::of(last);
    let mut table = before.clone();
    // A slip may sound like the right name, and only the next question can take it back.
    let joined = |names: &[Name]| match people.newcomers(names.iter().cloned(), usize::MAX) {
        Some(newcomers) => format!("{} joined.\n{newcomers}.", all_of(names)),
        None => format!("{} joined.", all_of(names)),
    };
    change(console, "Who joins?", joined, |name| table.add_person(name, &before))?;
    let latecomers = table.names()[before.names().len()..].to_vec();
    let left = |names: &[Name]| format!("{} left.", all_of(names));
    change(console, "Who leaves?", left, |name| table.remove_person(name))?;
    Ok((table.seated_in(last), latecomers))
}

fn all_of(names: &[Name]) -> String {
    listed(names.iter().map(Name::to_string), usize::MAX)
}

/// Takes each name that can be taken, and asks again until none is refused.
fn change(
    console: &mut Console,
    question: &str,
    report: impl Fn(&[Name]) -> String,
    mut take: impl FnMut(&Name) -> Result<(), CannotMove>,
) -> Result<(), Stop> {
    loop {
        let mut taken = Vec::new();
        let mut refusals = Vec::new();
        for item in items(&ask_for_names(console, question)?) {
            match item.parse::<Name>() {
                Ok(name) if name.is_blank() => {}
                Ok(name) => match take(&name) {
                    Ok(()) => taken.push(name),
                    Err(reason) => refusals.push(format!("{name} {reason}.")),
                },
                Err(reason) => refusals.push(format!("{} is too long: {reason}.", item.trim())),
            }
        }
        if !taken.is_empty() {
            console.tell(report(&taken))?;
        }
        if refusals.is_empty() {
            return Ok(());
        }
        console.refuse_aside(refusals.join("\n"))?;
    }
}

fn ask_for_names(console: &mut Console, question: &str) -> Result<String, Stop> {
    loop {
        match ask_at_the_menu(console, question, HELP) {
            Err(Stop::Command(SlashCommand::Undo { .. })) => console.tell(NOTHING_TO_UNDO)?,
            answer => return answer,
        }
    }
}
