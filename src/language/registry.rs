//! Lists the languages, and finds each one's toolchain when it is first needed.

use std::path::Path;
use std::sync::OnceLock;

use super::host::Settings;
use super::toolchain::{Language, Toolchain};
use crate::results::JudgeFault;

pub(crate) static LANGUAGES: &[&Language] = &[
    &super::python::PYTHON,
    &super::java::JAVA,
    &super::cpp::CPP,
    &super::javascript::JAVASCRIPT,
    &super::kotlin::KOTLIN,
    &super::go::GO,
    &super::rust::RUST,
    &super::c::C,
    &super::csharp::CSHARP,
    &super::swift::SWIFT,
];

impl Language {
    /// Some tools that save solutions take the language's name for the extension.
    pub fn of(path: &str) -> Option<&'static Self> {
        let extension = Path::new(path).extension()?.to_str()?.to_lowercase();
        LANGUAGES
            .iter()
            .copied()
            .find(|it| it.name == extension || it.extensions.contains(&extension.as_str()))
    }
}

type Lookup = Result<Box<dyn Toolchain>, JudgeFault>;

/// The lookups are in the order of `LANGUAGES`.
#[derive(Default)]
pub(super) struct Toolchains([OnceLock<Lookup>; LANGUAGES.len()]);

impl Toolchains {
    /// Returns the toolchain, or else why there is none and how to install one.
    pub fn get(
        &self,
        language: &Language,
        settings: &Settings,
    ) -> Result<&dyn Toolchain, JudgeFault> {
        let index = LANGUAGES.iter().position(|it| it.name == language.name);
        let lookup = self.0[index.expect("every language is listed")].get_or_init(|| {
            let mut chosen = settings.toolchains.iter();
            let chosen = chosen.rfind(|(name, _)| *name == language.name);
            language
                .find_program(chosen.map(|(_, path)| path.as_path()))
                .and_then(|program| (language.probe)(&program))
                .map_err(|why| language.toolchain_fault(why))
        });
        lookup.as_deref().map_err(JudgeFault::clone)
    }

    /// Returns an empty text if the toolchain is missing.
    pub fn version(&self, language: &Language, settings: &Settings) -> &str {
        self.get(language, settings)
            .map_or("", |toolchain| &toolchain.installation().info.version)
    }

    /// Returns the toolchains that have been needed and found so far.
    pub fn in_use(&self) -> impl Iterator<Item = &dyn Toolchain> {
        self.0.iter().filter_map(|it| it.get()?.as_deref().ok())
    }
}
