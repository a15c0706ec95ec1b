//! Kotlin is built by a warm compiler, and runs as Java does, with Kotlin's standard library.

mod idioms;
mod pitfalls;

use std::fs::File;
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use crate::language::declaration::{self, Style};
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::language::installation::Installation;
use crate::language::java::JAVA;
use crate::language::jvm::{Jdk, WarmCompiler};
use crate::language::lexer::Enclosure::*;
use crate::language::lexical::pattern;
use crate::language::program::Program;
use crate::language::spec::words;
use crate::language::spelling;
use crate::language::syntax::Syntax;
use crate::language::toolchain::{Language, Toolchain};
use crate::results::{Fault, Scalar, Signature, ToolchainFault, Type};

pub(super) static KOTLIN: Language = Language {
    name: "kotlin",
    extensions: &["kt"],
    is_compiled: true,
    staged_name: "LockjudgeSubmission.kt",
    self_test: "class Solution { fun solution(key: Array<IntArray>, lock: Array<IntArray>) = key[1][0] != lock[1][2] }",
    programs: &["kotlinc"],
    runners: &[],
    install_hint: "conda install -c conda-forge kotlin",
    syntax: Syntax {
        labels: &[],
        enclosures: &[
            LineComment("//"),
            NestingComment,
            Raw("\"\"\""),
            Quoted("\""),
            Character,
        ],
        sign: LazyLock::new(|| pattern(r"\bfun\s+solution\s*\(")),
        extends: &[],
        defines_solution: |code| {
            // A `solution` without parameters is taken for a test.
            static DEFINITION: LazyLock<Regex> =
                LazyLock::new(|| pattern(r"\bfun\s+solution\s*\(\s*[^\s)]"));
            DEFINITION.is_match(code)
        },
        declarations: |code| declaration::after_keyword(code, Style::NameFirst),
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: |signature| Fault::NoSolution {
        signature: declaration(signature),
    },
    cause_of_death: |_| None,
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

fn type_name(kind: Type) -> String {
    let scalar = spelling::scalar_name(kind.scalar, ["Int", "Long", "Double", "Boolean", "String"]);
    match kind.element() {
        None => scalar.to_owned(),
        Some(element) if !element.is_array() && kind.scalar != Scalar::String => {
            format!("{scalar}Array")
        }
        Some(element) => format!("Array<{}>", type_name(element)),
    }
}

fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| format!("{name}: {}", type_name(kind));
    let parameters = spelling::parameters(signature, declare);
    format!(
        "fun solution({parameters}): {}",
        type_name(signature.returns)
    )
}

const COMPILER: &str = include_str!("KotlinCompiler.java");
/// Later compilers refuse `toUpperCase` and its kind, which the library still has. No line moves.
const ALLOW_DEPRECATED: &str = "@file:Suppress(\"DEPRECATION_ERROR\") ";

struct Kotlin {
    jdk: Jdk,
    library: String,
    compiler: WarmCompiler,
}

/// `kotlinc` is only a script, so it is the jars behind it that are used.
fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let real = dunce::canonicalize(program).unwrap_or_else(|_| program.to_owned());
    let prefix = real.ancestors().nth(2).unwrap_or(&real);
    // These suit JetBrains' archive, conda and Homebrew. A version manager sets KOTLIN_HOME.
    let homes = ["", "libexec/kotlin", "libexec"].map(|below| prefix.join(below));
    let pointed = std::env::var_os("KOTLIN_HOME")
        .map(PathBuf::from)
        .into_iter()
        .chain(["/snap/kotlin/current".into()]);
    let jars = homes
        .into_iter()
        .chain(pointed)
        .map(|home| home.join("lib"))
        .find(|jars| jars.join("kotlin-compiler.jar").is_file());
    let lacking = |file: &str| ToolchainFault::Incomplete {
        program: program.display().to_string(),
        file: file.to_owned(),
        variable: "KOTLIN_HOME".to_owned(),
    };
    let jars = jars.ok_or_else(|| lacking("kotlin-compiler.jar"))?;
    let library = jars.join("kotlin-stdlib.jar");
    let version = version_of(&library).ok_or_else(|| lacking("kotlin-stdlib.jar"))?;

    // The JDK that was installed with Kotlin is preferred, since Kotlin is known to run on it.
    let own_javac = which::which(real.with_file_name("javac"));
    let mut jdk = Jdk::of(&own_javac.or_else(|_| JAVA.find_program(None))?, &KOTLIN)?;
    jdk.installation.readable.push(jars.clone());
    let library = library.display().to_string();
    let home = jars.parent().unwrap_or(&jars).display().to_string();
    let options = words([
        "-cp",
        &jars.join("kotlin-compiler.jar").display().to_string(),
        &format!("-Dlockjudge.kotlin={version}"),
    ]);
    let arguments = words([&home, &library, KOTLIN.self_test]);
    let compiler = jdk.warm_compiler("Kotlin", COMPILER, options, arguments);
    jdk.installation.info = KOTLIN.info(program, &format!("Kotlin {version}, {}", jdk.version));
    Ok(Box::new(Kotlin {
        jdk,
        library,
        compiler,
    }))
}

fn version_of(jar: &Path) -> Option<String> {
    let mut archive = zip::ZipArchive::new(std::io::BufReader::new(File::open(jar).ok()?)).ok()?;
    let manifest = read_to_string(archive.by_name("META-INF/MANIFEST.MF").ok()?).ok()?;
    let version = manifest
        .lines()
        .find_map(|line| line.strip_prefix("Implementation-Version: "))?;
    version.split("-release").next().map(str::to_owned)
}

fn refuses_deprecated(halt: &Halt) -> bool {
    halt.compiler_messages()
        .is_some_and(|text| text.contains("is deprecated"))
}

/// A message may quote the first line.
fn without_annotation(halt: Halt) -> Halt {
    match halt.compiler_messages() {
        Some(text) => Halt::refused(&text.replace(ALLOW_DEPRECATED, "")),
        None => halt,
    }
}

impl Toolchain for Kotlin {
    fn installation(&self) -> &Installation {
        &self.jdk.installation
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let compile = |source: &str| self.compiler.compile(KOTLIN.staged_name, source, host);
        let classes = match compile(source) {
            Err(halt) if refuses_deprecated(&halt) => {
                compile(&format!("{ALLOW_DEPRECATED}{source}")).map_err(without_annotation)?
            }
            built => built?,
        };
        self.jdk
            .program(classes, Some(&self.library), signature, host)
    }
}
