#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lockjudge::fuzzing::case_table(bytes));
