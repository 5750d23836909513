//! Who is to sit at the next game of Wild West. The setup and line mode both edit this value.

use super::{Headcount, WildWestSettings};
use crate::{Name, Seat, rules::wild_west::MAX_PLAYERS, text::words::grouped};

/// The names of the first seats, and a number of unnamed seats after them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftTable {
    names: Vec<Name>,
    unnamed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table is full, with {} seats", grouped(MAX_PLAYERS))]
pub struct TableFull;

/// Why somebody cannot join or leave. The words follow their name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotMove {
    #[error("is at the table already")]
    Seated,
    #[error("cannot join: {0}")]
    Full(#[from] TableFull),
    #[error("is not at the table")]
    NotSeated,
    #[error("cannot leave, since nobody would be left")]
    Last,
}

impl DraftTable {
    pub fn of(settings: &WildWestSettings) -> Self {
        let names = settings.names.clone();
        Self { unnamed: settings.headcount.players() - names.len(), names }
    }

    /// With a seat for each of these, and no other.
    pub fn named(names: Vec<Name>) -> Self {
        Self { names, unnamed: 0 }
    }

    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// To give a seat another name.
    pub fn names_mut(&mut self) -> &mut [Name] {
        &mut self.names
    }

    /// Somebody who would sit alone gets the usual table, with strangers in the other seats.
    pub fn headcount(&self) -> Headcount {
        match (self.names.len(), self.unnamed) {
            (1, 0) => Headcount::default(),
            (named, unnamed) => Headcount::exactly(named + unnamed).unwrap_or_default(),
        }
    }

    /// Gives each a new seat, or else changes nothing. The strangers who kept one person company
    /// leave when a second comes.
    pub fn add(&mut self, names: Vec<Name>) -> Result<(), TableFull> {
        let is_alone = self.names.len() == 1 && self.headcount() == Headcount::default();
        let unnamed = if is_alone { 0 } else { self.unnamed };
        if self.names.len() + names.len() + unnamed > MAX_PLAYERS {
            return Err(TableFull);
        }
        self.names.extend(names);
        self.unnamed = unnamed;
        Ok(())
    }

    /// The others move up.
    pub fn remove_seat(&mut self, seat: Seat) {
        self.names.remove(seat.index());
    }

    /// All who have joined the table as it was `before` count as one list, so that the first of
    /// them is not taken for somebody who sat alone.
    pub fn add_person(&mut self, name: &Name, before: &Self) -> Result<(), CannotMove> {
        if self.seat_of(name).is_some() {
            return Err(CannotMove::Seated);
        }
        let joining = self.names.iter().skip(before.names.len()).chain([name]);
        let mut table = before.clone();
        table.add(joining.cloned().collect())?;
        *self = table;
        Ok(())
    }

    pub fn remove_person(&mut self, name: &Name) -> Result<(), CannotMove> {
        let seat = self.seat_of(name).ok_or(CannotMove::NotSeated)?;
        if self.names.len() + self.unnamed == 1 {
            return Err(CannotMove::Last);
        }
        self.remove_seat(seat);
        Ok(())
    }

    /// Finds them as the standings would, in any letter case. Of namesakes, it is the last one's.
    fn seat_of(&self, name: &Name) -> Option<Seat> {
        let key = name.key();
        self.names.iter().rposition(|seated| seated.key() == key).map(Seat::at)
    }

    /// The same game for this table.
    pub fn seated_in(self, game: &WildWestSettings) -> WildWestSettings {
        WildWestSettings { headcount: self.headcount(), names: self.names, ..*game }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        session::DiceSource,
        tests::{names, shootout},
    };

    fn table(named: &[&str], seats: usize) -> DraftTable {
        let usual = shootout(seats, DiceSource::Seed(1)).settings;
        DraftTable::of(&WildWestSettings { names: names(named), ..usual })
    }

    #[test]
    fn people_come_and_go_beside_the_unnamed_seats() {
        let mut draft = table(&["Ann", "Bo", "Cy"], 5);
        draft.add(names(&["Dee", "Eve"])).unwrap();
        assert_eq!(draft, table(&["Ann", "Bo", "Cy", "Dee", "Eve"], 7));
        draft.remove_seat(Seat::FIRST);
        draft.remove_person(&"CY".parse().unwrap()).unwrap();
        assert_eq!(draft, table(&["Bo", "Dee", "Eve"], 5));
    }

    #[test]
    fn one_name_alone_has_four_seats_and_a_second_makes_a_table_of_two() {
        for mut draft in [table(&["Sam"], 1), table(&["Sam"], 4)] {
            assert_eq!(draft.headcount().players(), 4);
            draft.add(names(&["Bo"])).unwrap();
            assert_eq!(draft, table(&["Sam", "Bo"], 2));
            draft.remove_seat(Seat::SECOND);
            assert_eq!(draft.headcount().players(), 4);
        }
    }

    #[test]
    fn nobody_joins_twice_or_leaves_unseated_and_of_namesakes_only_one_leaves() {
        let mut draft = table(&["Sam", "Bo", "sam"], 3);
        let before = draft.clone();
        assert_eq!(draft.add_person(&"BO".parse().unwrap(), &before), Err(CannotMove::Seated));
        assert_eq!(draft.remove_person(&"Zed".parse().unwrap()), Err(CannotMove::NotSeated));
        draft.remove_person(&"Sam".parse().unwrap()).unwrap();
        assert_eq!(draft, table(&["Sam", "Bo"], 2));
    }

    #[test]
    fn a_list_that_does_not_fit_changes_nothing() {
        let mut draft = table(&["Ann"], MAX_PLAYERS - 1);
        assert_eq!(draft.add(names(&["Bo", "Cy"])), Err(TableFull));
        assert_eq!(draft.add(names(&["Bo"])), Ok(()));
        assert_eq!(draft, table(&["Ann", "Bo"], MAX_PLAYERS));
    }
}
