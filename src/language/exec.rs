//! `exec:COMMAND` runs any program that reads each argument as a line of JSON and prints its answer last.
//! Each case gets a process of its own, which is timed as a whole.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use super::answer;
use super::blame::Evidence;
use super::call_time::CallTime;
use super::failure::{Failure, Halt};
use super::host::{Host, Settings};
use super::installation::installed_with;
use super::program::Program;
use super::registry::{LANGUAGES, Toolchains};
use super::session::attempt;
use super::spec::variable;
use super::toolchain::Language;
use crate::results::{Attempt, Detail, Fault, Input, JudgeFault};
use crate::sandbox::{Event, Spec, is_portable};
use crate::support::digest::digest_of_file;
use crate::support::listing;
use crate::support::text::io_cause;

/// Lists the words, those of a script as in `sh -c 'python3 a.py'`, and values as in `--file=a.py`.
fn possible_paths(words: &[String]) -> Vec<String> {
    let inner = words
        .iter()
        .flat_map(|word| shell_words::split(word).unwrap_or_default());
    let values = words
        .iter()
        .filter_map(|word| Some(word.split_once('=')?.1.to_owned()));
    words.iter().cloned().chain(inner).chain(values).collect()
}

/// Lists the files that a command names.
pub(crate) fn named_files(words: &[String]) -> Vec<PathBuf> {
    possible_paths(words)
        .into_iter()
        .map(PathBuf::from)
        .filter(|path| path.is_file())
        .collect()
}

fn hash_of(path: &Path) -> String {
    File::open(path)
        .and_then(|file| digest_of_file(&file))
        .unwrap_or_default()
}

pub(crate) fn hashes_of_named_files(words: &[String]) -> Vec<String> {
    named_files(words)
        .iter()
        .map(|path| hash_of(path))
        .collect()
}

/// Lists the languages whose runners appear in a command, or in the `#!` line of its `program`.
fn languages_run(words: &[String], program: &Path) -> Vec<&'static Language> {
    let named = [possible_paths(words), interpreter_of(program)].concat();
    let is_run =
        |language: &&Language| named.iter().any(|word| language.runners.contains(&&**word));
    LANGUAGES.iter().copied().filter(is_run).collect()
}

/// Returns a text that changes with a command's program, its toolchains and the files it may read.
pub(super) fn tools_of(words: &[String], toolchains: &Toolchains, settings: &Settings) -> String {
    let program = which::which(&words[0]).unwrap_or_default();
    let mut lines = vec![hash_of(&program)];
    for language in languages_run(words, &program) {
        lines.push(toolchains.version(language, settings).to_owned());
    }
    for (path, stamp) in listing::stamps(&settings.allow_read, &[]) {
        if let Some((length, modified)) = stamp
            && let Ok(time) = modified.duration_since(UNIX_EPOCH)
        {
            lines.push(format!("{} {length} {}", path.display(), time.as_nanos()));
        }
    }
    lines.join("\n")
}

pub(super) fn spec(
    words: &[String],
    toolchains: &Toolchains,
    settings: &Settings,
) -> Result<Spec, Halt> {
    let folder = std::env::current_dir().map_err(|error| JudgeFault::Sandbox {
        text: format!("getcwd: {}", io_cause(&error)),
    })?;
    let named = [named_files(words), settings.allow_read.clone()].concat();
    let mut readable: Vec<PathBuf> = named.iter().map(|path| folder.join(path)).collect();

    let found = which::which(&words[0]).map_err(|_| JudgeFault::NoCommand {
        program: words[0].clone(),
    })?;
    let mut program = folder.join(found);
    let mut search_path = Vec::new();
    // A version manager's shim cannot run in the sandbox, so the program behind it is run instead.
    for language in languages_run(words, &program) {
        if let Ok(toolchain) = toolchains.get(language, settings) {
            let real = Path::new(&toolchain.installation().info.path);
            readable.extend(toolchain.readable_by_commands());
            search_path.extend(real.parent().map(Path::to_owned));
            if language.runners.contains(&words[0].as_str()) {
                program = Some(real.with_file_name(&words[0]))
                    .filter(|sibling| sibling.exists())
                    .unwrap_or_else(|| real.to_owned());
            }
        }
    }
    // A command given by its path may be a student's, who must not choose what else it can read.
    if !words[0].contains('/') {
        readable.extend(installed_with(&program));
    }
    readable.push(program.clone());
    let usual = if is_portable()
        && let Some(path) = std::env::var_os("PATH")
    {
        path
    } else {
        "/usr/local/bin:/usr/bin:/bin".into()
    };
    search_path.extend(std::env::split_paths(&usual));
    let search_path = std::env::join_paths(search_path).unwrap_or_default();
    Ok(Spec {
        command: [&[program.display().to_string()], &words[1..]].concat(),
        environment: vec![
            variable("PATH", search_path.display()),
            variable("OPENBLAS_NUM_THREADS", 1),
        ],
        readable,
        folder: Some(folder),
        ..Spec::default()
    })
}

/// Returns the words of a script's `#!` line.
fn interpreter_of(program: &Path) -> Vec<String> {
    let mut head = Vec::new();
    let _ = File::open(program).and_then(|file| file.take(256).read_to_end(&mut head));
    let head = String::from_utf8_lossy(&head);
    let line = head
        .strip_prefix("#!")
        .and_then(|rest| rest.lines().next())
        .unwrap_or_default();
    line.split_whitespace().map(str::to_owned).collect()
}

pub(super) fn call(program: &Program, host: &Host, input: &dyn Input) -> Result<Attempt, Halt> {
    let limits = host.settings.limits_for(input);
    let lines = input.arguments().join("\n") + "\n";
    let mut running = host.sandbox.start(program.spec.clone())?;
    running.begin(limits.with_overtime(), 0);
    running.send(lines.into_bytes());
    let mut cpu = Duration::ZERO;
    let failure = match running.next()? {
        Event::Interrupted => return Err(Halt::Interrupted),
        Event::Exceeded(excess) => excess.into(),
        Event::Ended(exit) if exit.peak_bytes > Some(limits.memory_bytes) => {
            Failure::new(Fault::MemoryLimit)
        }
        Event::Ended(exit) if exit.cpu > limits.cpu => {
            Failure::timeout((exit.status == 0).then_some(exit.cpu))
        }
        Event::Ended(exit) if exit.status != 0 => {
            cpu = exit.cpu;
            Failure::ended(exit.status)
        }
        Event::Ended(exit) => {
            let value =
                answer::from_command(&running.take_replies(), program.binding.called.returns);
            let time = CallTime {
                elapsed: exit.elapsed,
                busy: exit.cpu,
            };
            return Ok(attempt(
                (value, time.shown(running.longest_sleep())),
                exit.peak_bytes,
                running.take_output(),
                Detail::default(),
            ));
        }
        Event::Line(_) => unreachable!("only a harness replies in lines"),
    };
    let mut failure = failure.with_output(running.take_output());
    if host.sandbox.is_usable() {
        failure = with_hidden_file_hint(failure);
    }
    let evidence = Evidence {
        has_sent_signal: running.has_sent_signal(),
        is_command: true,
        cpu,
        // Nothing is known of its runtime, which may reserve as much as a JVM does.
        address_space: limits.memory_bytes + (4 << 30),
        short_stack: Spec::short_stack(limits.memory_bytes),
    };
    Err(evidence.assign_blame(failure).into())
}

fn with_hidden_file_hint(failure: Failure) -> Failure {
    const SIGNS: [&str; 5] = [
        "No such file",
        "not found",
        "No module",
        "Cannot find",
        "Permission denied",
    ];
    let last_line = failure
        .output
        .as_deref()
        .and_then(|output| output.lines().last())
        .unwrap_or_default();
    match failure.cause.fault() {
        Some(&Fault::Exited { status }) if SIGNS.iter().any(|sign| last_line.contains(sign)) => {
            let text = last_line.trim().chars().take(200).collect();
            Failure {
                cause: Fault::FileHidden { status, text }.into(),
                ..failure
            }
        }
        _ => failure,
    }
}
