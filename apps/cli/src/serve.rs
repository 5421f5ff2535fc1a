//! `unriddle serve`.

use std::io::Write;
use std::time::Duration;

use clap::Args;
use unriddle::{Code, Error, Status};
use unriddle_web::Server;

use crate::report;

/// A browser keeps a page's work by its port, so the port should not change.
const USUAL_PORT: u16 = 7343;
const USUAL_TIMEOUT: Duration = Duration::from_secs(600);

#[derive(Args)]
pub struct Options {
    /// The port on 127.0.0.1, where 0 is any that is free (default: the first free one from 7343)
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: &Options, timeout: Option<Duration>) -> Result<Status, Error> {
    let server = options.port.map_or_else(|| Server::bind_from(USUAL_PORT), Server::bind);
    let port = options.port.unwrap_or(USUAL_PORT);
    let server = server.map_err(|cause| {
        Code::Io
            .error(format!("cannot listen on port {port}: {cause}"))
            .with_advice("choose another with --port")
    })?;
    if options.port.is_none() && server.port() != USUAL_PORT {
        report::note(format_args!(
            "port {USUAL_PORT} is in use, and a browser keeps each port's work apart: --port {} comes back to this page's",
            server.port()
        ));
    }
    let _ = writeln!(std::io::stdout(), "{}", server.url());
    report::note(format_args!("the page is at that address until you press Ctrl-C"));
    if !options.no_open && open::that_detached(server.url()).is_err() {
        report::note(format_args!("no browser could be started: open the address yourself"));
    }
    let Err(cause) = server.run(timeout.unwrap_or(USUAL_TIMEOUT));
    Err(Code::Io.error(format!("the server stopped: {cause}")))
}
