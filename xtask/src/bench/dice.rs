use super::Options;
use crate::Result;

#[derive(clap::Args)]
#[group(id = "dice")]
pub struct Peers {}

pub fn all(_: &Options) -> Result {
    Ok(())
}
