use super::Options;
use crate::Result;

#[derive(clap::Args)]
#[group(id = "mazes")]
pub struct Peers {}

pub fn all(_: &Options) -> Result {
    Ok(())
}
