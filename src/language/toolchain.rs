//! Each language's folder supplies a `Language`, which describes it, and a `Toolchain`, which builds it.

use std::path::{Path, PathBuf};

use super::failure::Halt;
use super::host::Host;
use super::installation::Installation;
use super::lexer::{Lexer, Token, TokenKind};
use super::pitfall::Pitfall;
use super::program::Program;
use super::spec::text_input;
use super::syntax::{Idioms, Syntax};
use crate::results::{Fault, JudgeFault, Signature, ToolchainFault, ToolchainInfo};
use crate::sandbox::StagedFile;

type Probe = fn(&Path) -> Result<Box<dyn Toolchain>, ToolchainFault>;

pub(crate) struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub is_compiled: bool,
    /// The source has this name in the sandbox, so that files of any name share a build. The student's
    /// file name is put back into messages afterwards.
    pub staged_name: &'static str,
    /// A tiny source that answers true for the official sample. It proves that the toolchain works.
    pub self_test: &'static str,
    /// The programs to look for on PATH, in this order.
    pub(super) programs: &'static [&'static str],
    /// The commands that run its programs, which an `exec:` command may name.
    pub(super) runners: &'static [&'static str],
    pub(super) install_hint: &'static str,
    pub(super) syntax: Syntax,
    /// A returned array is a bare pointer, so the judge must supply its length.
    pub returns_bare_arrays: bool,
    /// Makes the fault for a source that has no `solution` with a fitting signature.
    pub(super) no_solution: fn(&Signature) -> Fault,
    /// Reads the cause of a process's death from what the runtime printed.
    pub(super) cause_of_death: fn(&str) -> Option<Fault>,
    /// Lists the known ways in which a toolchain's version can fail right code.
    pub(super) pitfalls: fn() -> &'static [Pitfall],
    pub(super) probe: Probe,
}

pub(super) trait Toolchain: Send + Sync {
    fn installation(&self) -> &Installation;

    /// Lists the files that it needs when an `exec:` command starts it, without the harness.
    fn readable_by_commands(&self) -> Vec<PathBuf> {
        self.installation().readable.clone()
    }

    /// Sees every source of a run before any is built.
    fn plan(&self, _sources: &[&str], _signature: &Signature, _host: &Host) {}

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt>;

    /// Builds with checks for overruns, where the language does not always have them.
    fn build_checked(
        &self,
        _source: &str,
        _signature: &Signature,
        _host: &Host,
    ) -> Option<Result<Program, Halt>> {
        None
    }
}

impl Language {
    pub fn lexer<'a>(&self, source: &'a str) -> Lexer<'a> {
        Lexer::new(source, self.syntax.enclosures)
    }

    /// Lists a source's tokens, without its comments.
    pub fn tokens<'a>(&self, source: &'a str) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.lexer(source)
            .filter(|token| token.kind != TokenKind::Comment)
    }

    /// Puts a space in the place of each comment and literal, so that a pattern matches only code.
    pub(super) fn code_of(&self, source: &str) -> String {
        let (mut code, mut copied_to) = (String::new(), 0);
        for token in self.lexer(source) {
            if matches!(token.kind, TokenKind::Comment | TokenKind::Literal) {
                code.extend([&source[copied_to..token.span.start], " "]);
                copied_to = token.span.end;
            }
        }
        code + &source[copied_to..]
    }

    /// Looks only at the text. It decides whether a file beside a real solution is passed over.
    pub fn defines_solution(&self, source: &str) -> bool {
        (self.syntax.defines_solution)(&self.code_of(source))
    }

    pub fn idioms(&self) -> &Idioms {
        &self.syntax.idioms
    }

    pub(super) fn find_program(&self, named: Option<&Path>) -> Result<PathBuf, ToolchainFault> {
        let from_environment = std::env::var_os(format!("LOCKJUDGE_{}", self.name.to_uppercase()))
            .filter(|value| !value.is_empty());
        let program = match named.or(from_environment.as_deref().map(Path::new)) {
            Some(named) => which::which(named).map_err(|_| ToolchainFault::NotAProgram {
                program: named.display().to_string(),
            }),
            None => {
                let on_path = self.programs.iter().flat_map(which::which);
                // Windows puts a `python.exe` there that only opens its store.
                let is_stub = |path: &PathBuf| path.iter().any(|part| part == "WindowsApps");
                let (stubs, real): (Vec<_>, Vec<_>) = on_path.partition(is_stub);
                let found = real.into_iter().next().or_else(|| self.beside_the_judge());
                found
                    .or(stubs.into_iter().next())
                    .ok_or_else(|| ToolchainFault::NotOnPath {
                        programs: self.programs.iter().map(|&name| name.to_owned()).collect(),
                    })
            }
        };
        program.map(|program| std::path::absolute(&program).unwrap_or(program))
    }

    /// A wheel puts the judge beside the Python that installed it. In conda on Windows, that is one folder up.
    fn beside_the_judge(&self) -> Option<PathBuf> {
        let judge = dunce::canonicalize(std::env::current_exe().ok()?).ok()?;
        let folders = judge
            .ancestors()
            .skip(1)
            .take(if cfg!(windows) { 2 } else { 1 });
        let paths = folders.flat_map(|folder| self.programs.iter().map(|name| folder.join(name)));
        paths.flat_map(which::which).next()
    }

    /// Picks among the commands for Debian, macOS and Windows.
    pub(super) const fn hint_for_this_system(
        [debian, macos, windows]: [&'static str; 3],
    ) -> &'static str {
        if cfg!(windows) {
            windows
        } else if cfg!(target_os = "macos") {
            macos
        } else {
            debian
        }
    }

    pub(super) fn toolchain_fault(&self, why: ToolchainFault) -> JudgeFault {
        JudgeFault::Toolchain {
            language: self.name.to_owned(),
            install: self.install_hint.to_owned(),
            why,
        }
    }

    pub(super) fn info(&self, path: &Path, version: &str) -> ToolchainInfo {
        ToolchainInfo {
            language: self.name.to_owned(),
            path: path.display().to_string(),
            version: version.trim().to_owned(),
        }
    }

    pub(super) fn source_input(&self, source: &str) -> (String, StagedFile) {
        text_input(self.staged_name, source)
    }
}

/// A language's `self_test` has this signature, whatever the run's problem is.
pub(super) fn self_test_signature() -> Signature {
    let text = "solution(key: int[][], lock: int[][]) -> bool";
    text.parse().expect("the signature is valid")
}
