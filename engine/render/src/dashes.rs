//! Dashed lines, for the media that have none of their own.

use unriddle_scene::geometry::Point;

/// How a line is dashed. It starts with a dash, and each has square ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dashing {
    /// The length of a dash.
    pub dash: f32,
    /// From the start of one to the start of the next.
    pub period: f32,
    /// The width of the line.
    pub width: f32,
}

impl Dashing {
    /// The dashes of a line through points. One that lies across a corner bends with it.
    pub(crate) fn along(self, course: &[Point]) -> Vec<Vec<Point>> {
        let (mut dashes, mut passed) = (Vec::<Vec<Point>>::new(), 0.0);
        for stretch in course.windows(2) {
            let length = (stretch[1] - stretch[0]).length();
            let at = |distance: f32| stretch[0].towards(stretch[1], ((distance - passed) / length).min(1.0));
            let start = |index: usize| index as f32 * self.period;
            let last_end = start(dashes.len()) - self.period + self.dash;
            if let Some(last) = dashes.last_mut().filter(|_| last_end > passed && length > 0.0) {
                last.push(at(last_end));
            }
            while start(dashes.len()) < passed + length {
                dashes.push(vec![at(start(dashes.len())), at(start(dashes.len()) + self.dash)]);
            }
            passed += length;
        }
        dashes
    }
}

#[cfg(test)]
mod tests {
    use unriddle_scene::geometry::point;

    use super::*;

    #[test]
    fn a_dash_bends_round_a_corner() {
        let course = [point(0.0, 0.0), point(4.0, 0.0), point(4.0, 4.0)];
        let expected = [
            vec![point(0.0, 0.0), point(2.0, 0.0)],
            vec![point(3.0, 0.0), point(4.0, 0.0), point(4.0, 1.0)],
            vec![point(4.0, 2.0), point(4.0, 4.0)],
        ];
        assert_eq!(Dashing { dash: 2.0, period: 3.0, width: 1.0 }.along(&course), expected);
    }
}
