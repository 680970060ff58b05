//! pgn-extract and python-chess read both exports without complaint. `tests/run` says how to get them.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
};

use branchess_rules::{Game, Status};
use branchess_test_support::random;
use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};

use crate::{read, round_trip, write};

fn pgn_extract() -> Command {
    let debian = "/usr/games/pgn-extract";
    let mut command = Command::new(if Path::new(debian).exists() { debian } else { "pgn-extract" });
    command.args(["--quiet", "-s", "-w", "40"]);
    command
}

fn python_chess() -> Command {
    let crate_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut command = Command::new("python3");
    command.arg(crate_folder.join("tests/pgn/annotate.py"));
    command.env("PYTHONPATH", crate_folder.join("../tests/.python"));
    command
}

/// What a program writes when it has read `input`.
fn through(mut program: Command, input: &str) -> Vec<u8> {
    let running = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut running = running.unwrap_or_else(|error| panic!("{program:?} does not start: {error}"));
    let mut stdin = running.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        running.wait_with_output().unwrap()
    });
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "{program:?} complains: {complaints}");
    output.stdout
}

fn games() -> Vec<Game> {
    let mut runner = TestRunner::new(random::config());
    let random = (0..40).map(|_| {
        let (settings, throws) = random::games().new_tree(&mut runner).unwrap().current();
        random::play(settings, &throws, |_, _, _| {})
    });
    round_trip::cases().into_iter().chain(random).collect()
}

fn file(games: &[Game], leaves: bool) -> String {
    games.iter().map(|game| write(game, leaves) + "\n").collect()
}

#[test]
fn a_game_comes_back_from_them_in_the_same_state() {
    let games = [games(), vec![round_trip::ever_deeper()]].concat();
    for program in [pgn_extract(), python_chess()] {
        let back = read(through(program, &file(&games, false)));
        assert_eq!(back.len(), games.len());
        for (imported, game) in back.into_iter().zip(&games) {
            let back = imported.game.unwrap_or_else(|error| panic!("{error}\n{}", write(game, false)));
            assert_eq!(back.state(), game.state());
        }
    }
}

#[test]
fn each_leaf_comes_back_with_its_position_and_result() {
    let games = games();
    let branches = games.iter().flat_map(|game| &game.state().branches);
    let leaves = branches.filter(|branch| branch.status != Status::Split);
    let expected: Vec<_> = leaves.map(|leaf| (leaf.fen.clone(), leaf.result)).collect();
    for program in [pgn_extract(), python_chess()] {
        let back = read(through(program, &file(&games, true))).into_iter().map(|imported| {
            let game = imported.game.unwrap();
            (game.state().branches[0].fen.clone(), game.state().branches[0].result)
        });
        assert_eq!(back.collect::<Vec<_>>(), expected);
    }
}
