//! Java and Kotlin share a JDK, and a harness that gives each case a new class loader.

mod warm_compiler;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::language::cache::Entry;
use crate::language::compiling::Prebuilt;
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::{Installation, installed_with};
use crate::language::probe::{ask, require};
use crate::language::program::{Freshness, Program};
use crate::language::spec::{file_input, text_input, variable, words};
use crate::language::toolchain::Language;
use crate::results::{Signature, ToolchainFault};
use crate::sandbox::{Spec, StagedFile, Wiring};
use crate::support::digest::digest;
pub(super) use warm_compiler::WarmCompiler;

const HARNESS: [&str; 6] = [
    include_str!("Harness.java"),
    include_str!("Stopwatch.java"),
    include_str!("Kind.java"),
    include_str!("Arguments.java"),
    include_str!("Answer.java"),
    include_str!("Batch.java"),
];
const COMPILER: &str = include_str!("Compiler.java");
/// The options ask for one collector thread, no files in /tmp, and little address space, which `ulimit -v` may
/// limit. With `-Xrs`, a signal ends the JVM as it ends any process, and not with an exit status.
const OPTIONS: [&str; 8] = [
    "-Xrs",
    "-XX:CompressedClassSpaceSize=256m",
    "-XX:ReservedCodeCacheSize=128m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:ActiveProcessorCount=2",
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
];
/// The numbers are 40 times the usual thresholds. The optimising compiler would otherwise start on most calls,
/// and finish after they have returned.
const LATE_OPTIMISER: [&str; 4] = [
    "-XX:Tier4InvocationThreshold=200000",
    "-XX:Tier4MinInvocationThreshold=24000",
    "-XX:Tier4CompileThreshold=600000",
    "-XX:Tier4BackEdgeThreshold=1600000",
];
/// The options of a warm compiler. The JVM's log is off, since it would mix with the replies.
const SERVER_OPTIONS: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-Xss64m",
    "-Xms32m",
    "-Xmx2g",
    "-Xlog:disable",
];
/// A JVM takes about this much besides its heap.
const RUNTIME_BYTES: u64 = 64 << 20;

pub(super) struct Jdk {
    java: PathBuf,
    /// After JDK 21, the collector lets garbage fill the whole heap before it looks at old objects.
    fills_its_heap: bool,
    pub version: String,
    pub installation: Installation,
    javac: OnceLock<WarmCompiler>,
    harness: Prebuilt,
}

/// The warm compiler takes one source, so the harness's files are joined, with their imports first.
fn harness_source() -> String {
    let mut lines = Vec::from_iter(HARNESS.into_iter().flat_map(str::lines));
    lines.sort_by_key(|line| !line.starts_with("import "));
    lines.join("\n")
}

/// Reads a JDK's home and version from its `release` file, which is quicker than starting it.
fn read_release_file(javac: &Path) -> Option<(PathBuf, String)> {
    let home = dunce::canonicalize(javac)
        .ok()?
        .parent()?
        .parent()?
        .to_owned();
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release
        .lines()
        .find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
    Some((home, version.trim_matches('"').to_owned()))
}

fn ask_javac(javac: &Path) -> Result<(PathBuf, String), ToolchainFault> {
    let settings = ask(
        javac,
        &["-J-XshowSettings:properties", "-J-Xmx64m", "-version"],
    )?;
    let setting = |name| {
        settings
            .lines()
            .find_map(|line| line.trim().strip_prefix(name))
            .unwrap_or_default()
    };
    Ok((
        setting("java.home = ").into(),
        setting("java.version = ").to_owned(),
    ))
}

impl Jdk {
    /// The `java` that is used is the one beside `javac`, so the two always match.
    pub fn of(javac: &Path, language: &Language) -> Result<Self, ToolchainFault> {
        let (home, version) = match read_release_file(javac) {
            Some(found) => found,
            None => ask_javac(javac)?,
        };
        let tool = |name: &str| home.join("bin").join(format!("{name}{EXE_SUFFIX}"));
        let jdk_version = if tool("javac").exists() { &version } else { "" };
        require(javac, jdk_version, "part of a JDK", &[11])?;
        // Some JDKs are installed straight into a prefix that holds much else.
        let mut readable: Vec<PathBuf> = ["conf", "release"].map(|part| home.join(part)).into();
        readable.extend(installed_with(&tool("java")));
        readable.extend(installed_with(&tool("javac")));
        // conda keeps shared libraries one level up.
        if let Some(parent) = home.parent().filter(|parent| parent.ends_with("lib")) {
            readable.push(parent.to_owned());
        }
        // Distributions keep the settings in /etc, behind links.
        for folder in ["lib", "conf", "conf/security"] {
            let entries = fs::read_dir(home.join(folder)).into_iter().flatten();
            for path in entries.flatten().map(|entry| entry.path()) {
                if matches!(path.canonicalize(), Ok(real) if !real.starts_with(&home)) {
                    readable.push(path);
                }
            }
        }
        let fills_its_heap = require(javac, &version, "JDK", &[22]).is_ok();
        let version = format!("JDK {version}");
        Ok(Self {
            java: tool("java"),
            fills_its_heap,
            installation: Installation {
                info: language.info(&tool("java"), &version),
                readable,
                environment: vec![variable("MALLOC_ARENA_MAX", 2)],
            },
            version,
            javac: OnceLock::new(),
            harness: Prebuilt::default(),
        })
    }

    fn spec(&self, arguments: Vec<String>, inputs: Vec<(String, StagedFile)>) -> Spec {
        let java = vec![self.java.display().to_string()];
        let command = [java, words(OPTIONS), arguments].concat();
        self.installation.spec(command, inputs)
    }

    /// Makes a compiler from the Java source `server`. `options` go to the JVM, and `arguments` to it.
    pub fn warm_compiler(
        &self,
        language: &'static str,
        server: &str,
        options: Vec<String>,
        arguments: Vec<String>,
    ) -> WarmCompiler {
        let command = [
            words(SERVER_OPTIONS),
            options,
            words(["../in/Server.java"]),
            arguments,
        ]
        .concat();
        let spec = self.spec(command, vec![text_input("Server.java", server)]);
        let identity = digest([spec.command.join(" ").as_str(), &self.version, server]);
        WarmCompiler::new(language, spec, identity)
    }

    pub fn javac(&self) -> &WarmCompiler {
        self.javac
            .get_or_init(|| self.warm_compiler("Java", COMPILER, Vec::new(), Vec::new()))
    }

    pub fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        let build = || {
            self.javac()
                .compile("Harness.java", &harness_source(), host)
        };
        self.harness.get("Java", build)
    }

    /// `library` is a jar that the classes need.
    pub fn program(
        &self,
        classes: Entry,
        library: Option<&str>,
        signature: &Signature,
        host: &Host,
    ) -> Result<Program, Halt> {
        let harness = self.harness(host)?;
        let memory = host.settings.limits.memory_bytes;
        // A heap that is full of garbage must still fit in the limit.
        let heap = if self.fills_its_heap {
            memory.saturating_sub(RUNTIME_BYTES)
        } else {
            memory
        };
        let mut arguments = words(LATE_OPTIMISER);
        // A small heap that grows only as needed keeps the measured memory close to what is live.
        arguments.extend(words([
            &format!("-Xmx{}m", (heap >> 20).max(32)),
            "-Xms16m",
            "-Xmn8m",
            "-XX:MinHeapFreeRatio=25",
            "-XX:-OmitStackTraceInFastThrow",
            // The harness needs this to open the protocol's file descriptors.
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            "-cp",
            "../in/harness.jar",
            "Harness",
            "../in/submission.jar",
            &(Spec::wanted_stack_bytes(memory) / 4)
                .max(8 << 20)
                .to_string(),
        ]));
        arguments.extend(library.map(str::to_owned));
        let inputs = vec![
            file_input("harness.jar", &harness),
            file_input("submission.jar", &classes),
        ];
        let mut spec = self.spec(arguments, inputs);
        spec.wiring = Wiring::Harness;
        let builds = vec![harness, classes];
        Ok(Program::new(spec, Freshness::Reload, builds, signature).with_shared_calls())
    }
}
