//! Options that a kind declares for itself.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use crate::Error;

/// A flat struct of options. Its fields and their doc comments become the flags and help of every front end.
pub trait Options: Default + Send + Sync + 'static {
    /// The options as a request gives them. For most structs, that is the struct itself.
    type Fields: DeserializeOwned + JsonSchema;

    /// Checks the fields against each other, and parses them further.
    fn from_fields(fields: Self::Fields) -> Result<Self, Error>;
}

impl<T: Default + DeserializeOwned + JsonSchema + Send + Sync + 'static> Options for T {
    type Fields = Self;

    fn from_fields(fields: Self) -> Result<Self, Error> {
        Ok(fields)
    }
}
