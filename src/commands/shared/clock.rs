//! Today's date.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::commands::options::environment;
use crate::error::{Result, Usage, excerpt};
use crate::output::Console;

/// Returns the local date, in the time zone that `TZ` names or else in the system's zone.
///
/// It uses UTC when no time zone is found. That is normal on a system without one, but an invalid
/// `TZ` is the user's mistake and gets a warning.
pub(in crate::commands) fn today(console: &Console) -> Result<Date> {
    let now = Timestamp::try_from(SystemTime::now()).map_err(|_| Usage::ClockFarOff)?;
    let offset = local_offset(now);
    // `UTC` is valid even on a system that has no zone file for it.
    if offset.is_none()
        && let Some(name) = environment::get("TZ").filter(|name| name != "UTC")
    {
        console.warn(&format!(
            "TZ is `{}`, which is not a known time zone, so the date in UTC is used. Set it to a zone such as Europe/Berlin, or unset it.",
            excerpt(name.display().to_string())
        ));
    }
    Ok(offset.unwrap_or(Offset::UTC).to_datetime(now).date())
}

/// Returns the same date as [`today`], but never warns or fails. Use it where a wrong clock or
/// time zone must not get in the way of playing.
pub(in crate::commands) fn today_quietly() -> Date {
    let now = Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX);
    local_offset(now).unwrap_or(Offset::UTC).to_datetime(now).date()
}

/// Returns the local offset from UTC at the time `now`. This uses `tz-rs`, which reads one zone
/// file, because `jiff` first lists all of the system's zones, which takes over a millisecond.
#[cfg(all(unix, not(target_os = "android")))]
fn local_offset(now: Timestamp) -> Option<Offset> {
    use tz::TimeZoneSettings as Zones;

    let chosen = std::env::var("TZDIR").ok();
    let folders = [chosen.as_deref().as_slice(), Zones::DEFAULT_DIRECTORIES].concat();
    let zones = Zones::new(&folders, Zones::DEFAULT_READ_FILE_FN);
    let zone = match std::env::var_os("TZ") {
        Some(name) => zones.parse_posix_tz(name.to_str()?),
        None => zones.parse_local(),
    };
    Offset::from_seconds(zone.ok()?.find_local_time_type(now.as_second()).ok()?.ut_offset()).ok()
}

/// Returns the local offset from UTC at the time `now`. This uses `jiff`, on the systems that
/// `tz-rs` does not support.
#[cfg(any(not(unix), target_os = "android"))]
fn local_offset(now: Timestamp) -> Option<Offset> {
    Some(jiff::tz::TimeZone::try_system().ok()?.to_offset(now))
}
