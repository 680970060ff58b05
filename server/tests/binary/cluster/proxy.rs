//! The Caddyfile that is shipped, in front of real nodes.

use std::{sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_rustls::{
    TlsConnector,
    client::TlsStream,
    rustls::{
        ClientConfig, RootCertStore,
        crypto::ring,
        pki_types::{CertificateDer, pem::PemObject},
    },
};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite};

use super::script;
use crate::harness::{Server, Service, Services, eventually};

async fn open(caddy: &Service, path: &str) -> tungstenite::Result<WebSocketStream<TlsStream<TcpStream>>> {
    #[expect(deprecated, reason = "ring is what the server is built with")]
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap();
    let mut roots = RootCertStore::empty();
    roots
        .add(CertificateDer::from_pem_slice(&caddy.file("storage/pki/authorities/local/root.crt")).unwrap())
        .unwrap();
    let tls = TlsConnector::from(Arc::new(config.with_root_certificates(roots).with_no_client_auth()));
    let stream = TcpStream::connect(caddy.url.replace("https://localhost", "127.0.0.1")).await?;
    let stream = tls.connect("localhost".try_into().unwrap(), stream).await?;
    Ok(client_async(caddy.url.replace("https", "wss") + path, stream).await?.0)
}

#[tokio::test]
#[ignore = "needs PostgreSQL, nats-server and Caddy"]
async fn over_tls_a_team_plays_on_while_node_after_node_is_killed() {
    let services = Services::start();
    let nodes = &services.three_nodes().await;
    let caddy = Service::caddy(
        include_str!("../../../../docker/Caddyfile"),
        &nodes.each_ref().map(Server::address).join(" "),
    );
    let game = nodes[0].create(json!({})).await;
    let captains = <[_; 2]>::from(game.captains().await);
    let hidden = async || matches!(open(&caddy, "/metrics").await, Err(tungstenite::Error::Http(no)) if no.status() == 404);
    eventually(async || hidden().await.then_some(())).await;

    for (ply, turn) in script(6).into_iter().enumerate() {
        if [2, 4].contains(&ply) {
            nodes[ply / 2 - 1].kill().await;
        }
        let play = async {
            let mut socket = open(&caddy, &game.path("/ws")).await.unwrap();
            for command in [
                json!({"type": "auth", "token": captains[ply % 2].token}),
                json!({"type": "turn", "id": "turn", "ply": ply, "turn": turn}),
            ] {
                socket.send(command.to_string().into()).await.unwrap();
            }
            loop {
                let message =
                    serde_json::from_slice::<Value>(&socket.next().await.unwrap().unwrap().into_data());
                if let Some(answer) = message.ok().filter(|message| message["id"] == "turn") {
                    return answer;
                }
            }
        };
        assert_eq!(timeout(Duration::from_secs(5), play).await.unwrap()["seq"], ply + 1);
    }
}
