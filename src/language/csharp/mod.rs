//! A C# submission runs on Mono, which loads its assembly anew for each case.

mod idioms;
mod pitfalls;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
use crate::language::declaration;
use crate::language::failure::{Halt, raised};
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
use crate::results::{Depth, Fault, Signature, ToolchainFault, Type};
use crate::sandbox::{Spec, StagedFile, Wiring};
use crate::support::digest::digest;

pub(super) static CSHARP: Language = Language {
    name: "csharp",
    extensions: &["cs"],
    is_compiled: true,
    staged_name: "lockjudge-submission.cs",
    self_test: "public class Solution { public bool solution(int[,] key, int[,] @lock) { return key[1, 0] != @lock[1, 2]; } }",
    programs: &["mcs"],
    runners: &["mono"],
    install_hint: Language::hint_for_this_system([
        "apt install mono-mcs",
        "brew install mono",
        "winget install Mono.Mono",
    ]),
    syntax: Syntax {
        labels: &["c#"],
        enclosures: &[
            LineComment("//"),
            BlockComment,
            Verbatim("@\""),
            Verbatim("@$\""),
            Quoted("\""),
            Character,
        ],
        sign: LazyLock::new(|| pattern(r"\busing\s+System\b|\[,\]|\bpublic\s+(bool|string)\b")),
        extends: &["java", "cpp"],
        defines_solution: |code| {
            // A `Solution` that follows a modifier, and no type, is a constructor.
            static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
                pattern(
                    r"([\w>\]?]\s+solution|(\b(int|long|double|bool|string)|[>\]])\s+Solution)\s*\([^;{}()]*\)\s*(\{|=>)",
                )
            });
            DEFINITION.is_match(code)
        },
        declarations: |code| {
            let code = code.replace("[,]", "[][]").replace('@', "");
            declaration::type_first(&code.replace(" Solution(", " solution("))
        },
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: |wanted| Fault::NoMethod {
        signature: declaration(wanted),
    },
    cause_of_death,
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

const HARNESS: [(&str, &str); 3] = [
    ("Harness.cs", include_str!("Harness.cs")),
    ("Streams.cs", include_str!("Streams.cs")),
    ("Values.cs", include_str!("Values.cs")),
];
const FLAGS: [&str; 5] = [
    "-optimize+",
    "-unsafe",
    "-warn:0",
    "-codepage:utf8",
    "-langversion:latest",
];

fn type_name(kind: Type) -> String {
    let scalar = spelling::scalar_name(kind.scalar, ["int", "long", "double", "bool", "string"]);
    let brackets = match kind.depth {
        Depth::Zero => "",
        Depth::One => "[]",
        Depth::Two => "[,]",
    };
    scalar.to_owned() + brackets
}

fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| {
        let is_keyword = [
            "lock", "base", "params", "event", "string", "checked", "fixed", "ref",
        ]
        .contains(&name);
        format!(
            "{} {}{name}",
            type_name(kind),
            if is_keyword { "@" } else { "" }
        )
    };
    let parameters = spelling::parameters(signature, declare);
    format!(
        "public {} solution({parameters})",
        type_name(signature.returns)
    )
}

fn cause_of_death(output: &str) -> Option<Fault> {
    if output.contains("Stack overflow") {
        return Some(Fault::Raised {
            text: "System.StackOverflowException".to_owned(),
        });
    }
    let (_, rest) = output.split_once("Unhandled Exception:\n")?;
    Some(raised(rest.lines().next()?))
}

/// Says whether the source can reach state that outlives its assembly, such as a thread or the environment.
fn reaches_into_the_runtime(source: &str) -> bool {
    static NAMES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\b(Thread|ThreadPool|Task|Timer|Parallel|AsParallel|BeginInvoke|BackgroundWorker|AppDomain|AppContext|SetEnvironmentVariable|ExitCode|DllImport|Marshal|Intern|IsInterned|GetFields?|GetMethods?|GetProperty|Mutex|Semaphore|EventWaitHandle|CallContext|TypeDescriptor|Trace|CacheSize|ArrayPool|unsafe)\b|~\w+\s*\(\s*\)\s*\{",
        )
    });
    NAMES.is_match(&CSHARP.code_of(source))
}

/// Puts the compiler's places in the form that the other languages have.
fn with_usual_places(halt: Halt) -> Halt {
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)^\S*?([\w-]+\.cs)\((\d+),(\d+)\+?\): error "));
    match halt.compiler_messages() {
        Some(text) => Halt::refused(&PLACE.replace_all(text, "$1:$2:$3: error: ")),
        None => halt,
    }
}

struct Mono {
    installation: Installation,
    runtime: PathBuf,
    compiler: PathBuf,
    harness: Prebuilt,
}

/// `mcs` is only a script, so it is the runtime beside it and the compiler behind it that are used.
fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let real = dunce::canonicalize(program).unwrap_or_else(|_| program.to_owned());
    let prefix = real.ancestors().nth(2).unwrap_or(&real);
    let runtime = real.with_file_name(format!("mono{EXE_SUFFIX}"));
    let compiler = prefix.join("lib/mono/4.5/mcs.exe");
    if let Some(missing) = [&runtime, &compiler]
        .into_iter()
        .find(|file| !file.is_file())
    {
        return Err(ToolchainFault::Incomplete {
            program: program.display().to_string(),
            file: missing.display().to_string(),
            variable: "LOCKJUDGE_CSHARP".to_owned(),
        });
    }
    let version = ask(&runtime, &["--version=number"])?;
    require(&runtime, &version, "Mono", &[6])?;
    let mut readable = installed_with(&runtime);
    readable.extend(["/etc/mono".into(), prefix.join("etc/mono")]);
    Ok(Box::new(Mono {
        installation: Installation {
            info: CSHARP.info(&runtime, &format!("Mono {}", version.trim())),
            readable,
            // Mono would otherwise share memory with other processes, start gdb on a crash, and collect in a second thread.
            environment: vec![
                variable("MONO_DISABLE_SHARED_AREA", 1),
                variable("MONO_DEBUG", "no-gdb-backtrace"),
                variable("MONO_CRASH_NOFILE", 1),
                variable("MONO_GC_PARAMS", "major=marksweep,no-concurrent-sweep"),
                variable("MALLOC_ARENA_MAX", 2),
            ],
        },
        runtime,
        compiler,
        harness: Prebuilt::default(),
    }))
}

impl Mono {
    fn key(&self, parts: &[&str]) -> String {
        let info = &self.installation.info;
        digest([&[info.path.as_str(), &info.version], &FLAGS[..], parts].concat())
    }

    fn compiling(&self, mut arguments: Vec<String>, inputs: Vec<(String, StagedFile)>) -> Spec {
        arguments.extend(inputs.iter().map(|(name, _)| format!("../in/{name}")));
        let [runtime, compiler] =
            [&self.runtime, &self.compiler].map(|path| path.to_string_lossy());
        let start = words([&runtime, &compiler, &format!("-out:{OUT}")]);
        self.installation
            .spec([start, words(FLAGS), arguments].concat(), inputs)
    }

    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        self.harness.get("C#", || {
            let inputs = HARNESS.map(|(name, text)| text_input(name, text));
            let key = self.key(&HARNESS.map(|(_, text)| text));
            host.compile(&key, || Ok(self.compiling(Vec::new(), inputs.into())))
        })
    }
}

impl Toolchain for Mono {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        // The harness is built first, so that a broken Mono is never taken for a student's error.
        let harness = self.harness(host)?;
        let spec = || {
            let mut arguments = words(["-target:library", "-debug"]);
            arguments.extend(
                source
                    .contains("Numerics")
                    .then(|| "-r:System.Numerics.dll".to_owned()),
            );
            Ok(self.compiling(arguments, vec![CSHARP.source_input(source)]))
        };
        let outputs = [OUT, &format!("{OUT}.mdb")];
        let assembly = host
            .compile_bundle(&self.key(&["program", source]), &outputs, spec)
            .map_err(with_usual_places)?;
        let stack = (Spec::wanted_stack_bytes(host.settings.limits.memory_bytes) / 4).max(8 << 20);
        let runtime = self.runtime.to_string_lossy();
        let command = words([
            &runtime,
            "--debug",
            "../in/harness.exe",
            "../in/submission",
            &stack.to_string(),
        ]);
        let mut spec = self.installation.spec(command, Vec::new());
        spec.wiring = Wiring::Harness;
        let program = Program::new(spec, Freshness::Reload, Vec::new(), signature);
        if reaches_into_the_runtime(source) {
            program.set_needs_cold();
        }
        Ok(program
            .with_file("harness.exe", harness)
            .with_file("submission", assembly))
    }
}
