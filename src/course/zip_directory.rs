//! Finds the names that a zip archive repeats. The zip crate keeps the last entry of each name,
//! and does not say which names those are.

use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom};

const SIGNATURE: &[u8] = b"PK\x01\x02";

/// Returns a name for each hidden entry of the central directory that starts at `start`.
pub(super) fn repeated_names(mut reader: impl Read + Seek, start: u64) -> io::Result<Vec<Vec<u8>>> {
    reader.seek(SeekFrom::Start(start))?;
    let (mut seen, mut repeated) = (HashSet::new(), Vec::new());
    let mut header = [0; 46];
    while reader.read_exact(&mut header).is_ok() && header.starts_with(SIGNATURE) {
        let [name, extra, comment] =
            [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let mut name = vec![0; name.into()];
        reader.read_exact(&mut name)?;
        reader.seek_relative(i64::from(extra) + i64::from(comment))?;
        repeated.extend(seen.replace(name));
    }
    Ok(repeated)
}
