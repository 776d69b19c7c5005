//! The program `sudoku`.

fn main() -> std::process::ExitCode {
    sudoku_press::cli::sudoku()
}
