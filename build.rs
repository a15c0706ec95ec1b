//! Packs `problems/` into one text for `src/function/catalogue`: each file's path and content, each ended by a NUL.
//! One text needs no relocations, so the catalogue costs a command nothing until it is used.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "problems";
const EXTENSIONS: [&str; 3] = ["toml", "py", "csv"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut packed = String::new();
    pack(Path::new(FOLDER), "", &mut packed)?;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("catalogue.txt"), packed)
}

fn pack(folder: &Path, prefix: &str, packed: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if path.is_dir() {
            pack(&path, &format!("{name}/"), packed)?;
        } else if (path.extension()).is_some_and(|it| EXTENSIONS.iter().any(|known| it == *known)) {
            // A checkout on Windows may have other line ends.
            let text = fs::read_to_string(&path)?.replace("\r\n", "\n");
            packed.extend([name.as_str(), "\0", &text, "\0"]);
        }
    }
    Ok(())
}
