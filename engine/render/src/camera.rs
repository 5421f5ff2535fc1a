//! Makes a clean page look photographed, for training readers and for testing them.

use std::f32::consts::TAU;

use unriddle_core::{Error, Random};
use unriddle_media::{Rgb, RgbImage, blur, decode, encode_jpeg};
use unriddle_raster::Homography;
use unriddle_scene::geometry::{Point, point};

const TABLE: [f32; 3] = [96.0, 72.0, 52.0];

/// One viewpoint, with its light, lens and sensor.
#[derive(Clone, Debug)]
pub struct Camera {
    frame: [u32; 2],
    page_size: Point,
    to_frame: Homography,
    to_page: Homography,
    curl: [Wave; 2],
    light: [Wave; 3],
    shadow: Spot,
    glare: Spot,
    white: [f32; 3],
    haze: f32,
    blur: f32,
    shake: Point,
    noise: f32,
    quality: u8,
}

/// A sine wave across a picture.
#[derive(Clone, Copy, Debug)]
struct Wave {
    direction: Point,
    phase: f32,
    height: f32,
}

impl Wave {
    fn random(random: &mut Random, length: f32, height: f32) -> Self {
        let direction = heading(random) * (TAU / length);
        Self { direction, phase: random.between(0.0..TAU), height: random.between(0.0..height) }
    }

    fn at(&self, at: Point) -> f32 {
        self.height * (self.direction.dot(at) + self.phase).sin()
    }
}

fn heading(random: &mut Random) -> Point {
    Point::heading(random.between(0.0..TAU))
}

/// A patch of the frame with a soft edge: a shadow or a glare.
#[derive(Clone, Copy, Debug)]
struct Spot {
    centre: Point,
    radius: f32,
    edge: f32,
    strength: f32,
}

impl Spot {
    fn random(random: &mut Random, frame: Point, radius: f32, edge: f32, strength: f32) -> Self {
        let centre = point(random.between(0.0..frame.x), random.between(0.0..frame.y));
        let strength = if random.chance(0.3) { random.between(0.3..1.0) * strength } else { 0.0 };
        Self { centre, radius, edge: edge * random.between(0.2..1.0), strength }
    }

    fn at(&self, at: Point) -> f32 {
        let depth = ((self.radius - (at - self.centre).length()) / self.edge + 0.5).clamp(0.0, 1.0);
        self.strength * depth * depth * (3.0 - 2.0 * depth)
    }
}

impl Camera {
    /// A random camera that has all of `page` in a frame of this width and height, about `turn` radians round.
    ///
    /// `damage` runs from 0, a steady shot in good light, to 1, an old phone out of focus.
    pub fn random(page: &RgbImage, frame: [u32; 2], turn: f32, damage: f32, random: &mut Random) -> Self {
        let page_size = point(page.width() as f32, page.height() as f32);
        let frame_size = point(frame[0] as f32, frame[1] as f32);
        let (side, right) = (page_size.x.min(page_size.y), Point::heading(turn + random.between(-0.1..0.1)));
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| {
            let corner = point(x * page_size.x, y * page_size.y);
            let tilt = point(random.between(-0.07..0.07), random.between(-0.07..0.07)) * side;
            (corner, (corner - page_size * 0.5 + tilt).turned(right))
        });
        let room = |(_, at): (Point, Point)| f32::min(frame_size.x / at.x.abs(), frame_size.y / at.y.abs());
        let zoom = corners.map(room).into_iter().fold(f32::MAX, f32::min) * random.between(0.46..0.52);
        let corners = corners.map(|(corner, from_middle)| (corner, frame_size * 0.5 + from_middle * zoom));
        let exposure = random.between(0.9 - 0.5 * damage..0.95);
        let reach = side * zoom;
        let curl = if random.chance(0.3) { 0.028 } else { 0.012 };
        Self {
            frame,
            page_size,
            to_frame: Homography::fit(corners).expect("four corners fix a view"),
            to_page: Homography::fit(corners.map(|(from, to)| (to, from))).expect("four corners fix a view"),
            curl: [(); 2].map(|()| Wave::random(random, 1.4 * side, curl * side)),
            light: [4.0, 1.5, 0.5]
                .map(|length| Wave::random(random, length * reach, 0.03 + 0.04 * length * damage)),
            shadow: Spot::random(random, frame_size, 0.5 * reach, 0.25 * reach, 0.55),
            glare: Spot::random(random, frame_size, 0.2 * reach, 0.5 * reach, 0.65),
            white: [(); 3].map(|()| exposure * random.between(0.96 - 0.15 * damage..1.0)),
            haze: random.between(0.0..0.05 + 0.45 * damage),
            blur: 0.4 + random.between(0.3..1.0) * damage * reach / 170.0,
            shake: heading(random) * (random.between(0.0..1.0).powi(3) * damage * reach / 80.0),
            noise: random.between(0.5..2.5 + 2.5 * damage),
            quality: (92.0 - random.between(0.0..60.0) * damage) as u8,
        }
    }

    /// Where a point of the page appears in the photo.
    pub fn project(&self, on_page: Point) -> Point {
        let flat = (0..6).fold(on_page, |guess, _| on_page - self.bend(guess));
        self.to_frame.map(flat)
    }

    /// Takes the photo, as a JPEG file.
    pub fn shoot(&self, page: &RgbImage, random: &mut Random) -> Result<Vec<u8>, Error> {
        let sharp = RgbImage::from_fn(self.frame[0], self.frame[1], |x, y| {
            self.expose(page, point(x as f32, y as f32))
        });
        let mut photo = blur(&sharp, self.blur);
        for pixel in photo.pixels_mut() {
            let grain = (random.between(-1.0..1.0) + random.between(-1.0..1.0)) * self.noise;
            pixel.0 = pixel.0.map(|channel| (f32::from(channel) + grain) as u8);
        }
        encode_jpeg(&photo, self.quality)
    }

    /// Takes the photo, as the pixels that its file holds.
    pub fn photograph(&self, page: &RgbImage, random: &mut Random) -> Result<RgbImage, Error> {
        decode(&self.shoot(page, random)?)
    }

    fn bend(&self, flat: Point) -> Point {
        point(self.curl[0].at(flat), self.curl[1].at(flat))
    }

    /// The light that reaches one pixel: four rays, spread over the pixel and along the camera's shake.
    fn expose(&self, page: &RgbImage, pixel: Point) -> Rgb<u8> {
        const RAYS: [(f32, f32, f32); 4] =
            [(0.37, 0.12, -0.5), (0.87, 0.37, -0.17), (0.12, 0.62, 0.17), (0.62, 0.87, 0.5)];
        let bend = self.bend(self.to_page.map(pixel));
        let mut sum = [0.0; 3];
        for (x, y, moment) in RAYS {
            let at = self.to_page.map(pixel + point(x, y) + self.shake * moment) + bend;
            let on_page = (0.0..self.page_size.x).contains(&at.x) && (0.0..self.page_size.y).contains(&at.y);
            let colour =
                if on_page { page.get_pixel(at.x as u32, at.y as u32).0.map(f32::from) } else { TABLE };
            sum = std::array::from_fn(|channel| sum[channel] + colour[channel] / 4.0);
        }
        let light = 1.0 + self.light.iter().map(|wave| wave.at(pixel)).sum::<f32>();
        let (light, glare) = (light * (1.0 - self.shadow.at(pixel)), self.glare.at(pixel));
        Rgb(std::array::from_fn(|channel| {
            let lit = (sum[channel] + (255.0 - sum[channel]) * self.haze) * light * self.white[channel];
            (lit + (255.0 - lit) * glare) as u8
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_appears_where_it_is_projected() {
        let is_mark = |x: u32, y: u32| x.abs_diff(40) < 4 && y.abs_diff(150) < 4;
        let page = RgbImage::from_fn(200, 200, |x, y| Rgb([if is_mark(x, y) { 0 } else { 255 }; 3]));
        for seed in 0..5 {
            let mut random = Random::new("camera", seed, 0);
            let camera = Camera::random(&page, [320, 240], seed as f32, 0.2, &mut random);
            let photo = camera.photograph(&page, &mut random).unwrap();
            let [mark, paper] = [point(40.5, 150.5), point(52.0, 150.0)].map(|at| camera.project(at));
            let green = |at: Point| photo.get_pixel(at.x as u32, at.y as u32)[1];
            assert!(green(paper) - green(mark) > 50, "seed {seed}");
        }
    }
}
