//! The engine, driven by templates as a user would write them.

use serde_json::json;

use super::*;
use crate::ErrorKind;
use crate::figure::Style;

const HEAD: &str =
    "#import \"common.typ\": *\n#set page(width: 200pt, height: 300pt, margin: 0pt)\n";

/// Typesets `design/main.typ`, which is `HEAD` and then `body`, with two figures.
fn run(body: &str, change: impl FnOnce(&mut TypesetJob)) -> Result<Document> {
    let read = |path: &str| match path {
        "design/main.typ" => Ok(format!("{HEAD}{body}").into_bytes()),
        "design/parts/broken.typ" => Ok(b"\xEF\xBB\xBFfine\r\n#nonsense".to_vec()),
        "secret.txt" => Ok(b"secret".to_vec()),
        _ => Err(Error::new(format!("no file {path}"))),
    };
    let template = Template::User {
        main: "design/main.typ",
        read: &read,
    };
    let proven = crate::solve::prove(&"1... ..2. .3.. ...4".parse().unwrap()).unwrap();
    let figures = [Figure::puzzle, Figure::answer].map(|make| make(&proven, Style::default()));
    let fonts = Fonts::default();
    let mut job = TypesetJob {
        figures: &figures,
        ..TypesetJob::new(template, &json!({}), &fonts)
    };
    change(&mut job);
    typeset(&job)
}

fn document(body: &str) -> Document {
    run(body, |_| ()).unwrap()
}

fn error(body: &str) -> String {
    run(body, |_| ()).unwrap_err().to_string()
}

fn holds(pdf: &[u8], name: &str) -> bool {
    pdf.windows(name.len())
        .any(|bytes| bytes == name.as_bytes())
}

fn places(document: &Document) -> Vec<(usize, usize, [f64; 3])> {
    let place = |it: &PaintedFigure| {
        let square = kurbo::Rect::new(0.0, 0.0, it.side, it.side);
        let bounds = it.transform.transform_rect_bbox(square);
        (
            it.figure,
            it.page,
            [bounds.x0, bounds.y0, bounds.width()].map(f64::round),
        )
    };
    document.placed().iter().map(place).collect()
}

#[test]
fn figures_are_found_through_moves_and_scales() {
    let pages = document(
        "#place(dx: 10pt, dy: 20pt, pad(5pt, sudoku(1, 100pt))) #pagebreak()
         #scale(50%, origin: top + left, sudoku(0, 160pt))",
    );
    assert_eq!(
        places(&pages),
        [(1, 1, [15.0, 25.0, 100.0]), (0, 2, [0.0, 0.0, 80.0])]
    );
    assert_eq!(pages.check_placed(2), Ok(()));
}

#[test]
fn a_dropped_hidden_or_cropped_figure_fails() {
    for (second, message) in [
        ("", "the template leaves out 1 of the 2 grids"),
        (
            "#hide(sudoku(1, 90pt))",
            "the template leaves out 1 of the 2 grids",
        ),
        (
            "#move(dx: 111pt, sudoku(1, 90pt))",
            "a grid on page 1 is cropped",
        ),
        (
            "#box(width: 80pt, clip: true, sudoku(1, 90pt))",
            "a grid on page 1 is cropped",
        ),
    ] {
        let fault = document(&format!("#sudoku(0, 90pt) {second}"))
            .check_placed(2)
            .unwrap_err();
        assert_eq!(
            (fault.kind(), fault.message()),
            (ErrorKind::Failed, message),
            "{second}"
        );
    }
}

#[test]
fn a_figure_that_does_not_exist_or_has_no_room_is_refused() {
    assert!(error("#sudoku(2, 90pt)").contains("`sudoku(2, ..)`, but there are only 2"));
    assert!(error("#sudoku(0, -5pt)").contains("has no room"));
}

#[test]
fn an_error_has_the_file_and_line_of_the_template() {
    assert_eq!(
        error("#include \"parts/broken.typ\""),
        "design/parts/broken.typ:2:2: unknown variable: nonsense"
    );
    assert!(error("\n#sudoku(0, \"wide\")").starts_with("design/main.typ:4:2: expected"));
}

#[test]
fn a_template_reads_nothing_outside_its_folder() {
    assert!(error("#read(\"../secret.txt\")").contains("escape"));
    assert!(error("#read(\"/secret.txt\")").contains("no file design/secret.txt"));
    assert!(error("#read(\"C:/secret.txt\")").contains("a path with `:`"));
    assert!(error("#import \"@preview/any:1.0.0\"").contains("cannot import packages"));
    assert!(error("#datetime.today()").contains("date"));
}

#[test]
fn a_template_can_warn() {
    let pages = document("#caution(\"tight\", \"loosen it\")");
    assert_eq!(pages.warnings(), [Error::new("tight").hint("loosen it")]);
}

#[test]
fn links_and_bookmarks_are_kept_only_when_asked_for() {
    let mut pages = document("= One\n#link((page: 2, x: 0pt, y: 0pt))[on]");
    pages.append(document("= Two"));
    let [with, without] = [Navigation::Links, Navigation::None].map(|it| pages.pdf(it).unwrap());
    for name in ["/Annots", "/Title(One)", "/Title(Two)"] {
        assert!(holds(&with, name) && !holds(&without, name), "{name}");
    }
}

#[test]
fn a_press_gets_no_colour_profile_and_no_transparency() {
    let body = "#set page(fill: luma(240))
        Black #rect(fill: rgb(255, 0, 0, 50), stroke: blue) #sudoku(1, 90pt)";
    let pdf = |press| run(body, |job| job.press = press)?.pdf(Navigation::None);
    let (desk, press) = (pdf(false).unwrap(), pdf(true).unwrap());
    for name in ["/ICCBased", "/ca "] {
        assert!(holds(&desk, name) && !holds(&press, name), "{name}");
    }
}

#[test]
fn a_booklet_keeps_track_of_its_figures() {
    let mut pages = document("#sudoku(0, 90pt) #pagebreak() #sudoku(1, 90pt)");
    pages.append(document("#sudoku(0, 50pt)"));
    let booklet = pages.booklet(false);
    assert_eq!(
        (booklet.page_count(), booklet.page_size(1)),
        (2, (400.0, 300.0))
    );
    assert_eq!(
        places(&booklet),
        [
            (0, 1, [200.0, 0.0, 90.0]),
            (1, 2, [0.0, 0.0, 90.0]),
            (0, 2, [200.0, 0.0, 50.0])
        ]
    );
}

#[test]
fn a_picture_of_a_page_that_is_missing_or_huge_is_refused() {
    let pages = document("One");
    assert!(pages.png(1, 36.0).unwrap().starts_with(b"\x89PNG"));
    for (page, dpi) in [(0, 36.0), (2, 36.0), (1, 0.0), (1, f64::NAN), (1, 1e6)] {
        assert!(pages.png(page, dpi).is_err(), "page {page} at {dpi}");
    }
}

#[test]
fn a_picture_is_measured_or_refused_by_name() {
    let png = document("One").png(1, 36.0).unwrap();
    assert_eq!(
        Picture::new("a.png", png.clone()).unwrap().pixels(),
        Some((100, 150))
    );
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>"#;
    let drawing = Picture::new("a.svg", svg.to_vec()).unwrap();
    assert_eq!(
        (drawing.pixels(), (drawing.proportions() * 10.0).round()),
        (None, 15.0)
    );
    for damaged in [&png[..60], b"words", b"%PDF-1.7 and no more"] {
        let error = Picture::new("a", damaged.to_vec()).unwrap_err().to_string();
        assert!(
            error.starts_with("a: the picture cannot be read"),
            "{error}"
        );
    }
}
