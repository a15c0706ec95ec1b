//! JavaScript: one Node process, and a new context for each case.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::lexical::{bare_c_like, pattern};
use super::probe::{ask, require};
use super::{Language, Toolchain, installed_with, text_input, words};
use crate::language::context::BuildContext;
use crate::language::failure::Halt;
use crate::language::program::{Freshness, Program};
use crate::results::{Fault, ToolchainFault, ToolchainInfo};
use crate::sandbox::{Spec, Wiring};

pub(super) static JAVASCRIPT: Language = Language {
    name: "javascript",
    extensions: &["js", "mjs", "cjs"],
    is_compiled: false,
    staged_name: "lockjudge-submission.js",
    self_test: "function solution(key, lock) { return key[1][0] !== lock[1][2]; }",
    programs: &["node", "nodejs"],
    runners: &["node", "nodejs"],
    install_hint: "apt install nodejs",
    defines_solution: |source| {
        static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
            let function = r"(async\s+)?(function\b|(\([^()]*\)|\w+)\s*=>)";
            let of_two_grids = r"(function\b[^(]*)?\(\s*key\s*,\s*lock\s*\)";
            pattern(&format!(
                r"\bfunction\s+solution\b|\bsolution\s*[=:]\s*{function}|\bsolution\s*\([^()]*\)\s*\{{|(exports\s*=|export\s+default)\s*{of_two_grids}"
            ))
        });
        DEFINITION.is_match(&bare_c_like(source))
    },
    no_solution: || Fault::NoFunction {
        signature: "solution(key, lock)".to_owned(),
    },
    cause_of_death: |output| {
        ["heap out of memory", "process out of memory"]
            .iter()
            .any(|sign| output.contains(sign))
            .then_some(Fault::MemoryLimit)
    },
    probe,
};

struct Node {
    info: ToolchainInfo,
    readable: Vec<PathBuf>,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let said = ask(program, &["-p", "process.version + ' ' + process.execPath"])?;
    let (version, path) = said
        .lines()
        .next()
        .and_then(|line| line.split_once(' '))
        .unwrap_or_default();
    require(program, version.trim_start_matches('v'), "Node", &[16])?;
    let mut readable = installed_with(Path::new(path));
    // Debian keeps some of Node's built-in modules as files.
    readable.push("/usr/share/nodejs".into());
    Ok(Box::new(Node {
        info: JAVASCRIPT.info(Path::new(path), &format!("Node {version}")),
        readable,
    }))
}

impl Toolchain for Node {
    fn info(&self) -> &ToolchainInfo {
        &self.info
    }

    fn readable(&self) -> &[PathBuf] {
        &self.readable
    }

    fn build(&self, source: &str, context: &BuildContext) -> Result<Program, Halt> {
        let memory = context.settings.limits.memory_bytes;
        let heap = format!("--max-old-space-size={}", memory >> 20);
        // Below the real stack, so that an overflow is an exception with a trace.
        let stack = format!("--stack-size={}", (Spec::stack_bytes(memory) * 3 / 4) >> 10);
        let staged = format!("../in/{}", JAVASCRIPT.staged_name);
        let spec = Spec {
            command: words([
                &self.info.path,
                &heap,
                &stack,
                "--max-semi-space-size=4",
                "--v8-pool-size=1",
                "--experimental-vm-modules",
                "--no-warnings",
                "../in/harness.cjs",
                &staged,
                &(memory >> 20).to_string(),
            ]),
            // Node gives up where it may not read the system's OpenSSL settings.
            environment: vec![(
                "OPENSSL_CONF".to_owned(),
                if cfg!(windows) { "NUL" } else { "/dev/null" }.to_owned(),
            )],
            inputs: vec![
                text_input("harness.cjs", include_str!("harness.js")),
                JAVASCRIPT.source_input(source),
            ],
            readable: self.readable.clone(),
            wiring: Wiring::Harness,
            ..Spec::default()
        };
        Ok(Program::new(spec, Freshness::Reload, Vec::new()))
    }
}
