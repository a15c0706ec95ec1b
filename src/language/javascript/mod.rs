//! JavaScript runs in one Node process, with a new context for each case.

mod idioms;
mod pitfalls;

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::declaration::{self, Declaration};
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::{Installation, installed_with};
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::pattern;
use crate::language::probe::{ask, require};
use crate::language::program::{Freshness, Program};
use crate::language::spec::{text_input, variable, words};
use crate::language::spelling;
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain};
use crate::results::{Fault, Signature, ToolchainFault};
use crate::sandbox::{Spec, Wiring};

pub(super) static JAVASCRIPT: Language = Language {
    name: "javascript",
    extensions: &["js", "mjs", "cjs"],
    is_compiled: false,
    staged_name: "lockjudge-submission.js",
    self_test: "function solution(key, lock) { return key[1][0] !== lock[1][2]; }",
    programs: &["node", "nodejs"],
    runners: &["node", "nodejs"],
    install_hint: Language::hint_for_this_system([
        "apt install nodejs",
        "brew install node",
        "winget install OpenJS.NodeJS.LTS",
    ]),
    syntax: Syntax {
        labels: &["node", "nodejs", "jsx"],
        enclosures: &[
            LineComment("//"),
            BlockComment,
            Multiline("`"),
            Quoted("\""),
            Quoted("'"),
            Slashed,
        ],
        sign: LazyLock::new(|| {
            pattern(
                r"\bfunction\s+solution\s*\([^():$]*\)\s*\{|\b(const|let|var)\s+solution\s*=\s*(function\b|\([^():]*\)\s*=>|\w+\s*=>)",
            )
        }),
        extends: &[],
        defines_solution: |code| {
            static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
                let function = r"(async\s+)?(function\b|(\([^()]*\)|\w+)\s*=>)";
                // An exported function with a name of its own is taken for a helper.
                let nameless = r"(function\s*\(|(\([^()]*\)|\w+)\s*=>)";
                pattern(&format!(
                    r"\bfunction\s+solution\b|\bsolution\s*[=:]\s*{function}|\bsolution\s*\([^()]*\)\s*\{{|(exports\s*=|export\s+default)\s*{nameless}"
                ))
            });
            DEFINITION.is_match(code)
        },
        declarations,
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: spelling::no_function,
    cause_of_death: |output| {
        ["heap out of memory", "process out of memory"]
            .iter()
            .any(|sign| output.contains(sign))
            .then_some(Fault::MemoryLimit)
    },
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

fn declarations(code: &str) -> Vec<Declaration> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\bfunction\s+solution\s*\(|\bsolution\s*=\s*(?:async\s+)?(?:(?:function\b\s*\w*\s*)?\(|(?<bare>[\w$]+)\s*=>)",
        )
    });
    declaration::untyped(code, &START)
}

/// Ten times the usual budget. The optimising compiler would otherwise start on most calls, and
/// finish after they have returned.
const LATE_OPTIMISER: &str = "--interrupt-budget=675840";

struct Node {
    installation: Installation,
    /// Node 21 and later choose what to optimise in another way.
    has_interrupt_budget: bool,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let printed = ask(program, &["-p", "process.version + ' ' + process.execPath"])?;
    let (version, path) = printed
        .lines()
        .next()
        .and_then(|line| line.split_once(' '))
        .unwrap_or_default();
    let number = version.trim_start_matches('v');
    require(program, number, "Node", &[16])?;
    let mut readable = installed_with(Path::new(path));
    // Debian keeps some of Node's built-in modules as files.
    readable.push("/usr/share/nodejs".into());
    // Node gives up where it may not read the system's OpenSSL settings.
    let empty_file = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let installation = Installation {
        info: JAVASCRIPT.info(Path::new(path), &format!("Node {version}")),
        readable,
        environment: vec![variable("OPENSSL_CONF", empty_file)],
    };
    Ok(Box::new(Node {
        installation,
        has_interrupt_budget: require(program, number, "Node", &[21]).is_err(),
    }))
}

impl Toolchain for Node {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let memory = host.settings.limits.memory_bytes;
        let heap = format!("--max-old-space-size={}", memory >> 20);
        // Node's limit is below the real stack, so that an overflow is an exception with a trace.
        let stack = format!("--stack-size={}", (Spec::stack_bytes(memory) * 3 / 4) >> 10);
        let staged = format!("../in/{}", JAVASCRIPT.staged_name);
        let mut command = words([
            &self.installation.info.path,
            &heap,
            &stack,
            "--max-semi-space-size=4",
            "--v8-pool-size=1",
            "--experimental-vm-modules",
            "--no-warnings",
            "../in/harness.cjs",
            &staged,
            &(memory >> 20).to_string(),
        ]);
        if self.has_interrupt_budget {
            command.insert(1, LATE_OPTIMISER.to_owned());
        }
        let inputs = vec![
            text_input("harness.cjs", include_str!("harness.js")),
            text_input("values.cjs", include_str!("values.js")),
            JAVASCRIPT.source_input(source),
        ];
        let mut spec = self.installation.spec(command, inputs);
        spec.wiring = Wiring::Harness;
        Ok(Program::new(spec, Freshness::Reload, Vec::new(), signature).with_shared_calls())
    }
}
