//! The WebAssembly half of the JavaScript package. `lib/index.ts` is the other.

use wasm_bindgen::prelude::*;
use whydoku_bindings::{Command, Error, Generate, Stop};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Whether the call that is under way is to stop. WebAssembly has no clock of its own.
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;

    #[wasm_bindgen(js_name = inputError)]
    fn input_error(message: &str) -> JsValue;

    #[wasm_bindgen(js_name = optionError)]
    fn option_error(message: &str) -> JsValue;
}

/// Runs the command of this name. The input, the options and the result are all JSON.
///
/// # Errors
///
/// An `InputError` or an `OptionError`, which JavaScript throws.
#[wasm_bindgen]
pub fn run(name: &str, input: &str, options: &str, can_stop: bool) -> Result<String, JsValue> {
    Command::new(name, options, stop(can_stop)).and_then(|mut it| it.run(input, 1)).map_err(thrown)
}

/// Makes puzzles, and gives a JSON array of their records.
///
/// # Errors
///
/// An `OptionError`, which JavaScript throws.
#[wasm_bindgen]
pub fn generate(options: &str, fresh_seed: u64, can_stop: bool) -> Result<String, JsValue> {
    let records: Result<Vec<_>, _> =
        Generate::new(options, fresh_seed, stop(can_stop)).and_then(Iterator::collect);
    Ok(format!("[{}]", records.map_err(thrown)?.join(",")))
}

/// Reads a text or a file, and gives a JSON array with a record for each puzzle in it.
///
/// # Errors
///
/// An `InputError` or an `OptionError`, which JavaScript throws.
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: &str) -> Result<String, JsValue> {
    whydoku_bindings::read(bytes, options).map_err(thrown)
}

/// Reads the puzzle in rows of RGBA pixels, and gives its JSON record.
///
/// # Errors
///
/// An `InputError` or an `OptionError`, which JavaScript throws.
#[wasm_bindgen]
pub fn read_picture(
    pixels: &[u8],
    width: usize,
    height: usize,
    options: &str,
) -> Result<String, JsValue> {
    whydoku_bindings::read_picture(pixels, width, height, options).map_err(thrown)
}

fn stop(can_stop: bool) -> Stop {
    if can_stop { Stop::when(is_stopped) } else { Stop::default() }
}

fn thrown(error: Error) -> JsValue {
    match error {
        Error::Input(message) => input_error(&message),
        Error::Option(message) => option_error(&message),
    }
}
