//! Writes the JavaScript glue for a WebAssembly file, and its licence notices: `bindgen FILE FOLDER`.

use std::error::Error;
use std::fs;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen FILE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(file).out_name("engine").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?;
    let notices = whydoku_notices::gather("whydoku-js", "wasm32-unknown-unknown")?;
    fs::write(Path::new(folder).join("engine-notices.txt"), notices)?;
    Ok(())
}
