//! Property tests for the reader. The tests of each format and message are in
//! `tests/cli/reader/`.

use proptest::collection::vec;
use proptest::sample::{select, subsequence};
use proptest::strategy::Strategy;
use proptest::string::bytes_regex;
use unicode_normalization::UnicodeNormalization;

use super::notice::Ambiguity;
use super::{ColumnChoice, Options, Reading, Warning, read};
use crate::engine::Word;
use crate::engine::tests::seeded;

/// A regular expression for short texts made of the fragments that the reader treats specially.
const PIECES: &str = concat!(
    r"(#separator:|#html:true\n|#columns:|\|-\|\n|<b>|word|clue|cat|É|'s|1\.|- | - |\n|\n|",
    r#"[-#"'“”,;:|=/()\t\r \[\]{}\\\x{301}\x{FEFF}]){0,20}"#,
);

/// A word that is alone in having a capital or a digit would look like a title if it came first.
const WORDS: &str = "badger|café|ice cream|o'clock|oTTER|t-shirt|niño|œuf|straße|route 66";

/// Each format is the start of the file, an item with `@` for its word, the text between items,
/// and the end of the file.
const FORMS: [[&str; 4]; 10] = [
    ["", "  @ ", "\n", ""],
    ["# mine\nThis week:\n", "12) @", "\n\n", "\n"],
    ["Words\n", "• \"@\",", "\n", ""],
    ["Class list;;\nNo;Word;Level\n", "1;@;\"3;4\"", "\n;;\n", ""],
    ["\"id\",\"phrase\"\n", "1, \"@\"", "\n", ""],
    ["| A | B |\n|---|---|\n", "| @ | b |", "\n", ""],
    ["", "@\t", "\n", ""],
    ["", "@", ", ", ""],
    ["[", "\"@\"", ",", "]"],
    ["{\"list\": [", "{\"word\": \"@\"}", ",\n", "]}"],
];

/// Titles and headers, with `@` for the separator.
const TITLES: [&str; 7] = [
    "Animals",
    "Week 3",
    "Spelling words",
    "Year 5@@",
    "Autumn, part A",
    "Topic: Pets",
    "Unit@Two",
];
const HEADERS: [&str; 7] = [
    "",
    "word@clue",
    "Word@Sentence",
    "Spelling word@Definition",
    "Englisch@Deutsch",
    "Vocabulary@Notes",
    "Animal@Does",
];

/// Entries as they are written and as they are played. Some resemble a title or a name for a column.
const ENTRIES: [(&str, &str); 16] = [
    ("otter", "OTTER"),
    ("Badger", "BADGER"),
    ("ice cream", "ICE CREAM"),
    ("Route 66", "ROUTE 66"),
    ("term", "TERM"),
    ("answer", "ANSWER"),
    ("question", "QUESTION"),
    ("café", "CAFÉ"),
    ("Polish", "POLISH"),
    ("last word", "LAST WORD"),
    ("Is he/she at home?", "IS HE/SHE AT HOME?"),
    ("auf/stehen", "AUF/STEHEN"),
    ("profesor/a", "PROFESOR"),
    ("la garza<br>las garzas", "LA GARZA"),
    ("<b>sea</b> lion", "SEA LION"),
    ("spelling", "SPELLING"),
];

/// Files in which a program marks the rows, in the notation of [`FORMS`] with `%` for the clue.
const STRUCTURED_FORMS: [[&str; 4]; 9] = [
    ["{", r#""@": "%""#, ",\n", "}"],
    ["[", r#"{"word": "@", "clue": "%"}"#, ",\n", "]"],
    [r#"{"name": "Week 1", "cards": ["#, r#"{"hint": "%", "word": ["@"]}"#, ",", "]}"],
    ["{", r#""%": ["@"]"#, ",", "}"],
    ["# Week 1\n\n| Word | Clue |\n|---|---|\n", "| @ | % |", "\n| - | - |\n", ""],
    ["Animal | About\n--|--\n", "_@_ | %", "\n", "\n"],
    ["#separator:tab\n#html:true\nox\tpulls\n", "@\t%", "\n", ""],
    ["#separator:;\n#html:false\n#deck column:1\nPets;ox;pulls\n", "Pets;@;%", "\n", ""],
    ["#separator:tab\n#columns:Front\tBack\n", "@\t%", "\n", ""],
];

/// Returns whether `warning` tells the user that the entry on `line` may have been misread.
fn covers(warning: &Warning, line: usize) -> bool {
    match warning {
        Warning::ReadAsTitle { first, last } => (first..=last).contains(&&line),
        Warning::Skipped(skipped) => skipped.entries.line <= line,
        Warning::JsonLeftOut(_)
        | Warning::Ambiguity(
            Ambiguity::OneRow(_) | Ambiguity::SeparatorInWords(_) | Ambiguity::Unsplit(_),
        ) => true,
        _ => false,
    }
}

proptest::proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_produce_words_or_a_refusal(
        bytes in bytes_regex(&format!("{PIECES}|(?s-u:.{{0,20}})")).unwrap(),
    ) {
        super::advice(&bytes);
        for choice in ["", "1", "2,1", "all", "word,2", "clue", "18446744073709551615"] {
            let columns = choice.parse::<ColumnChoice>().ok();
            let options = Options { columns: columns.as_ref(), ..Options::default() };
            if let Ok(Reading { list, .. }) = read(&bytes, options) {
                assert!(list.words().next().is_some());
            }
        }
    }

    #[test]
    fn each_entry_of_a_table_is_played_or_covered_by_a_warning(
        separator in select(&["\t", ",", ";", "|", " = ", ": ", " - "]),
        titles in subsequence(&TITLES, 0..=3),
        gap in select(&["", "\n"]),
        header in select(&HEADERS),
        words in subsequence(&ENTRIES, 3..=9).prop_shuffle(),
        clues in vec(select(&["@swims", "@a pet", "@digs well", "@9", "@flies", "@"]), 9),
        bare_row in 0..18_usize,
    ) {
        let clues: Vec<&str> = (0..).zip(clues).map(|(row, it)| if row == bare_row { "" } else { it }).collect();
        // In a file with no header, an exact name for the word at the top is taken as one.
        let top = clues.iter().position(|clue| clue.len() > 1).unwrap_or(words.len());
        proptest::prop_assume!(!header.is_empty() || words.iter().take(top + 1).all(|it| it.0 != "spelling"));
        let mut lines: Vec<String> = titles.iter().map(|title| format!("{title}\n{gap}")).collect();
        lines.extend((!header.is_empty()).then(|| format!("{header}\n")));
        let first_line = lines.concat().lines().count() + 1;
        lines.extend(words.iter().zip(&clues).map(|((word, _), clue)| format!("{word}{clue}\n")));
        let text = lines.concat().replace('@', separator);
        // A line such as `otter:` is a heading, and not an entry without a clue.
        let text = text.replace(": \n", "\n");
        let Reading { list, warnings, .. } = match read(text.as_bytes(), Options::default()) {
            Ok(reading) => reading,
            Err(refusal) => {
                // A refusal drops nothing in silence, but a table with every clue must be read.
                assert!(clues[..words.len()].iter().any(|clue| clue.len() < 2), "{text}{refusal}");
                return Ok(());
            }
        };
        for (line, (written, word)) in (first_line..).zip(words) {
            // A few lines with a dash or a colon, among lines with none, are played as phrases.
            let phrase = [word, written].map(|it| it.to_uppercase() + separator.trim_end());
            let is_played = list.words().map(Word::as_str).any(|it| it == word || (separator.contains(' ') && phrase.iter().any(|start| it.starts_with(start))));
            let is_covered = warnings.iter().any(|warning| covers(warning, line));
            assert!(is_played || is_covered, "{word} is lost from\n{text}{warnings:?}");
        }
    }

    #[test]
    fn each_entry_of_json_markdown_or_anki_is_played_or_covered_by_a_warning(
        [start, item, gap, end] in select(&STRUCTURED_FORMS),
        words in subsequence(&ENTRIES, 4..=9).prop_shuffle(),
        clues in vec(select(&["swims", "a <i>pet</i>", "sentence", "meaning", "German", "9"]), 9),
    ) {
        let items = words.iter().zip(clues).map(|((word, _), clue)| item.replace('@', word).replace('%', clue));
        let text = [start, &items.collect::<Vec<_>>().join(gap), end].concat();
        // A refusal drops nothing in silence, but it must be needed.
        let Ok(Reading { list, warnings, .. }) = read(text.as_bytes(), Options::default()) else {
            assert_eq!(item, r#""%": ["@"]"#, "{text}");
            return Ok(());
        };
        for (_, word) in words {
            let is_played = list.words().any(|it| it.as_str() == word);
            let is_covered = warnings.iter().any(|warning| covers(warning, usize::MAX));
            assert!(is_played || is_covered, "{word} is lost from\n{text}{warnings:?}");
        }
    }

    #[test]
    fn a_list_saved_in_any_form_reads_back_the_same(
        words in subsequence(WORDS.split('|').collect::<Vec<_>>(), 2..10),
        [start, item, gap, end] in select(&FORMS),
        line_end in select(&["\n", "\r\n", "\r"]),
        encoding in 0..5,
    ) {
        let items: Vec<_> = words.iter().map(|word| item.replace('@', word)).collect();
        let text = [start, &items.join(gap), end].concat().replace('\n', line_end);
        let marked = format!("\u{FEFF}{text}");
        let bytes: Vec<u8> = match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => text.nfd().collect::<String>().into(),
            3 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        let Reading { list, warnings, .. } = read(&bytes, Options::default()).unwrap();
        assert!(list.words().cloned().eq(words.iter().flat_map(|word| word.parse::<Word>())));
        assert_eq!(warnings, []);
    }
}
