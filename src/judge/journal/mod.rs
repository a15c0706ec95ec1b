//! The journal behind `--resume`: what each contestant did, written as it happens.
//!
//! A record belongs to a contestant's identity and a case's input, never to a name or a place. So it
//! serves any later run that has the same two in it, and no other.

mod error;
mod file;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
pub(crate) mod key;
mod read;
mod record;
mod source;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::{Arc, Mutex};

pub(crate) use error::JournalError;
use file::JournalFile;
pub(crate) use file::is_journal;
use key::{Key, key};
pub(crate) use record::VERSION;
use record::{Fact, JournalLine, RecordedCall};
pub(crate) use source::{JournalSource, SharedJournal};

use crate::results::FreshCheck;
use crate::results::{Attempt, Detail, Diagnosis, Scorecard, Verdict};
use crate::support::interrupt;
use crate::support::sync::locked;

/// What earlier runs found out about one contestant.
#[derive(Default)]
pub(crate) struct Recalled {
    /// By case index. A later record of a case corrects an earlier one.
    pub attempts: BTreeMap<usize, Attempt>,
    pub everywhere: Option<(Verdict, Detail)>,
    pub layers: Vec<String>,
}

struct Account {
    who: Key,
    recalled: Mutex<Recalled>,
    diagnoses: HashMap<Key, Diagnosis>,
    cross_checks: HashMap<Key, bool>,
}

pub(crate) struct Journal {
    file: Arc<Mutex<JournalFile>>,
    signature: String,
    cases: Vec<Key>,
    accounts: Vec<Account>,
    /// Whether it held anything, for this run or not.
    pub has_records: bool,
    pub damaged_lines: Vec<usize>,
}

fn places(keys: &[Key]) -> HashMap<&Key, usize> {
    keys.iter().zip(0..).collect()
}

impl Journal {
    pub(super) fn open(
        source: JournalSource,
        signature: String,
        owners: &[Key],
        cases: Vec<Key>,
    ) -> Result<Self, JournalError> {
        let account = |who: &Key| Account {
            who: who.clone(),
            recalled: Mutex::default(),
            diagnoses: HashMap::new(),
            cross_checks: HashMap::new(),
        };
        let mut accounts: Vec<Account> = owners.iter().map(account).collect();
        let (owner_places, case_places) = (places(owners), places(&cases));
        let mut has_records = false;
        let (file, damaged_lines) = source.read(owners, |(who, fact)| {
            has_records = true;
            let Some(account) = owner_places.get(&who).map(|&place| &mut accounts[place]) else {
                return;
            };
            let mut recalled = locked(&account.recalled);
            match fact {
                Fact::Call(call) => recalled.attempts.extend(
                    case_places
                        .get(&call.case)
                        .map(|&index| (index, call.into_attempt())),
                ),
                Fact::Everywhere {
                    signature: Some(other),
                    ..
                } if other != signature => {}
                Fact::Everywhere {
                    verdict,
                    mut detail,
                    ..
                } => {
                    // The first release did not note this, and gave such a failure no words of its own.
                    detail.before_call |= detail.cause.is_none() && detail.stored.message.is_none();
                    recalled.everywhere = Some((verdict, detail));
                }
                Fact::Sandbox(layers) => recalled.layers = layers,
                Fact::CrossCheck { questions, fails } => {
                    _ = account.cross_checks.insert(questions, fails)
                }
                Fact::Diagnosis {
                    results,
                    mistake,
                    sentence,
                } => {
                    account
                        .diagnoses
                        .insert(results, Diagnosis { mistake, sentence });
                }
            }
        })?;
        Ok(Self {
            file,
            signature,
            cases,
            accounts,
            has_records,
            damaged_lines,
        })
    }

    /// The results that need no new run.
    pub fn recalled_results(&self) -> usize {
        let count = |account: &Account| match &*locked(&account.recalled) {
            Recalled {
                everywhere: Some(_),
                attempts,
                ..
            } if attempts.is_empty() => self.cases.len(),
            Recalled { attempts, .. } => attempts.len(),
        };
        self.accounts.iter().map(count).sum()
    }

    /// By the contestant's place among the identities.
    pub fn page(&self, place: usize) -> Page<'_> {
        Page {
            journal: self,
            account: &self.accounts[place],
        }
    }

    /// Says whether everything is on the disk.
    pub fn close(&self) -> io::Result<()> {
        let mut file = locked(&self.file);
        file.sync();
        file.failure.take().map_or(Ok(()), Err)
    }

    /// Work that cannot be recorded would be lost, so a failure stops the run.
    fn append(&self, record: &JournalLine) {
        let mut file = locked(&self.file);
        file.append(record);
        if file.failure.is_some() {
            interrupt::give_up();
        }
    }
}

/// One contestant's part of the journal.
#[derive(Clone, Copy)]
pub(crate) struct Page<'a> {
    journal: &'a Journal,
    account: &'a Account,
}

impl Page<'_> {
    /// Only the first call gives anything.
    pub fn recall(self) -> Recalled {
        std::mem::take(&mut locked(&self.account.recalled))
    }

    fn note(self, fact: Fact) {
        self.journal.append(&(self.account.who.clone(), fact));
    }

    pub fn note_call(self, index: usize, attempt: &Attempt) {
        self.note(Fact::Call(RecordedCall::new(
            self.journal.cases[index].clone(),
            attempt,
        )));
    }

    pub fn note_failure_everywhere(self, verdict: Verdict, detail: Detail) {
        let signature = Some(self.journal.signature.clone());
        self.note(Fact::Everywhere {
            verdict,
            detail,
            signature,
        });
    }

    pub fn note_layers(self, layers: Vec<String>) {
        self.note(Fact::Sandbox(layers));
    }

    /// Returns what these fresh cases showed before, or else checks again.
    pub fn cross_check<Halt>(
        self,
        questions: Key,
        check: impl FnOnce() -> Result<FreshCheck, Halt>,
    ) -> Result<FreshCheck, Halt> {
        if let Some(&fails) = self.account.cross_checks.get(&questions) {
            return Ok(FreshCheck::of_failure(fails));
        }
        let checked = check()?;
        if let Some(fails) = checked.fails() {
            self.note(Fact::CrossCheck { questions, fails });
        }
        Ok(checked)
    }

    /// Returns the diagnosis that these very results got before, or else a new one.
    pub fn diagnosis<Halt>(
        self,
        card: &Scorecard,
        diagnose: impl FnOnce() -> Result<Diagnosis, Halt>,
    ) -> Result<Diagnosis, Halt> {
        let verdicts = card
            .results()
            .flat_map(|(index, result)| [&self.journal.cases[index], result.verdict().word()]);
        let results = key(verdicts);
        if let Some(known) = self.account.diagnoses.get(&results) {
            return Ok(known.clone());
        }
        let diagnosis = diagnose()?;
        if !interrupt::requested() {
            let Diagnosis { mistake, sentence } = diagnosis.clone();
            self.note(Fact::Diagnosis {
                results,
                mistake,
                sentence,
            });
        }
        Ok(diagnosis)
    }
}
