//! The picture for the `flower` style: a flower that loses its petals as the lives run out.

use super::steps_shown;
use crate::engine::Lives;
use crate::output::text::join;

/// The template for the drawing. Each run of three digits marks the position of one petal, numbered
/// clockwise from the top.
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

const PETAL_POSITIONS: usize = 10;

/// Draws the flower as it looks after `misses` misses.
pub(super) fn drawing(misses: usize, lives: Lives) -> String {
    let petal_count = petal_count(lives);
    // With fewer petals than positions, spread the petals evenly around the flower.
    let positions_left: Vec<usize> = (fallen_petals(misses, lives)..petal_count)
        .map(|petal| (petal * PETAL_POSITIONS + PETAL_POSITIONS / 2) / petal_count)
        .collect();
    let mut flower = FLOWER.to_owned();
    for position in 0..PETAL_POSITIONS {
        let petal = if positions_left.contains(&position) { "(@)" } else { "   " };
        flower = flower.replace(&position.to_string().repeat(3), petal);
    }
    join(flower.lines().map(str::trim_end), "\n")
}

/// Returns whether miss number `misses`, counted from 1, makes a petal fall. The flower has at most
/// ten petals, so in a game with more lives some misses leave it unchanged.
pub(in crate::output) fn petal_falls_at(misses: usize, lives: Lives) -> bool {
    fallen_petals(misses, lives) > fallen_petals(misses.saturating_sub(1), lives)
}

fn petal_count(lives: Lives) -> usize {
    PETAL_POSITIONS.min(lives.get().into())
}

fn fallen_petals(misses: usize, lives: Lives) -> usize {
    steps_shown(petal_count(lives), misses, lives)
}
