use std::array::from_fn;

use unriddle_core::{Code, Random};
use unriddle_media::{Rgb, RgbImage};

use super::camera::{Background, Body, Setup};
use super::sensor::{readings, scrambled};
use crate::scan::from_photos;
use crate::{Colour, Cube, Draft, Face};

const ORDINARY: Setup = Setup { body: Body::Black, background: Background::Plain, size: 0.6, exposure: 1.0 };

fn photos(cube: &Cube, setup: Setup, random: &mut Random) -> [RgbImage; 6] {
    let colours = readings(cube, 0.7, random);
    from_fn(|face| {
        setup.take(&colours[9 * face..][..9], cube.centre(Face::ALL[face]) == Colour::White, random)
    })
}

#[test]
fn faces_are_found_on_any_make_of_cube_in_any_setting() {
    let mut random = Random::new("photos", 0, 0);
    for (turns, body, background, size, exposure) in [
        (40, Body::Black, Background::Plain, 1.0, 1.3),
        (40, Body::Black, Background::Clutter, 0.25, 1.0),
        (40, Body::Black, Background::Tiles, 0.4, 0.3),
        (40, Body::White, Background::Clutter, 0.5, 1.0),
        (40, Body::Stickerless, Background::Clutter, 0.5, 1.0),
        (0, Body::Stickerless, Background::Plain, 0.8, 1.0),
    ] {
        let (cube, setup) = (scrambled(turns, &mut random), Setup { body, background, size, exposure });
        let scan = from_photos(&photos(&cube, setup, &mut random)).unwrap();
        assert_eq!((scan.cube, scan.doubts, scan.notes), (cube, vec![], vec![]), "{setup:?}");
    }
}

#[test]
fn large_photos_that_are_swapped_and_turned_are_put_right() {
    let mut random = Random::new("slips", 0, 0);
    let cube = scrambled(40, &mut random);
    let mut photos = photos(&cube, ORDINARY, &mut random);
    photos.swap(1, 3);
    let up = photos[0].clone();
    photos[0] =
        RgbImage::from_fn(5 * up.height(), 5 * up.width(), |x, y| up[(y / 5, up.height() - 1 - x / 5)]);
    let scan = from_photos(&photos).unwrap();
    assert_eq!(scan.cube, cube);
    assert_eq!(
        scan.notes,
        ["Photos 2 and 4 were swapped.", "Photo 1, of the up face, was turned a quarter clockwise."]
    );
}

#[test]
fn photos_of_a_twisted_cube_are_refused() {
    let mut random = Random::new("twisted", 0, 0);
    let mut cube = scrambled(40, &mut random);
    cube.stickers.swap(8, 9);
    cube.stickers.swap(9, 20);
    let refusal = from_photos(&photos(&cube, ORDINARY, &mut random)).unwrap_err();
    assert_eq!(refusal, Draft::new(cube.stickers).validate().unwrap_err());
}

#[test]
fn a_photo_without_a_face_is_refused() {
    let mut random = Random::new("no face", 0, 0);
    let mut photos = photos(&Cube::solved(), ORDINARY, &mut random);
    for faceless in [
        Setup { size: 0.0, background: Background::Clutter, ..ORDINARY }.take(&[], false, &mut random),
        RgbImage::from_pixel(90, 90, Rgb([200, 30, 30])),
        RgbImage::from_fn(90, 90, |_, _| Rgb(from_fn(|_| random.below(256) as u8))),
    ] {
        photos[2] = faceless;
        let refusal = from_photos(&photos).unwrap_err();
        assert_eq!((refusal.code(), refusal.faults().len()), (Code::NoPuzzle, 1), "{refusal}");
    }
}

#[test]
fn photos_of_no_size_are_refused() {
    let slivers = [(0, 0), (0, 9), (9, 0), (1, 9), (2, 2), (5000, 1)].map(|(x, y)| RgbImage::new(x, y));
    assert_eq!(from_photos(&slivers).unwrap_err().faults().len(), 6);
}
