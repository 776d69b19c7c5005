//! How every command behaves towards a terminal, a pipe and a newcomer.

use std::io::Read;

use crate::support::{CLASSIC, Desk};

#[test]
fn every_help_has_an_example() {
    let desk = Desk::new();
    let help = desk.run("sudoku-press --help").ok().stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let mut lines: Vec<String> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&command| command != "help")
        .map(|command| format!("sudoku-press {command}"))
        .collect();
    assert!(lines.len() >= 10, "{help}");
    lines.extend(["sudoku-press", "sudoku", "sudoku_as_tex", "sudokumaker"].map(String::from));
    for line in lines {
        let help = desk.run(&format!("{line} --help")).ok().stdout;
        let examples = help.split_once("Example").map(|(_, after)| after);
        assert!(examples.is_some_and(|text| text.contains(&line)), "{help}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let desk = Desk::new();
    desk.write("many.txt", (CLASSIC.replace('\n', "") + "\n").repeat(5000));
    for line in [
        "sudoku-press grade --json many.txt",
        "sudoku-press solve many.txt",
        "sudoku-press generate -n 100000 --seed 1",
    ] {
        let mut child = desk.command(line).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{line}");
        assert!(output.status.success(), "{line}");
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let desk = Desk::new();
    let is_coloured = |variables: &[&str]| {
        let mut command = desk.command("sudoku-press check missing.sud");
        command.env_remove("NO_COLOR");
        command.envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stderr.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
