//! Today's date.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::error::{Result, Usage};

/// The local date, by `TZ` or else the system's zone.
pub(super) fn today() -> Result<Date> {
    let now = Timestamp::try_from(SystemTime::now()).map_err(|_| Usage::ClockFarOff)?;
    Ok(TimeZone::system().to_datetime(now).date())
}
