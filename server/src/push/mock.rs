//! A push service on loopback, with one browser behind it. It checks each signature, and decrypts each message.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use axum::{
    body::{Body, to_bytes},
    http::{Request, Response},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use branchess_protocol::PushDevice;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::mpsc, time::timeout};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{RootCertStore, ServerConfig, pki_types::PrivateKeyDer},
};
use web_push_native::p256::{
    SecretKey,
    ecdsa::{Signature, VerifyingKey, signature::Verifier},
};

use super::{Pusher, TIMEOUT, connector, cryptography};

const AUTH: [u8; 16] = [7; 16];
const SITE: &str = "https://chess.example.org";

pub(crate) struct Service {
    origin: String,
    roots: RootCertStore,
    connections: Arc<AtomicUsize>,
    received: mpsc::UnboundedReceiver<(u16, String, Value)>,
}

fn browser() -> SecretKey {
    SecretKey::from_slice(&[1; 32]).unwrap()
}

impl Service {
    pub(crate) async fn start() -> Service {
        let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        let (certificate, key) =
            (made.cert.der(), PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into()));
        let builder = ServerConfig::builder_with_provider(cryptography());
        let config = builder
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.clone()], key);
        let (tls, listener) =
            (TlsAcceptor::from(Arc::new(config.unwrap())), TcpListener::bind("127.0.0.1:0").await.unwrap());
        let origin = format!("https://localhost:{}", listener.local_addr().unwrap().port());
        let (sender, received) = mpsc::unbounded_channel();
        let mut service =
            Service { origin, roots: RootCertStore::empty(), connections: Arc::default(), received };
        service.roots.add(certificate.clone()).unwrap();

        let connections = service.connections.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                connections.fetch_add(1, Ordering::Relaxed);
                let Ok(stream) = tls.accept(stream).await else { continue };
                let answer = service_fn(|request| async {
                    let (status, key, message) = read(request).await;
                    sender.send((status, key, message)).unwrap();
                    Response::builder().status(status).header("location", "/201").body(Body::empty())
                });
                http1::Builder::new()
                    .keep_alive(false)
                    .serve_connection(TokioIo::new(stream), answer)
                    .await
                    .ok();
            }
        });
        service
    }

    /// One that trusts this service, and posts to loopback alone.
    pub(crate) fn pusher(&self) -> Pusher {
        Pusher {
            may_post_to: |address| address.is_loopback(),
            tls: connector(self.roots.clone()).into(),
            ..Pusher::default()
        }
    }

    /// A subscription whose messages are answered with that status.
    pub(crate) fn device(&self, status: u16) -> PushDevice {
        PushDevice {
            endpoint: format!("{}/{status}", self.origin),
            p256dh: BASE64.encode(browser().public_key().to_sec1_bytes()),
            auth: BASE64.encode(AUTH),
            site: SITE.to_owned(),
        }
    }

    /// The status that a message got, the key that signed it, and the message.
    pub(crate) async fn next(&mut self) -> (u16, String, Value) {
        timeout(6 * TIMEOUT, self.received.recv()).await.unwrap().unwrap()
    }

    pub(crate) fn connections(&self) -> usize {
        self.connections.load(Ordering::Relaxed)
    }
}

async fn read(request: Request<Incoming>) -> (u16, String, Value) {
    let (head, body) = request.into_parts();
    let (header, decode) = (|name| head.headers[name].to_str().unwrap(), |text| BASE64.decode(text).unwrap());
    assert_eq!(
        (head.method.as_str(), header("content-encoding"), header("ttl")),
        ("POST", "aes128gcm", "43200")
    );

    let (token, key) = header("authorization").strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = Signature::from_slice(&decode(signature)).unwrap();
    VerifyingKey::from_sec1_bytes(&decode(key)).unwrap().verify(signed.as_bytes(), &signature).unwrap();
    let claims: Value = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!(json!([claims["aud"], claims["sub"]]), json!([format!("https://{}", header("host")), SITE]));

    let sealed = to_bytes(Body::new(body), 4096).await.unwrap();
    let message = web_push_native::decrypt(sealed.into(), &browser(), &AUTH.into()).unwrap();
    (head.uri.path()[1..].parse().unwrap(), key.to_owned(), serde_json::from_slice(&message).unwrap())
}
