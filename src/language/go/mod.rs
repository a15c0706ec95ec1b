//! A Go program cannot fork, so a submission is linked with a harness that restarts the program for each
//! case.
//!
//! `go build` would want a cache that it can write, and so the compiler and linker are run directly.

mod idioms;
mod pitfalls;
mod signature;

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use regex::Regex;

use crate::language::blame::with_retries;
use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
use crate::language::declaration::{self, Style};
use crate::language::failure::{Failure, Halt, raised};
use crate::language::host::Host;
use crate::language::installation::{Installation, installed_with};
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::{pattern, top_level};
use crate::language::probe::{PROBE_TIMEOUT, output_of, require};
use crate::language::program::{Freshness, Program};
use crate::language::spec::{file_input, text_input, variable, words};
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain, self_test_signature};
use crate::results::{Fault, JudgeFault, Signature, ToolchainFault};
use crate::sandbox::{Spec, StagedFile};
use crate::support::digest::digest;
use crate::support::sync::locked;

pub(super) static GO: Language = Language {
    name: "go",
    extensions: &["go"],
    is_compiled: true,
    staged_name: "lockjudge-submission.go",
    self_test: "func solution(key [][]int, lock [][]int) bool { return key[1][0] != lock[1][2] }",
    programs: &["go"],
    runners: &[],
    install_hint: Language::hint_for_this_system([
        "apt install golang-go",
        "brew install go",
        "winget install GoLang.Go",
    ]),
    syntax: Syntax {
        labels: &["golang"],
        enclosures: &[
            LineComment("//"),
            BlockComment,
            Raw("`"),
            Quoted("\""),
            Character,
        ],
        sign: LazyLock::new(|| pattern(r"\bfunc\s+[sS]olution\s*\([^():]*\)\s*[\w\[(]")),
        extends: &[],
        defines_solution: |code| solution_name(code).is_some(),
        declarations: |code| declaration::after_keyword(code, Style::Go),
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

const HARNESS: &str = include_str!("harness.go");
const VALUES: &str = include_str!("values.go");
const CLOCK: &str = if cfg!(target_os = "linux") {
    include_str!("clock_linux.go")
} else {
    include_str!("clock_other.go")
};
const COMPILING: [&str; 4] = ["-p", "main", "-pack", "-complete"];
const LINKING: [&str; 3] = ["-s", "-w", "../in/main.a"];
const GLUE_NAME: &str = "lockjudge-glue.go";
const LISTING: &str = r#"{{if and .GoFiles (not .Export) (not (eq .ImportPath "unsafe" "builtin"))}}failed {{.ImportPath}}{{else}}package {{.ImportPath}}={{.Export}}{{end}}"#;
/// Compiling the standard packages takes a while on a slow machine.
const LISTING_TIMEOUT: Duration = Duration::from_secs(600);

struct Go {
    installation: Installation,
    root: PathBuf,
    tools: PathBuf,
    /// Go uses it if the user's own has no cache that it can write.
    stand_in_cache: Option<tempfile::TempDir>,
    /// Maps each standard package needed so far to its archive, or to "" if it has none.
    packages: Mutex<BTreeMap<String, String>>,
    harness: Prebuilt,
}

/// Runs `go` offline and away from the current folder, where a student's go.mod could pick a toolchain.
fn go_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    let settings = [
        ("GOTOOLCHAIN", "local"),
        ("GO111MODULE", "off"),
        ("GOWORK", "off"),
        ("GOENV", "off"),
        ("CGO_ENABLED", "0"),
    ];
    command
        .current_dir(program.parent().unwrap_or(program))
        .envs(settings);
    for name in [
        "GOFLAGS",
        "GOOS",
        "GOARCH",
        "GOEXPERIMENT",
        "GOAMD64",
        "GOARM64",
    ] {
        command.env_remove(name);
    }
    command
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let printed = output_of(
        go_command(program).args(["env", "GOVERSION", "GOROOT", "GOTOOLDIR", "GOCACHE"]),
        PROBE_TIMEOUT,
    )?;
    let mut lines = printed.lines();
    let [version, root, tools, cache] = [(); 4].map(|()| lines.next().unwrap_or_default());
    require(program, version.trim_start_matches("go"), "Go", &[1, 19])?;
    let (version, tools) = (version.replacen("go", "Go ", 1), PathBuf::from(tools));
    let has_cache = Path::new(cache).is_absolute()
        && std::fs::create_dir_all(cache)
            .and_then(|()| tempfile::tempfile_in(cache))
            .is_ok();
    let stand_in_cache = (!has_cache).then(tempfile::tempdir).transpose();
    Ok(Box::new(Go {
        installation: Installation {
            info: GO.info(program, &version),
            readable: [vec![tools.clone()], installed_with(&tools.join("compile"))].concat(),
            environment: vec![variable("GOMAXPROCS", 2)],
        },
        root: root.into(),
        tools,
        stand_in_cache: stand_in_cache.map_err(|error| ToolchainFault::DoesNotStart {
            program: program.display().to_string(),
            text: format!("GOCACHE: {error}"),
        })?,
        packages: Mutex::default(),
        harness: Prebuilt::default(),
    }))
}

/// Go's style turns `solution` into `Solution` where it is to be exported.
fn solution_name(code: &str) -> Option<&'static str> {
    static DEFINITION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(?:func|var)\s+([sS])olution\b"));
    let code = top_level(code);
    let initials: Vec<&str> = DEFINITION
        .captures_iter(&code)
        .map(|found| found.extract::<1>().1[0])
        .collect();
    ["solution", "Solution"]
        .into_iter()
        .find(|name| initials.contains(&&name[..1]))
}

/// The site's template has no package clause, and a student's own clause may name any package.
fn in_package_main(source: &str) -> String {
    let from_the_top = format!("//line {}:1:1\n", GO.staged_name);
    let mut tokens = GO.tokens(source);
    if tokens.next().is_some_and(|first| first.text == "package")
        && let Some(name) = tokens.next()
    {
        let (before, after) = (&source[..name.span.start], &source[name.span.end..]);
        format!("{from_the_top}{before}main{after}\n")
    } else {
        format!("package main\n{from_the_top}{source}\n")
    }
}

/// The glue's `init` is the last to run and never returns, so no `main` ever runs.
fn glue(source: &str, signature: &Signature) -> String {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bfunc\s+main\s*\("));
    let code = GO.code_of(source);
    let main = if MAIN.is_match(&code) {
        ""
    } else {
        "func main() {}"
    };
    let name = solution_name(&code).unwrap_or("solution");
    let caller = signature::caller(signature);
    format!(
        "package main\nimport lockjudge_harness \"lockjudge\"\n{caller}\nfunc init() {{ lockjudge_call({name}) }}\n{main}\n"
    )
}

/// Errors in the glue either follow from the student's own, or mean that `solution` does not fit.
fn hide_glue_errors(halt: Halt, signature: &Signature) -> Halt {
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)^\S*(lockjudge-submission\.go:[\d:]+) "));
    let Some(text) = halt
        .compiler_messages()
        .filter(|text| text.contains(GLUE_NAME) || PLACE.is_match(text))
    else {
        return halt;
    };
    let own: Vec<&str> = text
        .lines()
        .filter(|line| !line.contains(GLUE_NAME))
        .collect();
    let own = own.join("\n");
    if !PLACE.is_match(&own) {
        return (GO.no_solution)(signature).into();
    }
    let own = PLACE.replace_all(&own, "$1 error: ");
    match own.split_once(" (open : no such file") {
        Some((import, _)) => Failure::quoting(import, |text| Fault::MissingLibrary { text }).into(),
        None => Halt::refused(&own),
    }
}

fn cause_of_death(output: &str) -> Option<Fault> {
    if output.contains("runtime: out of memory") {
        return Some(Fault::AllocationRefused);
    }
    let line = output
        .lines()
        .find(|line| line.starts_with("fatal error: ") || line.starts_with("panic: "))?;
    Some(raised(line))
}

impl Go {
    fn key(&self, parts: &[&str]) -> String {
        let info = &self.installation.info;
        let tools = [info.path.as_str(), &info.version, HARNESS, VALUES, CLOCK];
        digest([&tools, parts].concat())
    }

    fn step_key(&self, step: &[&str], source: &str, signature: &Signature) -> String {
        self.key(&[
            &step.join(" "),
            &glue(source, signature),
            &in_package_main(source),
        ])
    }

    /// Has Go compile the standard packages that `source` may import, which involves none of its code.
    fn standard_packages(&self, source: &str) -> Result<BTreeMap<String, String>, Halt> {
        static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"["`]([a-z][a-z0-9/]*)["`]"#));
        let mut packages = locked(&self.packages);
        let is_new = |name: &&str| {
            !packages.contains_key(*name)
                && !name.starts_with("cmd")
                && self.root.join("src").join(name).is_dir()
        };
        let new: BTreeSet<&str> = QUOTED
            .captures_iter(source)
            .map(|found| found.extract::<1>().1[0])
            .filter(is_new)
            .collect();
        if !new.is_empty() {
            let mut command = go_command(Path::new(&self.installation.info.path));
            if let Some(folder) = &self.stand_in_cache {
                command.env("GOCACHE", folder.path());
            }
            command
                .args(["list", "-e", "-export", "-deps", "-f", LISTING])
                .args(new);
            let listed =
                output_of(&mut command, LISTING_TIMEOUT).map_err(|why| GO.toolchain_fault(why))?;
            // A package with sources and no archive would look like the student's bad import.
            if let Some(failed) = listed.lines().find(|line| line.starts_with("failed ")) {
                let failure = Failure::new(JudgeFault::CompilerFailed {
                    text: format!("go list: {failed}"),
                });
                return Err(failure.with_output(listed).into());
            }
            let entries = listed
                .lines()
                .filter_map(|line| line.strip_prefix("package ")?.split_once('='));
            packages.extend(entries.map(|(name, archive)| (name.to_owned(), archive.to_owned())));
        }
        let mut compiled = packages.clone();
        compiled.retain(|_, archive| !archive.is_empty());
        Ok(compiled)
    }

    /// Describes a run of `compile` or `link` that can import the packages which `source` names.
    fn spec(
        &self,
        tool: &str,
        arguments: Vec<String>,
        mut inputs: Vec<(String, StagedFile)>,
        source: &str,
    ) -> Result<Spec, Halt> {
        let packages = with_retries(
            |_| false,
            || self.standard_packages(&[HARNESS, VALUES, source].concat()),
        )?;
        let imports: String = packages
            .iter()
            .map(|(name, archive)| format!("packagefile {name}={archive}\n"))
            .collect();
        inputs.push(text_input(
            "imports",
            &format!("{imports}packagefile lockjudge=../in/harness.a\n"),
        ));
        let program = self.tools.join(format!("{tool}{EXE_SUFFIX}"));
        let program = program.to_string_lossy();
        let mut command = words([&program, "-importcfg", "../in/imports", "-o", OUT]);
        command.extend(arguments);
        let mut spec = self.installation.spec(command, inputs);
        spec.readable
            .extend(packages.into_values().map(PathBuf::from));
        Ok(spec)
    }

    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        let build = || {
            let arguments = words([
                "-p",
                "lockjudge",
                "-pack",
                "../in/harness.go",
                "../in/values.go",
                "../in/clock.go",
            ]);
            let inputs = vec![
                text_input("harness.go", HARNESS),
                text_input("values.go", VALUES),
                text_input("clock.go", CLOCK),
            ];
            let spec = || self.spec("compile", arguments, inputs, "");
            let harness = host.compile(&self.key(&["harness"]), spec)?;
            self.link(GO.self_test, &self_test_signature(), &harness, host)
                .map(|_| harness)
        };
        self.harness.get("Go", build)
    }

    fn link(
        &self,
        source: &str,
        signature: &Signature,
        harness: &Entry,
        host: &Host,
    ) -> Result<Entry, Halt> {
        let package = host.compile(&self.step_key(&COMPILING, source, signature), || {
            let files = [GO.staged_name, GLUE_NAME].map(|name| format!("../in/{name}"));
            let inputs = vec![
                GO.source_input(&in_package_main(source)),
                text_input(GLUE_NAME, &glue(source, signature)),
                file_input("harness.a", harness),
            ];
            let arguments = [words(COMPILING), files.into()].concat();
            self.spec("compile", arguments, inputs, source)
        })?;
        host.compile(&self.step_key(&LINKING, source, signature), || {
            let inputs = vec![
                file_input("main.a", &package),
                file_input("harness.a", harness),
            ];
            self.spec("link", words(LINKING), inputs, source)
        })
    }
}

impl Toolchain for Go {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let binary = match host.cache.get(&self.step_key(&LINKING, source, signature)) {
            Some(binary) => binary,
            None => self
                .link(source, signature, &self.harness(host)?, host)
                .map_err(|halt| hide_glue_errors(halt, signature))?,
        };
        let memory = host.settings.limits.memory_bytes;
        let spec = Spec {
            // The argument is the stack limit. A stack that doubles needs room for both copies.
            command: vec![(Spec::wanted_stack_bytes(memory) / 2).to_string()],
            // GOMEMLIMIT makes the collector run before garbage can count as overuse.
            environment: vec![
                variable("GOMAXPROCS", 1),
                variable("GOMEMLIMIT", memory / 4 * 3),
            ],
            ..Spec::default()
        };
        Ok(Program::native(binary, spec, Freshness::Reload, signature))
    }
}
