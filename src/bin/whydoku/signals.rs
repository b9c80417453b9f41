//! Tidying up before a signal ends the process.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT];

/// A handler only sets a flag, which is all that Windows allows. It is looked at this often.
const INTERVAL: Duration = Duration::from_millis(20);

/// How long the tidying may take. A reader that has stopped may never let a write finish.
const GRACE: Duration = Duration::from_secs(2);

/// Signals wait for the tidying until this is dropped.
pub(crate) struct SignalGuard {
    is_over: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl SignalGuard {
    /// On Ctrl-C or a request to end, calls `tidy` and then dies by that very signal, which is how
    /// a shell knows to stop its loop too. A signal that is ignored stays ignored.
    pub(crate) fn new(tidy: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        let (caught, is_over) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
        let ignored = ignored_signals().unwrap_or(0);
        for &signal in SIGNALS.iter().filter(|&signal| ignored >> (signal - 1) & 1 == 0) {
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_over))?;
        }
        let its_is_over = Arc::clone(&is_over);
        let thread = thread::Builder::new().spawn(move || {
            while !its_is_over.load(SeqCst) && caught.load(SeqCst) == 0 {
                thread::park_timeout(INTERVAL);
            }
            if let signal @ 1.. = caught.load(SeqCst) as c_int {
                let _ = thread::Builder::new().spawn(move || {
                    thread::sleep(GRACE);
                    die_by(signal)
                });
                tidy();
                die_by(signal);
            }
        })?;
        Ok(Self { is_over, thread: Some(thread) })
    }
}

impl Drop for SignalGuard {
    /// Does not return if a signal has come, however lately.
    fn drop(&mut self) {
        self.is_over.store(true, SeqCst);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

fn die_by(signal: c_int) -> ! {
    #[cfg(unix)]
    let _ = low_level::emulate_default_handler(signal);
    // What a shell would make of it.
    low_level::exit(128 + signal)
}

/// The signals that `nohup` or a shell has us ignore, as bits from signal 1 up. Only Linux tells
/// this to safe code.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(bits.trim(), 16).ok()
}
