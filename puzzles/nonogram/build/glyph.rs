//! The outline of a glyph in the built-in font. The font library would take longer to compile again than all this crate.

type Point = [f64; 2];
/// A straight piece of an outline.
pub type Edge = [Point; 2];

/// How many edges stand for a curve.
const PIECES: u8 = 6;

/// Big-endian numbers, read from left to right.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self, bytes: usize) -> usize {
        let (number, rest) = self.0.split_at(bytes);
        self.0 = rest;
        number.iter().fold(0, |all, &byte| all << 8 | usize::from(byte))
    }
}

fn number_at(bytes: &[u8], offset: usize, length: usize) -> usize {
    Reader(&bytes[offset..]).number(length)
}

fn table<'a>(font: &'a [u8], tag: &[u8]) -> Option<&'a [u8]> {
    let record = font[12..].chunks(16).take(number_at(font, 4, 2)).find(|record| record.starts_with(tag))?;
    Some(&font[number_at(record, 8, 4)..])
}

/// By the character map of format 12.
fn index(font: &[u8], character: char) -> Option<usize> {
    let (maps, code) = (table(font, b"cmap")?, character as usize);
    let mut each =
        maps[4..].chunks(8).take(number_at(maps, 2, 2)).map(|record| &maps[number_at(record, 4, 4)..]);
    let map = each.find(|map| number_at(map, 0, 2) == 12)?;
    map[16..].chunks(12).take(number_at(map, 12, 4)).find_map(|group| {
        let [first, last, index] = [0, 4, 8].map(|offset| number_at(group, offset, 4));
        (first..=last).contains(&code).then(|| index + code - first)
    })
}

/// `None` if the font lacks the character, or makes it out of other glyphs. Its offsets must be the long ones.
pub fn edges(font: &[u8], character: char) -> Option<Vec<Edge>> {
    let glyph = &table(font, b"glyf")?[number_at(table(font, b"loca")?, 4 * index(font, character)?, 4)..];
    let contours = usize::try_from(number_at(glyph, 0, 2) as i16).ok()?;
    let mut reader = Reader(&glyph[10..]);
    let ends: Vec<usize> = (0..contours).map(|_| reader.number(2) + 1).collect();
    let instructions = reader.number(2);
    let points = points(Reader(&reader.0[instructions..]), *ends.last()?);
    let starts = std::iter::once(&0).chain(&ends);
    Some(starts.zip(&ends).flat_map(|(&start, &end)| contour(&points[start..end])).collect())
}

/// Each point, and whether it is on the curve.
fn points(mut reader: Reader<'_>, count: usize) -> Vec<(Point, bool)> {
    let mut flags = Vec::new();
    while flags.len() < count {
        let flag = reader.number(1);
        let repeats = if flag & 8 == 0 { 0 } else { reader.number(1) };
        flags.resize(flags.len() + 1 + repeats, flag);
    }
    let mut points: Vec<(Point, bool)> = flags.iter().map(|flag| ([0.0; 2], flag & 1 != 0)).collect();
    for axis in [0, 1] {
        let mut at = 0.0;
        for (flag, (point, _)) in flags.iter().zip(&mut points) {
            // Whether the step takes one byte; and whether that is positive, or else whether there is no step.
            at += match (flag & (2 << axis) != 0, flag & (16 << axis) != 0) {
                (true, true) => reader.number(1) as f64,
                (true, false) => -(reader.number(1) as f64),
                (false, true) => 0.0,
                (false, false) => f64::from(reader.number(2) as i16),
            };
            point[axis] = at;
        }
    }
    points
}

fn contour(points: &[(Point, bool)]) -> Vec<Edge> {
    let between =
        |from: Point, to: Point, share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    let mut path = Vec::new();
    for (index, &(point, is_on_curve)) in points.iter().enumerate() {
        if is_on_curve {
            path.push(point);
            continue;
        }
        // Between two control points, the curve passes midway.
        let [from, to] = [points.len() - 1, 1].map(|step| match points[(index + step) % points.len()] {
            (end, true) => end,
            (control, false) => between(point, control, 0.5),
        });
        let shares = (0..=PIECES).map(|piece| f64::from(piece) / f64::from(PIECES));
        path.extend(
            shares.map(|share| between(between(from, point, share), between(point, to, share), share)),
        );
    }
    (0..path.len()).map(|index| [path[index], path[(index + 1) % path.len()]]).collect()
}
