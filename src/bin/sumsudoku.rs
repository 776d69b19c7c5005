//! The program `sumsudoku`.

fn main() -> std::process::ExitCode {
    sudoku_press::cli::sumsudoku()
}
