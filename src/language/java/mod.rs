//! Java: a warm compiler, one JVM, and a new class loader for each case.

use std::path::{Path, PathBuf};

use super::jvm::Jdk;
use super::lexical::has_solution_with_body;
use super::{Language, Toolchain};
use crate::language::context::BuildContext;
use crate::language::failure::Halt;
use crate::language::program::Program;
use crate::results::{Fault, ToolchainFault, ToolchainInfo};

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
    no_solution: || Fault::NoMethod {
        signature: "solution(int[][] key, int[][] lock)".to_owned(),
    },
    cause_of_death: |_| None,
    probe,
};

struct Java {
    info: ToolchainInfo,
    jdk: Jdk,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let jdk = Jdk::of(program)?;
    Ok(Box::new(Java {
        info: JAVA.info(&jdk.java, &jdk.version),
        jdk,
    }))
}

impl Toolchain for Java {
    fn info(&self) -> &ToolchainInfo {
        &self.info
    }

    fn readable(&self) -> &[PathBuf] {
        &self.jdk.readable
    }

    fn build(&self, source: &str, context: &BuildContext) -> Result<Program, Halt> {
        // First, so that a broken JDK is never taken for a student's error.
        self.jdk.harness(context)?;
        let classes = self
            .jdk
            .javac()
            .compile(JAVA.staged_name, source, context)?;
        self.jdk.program(classes, None, context)
    }
}
