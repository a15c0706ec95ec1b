//! A grid that is read is written, in both notations, as the same grid.
#![no_main]

use lockjudge::Grid;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Grid>() {
        Ok(grid) => {
            for written in [format!("{grid}"), format!("{grid:#}")] {
                assert_eq!(written.parse::<Grid>().ok().as_ref(), Some(&grid));
            }
            let digits = text
                .chars()
                .filter(|digit| matches!(digit, '0' | '1'))
                .count();
            assert!(digits >= grid.side() * grid.side(), "cells were made up");
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
