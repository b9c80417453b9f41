//! Web pages, and the margins of spreadsheets.

use super::*;

fn table(puzzle: &str, cell: impl Fn(char) -> String) -> String {
    let cells: Vec<_> = puzzle.chars().map(cell).collect();
    format!(
        "<table>\n<tr>{}\n</table>",
        cells.chunks(9).map(<[_]>::concat).collect::<Vec<_>>().join("\n<tr>")
    )
}

fn plain_table(puzzle: &str) -> String {
    table(puzzle, |it| format!("<td>{it}</td>").replace('.', "&nbsp;"))
}

#[test]
fn a_table_of_html_is_a_grid() {
    let one_box = |at: usize| {
        let row = |row: usize| {
            let cells = PUZZLE[at / 3 * 27 + at % 3 * 3 + row * 9..][..3].chars();
            format!("<tr>{}", cells.map(|it| format!("<td>{it}")).collect::<String>())
        };
        format!(
            "{}<td><table>{}</table>",
            if at.is_multiple_of(3) { "<tr>" } else { "" },
            (0..3).map(row).collect::<String>()
        )
    };
    for text in [
        plain_table(PUZZLE),
        table(PUZZLE, |it| format!("<TD class=a>{it}").replace('.', "")),
        table(PUZZLE, |it| format!("<td>\n<input value='{it}'>\n</td>").replace('.', "")),
        table(PUZZLE, |it| format!("<td><b>{it}</b><span hidden>4</span></td>")),
        format!("<table>{}</table>", (0..9).map(one_box).collect::<String>()),
        format!("<!DOCTYPE html><table><tr><td>Menu<td>{}</table>", plain_table(PUZZLE)),
        format!(
            "<form>{}</form>",
            PUZZLE
                .chars()
                .map(|it| format!("<input value='{it}'>"))
                .collect::<String>()
                .replace('.', "")
        ),
        format!("Some *Markdown*\n\n{}", plain_table(PUZZLE)),
        format!("<p>{}</p>", rows(PUZZLE, ".", " ").join("<br>\n")),
        format!("<table><tr><th>id<th>puzzle<tr><td>7<td>{PUZZLE}</table>"),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    let two = format!("<h2>One</h2>{}<h2>Two</h2>{}", plain_table(HOLLOW), plain_table(PUZZLE));
    assert_reads(&two, &[HOLLOW, PUZZLE]);
    assert_eq!(names(&two), ["One", "Two"]);
    assert_refuses(&plain_table(PUZZLE).replacen("<td>6</td>", "", 1), "3: row 2 has 8 cells");
}

#[test]
fn the_hidden_answer_of_a_page_is_not_its_puzzle() {
    let mask: String = PUZZLE.chars().map(|it| if it == '.' { '1' } else { '0' }).collect();
    let answer = format!("<input type=hidden name=cheat value={SOLUTION}>");
    let masked = format!("<form>{answer}<input type=hidden id=editmask value={mask}></form>");
    let shown = plain_table(PUZZLE);
    for text in [
        format!("{masked}{shown}"),
        masked,
        format!("{answer}{shown}"),
        format!("{shown}<details><summary>Show</summary>{}</details>", plain_table(SOLUTION)),
        format!("<div style='display: none'>{}</div>{shown}", plain_table(SOLUTION)),
        format!("<script>var s = '{SOLUTION}';</script>{shown}"),
        format!(
            "<div data-puzzle='{PUZZLE}' data-solution='{SOLUTION}'>{}</div>",
            plain_table(&".".repeat(81))
        ),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    assert_refuses(&answer, "a hidden answer");
}

#[test]
fn the_margins_of_a_sheet_are_not_cells() {
    for blank in ['0', ' '] {
        let sheet = |picture, rule| drawn(PUZZLE, blank, picture, rule).replace(' ', "");
        let empty = ",".repeat(13);
        for text in [
            format!(
                "{empty}\nMonday{empty}\n{empty}\n{}{empty}",
                sheet(",,,o,o,o,o,o,o,o,o,o,,", None)
            ),
            sheet(",%,o,o,o,o,o,o,o,o,o,,easy", None),
            sheet("o,o,o,,o,o,o,,o,o,o", Some(",,,,,,,,,,")),
        ] {
            assert_reads(&text, &[PUZZLE]);
        }
    }
    let middle = PUZZLE.char_indices().map(|(at, it)| if at % 9 / 3 == 1 { it } else { '.' });
    let text =
        drawn(&middle.collect::<String>(), ' ', ",,o,o,o,o,o,o,o,o,o,,", None).replace(' ', "");
    assert_refuses(&text, "no telling where it starts");
}
