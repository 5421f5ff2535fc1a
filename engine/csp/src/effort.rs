//! Counts the nodes and retreats of a search, once that has been asked for.

use unriddle_core::{Effort, Search};

pub(crate) fn start(search: &mut Search<'_>) {
    search.effort = Some([Effort::default(); 2]);
}

pub(crate) fn node(search: &mut Search<'_>) {
    if let Some([_, all]) = &mut search.effort {
        all.nodes += 1;
    }
}

pub(crate) fn retreat(search: &mut Search<'_>) {
    if let Some([_, all]) = &mut search.effort {
        all.retreats += 1;
    }
}

pub(crate) fn first_solution(search: &mut Search<'_>) {
    if let Some([first, all]) = &mut search.effort {
        *first = *all;
    }
}
