//! Any problem that asks for a function called `solution`.

pub(crate) mod statement;
