//! Scans of made-up cubes.

mod camera;
mod photos;
mod readings;
mod sensor;
