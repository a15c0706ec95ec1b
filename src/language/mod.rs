//! Builds submissions and calls them. Each language has a folder, which also holds its harness.

mod answer;
mod blame;
mod cache;
mod call_time;
mod caller;
mod compiling;
mod context;
mod declaration;
pub(crate) mod exec;
mod failure;
mod host;
mod installation;
mod lexer;
mod lexical;
mod pasted;
mod pitfall;
mod probe;
mod program;
mod recognition;
mod registry;
mod reply;
mod session;
mod shared;
mod spec;
mod spelling;
mod submission;
mod syntax;
mod toolchain;

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod native;
mod python;
mod rust;
mod swift;

pub(crate) use cache::{Entry as CacheEntry, NoCache};
pub(crate) use caller::{Call, Caller};
pub(crate) use context::BuildContext;
pub(crate) use declaration::{Binding, Declaration, Fit, convert, is_length_of};
pub(crate) use failure::{Failure, Halt};
pub(crate) use host::Settings;
pub(crate) use lexer::{Token, TokenKind, is_word_character};
pub(crate) use program::Program;
pub(crate) use registry::LANGUAGES;
#[cfg(fuzzing)]
pub(crate) use reply::check_reply;
pub(crate) use session::Query;
pub(crate) use submission::Submission;
pub(crate) use toolchain::Language;
