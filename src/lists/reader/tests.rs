//! Property tests for the reader. The tests of each format and message are in
//! `tests/cli/reader/`.

use proptest::sample::{select, subsequence};
use proptest::string::bytes_regex;
use unicode_normalization::UnicodeNormalization;

use super::{ColumnChoice, Options, read};
use crate::engine::Word;
use crate::engine::tests::seeded;

/// A regular expression for short texts made of the fragments that the reader treats specially.
const PIECES: &str = concat!(
    r"(#separator:|#html:true\n|#columns:|\|-\|\n|<b>|word|clue|cat|É|'s|1\.|- | - |\n|\n|",
    r#"[-#"'“”,;:|=/()\t\r \[\]{}\\\x{301}\x{FEFF}]){0,20}"#,
);

const WORDS: &str = "badger|Café|OTTER|ice cream|o'clock|T-shirt|Route 66|Straße|niño|œuf";

/// Each format is the start of the file, an item with `@` for its word, the text between items,
/// and the end of the file.
const FORMS: [[&str; 4]; 10] = [
    ["", "  @ ", "\n", ""],
    ["# mine\nThis week:\n", "12) @", "\n\n", "\n"],
    ["Words\n", "• \"@\",", "\n", ""],
    ["Class list;;\nNo;Word;Level\n", "1;@;\"a;b\"", "\n;;\n", ""],
    ["\"id\",\"phrase\"\n", "1, \"@\"", "\n", ""],
    ["| A | B |\n|---|---|\n", "| @ | b |", "\n", ""],
    ["", "@\t", "\n", ""],
    ["", "@", ", ", ""],
    ["[", "\"@\"", ",", "]"],
    ["{\"list\": [", "{\"word\": \"@\"}", ",\n", "]}"],
];

proptest::proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_produce_words_or_a_refusal(
        bytes in bytes_regex(&format!("{PIECES}|(?s-u:.{{0,20}})")).unwrap(),
    ) {
        super::advice(&bytes, Options::default());
        for choice in ["", "1", "2,1", "all", "word,2", "clue", "18446744073709551615"] {
            let columns = choice.parse::<ColumnChoice>().ok();
            let options = Options { columns: columns.as_ref(), ..Options::default() };
            if let Ok((list, _)) = read(&bytes, options) {
                assert!(list.words().next().is_some());
            }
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
        let (list, warnings) = read(&bytes, Options::default()).unwrap();
        assert!(list.words().cloned().eq(words.iter().flat_map(|word| word.parse::<Word>())));
        assert_eq!(warnings, []);
    }
}
