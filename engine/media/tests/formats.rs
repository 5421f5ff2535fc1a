//! Every format gives the same pixels. The files show a dark square in the top left quarter of a light 64×64 one.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use unriddle_media::{Pages, RgbImage, decode, is_picture};

fn assert_shows_the_square(picture: &RgbImage, name: &str) {
    let light = |x: u32, y: u32| picture.get_pixel(x * picture.width() / 4, y * picture.height() / 4)[1];
    assert!(
        light(1, 1) < 90 && [light(3, 1), light(1, 3), light(3, 3)].iter().all(|&light| light > 200),
        "{name}"
    );
}

fn encoded(picture: DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_format_is_read_and_refused_when_cut_off() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let square = DynamicImage::from(RgbImage::from_fn(64, 64, |x, y| {
        [if x.max(y) < 32 { 20 } else { 240 }; 3].into()
    }));
    let mut files = Vec::from(
        [Bmp, Gif, Jpeg, Png, Tiff, WebP]
            .map(|format| (format!("{format:?}"), encoded(square.clone(), format))),
    );
    files.push(("16-bit".to_owned(), encoded(square.to_rgb16().into(), Png)));
    files.push(("16-bit grey".to_owned(), encoded(square.to_luma16().into(), Tiff)));
    let heic = cfg!(feature = "heic").then_some("square.heic");
    let names = ["cmyk.jpg", "palette.tif", "grey-alpha.tif"].into_iter().chain(heic);
    files.extend(names.map(|name| (name.to_owned(), file(name))));
    for (name, bytes) in files {
        assert!(is_picture(&bytes[..12]), "{name}");
        assert_shows_the_square(&decode(&bytes).unwrap(), &name);
        assert!(decode(&bytes[..bytes.len() / 2]).is_err(), "{name}");
    }
}

#[cfg(feature = "heic")]
#[test]
fn a_heic_that_names_no_range_keeps_its_levels() {
    let picture = decode(&file("square.heic")).unwrap();
    let [dark, light] = [8, 48].map(|at| picture.get_pixel(at, at)[1]);
    assert!(dark.abs_diff(20) <= 2 && light.abs_diff(240) <= 2, "{dark} and {light}");
}

/// The files have waves of colour, since a flat picture uses too little of the coding to go wrong.
#[cfg(feature = "heic")]
#[test]
fn a_heic_may_have_any_chroma_format() {
    for name in ["waves-422.heic", "waves-444.heic"] {
        let picture = decode(&file(name)).unwrap();
        assert_eq!(picture.dimensions(), (70, 66));
        let errors = picture.enumerate_pixels().flat_map(|(x, y, pixel)| {
            let wave = |phase: u32| (phase % 64).abs_diff(32) * 6 + 30;
            let truth = [wave(3 * x + y), wave(x * y / 8), wave(2 * x + 5 * y)];
            [0, 1, 2].map(|channel| truth[channel].abs_diff(pixel[channel].into()))
        });
        let error = errors.sum::<u32>() as usize / picture.len();
        assert!(error < 8, "{name} is off by {error}");
    }
}

#[test]
fn light_lines_on_nothing_get_a_dark_ground() {
    let lines = RgbaImage::from_fn(64, 64, |x, _| Rgba([255, 255, 255, 255 * u8::from(x % 8 == 0)]));
    let picture = decode(&encoded(lines.into(), ImageFormat::Png)).unwrap();
    assert_eq!([0, 1].map(|x| picture.get_pixel(x, 0)[0]), [255, 0]);
}

fn assert_is_blank_then_the_square(bytes: &[u8]) {
    let pages = Pages::open(bytes).unwrap();
    assert_eq!(pages.count(), 2);
    assert!(pages.page(0).unwrap().iter().all(|&part| part == 255));
    assert_shows_the_square(&pages.page(1).unwrap(), "page 2");
}

#[test]
fn a_tiff_has_pages() {
    assert_is_blank_then_the_square(&file("two-pages.tif"));
    assert_is_blank_then_the_square(&file("two-pages-big.tif"));
}

#[test]
fn a_scan_may_have_its_low_bits_first() {
    assert_shows_the_square(&decode(&file("low-bit-first.tif")).unwrap(), "Group 4");
}

#[cfg(feature = "pdf")]
#[test]
fn a_pdf_has_pages() {
    let pdf = "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n\
        2 0 obj <</Type /Pages /Count 2 /Kids [3 0 R 4 0 R] /MediaBox [0 0 64 64]>> endobj\n\
        3 0 obj <</Type /Page /Parent 2 0 R>> endobj\n\
        4 0 obj <</Type /Page /Parent 2 0 R /Contents 5 0 R>> endobj\n\
        5 0 obj <</Length 15>> stream\n0 32 32 32 re f\nendstream endobj\n\
        trailer <</Root 1 0 R>>\n%%EOF";
    for before in
        ["", "\n", "\u{feff}\r\n ", "\0\0", "Content-Type: application/pdf\r\n\r\n", &"x".repeat(1024)]
    {
        let file = [before, pdf].concat().into_bytes();
        assert!(is_picture(&file[..file.len().min(unriddle_media::SIGNATURE_LENGTH)]), "{before:?}");
        assert_is_blank_then_the_square(&file);
    }
    assert_eq!(decode(b"%PDF-1.7\n").unwrap_err().code(), unriddle_core::Code::BadFile);
}
