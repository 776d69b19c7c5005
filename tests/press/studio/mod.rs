//! The studio's server, and its page in a browser.

mod books;
mod words;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

use serde_json::{Value, json};

use crate::support::{CLASSIC, Desk, project};

struct Studio {
    child: Child,
    host: String,
}

impl Studio {
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command("sudoku-press studio --port 0 --no-open");
        let mut child = command.spawn().unwrap();
        let mut address = String::new();
        let mut stdout = BufReader::new(child.stdout.as_mut().unwrap());
        stdout.read_line(&mut address).unwrap();
        let host = address.trim().trim_matches('/').replace("http://", "");
        assert!(host.starts_with("127.0.0.1:"), "{address}");
        Self { child, host }
    }

    /// The status and the body of the answer.
    fn ask(&self, line: &str, headers: &str, body: impl AsRef<[u8]>) -> (u16, String) {
        let body = body.as_ref();
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!(
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n",
            body.len()
        );
        stream
            .write_all(&[request.as_bytes(), body].concat())
            .unwrap();
        let mut answer = Vec::new();
        // A server that refuses a body may hang up on the rest of it, after its answer.
        stream.read_to_end(&mut answer).ok();
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    fn post(&self, route: &str, body: &Value) -> (u16, Value) {
        let host = format!("Host: {}\r\n", self.host);
        let (status, body) = self.ask(&format!("POST /api/{route}"), &host, body.to_string());
        (status, serde_json::from_str(&body).unwrap_or(body.into()))
    }

    fn get(&self, route: &str) -> (u16, String) {
        self.ask(
            &format!("GET {route}"),
            &format!("Host: {}\r\n", self.host),
            "",
        )
    }

    fn choices(&self) -> Value {
        serde_json::from_str(&self.get("/api/choices").1).unwrap()
    }

    /// Sends a file under its name as its id.
    fn send(&self, id: &str, bytes: impl AsRef<[u8]>) {
        let host = format!("Host: {}\r\n", self.host);
        assert_eq!(
            self.ask(&format!("POST /api/asset/{id}"), &host, bytes).0,
            200
        );
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn sheet(givens: &str) -> Value {
    json!({ "size": 9, "rules": [], "givens": givens })
}

#[test]
fn hints_go_from_digit_to_digit_by_only_the_steps_that_each_needs() {
    let givens = std::fs::read_to_string(project("tests/faults/03-next.txt")).unwrap();
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let hint = |step: usize| {
        let ask = json!({ "sheet": sheet(givens.trim()), "step": step });
        studio.post("puzzle/hint", &ask).1
    };
    assert_eq!(hint(0)["heading"], "Step 1: Naked pair");
    assert_eq!(
        hint(1)["lines"][0],
        "In row 8, only row 8, column 6 can hold a 4."
    );
    assert_eq!(hint(2)["next"], 3);
    assert!(hint(500).to_string().contains("no cell is left to fill"));
}

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let (own, port) = (&studio.host, studio.host.rsplit(':').next().unwrap());
    for (headers, status) in [
        (format!("Host: {own}\r\n"), 200),
        (format!("Host: localhost:{port}\r\n"), 200),
        (format!("Host: {own}\r\nOrigin: http://{own}\r\n"), 200),
        (format!("Host: example.test:{port}\r\n"), 403),
        (format!("Host: localhost.example.test:{port}\r\n"), 403),
        (
            format!("Host: {own}\r\nOrigin: http://example.test\r\n"),
            403,
        ),
        (
            format!("Host: {own}\r\nOrigin: http://127.0.0.1:1\r\n"),
            403,
        ),
        (format!("Host: {own}\r\nOrigin: null\r\n"), 403),
        (String::new(), 403),
    ] {
        assert_eq!(studio.ask("GET /", &headers, "").0, status, "{headers}");
        let body = sheet(CLASSIC).to_string();
        let verdict = studio.ask("POST /api/puzzle/verdict", &headers, &body);
        assert_eq!(verdict.0, status, "{headers}");
    }
}

#[test]
fn a_book_cannot_name_a_file_on_the_disk() {
    let desk = Desk::new();
    desk.write("near.sud", CLASSIC)
        .write("series.toml", "author = 'On the disk'");
    let studio = Studio::start(&desk);
    let preview = |book: Value| {
        let draft = json!({ "name": "book", "book": book, "isLockKept": false, "uploads": {} });
        studio.post("book/preview", &draft)
    };
    for path in ["near.sud".into(), "*.sud".into(), desk.path("near.sud")] {
        let (status, problem) = preview(json!({ "title": "T", "chapter": [{ "files": [path] }] }));
        assert_eq!(
            (status, &problem["field"][2]),
            (422, &json!("files")),
            "{problem}"
        );
    }
    let chapter = json!([{ "count": 1 }]);
    let (status, problem) =
        preview(json!({ "title": "T", "extends": "series.toml", "chapter": chapter }));
    assert_eq!((status, &problem["field"]), (422, &json!(["extends"])));
    assert_eq!(preview(json!({ "title": "T", "chapter": chapter })).0, 200);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_preview_gives_the_lock_and_the_warnings_of_a_build() {
    let text = "title = 'T'\nseed = 1\nprinter = 'ingram'\n\
                [[chapter]]\ncount = 24\nsize = 6\nper-page = 1\n[edition.large]\ntrim = '8x10in'";
    let desk = Desk::new();
    desk.write("book.toml", text);
    desk.run("sudoku-press book book.toml --edition large").ok();
    let lock = desk.text("book.lock");
    let build = desk.run("sudoku-press book book.toml").ok();

    let book: toml::Table = text.parse().unwrap();
    let form =
        json!({ "name": "book", "book": book, "lock": lock, "isLockKept": true, "uploads": {} });
    let (_, preview) = Studio::start(&desk).post("book/preview", &form);
    assert_eq!(preview["lock"], desk.text("book.lock"));
    build.says(preview["warnings"][0]["message"].as_str().unwrap());
}

#[test]
fn a_bad_request_gets_its_reason() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    for (body, status, words) in [
        (sheet(&"1".repeat(66_000)), 413, "64 KiB"),
        (sheet("123"), 422, "no grid has 3 cells"),
        (sheet(&".".repeat(16)), 422, "the grid is 4x4"),
        (json!({ "size": 9 }), 422, "missing field"),
    ] {
        let (given, problem) = studio.post("puzzle/verdict", &body);
        assert_eq!(given, status, "{problem}");
        assert!(
            problem["message"].as_str().unwrap().contains(words),
            "{problem}"
        );
    }
}

#[test]
fn a_port_that_is_taken_is_an_error() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let port = studio.host.rsplit(':').next().unwrap();
    desk.run(&format!("sudoku-press studio --no-open --port {port}"))
        .exits(2)
        .says("--port");
}

#[test]
fn the_ringed_givens_include_the_mistyped_one() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let puzzles = desk
        .run("sudoku-press generate -n 12 --seed 1 --to line")
        .ok()
        .stdout;
    let (mut tries, mut unnoticed) = (0, 0);
    for line in puzzles.lines().filter(|it| !it.starts_with('#')) {
        for (cell, given) in line.bytes().take(81).enumerate().filter(|it| it.1 != b'.') {
            let mut typed = line.as_bytes()[..81].to_vec();
            typed[cell] = b'1' + (given - b'1' + 1 + (tries % 8) as u8) % 9;
            let typed = String::from_utf8(typed).unwrap();
            let reply = studio.post("puzzle/assessment", &sheet(&typed)).1;
            let has_it = |list: &str| {
                reply["picture"][list]
                    .as_array()
                    .unwrap()
                    .contains(&cell.into())
            };
            // The slip may make another sound puzzle, which nothing can tell from the one that was meant.
            unnoticed += usize::from(reply["verdict"] == "one");
            assert!(
                reply["verdict"] == "one" || has_it("clashes") || has_it("doubts"),
                "{typed} at {cell}"
            );
            tries += 1;
        }
    }
    assert!(
        tries >= 240 && unnoticed * 20 < tries,
        "{unnoticed} of {tries}"
    );
}

#[test]
fn every_file_of_the_page_is_served() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let root = project("src/studio/page");
    let files = glob::glob(&format!(
        "{}/**/*.*s",
        glob::Pattern::escape(root.to_str().unwrap())
    ));
    let names: Vec<_> = files
        .unwrap()
        .map(Result::unwrap)
        .filter(|it| it.extension().unwrap() != "ts")
        .collect();
    assert!(names.len() > 20);
    for path in names {
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        assert_eq!(studio.get(&format!("/{name}")).0, 200, "{name}");
    }
}

#[test]
#[ignore = "needs Chromium, Firefox, unzip, Node, and `npm ci` in tests/browser"]
fn the_page_works_in_a_browser() {
    let status = Command::new("node")
        .args(["--test", "--test-reporter=spec", "both", "server"])
        .current_dir(project("tests/browser"))
        .env("SUDOKU_PRESS", env!("CARGO_BIN_EXE_sudoku-press"))
        .status();
    assert!(status.expect("Node is needed").success());
}
