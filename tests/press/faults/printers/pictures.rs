//! Pictures are converted for the press, or else they are a warning and a finding.

use super::{desk, pages};
use crate::printout::Printout;
use crate::support::Desk;

const INTERIOR: &str = "out/book/interior.pdf";

/// The colour space, the pixels and whether there is a soft mask, for each image of a PDF.
fn images(pdf: &[u8]) -> Vec<(String, Vec<u8>, bool)> {
    let file = lopdf::Document::load_mem(pdf).unwrap();
    let streams = file.objects.values().filter_map(|it| it.as_stream().ok());
    let image = |stream: &lopdf::Stream| {
        let space = stream.dict.get(b"ColorSpace").ok()?.as_name();
        Some((
            String::from_utf8_lossy(space.unwrap_or(b"profiled")).into(),
            stream.decompressed_content().unwrap(),
            stream.dict.has(b"SMask"),
        ))
    };
    streams.filter_map(image).collect()
}

/// Opaque red, opaque black, half transparent black, and wholly transparent blue.
fn four_pixels() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 2);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = [255, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 128, 0, 0, 255, 0];
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    file
}

fn svg(shapes: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'>{shapes}</svg>")
}

fn book_with(keys: &str, picture: &str) -> String {
    format!(
        "{keys}\n[[page]]\npicture = '{picture}'\nwidth = '2in'\n{}",
        pages(16)
    )
}

fn kinds(findings: &[String]) -> Vec<&str> {
    findings
        .iter()
        .map(|it| it.split(':').next().unwrap())
        .collect()
}

#[test]
fn without_pdf_x_the_interior_is_converted_and_the_cover_is_a_warning() {
    let desk = desk();
    desk.run("sudoku-press book 28-pictures.toml").ok();
    assert_eq!(
        desk.printer_findings("out/28-pictures/cover.pdf", "ingram"),
        [""; 0]
    );
    desk.write(
        "28-pictures.toml",
        format!("pdfx = false\n{}", desk.text("28-pictures.toml")),
    );
    let run = desk.run("sudoku-press book 28-pictures.toml").ok();
    let run = run
        .says("RGB colour")
        .says("cover.pdf")
        .says("convert the picture to CMYK");
    assert!(!run.stderr.contains("transparency"), "{run}");
    let interior = "out/28-pictures/interior.pdf";
    let [(space, _, is_masked)] = &images(&desk.bytes(interior))[..] else {
        panic!("not one image");
    };
    assert_eq!((&**space, *is_masked), ("DeviceGray", false));
    assert_eq!(desk.printer_findings(interior, "ingram"), [""; 0]);
    let cover = "out/28-pictures/cover.pdf";
    assert_eq!(
        kinds(&desk.printer_findings(cover, "ingram")),
        ["color-space"]
    );
    assert_eq!(desk.printer_findings(cover, "kdp"), [""; 0]);
}

#[test]
fn pixels_are_merged_with_the_paper_in_the_ink_of_the_book() {
    let desk = Desk::new();
    desk.write("four.png", four_pixels());
    let image = |keys| {
        desk.fresh_book(&book_with(keys, "four.png")).ok();
        images(&desk.bytes(INTERIOR))
    };
    assert_eq!(
        image("printer = 'kdp'"),
        [("DeviceGray".into(), vec![54, 0, 127, 255], false)]
    );
    let rgb = vec![255, 0, 0, 0, 0, 0, 127, 127, 127, 255, 255, 255];
    assert_eq!(
        image("printer = 'kdp'\nink = 'color'"),
        [("profiled".into(), rgb, false)]
    );
    assert!(
        image("ink = 'black'")
            .iter()
            .any(|(_, _, is_masked)| *is_masked)
    );
}

#[test]
fn a_cover_picture_is_merged_with_the_ground() {
    let desk = Desk::new();
    desk.write("four.png", four_pixels());
    let keys = "printer = 'kdp'\ncover = { picture = 'four.png', color = '#008000' }";
    desk.fresh_book(&format!("{keys}\n{}", pages(16))).ok();
    let [(_, pixels, false)] = &images(&desk.bytes("out/book/cover.pdf"))[..] else {
        panic!("not one flat image");
    };
    let [red, green, blue] = pixels[9..] else {
        panic!("not four pixels");
    };
    assert!(green > red + 40 && green > blue + 30, "{pixels:?}");
}

#[test]
fn a_drawing_that_is_not_fit_is_a_warning_and_a_finding() {
    let desk = Desk::new();
    desk.write("black.svg", svg("<circle cx='45' cy='45' r='30'/>"));
    desk.write(
        "red.svg",
        svg("<circle cx='45' cy='45' r='30' fill='red' opacity='0.5'/>"),
    );
    let black = desk
        .fresh_book(&book_with("printer = 'kdp'", "black.svg"))
        .ok();
    assert!(!black.stderr.contains("warning"), "{black}");

    let red = desk
        .fresh_book(&book_with("printer = 'kdp'", "red.svg"))
        .ok();
    red.says("there is colour on page 3")
        .says("has transparency");
    assert_eq!(
        kinds(&desk.printer_findings(INTERIOR, "kdp")),
        ["transparency"]
    );

    let ingram = desk
        .fresh_book(&book_with("printer = 'ingram'", "black.svg"))
        .ok();
    ingram.says("IngramSpark takes only plain grey and CMYK");
    assert_eq!(
        kinds(&desk.printer_findings(INTERIOR, "ingram")),
        ["color-space"]
    );
}

#[test]
fn a_pdf_picture_is_judged_by_its_own_colours() {
    let desk = desk();
    let cover = |spine| {
        format!(
            "printer = 'ingram'\n{}[cover]\nspine-width = '0.1in'\n{spine}",
            pages(16)
        )
    };
    desk.fresh_book(&cover("")).ok();
    desk.write("inks.pdf", desk.bytes("out/book/cover.pdf"));
    let inks = desk
        .fresh_book(&cover("picture = 'inks.pdf'\ntext = false"))
        .ok();
    assert!(!inks.stderr.contains("plain grey"), "{inks}");
    let pdf = desk.bytes("out/book/cover.pdf");
    assert!(!pdf.windows(8).any(|bytes| bytes == b"ICCBased"));
    assert_eq!(Printout::of(pdf).page_count(), 1);

    desk.run("sudoku-press convert a.txt -o screen.pdf").ok();
    desk.fresh_book(&cover("picture = 'screen.pdf'"))
        .ok()
        .says("an ICC profile");
}

#[test]
fn a_templates_picture_is_converted_unless_it_lies_over_something() {
    let desk = Desk::new();
    desk.run("sudoku-press init --templates").ok();
    desk.write("templates/four.png", four_pixels());
    let style = desk.text("templates/themes/classic.typ");
    let build = |under: &str| {
        let bar = format!(
            "#let bar = box({{ {under}; image(\"../four.png\", width: 20pt) }})\n#let plain-bar ="
        );
        desk.write(
            "templates/themes/classic.typ",
            style.replace("#let bar =", &bar),
        );
        let keys = "printer = 'kdp'\ntemplate = 'templates/interior.typ'";
        desk.fresh_book(&format!("{keys}\n{}", pages(16))).ok()
    };
    assert!(!build("none").stderr.contains("transparency"));
    assert_eq!(
        images(&desk.bytes(INTERIOR)),
        [("DeviceGray".into(), vec![54, 0, 127, 255], false)]
    );
    build("place(circle(radius: 5pt, fill: black))").says("has transparency");
    assert_eq!(
        kinds(&desk.printer_findings(INTERIOR, "kdp")),
        ["transparency"]
    );
}
