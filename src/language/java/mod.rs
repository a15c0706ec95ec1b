//! Java is built by a warm compiler, and runs in one JVM with a new class loader for each case.

mod idioms;
mod pitfalls;

use std::path::Path;
use std::sync::LazyLock;

use crate::language::answer::BOOL;
use crate::language::declaration;
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::Installation;
use crate::language::jvm::Jdk;
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::{has_solution_with_body, pattern};
use crate::language::program::Program;
use crate::language::spelling;
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain};
use crate::results::{Fault, Signature, ToolchainFault, Type};

pub(super) static JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    is_compiled: true,
    staged_name: "LockjudgeSubmission.java",
    self_test: "class Solution { public boolean solution(int[][] key, int[][] lock) { return key[1][0] != lock[1][2]; } }",
    programs: &["javac"],
    runners: &["java"],
    install_hint: Language::hint_for_this_system([
        "apt install default-jdk-headless",
        "brew install openjdk",
        "winget install Microsoft.OpenJDK.21",
    ]),
    syntax: Syntax {
        labels: &[],
        enclosures: &[
            LineComment("//"),
            BlockComment,
            Multiline("\"\"\""),
            Quoted("\""),
            Character,
        ],
        sign: LazyLock::new(|| {
            pattern(
                r"\b(public|private|protected)\s+[\w\[\]<>, ]+\ssolution\s*\(|\b(boolean|String|\w+\[\])\s+solution\s*\(|\ssolution\s*\([^()]*(\[\]\s+\w|\bString\s)",
            )
        }),
        extends: &[],
        defines_solution: has_solution_with_body,
        declarations: declaration::type_first,
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: |signature| Fault::NoMethod {
        signature: declaration(signature),
    },
    cause_of_death: |_| None,
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

fn type_name(kind: Type) -> String {
    let scalars = ["int", "long", "double", "boolean", "String"];
    spelling::nested(kind, "", scalars, "[]")
}

/// A method of any return type is called for a bool, so that type is left out.
fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| format!("{} {name}", type_name(kind));
    let parameters = spelling::parameters(signature, declare);
    match signature.returns {
        BOOL => format!("solution({parameters})"),
        returns => format!("{} solution({parameters})", type_name(returns)),
    }
}

struct Java {
    jdk: Jdk,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let jdk = Jdk::of(program, &JAVA)?;
    Ok(Box::new(Java { jdk }))
}

impl Toolchain for Java {
    fn installation(&self) -> &Installation {
        &self.jdk.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        // The harness is built first, so that a broken JDK is never taken for a student's error.
        self.jdk.harness(host)?;
        let classes = self.jdk.javac().compile(JAVA.staged_name, source, host)?;
        self.jdk.program(classes, None, signature, host)
    }
}
