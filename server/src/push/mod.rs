//! Posting to the browsers' push services. Their addresses come from users, so only public HTTPS ones are posted to,
//! and no redirect is followed.

#[cfg(test)]
pub(crate) mod mock;
mod public;
mod signing;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    body::Body,
    http::{Request, StatusCode, Uri, header},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use branchess_protocol::{PushDevice, PushMessage};
use hyper_util::rt::TokioIo;
use tokio::{
    net::{TcpStream, lookup_host},
    sync::{OnceCell, Semaphore},
    time::timeout,
};
use tokio_rustls::{
    TlsConnector,
    rustls::{
        ClientConfig, RootCertStore,
        crypto::{CryptoProvider, ring},
        pki_types::ServerName,
    },
};
use web_push_native::{Auth, WebPushBuilder, p256::PublicKey};

pub(crate) use self::signing::SigningKey;

const AT_ONCE: usize = 128;
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Sent,
    /// The subscription has expired.
    Gone,
    /// Its address is not a public HTTPS one, or its keys are no keys.
    Invalid,
    /// The service would not take this message, or sent it elsewhere.
    Refused,
    /// Trying again may work.
    Failed,
}

pub(crate) struct Pusher {
    may_post_to: fn(IpAddr) -> bool,
    /// The system's certificates are read at the first push.
    tls: OnceCell<TlsConnector>,
    connections: Semaphore,
}

impl Default for Pusher {
    fn default() -> Pusher {
        Pusher { may_post_to: public::is_public, tls: OnceCell::new(), connections: Semaphore::new(AT_ONCE) }
    }
}

impl Pusher {
    pub(crate) async fn send(&self, key: &SigningKey, device: &PushDevice, message: &PushMessage) -> Outcome {
        let _permit = self.connections.acquire().await;
        let Some(request) = request(key, device, message) else { return Outcome::Invalid };
        match timeout(TIMEOUT, self.post(request)).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) | Err(_) => Outcome::Failed,
        }
    }

    /// It connects to the very addresses that it has checked, so a name cannot lead elsewhere the second time.
    async fn post(&self, mut request: Request<Body>) -> Result<Outcome, Box<dyn std::error::Error>> {
        let uri = request.uri().clone();
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']).to_owned();
        let addresses = Vec::from_iter(lookup_host((host.as_str(), uri.port_u16().unwrap_or(443))).await?);
        if !addresses.iter().all(|address| (self.may_post_to)(address.ip())) {
            return Ok(Outcome::Invalid);
        }
        let (tls, name) =
            (self.tls.get_or_init(async || connector(system_roots())).await, ServerName::try_from(host)?);
        let stream = TcpStream::connect(&*addresses).await?;
        let stream = tls.connect(name, stream).await?;
        let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
        *request.uri_mut() = uri.path_and_query().cloned().map(Uri::from).unwrap_or_default();
        let _driver = tokio_util::task::AbortOnDropHandle::new(tokio::spawn(connection));
        Ok(match sender.send_request(request).await?.status() {
            StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
            status if status.is_success() => Outcome::Sent,
            status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => Outcome::Failed,
            _ => Outcome::Refused,
        })
    }
}

/// Encrypted for the device, and signed.
fn request(key: &SigningKey, device: &PushDevice, message: &PushMessage) -> Option<Request<Body>> {
    let uri = device.endpoint.parse::<Uri>().ok().filter(|uri| uri.scheme_str() == Some("https"))?;
    let host = uri.authority().map(ToString::to_string).filter(|host| !host.contains('@'))?;
    let public = PublicKey::from_sec1_bytes(&BASE64.decode(&device.p256dh).ok()?).ok()?;
    let auth = Auth::from_exact_iter(BASE64.decode(&device.auth).ok()?)?;
    let request = WebPushBuilder::new(uri, public, auth).build(serde_json::to_vec(message).ok()?).ok()?;
    let mut request = request.map(Body::from);
    let authorization = key.authorization(&format!("https://{host}"), &device.site);
    request.headers_mut().insert(header::AUTHORIZATION, authorization.parse().ok()?);
    request.headers_mut().insert(header::HOST, host.parse().ok()?);
    Some(request)
}

fn system_roots() -> RootCertStore {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots
}

#[expect(
    deprecated,
    reason = "PostgreSQL and NATS are reached with ring too, and one such library is enough"
)]
fn cryptography() -> Arc<CryptoProvider> {
    ring::default_provider().into()
}

fn connector(roots: RootCertStore) -> TlsConnector {
    let builder = ClientConfig::builder_with_provider(cryptography());
    let builder = builder.with_safe_default_protocol_versions().expect("ring has them");
    Arc::new(builder.with_root_certificates(roots).with_no_client_auth()).into()
}

#[cfg(test)]
mod tests {
    use branchess_protocol::Reminder;

    use super::{mock::Service, *};

    async fn send(pusher: &Pusher, device: &PushDevice) -> Outcome {
        let (game, teams) = (branchess_protocol::GameId::new(7), ["A", "B"].map(String::from));
        let message = PushMessage { game, teams, reminder: Reminder::Turn, message: String::new() };
        pusher.send(&SigningKey::from_secret("secret"), device, &message).await
    }

    #[tokio::test]
    async fn each_answer_has_its_outcome_and_a_redirect_is_not_followed() {
        let mut service = Service::start().await;
        for (status, outcome) in [
            (307, Outcome::Refused),
            (301, Outcome::Refused),
            (403, Outcome::Refused),
            (404, Outcome::Gone),
            (410, Outcome::Gone),
            (429, Outcome::Failed),
            (503, Outcome::Failed),
            (201, Outcome::Sent),
        ] {
            assert_eq!(send(&service.pusher(), &service.device(status)).await, outcome);
            assert_eq!(service.next().await.0, status);
        }
        assert_eq!(service.connections(), 8);
    }

    #[tokio::test]
    async fn a_private_address_is_not_connected_to_by_name_or_by_number_and_nor_is_plain_http() {
        let service = Service::start().await;
        let device = service.device(201);
        let at = |from, to| PushDevice { endpoint: device.endpoint.replace(from, to), ..device.clone() };
        for host in ["localhost", "127.0.0.1", "2130706433", "[::ffff:127.0.0.1]"] {
            assert_eq!(send(&Pusher::default(), &at("localhost", host)).await, Outcome::Invalid, "{host}");
        }
        for invalid in [
            at("https", "http"),
            at("//", "//user@"),
            PushDevice { p256dh: "A".repeat(87), ..device.clone() },
        ] {
            assert_eq!(send(&service.pusher(), &invalid).await, Outcome::Invalid);
        }
        assert_eq!(service.connections(), 0);
    }

    #[tokio::test]
    async fn a_service_with_another_certificate_gets_nothing() {
        let (service, other) = (Service::start().await, Service::start().await);
        assert_eq!(send(&other.pusher(), &service.device(201)).await, Outcome::Failed);
    }
}
