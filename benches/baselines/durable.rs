//! The cost of one durable write: 1 kB, synced, renamed, and its folder synced.

use std::fs::{self, File};
use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut file = File::create("durable.tmp")?;
    file.write_all(&[b'x'; 1000])?;
    file.sync_all()?;
    fs::rename("durable.tmp", "durable.json")?;
    File::open(".")?.sync_all()
}
