use std::array::from_fn;

use unriddle_core::{Code, Random};
use unriddle_media::{Rgb, RgbImage};
use unriddle_play::Play;

use super::camera::{Background, Body, Setup};
use super::sensor::{readings, scrambled};
use crate::scan::{FaceReadings, assemble, from_photos, shot, shows_a_face};
use crate::{Colour, Cube, Draft, Face, scanned};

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
        [
            "The photos of the right and bottom faces were swapped.",
            "The photo of the top face was turned a quarter clockwise."
        ]
    );
}

fn mirrored(photo: &RgbImage) -> RgbImage {
    RgbImage::from_fn(photo.width(), photo.height(), |x, y| photo[(photo.width() - 1 - x, y)])
}

fn in_usual_colours(random: &mut Random) -> Cube {
    scrambled(40, random).facelets().parse().unwrap()
}

fn faces(cube: &Cube, random: &mut Random) -> [FaceReadings; 6] {
    readings(cube, 0.7, random).as_chunks().0.try_into().unwrap()
}

#[test]
fn mirrored_photos_are_flipped_back_and_no_robot_gets_them() {
    let mut random = Random::new("mirrored", 0, 0);
    let cube = in_usual_colours(&mut random);
    let mut photos = photos(&cube, ORDINARY, &mut random).each_ref().map(mirrored);
    let parsed = scanned::from_photos(photos.to_vec()).unwrap();
    assert_eq!(parsed.puzzle, cube);
    assert!(
        parsed.notes[0].contains("seem mirrored") && parsed.doubt.unwrap().message().contains("mirrored")
    );

    // Turned the other way too, they are exactly the photos of a cube that was made as a mirror image.
    photos.swap(1, 4);
    let parsed = scanned::from_photos(photos.to_vec()).unwrap();
    assert!(parsed.notes[0].contains("the photos are mirrored") && parsed.doubt.is_some());
}

#[test]
fn mirrored_faces_are_noticed_in_any_order_and_any_colour_scheme() {
    let mut random = Random::new("schemes", 0, 0);
    for round in 0..12 {
        let mut cube = in_usual_colours(&mut random);
        if round % 3 == 0 {
            let other =
                [Colour::White, Colour::Red, Colour::Green, Colour::Blue, Colour::Orange, Colour::Yellow];
            cube.stickers = cube.stickers.map(|colour| other[colour as usize]);
        }
        let mut faces = faces(&cube, &mut random);
        assert_eq!(assemble(&faces).unwrap().notes, [""; 0]);
        faces.iter_mut().for_each(|face| face.chunks_mut(3).for_each(<[_]>::reverse));
        if round % 3 != 0 {
            assert_eq!(assemble(&faces).unwrap().draft, cube.to_draft());
            random.shuffle(&mut faces);
        }
        let assembly = assemble(&faces).unwrap();
        assert!(assembly.notes[0].contains("mirrored") && assembly.doubts.contains(&13), "{round}");
    }
}

#[test]
fn an_impossible_cube_is_assembled_as_it_was_seen() {
    let mut random = Random::new("as seen", 0, 0);
    let (mut twisted, mut miscoloured) = (scrambled(40, &mut random), scrambled(40, &mut random));
    twisted.stickers.swap(8, 9);
    twisted.stickers.swap(9, 20);
    miscoloured.stickers[19] =
        if miscoloured.stickers[19] == Colour::Blue { Colour::Yellow } else { Colour::Blue };
    for cube in [twisted, miscoloured] {
        assert_eq!(assemble(&faces(&cube, &mut random)).unwrap().draft, cube.to_draft());
    }
}

#[test]
fn a_face_that_is_shown_again_is_refused_by_name() {
    let mut random = Random::new("again", 0, 0);
    let photos = photos(&scrambled(40, &mut random), ORDINARY, &mut random);
    let mut taken = [None; 6];
    taken[2] = Some(shot(&photos[2], Face::F, &taken).unwrap().readings);
    assert!(shot(&photos[2], Face::F, &taken).is_ok() && shot(&photos[1], Face::R, &taken).is_ok());
    let refusal = shot(&photos[2], Face::R, &taken).err().unwrap();
    assert_eq!(refusal.to_string(), "the photo of the right face shows the front face again");
}

#[test]
fn a_face_is_told_from_a_larger_grid_of_colours() {
    let mut random = Random::new("told", 0, 0);
    let cube = scrambled(40, &mut random);
    assert!(photos(&cube, ORDINARY, &mut random).iter().all(shows_a_face));
    let colours = readings(&cube, 0.7, &mut random);
    let board = RgbImage::from_fn(280, 280, |x, y| {
        let is_line = x % 40 < 4 || y % 40 < 4;
        Rgb(colours[(7 * (y / 40) + x / 40) as usize]
            .map(|part| if is_line { 10 } else { (255.0 * part) as u8 }))
    });
    assert!(!shows_a_face(&board));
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
        assert!(refusal.message().contains("photo 3, of the front face"), "{refusal}");
    }
}

#[test]
fn photos_of_no_size_are_refused() {
    let slivers = [(0, 0), (0, 9), (9, 0), (1, 9), (2, 2), (5000, 1)].map(|(x, y)| RgbImage::new(x, y));
    assert_eq!(from_photos(&slivers).unwrap_err().faults().len(), 6);
}
