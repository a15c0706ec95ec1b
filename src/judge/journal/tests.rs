use super::JournalError;
use super::read::{self, Survey};

const STORED: &[u8] = include_bytes!("../../../tests/formats/journal-v1/run.journal");

fn count(bytes: &[u8]) -> Result<(usize, Survey), JournalError> {
    let mut records = 0;
    read::records(bytes, |_| records += 1).map(|survey| (records, survey))
}

#[test]
fn a_journal_cut_at_any_byte_gives_its_whole_lines() {
    for end in 0..=STORED.len() {
        let lines = STORED[..end].iter().filter(|&&byte| byte == b'\n').count();
        let whole_bytes = memchr::memrchr(b'\n', &STORED[..end]).map_or(0, |last| last as u64 + 1);
        assert_eq!(
            count(&STORED[..end]).unwrap(),
            (
                lines.saturating_sub(1),
                Survey {
                    whole_bytes,
                    damaged_lines: Vec::new()
                }
            )
        );
    }
}

#[test]
fn no_changed_byte_goes_unnoticed() {
    let (all, _) = count(STORED).unwrap();
    for place in 0..STORED.len() {
        let mut changed = STORED.to_vec();
        changed[place] ^= 1;
        assert!(
            !count(&changed).is_ok_and(|(records, _)| records == all),
            "byte {place}"
        );
    }
}

#[test]
fn a_shards_key_hashes_the_text_that_released_shards_do() {
    use super::key::{UnrecordedOptions, of_run};
    use crate::support::digest::digest;
    let options = UnrecordedOptions {
        expect: true,
        no_sandbox: false,
        allow_read: &["a b".into(), "c".into()],
    };
    assert_eq!(
        of_run(&[], Some(options)),
        digest(["true false a b c"])[..32]
    );
    assert_eq!(of_run(&[], None), digest([""])[..32]);
}
