//! Times whole runs of the command, beside the peers that are given. `docs/performance.md` has the method.

mod books;
mod bulk;
mod cube_peers;
mod cubes;
mod dice;
mod grids;
mod hints;
mod making;
mod mazes;
mod measure;
mod options;
mod peers;
mod python;
mod reasoning;
mod scenarios;
mod sets;
mod starts;
mod wasm;

pub use options::Options;
use options::Part;

use crate::shell::{Profile, Result, build_command};

pub fn all(options: &Options) -> Result {
    build_command(Profile::Release)?;
    println!("{}", measure::processor());
    println!("A figure with brackets is a median, with the least and the most.");
    let wants = |part| options.parts.is_empty() || options.parts.contains(&part);
    for part in <Part as clap::ValueEnum>::value_variants().iter().filter(|&&part| wants(part)) {
        match part {
            Part::Bulk => bulk::all(options),
            Part::Wasm => wasm::all(options),
            Part::Grids => grids::all(options),
            Part::Reasoning => reasoning::all(options),
            Part::Cubes => cubes::all(options),
            Part::Mazes => mazes::all(),
            Part::Scenarios => scenarios::all(options),
            Part::Dice => dice::all(options),
            Part::Making => making::all(options),
            Part::Books => books::all(),
            Part::Python => python::all(),
            Part::Starts => starts::samples(),
            Part::Pictures => starts::pictures(),
        }?;
    }
    Ok(())
}
