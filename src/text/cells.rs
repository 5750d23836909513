//! Fits names of any script into the cells of a terminal.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::fold::plain_capitals;

/// How many names a list gives to [`shorten_among`]. Comparing all those of a crowd would be slow.
pub const MOST_COMPARED: usize = 50;

/// Text without its variation selectors, since terminals disagree on how wide they make it.
pub fn drawable(text: &str) -> String {
    text.replace(|c| ('\u{fe00}'..='\u{fe0f}').contains(&c), "")
}

/// Terminals give a cell to each half-width sound mark, such as `ﾞ`, and Unicode does not.
pub fn cell_width(text: &str) -> usize {
    text.width() + text.matches(['\u{ff9e}', '\u{ff9f}']).count()
}

/// The text, or as much of it as fits and an ellipsis.
pub fn shorten(text: &str, room: usize) -> String {
    let text = drawable(text);
    if cell_width(&text) <= room {
        return text;
    }
    let cut = |width| format!("{}…", text.unicode_truncate(width).0.trim_end_matches([' ', ',']));
    (0..room).rev().map(cut).find(|cut| cell_width(cut) <= room).unwrap_or_default()
}

/// A name and the words after it, which stay whole.
pub fn shorten_before(name: &str, words: &str, room: usize) -> String {
    shorten(name, room.saturating_sub(cell_width(words))) + words
}

/// One of several `names`, cut so that it does not read like another of them: `Jennife…A` beside
/// `Jennife…L`. Where that is not enough, it ends with its number in the list.
pub fn shorten_among(name: &str, names: &[String], room: usize) -> String {
    let cut = |name: &str| with_its_difference(name, names, room);
    let own = cut(name);
    // Cutting every name again would be slow, and most lack even the letters.
    let has_the_end = |other: &str| {
        other.contains(own.rsplit('…').find(|end| !end.is_empty()).unwrap_or_default())
    };
    let is_alike = |other: &String| other != name && has_the_end(other) && cut(other) == own;
    match names.iter().position(|other| other == name) {
        Some(index) if own != name && names.iter().any(is_alike) => {
            shorten_before(name, &(index + 1).to_string(), room)
        }
        _ => own,
    }
}

/// If another name begins as the shortened one does, the cut moves to just before the place where
/// the two differ.
fn with_its_difference(name: &str, names: &[String], room: usize) -> String {
    let usual = shorten(name, room);
    let Some(kept) = usual.strip_suffix('…').filter(|_| cell_width(name) > room) else {
        return usual;
    };
    let shared = names.iter().filter(|other| *other != name).map(|other| shared_start(name, other));
    match shared.max().filter(|&shared| shared >= kept.len()) {
        Some(shared) => {
            // A name that another only goes on from keeps its last letter.
            let shared = shared.min(name.char_indices().last().map_or(0, |(last, _)| last));
            let difference = shorten(name[shared..].trim_start(), room / 2);
            shorten_before(&format!("{}…", &name[..shared]), &difference, room)
        }
        None => usual,
    }
}

/// The bytes of a name that read like the start of another, even in the pixel fonts' capitals.
fn shared_start(name: &str, other: &str) -> usize {
    let plain = |c: char| plain_capitals(c.encode_utf8(&mut [0; 4]));
    let pairs = name.chars().zip(other.chars());
    pairs.take_while(|&(a, b)| a == b || plain(a) == plain(b)).map(|(c, _)| c.len_utf8()).sum()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::{collection::hash_set, prelude::*};

    use super::*;

    fn shortened(names: &[String], room: usize) -> Vec<String> {
        names.iter().map(|name| shorten_among(name, names, room)).collect()
    }

    #[test]
    fn a_cut_spares_what_tells_two_names_apart() {
        for (names, room, expected) in [
            ("Jennifer A,Jennifer L,Josephine B", 9, "Jennife…A,Jennife…L,Josephin…"),
            ("Jennifer A,Jennifer L", 10, "Jennifer A,Jennifer L"),
            ("Alexander Smith,Alexander Smyth", 10, "Alexan…ith,Alexan…yth"),
            ("Christophe,Christopher", 7, "Chris…e,Chris…r"),
            ("José Maria,JOSE MARIO", 6, "José…a,JOSE…O"),
            ("Mary A X,Mary A Y,Mary B X,Mary B Y", 5, "Mar…1,Mar…2,Mar…3,Mar…4"),
        ] {
            let names: Vec<_> = names.split(',').map(str::to_owned).collect();
            assert_eq!(shortened(&names, room).join(","), expected);
        }
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(512))]

        #[test]
        fn shortened_text_fits(text in "[a 李\u{301}👩ｶﾞ]{0,60}", room in 0..30_usize) {
            prop_assert!(cell_width(&shorten(&text, room)) <= room);
        }

        #[test]
        fn different_names_stay_different(names in hash_set("Jen[ab李][ab 李]{0,8}[ab]", 2..13), room in 4..14_usize) {
            let names = Vec::from_iter(names);
            let found = shortened(&names, room);
            prop_assert!(found.iter().all(|name| cell_width(name) <= room), "{:?}", found);
            prop_assert_eq!(HashSet::<_>::from_iter(&found).len(), names.len(), "{:?}", found);
        }
    }
}
