//! Gathers the licences of the crates that are compiled into a package.
//!
//! Each build of a package runs this, so its notices cannot fall behind its dependencies. It asks
//! Cargo alone, so that building the wheel needs no other program.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OPENING: &str = "\
This package holds code of Rust's standard library (MIT OR Apache-2.0, and Unicode-3.0 for its
tables; copyright the Rust Project Developers and Unicode, Inc.) and of the projects below. Each
licence follows the projects that come with it.
";

/// How the name of a file with a licence or a notice starts.
const FILE_NAMES: [&str; 5] = ["licen", "unlicen", "copying", "copyright", "notice"];

/// The notices for the workspace's crate `package`, as it is built for `target`.
///
/// # Errors
///
/// If Cargo fails, or a licence cannot be read.
pub fn gather(package: &str, target: &str) -> Result<String> {
    let tree = cargo(&format!(
        "tree --package {package} --target {target} --edges normal,no-proc-macro --prefix none"
    ))?;
    let compiled: BTreeSet<_> = tree.lines().filter_map(name_and_version).collect();
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {target}"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut crates_by_text = BTreeMap::<String, BTreeSet<String>>::new();
    for each in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| each[name].as_str().unwrap_or_default();
        if !compiled.contains(&(field("name"), field("version"))) {
            continue;
        }
        let is_ours = each["source"].is_null();
        let folder = match is_ours {
            true => metadata["workspace_root"].as_str().map(Path::new),
            false => Path::new(field("manifest_path")).parent(),
        };
        let mut texts = licences_in(folder.ok_or("a crate has no folder")?)?;
        if texts.is_empty() {
            let authors =
                each["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let (authors, home) = (authors.collect::<Vec<_>>().join(", "), field("repository"));
            texts.push(format!("It comes with no file of its licence. By {authors}; see {home}."));
        }
        let title = format!("{} {} ({})", field("name"), field("version"), field("license"));
        for text in texts {
            crates_by_text.entry(text).or_default().insert(title.clone());
        }
    }

    let mut sections: Vec<_> = (crates_by_text.into_iter())
        .map(|(text, crates)| format!("{}\n\n{text}\n\n", Vec::from_iter(crates).join("\n")))
        .collect();
    sections.sort();
    sections.insert(0, format!("{OPENING}\n"));
    Ok(sections.join(&format!("{}\n", "=".repeat(80))))
}

fn cargo(arguments: &str) -> Result<String> {
    let program = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let output = Command::new(program).args(arguments.split(' ')).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

/// Reads a line of `cargo tree`, such as `memchr v2.8.4 (*)`.
fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(" v")?;
    Some((name, rest.split(' ').next()?))
}

fn licences_in(folder: &Path) -> Result<Vec<String>> {
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        path.is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start))
    };
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let text = |path| Ok(String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', ""));
    paths.filter(is_licence).map(text).collect()
}
