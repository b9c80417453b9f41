//! `render` and `captcha`. What the pages do in a browser is tested in `tests/browser`.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use resvg::tiny_skia::Pixmap;
use roxmltree::{Document, Node};
use tempfile::tempdir;

use crate::{PUZZLE, SOLUTION, records, whydoku};

/// The default colours of 1 to 9.
const COLORS: [u32; 9] =
    [0xff0000, 0x0000ff, 0x008000, 0xffff00, 0x00ffff, 0x00ff00, 0xffc0cb, 0xff8c00, 0xff00ff];

#[track_caller]
fn render(arguments: &[&str]) -> String {
    whydoku(&[&["render"], arguments].concat(), "").success()
}

/// Runs a command that writes to `file`, and gives its standard output.
#[track_caller]
fn write(arguments: &[&str], file: &Path) -> String {
    whydoku(&[arguments, &["-o", file.to_str().unwrap()]].concat(), "").success()
}

/// The digits that a picture shows as givens (`g`), as placed (`p`) or as pencil marks (`m`).
fn digits(svg: &str, kinds: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let symbols = document.descendants().filter_map(|node| node.attribute("href"));
    symbols.filter(|symbol| kinds.contains(&symbol[1..2])).map(|symbol| &symbol[2..]).collect()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let is_symbol = |node: Node| node.ancestors().any(|it| it.has_tag_name("defs"));
    let texts = document.descendants().filter(|&it| it.has_tag_name("text") && !is_symbol(it));
    texts.filter_map(|node| node.text().map(str::to_owned)).collect()
}

fn color_at(picture: &Pixmap, x: u32, y: u32) -> u32 {
    let pixel = picture.pixel(x, y).unwrap();
    u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()])
}

fn digit_at(picture: &Pixmap, x: u32, y: u32) -> String {
    let index = COLORS.iter().position(|&color| color == color_at(picture, x, y));
    index.map_or(".".into(), |index| (index + 1).to_string())
}

#[test]
fn givens_stay_apart_from_placed_digits_and_marks() {
    let givens = PUZZLE.replace('.', "");
    assert_eq!(digits(&render(&[PUZZLE]), "gpm"), givens);
    let solved = render(&[PUZZLE, "--solution"]);
    assert_eq!((digits(&solved, "g"), digits(&solved, "gp")), (givens, SOLUTION.into()));
    // r1c3 and r1c4.
    assert!(digits(&render(&[PUZZLE, "--marks"]), "m").starts_with("12426"));
}

#[test]
fn a_position_with_a_mistake_is_drawn_and_so_is_its_solution() {
    let position = format!(":0000:x:{}::::", PUZZLE.replacen('.', "+1", 1));
    assert_eq!(digits(&render(&[&position]), "p"), "1");
    assert_eq!(digits(&render(&[&position, "--solution"]), "gp"), SOLUTION);
}

#[test]
fn a_png_has_the_cell_size_and_the_colours_of_the_puzzle() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("board.PNG");
    write(&["render", PUZZLE, "--colors", "--cell-size", "30"], &file);
    let picture = Pixmap::load_png(file).unwrap();
    assert_eq!(picture.width(), 6 + 9 * 30 + 6);
    let read = (0..81).map(|cell| digit_at(&picture, 21 + cell % 9 * 30, 21 + cell / 9 * 30));
    assert_eq!(read.collect::<String>(), PUZZLE);
}

#[test]
fn a_png_draws_its_title_and_names_what_no_font_has() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("board.png");
    write(&["render", PUZZLE, "--title", "Week 7"], &file);
    let picture = Pixmap::load_png(&file).unwrap();
    assert!((12..80).any(|x| color_at(&picture, x, 28) < 0x404040));
    let run = whydoku(&["render", PUZZLE, "--to", "png", "--title", "\u{378}"], "");
    assert_eq!(run.stdout, "");
    assert!(run.trouble().contains("no font has '\\u{378}' (U+0378)"));
}

#[test]
fn a_step_is_the_one_that_explain_numbers_so() {
    let steps = &records(&["explain", PUZZLE], "")[0]["steps"];
    let svg = render(&[PUZZLE, "--step", "9"]);
    assert!(texts(&svg).join(" ").contains(steps[8]["text"].as_str().unwrap()));
    assert_eq!(digits(&svg, "p").len(), 8);
    let labels = texts(&render(&[PUZZLE, "--step", "9", "--notation", "a1"]));
    assert!(labels.contains(&"I".into()) && !labels.contains(&"r9".into()));
}

#[test]
fn short_steps_and_walkthroughs_have_the_numbers_of_explain() {
    let puzzle = &fs::read_to_string("puzzles/expert.txt").unwrap()[..81];
    let [full, short] = [&[][..], &["--short"]].map(|option| {
        let record = &records(&[&["explain", puzzle], option].concat(), "")[0];
        let steps = (1..).zip(record["steps"].as_array().unwrap());
        let beyond_singles = steps.filter(|(_, step)| !step["eliminations"][0].is_null());
        let headings: Vec<_> = beyond_singles
            .map(|(number, step)| {
                (number, format!("Step {number}: {}", step["name"].as_str().unwrap()))
            })
            .collect();

        let pages = texts(&render(&[&[puzzle, "--walkthrough"], option].concat()));
        let is_heading = |text: &&String| text.starts_with("Step ") && text.ends_with(')');
        let drawn: Vec<_> = pages.iter().filter(is_heading).collect();
        assert_eq!(drawn.len(), headings.len());
        assert!(drawn.iter().zip(&headings).all(|(drawn, (_, it))| drawn.starts_with(it)));

        let (number, last) = headings.last().unwrap();
        let svg = render(&[&[puzzle, "--step", &number.to_string()], option].concat());
        assert!(texts(&svg)[0].starts_with(last));
        headings
    });
    assert_ne!(full, short);
}

#[test]
fn the_picture_in_the_manual_is_current() {
    let arguments = ["--only", "aic", "--step", "1", "docs/images/step.txt"];
    let is_current = render(&arguments) == fs::read_to_string("docs/images/step.svg").unwrap();
    assert!(is_current, "run `whydoku render {} -o docs/images/step.svg`", arguments.join(" "));
}

#[test]
fn a_sheet_has_six_puzzles_a_page_and_the_answers_apart() {
    let folder = tempdir().unwrap();
    write(&[&["render"][..], &[PUZZLE; 7]].concat(), &folder.path().join("week.7.svg"));
    let [first, second, answers] = ["week.7.svg", "week.7-2.svg", "week.7-answers.svg"]
        .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(digits(&first, "gp"), PUZZLE.replace('.', "").repeat(6));
    let [heading, number, caption, page] = &texts(&second)[..] else { panic!("{second}") };
    assert_eq!([heading, number, page], ["Sudoku", "Puzzle 7", "2"]);
    assert!(caption.starts_with("easy, about "), "{caption}");
    assert_eq!(digits(&answers, "gp"), SOLUTION.repeat(7));
    assert!(first.contains(r#"width="210mm" height="297mm""#));
    assert!(render(&[PUZZLE; 7]).contains(r#"width="210mm" height="891mm""#));
}

#[test]
fn a_pdf_has_its_paper_its_pages_and_its_fonts() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("book.pdf");
    let [first, again] = [(); 2].map(|()| {
        write(
            &[&["render", "--paper", "6x9", "--per-page", "2"][..], &[PUZZLE; 7]].concat(),
            &file,
        );
        fs::read(&file).unwrap()
    });
    assert!(first == again);
    let pdf = String::from_utf8_lossy(&first);
    // Four pages of puzzles and two of answers.
    assert_eq!(pdf.matches("/MediaBox [0 0 432 648]").count(), 6);
    assert_eq!([pdf.matches("/FontName").count(), pdf.matches("/FontFile2").count()], [2, 2]);
    assert!(!pdf.contains("/Image"));
}

#[test]
fn the_inner_margin_changes_sides_and_the_answers_keep_their_numbers() {
    let input = format!("{PUZZLE} Monday\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let options = ["render", "--per-page", "1", "--gutter", "10", "--caption", "{label}: {level}"];
    let svg = whydoku(&options, input).stdout;
    let pages = [
        ["Sudoku", "Puzzle 1", "Monday: easy", "1"],
        ["Sudoku", "Puzzle 3", "easy", "2"],
        ["Answers", "Puzzle 1", "Puzzle 3", "3"],
    ];
    assert_eq!(texts(&svg), pages.as_flattened());
    let document = Document::parse(&svg).unwrap();
    let headings =
        document.descendants().filter(|it| it.has_tag_name("text") && it.text() == Some("Sudoku"));
    // A page is 1470 wide, and a millimetre 7.
    assert_eq!(headings.filter_map(|it| it.attribute("x")).collect::<Vec<_>>(), ["770", "700"]);
}

#[test]
fn a_png_of_a_page_states_its_size_on_paper() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("page.png");
    write(&["render", PUZZLE, "--solution", "--paper", "100x150mm", "--cell-size", "30"], &file);
    let png = png::Decoder::new(Cursor::new(fs::read(file).unwrap())).read_info().unwrap();
    let (info, density) = (png.info(), png.info().pixel_dims.unwrap());
    assert_eq!(density.unit, png::Unit::Meter);
    assert_eq!([1000 * info.width / density.xppu, 1000 * info.height / density.yppu], [100, 150]);
}

#[test]
fn a_sheet_never_overwrites_its_input() {
    let folder = tempdir().unwrap();
    let [input, output] = ["a-answers.svg", "a.svg"].map(|name| folder.path().join(name));
    let puzzles = format!("{PUZZLE}\n{PUZZLE}\n");
    fs::write(&input, &puzzles).unwrap();
    whydoku(&["render", input.to_str().unwrap(), "-o", output.to_str().unwrap()], "").trouble();
    assert_eq!(fs::read_to_string(input).unwrap(), puzzles);
}

#[test]
fn bad_puzzles_are_reported_and_the_rest_are_drawn() {
    let input = format!("{}\n{}\n{PUZZLE}\n", &PUZZLE[1..], ".".repeat(81));
    let [sheet, page] = ["svg", "html"].map(|to| whydoku(&["render", "--to", to], &input));
    for run in [&sheet, &page] {
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains("Puzzle 1: invalid"), "{}", run.stderr);
        assert!(run.stderr.contains("Puzzle 2: more than one solution"), "{}", run.stderr);
    }
    assert_eq!(texts(&sheet.stdout)[1..4], ["Puzzle 2", "no single solution", "Puzzle 3"]);
    assert_eq!(page.stdout.matches(r#""solution":"#).count(), 1);
}

#[test]
fn titles_and_labels_stay_text() {
    let hostile = "</title><b x=\"&\u{1}\u{ffff}{{body}}";
    let shown = "</title><b x=\"&\\u{1}\u{fffd}{{body}}".to_owned();
    assert_eq!(texts(&render(&[PUZZLE, "--title", hostile])), [shown]);
    let line = serde_json::json!({ "puzzle": PUZZLE, "label": "<b>&" }).to_string() + "\n";
    let [sheet, page] =
        ["svg", "html"].map(|to| whydoku(&["render", "--to", to], line.repeat(2)).success());
    assert!(texts(&sheet).contains(&"2. <b>&".into()));
    assert!(page.contains(r"2. \u003cb>&") && !page.contains("<b>"));
}

#[test]
fn wrong_usage_is_explained() {
    for (arguments, complaint) in [
        (&["--step", "52"][..], "there is no step 52: the puzzle takes 51 steps"),
        (&["--step", "1", PUZZLE], "--step needs one puzzle, not 2"),
        (&["--step", "1", "--to", "html"], "explain --format html"),
        (&["--solution", "--marks"], "cannot be used with"),
        (&["--cell-size", "0"], "8..=500"),
        (&["--palette", "red,blue"], "nine colours"),
        (&["--paper", "folio"], "a size such as 6x9in"),
        (&["--caption", "{date}"], "not one of {label}"),
        (&["--step", "1", "--paper", "a5"], "cannot be used with"),
        (&["--per-page", "2", "--to", "html"], "are for PDF"),
        (&["-o", "board.jpg"], "cannot make a .jpg file"),
        (&["--to", "png", "--cell-size", "500", PUZZLE], "too large"),
    ] {
        let stderr = whydoku(&[&["render", PUZZLE], arguments].concat(), "").trouble();
        assert!(stderr.contains(complaint), "{stderr}");
    }
}

#[test]
fn a_captcha_reads_as_its_answer_in_every_shape() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("captcha.png");
    for (house, columns) in [("row", 9), ("column", 1), ("box", 3)] {
        let answer = write(&["captcha", "--house", house], &file);
        let picture = Pixmap::load_png(&file).unwrap();
        let left = (picture.width() - 60 * columns) / 2 + 30;
        let read =
            (0..9).map(|it| digit_at(&picture, left + it % columns * 60, 42 + it / columns * 60));
        assert_eq!(read.collect::<String>() + "\n", answer);
    }
}

#[test]
fn the_sources_of_captchas_differ_in_their_colours_alone() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("captcha.svg");
    let [first, again, other] = ["1", "1", "2"].map(|seed| {
        let answer = write(&["captcha", "--seed", seed], &file);
        let blank = |svg: String, color| svg.replace(&format!("#{color:06x}"), "");
        (answer, COLORS.into_iter().fold(fs::read_to_string(&file).unwrap(), blank))
    });
    assert_eq!(first, again);
    assert_ne!(first.0, other.0);
    assert_eq!(first.1, other.1);
}

#[test]
fn the_page_of_a_short_explanation_has_the_puzzle_s_grade() {
    let escargot =
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let rating = &records(&["grade", escargot], "")[0]["rating"];
    let page = whydoku(&["explain", "--short", "--format=html", escargot], "").success();
    assert!(page.contains(&format!("monster ({rating})")));
}

#[test]
fn a_path_that_is_not_finished_shows_no_time() {
    let grade = |only| whydoku(&["grade", "--only", only, crate::reasoning::POINTING], "").stdout;
    assert!(grade("singles,pointing").contains("minutes") && !grade("singles").contains("minutes"));
}

#[test]
fn a_book_has_opening_pages_sections_and_numbers_that_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let front = folder.path().join("front.md");
    std::fs::write(&front, "# Small Grids\n\n---\n\nAll rights reserved.\n").unwrap();
    let small =
        "variant 4x4; givens 12../34../..43/..21; cage 7 r1c3 r1c4; odd r1c3, r2c3, r3c2, r4c2";
    let options =
        ["--front", front.to_str().unwrap(), "--sections", "kind", "--first-number", "51"];
    let texts = texts(&render(&[&[PUZZLE, small, PUZZLE][..], &options].concat()));
    let has = |run: &[&str]| texts.windows(run.len()).any(|it| it == run);
    assert!(has(&["Small Grids", "All rights reserved.", "Contents"]), "{texts:?}");
    assert!(has(&["Sudoku", "4", "Killer, Odd-Even Sudoku 4×4", "6", "Answers", "8"]), "{texts:?}");
    assert!(has(&["Puzzles 51 to 52"]) && has(&["Puzzle 53"]) && has(&["An example"]), "{texts:?}");
}

#[test]
fn black_ink_has_no_colour_and_a_cropped_grid_no_margin() {
    let svg = render(&[PUZZLE, "--solution", "--crop", "--ink", "black"]);
    let style = svg.split("style>").nth(1).unwrap();
    let is_grey = |hex: &str| hex.starts_with("fff") || hex[..2].repeat(3) == hex[..6];
    assert!(style.split('#').skip(1).all(is_grey) && style.contains(".placed { color: #000000"));
    assert!(svg.contains(r#"viewBox="0 0 544 544""#));
}

#[test]
fn bad_opening_pages_or_fonts_stop_a_book_before_it_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let [bad, book] = ["bad", "book.pdf"].map(|name| folder.path().join(name));
    std::fs::write(&bad, "![logo](logo.png)").unwrap();
    for (option, complaint) in [("--front", "line 1 has an image"), ("--font", "not a TrueType")] {
        let arguments =
            ["render", PUZZLE, option, bad.to_str().unwrap(), "-o", book.to_str().unwrap()];
        assert!(whydoku(&arguments, "").trouble().contains(complaint) && !book.exists());
    }
}
