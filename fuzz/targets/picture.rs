//! Any pixels as a picture of a puzzle. Random pixels hold no grid, so the bytes choose a sample and how it is spoilt.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use libfuzzer_sys::fuzz_target;
use unriddle::{Budget, Engine, Request, Verb};
use unriddle_fuzz::ask_within;
use unriddle_media::{Rgb, RgbImage, decode, encode_png, shrunk};

const FILES: [&[u8]; 5] = [
    include_bytes!("../../samples/sudoku.jpg"),
    include_bytes!("../../samples/started.jpg"),
    include_bytes!("../../samples/queens.png"),
    include_bytes!("../../samples/skyscrapers.jpg"),
    include_bytes!("../../samples/maze.jpg"),
];
static SAMPLES: LazyLock<[RgbImage; 5]> =
    LazyLock::new(|| FILES.map(|file| shrunk(&decode(file).expect("a sample is sound"), 448)));

/// Places and lengths are in 256ths of the picture.
#[derive(Arbitrary, Debug)]
enum Edit {
    Crop { left: u8, top: u8, width: u8, height: u8 },
    Resize { width: u8, height: u8, shear: i8 },
    Patch { left: u8, top: u8, width: u8, height: u8, colour: [u8; 3] },
    Rule { across: u8, down: u8, thickness: u8, colour: [u8; 3] },
    Transpose,
    Invert,
}

fn edited(picture: RgbImage, edit: &Edit) -> RgbImage {
    let (columns, rows) = picture.dimensions();
    let part = |share: u8, whole: u32| u32::from(share) * whole / 256;
    let painted = |colour: [u8; 3], covers: &dyn Fn(u32, u32) -> bool| {
        RgbImage::from_fn(columns, rows, |x, y| if covers(x, y) { Rgb(colour) } else { picture[(x, y)] })
    };
    match *edit {
        Edit::Crop { left, top, width, height } => {
            let (left, top) = (part(left, columns), part(top, rows));
            let (width, height) = (part(width, columns - left) + 1, part(height, rows - top) + 1);
            RgbImage::from_fn(width, height, |x, y| picture[(left + x, top + y)])
        }
        Edit::Resize { width, height, shear } => {
            let (width, height) = (2 * u32::from(width) + 1, 2 * u32::from(height) + 1);
            RgbImage::from_fn(width, height, |x, y| {
                let x = (x as i32 + y as i32 * i32::from(shear) / 128).rem_euclid(width as i32) as u32;
                picture[(x * columns / width, y * rows / height)]
            })
        }
        Edit::Patch { left, top, width, height, colour } => painted(colour, &|x, y| {
            x.wrapping_sub(part(left, columns)) <= part(width, columns)
                && y.wrapping_sub(part(top, rows)) <= part(height, rows)
        }),
        Edit::Rule { across, down, thickness, colour } => painted(colour, &|x, y| {
            (x % (u32::from(across) + 2)).min(y % (u32::from(down) + 2)) <= u32::from(thickness % 8)
        }),
        Edit::Transpose => RgbImage::from_fn(rows, columns, |x, y| picture[(y, x)]),
        Edit::Invert => RgbImage::from_fn(columns, rows, |x, y| Rgb(picture[(x, y)].0.map(|level| !level))),
    }
}

fuzz_target!(|input: (u8, u8, Vec<Edit>)| {
    let (sample, question, edits) = input;
    let picture = edits.iter().take(8).fold(SAMPLES[usize::from(sample) % FILES.len()].clone(), edited);
    let file = encode_png(&picture).expect("any pixels can be encoded");
    let request = match question % 8 {
        0 => {
            let request = Request::new(Verb::Read).with_kind("cube");
            let go_on = |_| std::ops::ControlFlow::Continue(());
            let _ = Engine::new().run_on_views(&request, &[&file[..]; 6], &Budget::unlimited(), go_on);
            return;
        }
        1 => Request::new(Verb::Solve).with_kind("maze"),
        2 => Request::new(Verb::Check),
        _ => Request::new(Verb::Read),
    };
    assert!(!ask_within(5000, &request, &file).is_empty());
});
