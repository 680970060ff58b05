//! The flags that join a node to the others.

use std::path::PathBuf;

use super::Failure;
use crate::{
    cluster::{Relay, Route},
    store::Store,
};

#[derive(Clone, clap::Args)]
pub(super) struct NatsArgs {
    /// The NATS servers that carry news between nodes, as nats://USER:PASSWORD@HOST or tls://…, with commas between
    #[arg(long, env = "BRANCHESS_NATS", value_name = "URL", hide_env_values = true, requires = "database")]
    nats: Option<String>,
    /// The certificate authority of NATS, in PEM, where the system does not know it
    #[arg(long, env = "BRANCHESS_NATS_CA", value_name = "FILE", requires = "nats")]
    nats_ca: Option<PathBuf>,
    /// A .creds file to sign in to NATS with
    #[arg(long, env = "BRANCHESS_NATS_CREDS", value_name = "FILE", requires = "nats")]
    nats_creds: Option<PathBuf>,
}

impl NatsArgs {
    pub(super) async fn relay(self, store: &Store) -> Result<Option<Relay>, Failure> {
        let Some(cluster) = store.cluster() else { return Ok(None) };
        let Some(urls) = self.nats else {
            tracing::warn!("without --nats this must be the only node, or teams will not see who is present");
            return Ok(None);
        };
        let route = Route { urls, authority: self.nats_ca, credentials: self.nats_creds };
        let relay = Relay::connect(&route, cluster).await;
        relay.map(Some).map_err(|cause| Failure::Said(format!("Cannot use --nats: {cause}.")))
    }
}
