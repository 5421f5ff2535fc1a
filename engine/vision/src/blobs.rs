//! Joined patches of ink.

/// Pixels that touch, straight or diagonally.
pub(crate) struct Blob {
    /// Indices into the picture.
    pub pixels: Vec<usize>,
    /// The first column and row.
    pub low: [usize; 2],
    /// The last column and row.
    pub high: [usize; 2],
}

impl Blob {
    pub fn extent(&self, axis: usize) -> usize {
        self.high[axis] + 1 - self.low[axis]
    }

    /// Whether its bounds lie around another's.
    pub fn frames(&self, inner: &Self) -> bool {
        (0..2).all(|axis| self.low[axis] < inner.low[axis] && inner.high[axis] < self.high[axis])
    }

    pub fn middle(&self, axis: usize) -> f32 {
        (self.low[axis] + self.high[axis] + 1) as f32 / 2.0
    }
}

/// The blobs above `threshold` in a square picture, whose outermost `rim` pixels are left out. `rim` is at least 1.
pub(crate) fn find_blobs(ink: &[f32], side: usize, rim: usize, threshold: f32) -> Vec<Blob> {
    let is_inside =
        |index: usize| [index % side, index / side].iter().all(|at| (rim..side - rim).contains(at));
    let mut unseen: Vec<bool> =
        (0..ink.len()).map(|index| ink[index] > threshold && is_inside(index)).collect();
    let mut blobs = Vec::new();
    for start in 0..ink.len() {
        if !std::mem::take(&mut unseen[start]) {
            continue;
        }
        let (mut blob, mut next) = (Blob { pixels: vec![start], low: [side; 2], high: [0; 2] }, 0);
        while let Some(&index) = blob.pixels.get(next) {
            let at = [index % side, index / side];
            blob.low = [0, 1].map(|axis| blob.low[axis].min(at[axis]));
            blob.high = [0, 1].map(|axis| blob.high[axis].max(at[axis]));
            let around =
                [index - side, index, index + side].into_iter().flat_map(|middle| middle - 1..=middle + 1);
            blob.pixels.extend(around.filter(|&other| std::mem::take(&mut unseen[other])));
            next += 1;
        }
        blobs.push(blob);
    }
    blobs
}
