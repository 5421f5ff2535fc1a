//! What the catalogue says of a kind.

use unriddle_core::reasoning::Technique;
use unriddle_core::{FileFormat, Kind};

use crate::options::Offer;
use crate::{Deferred, OptionInfo, Verb};

/// A kind of puzzle, and what can be asked of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KindInfo {
    /// Its names and an example.
    pub kind: Kind,
    /// The verbs that it answers.
    pub verbs: Vec<Verb>,
    /// Whether it can be read from a picture.
    pub reads_pictures: bool,
    /// Whether it is looked for in the grids of a picture, rather than in the whole.
    pub(crate) reads_grids: bool,
    /// The version of its generator, if it has one.
    #[doc(hidden)]
    pub generator: Option<u32>,
    /// If it is read from several pictures together, with [`Engine::run_on_views`](crate::Engine::run_on_views): what each shows.
    pub views: &'static [&'static str],
    /// The formats of other programs that it can be written in.
    pub formats: &'static [FileFormat],
    /// Its own options.
    pub options: Deferred<OptionInfo>,
    /// What a form for a new puzzle offers.
    #[doc(hidden)]
    pub offers: Deferred<Offer>,
    /// The techniques that it is explained with, easiest first.
    pub techniques: &'static [&'static Technique],
}

impl KindInfo {
    pub(crate) fn has_option(&self, name: &str, verb: Verb) -> bool {
        self.options.iter().any(|option| option.name == name && option.verbs.contains(&verb))
    }
}
