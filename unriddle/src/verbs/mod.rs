//! The verbs, each written once for all kinds. A typed answer becomes a response only in `subject`.

mod advise;
mod each;
pub(crate) mod generate;
pub(crate) mod mazes;
mod pictured;
mod practice;
mod record;
mod subject;
mod tasks;
pub(crate) mod words;

pub(crate) use each::Answerer;
pub(crate) use pictured::{Source, opening};
