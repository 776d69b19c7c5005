//! The program `sudokumaker`.

fn main() -> std::process::ExitCode {
    sudoku_press::cli::sudokumaker()
}
