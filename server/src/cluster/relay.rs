//! News between nodes, over NATS. Any of it may be lost, and nobody ever waits for it to be sent.

use std::{path::PathBuf, time::Duration};

use async_nats::{Client, ConnectErrorKind, ConnectOptions, Event, ServerAddr, connection::State};
use bytes::Bytes;
use futures_util::{StreamExt, stream, stream::BoxStream};
use percent_encoding::percent_decode_str;
use tokio::sync::mpsc;

/// A server that misses three of these counts as gone.
const PING: Duration = Duration::from_secs(1);
const OUTBOX: usize = 16_384;
const INBOX: usize = 1_024;

/// How to reach NATS.
pub(crate) struct Route {
    /// With commas between them. The first one's user and password, or token, are for all.
    pub(crate) urls: String,
    pub(crate) authority: Option<PathBuf>,
    pub(crate) credentials: Option<PathBuf>,
}

#[derive(Clone)]
pub(crate) struct Relay {
    client: Client,
    outbox: mpsc::Sender<(String, Bytes)>,
    prefix: String,
}

impl Route {
    /// Without their secrets.
    fn servers(&self) -> Result<(Vec<ServerAddr>, ConnectOptions), String> {
        const FORM: &str = "write it as nats://USER:PASSWORD@HOST:PORT or tls://…, \
                            with any signs in the password percent-encoded";
        let (mut servers, mut options) = (Vec::new(), ConnectOptions::new());
        for text in self.urls.split(',') {
            let mut url = text.trim().parse::<ServerAddr>().map_err(|_| FORM)?.into_inner();
            if url.path().len() > 1 || url.query().or(url.fragment()).is_some() {
                return Err(FORM.into());
            }
            let plain = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
            options = match (url.username(), url.password()) {
                (user, _) if user.is_empty() || !servers.is_empty() => options,
                (user, Some(password)) => options.user_and_password(plain(user), plain(password)),
                (token, None) => options.token(plain(token)),
            };
            url.set_username("").and(url.set_password(None)).map_err(|()| FORM)?;
            servers.push(ServerAddr::from_url(url).map_err(|_| FORM)?);
        }
        Ok((servers, options))
    }

    async fn options(&self) -> Result<(Vec<ServerAddr>, ConnectOptions), String> {
        let (servers, mut options) = self.servers()?;
        if let Some(file) = &self.authority {
            std::fs::metadata(file).map_err(|error| format!("{}: {error}", file.display()))?;
            options = options.add_root_certificates(file.clone()).require_tls(true);
        }
        if let Some(file) = &self.credentials {
            options = options
                .credentials_file(file)
                .await
                .map_err(|error| format!("{}: {error}", file.display()))?;
        }
        let options = options.name("branchess").no_echo().ping_interval(PING).subscription_capacity(INBOX);
        Ok((
            servers,
            options.reconnect_delay_callback(|tries| PING * u32::from(tries > 1) / 2).event_callback(report),
        ))
    }
}

async fn report(event: Event) {
    match event {
        Event::Connected => tracing::info!("NATS is connected"),
        Event::Disconnected => {
            tracing::warn!("NATS is away, so other nodes' news comes from the database, late");
        }
        Event::ServerError(error) => tracing::warn!(%error, "NATS has refused something"),
        _ => {}
    }
}

impl Relay {
    /// A server that refuses this node is an error. One that is merely away is waited for, in the background.
    pub(crate) async fn connect(route: &Route, cluster: &str) -> Result<Relay, String> {
        use ConnectErrorKind::{AuthorizationViolation, Dns, Io, TimedOut};
        let (servers, options) = route.options().await?;
        let client = match options.connect(&servers).await {
            Err(error) if matches!(error.kind(), Dns | Io | TimedOut) && !is_about_tls(&error) => {
                tracing::warn!(%error, "NATS cannot be reached yet");
                route.options().await?.1.retry_on_initial_connect().connect(&servers).await
            }
            outcome => outcome,
        };
        let client = client.map_err(|error| match error.kind() {
            AuthorizationViolation => "NATS has refused the user, password or token".to_owned(),
            _ => error.to_string(),
        })?;

        let ((outbox, mut queue), sender) = (mpsc::channel::<(String, Bytes)>(OUTBOX), client.clone());
        tokio::spawn(async move {
            while let Some((subject, payload)) = queue.recv().await {
                sender.publish(subject, payload).await.ok();
            }
        });
        Ok(Relay { client, outbox, prefix: format!("branchess.{cluster}.") })
    }

    pub(crate) fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// To every other node that listens to the topic.
    pub(crate) fn send(&self, topic: &str, payload: Bytes) {
        if self.is_up() {
            self.outbox.try_send((self.prefix.clone() + topic, payload)).ok();
        }
    }

    /// The `greeting` is sent once answers to it would be heard. The stream never ends.
    pub(crate) fn listen(&self, topic: String, greeting: Bytes) -> BoxStream<'static, Bytes> {
        let relay = self.clone();
        let subscribing = async move {
            let subscriber = relay.client.subscribe(relay.prefix.clone() + &topic).await;
            relay.send(&topic, greeting);
            stream::iter(subscriber).flatten()
        };
        stream::once(subscribing).flatten().map(|message| message.payload).chain(stream::pending()).boxed()
    }
}

/// The library reports a certificate that is not trusted as one more I/O error.
fn is_about_tls(error: &dyn std::error::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<std::io::Error>());
    cause.is_some_and(|cause| cause.kind() == std::io::ErrorKind::InvalidData)
}
