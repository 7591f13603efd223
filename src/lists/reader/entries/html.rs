//! The text that a cell of HTML shows.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::lists::reader::row::Cell;

/// The elements that a browser sets apart from the text round them.
const BLOCKS: &str = "address article aside blockquote body br caption center dd details dialog \
    dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr \
    legend li listing main menu nav ol option p pre search section summary table tbody td tfoot \
    th thead tr ul";

/// Parsing takes up to a hundred times a cell's size in memory. This leaves room for a picture.
const MAX_BYTES: usize = 1 << 20;

/// The elements whose content is not shown, or is shown above the line.
const HIDDEN: [&[u8]; 4] = [b"style", b"script", b"rt", b"rp"];

/// A cell that is far too long is left as it is, and so gives no word or clue.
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
            // The end tag of `rt` may be left out.
            is_hidden = false;
        } else if BLOCKS.split(' ').any(|block| block.as_bytes() == element.as_slice()) {
            text.push(' ');
        }
    }
    Cell::Quoted(text.into())
}
