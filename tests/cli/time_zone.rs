//! Tests that the date follows the time zone.

use jiff::tz::offset;

use crate::harness::{Run, Scratch};

/// Checks that a daily game dealt with `variables` has the date of `hours` ahead of UTC.
fn assert_day_is_at_offset(variables: &[(&str, &str)], hours: i8) {
    let today = || offset(hours).to_datetime(jiff::Timestamp::now()).date().to_string();
    let game = Scratch::new();
    let mut deal = game.command("new --daily --format {day}");
    let (before, day, after) = (today(), Run::of(deal.envs(variables.to_vec()), "").ok(), today());
    assert!([before, after].contains(&day.trim_end().to_owned()), "{variables:?}: {day}");
}

#[test]
fn the_date_follows_daylight_saving() {
    let today = offset(0).to_datetime(jiff::Timestamp::now()).day_of_year();
    let (last_month, next_month) = ((today + 335) % 365 + 1, (today + 30) % 365 + 1);
    // The clocks of this zone move from UTC-12 to UTC+12, so the two times never have the same date.
    let zone = |start, end| format!("WIN12SUM-12,J{start},J{end}");
    assert_day_is_at_offset(&[("TZ", &zone(last_month, next_month))], 12);
    assert_day_is_at_offset(&[("TZ", &zone(next_month, last_month))], -12);
    // Israel changes its clocks at hour 26 of a Thursday.
    let deal = Scratch::new();
    Run::of(deal.command("new --daily").env("TZ", "IST-2IDT,M3.4.4/26,M10.5.0"), "").ok();
}

#[test]
#[ignore = "needs tzdata"]
fn the_date_follows_a_zone_that_is_named() {
    for (folder, name, hours) in [("Etc", "GMT+12", -12), ("Pacific", "Kiritimati", 14)] {
        let system = format!("/usr/share/zoneinfo/{folder}");
        for zone in [format!("{folder}/{name}"), format!(":{system}/{name}")] {
            assert_day_is_at_offset(&[("TZ", &zone)], hours);
        }
        assert_day_is_at_offset(&[("TZ", &format!(":{name}")), ("TZDIR", &system)], hours);
    }
    assert_day_is_at_offset(&[("TZ", "pacific/kiritimati")], 14);
}

#[test]
fn an_unknown_time_zone_causes_a_warning_only_when_the_date_is_needed() {
    let game = Scratch::new();
    game.write("one.txt", "a");
    let in_unknown_zone = |line| Run::of(game.command(line).env("TZ", "Nowhere/Town"), "");
    in_unknown_zone("new").ok();
    in_unknown_zone("stats").ok();
    in_unknown_zone("new --daily --list one.txt").warns("Nowhere/Town");
    in_unknown_zone("guess a").ok();
    in_unknown_zone("stats").warns("UTC");
}

#[test]
fn the_date_is_local_and_a_bad_time_zone_silently_counts_as_utc() {
    // The two zones are 24 hours apart, so their dates always differ.
    for (zone, hours) in [("EAST-12", 12), ("WEST12", -12), ("Nowhere/Land", 0)] {
        let date =
            || jiff::tz::offset(hours).to_datetime(jiff::Timestamp::now()).date().to_string();
        let game = Scratch::new();
        let before = date();
        Run::of(game.command("new").env("TZ", zone), "").ok();
        game.text("give-up");
        assert!([before, date()].contains(&game.fields("history", "{date}")), "{zone}");
    }
}
