//! Small services that know nothing of problems, languages or results.

pub(crate) mod cpu;
pub(crate) mod dice;
pub(crate) mod digest;
pub(crate) mod encoding;
pub(crate) mod files;
pub(crate) mod heap;
pub(crate) mod interrupt;
pub(crate) mod lines;
pub(crate) mod listing;
pub(crate) mod locale;
pub(crate) mod report_marks;
pub(crate) mod signal;
pub(crate) mod stopwatch;
pub(crate) mod sync;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod ulimit;
