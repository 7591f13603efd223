//! Recognises a cell of HTML, and converts it to the plain text that a browser would show.

use std::cell::LazyCell;
use std::convert::Infallible;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Span, Tokenizer};
use memchr::memchr2_iter;

/// The largest cell that is parsed, because parsing can use 100 times the cell's size in memory.
/// The limit still allows for an embedded image. A larger cell is too long to be a word or a clue.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// How an element affects the text.
enum Element {
    /// An element with which Anki's editor starts a new line.
    Line,
    /// Any other common element that a browser separates from the surrounding text.
    Block,
    /// A rare block. Its start tag is no sign of HTML, because `<form>` may be a user's own note.
    RareBlock,
    /// An element whose content is invisible, or is shown above the line like ruby text.
    Hidden,
    Ruby,
    Inline,
}

impl Element {
    fn named(name: &[u8]) -> Option<Self> {
        Some(match str::from_utf8(name).ok()? {
            "br" | "div" | "li" | "p" => Self::Line,
            "blockquote" | "center" | "dd" | "details" | "dt" | "h1" | "h2" | "h3" | "h4"
            | "h5" | "h6" | "hr" | "ol" | "pre" | "section" | "summary" | "table" | "td" | "th"
            | "tr" | "ul" => Self::Block,
            "address" | "article" | "aside" | "body" | "caption" | "dialog" | "dir" | "dl"
            | "fieldset" | "figcaption" | "figure" | "footer" | "form" | "header" | "hgroup"
            | "legend" | "listing" | "main" | "menu" | "nav" | "option" | "search" | "tbody"
            | "tfoot" | "thead" => Self::RareBlock,
            "rp" | "rt" | "script" | "style" => Self::Hidden,
            "rb" | "ruby" => Self::Ruby,
            "a" | "b" | "code" | "em" | "font" | "i" | "img" | "small" | "span" | "strong"
            | "sub" | "sup" | "u" | "wbr" => Self::Inline,
            _ => return None,
        })
    }
}

/// Returns whether `text` has an entity, an end tag, or the start tag of a common element. A
/// dictionary's note such as `<f>` is none of these.
pub(super) fn is_html(text: &str) -> bool {
    let last_tag_end = LazyCell::new(|| text.rfind('>'));
    let is_markup = |at: usize| {
        let rest = &text[at + 1..];
        let name =
            rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '#').next().unwrap_or("");
        match (text.as_bytes()[at], rest[name.len()..].chars().next()) {
            (b'&', Some(';')) => name.len() > 1,
            (b'<', Some('/')) if name.is_empty() => rest[1..].starts_with(char::is_alphabetic),
            (b'<', Some('>' | '/' | ' ')) => {
                Element::named(name.to_ascii_lowercase().as_bytes())
                    .is_some_and(|element| !matches!(element, Element::RareBlock))
                    && *last_tag_end > Some(at)
            }
            _ => false,
        }
    };
    text.len() <= MAX_BYTES && memchr2_iter(b'<', b'&', text.as_bytes()).any(is_markup)
}

/// Returns the visible text of `html`, with a line break wherever a browser would start a line.
pub(super) fn visible_text(html: &str) -> String {
    let mut text = Vec::with_capacity(html.len());
    let mut is_hidden = false;
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        let (name, opens) = match event {
            CallbackEvent::OpenStartTag { name } => (name, true),
            CallbackEvent::EndTag { name } => (name, false),
            CallbackEvent::String { value } if !is_hidden => {
                text.extend(value.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }));
                return None;
            }
            _ => return None,
        };
        match Element::named(name)? {
            Element::Line => text.push(b'\n'),
            Element::Block | Element::RareBlock => text.push(b' '),
            Element::Hidden => is_hidden = opens,
            // HTML allows the end tag of `rt` to be omitted.
            Element::Ruby => is_hidden = false,
            Element::Inline => {}
        }
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(html, WithoutErrors(emitter)).finish();
    String::from_utf8(text).unwrap_or_default()
}

/// Turns off the tokenizer's search for errors, which a browser would ignore too.
struct WithoutErrors<E>(E);

impl<E: Emitter> ForwardingEmitter for WithoutErrors<E> {
    type Token = E::Token;

    fn inner(&mut self) -> &mut impl Emitter<Token = E::Token> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }
}
