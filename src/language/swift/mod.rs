//! A Swift submission is linked with the native harness, loaded once, and forked for each case.

mod idioms;
mod pitfalls;
mod signature;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
use crate::language::failure::{Halt, raised};
use crate::language::host::Host;
use crate::language::installation::{Installation, installed_with};
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::pattern;
use crate::language::native::{HARNESS_SOURCES, checks, harness_inputs};
use crate::language::probe::{ask, require};
use crate::language::program::{Freshness, Program};
use crate::language::spec::{file_input, text_input, variable, words};
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain, self_test_signature};
use crate::results::{Fault, Signature, ToolchainFault};
use crate::sandbox::{Spec, StagedFile};
use crate::support::digest::digest;

pub(super) static SWIFT: Language = Language {
    name: "swift",
    extensions: &["swift"],
    is_compiled: true,
    staged_name: "lockjudge-submission.swift",
    self_test: "import Foundation\nfunc solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool { return key[1][0] != lock[1][2] }",
    programs: &["swiftc"],
    runners: &[],
    install_hint: Language::hint_for_this_system([
        "apt install swiftlang swiftlang-dev",
        "xcode-select --install",
        "wsl --install",
    ]),
    syntax: Syntax {
        labels: &[],
        enclosures: &[
            LineComment("//"),
            NestingComment,
            Hashed("#"),
            Multiline("\"\"\""),
            Quoted("\""),
        ],
        sign: LazyLock::new(|| pattern(r"\bfunc\s+solution\s*\([^():]*:")),
        extends: &[],
        defines_solution: |code| {
            // A `solution` without parameters is taken for a test.
            static DEFINITION: LazyLock<Regex> =
                LazyLock::new(|| pattern(r"\bfunc\s+solution\s*\(\s*[^\s)]"));
            DEFINITION.is_match(code)
        },
        declarations: signature::declarations,
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: |wanted| Fault::NoSolution {
        signature: signature::declaration(wanted),
    },
    cause_of_death,
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

const VALUES: &str = include_str!("Values.swift");
/// Importing Foundation takes seconds in an empty module cache, so a filled one is kept with the harness.
const BUILD_HARNESS: &str = r#"set -e
"$CLANG" -O1 -fPIC -c ../in/harness.c
"$CLANG" -O1 -fPIC -c ../in/checks.c
"$@" -O -wmo -parse-as-library -module-name Lockjudge -emit-module -emit-object -I ../in ../in/Values.swift -o values.o
"$@" -O -typecheck ../in/foundation.swift
[ "$(uname)" = Linux ] || rm -r modules/*
tar cf out.exe *.o Lockjudge.swiftmodule modules"#;
const WITH_HARNESS: &str = r#"tar xmof ../in/harness.tar --no-same-permissions && exec "$@""#;
const LINKING: [&str; 4] = ["-I", ".", "harness.o", "values.o"];
const OPTIMISED: &[&str] = &["-O"];
/// Optimised code stops at a failed check without a word. This build says which check it was, and where.
const CHECKED: &[&str] = &["-Onone", "-gline-tables-only", "checks.o", "-lbacktrace"];
const GLUE_NAME: &str = "lockjudge-glue.swift";

fn cause_of_death(output: &str) -> Option<Fault> {
    let line = output.lines().find(|line| line.contains("Fatal error"))?;
    if line.contains("failed to allocate") {
        return Some(Fault::AllocationRefused);
    }
    let line = line.replace("main/lockjudge-", "lockjudge-");
    Some(raised(&line))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TargetInfo {
    compiler_version: String,
    paths: Paths,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Paths {
    runtime_resource_path: PathBuf,
}

struct Swiftc {
    installation: Installation,
    harness: Prebuilt,
}

/// `swiftc` may be a version manager's shim, so the programs beside its libraries are used.
fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let printed = ask(program, &["-print-target-info"])?;
    let described = serde_json::Deserializer::from_str(&printed)
        .into_iter()
        .next();
    let Some(Ok(TargetInfo {
        compiler_version,
        paths,
    })) = described
    else {
        return Err(ToolchainFault::TooOld {
            program: program.display().to_string(),
            wanted: "Swift 5.7".to_owned(),
        });
    };
    let number = compiler_version.trim_start_matches(|it: char| !it.is_ascii_digit());
    require(program, number, "Swift", &[5, 7])?;
    let tools = paths
        .runtime_resource_path
        .ancestors()
        .nth(2)
        .unwrap_or(program)
        .join("bin");
    let mut readable = installed_with(&tools.join("swift-frontend"));
    readable.push(tools.clone());
    let info = SWIFT.info(&tools.join("swiftc"), &compiler_version);
    let mut installation = Installation::with_binutils(info, readable);
    installation
        .environment
        .push(variable("CLANG", tools.join("clang").display()));
    Ok(Box::new(Swiftc {
        installation,
        harness: Prebuilt::default(),
    }))
}

/// The file is compiled as a script, whose last statement serves requests. So its own `@main` must go.
fn as_script(source: &str) -> String {
    static ENTRY_POINT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^([ \t]*)@main\b"));
    ENTRY_POINT.replace_all(source, "$1     ").into_owned()
}

fn with_glue(source: &str, signature: &Signature) -> String {
    let glue = signature::glue(source, signature);
    format!(
        "{}\n\n#sourceLocation(file: \"{GLUE_NAME}\", line: 1)\n{glue}",
        as_script(source)
    )
}

impl Swiftc {
    fn key(&self, parts: &[&str]) -> String {
        let info = &self.installation.info;
        let tools = [
            info.path.as_str(),
            &info.version,
            VALUES,
            checks::SOURCE,
            BUILD_HARNESS,
        ];
        digest([&tools[..], &HARNESS_SOURCES, parts].concat())
    }

    /// Describes a run of `script`, whose arguments are a command that starts the compiler.
    fn spec(
        &self,
        script: &str,
        arguments: &[&str],
        inputs: Vec<(String, StagedFile)>,
        host: &Host,
    ) -> Spec {
        let mut command = words([
            "/bin/sh",
            "-c",
            script,
            "sh",
            &self.installation.info.path,
            "-suppress-warnings",
            "-diagnostic-style=llvm",
            "-module-name",
            "main",
            "-module-cache-path",
            module_cache(host),
        ]);
        command.extend(arguments.iter().map(|&word| word.to_owned()));
        self.installation.spec(command, inputs)
    }

    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        self.harness.get("Swift", || {
            let harness = host.compile(&self.key(&["harness", module_cache(host)]), || {
                let mut inputs = harness_inputs();
                inputs.extend([
                    text_input("checks.c", checks::SOURCE),
                    text_input("Values.swift", VALUES),
                    text_input(
                        "module.modulemap",
                        include_str!("../native/module.modulemap"),
                    ),
                    text_input("foundation.swift", "import Foundation"),
                ]);
                Ok(self.spec(BUILD_HARNESS, &[], inputs, host))
            })?;
            let self_test = with_glue(SWIFT.self_test, &self_test_signature());
            self.compile(&self_test, OPTIMISED, || Ok(harness.clone()), host)?;
            Ok(harness)
        })
    }

    fn compile(
        &self,
        text: &str,
        flags: &[&str],
        harness: impl FnOnce() -> Result<Entry, Halt>,
        host: &Host,
    ) -> Result<Entry, Halt> {
        host.compile(&self.key(&[flags, &[text]].concat()), || {
            let staged = format!("../in/{}", SWIFT.staged_name);
            let arguments = [&[staged.as_str(), "-o", OUT], &LINKING[..], flags].concat();
            let inputs = vec![
                SWIFT.source_input(text),
                file_input("harness.tar", &harness()?),
            ];
            Ok(self.spec(WITH_HARNESS, &arguments, inputs, host))
        })
    }

    fn program(
        &self,
        source: &str,
        signature: &Signature,
        flags: &[&str],
        host: &Host,
    ) -> Result<Program, Halt> {
        let built = self.compile(
            &with_glue(source, signature),
            flags,
            || self.harness(host),
            host,
        );
        let messages = built.as_ref().err().and_then(Halt::compiler_messages);
        if messages.is_some_and(|text| text.contains(GLUE_NAME)) {
            // Errors in the glue only follow from the student's, so the source is compiled once more without it.
            self.compile(&as_script(source), flags, || self.harness(host), host)?;
            return Err((SWIFT.no_solution)(signature).into());
        }
        let spec = Spec {
            readable: self.installation.readable.clone(),
            environment: vec![
                // A fixed hash seed makes the order of a set, and so the verdict, the same in every run.
                variable("SWIFT_DETERMINISTIC_HASHING", 1),
                variable("SWIFT_BACKTRACE", "enable=no"),
            ],
            ..Spec::default()
        };
        let mut program =
            Program::native(built?, spec, Freshness::Fork, signature).with_shared_calls();
        program.finding = checks::finding;
        Ok(program)
    }
}

/// A module cache holds its own path, so every build must reach it by the same one. Only Linux offers that.
fn module_cache(host: &Host) -> &'static str {
    if host.sandbox.layers().namespaces || !cfg!(target_os = "linux") {
        "modules"
    } else {
        "/proc/self/cwd/modules"
    }
}

impl Toolchain for Swiftc {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        self.program(source, signature, OPTIMISED, host)
    }

    fn build_checked(
        &self,
        source: &str,
        signature: &Signature,
        host: &Host,
    ) -> Option<Result<Program, Halt>> {
        Some(self.program(source, signature, CHECKED, host))
    }
}
