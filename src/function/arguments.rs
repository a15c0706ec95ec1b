//! The arguments of one call of a function problem.

use std::any::Any;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde_json::json;

use super::datum::Datum;
use crate::results::wire::ValueError;
use crate::results::{Input, MOST_REPEATED_BYTES, Members, Signature, wire};
use crate::support::text::shortened;

/// Arguments are kept as harnesses read them, since a case may hold millions of values.
#[derive(Debug)]
pub(super) struct Arguments {
    signature: Arc<Signature>,
    /// This is empty for a large case from saved results, which keep only its digest and size.
    bytes: Vec<u8>,
    digest: OnceLock<String>,
    size: OnceLock<[usize; 3]>,
    pub is_efficiency: bool,
    pub time_limit: Option<Duration>,
    /// A given case has none.
    pub recipe: Option<Recipe>,
    /// The recipe with its draws, which are only recorded for an input that is shrunk.
    recorded: OnceLock<Option<Recipe>>,
}

/// What a generator was given, and what it drew.
#[derive(Clone, Debug, Default)]
pub(super) struct Recipe {
    pub seed: i32,
    pub size: usize,
    pub draws: Vec<u128>,
}

impl Arguments {
    pub fn new(signature: &Arc<Signature>, bytes: Vec<u8>) -> Self {
        Self {
            signature: Arc::clone(signature),
            bytes,
            digest: OnceLock::new(),
            size: OnceLock::new(),
            is_efficiency: false,
            time_limit: None,
            recipe: None,
            recorded: OnceLock::new(),
        }
    }

    /// Returns the arguments behind an input that a function problem made.
    pub fn of(input: &dyn Input) -> &Self {
        let arguments = (input as &dyn Any).downcast_ref();
        arguments.expect("a problem is only given its own inputs")
    }

    pub fn from_data(signature: &Arc<Signature>, data: &[Datum]) -> Self {
        let mut bytes = Vec::new();
        for (datum, parameter) in data.iter().zip(&signature.parameters) {
            datum.encode(parameter.kind, &mut bytes);
        }
        Self::new(signature, bytes)
    }

    /// Takes the JSON of each argument, in order. An error names the one at fault, unless their number is wrong.
    pub fn from_json(
        signature: &Arc<Signature>,
        texts: &[impl AsRef<str>],
    ) -> Result<Self, Option<(String, ValueError)>> {
        if texts.len() != signature.parameters.len() {
            return Err(None);
        }
        let mut bytes = Vec::new();
        for (text, parameter) in texts.iter().zip(&signature.parameters) {
            wire::encode(text.as_ref(), parameter.kind, &mut bytes)
                .map_err(|error| (parameter.name.clone(), error))?;
        }
        Ok(Self::new(signature, bytes))
    }

    pub fn set_recipe(&mut self, recipe: Recipe) {
        if !recipe.draws.is_empty() {
            self.recorded = Some(recipe.clone()).into();
        }
        self.recipe = Some(recipe);
    }

    /// No draws lead to an input whose values were edited.
    pub fn set_edited(&mut self, recipe: Recipe) {
        (self.recipe, self.recorded) = (Some(recipe), None.into());
    }

    pub fn recipe_with_draws(
        &self,
        record: impl FnOnce(&Recipe) -> Option<Recipe>,
    ) -> Option<&Recipe> {
        self.recorded
            .get_or_init(|| record(self.recipe.as_ref()?))
            .as_ref()
    }

    /// Reads what [`Input::saved`] wrote.
    pub fn from_saved(signature: &Arc<Signature>, members: &Members) -> Option<Self> {
        let arguments = match members.get("arguments")?.as_object() {
            Some(values) => {
                let texts = signature
                    .names()
                    .map(|name| Some(values.get(name)?.to_string()));
                Self::from_json(signature, &texts.collect::<Option<Vec<_>>>()?).ok()?
            }
            None => Self {
                digest: members.get("digest")?.as_str()?.to_owned().into(),
                size: OnceLock::from(
                    serde_json::from_value::<[usize; 3]>(members.get("size")?.clone()).ok()?,
                ),
                ..Self::new(signature, Vec::new())
            },
        };
        Some(Self {
            is_efficiency: members.get("efficiency")?.as_bool()?,
            ..arguments
        })
    }

    pub fn data(&self) -> Vec<Datum> {
        let bytes = &mut &self.bytes[..];
        self.signature
            .parameters
            .iter()
            .map(|parameter| Datum::decode(bytes, parameter.kind))
            .collect()
    }

    /// Spells the call for a message, such as `solution([1, 2], 3)`.
    pub fn call(&self) -> String {
        format!("solution({})", shortened(&self.arguments().join(", "), 120))
    }
}

impl Input for Arguments {
    fn encode(&self, request: &mut Vec<u8>) {
        request.extend(&self.bytes);
    }

    fn arguments(&self) -> Vec<String> {
        let (parameters, bytes) = (self.signature.parameters.iter(), &mut &self.bytes[..]);
        if self.bytes.is_empty() {
            return parameters
                .map(|_| "(too large to be saved)".to_owned())
                .collect();
        }
        parameters
            .map(|parameter| wire::decode(bytes, parameter.kind))
            .collect()
    }

    fn identity(&self) -> String {
        self.digest
            .get_or_init(|| blake3::hash(&self.bytes).to_hex().to_string())
            .clone()
    }

    fn saved(&self) -> Members {
        let mut members =
            Members::from_iter([("efficiency".to_owned(), json!(self.is_efficiency))]);
        let mut add = |name: &str, value| members.insert(name.to_owned(), value);
        if (1..=MOST_REPEATED_BYTES).contains(&self.bytes.len()) {
            let value = |json: String| serde_json::from_str(&json).unwrap_or_default();
            let named = self
                .signature
                .names()
                .map(str::to_owned)
                .zip(self.arguments().into_iter().map(value));
            add("arguments", Members::from_iter(named).into());
        } else {
            add("arguments", json!(null));
            add("digest", json!(self.identity()));
            add("size", json!(self.size()));
        }
        members
    }

    /// Returns the number of values in arrays and strings, then the sum of all magnitudes. Where
    /// there are only scalars, the largest stands for the number.
    fn size(&self) -> [usize; 3] {
        *self.size.get_or_init(|| {
            let (data, mut count, mut sum) = (self.data(), 0, 0usize);
            for datum in &data {
                let is_list = matches!(datum, Datum::List(_));
                datum.for_each_leaf(&mut |leaf| {
                    (count, sum) = (
                        count + usize::from(is_list),
                        sum.saturating_add(leaf.magnitude()),
                    )
                });
            }
            if !data.iter().any(|datum| matches!(datum, Datum::List(_))) {
                count = data.iter().map(Datum::magnitude).max().unwrap_or(0);
            }
            [count.max(1), sum, self.bytes.len()]
        })
    }

    fn is_within_bounds(&self) -> bool {
        true
    }

    fn is_efficiency(&self) -> bool {
        self.is_efficiency
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }
}
