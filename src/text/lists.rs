//! Reads lists as people write them.

use std::iter;

use super::fold::fold_width;

/// What parts the lines of a list, or the cells of a spreadsheet.
pub const BREAKS: [char; 4] = ['\n', '\r', '\t', '\u{2028}'];

/// What parts the items on one line, on any keyboard.
pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | '，' | '、' | '،' | ';' | '；')
}

/// Reads at least one item, in a list whose items are single words, so that spaces part them too.
/// Nothing between two commas is an item that is missing, but nothing after the last is none.
pub fn parse_words<T, E>(list: &str, parse: fn(&str) -> Result<T, E>) -> Result<Vec<T>, E> {
    let list = fold_width(list.trim_start_matches('\u{feff}'));
    let mut items = Vec::new();
    for part in
        list.trim_end_matches(|c: char| c.is_whitespace() || is_separator(c)).split(is_separator)
    {
        let mut words = part.split_whitespace();
        for word in iter::once(words.next().unwrap_or_default()).chain(words) {
            items.push(parse(word)?);
        }
    }
    Ok(items)
}

/// Between two names, this word is as good as a comma.
pub fn is_and(word: &str) -> bool {
    fold_width(word.trim()).eq_ignore_ascii_case("and")
}

/// The items of a list of names. Two commas have a blank one between them, but `, and` has none.
pub fn items(list: &str) -> Vec<String> {
    let mut items = Vec::new();
    for part in with_commas(list).split(',') {
        let words = Vec::from_iter(part.split_inclusive(char::is_whitespace));
        if words.iter().any(|word| is_and(word)) {
            let names = words.split(|word| is_and(word)).map(<[_]>::concat);
            items.extend(names.filter(|name| !name.trim().is_empty()));
        } else {
            items.push(part.to_owned());
        }
    }
    items
}

/// The end of a list, after its last separator. An `And` is none until a space follows it, since
/// it may grow into `Andy`.
pub fn item_being_typed(list: &str) -> &str {
    let mut item = list.rsplit(is_separator).next().unwrap_or_default();
    let mut rest = item;
    while let Some((word, after)) = rest.split_once(char::is_whitespace) {
        if is_and(word) {
            item = after;
        }
        rest = after;
    }
    item
}

/// A list from a chat, a spreadsheet or another keyboard, with plain commas between its items.
pub fn with_commas(list: &str) -> String {
    let list = list.replace(is_separator, ",");
    if !list.contains(BREAKS) {
        return list;
    }
    let lines = list.split(|c| c != '\t' && BREAKS.contains(&c));
    let lines: Vec<&str> = lines.map(str::trim_start).filter(|line| !line.is_empty()).collect();
    let is_marked = |line: &&str| after_marker(line).is_some_and(|name| !name.trim().is_empty());
    // In such a list, a marker that has no name yet is nobody either.
    let has_markers = lines.len() > 1 && lines.iter().any(is_marked);
    let cells = lines.into_iter().flat_map(|line| {
        without_bullet(after_marker(line).filter(|_| has_markers).unwrap_or(line)).split('\t')
    });
    let items = cells.map(|cell| cell.trim().trim_matches(','));
    items.filter(|item| !item.is_empty()).collect::<Vec<_>>().join(",")
}

/// What follows a first cell that has no letter, such as a bullet or a row's number.
fn after_marker(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once('\t')?;
    (!first.contains(char::is_alphabetic)).then_some(rest)
}

/// `Ann` for `- Ann` or `2. Ann`. These need no tab or second line to be told from a name.
fn without_bullet(line: &str) -> &str {
    match line.trim_start_matches(char::is_numeric).split_once([' ', '\t']) {
        Some(("-" | "*" | "•" | "\u{f0b7}" | "." | ")", rest)) => rest,
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn and_parts_names_as_a_comma_does() {
        for (list, expected) in [
            ("Ida and Max", "Ida|Max"),
            ("Ida, Max and Uma", "Ida|Max|Uma"),
            ("Ida, Max, and Uma", "Ida|Max|Uma"),
            ("Ida AND Max And, Uma", "Ida|Max|Uma"),
            ("Ida\nand\nMax\tUma", "Ida|Max|Uma"),
            ("Ida；and\u{3000}Uma, ", "Ida|Uma|"),
            ("Ida,,Max and", "Ida||Max"),
            ("and Uma", "Uma"),
            ("Ida ａｎｄ Ｕｍａ", "Ida|Ｕｍａ"),
            ("Andy Rand, Tom & Jerry, Rock-and-Roll", "Andy Rand|Tom & Jerry|Rock-and-Roll"),
        ] {
            let items = items(list);
            assert_eq!(Vec::from_iter(items.iter().map(|item| item.trim())).join("|"), expected);
        }
    }

    #[test]
    fn an_and_that_is_still_being_typed_may_be_a_name() {
        let typed = ["Ida", "Ida,Mary A", "Ida and", "Ida and ", "Ida and And", "李，AND 雷"];
        assert_eq!(typed.map(item_being_typed), ["Ida", "Mary A", "Ida and", "", "And", "雷"]);
    }

    #[test]
    fn a_list_is_a_list_however_it_was_written() {
        for list in [
            "Ann,Bo,J. Cy",
            "Ann，Bo、J. Cy",
            "Ann;Bo；J. Cy",
            "Ann\tBo\tJ. Cy\r\n",
            "Ann,\nBo,\n\nJ. Cy\n",
            "1. Ann\r2) Bo\r • J. Cy",
        ] {
            assert_eq!(with_commas(list), "Ann,Bo,J. Cy", "{list:?}");
        }
        assert_eq!(with_commas("1. Ann,,Cy,"), "1. Ann,,Cy,");
    }

    #[test]
    fn a_first_cell_without_a_letter_is_a_marker_before_a_name() {
        for marker in ["•", "1.", "1)", "-", "\u{f0b7}", "12", "\t▪", "(1)"] {
            let list = format!("{marker}\tIda\r\n{marker}\t50 Cent\r\n{marker}\t🤠\r\n{marker}\t");
            assert_eq!(with_commas(&list), "Ida,50 Cent,🤠", "{list:?}");
        }
        for (list, expected) in [
            ("1\tIda\n🤠\n42\n50 Cent\tMax", "Ida,🤠,42,50 Cent,Max"),
            ("Ida\t\n🤠\t\n", "Ida,🤠"),
            ("42\tIda\tMax\n", "42,Ida,Max"),
            // Line mode gets a paste one line at a time.
            ("•\tIda", "Ida"),
        ] {
            assert_eq!(with_commas(list), expected);
        }
    }
}
