//! Books through the routes alone.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::Studio;
use crate::support::Desk;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn puzzles(preview: &Value) -> Vec<&str> {
    let lines = preview["lock"]
        .as_str()
        .unwrap_or_else(|| panic!("{preview}"))
        .lines();
    lines
        .filter_map(|it| it.strip_prefix("  { puzzle = \"")?.split('"').next())
        .collect()
}

#[test]
fn the_first_release_of_the_routes_for_books_keeps_working() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let text =
        "title = 'T'\nseed = 7\n[[chapter]]\ncount = 2\n[[chapter]]\nfiles = 'letters/*.txt'";
    let upload = BASE64_STANDARD.encode("1... ..2. .3.. ...4");
    let files = json!({ "my.toml": BASE64_STANDARD.encode(text), "a.txt": upload });
    let opened = studio
        .post("book/open", &json!({ "name": "book", "files": files }))
        .1;
    let book = json!({ "title": "T", "seed": "7", "chapter": [{ "count": 2 }, { "files": "letters/*.txt" }] });
    assert_eq!(
        opened,
        json!({ "name": "my", "book": book, "lock": null, "others": ["a.txt"] })
    );

    let mut form = json!({ "name": "my", "book": book, "lock": null, "isLockKept": false, "uploads": { "a.txt": upload }, "edition": null });
    let preview = studio.post("book/preview", &form).1;
    assert_eq!(puzzles(&preview).len(), 3);
    assert_eq!(studio.get(&format!("/api/book/{}/1", preview["id"])).0, 200);
    form["lock"] = preview["lock"].clone();
    assert_eq!(studio.post("book/file/lock", &form).1, preview["lock"]);
    let file: toml::Table = studio
        .post("book/file/book", &form)
        .1
        .as_str()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(
        (
            file["seed"].as_integer(),
            file["chapter"][1]["files"].as_str()
        ),
        (Some(7), Some("letters/*.txt"))
    );
    form["book"]["chapter"][0]["count"] = 1.into();
    assert_eq!(studio.post("book/preview", &form).0, 200);
    form["isLockKept"] = true.into();
    assert_eq!(studio.post("book/preview", &form).1["dropsPuzzles"], true);
}

#[test]
fn a_zip_of_a_whole_series_gives_each_volume_its_own_lock_and_files() {
    let desk = Desk::new();
    desk.write(
        "series.toml",
        "title = 'S'\nseed = 1\navoid = '*/book.lock'",
    );
    let mut files = vec![("s/series.toml".to_owned(), desk.bytes("series.toml"))];
    for volume in [1, 2] {
        let text = format!("extends = '../series.toml'\nvolume = {volume}\n[[chapter]]\ncount = 2");
        desk.write(&format!("v{volume}/book.toml"), text);
        desk.run(&format!("sudoku-press book v{volume}")).ok();
        let names =
            ["book.toml", "book.lock", "out/book/interior.pdf"].map(|it| format!("v{volume}/{it}"));
        files.extend(names.map(|name| (format!("s/{name}"), desk.bytes(&name))));
    }
    files.push(("__MACOSX/s/._series.toml".into(), vec![0, 5, 22, 7]));
    let studio = Studio::start(&desk);
    studio.send(
        "zip",
        zip(&files.iter().map(|it| (&*it.0, &*it.1)).collect::<Vec<_>>()),
    );
    let import = studio
        .post("book/import", &json!({ "assets": { "series.zip": "zip" } }))
        .1;
    assert_eq!(
        import["books"].as_array().map(Vec::len),
        Some(2),
        "{import}"
    );
    for volume in [1, 2] {
        let book = &import["books"][volume - 1];
        let lock = &import["locks"][book["lock"].as_u64().unwrap() as usize]["text"];
        assert_eq!(*lock, desk.text(&format!("v{volume}/book.lock")));
        let mut assets = json!({});
        for (index, file) in book["files"].as_array().unwrap().iter().enumerate() {
            let id = format!("{volume}-{index}");
            studio.send(
                &id,
                BASE64_STANDARD
                    .decode(import["files"][file[1].as_str().unwrap()].as_str().unwrap())
                    .unwrap(),
            );
            assets[file[0].as_str().unwrap()] = id.into();
        }
        let form = json!({ "name": "book", "book": book["book"], "assets": assets, "lock": lock, "printed": lock });
        let preview = studio.post("book/preview", &form).1;
        assert_eq!(
            (&preview["lock"], &preview["warnings"]),
            (lock, &json!([])),
            "{preview}"
        );
        assert_eq!(preview["lineage"]["avoided"], 2);
    }
}

#[test]
fn a_zip_that_is_damaged_or_too_large_is_refused() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let whole = zip(&[("book.toml", b"title = 'T'")]);
    let huge = zip(&[("book.toml", &vec![0; 257 << 20])]);
    for (bytes, words) in [
        (&whole[..whole.len() - 30], "cannot be unpacked"),
        (&huge[..], "more than 256 MiB"),
    ] {
        studio.send("zip", bytes);
        let (status, problem) =
            studio.post("book/import", &json!({ "assets": { "a.zip": "zip" } }));
        assert!(
            status == 422 && problem.to_string().contains(words),
            "{problem}"
        );
    }
}

#[test]
fn puzzles_that_have_run_out_of_answers_stay_from_one_preview_to_the_next() {
    let desk = Desk::new();
    let book = json!({ "title": "T", "seed": 1, "chapter": [{ "@": "a", "count": 722, "layout": "few.txt", "rules": "diagonal", "per-page": 6 }] });
    let mut form = json!({ "name": "book", "book": book, "assets": { "few.txt": "few" } });
    let preview = |form: &Value| {
        let studio = Studio::start(&desk);
        // With its diagonals, this layout has 720 answers.
        studio.send("few", b"abbbcc\nabcccc\nabbddd\naaadee\nffddee\nffffee\n");
        studio.post("book/preview", form).1
    };
    let first = preview(&form);
    assert!(first["warnings"].to_string().contains("too few answers"));
    (form["lock"], form["lineage"]) = (first["lock"].clone(), first["lineage"].clone());
    assert_eq!(preview(&form)["lock"], first["lock"]);
}

#[test]
fn a_chapter_that_grows_before_it_is_protected_still_rises_in_effort() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let form = |count| json!({ "name": "b", "book": { "title": "T", "seed": 1, "chapter": [{ "count": count }] } });
    let (short, long) = (
        studio.post("book/preview", &form(5)).1,
        studio.post("book/preview", &form(12)).1,
    );
    let mut grown = form(12);
    grown["lock"] = short["lock"].clone();
    assert_eq!(
        puzzles(&studio.post("book/preview", &grown).1),
        puzzles(&long)
    );
    grown["printed"] = short["lock"].clone();
    assert_eq!(
        puzzles(&studio.post("book/preview", &grown).1)[..5],
        puzzles(&short)
    );
}

#[test]
fn every_look_has_a_picture_of_its_own() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let choices = studio.choices();
    let mut looks = 0;
    for (section, prefix) in [("book", ""), ("cover", "cover.")] {
        for field in choices["fields"][section]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["isPictured"] == true)
        {
            let key = format!("{prefix}{}", field["key"].as_str().unwrap());
            let mut pictures = Vec::new();
            for choice in field["choices"].as_array().unwrap() {
                let (status, picture) = studio.post(
                    "book/sample",
                    &json!({ "key": key, "value": choice["value"] }),
                );
                assert!(
                    status == 200 && !pictures.contains(&picture),
                    "{key}: {choice}"
                );
                pictures.push(picture);
            }
            looks += pictures.len();
        }
    }
    assert!(looks >= 20);
}
