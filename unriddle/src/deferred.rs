//! A list that is made when it is first read.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::Verb;

/// A function, with the verbs that it is to be given.
type Part<T> = (fn(&'static [Verb]) -> Vec<T>, &'static [Verb]);

/// A list that is made when it is first read, since most runs never ask. It derefs to a `Vec`.
#[derive(Clone)]
pub struct Deferred<T> {
    parts: Vec<Part<T>>,
    made: Arc<OnceLock<Vec<T>>>,
}

impl<T> Deferred<T> {
    pub(crate) fn new() -> Self {
        Self { parts: Vec::new(), made: Arc::default() }
    }

    /// Adds to its end. This must come before it is read.
    pub(crate) fn defer(&mut self, make: fn(&'static [Verb]) -> Vec<T>, verbs: &'static [Verb]) {
        self.parts.push((make, verbs));
    }
}

impl<T> Deref for Deferred<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        self.made.get_or_init(|| self.parts.iter().flat_map(|(make, verbs)| make(verbs)).collect())
    }
}

impl<'a, T> IntoIterator for &'a Deferred<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: fmt::Debug> fmt::Debug for Deferred<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
