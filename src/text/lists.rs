//! Reads lists as people write them.

use std::iter;

use super::{
    clean::without_unsafe,
    fold::fold_width,
    left_out::LeftOut,
    markers::{is_blank, without_markers},
};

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
    for part in read_list(list).with_commas.split(',') {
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

/// Every line with a letter is in one of these two, unless that letter only ticks a box.
pub struct List {
    /// The items, with plain commas between them.
    pub with_commas: String,
    pub left_out: LeftOut,
}

/// Reads a list from a chat, a spreadsheet or another keyboard.
pub fn read_list(list: &str) -> List {
    if !list.contains(BREAKS) {
        return List { with_commas: list.replace(is_separator, ","), left_out: LeftOut::default() };
    }
    let lines =
        Vec::from_iter(list.split(|c| c != '\t' && BREAKS.contains(&c)).map(without_unsafe));
    let lines = lines.iter().map(|line| line.trim_start_matches(is_blank));
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    let rests = without_markers(&lines);
    let left_out = lines.iter().zip(&rests).filter(|(_, rest)| rest.is_none());
    let left_out = LeftOut(left_out.map(|(line, _)| trimmed(line).replace('\t', " ")).collect());
    let cells = rests.into_iter().flatten().flat_map(|line| line.split('\t'));
    let items = cells.map(|cell| trimmed(cell).trim_matches(is_separator));
    let items = Vec::from_iter(items.filter(|item| !item.is_empty()));
    List { with_commas: items.join(",").replace(is_separator, ","), left_out }
}

/// Most characters without a width may be the end of a name, as an accent is.
fn trimmed(cell: &str) -> &str {
    let is_a_gap = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}');
    cell.trim_start_matches(is_blank).trim_end_matches(is_a_gap)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;

    fn with_commas(list: &str) -> String {
        read_list(list).with_commas
    }

    const MARKERS: &[&str] = &[
        "",
        "",
        "",
        "",
        "- ",
        "•\t",
        "1. ",
        "2. ",
        "3)",
        "1 ",
        "2 ",
        "+1 ",
        "1\t",
        "2\t",
        "- [x] ",
        "[ ] ",
        "「",
        "« ",
        "*",
        "🤠 ",
        "\u{2060} ",
    ];
    const ENDINGS: &[&str] =
        &["", "", "", ":", "：", " :tada:", "」", " »", "*", ",", " and", "\t", ": \u{2060}"];

    proptest! {
        #![proptest_config(crate::tests::seeded(4096))]

        #[test]
        fn every_line_with_a_letter_is_either_seated_or_left_out(
            rows in vec(
                (
                    prop_oneof![4 => select(MARKERS).prop_map(String::from), 1 => "[-12.:() \\[\\]x«]{0,5}"],
                    select(&["Ida", "Xe", "x", "李", "Dice night", "50 Cent", "", ""][..]),
                    select(ENDINGS),
                ),
                0..10,
            ),
        ) {
            // A letter of its own shows where each line has gone.
            let own_letters = ('α'..).zip(&rows);
            let lines = Vec::from_iter(own_letters.map(|(letter, (marker, name, ending))| {
                let name = if name.is_empty() { String::new() } else { format!("{name}{letter}") };
                (format!("{marker}{name}{ending}"), name)
            }));
            let list: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
            let (seated, left_out) = (items(&list), read_list(&list).left_out.0);
            for (_, name) in lines.iter().filter(|(_, name)| !name.is_empty()) {
                let word = name.rsplit(' ').next().unwrap();
                let places = seated.iter().chain(&left_out).filter(|text| text.contains(word));
                prop_assert_eq!(places.count(), 1, "{} of {:?}", name, list);
            }
        }
    }

    #[test]
    fn what_is_left_out_is_given_as_it_was_written() {
        let list = " No\tName \u{2060}\r\n19.30\r\n\x1b[1mComing:\r\n1. Ida\r\n2. Max\r\n3.";
        assert_eq!(read_list(list).left_out.0, ["No Name", "19.30", "Coming:"]);
        for list in ["1: Ida\n2: Max\n3:", "- [x]\n-\n- Ida\n1. Max\n2. Uma"] {
            assert_eq!(read_list(list).left_out, LeftOut::default(), "{list:?}");
        }
    }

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
    fn any_marker_comes_off_that_two_lines_have() {
        for marker in
            ["•", "#.", "#)", "-", "\u{f0b7}", "#", "\t▪", "(#)", "# -", "##:", "#️⃣", "☑️"]
        {
            for gap in ["\t", " ", "\u{a0}", "\u{2060} \u{2060}", "\u{200e}\u{3000}"] {
                let row = |(number, name): (u8, &str)| {
                    format!("{}{gap}{name}\r\n", marker.replace('#', &number.to_string()))
                };
                let names = ["Ida", "50 Cent", "21 Savage", "🤠", "007", "2Pac", "", ""];
                let list: String = (1..).zip(names).map(row).collect();
                assert_eq!(with_commas(&list), "Ida,50 Cent,21 Savage,🤠,007,2Pac", "{list:?}");
            }
        }
    }

    #[track_caller]
    fn assert_reads(cases: &[(&str, &str)]) {
        for (list, expected) in cases {
            assert_eq!(with_commas(list), *expected, "{list:?}");
        }
    }

    #[test]
    fn a_marker_is_known_however_each_line_spells_it() {
        assert_reads(&[
            ("9.Ida\n10. Max\n11 . Uma\n12.🤠\n13.", "Ida,Max,Uma,🤠"),
            ("\u{feff}– Ida\u{2060}\n\u{200b}\n\u{2063}–Max", "Ida,Max"),
            ("1.2Pac\n2.3PO", "2Pac,3PO"),
            ("1,Ida\n2,Max", "Ida,Max"),
            ("1 Ida\n2 Max\n4 Uma\n5\n6", "Ida,Max,Uma"),
            ("● 🦊 Ida\n● 🐻 Max\n●", "🦊 Ida,🐻 Max"),
            ("1. ✅ Ida\n2. ✅ Max\n3. Uma", "Ida,Max,Uma"),
            ("1\t🤠\n2\t- 🦊", "🤠,🦊"),
            ("\x1b[1;31m–\x1b[m Ida\n\x1b[1;32m–\x1b[m Max", "Ida,Max"),
        ]);
    }

    #[test]
    fn a_title_and_a_heading_are_nobody() {
        assert_reads(&[
            ("Dice night\n1. Ida\n2.\n3.", "Ida"),
            ("Dice night\n1. Ida\n2) Max", "Ida,Max"),
            ("*Dice night*\n*Friday*\n١- Ida\n٢- Max", "Ida,Max"),
            ("Friday\n19.30\n1. Ida\n2. Max", "Ida,Max"),
            ("8 pm\n1 Ida\n2 Max", "Ida,Max"),
            ("No\tName\n1\tIda\n2\tMax", "Ida,Max"),
            ("1. Ida\n2. Max\nLater: \u{2060}\n1. Uma\n2. Bo", "Ida,Max,Uma,Bo"),
            ("参加：\n李雷\n小明", "李雷,小明"),
            ("*Coming*:\n* Ida\n* Max", "Ida,Max"),
            (
                "Dice night\nFriday\nAt mine\nComing:\n- Ida\n-\nLater:\n1. Max\n2. Uma",
                "Ida,Max,Uma",
            ),
        ]);
    }

    #[test]
    fn only_what_is_surely_a_title_or_a_heading_is_left_out() {
        assert_reads(&[
            ("Ida\n1. Max\n3. Uma", "Ida,Max,Uma"),
            ("Ida\n1. Max\n1. Uma\n2. Bo", "Ida,Max,Uma,Bo"),
            ("1 Love\n3 Amigos\n2 Fast", "1 Love,3 Amigos,2 Fast"),
            ("Ida\nComing:\nMax\n1. Uma\n2. Bo", "Ida,Max,Uma,Bo"),
            ("1.Ida\n2.\"Max\":\n3.🤠:", "Ida,\"Max\":,🤠:"),
            ("* Ida *host*:\n* Max", "Ida *host*:,Max"),
            ("李：雷：\n小明", "李：雷：,小明"),
        ]);
    }

    #[test]
    fn in_doubt_the_text_stays() {
        assert_reads(&[
            ("Ida\t\n🤠\t\n007\t\n42\t\n", "Ida,🤠,007,42"),
            ("1 Ida\n2 Max\n50 Cent\n007\n42", "Ida,Max,50 Cent,007,42"),
            ("1 Love\nIda", "1 Love,Ida"),
            ("Ida\nMax\n1. Uma", "Ida,Max,Uma"),
            ("Dice night\n0. Ida\n1. Max\n2. Uma", "Ida,Max,Uma"),
            ("3. Ida\n2. Max\n1. Uma", "Ida,Max,Uma"),
            ("✅ Ida\n✅ Max\nLater:\n1. Uma\n2. Bo", "Ida,Max,Uma,Bo"),
            ("\"Doc\" Lee\n\"Kid\" Max\n(Uma)\n(Bo)", "\"Doc\" Lee,\"Kid\" Max,(Uma),(Bo)"),
            ("👩 Ida\n👩 Max\n👩‍👩‍👧\n👩🏽 Uma\nBo ❤️", "Ida,Max,👩‍👩‍👧,👩🏽 Uma,Bo ❤️"),
        ]);
    }

    #[test]
    fn a_row_is_empty_only_if_it_has_no_more_than_the_marker_of_its_list() {
        assert_reads(&[
            ("1. Ida\n2. 🤠 Max\n3. 🤠\n4.", "Ida,🤠 Max,🤠"),
            ("•\t🤠\n•\t🤠 Max\n•\tIda", "🤠,🤠 Max,Ida"),
            ("1\tIda\n2\t🤠 Max\n3\t🤠", "Ida,🤠 Max,🤠"),
            ("- [ ] Ida\n- [ ] Max\n- [ ]", "Ida,Max"),
            ("19.30\n1. ✅ Ida\n2. ✅ Max\n3. ✅", "Ida,Max"),
            ("1 - Ida\n2 - Max\n3 -\n4", "Ida,Max"),
        ]);
    }

    #[test]
    fn a_marker_never_ends_inside_a_quote_or_a_bracket() {
        assert_reads(&[
            ("1. 【李】\n2. 【王】", "【李】,【王】"),
            ("- ( Ida )\n- ( Max )", "( Ida ),( Max )"),
            ("1) （Ida）\n2) （Max）", "（Ida）,（Max）"),
            ("»Doc« Lee\n»Kid« Max", "»Doc« Lee,»Kid« Max"),
            ("\" Doc \" Lee\n\" Kid \" Max", "\" Doc \" Lee,\" Kid \" Max"),
            ("'t Hart\n'Iolani", "'t Hart,'Iolani"),
            ("» Ida (host)\n» « Doc » Lee\n» « Kid »", "Ida (host),« Doc » Lee,« Kid »"),
            ("【1】Ida【host】\n【2】Max", "Ida【host】,Max"),
        ]);
    }

    #[test]
    fn a_box_is_a_marker_ticked_or_not() {
        assert_reads(&[
            ("[x] Ida\nMax\n[ ] Uma\n[X]", "Ida,Max,Uma"),
            ("1. [x] Ida\n2. Max\n3. Uma", "Ida,Max,Uma"),
            ("[ x ] 1. Ida\n[] 2. Max\n[✔️] 3. Uma", "Ida,Max,Uma"),
            ("☐ Ida\n☑️ Max\n☒Uma", "Ida,Max,Uma"),
            ("- [x] Xena\n- [ ] X\n- [x] 🤠", "Xena,X,🤠"),
            ("[Xi] Ida\n[Xi] Max\nx Uma\nx Bo\nXx", "[Xi] Ida,[Xi] Max,x Uma,x Bo,Xx"),
        ]);
    }

    #[test]
    fn one_line_loses_only_a_known_bullet() {
        assert_reads(&[
            ("42\tIda\tMax\n", "42,Ida,Max"),
            ("– Ida:\n", "– Ida:"),
            // Line mode gets a paste one line at a time.
            ("•\tIda", "Ida"),
        ]);
    }
}
