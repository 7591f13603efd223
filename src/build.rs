//! The build script.
//!
//! Cargo tracks the message files that are embedded in the binary, but not their folder. This
//! script makes Cargo rebuild when a file for a new language is added to that folder.

fn main() {
    println!("cargo::rerun-if-changed=src/output/messages");
}
