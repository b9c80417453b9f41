//! Writing files without losing what was in them.
//!
//! Before a file is written, it is checked that it is no input, that nobody else is writing it, and
//! that its name does not promise something else. New content is drafted beside the old, and then
//! takes its place in one step.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;
use tempfile::TempPath;

use crate::arguments::invocation;

/// The endings that promise more than text, each with the bytes that such a file starts with.
const SIGNATURES: [(&[&str], &[u8]); 8] = [
    (&["png"], b"\x89PNG"),
    (&["pdf"], b"%PDF"),
    (&["svg"], b"<"),
    (&["jpg", "jpeg"], b"\xFF\xD8"),
    (&["gif"], b"GIF8"),
    (&["webp"], b"RIFF"),
    (&["gz"], b"\x1F\x8B"),
    (&["zip", "xlsx", "ods", "docx"], b"PK\x03\x04"),
];

/// Writes all the output of a command: to standard output, or to a file that keeps its old content
/// unless all of the new is safely there.
pub(super) fn write_whole(path: Option<&Path>, bytes: &[u8]) -> anyhow::Result<()> {
    let Some(path) = path else {
        ensure_may_write(None, bytes)?;
        let mut out = standard_output();
        let written = out.write_all(bytes).and_then(|()| out.flush());
        return written.context("cannot write standard output");
    };
    replace_files(&[(path, bytes)])
}

/// Gives each file its new content. None is touched until every one is checked and drafted.
pub(super) fn replace_files(
    contents: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> anyhow::Result<()> {
    survive_size_limit()?;
    let mut drafts = Vec::new();
    for (path, bytes) in contents {
        let path = path.as_ref();
        ensure_may_write(Some(path), bytes.as_ref())?;
        drafts.push((path, Draft::new(path, bytes.as_ref()).with_context(|| cannot_write(path))?));
    }
    for (path, draft) in drafts {
        draft.publish().with_context(|| cannot_write(path))?;
    }
    Ok(())
}

/// New content that is ready to take its place. Dropping it leaves no trace.
enum Draft<'a> {
    /// A complete file in the folder of the one that it is to replace.
    File {
        draft: TempPath,
        target: PathBuf,
    },
    Stream(File, &'a [u8]),
}

impl<'a> Draft<'a> {
    fn new(path: &Path, bytes: &'a [u8]) -> io::Result<Self> {
        let Some(target) = ordinary_file(path)? else {
            return Ok(Self::Stream(open_stream(path)?, bytes));
        };
        // A rename would not ask whether the old file may be written.
        let old = open_existing(&target, &mut File::options())?;
        let (mut file, draft) = tempfile::Builder::new()
            .prefix(".whydoku-")
            .make_in(folder_of(&target), |path| File::create_new(path))?
            .into_parts();
        old.iter().try_for_each(|old| copy_permissions(old, &file))?;
        file.write_all(bytes)?;
        file.sync_data()?;
        Ok(Self::File { draft, target })
    }

    fn publish(self) -> io::Result<()> {
        match self {
            Self::File { draft, target } => Ok(draft.persist(target)?),
            Self::Stream(mut stream, bytes) => stream.write_all(bytes),
        }
    }
}

/// What to say before the cause of a failure.
pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The ordinary file that `path` leads to, which need not exist yet. None for what can only be
/// written as a stream: a device, a pipe, or an open descriptor such as `/dev/stdout`.
pub(super) fn ordinary_file(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Ok(None),
        // A circle of links ends here.
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut path = path.to_owned();
    while !path.starts_with("/proc") && !path.starts_with("/dev/fd") {
        let Ok(target) = fs::read_link(&path) else { return Ok(Some(path)) };
        path = folder_of(&path).join(target);
    }
    Ok(None)
}

/// The folder that holds `path`.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Opens what is no [`ordinary_file`]. It appends, so `-o /dev/stdout >> log` keeps the log.
pub(super) fn open_stream(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

/// Opens an ordinary file, if it exists, and keeps other runs from writing it until it is closed.
pub(super) fn open_existing(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
    match open_locked(path, options) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => opened.map(Some),
    }
}

/// Opens a file for writing, which other runs then cannot do. Anybody may still read it.
#[cfg(not(windows))]
pub(super) fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.write(true).open(path)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(fs::TryLockError::WouldBlock) => {
            return Err(io::Error::other("another run is still writing it"));
        }
        Err(fs::TryLockError::Error(error)) => crate::exit::complain(format_args!(
            "cannot lock {}, so nothing keeps another run from writing it too: {error}",
            path.display()
        )),
    }
    Ok(file)
}

/// Opens a file for writing, which other runs then cannot do. A lock would shut out readers too.
#[cfg(windows)]
pub(super) fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    const FILE_SHARE_READ: u32 = 1;
    std::os::windows::fs::OpenOptionsExt::share_mode(options, FILE_SHARE_READ);
    options.write(true).open(path)
}

/// Gives a draft the owner and the permissions of the file that it is to replace.
pub(super) fn copy_permissions(old: &File, draft: &File) -> io::Result<()> {
    let old = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only the superuser may give a file away; for others it becomes their own.
        let _ = fchown(draft, None, Some(old.gid()));
        let _ = fchown(draft, Some(old.uid()), None);
    }
    draft.set_permissions(old.permissions())
}

/// Refuses the file at `path`, or else standard output, if it is an input by whatever name, or if
/// its name promises a kind of file and its content would not `start` as one.
pub(super) fn ensure_may_write(path: Option<&Path>, start: &[u8]) -> anyhow::Result<()> {
    let name = path.unwrap_or("standard output".as_ref());
    let ending = name.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    for (endings, signature) in SIGNATURES {
        ensure!(
            !endings.contains(&&*ending) || start.starts_with(signature),
            "{} would not be a {ending} file; choose another name",
            name.display()
        );
    }
    let Some(output) = identity(path, Handle::stdout) else { return Ok(()) };
    let mut inputs = invocation().inputs.iter().map(|it| identity(it.as_deref(), Handle::stdin));
    ensure!(
        !inputs.any(|input| input.as_ref() == Some(&output)),
        "{} is also an input, and must not be overwritten",
        name.display()
    );
    Ok(())
}

/// Standard output, with colours switched on where a console needs to be asked.
pub(super) fn standard_output() -> impl Write + Send {
    anstream::AutoStream::always(io::stdout())
}

/// Which ordinary file is at `path`, or else behind a standard stream.
fn identity(path: Option<&Path>, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    match path {
        // Merely to open a pipe may wait for ever.
        Some(path) => path.is_file().then(|| Handle::from_path(path).ok())?,
        None => standard().ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file())),
    }
}

/// Has a write past the limit of `ulimit -f` fail like any other, rather than kill the process.
pub(super) fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    Ok(())
}
