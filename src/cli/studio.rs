//! The `studio` command.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use super::terminal::{self, Stdout};
use super::{Status, clock};
use crate::studio;
use crate::{Error, Result};

/// The browser keeps work by address, so the port should be the same each time.
const USUAL_PORT: u16 = 9981;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press studio
  sudoku-press studio --port 8000 --no-open")]
pub(super) struct StudioArgs {
    /// The port on 127.0.0.1; 0 takes any free one [default: 9981]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Print the address, and do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(args: StudioArgs) -> Result<Status> {
    let (listener, port) = listen(args.port).map_err(|cause| {
        let port = args.port.unwrap_or(USUAL_PORT);
        Error::new(format!("cannot listen on port {port}: {cause}"))
            .hint("choose another with --port")
    })?;
    let address = format!("http://127.0.0.1:{port}/");
    let mut out = Stdout::new();
    out.line(&address)?;
    out.flush()?;
    terminal::note("The studio is running at that address. Ctrl-C stops it.");
    if !args.no_open {
        // A browser in the terminal would hold this thread until it is closed.
        std::thread::spawn(move || {
            if let Err(cause) = webbrowser::open(&address) {
                let warning = Error::new(format!("cannot open a browser: {cause}"));
                terminal::warn(&warning.hint("open the address yourself"));
            }
        });
    }
    studio::serve(listener, clock::HOST).map(|()| Status::Fine)
}

fn listen(port: Option<u16>) -> io::Result<(TcpListener, u16)> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match bind(port.unwrap_or(USUAL_PORT)) {
        Err(cause) if port.is_none() && cause.kind() == io::ErrorKind::AddrInUse => {
            let warning = Error::new(format!("port {USUAL_PORT} is taken, so this is another"));
            terminal::warn(&warning.hint("work from the usual address does not show at this one"));
            bind(0)?
        }
        outcome => outcome?,
    };
    let port = listener.local_addr()?.port();
    Ok((listener, port))
}
