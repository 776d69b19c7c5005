//! Builds `target/site`: the studio's page, with the app as WebAssembly in the place of the server.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use serde_json::json;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const LIMIT_BYTES: usize = 15_000_000;

/// What a plain file server sends no header for, and what makes the page an app to install.
const HEAD: &str = r##"<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'">
    <meta name="theme-color" content="#14596b">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <title>"##;

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .context("no project")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let (script, wasm) = bind(&compile(root, &target)?, &target.join("web/bound"))?;

    let mut files = read_folder(&root.join("src/studio/page"))?;
    files.extend(read_folder(&root.join("src/web/site"))?);
    files.retain(|name, _| !name.ends_with(".ts"));
    files.insert("regular.ttf".into(), notosans::REGULAR_TTF.into());
    files.insert("bold.ttf".into(), notosans::BOLD_TTF.into());
    files.insert("app.js".into(), script);
    for name in [
        "THIRD-PARTY-NOTICES",
        "LICENSE-MIT",
        "LICENSE-APACHE",
        "LICENSE-FONTS",
    ] {
        files.insert(format!("{name}.txt"), fs::read(root.join(name))?);
    }
    fill(&mut files, "index.html", "<title>", HEAD)?;

    // It is packed here because a plain server would not, and named so that none unpacks it.
    let (name, packed) = (format!("app-{}.bin", fingerprint(&wasm)), gzip(&wasm)?);
    let program = json!({ "name": name, "size": packed.len() });
    fill(
        &mut files,
        "program.js",
        "{ name: '', size: 0 }",
        &program.to_string(),
    )?;
    let sizes = files.values().map(|it| Ok(gzip(it)?.len()));
    let size = packed.len() + sizes.sum::<Result<usize>>()?;
    files.insert(name, packed);
    let names: Vec<_> = files.keys().filter(|it| *it != "offline.js").collect();
    let site = json!({ "version": fingerprint(&files), "files": names }).to_string();
    fill(
        &mut files,
        "offline.js",
        "{ version: '', files: [''] }",
        &site,
    )?;

    let folder = target.join("site");
    write_folder(&folder, &files)?;
    println!(
        "Wrote {}: {:.1} MB gzipped.",
        folder.display(),
        size as f64 / 1e6
    );
    ensure!(
        size <= LIMIT_BYTES,
        "that is past the limit of {LIMIT_BYTES} bytes"
    );
    Ok(())
}

fn compile(root: &Path, target: &Path) -> Result<PathBuf> {
    let libraries = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if !Path::new(String::from_utf8(libraries.stdout)?.trim()).exists() {
        let added = Command::new("rustup")
            .args(["target", "add", TARGET])
            .status();
        ensure!(
            added.is_ok_and(|it| it.success()),
            "install Rust's target {TARGET}"
        );
    }
    let built = Command::new("cargo")
        .args([
            "rustc",
            "--locked",
            "--lib",
            "--crate-type",
            "cdylib",
            "--profile",
            "web",
        ])
        .args([
            "--no-default-features",
            "--features",
            "web",
            "--target",
            TARGET,
        ])
        .arg("--target-dir")
        .arg(target)
        .current_dir(root)
        .status()?;
    ensure!(built.success(), "the library did not build");
    Ok(target.join(TARGET).join("web/sudoku_press.wasm"))
}

/// The script that calls the module, and the module as that expects it.
fn bind(wasm: &Path, scratch: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .out_name("app")
        .web(true)?
        .typescript(false);
    bindgen.remove_name_section(true).generate(scratch)?;
    // printpdf exports an interface of its own, which would keep all of it in the module.
    let mut module = walrus::Module::from_file(scratch.join("app_bg.wasm"))?;
    let foreign = module
        .exports
        .iter()
        .filter(|it| it.name.starts_with("Pdf_"));
    for export in foreign.map(|it| it.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(&mut module);
    Ok((fs::read(scratch.join("app.js"))?, module.emit_wasm()))
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Puts what only the build knows into the place that a file keeps for it.
fn fill(files: &mut Files, name: &str, blank: &str, text: &str) -> Result<()> {
    let old = String::from_utf8(
        files
            .remove(name)
            .context("a file of the site is missing")?,
    )?;
    ensure!(old.contains(blank), "{name} has no `{blank}`");
    files.insert(name.into(), old.replacen(blank, text, 1).into());
    Ok(())
}

/// libdeflate packs a twentieth tighter than zlib.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; packer.gzip_compress_bound(bytes.len())];
    let length = packer.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
