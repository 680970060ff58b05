//! Taking connections, and letting go of those that get nowhere.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    extract::ConnectInfo,
    http::{HeaderMap, Request},
};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use ipnet::IpNet;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream, lookup_host},
    sync::{mpsc, oneshot},
    task::yield_now,
    time::sleep,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt as _;

/// How long a request's head may take to arrive, and so how long a connection may stay idle.
const HEAD: Duration = Duration::from_secs(20);
const HEAD_LIMIT: usize = 64 << 10;
/// Room for a crowd that comes back all at once. The system may allow fewer.
const WAITING: u32 = 16_384;
/// After a failure to accept, which is mostly for lack of file descriptors.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING)
}

/// What the listener tells each request about its connection.
#[derive(Clone)]
pub(super) struct Arrival {
    /// It was not made to the address that the listener began with.
    pub(super) is_from_the_network: bool,
    /// The server stops, or has shut other devices out.
    pub(super) closing: CancellationToken,
}

type Move = (SocketAddr, oneshot::Sender<io::Result<()>>);

/// Has a listener take another address.
pub(crate) struct Mover(mpsc::Sender<Move>);

impl Mover {
    /// Connections that were not made to its first address are closed.
    pub(super) async fn move_to(&self, address: SocketAddr) -> io::Result<()> {
        let (reply, outcome) = oneshot::channel();
        self.0.send((address, reply)).await.ok();
        outcome.await.map_err(io::Error::other)?
    }
}

pub(crate) struct Listener {
    socket: TcpListener,
    /// The one that it began with.
    pub(crate) address: SocketAddr,
    moves: mpsc::Receiver<Move>,
}

impl Listener {
    pub(crate) async fn bind(address: &str) -> io::Result<(Listener, Mover)> {
        let unknown = Err(io::ErrorKind::AddrNotAvailable.into());
        let socket =
            lookup_host(address).await?.fold(unknown, |found, address| found.or_else(|_| listen(address)))?;
        let (mover, moves) = mpsc::channel(1);
        Ok((Listener { address: socket.local_addr()?, socket, moves }, Mover(mover)))
    }

    /// Returns when it has been told to stop, and the requests under way have been answered.
    pub(crate) async fn serve(self, router: Router, proxies: Arc<[IpNet]>, stopping: CancellationToken) {
        let Listener { mut socket, address, mut moves } = self;
        let (connections, mut failing, mut others) = (TaskTracker::new(), false, stopping.child_token());
        loop {
            let accepted = tokio::select! {
                accepted = socket.accept() => accepted,
                Some((to, reply)) = moves.recv() => {
                    let outcome;
                    (socket, outcome) = listen_instead(socket, to, address).await;
                    std::mem::replace(&mut others, stopping.child_token()).cancel();
                    reply.send(outcome).ok();
                    continue;
                }
                () = stopping.cancelled() => break,
            };
            match accepted {
                Ok((stream, peer)) => {
                    failing = false;
                    let is_from_the_network =
                        !peer.ip().is_loopback() || stream.local_addr().ok() != Some(address);
                    let closing = if is_from_the_network { &others } else { &stopping }.clone();
                    let arrival = Arrival { is_from_the_network, closing };
                    connections.spawn(serve_connection(
                        stream,
                        peer,
                        router.clone(),
                        proxies.clone(),
                        arrival,
                    ));
                    // So that a crowd which comes all at once waits in the kernel, and not in front of the players.
                    yield_now().await;
                }
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    if !std::mem::replace(&mut failing, true) {
                        tracing::warn!(%error, "new connections have to wait");
                    }
                    sleep(ACCEPT_RETRY).await;
                }
            }
        }
        drop(socket);
        connections.close();
        connections.wait().await;
    }
}

/// The two addresses share a port, so the old one is given up first. If the new one fails, it goes back to `first`.
async fn listen_instead(
    old: TcpListener,
    new: SocketAddr,
    first: SocketAddr,
) -> (TcpListener, io::Result<()>) {
    drop(old);
    let error = match listen(new) {
        Ok(socket) => return (socket, Ok(())),
        Err(error) => error,
    };
    loop {
        if let Ok(socket) = listen(first) {
            return (socket, Err(error));
        }
        sleep(ACCEPT_RETRY).await;
    }
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    proxies: Arc<[IpNet]>,
    arrival: Arrival,
) {
    let closing = arrival.closing.clone();
    stream.set_nodelay(true).ok();
    // The kernel ends a connection whose peer takes none of an answer for this long.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(60))).ok();

    let service = router.into_service().map_request(move |mut request: Request<Incoming>| {
        let client = client(peer.ip(), request.headers(), &proxies);
        request.extensions_mut().insert(ConnectInfo(SocketAddr::new(client, peer.port())));
        request.extensions_mut().insert(arrival.clone());
        request
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD)
        .max_buf_size(HEAD_LIMIT)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    tokio::pin!(connection);
    if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

/// Each trusted proxy is believed about the hop before it, and nobody else about anything.
fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or_default());
    let mut hops = lists.flat_map(|list| list.split(',')).rev().map(str::trim);
    let mut address = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&address)) {
        let read = |hop: &str| hop.parse().or_else(|_| hop.parse().map(|hop: SocketAddr| hop.ip())).ok();
        let Some(before) = hops.next().and_then(read) else { break };
        address = IpAddr::to_canonical(&before);
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
        let found = |peer: &str, forwarded: &str| {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            client(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()]).to_string()
        };
        assert_eq!(found("192.0.2.1", "192.0.2.7"), "192.0.2.1");
        assert_eq!(
            found("10.0.0.1", "192.0.2.9, 192.0.2.7"),
            "192.0.2.7",
            "the client wrote the first itself"
        );
        assert_eq!(found("::ffff:10.0.0.1", "192.0.2.7:4711, 10.0.0.2"), "192.0.2.7");
        assert_eq!(found("10.0.0.1", "192.0.2.9, unknown"), "10.0.0.1");
    }
}
