//! Converts a cell of HTML to the plain text that a browser would show.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::lists::reader::row::Cell;

/// The elements that a browser separates from the surrounding text.
const BLOCKS: &str = "address article aside blockquote body br caption center dd details dialog \
    dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr \
    legend li listing main menu nav ol option p pre search section summary table tbody td tfoot \
    th thead tr ul";

/// The largest cell that is parsed, because parsing can use 100 times the cell's size in memory.
/// The limit still allows for an embedded image.
const MAX_BYTES: usize = 1 << 20;

/// The elements whose content is either invisible or shown above the line, like ruby text.
const HIDDEN: [&[u8]; 4] = [b"style", b"script", b"rt", b"rp"];

/// Returns the cell's visible text. A cell over [`MAX_BYTES`] is returned unchanged, and is then
/// too long to be a word or a clue.
pub(super) fn plain_text<'a>(cell: &Cell<'a>) -> Cell<'a> {
    if cell.text().len() > MAX_BYTES {
        return cell.clone();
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
                text.push_str(&String::from_utf8_lossy(&shown));
                continue;
            }
            _ => continue,
        };
        if HIDDEN.contains(&element.as_slice()) {
            is_hidden = opens;
        } else if matches!(element.as_slice(), b"ruby" | b"rb") {
            // HTML allows the end tag of `rt` to be omitted.
            is_hidden = false;
        } else if BLOCKS.split(' ').any(|block| block.as_bytes() == element.as_slice()) {
            text.push(' ');
        }
    }
    Cell::Quoted(text.into())
}
