//! A C++ submission is linked with a prebuilt harness, loaded once, and forked for each case.

mod idioms;
mod includes;
mod pitfalls;
mod signature;

use crate::support::sync::locked;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use regex::Regex;

use crate::language::cache::Entry;
use crate::language::compiling::Prebuilt;
use crate::language::declaration;
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::Installation;
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::{has_solution_with_body, pattern};
use crate::language::native::checks::Build;
use crate::language::native::{Compiler, undefining_macros_of};
use crate::language::program::Program;
use crate::language::spec::{file_input, text_input, words};
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain, self_test_signature};
use crate::results::{Fault, Signature, ToolchainFault};
use crate::sandbox::Spec;

pub(super) static CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    is_compiled: true,
    staged_name: "lockjudge-submission.cpp",
    self_test: "#include <vector>\nusing Rows = std::vector<std::vector<int>>;\nbool solution(Rows key, Rows lock) { return key[1][0] != lock[1][2]; }",
    programs: &["g++", "clang++"],
    runners: &[],
    install_hint: Language::hint_for_this_system([
        "apt install g++",
        "xcode-select --install",
        "conda install -c conda-forge gxx",
    ]),
    syntax: Syntax {
        labels: &[],
        enclosures: &[
            LineComment("//"),
            BlockComment,
            Named,
            Quoted("\""),
            Character,
        ],
        sign: LazyLock::new(|| {
            pattern(
                r"\bstring\s+solution\s*\([^()\[\]]*\)|\ssolution\s*\([^()]*(\bvector\s*<|std::)|\bvector\s*<.*>\s*solution\s*\(|#\s*include\s*<(\w+|bits/.*)>|\busing\s+namespace\b",
            )
        }),
        extends: &["c"],
        defines_solution: has_solution_with_body,
        declarations: declaration::type_first,
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: |wanted| Fault::NoSolution {
        signature: signature::declaration(wanted),
    },
    cause_of_death: |_| None,
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

const HARNESS: [(&str, &str); 1] = [("harness.cpp", include_str!("harness.cpp"))];
const GLUE: &str = include_str!("glue.hpp");
const STANDARD: &str = "-std=gnu++17";
/// A precompiled header costs about three compilations, and saves two thirds of each.
const MIN_SOURCES_PER_HEADER: usize = 5;

/// A `Dialect` is a C++ standard and the text that is put before the source.
#[derive(Clone, Copy)]
struct Dialect<'a> {
    standard: &'static str,
    prelude: &'a str,
    build: Build,
}

const AS_WRITTEN: Dialect = Dialect {
    standard: STANDARD,
    prelude: "",
    build: Build::Plain,
};
/// The fallbacks are for a source that relies on headers which the site's compiler happens to include. The narrow
/// set comes first, since a catch-all header breaks a source with a global called `map`.
const FALLBACKS: [Dialect; 3] = [
    Dialect {
        prelude: "#include <algorithm>\n#include <cstring>\n#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n",
        ..AS_WRITTEN
    },
    Dialect {
        standard: "-std=gnu++2a",
        ..AS_WRITTEN
    },
    Dialect {
        prelude: "#include <bits/stdc++.h>\nusing namespace std;\n",
        ..AS_WRITTEN
    },
];

/// The includes that sources open with, counted over all problems of a run.
#[derive(Default)]
struct SharedHeader {
    sources: usize,
    /// It is there once precompiling is worthwhile, and is filled by the first build.
    built: Option<Arc<OnceLock<Option<Entry>>>>,
}

struct Cpp {
    compiler: Compiler,
    harness: Prebuilt,
    /// The keys are the sets of includes that are worth precompiling in this run.
    headers: Mutex<HashMap<String, SharedHeader>>,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    Ok(Box::new(Cpp {
        compiler: Compiler::of(program, &CPP, &HARNESS)?,
        harness: Prebuilt::default(),
        headers: Mutex::default(),
    }))
}

/// Returns the standard includes that open a source, sorted. No macro precedes them, so precompiling them
/// changes nothing.
fn opening_includes(source: &str) -> String {
    static INCLUDE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#\s*include\s*<([\w/+.]+)>$"));
    let code = CPP.code_of(source);
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    let headers: BTreeSet<&str> = lines
        .map_while(|line| Some(INCLUDE.captures(line)?.get(1)?.as_str()))
        .collect();
    headers
        .into_iter()
        .map(|header| format!("#include <{header}>\n"))
        .collect()
}

/// Adds the headers that any source may be compiled with.
fn with_headers(mut spec: Spec, prelude: &str) -> Spec {
    let everything = text_input("bits/stdc++.h", include_str!("standard_headers.hpp"));
    spec.inputs
        .extend([everything, text_input("prelude.hpp", prelude)]);
    spec
}

impl Cpp {
    fn program_key(&self, source: &str, signature: &Signature) -> String {
        self.compiler.key(&[
            "program",
            STANDARD,
            GLUE,
            &signature::macros(signature),
            source,
        ])
    }

    fn header_key(&self, includes: &str) -> String {
        self.compiler.key(&["header", STANDARD, includes])
    }

    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        self.harness.get("C++", || {
            let harness = self.compiler.build_harness(STANDARD, host)?;
            self.link(
                CPP.self_test,
                &self_test_signature(),
                AS_WRITTEN,
                &harness,
                host,
            )?;
            Ok(harness)
        })
    }

    fn precompiled(&self, includes: &str, host: &Host) -> Option<Entry> {
        let spec = || {
            let arguments = words([STANDARD, "-x", "c++-header", "../in/prelude.hpp"]);
            Ok(with_headers(
                self.compiler.spec(arguments, Vec::new()),
                includes,
            ))
        };
        let header = locked(&self.headers).get(includes)?.built.clone()?;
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
        let key = self.program_key(source, signature);
        host.compile(&Compiler::key_of_build(key, dialect.build), || {
            let includes = opening_includes(source);
            let is_as_written = dialect.standard == STANDARD
                && dialect.prelude.is_empty()
                && dialect.build == Build::Plain;
            let header = is_as_written
                .then(|| self.precompiled(&includes, host))
                .flatten();
            let prelude = header.as_ref().map_or(dialect.prelude, |_| &includes);
            let glue = undefining_macros_of(source, &CPP) + &signature::macros(signature) + GLUE;
            let options = words([dialect.standard, "-include", "../in/prelude.hpp"]);
            let mut spec = self
                .compiler
                .linking(options, source, &glue, harness, dialect.build);
            spec.inputs
                .extend(header.map(|header| file_input("prelude.hpp.gch", &header)));
            Ok(with_headers(spec, prelude))
        })
    }

    /// Tries the source as written, and then the fallbacks if a name was undeclared. If all of them fail,
    /// the student sees the first message.
    fn link_in_any_dialect(
        &self,
        source: &str,
        signature: &Signature,
        build: Build,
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
                Dialect { build, ..dialect },
                harness,
                host,
            )
        };
        let first = match link(first_dialect(source)) {
            Err(halt) if is_worth_retrying(&halt) => halt,
            outcome => return outcome,
        };
        let relied_on = includes::relied_on(&CPP.code_of(source));
        let narrowest = Dialect {
            prelude: &(relied_on + first_dialect(source).prelude),
            ..AS_WRITTEN
        };
        for dialect in [narrowest].into_iter().chain(FALLBACKS) {
            match link(dialect) {
                Err(halt) if halt.refusal().is_some() => {}
                outcome => return outcome,
            }
        }
        Err(first)
    }

    fn compile_alone(&self, source: &str, host: &Host) -> Result<Entry, Halt> {
        host.compile(&self.compiler.key(&["alone", source]), || {
            let staged = format!("../in/{}", CPP.staged_name);
            let arguments = words([STANDARD, "-include", "../in/prelude.hpp", "-S", &staged]);
            let spec = self
                .compiler
                .spec(arguments, vec![CPP.source_input(source)]);
            Ok(with_headers(spec, first_dialect(source).prelude))
        })
    }
}

fn first_dialect(source: &str) -> Dialect<'static> {
    if CPP.code_of(source).contains("include") {
        AS_WRITTEN
    } else {
        FALLBACKS[0]
    }
}

impl Toolchain for Cpp {
    fn installation(&self) -> &Installation {
        &self.compiler.installation
    }

    fn plan(&self, sources: &[&str], signature: &Signature, host: &Host) {
        // Clang refuses a header that was precompiled in another sandbox, where GCC takes it.
        if self.installation().info.version.contains("clang") {
            return;
        }
        let mut headers = locked(&self.headers);
        for source in BTreeSet::from_iter(sources) {
            let includes = opening_includes(source);
            if includes.is_empty() || host.cache.has(&self.program_key(source, signature)) {
                continue;
            }
            let is_cached = host.cache.has(&self.header_key(&includes));
            let header = headers.entry(includes).or_default();
            header.sources += 1;
            if header.sources >= MIN_SOURCES_PER_HEADER || is_cached {
                header.built.get_or_insert_default();
            }
        }
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let harness = self.harness(host)?;
        let binary = self
            .link_in_any_dialect(source, signature, Build::Plain, &harness, host)
            .map_err(|halt| {
                self.compiler
                    .hide_glue_errors(halt, signature, || self.compile_alone(source, host))
            })?;
        Ok(self
            .compiler
            .program(binary, harness, signature, Build::Plain))
    }

    fn build_checked(
        &self,
        source: &str,
        signature: &Signature,
        host: &Host,
    ) -> Option<Result<Program, Halt>> {
        Some(self.harness(host).and_then(|harness| {
            let binary =
                self.link_in_any_dialect(source, signature, Build::Checked, &harness, host)?;
            Ok(self
                .compiler
                .program(binary, harness, signature, Build::Checked))
        }))
    }
}
