use tokio::time::advance;

use super::*;

fn present<const N: usize>(presence: &mut Presence, seats: [SeatId; N]) -> [bool; N] {
    let attendance = presence.attendance();
    seats.map(|seat| attendance.is_present(seat))
}

#[tokio::test(start_paused = true)]
async fn thirty_seconds_of_silence_make_a_person_away() {
    let (mut presence, seats @ [_, talking]) = (Presence::new(None), [1, 2].map(SeatId));
    advance(Duration::from_secs(29)).await;
    presence.hear(talking);
    assert_eq!(present(&mut presence, seats), [true, true]);

    advance(Duration::from_secs(1)).await;
    assert_eq!(present(&mut presence, seats), [false, true]);
}

#[tokio::test(start_paused = true)]
async fn a_node_that_loads_a_game_learns_who_is_away_and_who_is_not() {
    let (mut first, seats @ [gone, _never, here]) = (Presence::new(None), [1, 2, 3].map(SeatId));
    first.hear(gone);
    advance(AWAY).await;
    first.hear(here);

    let mut second = Presence::new(None);
    second.take_in(first.report(1));
    assert_eq!(present(&mut second, seats), [false, false, true]);
}

#[tokio::test(start_paused = true)]
async fn a_silence_gets_no_shorter_by_being_passed_back_and_forth() {
    let ([mut first, mut second], seat) = ([None, None].map(Presence::new), SeatId(1));
    let tell = async |from: &Presence, to: &mut Presence| {
        let report = from.report(1);
        advance(Duration::from_millis(50)).await;
        to.take_in(report);
    };
    first.hear(seat);
    for _ in 0..10 {
        tell(&first, &mut second).await;
        tell(&second, &mut first).await;
    }
    assert_eq!(first.attendance().contacts[&seat].silent_ms, 1_000);

    second.hear(seat);
    tell(&second, &mut first).await;
    assert!(first.attendance().contacts[&seat].silent_ms <= 50);
}

#[tokio::test(start_paused = true)]
async fn nobody_comes_or_goes_or_falls_more_silent_while_the_nodes_are_cut_off() {
    let (mut presence, seats @ [gone, elsewhere]) = (Presence::new(None), [1, 2].map(SeatId));
    presence.hear(gone);
    advance(AWAY).await;
    let (heard, sockets) = (vec![(elsewhere, 2_000, true)], vec![(elsewhere, 2_000, 0)]);
    presence.take_in(PresenceReport { heard, sockets, ..PresenceReport::default() });
    for _ in 0..100 {
        advance(REPORT_EVERY).await;
        presence.assume_no_change();
    }
    assert_eq!(present(&mut presence, seats), [false, true]);
    assert_eq!(presence.attendance().contacts[&elsewhere].socket.unwrap().silent_ms, 2_000);
}
