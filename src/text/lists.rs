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
