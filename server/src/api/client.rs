//! Whom a request counts against, and whether they may create a game or an event.

use std::net::{IpAddr, SocketAddr};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};
use branchess_protocol::Problem;

use super::{App, error::ApiError, extract::Viewer, host::is_local, limits::Limit};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Client {
    /// Sends the organiser's key, and so is never shut out by others at the same address.
    KeyHolder,
    Address(IpAddr),
}

impl Client {
    /// Has no key, and is neither on this machine nor on a private network.
    pub(super) fn is_a_stranger(self) -> bool {
        match self {
            Client::KeyHolder => false,
            Client::Address(IpAddr::V4(ip)) => !(ip.is_loopback() || ip.is_private() || ip.is_link_local()),
            Client::Address(IpAddr::V6(ip)) => {
                !(ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local())
            }
        }
    }

    pub(super) fn spend(self, limit: &Limit, amount: usize) -> Result<(), Problem> {
        match self {
            Client::KeyHolder => Ok(()),
            Client::Address(address) => limit.spend(address, amount),
        }
    }
}

impl FromRequestParts<App> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        if app.organiser_key.is_some() && Viewer::from_request_parts(parts, app).await?.0 == app.organiser_key
        {
            return Ok(Client::KeyHolder);
        }
        let ConnectInfo::<SocketAddr>(peer) = parts.extensions.get().ok_or(Problem::Failed)?;
        Ok(Client::Address(peer.ip()))
    }
}

/// Someone who may create a game, an event or a club: within the rate limit, with the organiser's key if there is one,
/// and at the server's computer if only that may.
pub(super) struct Creator(pub(super) Client);

impl FromRequestParts<App> for Creator {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let client = Client::from_request_parts(parts, app).await?;
        client.spend(&app.limits.new_games, 1)?;
        if app.organiser_key.is_some() && client != Client::KeyHolder {
            return Err(Problem::NeedsOrganiserKey.into());
        }
        if !may_create(parts, app) {
            return Err(Problem::OnlyTheHostCreates.into());
        }
        Ok(Creator(client))
    }
}

pub(super) fn may_create(request: &Parts, app: &App) -> bool {
    app.host.as_ref().is_none_or(|host| host.lets_others_create() || is_local(request))
}
