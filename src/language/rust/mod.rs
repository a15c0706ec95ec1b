//! Rust: link the submission with a prebuilt harness, load once, and fork for each case.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex::Regex;

use super::installation::{Binutils, behind_ccache};
use super::lexical::{bare_rust, pattern};
use super::probe::{PATIENCE, ask, hear, require};
use super::{Language, Toolchain, installed_with, text_input, words};
use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
use crate::language::context::BuildContext;
use crate::language::failure::Halt;
use crate::language::program::{Freshness, Program};
use crate::results::{Fault, ToolchainFault, ToolchainInfo};
use crate::sandbox::{Input, Spec};
use crate::support::digest::digest;

pub(super) static RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    is_compiled: true,
    staged_name: "lockjudge-submission.rs",
    self_test: "fn solution(key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool { key[1][0] != lock[1][2] }",
    programs: &["rustc"],
    runners: &[],
    install_hint: "rustup default stable",
    defines_solution: |source| solution_path(source).is_some(),
    no_solution: || Fault::NoSolution {
        signature: "fn solution(key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool".to_owned(),
    },
    cause_of_death: |output| {
        output
            .contains("memory allocation of")
            .then_some(Fault::AllocationRefused)
    },
    probe,
};

const HARNESS: &str = include_str!("harness.rs");
/// Capping the lints also lifts a `#![forbid(unsafe_code)]`, which the glue would break. Lines are quoted
/// whole, so that the glue can be told in them.
const FLAGS: [&str; 8] = [
    "-Copt-level=2",
    "-Ccodegen-units=1",
    "-Cstrip=symbols",
    "--cap-lints=allow",
    "--color=never",
    "--diagnostic-width=1000",
    "-o",
    OUT,
];

struct Rustc {
    info: ToolchainInfo,
    readable: Vec<PathBuf>,
    environment: Vec<(String, String)>,
    /// Which `cc` links, where the sandbox's PATH might not have it.
    linker: Option<String>,
    harness: Prebuilt,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    // Not in the current folder, where a student's rust-toolchain.toml could name any program.
    let root = hear(
        Command::new(program)
            .args(["--print", "sysroot"])
            .current_dir(program.parent().unwrap_or(program)),
        PATIENCE,
    )?;
    let behind = Path::new(root.lines().next().unwrap_or_default())
        .join("bin")
        .join(format!("rustc{EXE_SUFFIX}"));
    let program = if behind.is_file() { &behind } else { program };
    let version = ask(program, &["--version"])?;
    require(
        program,
        version.trim_start_matches("rustc "),
        "Rust",
        &[1, 82],
    )?;
    let Binutils {
        readable,
        environment,
    } = Binutils::on_path();
    let linker = which::which("cc")
        .ok()
        .filter(|_| cfg!(target_os = "linux"))
        .map(|linker| behind_ccache(&linker));
    Ok(Box::new(Rustc {
        info: RUST.info(program, &version),
        readable: [program]
            .into_iter()
            .chain(linker.as_deref())
            .flat_map(installed_with)
            .chain(readable)
            .collect(),
        environment,
        linker: linker.map(|linker| format!("-Clinker={}", linker.display())),
        harness: Prebuilt::default(),
    }))
}

/// The outermost `solution`, which may be in a module or an `impl`, but not in another function. One
/// without parameters is a test.
fn solution_path(source: &str) -> Option<String> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"\b(?:mod|impl)\s+(?<scope>\w+)\s*\{|[{}]|\bfn\s+solution\s*(?:<|\(\s*[^\s){}])")
    });
    let bare = bare_rust(source);
    let (mut scopes, mut paths) = (Vec::new(), Vec::<Vec<&str>>::new());
    for token in TOKEN.captures_iter(&bare) {
        match token[0].chars().next_back() {
            Some('{') => scopes.push(token.name("scope").map(|name| name.as_str())),
            Some('}') => _ = scopes.pop(),
            _ => paths.extend(
                scopes
                    .iter()
                    .copied()
                    .chain([Some("solution")])
                    .collect::<Option<_>>(),
            ),
        }
    }
    paths
        .into_iter()
        .min_by_key(Vec::len)
        .map(|path| path.join("::"))
}

/// The C runtime calls this `main`, so the file's own never runs.
fn with_glue(source: &str) -> String {
    let path = solution_path(source).unwrap_or_else(|| "solution".to_owned());
    let main = format!(
        "extern \"C\" fn main() -> i32 {{ ::lockjudge_harness::serve(|key, lock| unsafe {{ crate::{path}(key, lock) }}) }}"
    );
    // A file may export a `main` of its own to the C runtime, and only one can have that name.
    static EXPORTED_MAIN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"#\[(?:unsafe\(no_mangle\)|no_mangle)\](?<rest>\s*(?:(?:pub|unsafe|extern|"C")\s+)*fn\s+main\b)"#,
        )
    });
    let source = EXPORTED_MAIN.replace(source, "$rest");
    let shebang = if source.starts_with("#!/") { "//" } else { "" };
    format!("#![no_main] {shebang}{source}\nmod lockjudge_glue {{ #[unsafe(no_mangle)] {main} }}\n")
}

impl Rustc {
    fn key(&self, step: &str, source: &str) -> String {
        digest(
            [
                &[
                    self.info.path.as_str(),
                    &self.info.version,
                    HARNESS,
                    step,
                    source,
                ],
                &FLAGS[..],
            ]
            .concat(),
        )
    }

    /// Compiles the first of the `inputs`.
    fn spec(&self, arguments: Vec<String>, inputs: Vec<(String, Input)>) -> Spec {
        let file = words([
            &self.info.path,
            "--remap-path-prefix=../in/=",
            &format!("../in/{}", inputs[0].0),
        ]);
        let command = [
            file,
            words(FLAGS),
            Vec::from_iter(self.linker.clone()),
            arguments,
        ]
        .concat();
        Spec {
            command,
            environment: self.environment.clone(),
            inputs,
            readable: self.readable.clone(),
            ..Spec::default()
        }
    }

    fn harness(&self, context: &BuildContext) -> Result<Entry, Halt> {
        let build = || {
            let arguments = words([
                "--edition=2021",
                "--crate-type=rlib",
                "--crate-name=lockjudge_harness",
            ]);
            let spec = || Ok(self.spec(arguments, vec![text_input("harness.rs", HARNESS)]));
            let harness = context.compile(&self.key("harness", ""), spec)?;
            self.link(RUST.self_test, "--edition=2021", &harness, context)
                .map(|_| harness)
        };
        self.harness.get("Rust", build)
    }

    fn link(
        &self,
        source: &str,
        edition: &str,
        harness: &Entry,
        context: &BuildContext,
    ) -> Result<Entry, Halt> {
        let source = with_glue(source);
        context.compile(&self.key("program", &source), || {
            let inputs = vec![
                RUST.source_input(&source),
                (
                    "libharness.rlib".to_owned(),
                    Input::File(harness.path.clone()),
                ),
            ];
            Ok(self.spec(
                words([
                    edition,
                    "--crate-type=bin",
                    "--extern=lockjudge_harness=../in/libharness.rlib",
                ]),
                inputs,
            ))
        })
    }

    /// In the edition of 2021, which more code was written for, or else in that of 2024.
    fn link_in_any_edition(&self, source: &str, context: &BuildContext) -> Result<Entry, Halt> {
        let harness = self.harness(context)?;
        let mut edition = "--edition=2021";
        let mut built = self.link(source, edition, &harness, context);
        if let Some(text) = built.as_ref().err().and_then(Halt::compilers_text) {
            // E0658 is an older compiler's word for syntax that only the later edition has.
            let wants_later = text.contains("Rust 2024") || text.contains("E0658");
            let later = self.link(source, "--edition=2024", &harness, context);
            if wants_later
                || later
                    .as_ref()
                    .err()
                    .and_then(Halt::compilers_text)
                    .is_none()
            {
                (edition, built) = ("--edition=2024", later);
            }
        }
        built.map_err(|halt| {
            if !halt
                .compilers_text()
                .is_some_and(|text| text.contains("lockjudge_") || text.contains("#![no_main]"))
            {
                return halt;
            }
            // The message quotes the glue, so the source is checked once more without it.
            let spec = || {
                Ok(self.spec(
                    words([edition, "--crate-type=lib", "--emit=metadata"]),
                    vec![RUST.source_input(source)],
                ))
            };
            context
                .compile(&self.key("alone", source), spec)
                .err()
                .unwrap_or_else(|| (RUST.no_solution)().into())
        })
    }
}

impl Toolchain for Rustc {
    fn info(&self) -> &ToolchainInfo {
        &self.info
    }

    fn readable(&self) -> &[PathBuf] {
        &self.readable
    }

    fn build(&self, source: &str, context: &BuildContext) -> Result<Program, Halt> {
        let cached = context.cache.get(&self.key("program", &with_glue(source)));
        let binary = cached.map_or_else(|| self.link_in_any_edition(source, context), Ok)?;
        Ok(Program::native(
            binary,
            Spec {
                readable: self.readable.clone(),
                ..Spec::default()
            },
            Freshness::Fork,
        ))
    }
}
