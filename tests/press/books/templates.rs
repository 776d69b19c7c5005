//! A user's own templates may change the look of a book, and nothing that it promises.

use super::{chapter, texts};
use crate::printout::Printout;
use crate::support::{Desk, Run, project};

const GRID: &str = "sudoku(item.figure, side)";

fn book() -> String {
    format!(
        "printer = 'lulu'\ntemplate = 'templates/interior.typ'\n{}",
        chapter("One", 2)
    )
}

fn with_templates() -> Desk {
    let desk = Desk::new();
    desk.run("sudoku-press init --templates").ok();
    desk
}

/// Builds with `new` in place of what draws a grid.
fn drawing(desk: &Desk, new: &str) -> Run {
    let grids = desk.text("templates/grids.typ");
    assert!(grids.contains(GRID));
    desk.write("templates/grids.typ", grids.replace(GRID, new));
    let run = desk.book(&book(), "");
    desk.write("templates/grids.typ", grids);
    run
}

#[test]
fn the_copied_templates_make_the_same_book() {
    let desk = with_templates();
    let own = book().replace(
        "[[chapter]]",
        "cover.template = 'templates/cover.typ'\n[[chapter]]",
    );
    desk.book(&own, "-o own").ok();
    desk.book(&format!("printer = 'lulu'\n{}", chapter("One", 2)), "")
        .ok();
    for file in ["interior.pdf", "cover.pdf"] {
        assert!(desk.bytes(&format!("own/{file}")) == desk.bytes(&format!("out/book/{file}")));
    }
}

#[test]
fn a_template_that_loses_or_spoils_a_grid_fails_and_leaves_the_last_book() {
    let desk = with_templates();
    drawing(&desk, GRID).ok();
    let (pdf, lock) = (desk.bytes("out/book/interior.pdf"), desk.text("book.lock"));
    let cropped = format!("block(height: side / 2, clip: true, {GRID})");
    let painted_over =
        format!("{GRID} + place(top, rect(width: side, height: side / 2, fill: white))");
    drawing(&desk, &format!("if item.figure != 1 {{ {GRID} }}"))
        .exits(1)
        .says("leaves out 1");
    drawing(&desk, &cropped).exits(1).says("cropped");
    drawing(&desk, &format!("move(dx: 4in, {GRID})"))
        .exits(1)
        .says("cropped");
    drawing(&desk, "sudoku(3 - item.figure, side)")
        .exits(1)
        .says("belongs on page");
    // Only the audit of the finished PDF can see these two.
    drawing(&desk, &painted_over).exits(1).says("interior.pdf");
    drawing(&desk, &format!("move(dx: -0.3in, {GRID})"))
        .exits(1)
        .says("margin");
    assert!(desk.bytes("out/book/interior.pdf") == pdf && desk.text("book.lock") == lock);
}

#[test]
fn a_draft_without_the_audit_is_written_with_a_warning() {
    let desk = with_templates();
    desk.write(
        "templates/grids.typ",
        desk.text("templates/grids.typ").replace(GRID, "none"),
    );
    desk.book(&book(), "--no-audit").ok().says("leaves out 4");
    assert!(desk.has("out/book/interior.pdf"));
}

#[test]
fn a_template_reads_only_under_its_own_folder() {
    let desk = with_templates();
    desk.write("note.txt", "outside")
        .write("templates/note.txt", "inside");
    drawing(
        &desk,
        &format!("{GRID} + place(top, dy: -9pt, hide(read(\"note.txt\")))"),
    )
    .ok();
    drawing(&desk, "read(\"../note.txt\")")
        .exits(2)
        .says("grids.typ");
}

/// A book with a part of every kind, but for hints.
const EVERY_PART: &str = "printer = 'kdp'\nqr = true\nrules-line = true\nname-line = true\nvolume = 2\n\
    [[page]]\ntitle = 'Thanks'\ntext = 'To all.'\n\
    [[chapter]]\ncount = 12\nlevel = 'medium'\nper-page = 2\n\
    [[chapter]]\ncount = 12\nsize = 6\nrules = ['diagonal']\nper-page = 1\n";

#[test]
fn copies_of_the_released_templates_make_the_same_pages() {
    let desk = Desk::new();
    desk.copy_released_templates();
    let released = "template = 'released/interior.typ'\ncover.template = 'released/cover.typ'\n";
    desk.book(&format!("hints = true\n{released}{EVERY_PART}"), "-o old")
        .ok();
    desk.book(&format!("hints = true\n{EVERY_PART}"), "-o new")
        .ok();
    for name in ["interior.pdf", "cover.pdf"] {
        let [old, new] =
            ["old", "new"].map(|it| texts(&Printout::of(desk.bytes(&format!("{it}/{name}")))));
        assert_eq!(old, new, "{name}");
    }
}

#[test]
fn the_manual_names_every_field_that_a_template_gets() {
    let desk = with_templates();
    for (template, manual) in [("interior", "templates"), ("cover", "covers")] {
        let manual = std::fs::read_to_string(project(&format!("docs/{manual}.md"))).unwrap();
        let path = format!("templates/{template}.typ");
        let check = format!(
            r#"
#let fields(it) = if type(it) == dictionary {{ it.keys() + fields(it.values()) }} else if type(it) == array {{ it.map(fields) }} else {{ () }}
#let unnamed = fields(sys.inputs.pairs().map(((key, it)) => if key in ("words", "typography") {{ key }} else {{ ((key): it) }})).flatten().dedup().filter(it => "`" + it + "`" not in read("{template}.md"))
#assert(unnamed == (), message: unnamed.join(" ", default: ""))
"#
        );
        desk.write(&format!("templates/{template}.md"), manual);
        desk.write(&path, check + &desk.text(&path));
    }
    let own = "template = 'templates/interior.typ'\ncover.template = 'templates/cover.typ'\n";
    for hints in ["true", "'full'"] {
        desk.book(&format!("hints = {hints}\n{own}{EVERY_PART}"), "--no-audit")
            .ok();
    }
}
