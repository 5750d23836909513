//! Reads lists as people write them.

/// What parts the lines of a list, or the cells of a spreadsheet.
pub const BREAKS: [char; 4] = ['\n', '\r', '\t', '\u{2028}'];

/// What parts the items on one line, on any keyboard.
pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | '，' | '、' | '،' | ';' | '；')
}

/// A separator at the end of a list stands for no item.
pub fn without_last_separator(list: &str) -> &str {
    list.trim_end_matches(|c: char| c.is_whitespace() || is_separator(c))
}

/// The items between the separators, blank ones too. `Ida, Max, and Uma` ends with `Uma`.
pub fn items(list: &str) -> Vec<&str> {
    let mut items: Vec<&str> = list.split(is_separator).collect();
    if let Some(last) = items.iter_mut().skip(1).rfind(|item| !item.trim().is_empty()) {
        *last = without_and(last);
    }
    items
}

/// For the last item of a list. An `and` that nothing follows may be a name, and stays.
pub fn without_and(item: &str) -> &str {
    match item.trim().split_once(char::is_whitespace) {
        Some((word, _)) if word.eq_ignore_ascii_case("and") => &item.trim_start()[word.len()..],
        _ => item,
    }
}

/// A list from a chat, a spreadsheet or another keyboard, with plain commas between its items.
pub fn with_commas(list: &str) -> String {
    let list = list.replace(is_separator, ",");
    if !list.contains(BREAKS) {
        return list;
    }
    let items = list.split(BREAKS).map(|item| without_bullet(item.trim()).trim_matches(','));
    items.filter(|item| !item.is_empty()).collect::<Vec<_>>().join(",")
}

/// `Ann` for `- Ann` or `2. Ann`.
fn without_bullet(item: &str) -> &str {
    match item.trim_start_matches(char::is_numeric).split_once(' ') {
        Some(("-" | "*" | "•" | "." | ")", rest)) => rest,
        _ => item,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn and_is_dropped_only_where_it_opens_the_last_item_after_a_comma() {
        for (list, expected) in [
            ("Ida, Max, and Uma", "Ida|Max|Uma"),
            ("Ida；AND  Uma, ", "Ida|Uma|"),
            ("Ida, and Tom and Jerry", "Ida|Tom and Jerry"),
            ("Ida, and Max, Uma", "Ida|and Max|Uma"),
            ("Ida, Andy Lee", "Ida|Andy Lee"),
            ("Ida, And ", "Ida|And"),
            ("and Uma", "and Uma"),
        ] {
            assert_eq!(
                items(list).into_iter().map(str::trim).collect::<Vec<_>>().join("|"),
                expected
            );
        }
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
}
