//! The program `sudoku_as_tex`.

fn main() -> std::process::ExitCode {
    sudoku_press::cli::sudoku_as_tex()
}
