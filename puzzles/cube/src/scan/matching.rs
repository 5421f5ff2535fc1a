//! The assignment problem, by the Hungarian method.

/// A different column for each row, at the least total cost.
pub(super) fn cheapest_matching<const N: usize>(costs: &[[f32; N]; N]) -> [usize; N] {
    let (mut row_price, mut column_price) = ([0.0; N], [0.0; N]);
    let mut owner: [Option<usize>; N] = [None; N];
    for new_row in 0..N {
        let (mut distance, mut reached) = ([f32::INFINITY; N], [false; N]);
        let mut before: [Option<usize>; N] = [None; N];
        let (mut next_row, mut last) = (Some(new_row), None);
        while let Some(row) = next_row {
            for column in (0..N).filter(|&column| !reached[column]) {
                let reduced = costs[row][column] - row_price[row] - column_price[column];
                if reduced < distance[column] {
                    (distance[column], before[column]) = (reduced, last);
                }
            }
            let open = (0..N).filter(|&column| !reached[column]);
            let Some(nearest) = open.min_by(|&a, &b| distance[a].total_cmp(&distance[b])) else { break };
            let step = distance[nearest];
            row_price[new_row] += step;
            for column in 0..N {
                match owner[column] {
                    Some(holder) if reached[column] => {
                        row_price[holder] += step;
                        column_price[column] -= step;
                    }
                    _ => distance[column] -= step,
                }
            }
            reached[nearest] = true;
            (next_row, last) = (owner[nearest], Some(nearest));
        }
        while let Some(column) = last {
            last = before[column];
            owner[column] = last.map_or(Some(new_row), |earlier| owner[earlier]);
        }
    }
    std::array::from_fn(|row| owner.iter().position(|&holder| holder == Some(row)).unwrap_or(row))
}

/// Every order of six things, the unchanged one first.
pub(super) fn orders() -> impl Iterator<Item = [usize; 6]> {
    (0..720).map(|mut number| {
        let mut order = [0, 1, 2, 3, 4, 5];
        for at in 0..5 {
            order.swap(at, at + number % (6 - at));
            number /= 6 - at;
        }
        order
    })
}

#[cfg(test)]
mod tests {
    use unriddle_core::Random;

    use super::*;

    #[test]
    fn no_order_is_cheaper_than_the_matching() {
        let mut random = Random::new("matching", 0, 0);
        for _ in 0..50 {
            let costs = [[(); 6]; 6].map(|row| row.map(|()| random.below(20) as f32 - 5.0));
            let total = |order: [usize; 6]| (0..6).map(|row| costs[row][order[row]]).sum::<f32>();
            assert_eq!(Some(total(cheapest_matching(&costs))), orders().map(total).reduce(f32::min));
        }
    }
}
