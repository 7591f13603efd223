//! Cargo watches the files that were built in, but not their folder. This makes it notice
//! the messages of a new language.

fn main() {
    println!("cargo::rerun-if-changed=src/output/messages");
}
