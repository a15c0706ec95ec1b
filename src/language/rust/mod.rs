//! A Rust submission is linked with a prebuilt harness, loaded once, and forked for each case.

mod idioms;
mod pitfalls;
mod signature;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
use crate::language::declaration::{self, Style};
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::{Installation, behind_ccache, installed_with};
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::pattern;
use crate::language::probe::{PROBE_TIMEOUT, ask, output_of, require};
use crate::language::program::{Freshness, Program};
use crate::language::spec::{file_input, text_input, words};
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain, self_test_signature};
use crate::results::{Fault, Signature, ToolchainFault};
use crate::sandbox::{Spec, StagedFile};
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
    syntax: Syntax {
        labels: &[],
        enclosures: &[
            LineComment("//"),
            NestingComment,
            Hashed("r"),
            Hashed("br"),
            Multiline("\""),
            Character,
        ],
        sign: LazyLock::new(|| pattern(r"\bfn\s+solution\s*[(<]")),
        extends: &[],
        defines_solution: |code| solution_path(code).is_some(),
        declarations: |code| declaration::after_keyword(code, Style::NameFirst),
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: |wanted| Fault::NoSolution {
        signature: signature::declaration(wanted),
    },
    cause_of_death: |output| {
        output
            .contains("memory allocation of")
            .then_some(Fault::AllocationRefused)
    },
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

const HARNESS: &str = include_str!("harness.rs");
const VALUES: &str = include_str!("values.rs");
/// Capping the lints also lifts a `#![forbid(unsafe_code)]`, which the glue would break. The width makes
/// rustc quote whole lines, so that a message about the glue can be recognised.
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
    installation: Installation,
    /// The flag that names `cc` by its path, since the sandbox's PATH might not have it.
    linker: Option<String>,
    harness: Prebuilt,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    // rustup must not run in the current folder, where a student's rust-toolchain.toml could name any
    // program.
    let mut command = Command::new(program);
    command.current_dir(program.parent().unwrap_or(program));
    let root = output_of(command.args(["--print", "sysroot"]), PROBE_TIMEOUT)?;
    let behind = Path::new(root.lines().next().unwrap_or_default())
        .join("bin")
        .join(format!("rustc{EXE_SUFFIX}"));
    let program = if behind.is_file() { &behind } else { program };
    let version = ask(program, &["--version"])?;
    let number = version.trim_start_matches("rustc ");
    require(program, number, "Rust", &[1, 82])?;
    let linker = if cfg!(target_os = "linux") {
        which::which("cc").ok().map(|cc| behind_ccache(&cc))
    } else {
        None
    };
    let mut readable = installed_with(program);
    readable.extend(linker.iter().flat_map(|linker| installed_with(linker)));
    Ok(Box::new(Rustc {
        installation: Installation::with_binutils(RUST.info(program, &version), readable),
        linker: linker.map(|linker| format!("-Clinker={}", linker.display())),
        harness: Prebuilt::default(),
    }))
}

/// Finds the outermost `solution`, which may be in a module or an `impl`, but not in another function. A
/// `solution` without parameters is taken for a test.
fn solution_path(code: &str) -> Option<String> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"\b(?:mod|impl)\s+(?<scope>\w+)\s*\{|[{}]|\bfn\s+solution\s*(?:<|\(\s*[^\s){}])")
    });
    let (mut scopes, mut paths) = (Vec::new(), Vec::<Vec<&str>>::new());
    for token in TOKEN.captures_iter(code) {
        match token[0].chars().next_back() {
            Some('{') => scopes.push(token.name("scope").map(|name| name.as_str())),
            Some('}') => _ = scopes.pop(),
            _ => {
                // An unnamed scope, such as a function's body, leaves no path.
                let names = scopes.iter().copied().chain([Some("solution")]);
                paths.extend(names.collect::<Option<_>>());
            }
        }
    }
    paths
        .into_iter()
        .min_by_key(Vec::len)
        .map(|path| path.join("::"))
}

/// The C runtime calls this `main`, so the file's own never runs.
fn with_glue(source: &str, signature: &Signature) -> String {
    let path = solution_path(&RUST.code_of(source)).unwrap_or_else(|| "solution".to_owned());
    let call = signature::call(&path, signature);
    let glue = format!(
        "mod lockjudge_glue {{ use ::lockjudge_harness::{{Call, wanted}};
fn answer_request(lockjudge_call: &mut Call) {{ {call} }}
#[unsafe(no_mangle)] extern \"C\" fn main() -> i32 {{ ::lockjudge_harness::serve(answer_request) }} }}"
    );
    // A file may export a `main` of its own to the C runtime, and only one can have that name.
    static EXPORTED_MAIN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"#\[(?:unsafe\(no_mangle\)|no_mangle)\](?<rest>\s*(?:(?:pub|unsafe|extern|"C")\s+)*fn\s+main\b)"#,
        )
    });
    let source = EXPORTED_MAIN.replace(source, "$rest");
    let shebang = if source.starts_with("#!/") { "//" } else { "" };
    format!("#![no_main] {shebang}{source}\n{glue}\n")
}

impl Rustc {
    fn key(&self, step: &str, source: &str) -> String {
        let info = &self.installation.info;
        let parts = [
            info.path.as_str(),
            &info.version,
            HARNESS,
            VALUES,
            step,
            source,
        ];
        digest([&parts, &FLAGS[..]].concat())
    }

    /// Compiles the first of the `inputs`.
    fn spec(&self, arguments: Vec<String>, inputs: Vec<(String, StagedFile)>) -> Spec {
        let file = words([
            &self.installation.info.path,
            "--remap-path-prefix=../in/=",
            &format!("../in/{}", inputs[0].0),
        ]);
        let linker = Vec::from_iter(self.linker.clone());
        let command = [file, words(FLAGS), linker, arguments].concat();
        self.installation.spec(command, inputs)
    }

    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        let build = || {
            let arguments = words([
                "--edition=2021",
                "--crate-type=rlib",
                "--crate-name=lockjudge_harness",
            ]);
            let inputs = vec![
                text_input("harness.rs", HARNESS),
                text_input("values.rs", VALUES),
            ];
            let spec = || Ok(self.spec(arguments, inputs));
            let harness = host.compile(&self.key("harness", ""), spec)?;
            self.link(
                RUST.self_test,
                &self_test_signature(),
                "--edition=2021",
                &harness,
                host,
            )
            .map(|_| harness)
        };
        self.harness.get("Rust", build)
    }

    fn link(
        &self,
        source: &str,
        signature: &Signature,
        edition: &str,
        harness: &Entry,
        host: &Host,
    ) -> Result<Entry, Halt> {
        let source = with_glue(source, signature);
        host.compile(&self.key("program", &source), || {
            let inputs = vec![
                RUST.source_input(&source),
                file_input("libharness.rlib", harness),
            ];
            let library = "--extern=lockjudge_harness=../in/libharness.rlib";
            Ok(self.spec(words([edition, "--crate-type=bin", library]), inputs))
        })
    }

    /// Tries the 2021 edition first, since more code was written for it, and then the 2024 edition.
    fn link_in_any_edition(
        &self,
        source: &str,
        signature: &Signature,
        host: &Host,
    ) -> Result<Entry, Halt> {
        let harness = self.harness(host)?;
        let mut edition = "--edition=2021";
        let mut built = self.link(source, signature, edition, &harness, host);
        if let Some(text) = built.as_ref().err().and_then(Halt::compiler_messages) {
            // E0658 is an older compiler's word for syntax that only the later edition has.
            let wants_later = text.contains("Rust 2024") || text.contains("E0658");
            let later = self.link(source, signature, "--edition=2024", &harness, host);
            let is_refused = matches!(&later, Err(halt) if halt.refusal().is_some());
            if wants_later || !is_refused {
                (edition, built) = ("--edition=2024", later);
            }
        }
        let Err(halt) = &built else { return built };
        let text = halt.compiler_messages().unwrap_or_default();
        if !text.contains("lockjudge_") && !text.contains("#![no_main]") {
            return built;
        }
        // The message quotes the glue, so the source is checked once more without it.
        let arguments = words([edition, "--crate-type=lib", "--emit=metadata"]);
        let spec = || Ok(self.spec(arguments, vec![RUST.source_input(source)]));
        host.compile(&self.key("alone", source), spec)?;
        Err((RUST.no_solution)(signature).into())
    }
}

impl Toolchain for Rustc {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let cached = host
            .cache
            .get(&self.key("program", &with_glue(source, signature)));
        let binary =
            cached.map_or_else(|| self.link_in_any_edition(source, signature, host), Ok)?;
        let spec = Spec {
            readable: self.installation.readable.clone(),
            ..Spec::default()
        };
        Ok(Program::native(binary, spec, Freshness::Fork, signature))
    }
}
