//! A baseline that measures the cost of starting a Rust program.

fn main() {}
