//! `branchess diagram`

use std::{
    fs,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
};

use branchess_protocol::Problem;
use branchess_rules::{BySide, Game, Words};

use super::{Failure, input};
use crate::render::{self, Colours, Columns, Format, Position, Scene, Size, Style};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A FEN or just its first field; or a file that `replay` reads, where `-` is standard input
    #[arg(value_name = "FEN|FILE", required = true)]
    source: Vec<String>,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Leave out all colour, for print
    #[arg(long)]
    mono: bool,
    /// The side of one board, from 64 to 1024 [default: 400]
    #[arg(long, value_name = "PIXELS")]
    size: Option<Size>,
    /// A preset such as `green`, or a light and a dark colour such as ffffdd-86a666
    #[arg(long, alias = "colors")]
    colours: Option<Colours>,
    /// Name the files and ranks [default: on, from 200 pixels]
    #[arg(long, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    coordinates: Option<bool>,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "N", help_heading = "For a file")]
    game: Option<NonZeroUsize>,
    /// The game just after this many turns [default: as it stands]
    #[arg(long, value_name = "N", help_heading = "For a file")]
    turn: Option<u32>,
    /// This board alone
    #[arg(long, value_name = "N", help_heading = "For a file")]
    board: Option<u8>,
    /// How many boards stand in a row
    #[arg(long, value_name = "N", help_heading = "For a file")]
    columns: Option<Columns>,
}

pub(super) fn run(args: &Args) -> Result<ExitCode, Failure> {
    let Args { format, flip, mono, coordinates, columns, .. } = *args;
    let (size, colours) = (args.size.unwrap_or_default(), args.colours.unwrap_or_default());
    let style = Style { format, flip, mono, size, colours, coordinates, columns };
    let said = |problem: Problem| Failure::Said(problem.to_string());

    // A FEN without quotes comes as several arguments.
    let source = args.source.join(" ");
    let path = Path::new(&source);
    let of_a_game = args.game.is_some() || args.turn.is_some() || args.board.is_some() || columns.is_some();
    let picture = match Position::read(&source) {
        Ok(_) if of_a_game => {
            return Err(Failure::Said(
                "--game, --turn, --board and --columns are for a file, not a FEN.".into(),
            ));
        }
        Ok(position) => render::position(&position, &style),
        Err(_) if of_a_game || source == "-" || path.exists() || path.extension().is_some() => {
            let game = nth_game(path, args.game.map_or(1, NonZeroUsize::get))?;
            let scene = Scene::of(game, &BySide::default(), None, args.turn, Words::default());
            scene.and_then(|scene| render::game(&scene.narrowed(args.board)?, &style))
        }
        Err(problem) => Err(problem),
    };
    write(args, &picture.map_err(said)?).map(|()| ExitCode::SUCCESS)
}

fn nth_game(path: &Path, wanted: usize) -> Result<Game, Failure> {
    let mut count = 0;
    for written in input::games(path, None)? {
        let written = written?;
        count += 1;
        if count == wanted {
            return written.read().game.map_err(|error| Failure::Said(input::complaint(count, &error)));
        }
    }
    Err(Failure::Said(match count {
        0 => format!("There is no game in {}.", path.display()),
        _ => format!("There is no game {wanted} in {}: the last is {count}.", path.display()),
    }))
}

fn write(args: &Args, picture: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match &args.output {
        Some(path) => fs::write(path, picture)
            .map_err(|error| Failure::Said(format!("Cannot write {}: {error}.", path.display()))),
        None if args.format == Format::Png && out.is_terminal() => {
            Err(Failure::Said("A terminal cannot show a PNG. Name a file, as in --output board.png.".into()))
        }
        None => Ok(out.write_all(picture).and_then(|()| out.flush())?),
    }
}
