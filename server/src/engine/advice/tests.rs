//! That its sentences are true is tested with the page's own words, in web-client/test/advice.test.ts.

use super::*;

fn moves_for(line: &Line) -> Vec<AdvisedMove> {
    offers(line, &search(line, LIMITS))
}

fn offered(fen: &str) -> Vec<String> {
    let mut moves =
        Vec::from_iter(moves_for(&Line::from_fen(fen).unwrap()).into_iter().map(|advised| advised.r#move));
    moves.sort();
    moves
}

#[test]
fn it_offers_no_move_that_is_clearly_worse_than_another() {
    // Only these stop the mate on f7.
    let defences = offered("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
    assert!(
        defences.len() == 3 && defences.iter().all(|san| ["g6", "Qe7", "Qf6", "Nh6"].contains(&san.as_str()))
    );
    assert_eq!(offered("rnb1kbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNBqKBNR w KQkq - 0 5"), ["Kxd1"]);
    assert_eq!(offered("rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3"), ["Bxg5"]);
}

#[test]
fn its_moves_differ_in_character_and_the_best_has_no_fixed_place() {
    let (mut line, mut places, mut varied) = (
        Line::from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1").unwrap(),
        [0; OFFERED],
        0,
    );
    for san in "d4 d5 Nf3 Nf6 e3 e6 Bd3 Bd6 O-O O-O b3 b6 Bb2 Bb7 Nbd2 Nbd7 a3 a6".split(' ') {
        let (moves, best) = (moves_for(&line), line.spell(&search(&line, LIMITS)[0].line).remove(0));
        places[moves.iter().position(|advised| advised.r#move == best).unwrap()] += 1;
        varied += usize::from(
            moves.len() == OFFERED && moves.iter().any(|other| character(other) != character(&moves[0])),
        );
        line.play(line.read(san).unwrap());
    }
    assert!(places.iter().all(|&count| count >= 2) && varied >= 12, "{places:?} {varied}");
}
