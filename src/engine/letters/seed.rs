//! Choosing one of some words by a text, whatever their order.

use std::hash::Hasher;

use siphasher::sip::SipHasher24;

use super::word::Word;

/// The word with the lowest SipHash-2-4, under a key of zeros, of the seed, a
/// byte 0xFF and the word. Released seeds depend on every detail of this.
pub(in crate::engine) fn lowest_hash<'a>(
    seed: &str,
    words: impl IntoIterator<Item = &'a Word>,
) -> Option<&'a Word> {
    let mut seeded = SipHasher24::new_with_keys(0, 0);
    seeded.write(seed.as_bytes());
    seeded.write(&[0xFF]);
    words.into_iter().min_by_key(|&word| {
        let mut hasher = seeded;
        hasher.write(word.as_str().as_bytes());
        (hasher.finish(), word)
    })
}
