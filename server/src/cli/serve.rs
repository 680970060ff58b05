//! `branchess serve`

use std::{
    io,
    net::IpAddr,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use axum::http::Uri;
use branchess_model::access::Digest;
use branchess_protocol::ServerInfo;
use clap::{ValueEnum, builder::FalseyValueParser};
use ipnet::IpNet;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::time::{sleep, timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Failure, data::DataArgs, engine::EngineArgs, logging, nats::NatsArgs, welcome};
use crate::{
    api::{self, AddressLimits, Services, listener},
    engine::Hours,
    push::Pusher,
    render::{DrawingPool, Sprites},
    runtime::Runtime,
};

/// How long requests and sockets get to finish when the server is told to stop.
const STOP_WITHIN: Duration = Duration::from_secs(2);
const TIDY: Duration = Duration::from_secs(10);
/// Good enough to look like chess, and faulty enough for branches to be won and lost.
const DEMO_LEVEL: u8 = 3;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The address and port to serve on; 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "BRANCHESS_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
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

/// With `demo`, it also starts a game of the computer against itself, and opens that instead of the lobby.
#[tokio::main]
pub(super) async fn run(args: Args, demo: bool) -> Result<ExitCode, Failure> {
    logging::start(args.log_format);
    meet_system_limits();
    let metrics =
        PrometheusBuilder::new().install_recorder().map_err(|error| Failure::Said(error.to_string()))?;

    let computer = args.engine.computer(args.computer)?;
    let (computer_levels, engine) = (computer.levels(), computer.has_engine());
    let sprites = args.pieces.as_deref().map(own_pieces).transpose()?.unwrap_or_default();
    let listener = listener::bind(&args.listen).await.map_err(|error| cannot_listen(&args.listen, &error))?;
    let address = listener.local_addr().map_err(|error| cannot_listen(&args.listen, &error))?;
    let place = args.data.place()?;
    let store = place.open().await?;
    if let Some(folder) = args.data.passed_over() {
        tracing::warn!(
            ?folder,
            "--database is used instead of this folder; `branchess migrate` moves its games"
        );
    }
    let relay = args.nats.relay(&store).await?;

    let origins = args.public_url.clone().map_or_else(|| welcome::origins(address), |url| vec![url]);
    let has_rate_limits = args.rate_limits == Switch::On;
    let limits = AddressLimits::new(has_rate_limits);
    store.start_time().await;
    let (runtime, stopping, sockets) = (
        Runtime::new(store.clone(), relay, computer, Pusher::default(), has_rate_limits),
        CancellationToken::new(),
        TaskTracker::new(),
    );
    let stop_signal = stop_signal();
    let shown = if demo { Some(runtime.exhibit(DEMO_LEVEL).await?) } else { None };
    welcome::greet(address, &origins, &place, shown, !args.no_open);

    let router = api::router(Services {
        runtime: runtime.clone(),
        limits: limits.clone(),
        uploads: api::Uploads::new(),
        memory: api::MemoryBudget::default(),
        info: ServerInfo {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            origins,
            computer_levels,
            engine,
            needs_key: args.organiser_key.is_some(),
        },
        organiser_key: args.organiser_key,
        public_url: args.public_url,
        drawing_pool: DrawingPool::default(),
        png_pool: DrawingPool::default(),
        sprites,
        metrics: metrics.clone(),
        stopping: stopping.clone(),
        sockets: sockets.clone(),
    });
    let server = tokio::spawn(listener::serve(listener, router, args.trusted_proxy.into(), stopping.clone()));
    let housekeeping = async {
        loop {
            sleep(TIDY).await;
            limits.tidy();
            metrics.run_upkeep();
        }
    };

    tokio::select! {
        () = stop_signal => tracing::info!("stopping"),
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
    Ok(ExitCode::SUCCESS)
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
