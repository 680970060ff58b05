//! One engine process, spoken to in UCI. Dropping it kills the process.

use std::{collections::BTreeMap, io, path::Path, process::Stdio, time::Duration};

use branchess_rules::Line;
use branchess_search::{Candidate, MATE};
use shakmaty::{CastlingMode, Move, Position, uci::UciMove};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdin, ChildStdout, Command},
    time::timeout,
};

/// In plies: how much is read of the play that an engine expects.
const LONGEST_EXPECTED: usize = 6;
const LONGEST_LINE: u64 = 16 * 1024;
/// How long an engine may take to say what it is, and then to get ready. One with a neural network loads it then.
const GREETING: Duration = Duration::from_secs(10);
const GETTING_READY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) line: &'a Line,
    pub(super) depth: u8,
    pub(super) time: Duration,
    /// How many of the best moves are wanted.
    pub(super) moves: usize,
    /// The engine forgets its earlier searches first, so that they make this one no stronger.
    pub(super) afresh: bool,
}

pub(super) struct Engine {
    _process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    has_multipv: bool,
    pub(super) name: Option<String>,
}

impl Engine {
    pub(super) async fn start(program: &Path) -> io::Result<Engine> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true);
        let mut process = command.spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let mut engine = Engine {
            _process: process,
            input,
            output: BufReader::new(output),
            has_multipv: false,
            name: None,
        };

        timeout(GREETING, engine.greet()).await??;
        timeout(GETTING_READY, engine.new_game()).await??;
        Ok(engine)
    }

    async fn greet(&mut self) -> io::Result<()> {
        self.say("uci").await?;
        loop {
            match self.hear().await?.as_str() {
                "uciok" => return Ok(()),
                line if line.starts_with("id name ") => {
                    self.name = Some(format!("{:.60}", &line["id name ".len()..]));
                }
                line => self.has_multipv |= line.starts_with("option name MultiPV "),
            }
        }
    }

    async fn new_game(&mut self) -> io::Result<()> {
        self.say("ucinewgame\nisready").await?;
        while self.hear().await? != "readyok" {}
        Ok(())
    }

    /// At least one legal move, the best first.
    pub(super) async fn search(&mut self, search: Search<'_>) -> io::Result<Vec<Candidate>> {
        if self.has_multipv {
            self.say(&format!("setoption name MultiPV value {}", search.moves)).await?;
        }
        if search.afresh {
            self.new_game().await?;
        }
        // An engine knows of repetitions only from the moves.
        let (fen, moves) = search.line.past();
        self.say(&format!("position fen {fen}{}", listed("moves", moves))).await?;
        if self.has_multipv || search.moves == 1 {
            return self.go(search, &[]).await;
        }

        // Such an engine names its second choice only when its first is ruled out.
        let halved = Search { time: search.time / 2, ..search };
        let mut found = self.go(halved, &[]).await?;
        let mut others = search.line.position().legal_moves();
        others.retain(|legal| *legal != found[0].legal());
        if !others.is_empty() {
            found.extend(
                self.go(halved, &others).await?.into_iter().filter(|second| others.contains(&second.legal())),
            );
        }
        Ok(found)
    }

    async fn go(
        &mut self,
        Search { line, depth, time, moves, .. }: Search<'_>,
        only: &[Move],
    ) -> io::Result<Vec<Candidate>> {
        let only = listed("searchmoves", only);
        self.say(&format!("go depth {depth} movetime {}{only}", time.as_millis().max(1))).await?;

        let mut ranked = BTreeMap::new();
        let best = loop {
            let heard = self.hear().await?;
            let words: Vec<&str> = heard.split_whitespace().collect();
            match words[..] {
                ["bestmove", text, ..] => {
                    break line.read(text).map_err(|_| io::Error::other(heard.clone()))?;
                }
                ["info", ..] => ranked.extend(read_info(line, &words).filter(|&(rank, _)| rank <= moves)),
                _ => {}
            }
        };
        // A search that is cut short can leave one move in two places, or never mention its best one.
        let unmentioned =
            Candidate { line: vec![best], score: ranked.values().next().map_or(0, |c| c.score) };
        let mut found = vec![ranked.values().find(|c| c.legal() == best).cloned().unwrap_or(unmentioned)];
        for candidate in ranked.into_values() {
            if found.iter().all(|known| known.legal() != candidate.legal()) {
                found.push(candidate);
            }
        }
        Ok(found)
    }

    async fn say(&mut self, command: &str) -> io::Result<()> {
        self.input.write_all(format!("{command}\n").as_bytes()).await?;
        self.input.flush().await
    }

    async fn hear(&mut self) -> io::Result<String> {
        let mut line = Vec::new();
        match (&mut self.output).take(LONGEST_LINE).read_until(b'\n', &mut line).await? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
        }
    }
}

/// The end of a command, such as ` moves e2e4 e7e5`. Without moves it is empty.
fn listed(word: &str, moves: &[Move]) -> String {
    let list: String =
        moves.iter().map(|legal| format!(" {}", legal.to_uci(CastlingMode::Standard))).collect();
    if list.is_empty() { list } else { format!(" {word}{list}") }
}

/// The rank and the candidate in a line such as `info depth 9 multipv 2 score cp -31 pv e7e5 g1f3`.
fn read_info(line: &Line, words: &[&str]) -> Option<(usize, Candidate)> {
    let after = |name: &str| words.iter().skip_while(|&&word| word != name).nth(1).copied();
    let score = match after("score")? {
        "cp" => after("cp")?.parse::<i32>().ok()?.clamp(-MATE, MATE),
        _ => {
            after("mate")?.parse::<i8>().ok().map(i32::from).map(|moves| moves.signum() * MATE - 2 * moves)?
        }
    };
    let rank = after("multipv").map_or(Some(1), |rank| rank.parse().ok())?;
    let expected = words.iter().skip_while(|&&word| word != "pv").skip(1).take(LONGEST_EXPECTED);
    let legal = expected.scan(line.position().clone(), |position, text| {
        let legal = text.parse::<UciMove>().ok()?.to_move(position).ok()?;
        position.play_unchecked(legal);
        Some(legal)
    });
    let line: Vec<Move> = legal.collect();
    (!line.is_empty()).then_some((rank, Candidate { line, score }))
}
