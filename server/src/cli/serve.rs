//! `branchess serve`

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use axum::http::Uri;
use branchess_model::access::Digest;
use clap::{ValueEnum, builder::FalseyValueParser};
use futures_util::future::OptionFuture;
use ipnet::IpNet;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::time::{sleep, timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Failure,
    data::{DataArgs, Place},
    desktop,
    engine::EngineArgs,
    logging,
    nats::NatsArgs,
    welcome,
};
use crate::{
    api::{
        self, AddressLimits, Services,
        host::{self, Ending, Host, HostOptions},
        listener::{Listener, Mover},
    },
    engine::Hours,
    network::Origins,
    push::Pusher,
    render::{DrawingPool, Sprites},
    runtime::{self, Runtime},
};

/// How long requests and sockets get to finish when the server is told to stop.
const STOP_WITHIN: Duration = Duration::from_secs(2);
const TIDY: Duration = Duration::from_secs(10);
const USUAL_PORT: u16 = 8080;
const SPARE_PORTS: usize = 9;
/// Good enough to look like chess, and faulty enough for branches to be won and lost.
const DEMO_LEVEL: u8 = 3;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The address and port to serve on; 0.0.0.0:8080 lets other devices in [default: 127.0.0.1:8080]
    #[arg(long, env = "BRANCHESS_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
    /// Once its page has let other devices in, they also find the server as NAME.local; empty for no name
    #[arg(long, env = "BRANCHESS_LOCAL_NAME", value_name = "NAME", default_value = "branchess", value_parser = label)]
    local_name: String,
    #[command(flatten)]
    pub(super) data: DataArgs,
    #[command(flatten)]
    nats: NatsArgs,
    /// Only those who have this key may create games and events
    #[arg(long, env = "BRANCHESS_ORGANISER_KEY", value_name = "KEY", hide_env_values = true, value_parser = key)]
    organiser_key: Option<Digest>,
    /// The address to put in links and QR codes, where it is not this machine's own
    #[arg(long, env = "BRANCHESS_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// A folder of twelve PNG files, such as wK.png, for those who choose bitmap pieces
    #[arg(long, env = "BRANCHESS_PIECES", value_name = "DIR")]
    pieces: Option<PathBuf>,
    /// `off` is for load tests
    #[arg(
        long,
        env = "BRANCHESS_RATE_LIMITS",
        value_name = "on|off",
        default_value = "on",
        hide_possible_values = true
    )]
    rate_limits: Switch,
    /// A proxy, or a range of them, that is believed about whom it forwards for
    #[arg(long, env = "BRANCHESS_TRUSTED_PROXY", value_name = "ADDRESS", value_delimiter = ',', value_parser = range)]
    trusted_proxy: Vec<IpNet>,
    /// How the log on standard error is written
    #[arg(long, env = "BRANCHESS_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: logging::Format,
    /// Do not open the lobby in a browser
    #[arg(long, env = "BRANCHESS_NO_OPEN", value_parser = FalseyValueParser::new())]
    no_open: bool,
    /// When new games against the computer can be started
    #[arg(long, env = "BRANCHESS_COMPUTER", value_name = "WHEN", default_value = "auto")]
    computer: Hours,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

/// It travels in a header.
fn key(text: &str) -> Result<Digest, &'static str> {
    let fits =
        !text.is_empty() && text.trim() == text && text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    fits.then(|| Digest::of(text)).ok_or("use plain letters, digits and signs, with no space at either end")
}

fn label(text: &str) -> Result<String, &'static str> {
    let fits = text.len() < 60 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    fits.then(|| text.to_lowercase()).ok_or("use plain letters, digits and hyphens, without .local")
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let one = text.parse::<IpAddr>().map(IpNet::from);
    one.or_else(|_| text.parse()).map_err(|_| "give an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
}

fn origin(text: &str) -> Result<String, &'static str> {
    let uri = text.parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
    match uri.as_ref().and_then(|uri| uri.scheme_str().zip(uri.authority())) {
        Some((scheme @ ("http" | "https"), host)) => Ok(format!("{scheme}://{host}")),
        _ => Err("give a scheme and a host with no path, such as https://chess.example.org"),
    }
}

/// What stays the same when the server starts again within one process.
struct Process {
    args: Args,
    metrics: PrometheusHandle,
    host_key: String,
    /// Once it is known, with the port that was free.
    address: Option<SocketAddr>,
    starts: u32,
}

/// With `demo`, it also starts a game of the computer against itself, and opens that instead of the lobby.
pub(super) fn run(args: Args, demo: bool) -> Result<ExitCode, Failure> {
    logging::start(args.log_format);
    let metrics =
        PrometheusBuilder::new().install_recorder().map_err(|error| Failure::Said(error.to_string()))?;
    let host_key = format!("{:032x}", runtime::random());
    let mut process = Process { args, metrics, host_key, address: None, starts: 1 };
    while serve(&mut process, demo)? == Ending::Restart {
        process.starts += 1;
    }
    Ok(ExitCode::SUCCESS)
}

/// Its tasks end with it.
#[tokio::main]
async fn serve(process: &mut Process, demo: bool) -> Result<Ending, Failure> {
    meet_system_limits();
    let (args, place) = (&process.args, process.args.data.place()?);
    let computer = args.engine.computer(args.computer)?;
    let sprites = args.pieces.as_deref().map(own_pieces).transpose()?.unwrap_or_default();
    if desktop::show_running_server(&place, args.no_open) {
        return Ok(Ending::Stop);
    }
    let (listener, mover) =
        bind(process.address.map(|address| address.to_string()).or(args.listen.clone())).await?;
    let (address, store) = (listener.address, place.open().await?);
    process.address = Some(address);
    if let Some(folder) = args.data.passed_over() {
        tracing::warn!(
            ?folder,
            "--database is used instead of this folder; `branchess migrate` moves its games"
        );
    }
    let relay = args.nats.clone().relay(&store).await?;

    let (has_rate_limits, stopping) = (args.rate_limits == Switch::On, CancellationToken::new());
    store.start_time().await;
    let app = Arc::new(Services {
        runtime: Runtime::new(store.clone(), relay, computer, Pusher::default(), has_rate_limits),
        limits: AddressLimits::new(has_rate_limits),
        uploads: api::Uploads::new(),
        memory: api::MemoryBudget::default(),
        address,
        known_origins: Origins::default(),
        host: start_host(process, &place, mover, &stopping).await?,
        organiser_key: args.organiser_key.clone(),
        public_url: args.public_url.clone(),
        drawing_pool: DrawingPool::default(),
        png_pool: DrawingPool::default(),
        sprites,
        metrics: process.metrics.clone(),
        sockets: TaskTracker::new(),
    });
    let Services { runtime, host, limits, metrics, sockets, .. } = &*app;
    let stop_signal = stop_signal();
    let shown = if demo && process.starts == 1 { Some(runtime.exhibit(DEMO_LEVEL).await?) } else { None };
    let (router, proxies) = (api::router(app.clone()), args.trusted_proxy.clone().into());
    let server = tokio::spawn(listener.serve(router, proxies, stopping.clone()));
    OptionFuture::from(host.as_ref().map(|host| host.resume())).await;
    if process.starts == 1 {
        let page = welcome::greet(address, &app.origins(), &place, shown, host.is_some());
        desktop::show(&page, &place, args.no_open);
    }
    let housekeeping = async {
        loop {
            sleep(TIDY).await;
            limits.tidy();
            metrics.run_upkeep();
        }
    };

    let mut ending = Ending::Stop;
    tokio::select! {
        () = stop_signal => tracing::info!("stopping"),
        Some(asked) = OptionFuture::from(host.as_ref().map(|host| host.ended())) => ending = asked,
        () = store.run_heartbeat() => {}
        () = runtime.run() => {}
        // Stockfish starts in a moment. Any other program may be slow, or no engine at all.
        () = runtime.computer.watch_engine(args.engine.is_named()) => {}
        () = housekeeping => {}
    }
    stopping.cancel();
    sockets.close();
    timeout(STOP_WITHIN, async { tokio::join!(server, sockets.wait()) }).await.ok();
    timeout(STOP_WITHIN, store.close()).await.ok();
    runtime.unload();
    Ok(ending)
}

/// After a double click nobody could name another port, so the next free one is taken.
async fn bind(named: Option<String>) -> Result<(Listener, Mover), Failure> {
    let spare = if named.is_none() && desktop::was_double_clicked() { SPARE_PORTS } else { 0 };
    let address = named.unwrap_or_else(|| format!("127.0.0.1:{USUAL_PORT}"));
    let mut bound = Listener::bind(&address).await;
    for port in (USUAL_PORT + 1..).take(spare) {
        if bound.is_err() {
            bound = Listener::bind(&format!("127.0.0.1:{port}")).await;
        }
    }
    bound.map_err(|error| cannot_listen(&address, &error))
}

/// A server that an operator has set up for others has no page for the person at its computer.
async fn start_host(
    process: &Process,
    place: &Place,
    mover: Mover,
    stopping: &CancellationToken,
) -> Result<Option<Arc<Host>>, Failure> {
    let args = &process.args;
    let is_set_up =
        args.organiser_key.is_some() || args.public_url.is_some() || !args.trusted_proxy.is_empty();
    let home = process.address.filter(|address| address.ip() == Ipv4Addr::LOCALHOST && !is_set_up);
    let (Some(home), Place::Folder(folder)) = (home, place) else { return Ok(None) };
    let any_port = "127.0.0.1:0";
    let (for_the_key, _) = Listener::bind(any_port).await.map_err(|error| cannot_listen(any_port, &error))?;
    let options = HostOptions {
        home,
        folder: folder.clone(),
        key: process.host_key.clone(),
        key_port: for_the_key.address.port(),
        local_name: args.local_name.clone(),
        expects_no_proxy: args.listen.is_none(),
        starts: process.starts,
    };
    let host = Arc::new(Host::new(options, mover));
    tokio::spawn(for_the_key.serve(host::key::router(host.clone()), Arc::default(), stopping.clone()));
    Ok(Some(host))
}

fn meet_system_limits() {
    // Each socket takes a file descriptor, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files stays");
    }
    // A write past the limit on a file's size then fails, instead of ending the process.
    #[cfg(unix)]
    {
        const SIGXFSZ: i32 = 25;
        tokio::signal::unix::signal(SIGXFSZ.into()).ok();
    }
}

fn own_pieces(folder: &Path) -> Result<Sprites, Failure> {
    Sprites::from_folder(folder)
        .map_err(|flaw| Failure::Said(format!("Cannot use the pieces in {}: {flaw}.", folder.display())))
}

fn cannot_listen(address: &str, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => "another program is using that port".to_owned(),
        io::ErrorKind::AddrNotAvailable => "that address is not one of this machine's".to_owned(),
        io::ErrorKind::PermissionDenied => "this user may not use that port".to_owned(),
        _ => error.to_string(),
    };
    Failure::Said(format!(
        "Cannot listen on {address}: {cause}. Choose another, as in --listen 127.0.0.1:8081."
    ))
}

/// Ctrl-C, or on Unix the signal that service managers send, which is caught from this call on.
fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async {
        #[cfg(unix)]
        if let Ok(mut terminate) = terminate {
            return tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            };
        }
        tokio::signal::ctrl_c().await.ok();
    }
}
