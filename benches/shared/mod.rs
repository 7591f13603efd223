//! Finds the dictionaries that the benchmarks read.

use std::path::PathBuf;
use std::{env, fs};

pub(crate) type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Returns the path of the dictionary `file` that the Debian `package` installs. An environment
/// variable with the package's name in capitals, such as `WAMERICAN`, overrides the path.
pub(crate) fn dictionary(package: &str, file: &str) -> Result<PathBuf> {
    let variable = package.to_uppercase();
    let path = env::var_os(&variable)
        .map_or_else(|| PathBuf::from("/usr/share/dict").join(file), PathBuf::from);
    fs::canonicalize(&path).map_err(|error| {
        let path = path.display();
        format!("{path}: {error}. Run `apt-get install {package}`, or set {variable} to the file.")
            .into()
    })
}
