//! The environment's variables. An empty one is unset.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;

use crate::error::{Result, Usage};

pub(super) fn get(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The `flag`, or else the variable `name` as `parse` reads it.
pub(super) fn below<T, E: Display>(
    flag: Option<T>,
    name: &'static str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<Option<T>> {
    if flag.is_some() {
        return Ok(flag);
    }
    let Some(value) = get(name) else { return Ok(None) };
    let value = value.display().to_string();
    match parse(&value) {
        Ok(setting) => Ok(Some(setting)),
        Err(error) => Err(Usage::BadVariable { name, value, expected: error.to_string() }.into()),
    }
}
