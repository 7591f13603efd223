//! A flower that loses its petals.

use super::progress;
use crate::engine::Lives;
use crate::output::text::join;

/// Each digit marks the place of a petal, clockwise from the top.
const FLOWER: &str = r"    999 000
 888  .-.  111
777  (o o)  222
 666  '-'  333
    555 444
       |
   __  |  __
   \_\ | /_/
      \|/
    ___|___
    \     /
     \___/";

const PLACES: usize = 10;

pub(super) fn drawing(misses: usize, lives: Lives) -> String {
    let petals = petals(lives);
    // A flower with few petals has them evenly spaced.
    let places_left: Vec<usize> = (fallen(misses, lives)..petals)
        .map(|petal| (petal * PLACES + PLACES / 2) / petals)
        .collect();
    let mut flower = FLOWER.to_owned();
    for place in 0..PLACES {
        let petal = if places_left.contains(&place) { "(@)" } else { "   " };
        flower = flower.replace(&place.to_string().repeat(3), petal);
    }
    join(flower.lines().map(str::trim_end), "\n")
}

/// Whether the last of so many `misses` costs a petal. With over ten lives, not all do.
pub(in crate::output) fn petal_falls_at(misses: usize, lives: Lives) -> bool {
    fallen(misses, lives) > fallen(misses.saturating_sub(1), lives)
}

fn petals(lives: Lives) -> usize {
    PLACES.min(lives.get().into())
}

fn fallen(misses: usize, lives: Lives) -> usize {
    progress(petals(lives), misses, lives)
}
