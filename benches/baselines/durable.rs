//! A baseline that measures the cost of one durable write. It writes 1 kB to a temporary file,
//! syncs the file, renames it, and syncs the folder.

use std::fs::{self, File};
use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut file = File::create("durable.tmp")?;
    file.write_all(&[b'x'; 1000])?;
    file.sync_all()?;
    fs::rename("durable.tmp", "durable.json")?;
    File::open(".")?.sync_all()
}
