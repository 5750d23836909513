//! The menu's two questions about who joins a table of Wild West, and who leaves it.

use color_eyre::eyre::{Result, ensure};

use super::{
    command::{NOTHING_TO_UNDO, SlashCommand, Stop},
    console::Console,
    menu::ask_at_the_menu,
};
use crate::{
    Name,
    session::{DraftTable, WildWestSettings, parse_names},
    text::words::sentence,
};

const HELP: &str = "Type names with commas between them, or only Enter for nobody.";

/// The last game's settings with those changes.
pub fn ask(console: &mut Console, last: &WildWestSettings) -> Result<WildWestSettings, Stop> {
    console.tell(HELP)?;
    let table =
        change(console, "Who joins?", DraftTable::of(last), |table, names| Ok(table.add(names)?))?;
    let table = change(console, "Who leaves?", table, |table, names| {
        let somebody_leaves = !names.is_empty();
        names.into_iter().try_for_each(|name| table.remove_person(name))?;
        ensure!(!somebody_leaves || table.headcount().players() > 0, "that would leave nobody");
        Ok(())
    })?;
    Ok(table.seated_in(last))
}

/// Asks until the whole answer can be applied.
fn change(
    console: &mut Console,
    question: &str,
    table: DraftTable,
    apply: impl Fn(&mut DraftTable, Vec<Name>) -> Result<()>,
) -> Result<DraftTable, Stop> {
    let changed = |answer: &str| -> Result<DraftTable> {
        let mut table = table.clone();
        let mut names = parse_names(answer)?;
        names.retain(|name| !name.is_blank());
        apply(&mut table, names).map(|()| table)
    };
    loop {
        match ask_at_the_menu(console, question, HELP) {
            Err(Stop::Command(SlashCommand::Undo { .. })) => console.tell(NOTHING_TO_UNDO)?,
            answer => match changed(&answer?) {
                Ok(table) => return Ok(table),
                Err(refusal) => console.tell(sentence(refusal) + ".")?,
            },
        }
    }
}
