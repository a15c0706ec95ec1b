//! Builds submissions and calls them. Each language has a folder, which also holds its harness.

mod blame;
mod cache;
mod caller;
mod compiling;
mod context;
pub(crate) mod exec;
mod failure;
mod installation;
mod lexical;
mod probe;
mod program;
mod reply;
mod session;
mod submission;

mod cpp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod python;
mod rust;

use std::path::{Path, PathBuf};

pub(crate) use caller::{Call, Caller};
pub(crate) use context::{BuildContext, Settings};
pub(crate) use failure::{Failure, Halt};
use installation::installed_with;
pub(crate) use program::Program;
#[cfg(fuzzing)]
pub(crate) use reply::check_reply;
pub(crate) use submission::Submission;

use crate::results::{Fault, JudgeFault, ToolchainFault, ToolchainInfo};
use crate::sandbox::Input;

pub(crate) static LANGUAGES: [&Language; 7] = [
    &python::PYTHON,
    &java::JAVA,
    &cpp::CPP,
    &javascript::JAVASCRIPT,
    &kotlin::KOTLIN,
    &go::GO,
    &rust::RUST,
];

type Probe = fn(&Path) -> Result<Box<dyn Toolchain>, ToolchainFault>;

pub(crate) struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub is_compiled: bool,
    /// What the source is called in the sandbox. Builds are shared between files of any name, so
    /// the student's own is put back into messages afterwards.
    pub staged_name: &'static str,
    /// A right solution, for `doctor`.
    pub self_test: &'static str,
    /// Looked for on PATH, in this order.
    programs: &'static [&'static str],
    /// The commands that run this language's programs, which an `exec:` may name.
    runners: &'static [&'static str],
    install_hint: &'static str,
    /// By the text alone. It only decides whether a file beside a real solution is passed over.
    pub(super) defines_solution: fn(&str) -> bool,
    /// The fault of a source in which no `solution` fits.
    pub(super) no_solution: fn() -> Fault,
    /// Reads the cause of a death from what the runtime printed.
    pub(super) cause_of_death: fn(&str) -> Option<Fault>,
    probe: Probe,
}

trait Toolchain: Send + Sync {
    fn info(&self) -> &ToolchainInfo;

    /// Its files outside the system's folders.
    fn readable(&self) -> &[PathBuf];

    /// What it needs when an `exec:` command starts it in the ordinary way.
    fn readable_by_commands(&self) -> Vec<PathBuf> {
        self.readable().to_vec()
    }

    /// Sees every source of a run before any is built.
    fn plan(&self, _sources: &[&str], _workshop: &BuildContext) {}

    fn build(&self, source: &str, context: &BuildContext) -> Result<Program, Halt>;
}

impl Language {
    pub(super) fn of(path: &str) -> Option<&'static Self> {
        let extension = Path::new(path).extension()?.to_str()?.to_lowercase();
        LANGUAGES
            .into_iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    fn find_program(&self, named: Option<&Path>) -> Result<PathBuf, ToolchainFault> {
        let from_environment = std::env::var_os(format!("LOCKJUDGE_{}", self.name.to_uppercase()))
            .filter(|value| !value.is_empty());
        let program = match named
            .map(Path::to_owned)
            .or(from_environment.map(PathBuf::from))
        {
            Some(named) => which::which(&named).map_err(|_| ToolchainFault::NotAProgram {
                program: named.display().to_string(),
            }),
            None => {
                let found = self
                    .programs
                    .iter()
                    .find_map(|program| which::which(program).ok());
                found.ok_or_else(|| ToolchainFault::NotOnPath {
                    programs: self.programs.iter().map(|&name| name.to_owned()).collect(),
                })
            }
        };
        program.map(|program| std::path::absolute(&program).unwrap_or(program))
    }

    fn find_toolchain(&self, named: Option<&Path>) -> Result<Box<dyn Toolchain>, JudgeFault> {
        self.find_program(named)
            .and_then(|program| (self.probe)(&program))
            .map_err(|why| self.toolchain_fault(why))
    }

    fn toolchain_fault(&self, why: ToolchainFault) -> JudgeFault {
        JudgeFault::Toolchain {
            language: self.name.to_owned(),
            install: self.install_hint.to_owned(),
            why,
        }
    }

    fn info(&self, path: &Path, version: &str) -> ToolchainInfo {
        ToolchainInfo {
            language: self.name.to_owned(),
            path: path.display().to_string(),
            version: version.trim().to_owned(),
        }
    }

    fn source_input(&self, source: &str) -> (String, Input) {
        text_input(self.staged_name, source)
    }
}

fn text_input(name: &str, text: &str) -> (String, Input) {
    (name.to_owned(), Input::Text(text.to_owned()))
}

fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).into()
}
