//! The languages, one file each.

mod cpp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod lexical;
mod python;
mod rust;
mod warm_compiler;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::failure::Halt;
use super::program::Program;
use super::workshop::Workshop;
use crate::outcome::ToolchainInfo;
use crate::sandbox::Input;
use crate::text::io_cause;

pub(crate) static LANGUAGES: [&Language; 7] =
    [&python::PYTHON, &java::JAVA, &cpp::CPP, &javascript::JAVASCRIPT, &kotlin::KOTLIN, &go::GO, &rust::RUST];

type Probe = fn(&Path) -> Result<Box<dyn Toolchain>, String>;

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
    pub(super) runners: &'static [&'static str],
    install_hint: &'static str,
    /// By the text alone. It only decides whether a file beside a real solution is passed over.
    pub(super) defines_solution: fn(&str) -> bool,
    probe: Probe,
}

pub(super) trait Toolchain: Send + Sync {
    fn info(&self) -> &ToolchainInfo;

    /// Its files outside the system's folders.
    fn readable(&self) -> &[PathBuf];

    /// What it needs when an `exec:` command starts it in the ordinary way.
    fn readable_by_commands(&self) -> Vec<PathBuf> {
        self.readable().to_vec()
    }

    /// Sees every source of a run before any is built.
    fn plan(&self, _sources: &[&str], _workshop: &Workshop) {}

    fn build(&self, source: &str, workshop: &Workshop) -> Result<Program, Halt>;
}

impl Language {
    pub(super) fn of(path: &str) -> Option<&'static Self> {
        let extension = Path::new(path).extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    fn find_program(&self, named: Option<&Path>) -> Result<PathBuf, String> {
        let from_environment =
            std::env::var_os(format!("LOCKJUDGE_{}", self.name.to_uppercase())).filter(|value| !value.is_empty());
        let program = match named.map(Path::to_owned).or(from_environment.map(PathBuf::from)) {
            Some(named) => {
                which::which(&named).map_err(|_| format!("{} is not a program that can be run", named.display()))
            }
            None => {
                let found = self.programs.iter().find_map(|program| which::which(program).ok());
                found.ok_or_else(|| format!("{} is not on PATH", self.programs.join(" or ")))
            }
        };
        program.map(|program| std::path::absolute(&program).unwrap_or(program))
    }

    pub(super) fn find_toolchain(&self, named: Option<&Path>) -> Result<Box<dyn Toolchain>, String> {
        let toolchain = self.find_program(named).and_then(|program| (self.probe)(&program));
        toolchain.map_err(|cause| {
            format!("{cause}; install it ({}), or name another with --toolchain {}=PATH", self.install_hint, self.name)
        })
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

/// What a toolchain says about itself, on either stream. It runs as the user would run it, so that
/// a version manager or a virtual environment makes its usual choice. No submitted code is involved.
fn ask(program: &Path, arguments: &[&str]) -> Result<String, String> {
    hear(Command::new(program).args(arguments))
}

fn hear(command: &mut Command) -> Result<String, String> {
    let program = PathBuf::from(command.get_program());
    // These slow a start, or put their own words into the answer.
    command.stdin(Stdio::null()).env_remove("NODE_EXTRA_CA_CERTS").env_remove("NODE_OPTIONS").env("LC_ALL", "C.UTF-8");
    let output =
        command.output().map_err(|error| format!("{} does not start: {}", program.display(), io_cause(&error)))?;
    let streams = if output.status.success() { [output.stdout, output.stderr] } else { [output.stderr, output.stdout] };
    let text = String::from_utf8_lossy(&streams.concat()).into_owned();
    if output.status.success() {
        Ok(text)
    } else {
        Err(format!("{} does not work: {}", program.display(), text.lines().next().unwrap_or("it failed")))
    }
}

/// Whether a version such as `1.26.3` or `17` is this one or later.
fn is_at_least(version: &str, least: &[u32]) -> bool {
    version
        .split(|character: char| !character.is_ascii_digit())
        .map_while(|part| part.parse::<u32>().ok())
        .ge(least.iter().copied())
}

/// A program, and the libraries and headers of its installation. Never the whole prefix, which may be a home folder.
pub(super) fn installed_with(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_else(|_| program.to_owned());
    let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let parts =
        prefix.into_iter().flat_map(|prefix| ["lib", "lib64", "libexec", "include"].map(|part| prefix.join(part)));
    parts.chain([program.to_owned()]).filter(|path| path.exists()).collect()
}

/// ccache poses as the compiler, but needs its own folders.
fn behind_ccache(program: &Path) -> PathBuf {
    let is_wrapper = |path: &Path| path.canonicalize().is_ok_and(|real| real.ends_with("ccache"));
    let behind = || which::which_all(program.file_name()?).ok()?.find(|path| !is_wrapper(path));
    is_wrapper(program).then(behind).flatten().unwrap_or_else(|| program.to_owned())
}
