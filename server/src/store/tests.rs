//! One suite, for both databases. Each test gets two stores: on PostgreSQL they are two nodes.

#[cfg(unix)]
use branchess_test_support::services;
use futures_util::future::join_all;

use super::*;

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                let store = super::Store::open(folder.path(), super::no_upgrade).await.unwrap();
                super::$test(&store, &store).await;
            }
        )*}

        #[cfg(unix)]
        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                let (_service, [one, other]) = super::two_nodes().await;
                super::$test(&one, &other).await;
            }
        )*}
    };
}

on_both!(
    a_write_whose_guard_has_moved_stores_nothing,
    writes_that_share_a_commit_fail_alone,
    of_two_writes_that_each_read_the_others_log_one_wins,
    any_text_comes_back_as_it_was,
    a_large_write_is_stored_once,
    games_are_found_by_listing_time_and_event,
    an_event_is_found_copied_and_erased_alone,
    time_goes_on_from_heartbeat_to_heartbeat,
);

#[cfg(unix)]
async fn two_nodes() -> (services::Service, [Store; 2]) {
    let service = services::Service::postgres(&[], "-c fsync=off");
    let address = service.url.parse().unwrap();
    let nodes =
        tokio::try_join!(Store::connect(&address, no_upgrade), Store::connect(&address, no_upgrade)).unwrap();
    (service, nodes.into())
}

fn no_upgrade(_: Vec<Append>, _: Millis) -> Result<Write, String> {
    unreachable!("the database is new")
}

async fn read<const N: usize>(store: &Store, logs: [(&str, usize); N]) -> [Vec<String>; N] {
    let mut appends = store.read(&logs).await.unwrap().into_iter();
    logs.map(|_| appends.next().unwrap().entries)
}

fn write(appends: &[(&str, usize, &[&str])]) -> Write {
    let appends = appends.iter().map(|&(log, len, entries)| Append {
        log: log.to_owned(),
        len,
        entries: entries.iter().map(|&entry| entry.to_owned()).collect(),
    });
    Write { appends: appends.collect(), ..Write::default() }
}

fn game(id: &str, at: Millis, event: Option<&str>) -> GameRow {
    let of_event =
        event.map(|event| EventColumns { event: event.into(), report: format!("of {id}"), running: true });
    GameRow {
        id: id.into(),
        listing: Some(Listing::Live),
        updated_at: at,
        due: Some(at),
        summary: id.into(),
        of_event,
    }
}

fn event(id: &str, at: Millis, codes: Option<&[&str]>) -> EventRow {
    let codes = codes.map(|codes| codes.iter().map(|&code| code.into()).collect());
    EventRow { id: id.into(), listed: at > 0, created_at: at, due: Some(at), summary: id.into(), codes }
}

async fn a_write_whose_guard_has_moved_stores_nothing(one: &Store, other: &Store) {
    one.write(write(&[("a", 0, &["a0", "a1"]), ("b", 0, &["b0"])])).await.unwrap();
    for len in [0, 2] {
        let stale = Write { games: vec![game("g", 0, None)], ..write(&[("a", 2, &["a2"]), ("b", len, &[])]) };
        assert!(matches!(other.write(stale).await, Err(StoreError::Conflict)));
    }
    assert_eq!(read(one, [("a", 1), ("b", 0)]).await, [["a1"], ["b0"]]);
    assert_eq!(one.summary("g").await.unwrap(), None);
}

async fn writes_that_share_a_commit_fail_alone(store: &Store, _: &Store) {
    let outcomes = tokio::join!(
        store.write(write(&[("a", 0, &["first"])])),
        store.write(write(&[("b", 0, &["half"]), ("a", 0, &["late"])])),
        store.write(write(&[("c", 0, &["once"]), ("c", 0, &["twice"])])),
        store.write(write(&[("a", 1, &["second"])])),
    );
    assert!(matches!(outcomes, (Ok(()), Err(StoreError::Conflict), Err(StoreError::Database(_)), Ok(()))));
    let stored = read(store, [("a", 0), ("b", 0), ("c", 0)]).await;
    assert_eq!(stored, [vec!["first", "second"], vec![], vec![]]);
}

async fn of_two_writes_that_each_read_the_others_log_one_wins(one: &Store, other: &Store) {
    for round in 0..200 {
        let (a, b) = (format!("game/{round}"), format!("event/{round}"));
        let racers = [
            one.write(write(&[(&a, 0, &["a"]), (&b, 0, &[])])),
            other.write(write(&[(&b, 0, &["b"]), (&a, 0, &[])])),
        ];
        let outcomes = join_all(racers).await;
        assert!(matches!(
            outcomes[..],
            [Ok(()), Err(StoreError::Conflict)] | [Err(StoreError::Conflict), Ok(())]
        ));
    }
}

async fn any_text_comes_back_as_it_was(one: &Store, other: &Store) {
    let long = "x".repeat(5 << 20);
    let texts = [
        r#"{"b": 1.0, "a": "\u0000 \ud800 \\"}"#,
        "'); DROP TABLE entries; --",
        "Łódź ♞ 😀\n",
        "",
        "NULL",
        &long,
    ];
    one.write(write(&[("a", 0, &texts)])).await.unwrap();
    assert!(read(other, [("a", 0)]).await == [texts]);
}

async fn a_large_write_is_stored_once(one: &Store, other: &Store) {
    let large = || write(&[("a", 0, &["entry"; 5_000])]);
    one.write(large()).await.unwrap();
    assert!(matches!(other.write(large()).await, Err(StoreError::Conflict)));
    assert_eq!(read(other, [("a", 0)]).await[0].len(), 5_000);
}

async fn games_are_found_by_listing_time_and_event(one: &Store, other: &Store) {
    let ended = GameRow { listing: Some(Listing::Recent), due: None, ..game("d", 5, None) };
    let games =
        vec![game("a", 10, None), game("b", 20, Some("cup")), game("c", 30, None), game("d", 1, None), ended];
    one.write(Write { games, ..Write::default() }).await.unwrap();

    assert_eq!(other.listed(Listing::Live, 2).await.unwrap(), ["c", "b"]);
    assert_eq!(other.listed(Listing::Recent, 2).await.unwrap(), ["d"]);
    assert_eq!(other.summary("a").await.unwrap().as_deref(), Some("a"));
    assert_eq!(other.due(20).await.unwrap(), ["a", "b"]);
    assert_eq!(other.reports("cup").await.unwrap(), [("b".into(), "of b".into())]);
    assert_eq!(other.running_events(20).await.unwrap(), ["cup"]);
    assert!(other.running_events(21).await.unwrap().is_empty());
}

async fn an_event_is_found_copied_and_erased_alone(one: &Store, other: &Store) {
    let logs = ["event/cup", "game/a", "game/a/seats", "game/ab", "event/cups"];
    let all = Write {
        games: vec![game("a", 0, Some("cup")), game("ab", 0, Some("cups"))],
        events: vec![event("cup", 2, Some(&["OLD"])), event("cups", 0, Some(&["KEPT"]))],
        ..write(&logs.map(|log| (log, 0, &["0", "1"][..])))
    };
    one.write(all).await.unwrap();
    let events = vec![event("cup", 2, Some(&["NEW"])), event("cups", 0, None)];
    one.write(Write { events, ..Write::default() }).await.unwrap();
    let codes = async || {
        join_all(["OLD", "NEW", "KEPT"].map(async |code| other.owner_of_code(code).await.unwrap())).await
    };

    assert_eq!(codes().await, [None, Some("cup".into()), Some("cups".into())]);
    assert_eq!(other.all_events().await.unwrap(), ["cups", "cup"]);
    assert_eq!(other.listed_events(5).await.unwrap(), ["cup"]);
    assert_eq!(other.due_events(1).await.unwrap(), ["cups"]);
    let entries = logs[..3].iter().map(|&log| Append {
        log: log.into(),
        len: 0,
        entries: vec!["0".into(), "1".into()],
    });
    assert_eq!(other.copy_event("cup").await.unwrap(), entries.collect::<Vec<_>>());

    one.erase_event("cup").await.unwrap();
    assert_eq!(read(other, logs.map(|log| (log, 0))).await.map(|entries| entries.len()), [0, 0, 0, 2, 2]);
    assert_eq!(codes().await, [None, None, Some("cups".into())]);
    assert_eq!(
        (other.all_events().await.unwrap(), other.summary("a").await.unwrap()),
        (vec!["cups".into()], None)
    );
    assert!(matches!(other.write(write(&[("game/a", 2, &["2"])])).await, Err(StoreError::Conflict)));
}

async fn time_goes_on_from_heartbeat_to_heartbeat(one: &Store, other: &Store) {
    one.beat().await;
    let before = one.stamp();
    tokio::time::sleep(Duration::from_millis(300)).await;
    other.beat().await;
    let after = other.stamp();
    assert!(after.uptime >= before.uptime + 200 && after.at >= before.at + 200 && other.is_healthy());
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_node_at_a_time_has_a_lease_and_a_late_write_is_refused() {
    let (_service, [one, other]) = two_nodes().await;
    let logs = write(&[("game/a", 0, &["0"]), ("game/a/seats", 0, &["0", "1"]), ("game/b", 0, &[])]);
    one.write(Write { games: vec![game("a", 0, None)], ..logs }).await.unwrap();
    let lengths = other.lengths(["game/a".into(), "game/b".into()]).await;
    assert_eq!(lengths, Some(vec![3, 0]));

    let decided = one.uptime();
    assert!(one.lease("a").await && one.lease("a").await && !other.lease("a").await);
    while other.due(0).await.unwrap().is_empty() {
        other.beat().await;
    }
    assert!(!one.lease("a").await);
    other.release("a").await;
    assert!(one.lease("a").await);
    while other.uptime() <= decided + 2_000 {
        other.beat().await;
    }
    let late = one.write(Write { decided: Some(decided), ..write(&[("game/a", 1, &["1"])]) }).await;
    assert!(matches!(late, Err(StoreError::Late)));
}
