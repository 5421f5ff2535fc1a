//! Chooses what to guess next.

use unriddle_core::Cell;

use crate::Store;

/// Older conflicts fade by this factor with each new one.
const FADING: f64 = 0.995;

/// Prefers cells with few candidates that recent conflicts were about, since those decide the search soonest.
pub(crate) struct VariableOrder {
    blame: Vec<f64>,
    next_blame: f64,
}

impl VariableOrder {
    pub fn new(store: &Store) -> Self {
        Self { blame: vec![1.0; store.domains.len()], next_blame: 1.0 }
    }

    /// Notes that a rule about these cells broke.
    pub fn blame(&mut self, cells: &[Cell], columns: usize) {
        cells.iter().for_each(|cell| self.blame[cell.row * columns + cell.column] += self.next_blame);
        self.next_blame /= FADING;
        if self.next_blame > 1e100 {
            self.blame.iter_mut().for_each(|blame| *blame = *blame * 1e-100 + 1e-100);
            self.next_blame *= 1e-100;
        }
    }

    /// The number of an open cell and a value to try in it, or `None` if the grid is full.
    pub fn choose(&self, store: &Store) -> Option<(usize, u8)> {
        let open = store.domains.iter().enumerate().filter(|(_, domain)| domain.single().is_none());
        let costs = open.map(|(number, domain)| (number, domain.len() as f64 / self.blame[number]));
        let (number, _) = costs.min_by(|a, b| a.1.total_cmp(&b.1))?;
        match store.alphabet.mark() {
            None => Some((number, store.domains[number].values().next()?)),
            // A mark rules out far more than its absence does.
            Some(_) => Some((number, 1)),
        }
    }
}
