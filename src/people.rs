//! Everyone who has begun a saved game, so that no name has to be typed twice.

use std::{cell::LazyCell, collections::HashSet};

use crate::{
    Name,
    save::{self, Listing, RenameError, RenameReport},
    session::{Rename, check_one_name},
    standings::Standings,
    text::{fold::plain_capitals, words::listed},
};

#[derive(Default)]
pub struct People {
    /// The likeliest to play first.
    people: Vec<Person>,
    keys: HashSet<String>,
}

struct Person {
    /// Spelled as in their newest game.
    name: Name,
    key: String,
    /// The key without its accents.
    letters: String,
}

/// A known name that begins as some text does.
#[derive(Debug, PartialEq, Eq)]
pub struct Completion {
    pub name: Name,
    /// The end of it, which is still to be typed.
    pub rest: String,
}

impl People {
    /// The listings come newest first, and so do the people.
    pub fn new(listings: &[Listing]) -> Self {
        let mut known = Self::default();
        let mut spellings = HashSet::new();
        for (_, game) in Listing::readable(listings).filter(|(_, game)| game.has_begun()) {
            for (_, name) in game.settings().people() {
                // Most names come again and again, and a key is slow to make.
                if spellings.insert(name.clone())
                    && let key = name.key()
                    && known.keys.insert(key.clone())
                {
                    known.people.push(Person { name, letters: plain_capitals(&key), key });
                }
            }
        }
        // A file or a pipe can have a name that a list would take for two.
        known.people.retain(|person| check_one_name(person.name.as_str()).is_ok());
        known
    }

    pub fn tonights_first(mut self, tonight: &Standings) -> Self {
        let tonights = tonight.overall().iter().filter(|row| row.player.bot.is_none());
        let tonights: HashSet<String> = tonights.map(|row| row.player.name.key()).collect();
        self.people.sort_by_key(|person| !tonights.contains(&person.key));
        self
    }

    pub fn knows(&self, name: &Name) -> bool {
        self.keys.contains(&name.key())
    }

    /// Whether a name would be a new person. A blank one is nobody.
    pub fn lacks(&self, name: &Name) -> bool {
        !name.is_blank() && !self.knows(name)
    }

    /// The players whom Saloon does not know, where it knows others. One may be a slip.
    pub fn newcomers(&self, players: impl Iterator<Item = Name>, most: usize) -> Option<String> {
        let new = players.filter(|name| self.lacks(name));
        let new = listed(new.map(|name| name.to_string()), most);
        (!new.is_empty() && !self.keys.is_empty()).then(|| format!("New to Saloon: {new}"))
    }

    /// Whether a rename would make one person of two.
    pub fn would_merge(&self, Rename { old, new }: &Rename) -> bool {
        new.key() != old.key() && self.knows(new)
    }

    /// The likeliest person who is not `seated` already, unless their name has been typed exactly.
    pub fn complete(&self, typed: &str, seated: &[Name]) -> Option<Completion> {
        let start: Name = typed.parse().ok().filter(|name: &Name| !name.is_blank())?;
        let key = start.key();
        // After `Mary ` comes `Mary Ann`, and not `Maryam`.
        let letters = plain_capitals(&key) + if typed.ends_with(' ') { " " } else { "" };
        // Most of what is typed matches nobody, and keys are slow to make.
        let seated = LazyCell::new(|| seated.iter().map(Name::key).collect::<HashSet<_>>());
        let matching = self
            .people
            .iter()
            .filter(|person| person.letters.starts_with(&letters) && !seated.contains(&person.key));
        // A whole name beats one that only begins like it.
        let Person { name, .. } =
            matching.min_by_key(|person| (person.key != key, person.letters != letters))?;
        (*name != start).then(|| Completion { name: name.clone(), rest: rest_of(name, &letters) })
    }
}

/// Whether a rename may make one person of two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merging {
    Allowed,
    Refused,
}

/// Renames a person in these games, which also decide whether that is a merge.
pub fn rename(
    listings: &[Listing],
    rename: Rename,
    merging: Merging,
) -> Result<RenameReport, RenameError> {
    let is_taken = People::new(listings).would_merge(&rename);
    if is_taken && merging == Merging::Refused {
        return Err(RenameError::WouldMerge(rename));
    }
    save::rename(listings, &rename, is_taken)
}

/// What is left of a name after as many letters as these, and their accents.
fn rest_of(name: &Name, letters: &str) -> String {
    let name = name.as_str();
    let ends = name.char_indices().map(|(end, _)| end).chain([name.len()]);
    let typed = ends.take_while(|&end| plain_capitals(&name[..end]).len() <= letters.len()).last();
    name[typed.unwrap_or(0)..].to_owned()
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::{
        session::{DiceSource, Record},
        tests::{listing, names, shootout},
    };

    /// The tables come newest first.
    fn people(tables: &[&[&str]]) -> People {
        let listing = |players: &&[&str]| {
            let mut game = shootout(players.len(), DiceSource::Seed(1));
            game.settings.names = names(players);
            game.rounds = 1;
            listing("game.json", Record::WildWest(game), Timestamp::UNIX_EPOCH)
        };
        let listings: Vec<_> = tables.iter().map(listing).collect();
        People::new(&listings)
    }

    fn completed(people: &People, typed: &str, seated: &[&str]) -> Option<String> {
        let Completion { name, rest } = people.complete(typed, &names(seated))?;
        Some(format!("{name}/{rest}"))
    }

    #[test]
    fn a_start_finds_its_name_whatever_the_case_or_accents() {
        let people =
            people(&[&["Zoë", "E\u{301}mile", "Strauß", "Maryam", "Mary Ann", "李雷", "Đức"]]);
        for (typed, expected) in [
            ("zo", "Zoë/ë"),
            ("Zoe", "Zoë/"),
            (" e", "E\u{301}mile/mile"),
            ("STRAUSS", "Strauß/"),
            ("mary ", "Mary Ann/Ann"),
            ("Duc", "Đức/"),
            ("李", "李雷/雷"),
        ] {
            assert_eq!(completed(&people, typed, &[]).as_deref(), Some(expected));
        }
        for typed in ["", " ", "Zoë", "Hnak"] {
            assert_eq!(completed(&people, typed, &[]), None, "{typed:?}");
        }
    }

    #[test]
    fn the_newest_is_likeliest_unless_seated_and_a_whole_name_wins() {
        let people = people(&[&["Anna", "Bo"], &["Ann", "Andy"]]);
        assert_eq!(completed(&people, "a", &[]).as_deref(), Some("Anna/nna"));
        assert_eq!(completed(&people, "a", &["ANNA"]).as_deref(), Some("Ann/nn"));
        assert_eq!(completed(&people, "ann", &[]).as_deref(), Some("Ann/"));
        assert_eq!(completed(&people, "Ann", &[]), None);
    }
}
