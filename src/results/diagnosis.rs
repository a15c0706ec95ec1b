//! Why a contestant fails, as far as that can be told.

use crate::support::locale::Locale;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// Names the known mistake that the answers match.
    pub mistake: Option<String>,
    /// Describes that mistake, or else what the failures share, in English and in Korean.
    pub sentence: Option<[String; 2]>,
}

impl Diagnosis {
    pub fn text(&self, locale: Locale) -> Option<&str> {
        let [english, korean] = self.sentence.as_ref()?;
        Some(locale.pick(english, korean))
    }
}
