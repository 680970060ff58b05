//! Reaching the two services.

use std::fs::{self, File};

use serde_json::json;
use sqlx::{Connection, PgConnection};

use crate::harness::{PASSWORD, PASSWORD_IN_URL, Server, Service, Services, branchess, run};

async fn refusal(flags: &[&str]) -> String {
    let (code, said) = run(&[&["--listen", "127.0.0.1:0"], flags].concat(), b"").await;
    assert!(code != 0 && !said.contains("sesame"), "{said}");
    said
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn nodes_that_start_together_migrate_once_and_a_newer_format_is_refused() {
    let services = Services::start();
    services.three_nodes().await;
    let mut database = PgConnection::connect(&services.postgres.url).await.unwrap();
    let counts = sqlx::query_as("SELECT (SELECT count(*) FROM formats), (SELECT count(*) FROM heartbeat)");
    assert_eq!(counts.fetch_one(&mut database).await.ok(), Some((1_i64, 1_i64)));

    sqlx::query("INSERT INTO formats VALUES (99)").execute(&mut database).await.unwrap();
    assert!(refusal(&services.flags()).await.contains("it has format 99, from a newer Branchess"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn tls_and_passwords_work_and_stay_out_of_the_fullest_log() {
    let folder = tempfile::tempdir().unwrap();
    let certify = |name: &str| {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        fs::write(folder.path().join(name), made.cert.pem()).unwrap();
        (
            folder.path().join(name).to_str().unwrap().to_owned(),
            made.cert.pem(),
            made.signing_key.serialize_pem(),
        )
    };
    let ((authority, certificate, key), (stranger, ..)) = (certify("ours.pem"), certify("theirs.pem"));
    let files =
        [("cert.pem", &*certificate), ("key.pem", &key), ("hba", "hostssl all all all scram-sha-256")];
    let postgres = Service::postgres(
        &files,
        "-l -c ssl_cert_file=../cert.pem -c ssl_key_file=../key.pem -c hba_file=hba",
    );
    let nats = Service::nats(&files, "--tls --tlscert cert.pem --tlskey key.pem");
    let database = format!("{}?sslmode=verify-full&sslrootcert={authority}", postgres.url);
    let news = nats.url.replace("nats:", "tls:");
    let flags = ["--database", &database, "--nats", &news, "--nats-ca", &authority];

    let (a, b, log) = (Server::idle(&flags), Server::start_with(&flags).await, folder.path().join("log"));
    let mut command = branchess();
    command.env("BRANCHESS_LOG", "trace,async_nats::connection=trace").stderr(File::create(&log).unwrap());
    a.launch_by(command).await;
    let game = a.create(json!({})).await;
    let (ana, bo) = (game.join("white", "Ana").await, game.on(&b).join("white", "Bo").await);
    let (mut anas, _bos) = (ana.connect().await, bo.connect().await);
    anas.until_online("Bo", true).await;
    bo.say("our secret plan").await;
    ana.say("our secret plan").await;
    postgres.stop();
    nats.stop();
    ana.play(0, "e4").await.is_refused(503, "unavailable");
    let all = a.greeting() + &fs::read_to_string(log).unwrap();
    for secret in ["sesame", "secret plan", &ana.token, game.invites["white"].as_str().unwrap()] {
        assert!(!all.contains(secret), "{secret}");
    }
    postgres.start();
    nats.start();

    for (flag, from, to, cause) in [
        (1, "1992@", "2991@", "password authentication failed for user \"branchess\". Check"),
        (1, "verify-full", "disable", "no encryption"),
        (1, &*authority, &*stranger, "certificate"),
        (1, PASSWORD_IN_URL, PASSWORD, "percent-encoded"),
        (3, "1992@", "2991@", "NATS has refused the user, password or token."),
        (3, PASSWORD_IN_URL, PASSWORD, "percent-encoded"),
        (5, &authority, &stranger, "certificate"),
    ] {
        let (mut flags, wrong) = (flags, flags[flag].replace(from, to));
        flags[flag] = &wrong;
        let said = refusal(&flags).await;
        assert!(said.contains(cause), "{said}");
    }
}

#[tokio::test]
async fn flags_that_cannot_work_are_refused_without_their_secrets() {
    assert!(refusal(&["--nats", "nats://me:sesame@127.0.0.1"]).await.contains("--database"));
    assert!(
        refusal(&["--database", "mysql://me:sesame@127.0.0.1/chess"])
            .await
            .contains("write it as postgres://")
    );
    let nowhere = format!("postgres://me:sesame@127.0.0.1:{}/chess", crate::harness::free_port());
    assert!(refusal(&["--database", &nowhere]).await.contains("refused"));
}

#[tokio::test]
async fn a_parameter_that_would_be_passed_over_is_refused_by_name() {
    let nowhere = format!("postgres://me:sesame@127.0.0.1:{}/chess", crate::harness::free_port());
    for (parameter, said) in [
        ("ssl=true", "the parameter ssl is not known"),
        ("sslMode=verify-full", "the parameter sslMode is not known"),
        ("sslmode=require&channel_binding=require", "the parameter channel_binding is not known"),
        ("sslpassword=sesame", "the parameter sslpassword is not known"),
        ("sslmode=verify_full", "sslmode must be disable,"),
        ("sslrootcert=ours.pem", "sslrootcert asks for TLS"),
    ] {
        let refusal = refusal(&["--database", &format!("{nowhere}?{parameter}")]).await;
        assert!(refusal.contains(said), "{refusal}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server"]
async fn the_default_isolation_of_the_database_does_not_matter() {
    let postgres = Service::postgres(&[], "-c fsync=off -c default_transaction_isolation=serializable");
    let services = Services { postgres, nats: Service::nats(&[], "") };
    let nodes = services.three_nodes().await;
    let game = nodes[0].create(json!({})).await;
    let ana = game.join("white", "Ana").await;
    let talk = async |node| {
        for _ in 0..10 {
            ana.on(node).say("hello").await;
        }
    };
    futures_util::future::join_all(nodes.iter().map(talk)).await;
    assert_eq!(ana.private("chat").await.len(), 30);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn pgbouncer_works_in_session_mode_and_is_refused_in_transaction_mode() {
    let postgres = Service::postgres(&[], "-c fsync=off");
    let said = refusal(&["--database", &postgres.pgbouncer("transaction").url]).await;
    assert!(said.contains("set pool_mode = session"), "{said}");

    let pooler = postgres.pgbouncer("session");
    let node = Server::start_with(&["--database", &pooler.url]).await;
    node.create(json!({})).await.join("white", "Ana").await.play(0, "e4").await.ok();
}
