//! Picks a word from a seed, in a way that does not depend on the order of the words.

use std::hash::Hasher;

use siphasher::sip::SipHasher24;

use super::word::Word;

/// Returns the word with the lowest hash for `seed`, or `None` if there are no words.
pub(in crate::engine) fn lowest_hash<'a>(
    seed: &str,
    words: impl IntoIterator<Item = &'a Word>,
) -> Option<&'a Word> {
    let hash = hasher(seed);
    words.into_iter().min_by_key(|&word| (hash(word), word))
}

/// Sorts `words` by their hash for `seed`, lowest first.
pub(in crate::engine) fn sort_by_hash(seed: &str, words: &mut [&Word]) {
    let hash = hasher(seed);
    words.sort_by_cached_key(|&word| (hash(word), word));
}

/// Returns the function that hashes a word for `seed`.
///
/// The hash is SipHash-2-4 with an all-zero key, computed over the seed, the byte 0xFF and the
/// word. A seed must pick the same word in every release, so none of these details may change.
fn hasher(seed: &str) -> impl Fn(&Word) -> u64 {
    let mut seeded = SipHasher24::new_with_keys(0, 0);
    seeded.write(seed.as_bytes());
    seeded.write(&[0xFF]);
    move |word| {
        let mut hasher = seeded;
        hasher.write(word.as_str().as_bytes());
        hasher.finish()
    }
}
