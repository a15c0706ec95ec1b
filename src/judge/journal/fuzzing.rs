//! What must hold for any bytes at all.

use super::read;
use super::record::{self, Fact};
use crate::results::Expectation;

pub(crate) fn check(bytes: &[u8]) {
    if let Ok(survey) = read::records(bytes, drop) {
        let (whole, torn) = bytes.split_at(survey.whole_bytes as usize);
        assert!(!torn.contains(&b'\n') && whole.last().is_none_or(|&last| last == b'\n'));
    }
    // A fuzzer cannot guess a checksum, so each line's JSON is also tried without one.
    for line in bytes.split(|&byte| byte == b'\n') {
        let Ok(record) = serde_json::from_slice(line.get(9..).unwrap_or_default()) else {
            continue;
        };
        let written = record::encode(&record);
        assert_eq!(
            record::decode(&written).map(|record| record::encode(&record)),
            Some(written)
        );
        if let (_, Fact::Call(call)) = record {
            let result = call.into_attempt().judge(Expectation::scored(true));
            assert!(result.verdict() != crate::Verdict::Pass || result.answer() == Some(true));
        }
    }
}
