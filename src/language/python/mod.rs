//! A Python submission is loaded once, and forked for each case.

mod draws;
mod idioms;
mod pitfalls;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::language::cache::Entry;
use crate::language::compiling::{OUT, Prebuilt};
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
use crate::results::{Signature, ToolchainFault};
use crate::sandbox::Wiring;
use crate::support::digest::digest;

const HARNESS: &str = include_str!("harness.py");
/// In a notebook's code, a line with this and the cell's number comes before each cell.
const CELL_HEADING: &str = "# lockjudge: cell ";

pub(super) static PYTHON: Language = Language {
    name: "python",
    extensions: &["py", "python3"],
    is_compiled: false,
    staged_name: "lockjudge-submission.py",
    self_test: "def solution(key, lock):\n    return key[1][0] != lock[1][2]\n",
    // On Windows, `python3` is often only an advertisement for the Store.
    programs: if cfg!(windows) {
        &["python", "py"]
    } else {
        &["python3", "python"]
    },
    runners: &["python3", "python"],
    install_hint: Language::hint_for_this_system([
        "apt install python3",
        "brew install python",
        "winget install Python.Python.3.12",
    ]),
    syntax: Syntax {
        labels: &["ipython", "pypy"],
        enclosures: &[
            LineComment("#"),
            Multiline("\"\"\""),
            Multiline("'''"),
            Quoted("\""),
            Quoted("'"),
        ],
        sign: LazyLock::new(|| {
            pattern(
                r"(?m)^[ \t]*def\s+solution\s*\([^()]*\)\s*(->.*|:[ \t]*(return\b.*)?)$|^solution\s*=\s*lambda\b",
            )
        }),
        extends: &[],
        defines_solution: |code| {
            static DEFINITION: LazyLock<Regex> =
                LazyLock::new(|| pattern(r"(?m)\bdef\s+solution\b|^solution\s*(:.*)?=[^=]"));
            DEFINITION.is_match(code)
        },
        declarations,
        idioms: idioms::IDIOMS,
    },
    returns_bare_arrays: false,
    no_solution: spelling::no_function,
    cause_of_death: |_| None,
    pitfalls: || &pitfalls::PITFALLS,
    probe,
};

impl Language {
    /// Finds the language of a notebook's kernel. A kernel of an unknown name is taken for IPython.
    pub fn of_kernel(label: &str) -> &'static Self {
        Self::labelled(label).unwrap_or(&PYTHON)
    }

    /// IPython has magics and shell lines, and its harness can run a notebook's cells apart.
    pub fn runs_in_ipython(&self) -> bool {
        self.name == PYTHON.name
    }

    /// Gives the line that comes before a notebook's cell.
    pub fn cell_heading(&self, number: usize) -> String {
        if self.runs_in_ipython() {
            format!("{CELL_HEADING}{number}\n")
        } else {
            "\n".to_owned()
        }
    }
}

fn declarations(code: &str) -> Vec<Declaration> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?m)^(?:def\s+solution\s*\(|solution\s*=\s*lambda\b(?<bare>[^:]*):)")
    });
    declaration::untyped(code, &START)
}

/// The script runs outside the sandbox, so it first drops the current folder, which may hold a student's
/// `os.py`, from the path. It is one line because a Windows shim is a batch file. On Windows a virtual
/// environment's program only starts the real one, so the script reports that one. Importing all of `json`
/// or `importlib.util` would double its time.
const DESCRIBE_SELF: &str = "\
import sys; \
sys.version_info[0] >= 3 or sys.exit(); \
sys.path = [entry for entry in sys.path if entry]; \
import os; \
from _json import encode_basestring_ascii as quote; \
specs = [finder.find_spec('numpy', None) for finder in sys.meta_path if hasattr(finder, 'find_spec')]; \
numpy = [os.path.dirname(spec.origin) for spec in specs if spec and spec.origin]; \
executable = sys._base_executable if os.name == 'nt' else sys.executable; \
print('[', quote(executable), ',', list(sys.version_info[:3]), ',', quote(sys.prefix), ',', \
    quote(os.path.dirname(os.__file__)), ',', quote(numpy[0]) if numpy else 'null', ']')";

/// The script prints these as an array.
#[derive(Deserialize)]
struct Description {
    executable: PathBuf,
    version: [u32; 3],
    prefix: PathBuf,
    library: PathBuf,
    numpy: Option<PathBuf>,
}

struct Python {
    installation: Installation,
    /// The real program behind a virtual environment's link.
    interpreter: PathBuf,
    prefix: PathBuf,
    numpy_home: String,
    harness: Prebuilt,
}

fn probe(program: &Path) -> Result<Box<dyn Toolchain>, ToolchainFault> {
    let printed = ask(program, &["-c", DESCRIBE_SELF])?;
    let Some(description) = printed
        .lines()
        .find_map(|line| serde_json::from_str::<Description>(line).ok())
    else {
        return Err(ToolchainFault::TooOld {
            program: program.display().to_string(),
            wanted: "Python 3.8".to_owned(),
        });
    };
    let Description {
        executable,
        version: [major, minor, patch],
        prefix,
        library,
        numpy,
    } = description;
    require(program, &format!("{major}.{minor}"), "Python", &[3, 8])?;
    let interpreter = dunce::canonicalize(&executable).unwrap_or_else(|_| executable.clone());
    let mut readable = installed_with(&interpreter);
    // The standard library's folder is beside libpython. A copied interpreter finds it through pyvenv.cfg.
    readable.extend(library.parent().map(Path::to_owned));
    readable.push(prefix.join("pyvenv.cfg"));
    if let Some(numpy) = &numpy {
        readable.extend([numpy.clone(), numpy.with_extension("libs")]);
    }
    let numpy_home = numpy.as_deref().and_then(Path::parent);
    let numpy_home = numpy_home.map_or(String::new(), |home| home.display().to_string());
    let version = format!(
        "Python {major}.{minor}.{patch}, {} numpy",
        if numpy.is_some() { "with" } else { "without" }
    );
    Ok(Box::new(Python {
        installation: Installation {
            info: PYTHON.info(&executable, &version),
            readable,
            environment: vec![
                // A fixed hash seed makes the order of a set, and so the verdict, the same in every run.
                variable("PYTHONHASHSEED", 0),
                variable("PYTHONUTF8", 1),
                // Otherwise every fork looks up the same symbols again.
                variable("LD_BIND_NOW", 1),
                variable("OPENBLAS_NUM_THREADS", 1),
                variable("OMP_NUM_THREADS", 1),
                variable("MKL_NUM_THREADS", 1),
            ],
        },
        interpreter,
        prefix,
        numpy_home,
        harness: Prebuilt::default(),
    }))
}

impl Python {
    fn command(&self, arguments: Vec<String>) -> Vec<String> {
        // Without `site`, nothing that happens to be installed can be imported.
        let start = words([&self.interpreter.to_string_lossy(), "-S", "-B"]);
        [start, arguments].concat()
    }

    /// Compiling the harness at each start would leave a megabyte of heap for every fork to copy.
    fn harness(&self, host: &Host) -> Result<Entry, Halt> {
        self.harness.get("Python", || {
            let info = &self.installation.info;
            let script = format!(
                "import py_compile; py_compile.compile('../in/harness.py', '{OUT}', doraise=True)"
            );
            host.compile(
                &digest([info.path.as_str(), &info.version, HARNESS]),
                || {
                    let inputs = vec![text_input("harness.py", HARNESS)];
                    Ok(self
                        .installation
                        .spec(self.command(words(["-c", &script])), inputs))
                },
            )
        })
    }
}

impl Toolchain for Python {
    fn installation(&self) -> &Installation {
        &self.installation
    }

    fn readable_by_commands(&self) -> Vec<PathBuf> {
        let executable = Path::new(&self.installation.info.path);
        let mut readable = self.installation.readable.clone();
        readable.extend(["python", "python3"].map(|name| executable.with_file_name(name)));
        readable.push(self.prefix.join("lib"));
        readable
    }

    fn build(&self, source: &str, signature: &Signature, host: &Host) -> Result<Program, Halt> {
        let harness = self.harness(host)?;
        let form = if source.starts_with(CELL_HEADING) {
            "notebook"
        } else {
            "script"
        };
        let command = self.command(words([
            "../in/harness.pyc",
            &format!("../in/{}", PYTHON.staged_name),
            &self.numpy_home,
            &signature.parameters.len().to_string(),
            form,
        ]));
        let inputs = vec![
            PYTHON.source_input(source),
            text_input("c_recursion.py", include_str!("c_recursion.py")),
            text_input("notebook_cells.py", include_str!("notebook_cells.py")),
        ];
        let mut spec = self.installation.spec(command, inputs);
        spec.wiring = Wiring::Harness;
        let program = Program::new(spec, Freshness::Fork, Vec::new(), signature);
        Ok(program
            .with_file("harness.pyc", harness)
            .with_shared_calls())
    }
}
