//! Java is built by a warm compiler, and runs in one JVM with a new class loader for each case.

use std::path::Path;

use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::Installation;
use crate::language::jvm::Jdk;
use crate::language::lexical::has_solution_with_body;
use crate::language::program::Program;
use crate::language::toolchain::{Language, Toolchain};
use crate::results::{Fault, ToolchainFault};

pub(super) static JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    is_compiled: true,
    staged_name: "LockjudgeSubmission.java",
    self_test: "class Solution { public boolean solution(int[][] key, int[][] lock) { return key[1][0] != lock[1][2]; } }",
    programs: &["javac"],
    runners: &["java"],
    install_hint: "apt install default-jdk-headless",
    defines_solution: has_solution_with_body,
    no_solution: |_| Fault::NoMethod {
        signature: "solution(int[][] key, int[][] lock)".to_owned(),
    },
    cause_of_death: |_| None,
    probe,
};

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

    fn build(
        &self,
        source: &str,
        _signature: &crate::results::Signature,
        host: &Host,
    ) -> Result<Program, Halt> {
        // The harness is built first, so that a broken JDK is never taken for a student's error.
        self.jdk.harness(host)?;
        let classes = self.jdk.javac().compile(JAVA.staged_name, source, host)?;
        self.jdk.program(classes, None, host)
    }
}
