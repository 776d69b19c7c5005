//! The `studio` command.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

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
    // A second double click must lead to the books, and not to another port that has none.
    if args.port.is_none() && !args.no_open && is_studio(USUAL_PORT).unwrap_or(false) {
        let address = announce(USUAL_PORT, "The studio is running at that address already.")?;
        open(&address);
        return Ok(Status::Fine);
    }
    let (listener, port) = listen(args.port).map_err(|cause| {
        let port = args.port.unwrap_or(USUAL_PORT);
        Error::new(format!("cannot listen on port {port}: {cause}"))
            .hint("choose another with --port")
    })?;
    let address = announce(
        port,
        "The studio is running at that address. Ctrl-C stops it.",
    )?;
    if !args.no_open {
        // A browser in the terminal would hold this thread until it is closed.
        std::thread::spawn(move || open(&address));
    }
    studio::serve(listener, clock::HOST).map(|()| Status::Fine)
}

fn announce(port: u16, note: &str) -> Result<String> {
    let address = format!("http://127.0.0.1:{port}/");
    let mut out = Stdout::new();
    out.line(&address)?;
    out.flush()?;
    terminal::note(note);
    Ok(address)
}

fn open(address: &str) {
    if let Err(cause) = webbrowser::open(address) {
        let warning = Error::new(format!("cannot open a browser: {cause}"));
        terminal::warn(&warning.hint("open the address yourself"));
    }
}

fn is_studio(port: u16) -> io::Result<bool> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    write!(
        stream,
        "GET / HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: close\r\n\r\n"
    )?;
    let mut page = String::new();
    stream.take(64 << 10).read_to_string(&mut page)?;
    Ok(page.contains("<title>sudoku-press studio</title>"))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_running_studio_is_told_from_another_program() {
        let [(ours, our_port), (_silent, other_port)] = [0, 0].map(|it| listen(Some(it)).unwrap());
        std::thread::spawn(move || studio::serve(ours, clock::HOST));
        assert!((0..20).any(|_| is_studio(our_port).unwrap_or(false)));
        assert!(!is_studio(other_port).unwrap_or(false));
    }
}
