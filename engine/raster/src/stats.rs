//! Summaries that a few wild values do not move.

/// The value that `share` of `values` lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    quantile_of(&mut values.into_iter().collect::<Vec<_>>(), share)
}

/// The same without a copy. Reorders the values.
pub fn quantile_of(values: &mut [f32], share: f32) -> f32 {
    match values.len().checked_sub(1) {
        Some(last) => {
            *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
        }
        None => 0.0,
    }
}

/// The mean, or 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}

/// The place of the first greatest value, or 0 if there are none.
pub fn argmax(values: impl IntoIterator<Item = f32>) -> usize {
    values.into_iter().enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(index, _)| index)
}

/// The level that `share` of some bytes do not exceed, from their histogram.
pub fn byte_quantile(values: impl IntoIterator<Item = u8>, share: f32) -> u8 {
    let mut counts = [0_usize; 256];
    values.into_iter().for_each(|value| counts[usize::from(value)] += 1);
    let (wanted, mut seen) = (counts.iter().sum::<usize>() as f32 * share, 0);
    let reaches = |&level: &u8| {
        seen += counts[usize::from(level)];
        seen as f32 >= wanted
    };
    (0..=u8::MAX).find(reaches).unwrap_or(u8::MAX)
}
