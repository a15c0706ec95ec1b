//! Lock and Key as a [`Problem`].

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, LazyLock};

use super::drawing::Explanation;
use super::fan_out::FanOut;
use super::load::LoadWarning;
use super::load::{load, standard_suite, without_wrong_answers};
use super::local_solver::{AnySolver, Configured, expectation};
use super::puzzle::{Holeless, Puzzle, Suite};
use super::solve::{Builtin, is_contested, opens};
use super::stress::{diagnose, draw, shrink};
use crate::language::Halt;
use crate::problem::{
    Ask, Candidates, FRESH_QUESTIONS, Loaded, LocalSolver, Problem, Question, Seen,
};
use crate::results::picture::Picture;
use crate::results::{
    CaseRef, CaseResult, Diagnosis, Expectation, Input, Members, Run, SharedInput, Signature,
    Value, Verdict,
};
use crate::support::locale::Message;
use crate::support::locale::{Locale, say};
use crate::support::text::counted;

#[derive(Clone, Copy, Default)]
pub(crate) struct LockAndKey {
    pub holeless: Holeless,
    pub fan_out: FanOut,
}

impl LockAndKey {
    /// Reads what [`Problem::saved`] wrote.
    pub fn from_saved(members: &Members) -> Option<Self> {
        let holeless = serde_json::from_value(members.get("holeless")?.clone()).ok()?;
        Some(Self {
            holeless,
            ..Self::default()
        })
    }

    pub fn configure<'a>(&self, solver: AnySolver<'a>) -> Configured<'a> {
        Configured {
            solver,
            holeless: self.holeless,
            fan_out: self.fan_out,
        }
    }

    /// Loads cases without checking their answers, which is what `run` is for.
    pub fn load_unchecked(paths: &[PathBuf]) -> Loaded {
        loaded(suite_at(paths))
    }

    fn question(&self, puzzle: Puzzle) -> Question {
        let expectation = Expectation::scored(opens(&puzzle, self.holeless.reading()));
        Question {
            input: Arc::new(puzzle),
            expectation,
        }
    }
}

fn suite_at(paths: &[PathBuf]) -> Suite {
    if paths.is_empty() {
        standard_suite()
    } else {
        load(paths)
    }
}

fn loaded(mut suite: Suite) -> Loaded {
    if suite.outside_contest > 0 {
        let cases = suite.outside_contest;
        suite
            .warnings
            .push(Message::of(LoadWarning::OutsideContest { cases }));
    }
    Loaded {
        invalid: std::mem::take(&mut suite.invalid),
        warnings: std::mem::take(&mut suite.warnings),
        files: std::mem::take(&mut suite.files),
        cases: Arc::new(suite),
    }
}

impl Problem for LockAndKey {
    fn title(&self, locale: Locale) -> String {
        say!(locale, "Lock and Key", "자물쇠와 열쇠")
    }

    fn signature(&self) -> &Signature {
        static SIGNATURE: LazyLock<Signature> = LazyLock::new(|| {
            let text = "solution(key: int[][], lock: int[][]) -> bool";
            text.parse().expect("the signature is valid")
        });
        &SIGNATURE
    }

    fn size_name(&self, _: Locale) -> &'static str {
        "N"
    }

    fn saved(&self) -> Members {
        Members::from_iter([("holeless".to_owned(), serde_json::json!(self.holeless))])
    }

    fn read_input(&self, members: &Members) -> Option<SharedInput> {
        Some(Arc::new(Puzzle::from_saved(members)?))
    }

    fn load(&self, paths: &[PathBuf], _: &AtomicU64) -> Result<Loaded, Halt> {
        Ok(loaded(without_wrong_answers(
            suite_at(paths),
            self.holeless,
        )))
    }

    fn expectation(&self, case: CaseRef) -> Expectation {
        let stated = case.stated.as_ref().and_then(Value::as_bool);
        expectation(Puzzle::of(case.input), stated, self.holeless)
    }

    fn small_questions(&self, seed: u64) -> Candidates<'_> {
        Candidates::each(Candidates::ENDLESS, move |number| {
            Some(self.question(draw::numbered(seed, number)?))
        })
    }

    fn large_questions(&self, seed: u64) -> Candidates<'_> {
        Candidates::each(Candidates::ENDLESS, move |number| {
            Some(self.question(draw::large(seed, number)?))
        })
    }

    fn fresh_questions(&self, seed: u64) -> Result<Option<Vec<Question>>, Halt> {
        // These sides allow far too many puzzles for a table, and still cost a brute force little.
        let sizes = [(3, 4), (4, 4), (3, 5), (4, 5), (3, 6)];
        let puzzles =
            (0..).filter_map(|number| draw::of_size(seed, number, sizes[number / 2 % sizes.len()]));
        let puzzles = puzzles
            .filter(|puzzle| puzzle.lock().has_hole())
            .take(FRESH_QUESTIONS);
        Ok(Some(puzzles.map(|puzzle| self.question(puzzle)).collect()))
    }

    fn shrink(&self, input: &dyn Input, stage: usize) -> Option<Candidates<'_>> {
        let puzzles = shrink::STAGES.get(stage)?(Puzzle::of(input));
        let candidates = Candidates::each(puzzles.len(), move |number| {
            let puzzle = Some(puzzles[number].clone()).filter(draw::is_fair)?;
            Some(self.question(puzzle))
        });
        Some(Candidates {
            resumes: stage >= 2,
            ..candidates
        })
    }

    fn smaller_draws(&self, input: &dyn Input, seed: u64) -> Option<Candidates<'_>> {
        let sizes = draw::smaller_sizes(Puzzle::of(input));
        Some(Candidates::each(sizes.len(), move |number| {
            Some(self.question(draw::of_size(!seed, number, sizes[number])?))
        }))
    }

    fn survey(&self) -> Vec<Question> {
        draw::survey().map(|puzzle| self.question(puzzle)).collect()
    }

    fn diagnose(&self, seen: &Seen, ask: &mut Ask) -> Result<Diagnosis, Halt> {
        diagnose::diagnose(seen, ask)
    }

    fn diagnose_among(&self, seen: &Seen, confirmed: &[&str]) -> Option<Diagnosis> {
        diagnose::among(seen, confirmed).ok()
    }

    fn sentence(&self, diagnosis: &Diagnosis, locale: Locale) -> Option<String> {
        let text = diagnosis.text(locale)?;
        Some(match diagnosis.mistake {
            Some(_) => say!(locale, "It {text}.", "{text}."),
            None => say!(
                locale,
                "No known mistake matches. In {text}.",
                "알려진 실수와는 일치하지 않습니다. {text}."
            ),
        })
    }

    fn picture(&self, input: &dyn Input, expected: &Value, locale: Locale) -> Option<Picture> {
        Some(Explanation::of(Puzzle::of(input), expected.as_bool()?).picture(locale))
    }

    fn notes(&self, run: &Run, locale: Locale) -> Vec<String> {
        let cards = run
            .scorecards
            .iter()
            .filter(|card| card.count(Verdict::Unscored) > 0);
        let Some(card) = cards.max_by_key(|card| card.count(Verdict::Unscored)) else {
            return Vec::new();
        };
        let is_left_out = |&(index, result): &(usize, &CaseResult)| {
            result.verdict == Verdict::Unscored
                && self.holeless == Holeless::Unscored
                && is_contested(Puzzle::of(run.cases.input(index)))
        };
        let contested = card.results().filter(is_left_out).count();
        let supplied = card.count(Verdict::Unscored) - contested;
        let mut notes = Vec::new();
        if contested > 0 {
            let cases = counted(contested, "case");
            notes.push(say!(locale,
                "Not scored: {cases} where the lock has no hole and the rules can be read both ways (see --holeless).",
                "채점 제외: 자물쇠에 홈이 없어 해석이 갈리는 테스트 {contested}개 (--holeless 참고)."));
        }
        if supplied > 0 {
            let cases = counted(supplied, "case");
            notes.push(say!(
                locale,
                "Not scored for bitboard: {cases} with no expected answer but its own.",
                "bitboard 채점 제외: 기댓값이 없어 bitboard가 답을 정한 테스트 {supplied}개."
            ));
        }
        notes
    }

    fn solvers(&self) -> Vec<Arc<dyn LocalSolver>> {
        let local = |&solver| Arc::new(self.configure(AnySolver::Builtin(solver))) as _;
        Builtin::all().iter().map(local).collect()
    }
}
