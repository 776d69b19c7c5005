//! The program `sudoku-press`.

fn main() -> std::process::ExitCode {
    sudoku_press::cli::sudoku_press()
}
