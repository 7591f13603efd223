//! Today's date.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::variables;
use crate::error::{Result, Usage, excerpt};
use crate::output::Console;

/// The local date, by `TZ` or else the system's zone.
pub(super) fn today(console: &Console) -> Result<Date> {
    let now = Timestamp::try_from(SystemTime::now()).map_err(|_| Usage::ClockFarOff)?;
    Ok(local_zone(console).to_datetime(now).date())
}

/// A system that has no zone is in UTC, but a `TZ` that cannot be read is a mistake.
fn local_zone(console: &Console) -> TimeZone {
    if let Ok(zone) = TimeZone::try_system() {
        return zone;
    }
    if let Some(name) = variables::get("TZ") {
        console.warn(&format!(
            "TZ is `{}`, which is no known time zone, so the date is UTC's. Set it to one such as Europe/Berlin, or unset it.",
            excerpt(name.display().to_string())
        ));
    }
    TimeZone::UTC
}
