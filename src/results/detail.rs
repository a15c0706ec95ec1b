//! What few results have. It is kept apart and shared, since a run may hold millions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::likely_cause::LikelyCause;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Detail {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub likely_cause: Option<LikelyCause>,
    /// The cells of a notebook in which some code failed, and was left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells_left_out: Vec<usize>,
    /// Whether the failure came before `solution` was called.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub before_call: bool,
    /// The class whose `solution` was called, where several could have been.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen_class: Option<String>,
    /// What a build with the compiler's checks found, and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<String>,
    /// A traceback, or a compiler's whole message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<String>,
    /// The start of what was printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    /// The words that a stored result came with. They are shown only where it has no `cause`, as in
    /// files from the first release.
    #[serde(flatten)]
    pub stored: StoredWords,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredWords {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signal: Option<String>,
}

impl Detail {
    pub fn of(cause: impl Into<Cause>) -> Self {
        Self {
            cause: Some(cause.into()),
            ..Self::default()
        }
    }

    /// Gives `None` where there is nothing to keep.
    pub fn shared(self) -> Option<Arc<Self>> {
        (self != Self::default()).then(|| Arc::new(self))
    }

    /// Leaves the long texts out.
    pub fn brief(&self) -> Self {
        Self {
            trace: None,
            output: None,
            ..self.clone()
        }
    }

    /// Changes every text in which a runtime or a compiler can name the source file.
    pub fn rewrite(&mut self, change: impl Fn(&str) -> String) {
        let own = self.cause.as_mut().and_then(Cause::text_mut);
        let others = [
            &mut self.stored.message,
            &mut self.trace,
            &mut self.output,
            &mut self.checked,
        ];
        for text in others.into_iter().flatten().chain(own) {
            *text = change(text);
        }
    }
}
