//! A C submission is linked with the native harness, loaded once, and forked for each case.

mod glue;
mod idioms;
mod signature;
mod slots;

use std::path::Path;
use std::sync::LazyLock;

use crate::language::cache::Entry;
use crate::language::compiling::Prebuilt;
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::Installation;
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::{has_solution_with_body, pattern};
use crate::language::native::Compiler;
use crate::language::native::checks::Build;
use crate::language::program::Program;
use crate::language::spec::{text_input, words};
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain, self_test_signature};
use crate::results::{Fault, Signature, ToolchainFault};

pub(super) static C: Language = Language {
    name: "c",
    extensions: &["c"],
    is_compiled: true,
    staged_name: "lockjudge-submission.c",
    self_test: "#include <stdbool.h>\n#include <stdlib.h>\nbool solution(int** key, size_t key_rows, size_t key_cols, int** lock, size_t lock_rows, size_t lock_cols) { return key[1][0] != lock[1][2]; }",
    programs: &["gcc", "clang", "cc"],
    runners: &[],
    install_hint: Language::hint_for_this_system([
        "apt install gcc",
        "xcode-select --install",
        "conda install -c conda-forge gcc",
    ]),
    syntax: Syntax {
        labels: &[],
        enclosures: &[LineComment("//"), BlockComment, Quoted("\""), Character],
        sign: LazyLock::new(|| {
            pattern(r"#\s*include\s*<stdbool\.h>|\bsolution\s*\([^()]*\bsize_t\s+\w+_(len|rows)\b")
        }),
        extends: &[],
        defines_solution: has_solution_with_body,
        declarations: signature::declarations,
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: true,
    no_solution: |wanted| Fault::NoSolution {
        signature: signature::declaration(wanted),
    },
    cause_of_death: |_| None,
    pitfalls: || &[],
    probe,
};

const HARNESS: [(&str, &str); 2] = [
    ("values.c", include_str!("values.c")),
    ("values.h", include_str!("values.h")),
];
const STANDARD: &str = "-std=gnu17";
/// The site's compiler lets these old habits pass, and newer ones refuse them.
const LENIENCE: [&str; 7] = [
    STANDARD,
    "-fgnu89-inline",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];
/// The site's template has these, and a source that was pasted without any includes gets them.
const TEMPLATE_INCLUDES: &str =
    "#include <stdio.h>\n#include <stdbool.h>\n#include <stdlib.h>\n#include <string.h>\n";
/// The site's clang knows these functions undeclared. GCC would cut `strtok`'s pointer to an `int`.
const USUAL_INCLUDES: &str = "#include <stdio.h>\n#include <stdbool.h>\n#include <stdlib.h>\n#include <string.h>\n\
    #include <ctype.h>\n#include <math.h>\n";

struct Cc {
    compiler: Compiler,
    harness: Prebuilt,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    Ok(Box::new(Cc {
        compiler: Compiler::of(program, &C, &HARNESS)?,
        harness: Prebuilt::default(),
    }))
}

fn prelude_of(source: &str) -> &'static str {
    if C.code_of(source).contains("include") {
        ""
    } else {
        TEMPLATE_INCLUDES
    }
}

fn options() -> Vec<String> {
    [words(LENIENCE), words(["-include", "../in/prelude.h"])].concat()
}

impl Cc {
    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        self.harness.get("C", || {
            let harness = self.compiler.build_harness(STANDARD, host)?;
            self.link(
                C.self_test,
                "",
                &self_test_signature(),
                Build::Plain,
                &harness,
                host,
            )?;
            Ok(harness)
        })
    }

    fn link(
        &self,
        source: &str,
        prelude: &str,
        signature: &Signature,
        build: Build,
        harness: &Entry,
        host: &Host,
    ) -> Result<Entry, Halt> {
        let glue = glue::glue(source, signature);
        let key = self
            .compiler
            .key(&["program", &LENIENCE.join(" "), prelude, &glue, source]);
        host.compile(&Compiler::key_of_build(key, build), || {
            let mut spec = self
                .compiler
                .linking(options(), source, &glue, harness, build);
            spec.inputs.push(text_input("prelude.h", prelude));
            spec.inputs
                .push(text_input("lockjudge-glue-values.h", HARNESS[1].1));
            Ok(spec)
        })
    }

    fn compile_alone(&self, source: &str, host: &Host) -> Result<Entry, Halt> {
        host.compile(&self.compiler.key(&["alone", source]), || {
            let arguments = [
                options(),
                words(["-S", &format!("../in/{}", C.staged_name)]),
            ];
            let inputs = vec![
                C.source_input(source),
                text_input("prelude.h", prelude_of(source)),
            ];
            Ok(self.compiler.spec(arguments.concat(), inputs))
        })
    }

    fn program(
        &self,
        source: &str,
        signature: &Signature,
        build: Build,
        host: &Host,
    ) -> Result<Program, Halt> {
        let harness = self.harness(host)?;
        let alone = || self.compile_alone(source, host);
        let link = |prelude| self.link(source, prelude, signature, build, &harness, host);
        // Headers that come first would miss a feature macro, and can clash with the source's own names.
        let linked = match (!source.contains("_SOURCE")).then(|| link(USUAL_INCLUDES)) {
            Some(Err(halt)) if halt.refusal().is_none() => Err(halt),
            Some(Ok(binary)) => Ok(binary),
            _ => link(prelude_of(source)),
        };
        let binary =
            linked.map_err(|halt| self.compiler.hide_glue_errors(halt, signature, alone))?;
        Ok(self.compiler.program(binary, harness, signature, build))
    }
}

impl Toolchain for Cc {
    fn installation(&self) -> &Installation {
        &self.compiler.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        self.program(source, signature, Build::Plain, host)
    }

    fn build_checked(
        &self,
        source: &str,
        signature: &Signature,
        host: &Host,
    ) -> Option<Result<Program, Halt>> {
        Some(self.program(source, signature, Build::Checked, host))
    }
}
