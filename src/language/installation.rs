//! Finds the files that an installed program needs, so that the sandbox can show them.

use std::fs::File;
use std::path::{Path, PathBuf};

use elf::ElfStream;
use elf::endian::AnyEndian;

use super::probe::ask;
use super::spec::variable;
use crate::results::ToolchainInfo;
use crate::sandbox::{Spec, StagedFile};

/// An `Installation` is what the sandbox must know in order to run a toolchain's programs.
pub(super) struct Installation {
    pub info: ToolchainInfo,
    /// Its files outside the system's folders.
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(String, String)>,
}

impl Installation {
    pub fn spec(&self, command: Vec<String>, inputs: Vec<(String, StagedFile)>) -> Spec {
        Spec {
            command,
            environment: self.environment.clone(),
            inputs,
            readable: self.readable.clone(),
            ..Spec::default()
        }
    }

    /// Describes a compiler that also needs the assembler and the linker on the user's PATH.
    pub fn with_binutils(info: ToolchainInfo, mut readable: Vec<PathBuf>) -> Self {
        let (mut folders, mut environment) = (String::new(), Vec::new());
        if cfg!(target_os = "linux") {
            for tool in ["as", "ld"].into_iter().flat_map(which::which) {
                readable.extend(installed_with(&tool));
                folders.extend(tool.parent().map(|folder| format!("{}:", folder.display())));
            }
        }
        if !folders.is_empty() {
            environment.push(variable("PATH", folders + "/usr/local/bin:/usr/bin:/bin"));
        }
        Self {
            info,
            readable,
            environment,
        }
    }
}

/// Lists a program, its loader and libraries, and the libraries and headers of its installation. The
/// whole prefix is never listed, because it may be a home folder.
pub(crate) fn installed_with(program: &Path) -> Vec<PathBuf> {
    let real = program
        .canonicalize()
        .unwrap_or_else(|_| program.to_owned());
    let mut paths = vec![program.to_owned()];
    if let Some(prefix) = real
        .parent()
        .filter(|folder| folder.ends_with("bin"))
        .and_then(Path::parent)
    {
        paths.extend(["lib", "lib64", "libexec", "include"].map(|part| prefix.join(part)));
    }
    // Homebrew gives each package a folder in its Cellar, and joins them through links in its prefix.
    if let Some(prefix) = real
        .ancestors()
        .find(|folder| folder.ends_with("Cellar"))
        .and_then(Path::parent)
    {
        paths.extend(
            ["Cellar", "opt", "lib", "include", "etc/ld.so.cache"].map(|part| prefix.join(part)),
        );
    }
    paths.extend(linked_files(&real));
    paths.retain(|path| path.exists());
    paths
}

/// Lists the loader that a program names, and the libraries that this loader finds for it.
fn linked_files(program: &Path) -> Vec<PathBuf> {
    let Some(loader) = loader_of(program) else {
        return Vec::new();
    };
    if program.starts_with("/usr/bin") || program.starts_with("/usr/lib") {
        return vec![loader];
    }
    let listed = ask(&loader, &["--list", &program.to_string_lossy()]).unwrap_or_default();
    let libraries = listed
        .lines()
        .filter_map(|line| line.split_once(" => ")?.1.rsplit_once(" (0x"));
    let is_own = |path: &PathBuf| {
        path.is_absolute() && !path.starts_with("/lib") && !path.starts_with("/usr/lib")
    };
    libraries
        .map(|(path, _)| PathBuf::from(path))
        .chain([loader])
        .filter(is_own)
        .collect()
}

fn loader_of(program: &Path) -> Option<PathBuf> {
    let mut binary = ElfStream::<AnyEndian, _>::open_stream(File::open(program).ok()?).ok()?;
    let section = *binary.section_header_by_name(".interp").ok()??;
    let (name, _) = binary.section_data(&section).ok()?;
    let name = std::ffi::CStr::from_bytes_until_nul(name).ok()?;
    Some(name.to_str().ok()?.into())
}

/// Returns the compiler behind ccache, because ccache needs folders that the sandbox hides.
pub(super) fn behind_ccache(program: &Path) -> PathBuf {
    let is_wrapper = |path: &Path| {
        path.canonicalize()
            .is_ok_and(|real| real.ends_with("ccache"))
    };
    if is_wrapper(program)
        && let Some(name) = program.file_name()
        && let Ok(mut on_path) = which::which_all(name)
        && let Some(compiler) = on_path.find(|path| !is_wrapper(path))
    {
        return compiler;
    }
    program.to_owned()
}
