//! Options that a kind declares for itself.

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A flat struct of options. Its fields and their doc comments become the flags and help of every front end.
pub trait Options: Default + DeserializeOwned + JsonSchema + Send + Sync + 'static {}

impl<T: Default + DeserializeOwned + JsonSchema + Send + Sync + 'static> Options for T {}

/// The options of a job that has none.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NoOptions {}
