//! Imports run one way, down the table of modules in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the only ones that it may import.
const LAYERS: [(&str, &str); 19] = [
    ("request", "verify record render generate engine technique step format exact board stop"),
    ("render/draw/page", "record render engine step format exact board"),
    ("verify", "record engine technique step check board proof"),
    ("record", "render generate engine technique step format exact board proof stop sort"),
    ("render", "generate engine technique step format photo exact board sort"),
    ("generate", "engine technique step format exact board sort stop"),
    ("engine", "technique analysis step exact check board proof cpu sort stop"),
    ("technique", "analysis step board proof cpu sort stop"),
    ("analysis", "step board cpu sort"),
    ("step", "board proof"),
    ("format", "step photo exact board sort"),
    ("photo", "step exact board"),
    ("exact", "board cpu stop"),
    ("check", "proof"),
    ("board", "cpu"),
    ("proof", ""),
    ("cpu", ""),
    ("sort", ""),
    ("stop", ""),
];

/// The source files of a module, but for its tests and any part that is a layer of its own.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with("tests")) {
        return Vec::new();
    }
    match fs::read_dir(path) {
        Ok(folder) => (folder.map(|entry| entry.unwrap().path()))
            .filter(|part| !LAYERS.iter().any(|(it, _)| part.ends_with(Path::new("src").join(it))))
            .flat_map(|part| sources(&part))
            .collect(),
        Err(_) => {
            Some(path.with_extension("rs")).into_iter().filter(|file| file.exists()).collect()
        }
    }
}

/// The first segment of a path, or of each path in a braced list.
fn modules_named(path: &str) -> Vec<&str> {
    match path.strip_prefix('{').and_then(|list| list.split('}').next()) {
        Some(list) => list.split(',').flat_map(|path| modules_named(path.trim())).collect(),
        None => path.split(|character: char| !character.is_alphanumeric()).take(1).collect(),
    }
}

#[test]
fn imports_run_one_way() {
    for (module, below) in LAYERS {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
        assert!(!files.is_empty(), "{module} is gone");
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
            for imported in code.split("crate::").skip(1).flat_map(modules_named) {
                // The compiler keeps `testing` to tests.
                let is_allowed = [module, "testing"].contains(&imported)
                    || below.split_whitespace().any(|it| it == imported);
                assert!(is_allowed, "{} imports {imported:?}", file.display());
            }
        }
    }
}
