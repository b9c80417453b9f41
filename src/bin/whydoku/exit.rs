//! How the program reports trouble, and ends on it.

use std::fmt::Display;
use std::io::{self, Write};
use std::process;

use whydoku::format::safe;
use whydoku::request::WrongOption;

/// The exit status for wrong usage or an I/O error, which is also clap's.
pub(super) const TROUBLE: u8 = 2;

/// Writes a line on standard error.
pub(super) fn complain(message: impl Display) {
    let line = format!("whydoku: {}\n", safe::for_terminal(&format!("{message:#}")));
    // With standard error gone too, there is nobody left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Reports an error that ends the program, and gives the exit status.
pub(super) fn report(error: &anyhow::Error) -> u8 {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        // Our reader has seen enough, as `head` does.
        return 0;
    }
    match error.downcast_ref::<WrongOption>() {
        Some(wrong) => complain(&wrong.reason),
        None => complain(error),
    }
    TROUBLE
}

/// For an error that must not wait for the other threads.
pub(super) trait OrExit {
    fn or_exit(self);
}

impl OrExit for anyhow::Result<()> {
    #[inline]
    fn or_exit(self) {
        if let Err(error) = self {
            process::exit(report(&error).into());
        }
    }
}
