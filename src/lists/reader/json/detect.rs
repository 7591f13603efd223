//! Detects whether a file is JSON or lines of text.

use crate::lists::reader::tidy;

/// Returns the JSON in `text`, skipping blank lines, comments and a Markdown code fence. Returns
/// `None` if the text does not start like JSON. The JSON is not validated here.
pub(in crate::lists::reader) fn find(text: &str) -> Option<&str> {
    let mut rest = text;
    for line in text.split_inclusive('\n') {
        let content = tidy::trim(line);
        if !is_preamble(content) {
            let is_json = content.starts_with(['[', '{'])
                && !starts_with_link(content)
                && !is_heading(content, &rest[line.len()..]);
            return is_json.then(|| tidy::trim(rest).trim_end_matches('`'));
        }
        rest = &rest[line.len()..];
    }
    None
}

fn is_preamble(line: &str) -> bool {
    line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
}

/// Returns whether `line` is a heading such as `[animals]`. A heading has something `below` it,
/// so a file with only `[otter, mole]` is still reported as invalid JSON.
fn is_heading(line: &str, below: &str) -> bool {
    tidy::is_bracketed_heading(tidy::entry(tidy::strip_comment(line)))
        && !below.lines().map(tidy::trim).all(is_preamble)
}

/// Returns whether `line` starts with a Markdown link, such as `[Back](index.md)`, `[Back][1]`,
/// `[1]: index.md` or `[[Back]]`.
fn starts_with_link(line: &str) -> bool {
    let label = line.trim_start_matches(['[', ' ']);
    if label.starts_with(['"', '{']) || line.starts_with('{') {
        return false;
    }
    let Some((label, after)) = label.split_once(']') else { return false };
    !label.is_empty() && after.starts_with(['(', '[', ':', ']'])
}
