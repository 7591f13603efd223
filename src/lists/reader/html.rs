//! Converts a cell of HTML to the plain text that a browser would show.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::row::Cell;
use super::tidy;

/// The elements with which Anki's editor starts a new line.
const LINES: &str = "br div li p";

/// The other elements that a browser separates from the surrounding text.
const BLOCKS: &str = "address article aside blockquote body caption center dd details dialog dir \
    dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend \
    listing main menu nav ol option pre search section summary table tbody td tfoot th thead tr ul";

/// The largest cell that is parsed, because parsing can use 100 times the cell's size in memory.
/// The limit still allows for an embedded image.
const MAX_BYTES: usize = 1 << 20;

/// The elements whose content is either invisible or shown above the line, like ruby text.
const HIDDEN: &str = "style script rt rp";

/// Returns the cell's visible text, with its lines joined by `; `.
///
/// A cell over [`MAX_BYTES`] is returned unchanged, and is then too long to be a word or a clue.
pub(super) fn plain_text(cell: Cell<'_>) -> Cell<'_> {
    if cell.text().len() > MAX_BYTES {
        return cell;
    }
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_hidden = false;
    for Ok(token) in Tokenizer::new_with_emitter(cell.text(), emitter) {
        let (element, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(shown) if !is_hidden => {
                text.push_str(&String::from_utf8_lossy(&shown).replace('\n', " "));
                continue;
            }
            _ => continue,
        };
        let is_one_of = |names: &str| names.split(' ').any(|name| name.as_bytes() == *element);
        if is_one_of(HIDDEN) {
            is_hidden = opens;
        } else if is_one_of("ruby rb") {
            // HTML allows the end tag of `rt` to be omitted.
            is_hidden = false;
        } else if is_one_of(LINES) {
            text.push('\n');
        } else if is_one_of(BLOCKS) {
            text.push(' ');
        }
    }
    let lines = text.lines().map(|line| tidy::trim(line).trim_end_matches(';'));
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    Cell::Html { text: lines.join("; "), first_line: lines.first().map_or(0, |line| line.len()) }
}
