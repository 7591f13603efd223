//! Tests that a file which is neither UTF-8 nor marked UTF-16 is refused.

use super::{Reading, read_with};
use crate::harness::assert_has;

#[test]
fn another_encoding_is_refused_with_its_first_bad_line_in_any_language() {
    for (bytes, line) in [
        (&b"ox\ncaf\xE9\nna\xEFve"[..], "line 2 "),
        (b"ox\r\n\r\n\xE9lan", "line 3 "),
        (b"ox\rcat\r\xE9lan", "line 3 "),
        (b"\xEF\xBB\xBFox\ncaf\xC3", "line 2 "),
        // A replacement character is valid UTF-8.
        (b"ox\t\xEF\xBF\xBD\ncat\ncaf\xE9", "line 3 "),
        // These are UTF-16 with half of a surrogate pair, and UTF-16 without a byte order mark.
        (b"\xFF\xFEo\0x\0\n\0\0\xD8a\0", "line 2 "),
        (b"o\0x\0\n\0\xE9\0", "line 1 "),
    ] {
        for options in ["", "--language polish"] {
            let Reading { entries, notice } = read_with(options, bytes);
            assert_eq!(entries, "refused", "{}", bytes.escape_ascii());
            assert_has(&notice, &[line, "as UTF-8", "\"CSV UTF-8\" in Excel"]);
        }
    }
}
