//! Finds a hint for a secret that is not in the word list, from a model of how words are spelled.
//!
//! The model gives the chance of each letter, or of the end of the word, after the letters before
//! it, which are its context. A long context predicts best but is rare, so it is blended with the
//! shorter ones by Kneser-Ney smoothing. The hint fills in the blanks with the likeliest words
//! (a beam search), and suggests the letter that they most probably contain.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::unicode::is_mark;
use crate::engine::letters::word::BLANK;

/// The most letters in a context.
const CONTEXT: usize = 6;
/// The number of likeliest words that are kept after each letter.
const BEAM: usize = 300;
/// What a count of 0, 1, 2 or more loses to the estimate of the next shorter context.
const DISCOUNTS: [f64; 4] = [0.0, 0.75, 1.35, 1.9];
/// A small list is trusted less: each shorter estimate also gets this weight, divided by the number
/// of letters that the model has seen.
const DOUBT: f64 = 100_000.0;
/// The limit on that weight, without which a list of a few words would teach the model nothing.
const MAX_DOUBT: f64 = 5.0;

/// A number for each letter of the alphabet, and for the two cases below.
type Symbol = usize;
const SYMBOL_BITS: usize = 9;
const MAX_SYMBOL: u64 = (1 << SYMBOL_BITS) - 1;
/// The start or end of a word. Spaces, digits and punctuation end a word too.
const EDGE: Symbol = 0;
/// A letter outside the alphabet, or one of the rarest in an alphabet that has too many to number.
const OTHER: Symbol = 1;

/// A context packed into an integer, with the latest letter in the highest bits. The lowest bits
/// are left free for the symbol that follows, and with that symbol it is called a run. The empty
/// context at the start of a word is 0.
type Context = u64;

fn followed_by(context: Context, symbol: Symbol) -> Context {
    let older = context >> (2 * SYMBOL_BITS) << SYMBOL_BITS;
    if symbol == EDGE { 0 } else { (symbol as u64) << (CONTEXT * SYMBOL_BITS) | older }
}

/// Returns the latest `length` letters of a context or a run.
fn ending(context: Context, length: usize) -> Context {
    let unused = (CONTEXT + 1 - length) * SYMBOL_BITS;
    context >> unused << unused
}

/// A way to fill the first cells of a word.
struct Filling {
    chance: f64,
    context: Context,
    letters: Vec<Symbol>,
}

/// What the words of a list say about spelling. Building it is most of the cost of a hint.
pub struct SpellingModel {
    symbols: FxHashMap<Letter, Symbol>,
    rules: LetterRules,
    /// Each symbol of each word, packed with its context. Sorting puts together the runs whose
    /// contexts end alike, so that a binary search finds them.
    runs: Vec<u64>,
    /// The chance of each symbol, for the contexts that have been needed, by length and letters.
    chances: FxHashMap<(usize, u64), Rc<[f64]>>,
}

impl SpellingModel {
    /// Learns from normalised `words`. `alphabet` starts with the most frequent letter.
    pub(in crate::engine) fn new<'a>(
        words: impl Iterator<Item = &'a str>,
        alphabet: &[Letter],
        rules: LetterRules,
    ) -> Self {
        let symbols = alphabet.iter().copied().zip(OTHER + 1..1 << SYMBOL_BITS).collect();
        let model = Self { symbols, rules, runs: Vec::new(), chances: FxHashMap::default() };
        let (mut runs, mut context) = (Vec::new(), 0);
        for word in words {
            for symbol in
                word.chars().filter(|&c| !is_mark(c)).map(|c| model.symbol(c)).chain([EDGE])
            {
                if symbol != EDGE || context != 0 {
                    runs.push(context | symbol as u64);
                }
                context = followed_by(context, symbol);
            }
        }
        runs.sort_unstable();
        Self { runs, ..model }
    }

    /// Returns the letter in `choices` that is most likely to fill a blank of `pattern`, or `None` if
    /// there are no choices. Ties go to the earlier choice.
    pub(in crate::engine) fn likeliest_letter(
        &mut self,
        pattern: &str,
        choices: &[Letter],
    ) -> Option<Letter> {
        let untried: Vec<Symbol> =
            choices.iter().filter_map(|it| self.symbols.get(it).copied()).collect();
        let cells = pattern.chars().filter(|&c| !is_mark(c));
        let cells: Vec<Option<Symbol>> =
            cells.map(|c| (c != BLANK).then(|| self.symbol(c))).collect();
        let mut miss_chances = [1.0; 1 << SYMBOL_BITS];
        for word in cells.split(|&cell| cell == Some(EDGE)) {
            let fillings = self.fill(word, &untried);
            for &symbol in &untried {
                let hits = fillings.iter().filter(|it| it.letters.contains(&symbol));
                miss_chances[symbol] *= 1.0 - hits.map(|it| it.chance).sum::<f64>();
            }
        }
        let miss_chance = |letter| self.symbols.get(&letter).map_or(1.0, |&it| miss_chances[it]);
        choices.iter().copied().min_by(|&a, &b| miss_chance(a).total_cmp(&miss_chance(b)))
    }

    fn symbol(&self, c: char) -> Symbol {
        let letter = self.rules.letter_of(c);
        letter.map_or(EDGE, |letter| self.symbols.get(&letter).copied().unwrap_or(OTHER))
    }

    /// Returns the likeliest ways to fill the blanks of `word`, which are its `None` cells.
    fn fill(&mut self, word: &[Option<Symbol>], untried: &[Symbol]) -> Vec<Filling> {
        let mut beam = vec![Filling { chance: 1.0, context: 0, letters: Vec::new() }];
        for cell in word.iter().chain([&Some(EDGE)]) {
            let mut steps = Vec::new();
            for (index, filling) in beam.iter().enumerate() {
                let chances = self.chances_after(filling.context);
                let symbols = if cell.is_some() { cell.as_slice() } else { untried };
                steps.extend(symbols.iter().map(|&it| (filling.chance * chances[it], index, it)));
            }
            if steps.len() > BEAM {
                steps.select_nth_unstable_by(BEAM, |a, b| {
                    b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2)))
                });
                steps.truncate(BEAM);
            }
            let total: f64 = steps.iter().map(|&(chance, ..)| chance).sum();
            let extended = steps.into_iter().map(|(chance, index, symbol)| Filling {
                chance: chance / total,
                context: followed_by(beam[index].context, symbol),
                letters: [&beam[index].letters[..], &[symbol]].concat(),
            });
            beam = extended.collect();
        }
        beam
    }

    /// Returns the chance of each symbol after `context`.
    fn chances_after(&mut self, context: Context) -> Rc<[f64]> {
        // The start of the word counts as one more symbol of a context that reaches it.
        let letters = (0..CONTEXT).take_while(|&length| context != ending(context, length)).count();
        self.blended(context, CONTEXT.min(letters + 1), true)
    }

    /// Returns the chances after the latest `length` letters of `context`. `is_longest` says whether
    /// those are all of its letters.
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    fn blended(&mut self, context: Context, length: usize, is_longest: bool) -> Rc<[f64]> {
        let key = (length, ending(context, length));
        if let Some(chances) = self.chances.get(&key) {
            return Rc::clone(chances);
        }
        let size = self.symbols.len() + 2;
        let shorter = match length {
            0 => vec![1.0 / size as f64; size].into(),
            _ => self.blended(context, length - 1, false),
        };
        let start = self.runs.partition_point(|&run| ending(run, length) < key.1);
        let end = self.runs.partition_point(|&run| ending(run, length) <= key.1);
        // Kneser-Ney: a shorter context counts a symbol once for each different letter before it.
        let (mut counts, mut counted_after) = (vec![0_usize; size], vec![Context::MAX; size]);
        for &run in &self.runs[start..end] {
            let (symbol, longer) = ((run & MAX_SYMBOL) as usize, ending(run, length + 1));
            counts[symbol] += usize::from(is_longest || counted_after[symbol] != longer);
            counted_after[symbol] = longer;
        }
        let kept = |count: usize| count as f64 - DISCOUNTS[count.min(3)];
        let total =
            counts.iter().sum::<usize>() as f64 + (DOUBT / self.runs.len() as f64).min(MAX_DOUBT);
        let given_up = total - counts.iter().copied().map(kept).sum::<f64>();
        let blend = |(&count, shorter): (&usize, &f64)| (kept(count) + given_up * shorter) / total;
        Rc::clone(
            self.chances.entry(key).or_insert(counts.iter().zip(&*shorter).map(blend).collect()),
        )
    }
}
