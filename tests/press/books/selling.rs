//! What a press and a shop ask for: PDF/X, the barcode, the costs and the listing.

use lopdf::{Document, Object, dictionary};

use super::{chapter, has};
use crate::printout::Raster;
use crate::support::Desk;

const DRAWING: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>"#;

/// A book for IngramSpark, with every colour on its front.
fn for_ingram(keys: &str) -> Desk {
    let (desk, side) = (Desk::new(), 64);
    let pixels = (0..side * side)
        .map(|at| [at % side * 4, at / side * 4, at % 7 * 40].map(|it| it as u8))
        .collect();
    desk.write(
        "front.png",
        Raster {
            width: side,
            height: side,
            pixels,
        }
        .png(),
    );
    desk.of_pages(
        &format!("printer = 'ingram'\ndate = 2027-03-31\ncover.picture = 'front.png'\n{keys}"),
        18,
    )
    .ok();
    desk
}

#[test]
fn ingram_gets_pdf_x_with_its_pictures_in_four_inks() {
    let desk = for_ingram("");
    for name in ["interior", "cover"] {
        let bytes = desk.bytes(&format!("out/book/{name}.pdf"));
        assert!(
            bytes.starts_with(b"%PDF-1.3") && has(&bytes, "\nxref\n") && has(&bytes, "(D:20270331")
        );
        for wanted in [
            "(PDF/X-1:2001)",
            "(PDF/X-1a:2001)",
            "/Trapped/False",
            "/S/GTS_PDFX",
            "(CGATS TR 001)",
            "/ID[",
        ] {
            assert!(has(&bytes, wanted), "{name} lacks {wanted}");
        }
        for barred in [
            "ICCBased",
            "DeviceRGB",
            "SMask",
            "Metadata",
            "ObjStm",
            "Annots",
        ] {
            assert!(!has(&bytes, barred), "{name} has {barred}");
        }
        let file = Document::load_mem(&bytes).unwrap();
        assert!(
            file.page_iter()
                .all(|id| file.get_dictionary(id).unwrap().has(b"TrimBox"))
        );
        let audit = desk
            .run(&format!(
                "sudoku-press audit out/book/{name}.pdf --printer ingram --pdfx"
            ))
            .ok();
        assert!(audit.stdout.contains("checked as PDF/X"));
    }
    let cover = Document::load_mem(&desk.bytes("out/book/cover.pdf")).unwrap();
    let image = cover
        .objects
        .values()
        .filter_map(|it| it.as_stream().ok())
        .find(|it| it.dict.has(b"Width"));
    let inks = image.unwrap().get_plain_content().unwrap();
    let wettest = inks
        .chunks(4)
        .map(|it| it.iter().map(|&ink| u32::from(ink)).sum())
        .max();
    assert!(
        inks.len() == 4 * 64 * 64 && wettest <= Some(612),
        "{wettest:?}"
    );
    assert!(desk.bytes("out/book/cover.pdf") == for_ingram("").bytes("out/book/cover.pdf"));
}

#[test]
fn only_a_written_pdfx_refuses_a_book_that_cannot_meet_it() {
    let desk = Desk::new();
    desk.write("a.svg", DRAWING);
    let book = |keys: &str| {
        desk.of_pages(
            &format!("printer = 'ingram'\n{keys}\n[[page]]\npicture = 'a.svg'"),
            18,
        )
    };
    book("pdfx = true")
        .exits(2)
        .says("interior.pdf cannot be PDF/X")
        .says("| pdfx = true");
    book("").ok().says("interior.pdf cannot be PDF/X");
    assert!(
        !has(&desk.bytes("out/book/interior.pdf"), "GTS_PDFX")
            && has(&desk.bytes("out/book/cover.pdf"), "GTS_PDFX")
    );
    let audit = desk
        .run("sudoku-press audit out/book/interior.pdf --pdfx")
        .exits(1);
    assert!(audit.stdout.contains("does not say that it is"));
}

#[test]
fn the_audit_finds_each_broken_rule_of_pdf_x() {
    fn first_page(file: &mut Document) -> &mut lopdf::Dictionary {
        let id = file.page_iter().next().unwrap();
        file.get_dictionary_mut(id).unwrap()
    }
    fn info(file: &mut Document) -> &mut lopdf::Dictionary {
        let id = file.trailer.get(b"Info").unwrap().as_reference().unwrap();
        file.get_dictionary_mut(id).unwrap()
    }
    fn square(side: i64) -> Vec<Object> {
        [0, 0, side, side].map(Object::from).into()
    }
    type Damage = fn(&mut Document);
    let cases: [(&str, Damage); 12] = [
        ("later version", |it| it.version = "1.4".into()),
        ("no identifier", |it| drop(it.trailer.remove(b"ID"))),
        ("no title", |it| drop(info(it).remove(b"Title"))),
        ("trapped", |it| info(it).set("Trapped", "Unknown")),
        ("printing condition", |it| {
            drop(it.catalog_mut().unwrap().remove(b"OutputIntents"))
        }),
        ("an action", |it| {
            it.catalog_mut().unwrap().set("OpenAction", dictionary! {})
        }),
        ("without a trim box", |it| {
            drop(first_page(it).remove(b"TrimBox"))
        }),
        ("inside each other", |it| {
            first_page(it).set("TrimBox", square(2000))
        }),
        ("annotation", |it| {
            first_page(it).set(
                "Annots",
                vec![dictionary! { "Subtype" => "Link", "Rect" => square(99) }.into()],
            )
        }),
        ("transparency group", |it| {
            first_page(it).set("Group", dictionary! { "S" => "Transparency" })
        }),
        ("transfer curve", |it| {
            it.add_object(dictionary! { "TR" => dictionary! {} });
        }),
        ("RGB or ICC colour on page 1", |it| {
            it.add_page_contents(
                it.page_iter().collect::<Vec<_>>()[0],
                b"1 0 0 rg 99 99 9 9 re f".into(),
            )
            .unwrap()
        }),
    ];
    let desk = Desk::new();
    desk.book(&format!("pdfx = true\n{}", chapter("One", 2)), "")
        .ok();
    desk.run("sudoku-press audit out/book/interior.pdf").ok();
    for (words, damage) in cases {
        let mut file = Document::load(desk.path("out/book/interior.pdf")).unwrap();
        damage(&mut file);
        file.save(desk.path("damaged.pdf")).unwrap();
        let audit = desk.run("sudoku-press audit damaged.pdf").exits(1);
        assert!(
            audit.stdout.contains(words) && audit.stdout.contains("[pdf-x]"),
            "{audit}"
        );
    }
}

#[test]
#[ignore = "needs qpdf and Ghostscript"]
fn outside_programs_take_our_pdf_x() {
    let desk = for_ingram("theme = 'newsstand'");
    desk.run("qpdf --check out/book/cover.pdf").ok();
    desk.run("qpdf --check out/book/interior.pdf").ok();
    let inks = desk
        .run("gs -q -o - -sDEVICE=inkcov out/book/interior.pdf")
        .ok()
        .stdout;
    assert!(
        inks.lines().count() >= 18
            && inks
                .lines()
                .all(|it| it.split_whitespace().take(3).all(|ink| ink == "0.00000")),
        "{inks}"
    );
}

#[test]
#[ignore = "needs zbarimg"]
fn the_barcode_reads_as_the_isbn_and_the_price() {
    for (keys, ean, add_on) in [
        (
            "printer = 'kdp'\nisbn = '978-0-306-40615-7'\nprice = 12.99",
            "9780306406157",
            "51299",
        ),
        (
            "printer = 'ingram'\nisbn = '0-8044-2957-X'\nprice = '£7.50'",
            "9780804429573",
            "00750",
        ),
        (
            "printer = 'kdp'\nbinding = 'hardcover'\nisbn = '979-10-90636-07-1'\nprice = 120",
            "9791090636071",
            "59999",
        ),
        (
            "printer = 'lulu'\nbound-on = 'right'\nisbn = '9783161484100'\ncover.barcode = true",
            "9783161484100",
            "90000",
        ),
    ] {
        let desk = Desk::new();
        desk.of_pages(keys, 76).ok();
        desk.write("cover.png", desk.cover().raster(1, 250.0).png());
        let read = desk
            .run("zbarimg -q --nodbus -Sean5.enable cover.png")
            .ok()
            .stdout;
        assert!(
            read.contains(&format!("EAN-13:{ean}")) && read.contains(&format!("EAN-5:{add_on}")),
            "{read}"
        );
    }
}

#[test]
fn an_isbn_alone_leaves_the_barcode_to_the_printer() {
    let desk = Desk::new();
    let has_barcode = |keys: &str| {
        desk.of_pages(&format!("printer = 'kdp'\n{keys}"), 24).ok();
        desk.cover().text(1).contains("ISBN")
    };
    assert!(
        !has_barcode("isbn = '9780306406157'") && !has_barcode("isbn = '9780306406158'\nprice = 9")
    );
    assert!(has_barcode("isbn = '9780306406157'\nprice = 9"));
    desk.run("sudoku-press audit out/book/cover.pdf --printer kdp")
        .ok();
    desk.of_pages("cover.barcode = true", 4)
        .exits(2)
        .says("needs a valid ISBN");
}

#[test]
fn the_summary_has_the_cost_and_the_royalty() {
    let desk = Desk::new();
    let summary = desk
        .of_pages("printer = 'kdp'\nprice = 9.99", 24)
        .ok()
        .stdout;
    assert!(
        summary.contains(
            "costs $2.30 a copy; the least price is $4.60; at $9.99 the royalty is $3.69"
        ),
        "{summary}"
    );
    desk.of_pages("printer = 'kdp'\nprice = 4.59", 24)
        .ok()
        .says("a price from $4.60");
}

#[test]
fn a_listing_has_the_front_sample_pages_and_the_facts() {
    let desk = Desk::new();
    desk.book(
        &format!(
            "printer = 'kdp'\nper-page = 1\nprice = 8\ncover.blurb = 'For the train.'\n{}",
            chapter("One", 20)
        ),
        "--listing",
    )
    .ok();
    let picture = |name: &str| {
        image::load_from_memory(&desk.bytes(&format!("out/book/listing/{name}.jpg")))
            .unwrap()
            .into_rgb8()
    };
    let front = picture("front");
    assert!(
        front.dimensions() == (1707, 2560) && front[(3, 3)][0] < 60 && front != picture("back")
    );
    let samples = ["first-puzzles", "later-puzzles", "answers", "how-to-play"]
        .map(|it| picture(&format!("sample-{it}")));
    assert!(
        samples
            .windows(2)
            .all(|it| it[0] != it[1] && it[0].height() == 1600)
    );
    insta::assert_snapshot!(desk.text("out/book/listing/facts.txt"));
}
