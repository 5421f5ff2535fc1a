//! Files that come with a request.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A text or a picture file that comes with a request. In JSON it is a string, or a list of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Attachment {
    /// Text.
    Text(String),
    /// A file, which is told to be text or a picture by its content.
    File(Vec<u8>),
}

impl AsRef<[u8]> for Attachment {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::File(bytes) => bytes,
        }
    }
}

impl From<&str> for Attachment {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Vec<u8>> for Attachment {
    fn from(file: Vec<u8>) -> Self {
        Self::File(file)
    }
}
