//! A C++ submission is linked with a prebuilt harness, loaded once, and forked for each case.

mod checks;
mod signature;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use regex::Regex;

use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::{Installation, behind_ccache, installed_with};
use crate::language::lexical::{has_solution_with_body, pattern, strip_c_like};
use crate::language::probe::ask;
use crate::language::program::{Freshness, Program};
use crate::language::spec::{file_input, text_input, variable, words};
use crate::language::toolchain::{Language, Toolchain};
use crate::results::{Fault, Signature, ToolchainFault};
use crate::sandbox::{StagedFile, Spec};
use crate::support::digest::digest;

pub(super) static CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    is_compiled: true,
    staged_name: "lockjudge-submission.cpp",
    self_test: "#include <vector>\nusing Rows = std::vector<std::vector<int>>;\nbool solution(Rows key, Rows lock) { return key[1][0] != lock[1][2]; }",
    programs: &["g++", "clang++"],
    runners: &[],
    install_hint: "apt install g++",
    defines_solution: has_solution_with_body,
    no_solution: |wanted| Fault::NoSolution {
        signature: signature::declaration(wanted),
    },
    cause_of_death: |_| None,
    probe,
};

const HARNESS: &str = include_str!("harness.cpp");
const JSON_WRITER: &str = include_str!("json.hpp");
const GLUE: &str = include_str!("glue.hpp");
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
const STANDARD: &str = "-std=gnu++17";
/// A precompiled header costs about three compilations, and saves two thirds of each.
const MIN_SOURCES_PER_HEADER: usize = 5;

/// A `Dialect` is a C++ standard and the text that is put before the source.
#[derive(Clone, Copy)]
struct Dialect {
    standard: &'static str,
    prelude: &'static str,
    is_checked: bool,
}

const AS_WRITTEN: Dialect = Dialect {
    standard: STANDARD,
    prelude: "",
    is_checked: false,
};
/// These are for a source that relies on headers which the site's compiler happens to include. The narrow
/// set comes first, since a catch-all header breaks a source with a global called `map`.
const FALLBACKS: [Dialect; 3] = [
    Dialect {
        standard: STANDARD,
        prelude: "#include <algorithm>\n#include <cstring>\n#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n",
        is_checked: false,
    },
    Dialect {
        standard: "-std=gnu++20",
        prelude: "",
        is_checked: false,
    },
    Dialect {
        standard: STANDARD,
        prelude: "#include <bits/stdc++.h>\nusing namespace std;\n",
        is_checked: false,
    },
];

struct Compiler {
    installation: Installation,
    harness: Prebuilt,
    /// The keys are the sets of includes that are worth precompiling in this run.
    headers: OnceLock<HashMap<String, OnceLock<Option<Entry>>>>,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let program = behind_ccache(program);
    let version = ask(&program, &["--version"])?;
    let mut readable = installed_with(&program);
    if let Ok(real) = program.canonicalize()
        && let Some(prefix) = real.ancestors().nth(2)
    {
        // A self-contained toolchain keeps its assembler, linker and system root here.
        let target = ask(&program, &["-dumpmachine"])?;
        readable.push(prefix.join("bin"));
        readable.extend(target.lines().next().map(|target| prefix.join(target)));
    }
    let info = CPP.info(&program, version.lines().next().unwrap_or_default());
    Ok(Box::new(Compiler {
        installation: Installation::with_binutils(info, readable),
        harness: Prebuilt::default(),
        headers: OnceLock::new(),
    }))
}

/// Returns the standard includes that open a source, sorted. No macro precedes them, so precompiling them
/// changes nothing.
fn opening_includes(source: &str) -> String {
    static INCLUDE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#\s*include\s*<([\w/+.]+)>$"));
    let code = strip_c_like(source);
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    let headers: BTreeSet<&str> = lines
        .map_while(|line| Some(INCLUDE.captures(line)?.get(1)?.as_str()))
        .collect();
    headers
        .into_iter()
        .map(|header| format!("#include <{header}>\n"))
        .collect()
}

/// Returns `#undef` lines that keep a source's macros out of the glue. Reserved names stay, since they
/// configure the standard library, and so does `solution`, which may be a macro.
fn undefining_macros_of(source: &str) -> String {
    static DEFINITION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:#|%:)(?:\s|/\*.*?\*/)*define(?:\s|/\*.*?\*/)+(\w+)"));
    static KEPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(solution$|defined$|_[_A-Z]|\d)"));
    let spliced = source.replace("\\\n", "");
    let names = DEFINITION
        .captures_iter(&spliced)
        .map(|found| found.extract::<1>().1[0]);
    names
        .filter(|name| !KEPT.is_match(name))
        .map(|name| format!("#undef {name}\n"))
        .collect()
}

impl Compiler {
    fn key(&self, parts: &[&str]) -> String {
        let info = &self.installation.info;
        let tools = [
            info.path.as_str(),
            &info.version,
            HARNESS,
            JSON_WRITER,
            GLUE,
        ];
        digest([&tools, &FLAGS[..], &LINKING, parts].concat())
    }

    fn program_key(&self, source: &str, signature: &Signature) -> String {
        self.key(&["program", STANDARD, &signature::macros(signature), source])
    }

    fn program(
        &self,
        binary: Entry,
        harness: Entry,
        environment: Vec<(String, String)>,
        signature: &Signature,
    ) -> Program {
        let spec = Spec {
            readable: self.installation.readable.clone(),
            environment,
            ..Spec::default()
        };
        Program::native(binary, spec, Freshness::Fork, signature).with_file(HARNESS_FILE, harness)
    }

    fn header_key(&self, includes: &str) -> String {
        self.key(&["header", STANDARD, includes])
    }

    fn spec(&self, arguments: Vec<String>, mut inputs: Vec<(String, StagedFile)>) -> Spec {
        inputs.push(text_input(
            "bits/stdc++.h",
            include_str!("standard_headers.hpp"),
        ));
        let command = [
            vec![self.installation.info.path.clone()],
            words(FLAGS),
            arguments,
            words(["-idirafter", "../in", "-o", OUT]),
        ];
        self.installation.spec(command.concat(), inputs)
    }

    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        let build = || {
            let arguments = [&[STANDARD, "../in/harness.cpp"], HARNESS_FLAGS].concat();
            let arguments = arguments.into_iter().map(str::to_owned).collect();
            let inputs = vec![
                text_input("harness.cpp", HARNESS),
                text_input("json.hpp", JSON_WRITER),
            ];
            let spec = self.spec(arguments, inputs);
            let harness = host.compile(&self.key(&["harness", STANDARD]), || Ok(spec))?;
            self.link(
                CPP.self_test,
                &signature::of_self_test(),
                AS_WRITTEN,
                &harness,
                host,
            )
            .map(|_| harness)
        };
        self.harness.get("C++", build)
    }

    fn precompiled(&self, includes: &str, host: &Host) -> Option<Entry> {
        let spec = || {
            let arguments = words([STANDARD, "-x", "c++-header", "../in/prelude.hpp"]);
            Ok(self.spec(arguments, vec![text_input("prelude.hpp", includes)]))
        };
        let header = self.headers.get()?.get(includes)?;
        let build = || host.compile(&self.header_key(includes), spec).ok();
        header.get_or_init(build).clone()
    }

    fn link(
        &self,
        source: &str,
        signature: &Signature,
        dialect: Dialect,
        harness: &Entry,
        host: &Host,
    ) -> Result<Entry, Halt> {
        let mut key = self.program_key(source, signature);
        if dialect.is_checked {
            key = digest([&[key.as_str(), checks::SOURCE], &checks::FLAGS[..]].concat());
        }
        host.compile(&key, || {
            let includes = opening_includes(source);
            let is_as_written =
                dialect.standard == STANDARD && dialect.prelude.is_empty() && !dialect.is_checked;
            let header = is_as_written
                .then(|| self.precompiled(&includes, host))
                .flatten();
            let prelude = header.as_ref().map_or(dialect.prelude, |_| &includes);
            let glue = undefining_macros_of(source) + &signature::macros(signature) + GLUE;
            let mut inputs = vec![
                CPP.source_input(&format!("{source}\n\n#include \"lockjudge-glue.hpp\"\n")),
                text_input("lockjudge-glue.hpp", &glue),
                text_input("prelude.hpp", prelude),
                file_input(HARNESS_FILE, harness),
            ];
            inputs.extend(header.map(|header| file_input("prelude.hpp.gch", &header)));
            let staged = format!("../in/{}", CPP.staged_name);
            // The harness comes first, since on macOS that is the order in which initialisers run.
            let files = words([
                dialect.standard,
                "-include",
                "../in/prelude.hpp",
                &format!("../in/{HARNESS_FILE}"),
                &staged,
            ]);
            inputs.extend(
                dialect
                    .is_checked
                    .then(|| text_input("checks.cpp", checks::SOURCE)),
            );
            let last = if dialect.is_checked {
                words(checks::FLAGS)
            } else {
                words(LINKING)
            };
            Ok(self.spec([files, last].concat(), inputs))
        })
    }

    /// Tries the source as written, and then the fallbacks if a name was undeclared. If all of them fail,
    /// the student sees the first message.
    fn link_in_any_dialect(
        &self,
        source: &str,
        signature: &Signature,
        is_checked: bool,
        harness: &Entry,
        host: &Host,
    ) -> Result<Entry, Halt> {
        static UNDECLARED: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                "not (been )?declared|not name a|not a member|no member|undeclared|no template named|unknown type|incomplete type|c\\+\\+2[0a]",
            )
        });
        let is_worth_retrying = |halt: &Halt| {
            halt.refusal().is_some_and(|(first, _)| {
                UNDECLARED.is_match(first) && !first.contains("lockjudge-glue")
            })
        };
        let link = |dialect| {
            self.link(
                source,
                signature,
                Dialect {
                    is_checked,
                    ..dialect
                },
                harness,
                host,
            )
        };
        let first = match link(first_dialect(source)) {
            Err(halt) if is_worth_retrying(&halt) => halt,
            outcome => return outcome,
        };
        for dialect in FALLBACKS {
            match link(dialect) {
                Err(halt) if halt.refusal().is_some() => {}
                outcome => return outcome,
            }
        }
        Err(first)
    }

    /// Errors in the glue only follow from the student's, so the source is compiled once more without it.
    fn hide_glue_errors(
        &self,
        mut halt: Halt,
        source: &str,
        signature: &Signature,
        host: &Host,
    ) -> Halt {
        if halt
            .compiler_messages()
            .is_some_and(|text| text.contains("lockjudge-glue"))
        {
            let prelude = text_input("prelude.hpp", first_dialect(source).prelude);
            let staged = format!("../in/{}", CPP.staged_name);
            let arguments = words([STANDARD, "-include", "../in/prelude.hpp", "-S", &staged]);
            let spec = || Ok(self.spec(arguments, vec![CPP.source_input(source), prelude]));
            match host.compile(&self.key(&["alone", source]), spec) {
                Ok(_) => return (CPP.no_solution)(signature).into(),
                Err(alone) => halt = alone,
            }
        }
        match halt.compiler_messages() {
            Some(text) => Halt::refused(&text.replace("../in/", "")),
            None => halt,
        }
    }
}

fn first_dialect(source: &str) -> Dialect {
    if strip_c_like(source).contains("include") {
        AS_WRITTEN
    } else {
        FALLBACKS[0]
    }
}

impl Toolchain for Compiler {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn plan(&self, sources: &[&str], signature: &Signature, host: &Host) {
        // Clang refuses a header that was precompiled in another sandbox, where GCC takes it.
        if self.installation.info.version.contains("clang") {
            return;
        }
        let mut counts: HashMap<String, usize> = HashMap::new();
        for source in BTreeSet::from_iter(sources) {
            if !host.cache.has(&self.program_key(source, signature)) {
                *counts.entry(opening_includes(source)).or_default() += 1;
            }
        }
        let mut headers = HashMap::new();
        for (includes, count) in counts {
            let is_worthwhile =
                count >= MIN_SOURCES_PER_HEADER || host.cache.has(&self.header_key(&includes));
            if is_worthwhile && !includes.is_empty() {
                headers.insert(includes, OnceLock::new());
            }
        }
        self.headers.get_or_init(|| headers);
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let harness = self.harness(host)?;
        let binary = self
            .link_in_any_dialect(source, signature, false, &harness, host)
            .map_err(|halt| self.hide_glue_errors(halt, source, signature, host))?;
        Ok(self.program(binary, harness, Vec::new(), signature))
    }

    fn build_checked(
        &self,
        source: &str,
        signature: &Signature,
        host: &Host,
    ) -> Option<Result<Program, Halt>> {
        Some(self.harness(host).and_then(|harness| {
            let binary = self.link_in_any_dialect(source, signature, true, &harness, host)?;
            let environment = vec![variable(checks::OPTIONS.0, checks::OPTIONS.1)];
            let mut program = self.program(binary, harness, environment, signature);
            program.finding = checks::finding;
            Ok(program)
        }))
    }
}
