//! What is installed here. A test goes without what is not, and `scripts/test` names it; CI allows neither.

use std::env::var_os;
use std::io::Write;

/// Each tool's name, the extensions that need it, and the programs of which one must be on PATH.
const TOOLS: [(&str, &[&str], &[&str]); 12] = [
    ("java", &["java"], &["javac"]),
    ("cpp", &["cpp", "cc", "cxx"], &["g++", "clang++"]),
    ("javascript", &["js", "mjs", "cjs"], &["node", "nodejs"]),
    ("kotlin", &["kt"], &["kotlinc"]),
    ("go", &["go"], &["go"]),
    ("c", &["c"], &["gcc", "clang", "cc"]),
    ("csharp", &["cs"], &["mcs"]),
    ("swift", &["swift"], &["swiftc"]),
    ("python312", &[], &[]),
    ("python313", &[], &[]),
    ("jdk25", &[], &[]),
    ("chromium", &[], &BROWSERS),
];
pub const BROWSERS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

/// Returns the script that runs a command where `scripts/provision` put Swift, unless Swift is on PATH.
pub fn swift_root_entry() -> Option<&'static str> {
    let root = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/target/swift-root/usr/bin/swiftc"
    );
    let is_needed = which::which("swiftc").is_err() && var_os("LOCKJUDGE_SWIFT").is_none();
    let can_enter = crate::support::is_root() && std::fs::symlink_metadata(root).is_ok();
    (is_needed && can_enter).then_some(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/scripts/in-swift-root"
    ))
}

pub fn has(tool: &str) -> bool {
    let Some((_, _, programs)) = TOOLS.iter().find(|(name, ..)| *name == tool) else {
        return true;
    };
    let is_there = var_os("LOCKJUDGE_TEST_ALL")
        .or(var_os(format!("LOCKJUDGE_{}", tool.to_uppercase())))
        .is_some()
        || tool == "swift" && swift_root_entry().is_some()
        || programs.iter().any(|program| which::which(program).is_ok());
    if let Some(list) = var_os("LOCKJUDGE_TEST_LEFT_OUT").filter(|_| !is_there) {
        std::fs::File::options()
            .append(true)
            .open(list)
            .unwrap()
            .write_all(format!("{tool}\n").as_bytes())
            .unwrap();
    }
    is_there
}

pub fn can_grade(file: &str) -> bool {
    let extension = file.rsplit('.').next().unwrap().to_lowercase();
    TOOLS
        .iter()
        .filter(|(_, extensions, _)| extensions.contains(&&*extension))
        .all(|(tool, ..)| has(tool))
}

/// Ends the test unless all of these tools are there.
macro_rules! needs {
    ($($tool:literal),+) => {
        if [$(crate::installed_tools::has($tool)),+].contains(&false) {
            return;
        }
    };
}
pub(crate) use needs;
