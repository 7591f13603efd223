//! The text that a cell of HTML shows.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::lists::reader::row::Cell;

/// The elements that start a new line, and so part two words.
const BREAKS: [&[u8]; 6] = [b"br", b"div", b"p", b"li", b"td", b"hr"];

/// The elements whose content is not shown, or is shown above the line.
const HIDDEN: [&[u8]; 4] = [b"style", b"script", b"rt", b"rp"];

pub(super) fn plain_text(cell: &Cell<'_>) -> Cell<'static> {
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
        is_hidden = opens && HIDDEN.contains(&element.as_slice());
        if BREAKS.contains(&element.as_slice()) {
            text.push(' ');
        }
    }
    Cell::Quoted(text.into())
}
