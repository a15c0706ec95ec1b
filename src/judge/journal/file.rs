//! The journal on disk: one run's alone, and only ever added to.

use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::error::JournalError;
use super::read;
use super::record::{self, JournalLine, MAGIC};

/// A killed process loses nothing that it wrote. Flushing this often, as results arrive, is for power cuts.
const SYNC_EVERY: Duration = Duration::from_secs(5);

pub(super) struct JournalFile {
    file: File,
    last_sync: Instant,
    /// After it nothing is written, so that only the last line can be torn.
    pub failure: Option<io::Error>,
}

impl JournalFile {
    /// Hands each record to `take`, and also gives the numbers of the damaged lines.
    pub fn open(
        path: &Path,
        take: impl FnMut(JournalLine),
    ) -> Result<(Self, Vec<usize>), JournalError> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(JournalError::Foreign);
        }
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        lock(&file)?;
        let survey = read::records(BufReader::with_capacity(1 << 16, &file), take)?;
        if file.metadata()?.len() > survey.whole_bytes {
            file.set_len(survey.whole_bytes)?;
        }
        if file.seek(SeekFrom::End(0))? == 0 {
            file.write_all(read::header().as_bytes())?;
        }
        Ok((
            Self {
                file,
                last_sync: Instant::now(),
                failure: None,
            },
            survey.damaged_lines,
        ))
    }

    pub fn append(&mut self, record: &JournalLine) {
        if self.failure.is_none() {
            self.failure = self.file.write_all(&record::encode(record)).err();
        }
        if self.last_sync.elapsed() > SYNC_EVERY {
            self.sync();
        }
    }

    /// A network drive may tell of a full disk only here.
    pub fn sync(&mut self) {
        // Some cannot be asked to at all, which macOS says with a number of its own.
        let is_real = |error: &io::Error| {
            !matches!(
                error.kind(),
                io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
            ) && error
                .raw_os_error()
                .is_none_or(|number| number != 45 || !cfg!(target_os = "macos"))
        };
        self.failure = self
            .failure
            .take()
            .or_else(|| self.file.sync_data().err().filter(is_real));
        self.last_sync = Instant::now();
    }
}

/// A run that has just been killed may hold the lock for a moment longer.
fn lock(file: &File) -> Result<(), JournalError> {
    for _ in 0..20 {
        match file.try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            Err(TryLockError::Error(error)) => {
                return Err(io::Error::other(format!("it cannot be locked: {error}")).into());
            }
        }
    }
    Err(JournalError::InUse)
}

pub(crate) fn is_journal(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    path.is_file()
        && File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && start == MAGIC.as_bytes()
}
