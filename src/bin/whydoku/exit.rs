//! How the program reports trouble, and ends on it.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process;

use whydoku::format::{ReadError, safe};
use whydoku::request::WrongOption;
use whydoku::text::Wording;
use whydoku::{Message, ParseClaimError};

use crate::arguments::invocation;

/// The exit status for wrong usage or an I/O error, which is also clap's.
pub(super) const TROUBLE: u8 = 2;

/// Writes a line on standard error.
pub(super) fn complain(message: impl Display) {
    let line = format!("whydoku: {}\n", safe::for_terminal(&format!("{message:#}")));
    // With standard error gone too, there is nobody left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// The same in the language of `--lang`.
pub(super) fn complain_in_language(message: &Message) {
    complain(Wording::from(invocation().language).phrase(message));
}

/// Reports an error that ends the program, and gives the exit status.
pub(super) fn report(error: &anyhow::Error) -> u8 {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        // Our reader has seen enough, as `head` does.
        return 0;
    }
    let outermost: &(dyn Error + 'static) = error.as_ref();
    if let Some(wrong) = error.downcast_ref::<WrongOption>() {
        complain(&wrong.reason);
    } else if let Some(unreadable) = outermost.downcast_ref::<ReadError>() {
        complain_in_language(&unreadable.message());
    } else if let Some(claim) = outermost.downcast_ref::<ParseClaimError>() {
        complain_in_language(&claim.message());
    } else {
        complain(error);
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
