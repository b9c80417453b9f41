//! Writes the licence notices, which `pyproject.toml` then puts in the wheel.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    let notices = whydoku_notices::gather("whydoku-python", &env::var("TARGET")?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("NOTICES.txt"), notices)?)
}
