//! Runs GCC or Clang, on C or on C++.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::checks::Build;
use super::{HARNESS_HEADER, HARNESS_SOURCES, checks, harness_inputs};
use crate::language::cache::Entry;
use crate::language::compiling::OUT;
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::{Installation, behind_ccache, installed_with};
use crate::language::lexical::pattern;
use crate::language::probe::{ask, require};
use crate::language::program::{Freshness, Program};
use crate::language::spec::{file_input, text_input, variable, words};
use crate::language::toolchain::Language;
use crate::results::{Signature, ToolchainFault};
use crate::sandbox::{Spec, StagedFile};
use crate::support::digest::digest;

/// Hidden visibility keeps a student's global called `read` from replacing the C library's.
const FLAGS: [&str; 6] = [
    "-O2",
    "-fvisibility=hidden",
    "-w",
    "-pipe",
    "-pthread",
    "-fdiagnostics-color=never",
];
/// Binding now spares every fork the first call of each library function.
#[cfg(target_os = "linux")]
const LINKING: [&str; 2] = ["-s", "-Wl,-z,now"];
#[cfg(windows)]
const LINKING: [&str; 2] = ["-static", "-Wl,--stack,268435456"];
#[cfg(not(any(target_os = "linux", windows)))]
const LINKING: [&str; 0] = [];
/// On Linux the harness is a shared library, so that no global of a submission can take the place of a
/// function that the harness calls. The program loads it by the path at which it was linked.
const HARNESS_FILE: &str = if cfg!(target_os = "linux") {
    "harness.so"
} else {
    "harness.o"
};
const HARNESS_FLAGS: &[&str] = if cfg!(target_os = "linux") {
    &[
        "-O1",
        "-shared",
        "-fPIC",
        "-fvisibility=default",
        "-Wl,-z,now",
    ]
} else {
    &["-O1", "-c"]
};

/// The names and texts of a language's own part of the harness. The first includes all the rest.
type HarnessFiles = &'static [(&'static str, &'static str)];

pub struct Compiler {
    pub installation: Installation,
    language: &'static Language,
    own_harness: HarnessFiles,
}

impl Compiler {
    pub fn of(
        program: &Path,
        language: &'static Language,
        own_harness: HarnessFiles,
    ) -> Result<Self, ToolchainFault> {
        let program = behind_ccache(program);
        let version = ask(&program, &["--version"])?;
        // GCC states its version after the distributor's name, which is in parentheses.
        if version.contains("Free Software Foundation")
            && let Some((_, number)) = version.split_once(") ")
        {
            require(&program, number, "GCC", &[8])?;
        }
        let mut readable = installed_with(&program);
        if let Ok(real) = program.canonicalize()
            && let Some(prefix) = real.ancestors().nth(2)
        {
            // A self-contained toolchain keeps its assembler, linker and system root here.
            let target = ask(&program, &["-dumpmachine"])?;
            readable.push(prefix.join("bin"));
            readable.extend(target.lines().next().map(|target| prefix.join(target)));
        }

        let info = language.info(&program, version.lines().next().unwrap_or_default());
        Ok(Self {
            installation: Installation::with_binutils(info, readable),
            language,
            own_harness,
        })
    }

    pub fn key(&self, parts: &[&str]) -> String {
        let info = &self.installation.info;
        let mut tools = vec![info.path.as_str(), &info.version];
        tools.extend(self.own_harness.iter().map(|&(_, text)| text));
        digest([&tools[..], &HARNESS_SOURCES, &FLAGS[..], &LINKING, parts].concat())
    }

    pub fn key_of_build(key: String, build: Build) -> String {
        match build {
            Build::Plain => key,
            Build::Checked => digest([&[&key, checks::SOURCE], &checks::FLAGS[..]].concat()),
        }
    }

    pub fn spec(&self, arguments: Vec<String>, inputs: Vec<(String, StagedFile)>) -> Spec {
        let program = vec![self.installation.info.path.clone()];
        let last = words(["-idirafter", "../in", "-o", OUT]);
        let command = [program, words(FLAGS), arguments, last].concat();
        self.installation.spec(command, inputs)
    }

    pub fn build_harness(&self, standard: &str, host: &Host) -> Result<Entry, Halt> {
        host.compile(&self.key(&["harness", standard]), || {
            let (name, _) = self.own_harness[0];
            let mut arguments = words([standard, &format!("../in/{name}")]);
            arguments.extend(HARNESS_FLAGS.iter().map(|&flag| flag.to_owned()));
            let mut inputs = harness_inputs();
            inputs.extend(
                self.own_harness
                    .iter()
                    .map(|(name, text)| text_input(name, text)),
            );
            Ok(self.spec(arguments, inputs))
        })
    }

    /// Describes the build of a program from `source`, with `glue` after its last line.
    pub fn linking(
        &self,
        options: Vec<String>,
        source: &str,
        glue: &str,
        harness: &Entry,
        build: Build,
    ) -> Spec {
        let mut inputs = vec![
            self.language
                .source_input(&format!("{source}\n\n#include \"lockjudge-glue.h\"\n")),
            text_input("lockjudge-glue.h", glue),
            text_input("harness.h", HARNESS_HEADER),
            file_input(HARNESS_FILE, harness),
        ];
        // The harness comes first, since on macOS that is the order in which initialisers run.
        let files = [HARNESS_FILE, self.language.staged_name].map(|name| format!("../in/{name}"));
        let last = if build == Build::Checked {
            inputs.push(text_input("checks.c", checks::SOURCE));
            words(checks::FLAGS)
        } else {
            words(LINKING)
        };
        self.spec(
            [options, files.into(), last, words(["-lm"])].concat(),
            inputs,
        )
    }

    pub fn program(
        &self,
        binary: Entry,
        harness: Entry,
        signature: &Signature,
        build: Build,
    ) -> Program {
        let (name, value) = checks::OPTIONS;
        let spec = Spec {
            readable: self.installation.readable.clone(),
            environment: Vec::from_iter((build == Build::Checked).then(|| variable(name, value))),
            ..Spec::default()
        };
        let mut program = Program::native(binary, spec, Freshness::Fork, signature)
            .with_file(HARNESS_FILE, harness)
            .with_shared_calls();
        program.finding = checks::finding;
        program
    }

    /// Errors in the glue only follow from the student's, so `alone` compiles the source without it.
    pub fn hide_glue_errors(
        &self,
        mut halt: Halt,
        signature: &Signature,
        alone: impl FnOnce() -> Result<Entry, Halt>,
    ) -> Halt {
        if halt
            .compiler_messages()
            .is_some_and(|text| text.contains("lockjudge-glue"))
        {
            match alone() {
                Ok(_) => return (self.language.no_solution)(signature).into(),
                Err(alone) => halt = alone,
            }
        }
        match halt.compiler_messages() {
            Some(text) => Halt::refused(&text.replace("../in/", "")),
            None => halt,
        }
    }
}

/// Returns `#undef` lines that keep a source's macros out of the glue. Reserved names stay, since they
/// configure the standard library, and so does `solution`, which may be a macro.
pub fn undefining_macros_of(source: &str, language: &Language) -> String {
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:#|%:)\s*define\s+(\w+)"));
    static KEPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(solution$|defined$|_[_A-Z]|\d)"));
    let code = language.code_of(&source.replace("\\\n", ""));
    let names = DEFINITION
        .captures_iter(&code)
        .map(|found| found.extract::<1>().1[0]);
    names
        .filter(|name| !KEPT.is_match(name))
        .map(|name| format!("#undef {name}\n"))
        .collect()
}
