//! Java: a warm compiler, one JVM, and a new class loader for each case.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::lexical::has_solution_with_body;
use super::{Language, Toolchain, ask, text_input, words};
use crate::outcome::ToolchainInfo;
use crate::sandbox::{Event, Input, Running, Spec, Wiring};
use crate::submission::cache::{Entry, key};
use crate::submission::failure::Halt;
use crate::submission::program::{Freshness, Program};
use crate::submission::workshop::{COMPILER_LIMITS, Workshop, compiler_failure};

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
    probe,
};

const HARNESS: &str = include_str!("../../../harness/Harness.java");
const COMPILER: &str = include_str!("../../../harness/Compiler.java");
/// One collector thread, no files in /tmp, and access to the descriptors of the protocol.
const JVM: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:ActiveProcessorCount=2",
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
];

struct Jdk {
    info: ToolchainInfo,
    readable: Vec<PathBuf>,
    harness: OnceLock<Result<Entry, Halt>>,
    idle_compilers: Mutex<Vec<Running>>,
}

/// The `java` that is used is the one beside `javac`, so the two always match.
fn probe(program: &Path) -> Result<Box<dyn Toolchain>, String> {
    let beside = program.canonicalize().ok().and_then(|real| Some(real.parent()?.parent()?.to_owned()));
    let home = match beside.filter(|home| home.join("release").is_file()) {
        Some(home) => home,
        None => {
            let settings = ask(program, &["-J-XshowSettings:properties", "-version"])?;
            settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).unwrap_or_default().into()
        }
    };
    let release = fs::read_to_string(home.join("release")).unwrap_or_default();
    let version =
        release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=")).unwrap_or_default().trim_matches('"');
    if !home.join("bin/javac").exists()
        || version.split(['.', '-']).next().and_then(|major| major.parse::<u32>().ok()) < Some(11)
    {
        return Err(format!("{} is not part of a JDK 11 or later", program.display()));
    }
    // Distributions keep the settings in /etc, behind links. conda keeps shared libraries one level up.
    let mut readable = vec![home.clone()];
    readable.extend(home.parent().filter(|parent| parent.ends_with("lib")).map(Path::to_owned));
    for folder in ["lib", "conf", "conf/security"] {
        let entries = fs::read_dir(home.join(folder)).into_iter().flatten().flatten();
        readable.extend(
            entries
                .map(|entry| entry.path())
                .filter(|path| path.canonicalize().is_ok_and(|real| !real.starts_with(&home))),
        );
    }
    let info = JAVA.info(&home.join("bin/java"), &format!("JDK {version}"));
    Ok(Box::new(Jdk { info, readable, harness: OnceLock::new(), idle_compilers: Mutex::default() }))
}

impl Jdk {
    fn spec(&self, arguments: Vec<String>, inputs: Vec<(String, Input)>) -> Spec {
        let command = [vec![self.info.path.clone()], words(JVM), arguments].concat();
        Spec { command, inputs, readable: self.readable.clone(), wiring: Wiring::Harness, ..Spec::default() }
    }

    /// `java` compiles the compiler's own source as it starts, which also warms javac up.
    fn start_compiler(&self, workshop: &Workshop) -> Result<Running, Halt> {
        let arguments = words(["-XX:TieredStopAtLevel=1", "-Xss64m", "-Xms32m", "-Xmx4g", "../in/Compiler.java"]);
        let mut compiler =
            workshop.start_compiler(self.spec(arguments, vec![text_input("Compiler.java", COMPILER)]))?;
        match compiler.next()? {
            Event::Line(_) => Ok(compiler),
            event => {
                Err(compiler_failure(event, &compiler.take_output())
                    .blaming_the_judge("the Java compiler did not start"))
            }
        }
    }

    fn compile(&self, name: &str, source: &str, workshop: &Workshop) -> Result<Entry, Halt> {
        let key = key(&[&self.info.path, &self.info.version, COMPILER, HARNESS, name, source]);
        if let Some(entry) = workshop.cache.get(&key) {
            return Ok(entry);
        }
        let idle_compilers = || self.idle_compilers.lock().unwrap_or_else(PoisonError::into_inner);
        let idle = idle_compilers().pop();
        let mut compiler = idle.map_or_else(|| self.start_compiler(workshop), Ok)?;
        compiler.begin(COMPILER_LIMITS, 0);
        compiler.send(format!("{name} {}\n", source.replace('\n', "\0")).into_bytes());
        let reply = match compiler.next()? {
            Event::Line(reply) => reply.replace('\0', "\n"),
            Event::Ended(_) => {
                return Err(Halt::judge_error(&format!("the Java compiler stopped\n{}", compiler.take_output())));
            }
            event => return Err(compiler_failure(event, "")),
        };
        let built = match reply.strip_prefix("refused ") {
            Some(message) => Err(Halt::compile_error(message)),
            None => workshop.store(&key, &compiler.scratch_file("out.jar")),
        };
        // One that a source has blown up would leave the next source less room.
        if compiler.take_peak() < Some(COMPILER_LIMITS.memory_bytes / 4) {
            idle_compilers().push(compiler);
        }
        built
    }
}

impl Toolchain for Jdk {
    fn info(&self) -> &ToolchainInfo {
        &self.info
    }

    fn readable(&self) -> &[PathBuf] {
        &self.readable
    }

    fn build(&self, source: &str, workshop: &Workshop) -> Result<Program, Halt> {
        let build_harness = || {
            self.compile("Harness.java", HARNESS, workshop)
                .map_err(|halt| halt.blaming_the_judge("the Java harness did not compile"))
        };
        let harness = self.harness.get_or_init(build_harness).clone()?;
        let classes = self.compile(JAVA.staged_name, source, workshop)?;
        let memory = workshop.settings.limits.memory_bytes;
        // A small heap that grows only as needed keeps the measured memory close to what is live.
        let heap = format!("-Xmx{}m", (memory >> 20).max(32));
        let arguments = words([
            &heap,
            "-Xms16m",
            "-Xmn8m",
            "-XX:MinHeapFreeRatio=25",
            "-XX:-OmitStackTraceInFastThrow",
            "-cp",
            "../in/harness.jar",
            "Harness",
            "../in/submission.jar",
            &(Spec::stack_bytes(memory) / 4).max(8 << 20).to_string(),
        ]);
        let inputs = [("harness.jar", &harness), ("submission.jar", &classes)]
            .map(|(name, entry)| (name.to_owned(), Input::File(entry.path.clone())));
        Ok(Program::new(self.spec(arguments, inputs.into()), Freshness::Reload, vec![harness, classes]))
    }
}
