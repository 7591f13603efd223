//! Today's date.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::commands::options::environment;
use crate::error::{Result, Usage, excerpt};
use crate::output::Console;

/// Returns the local date, in the time zone that `TZ` names or else in the system's zone.
pub(in crate::commands) fn today(console: &Console) -> Result<Date> {
    let now = Timestamp::try_from(SystemTime::now()).map_err(|_| Usage::ClockFarOff)?;
    Ok(local_zone(console).to_datetime(now).date())
}

/// Returns the local date to store with a new game. Unlike [`today`], this never warns or fails,
/// because the date is only recorded and must not get in the way of playing.
pub(in crate::commands) fn date_of_deal() -> Date {
    let now = Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX);
    TimeZone::try_system().unwrap_or(TimeZone::UTC).to_datetime(now).date()
}

/// Falls back to UTC when no time zone is found. That is normal on a system without one, but an
/// invalid `TZ` is the user's mistake and gets a warning.
fn local_zone(console: &Console) -> TimeZone {
    if let Ok(zone) = TimeZone::try_system() {
        return zone;
    }
    if let Some(name) = environment::get("TZ") {
        console.warn(&format!(
            "TZ is `{}`, which is not a known time zone, so the date in UTC is used. Set it to a zone such as Europe/Berlin, or unset it.",
            excerpt(name.display().to_string())
        ));
    }
    TimeZone::UTC
}
