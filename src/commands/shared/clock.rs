//! Today's date.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::commands::options::environment;
use crate::error::{Result, Usage, excerpt};
use crate::output::Console;

/// Returns the local date, in the time zone that `TZ` names or else in the system's zone.
///
/// It uses UTC when no time zone is found. That is normal on a system without one, but an invalid
/// `TZ` is the user's mistake and gets a warning.
pub(in crate::commands) fn today(console: &Console) -> Result<Date> {
    Timestamp::try_from(SystemTime::now()).map_err(|_| Usage::ClockFarOff)?;
    if let (Err(_), Some(name)) = (TimeZone::try_system(), environment::get("TZ")) {
        console.warn(&format!(
            "TZ is `{}`, which is not a known time zone, so the date in UTC is used. Set it to a zone such as Europe/Berlin, or unset it.",
            excerpt(name.display().to_string())
        ));
    }
    Ok(today_quietly())
}

/// Returns the same date as [`today`], but never warns or fails. Use it where a wrong clock or
/// time zone must not get in the way of playing.
pub(in crate::commands) fn today_quietly() -> Date {
    let now = Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX);
    TimeZone::try_system().unwrap_or(TimeZone::UTC).to_datetime(now).date()
}
