//! Makes a callable source of a generator that is written as `generate(rng, size)`.

use super::PYTHON;
use crate::language::toolchain::Language;

impl Language {
    /// Returns the source with a `solution(mode, seed, size, draws)`, or `None` if it needs to have
    /// its own. `draws.py` describes that function.
    pub fn with_draws(&self, source: &str) -> Option<String> {
        if self.name != PYTHON.name || self.defines_solution(source) {
            return None;
        }
        // The code has a name and globals of its own, so that a traceback shows only the generator's lines.
        let code = serde_json::Value::from(include_str!("draws.py"));
        Some(format!(
            "{source}\n\
             _lockjudge = {{'__name__': 'draws'}}\n\
             exec(compile({code}, 'draws', 'exec'), _lockjudge)\n\
             solution = _lockjudge['as_solution'](globals().get('generate'))\n"
        ))
    }
}
