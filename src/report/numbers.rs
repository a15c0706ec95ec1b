//! Numbers as the site writes them.

/// Two decimals, or two significant digits below 0.01.
pub(super) fn milliseconds(time: f64) -> String {
    if time > 0.0 && time < 0.01 {
        significant(time, 2) + "ms"
    } else {
        format!("{time:.2}ms")
    }
}

pub(super) fn significant(value: f64, digits: usize) -> String {
    format!("{value:.*}", decimals_for(value, digits))
}

/// Three significant digits, without trailing zeros.
pub(super) fn megabytes(memory: f64) -> String {
    let rounded: f64 = format!("{memory:.2e}").parse().unwrap_or(memory);
    format!("{rounded}MB")
}

/// One decimal. A score that is not full, or not zero, never reads as if it were.
pub(super) fn score(score: Option<f64>) -> String {
    match score {
        Some(score) if score > 0.0 && score < 100.0 => {
            format!("{:.1}", rounded_score(score).clamp(0.1, 99.9))
        }
        Some(score) => format!("{score:.1}"),
        None => "-".to_owned(),
    }
}

/// To one decimal, unless that would make it 0 or 100.
pub(super) fn rounded_score(score: f64) -> f64 {
    Some((score * 10.0).round() / 10.0)
        .filter(|&rounded| rounded > 0.0 && rounded < 100.0)
        .unwrap_or(score)
}

/// The decimals that show `digits` significant digits, once the value is rounded to them.
fn decimals_for(value: f64, digits: usize) -> usize {
    let scientific = format!("{value:.*e}", digits - 1);
    let exponent: isize = scientific
        .split_once('e')
        .and_then(|(_, exponent)| exponent.parse().ok())
        .unwrap_or(0);
    (digits as isize - 1 - exponent).max(0) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_two_decimals_or_two_digits() {
        let written =
            [116.456, 0.4, 0.01, 0.00996, 0.0042, 0.000_123, 0.0001, 0.0].map(milliseconds);
        assert_eq!(
            written,
            [
                "116.46ms",
                "0.40ms",
                "0.01ms",
                "0.010ms",
                "0.0042ms",
                "0.00012ms",
                "0.00010ms",
                "0.00ms"
            ]
        );
    }

    #[test]
    fn memory_has_three_digits_without_trailing_zeros() {
        let written = [4.2199, 54.0, 200.04, 99.96, 1234.0, 0.000_123_44, 0.0].map(megabytes);
        assert_eq!(
            written,
            [
                "4.22MB",
                "54MB",
                "200MB",
                "100MB",
                "1230MB",
                "0.000123MB",
                "0MB"
            ]
        );
    }

    #[test]
    fn a_score_with_a_failure_is_never_full() {
        let written = [
            Some(100.0),
            Some(99.999),
            Some(100.0 / 6.0),
            Some(6.25),
            Some(0.001),
            Some(0.0),
            None,
        ]
        .map(score);
        assert_eq!(written, ["100.0", "99.9", "16.7", "6.3", "0.1", "0.0", "-"]);
    }
}
