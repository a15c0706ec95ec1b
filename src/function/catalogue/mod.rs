//! The built-in problems. Each is an ordinary problem folder, which `build.rs` has packed into the binary.

mod search;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::results::Signature;
pub(crate) use search::{
    LOCK_AND_KEY, Unknown, as_word, containing, is_lock_and_key, is_name_of, named_by,
    named_in_path, names_in_part, titled, untagged,
};

const PACKED: &str = include_str!(concat!(env!("OUT_DIR"), "/catalogue.txt"));

/// A built-in problem, as `lockjudge problems` lists it.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Listing {
    pub id: u32,
    pub title: String,
    pub level: u8,
    signature: Signature,
    pub link: String,
}

fn packed_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut parts = PACKED.split_terminator('\0');
    std::iter::from_fn(move || parts.next().zip(parts.next()))
}

/// Returns every built-in problem, by number.
pub(crate) fn listings() -> &'static [Listing] {
    static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
        let settings = packed_files().filter(|(path, _)| path.ends_with("/problem.toml"));
        let listing = |(_, text)| toml::from_str(text).expect("a test reads every one");
        let mut listings: Vec<Listing> = settings.map(listing).collect();
        listings.sort_by_key(|listing| listing.id);
        listings
    });
    &LISTINGS
}

impl Listing {
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// Returns the path and the text of each file, as they would be in `folder`.
    pub fn files_in(&self, folder: &Path) -> Vec<(PathBuf, &'static str)> {
        let prefix = format!("{}/", self.id);
        let own = |(path, text): (&str, _)| Some((folder.join(path.strip_prefix(&prefix)?), text));
        packed_files().filter_map(own).collect()
    }

    /// Writes the problem to a private folder, which lasts as long as the result.
    pub(super) fn unpack(&self) -> io::Result<TempDir> {
        let folder = tempfile::Builder::new().prefix("lockjudge-").tempdir()?;
        for (path, text) in self.files_in(folder.path()) {
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, text)?;
        }
        Ok(folder)
    }
}
