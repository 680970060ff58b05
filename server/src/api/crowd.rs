//! Votes that a host's chat bot passes on.

use axum::Json;
use branchess_protocol::{GameId, RelayReceipt, RelayedVotes};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App,
    error::Answer,
    extract::{Body, TheGame, Token},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(relay_votes))
}

/// Vote for many viewers of a crowd
///
/// For the game's host, by the arbiter's invite or an arbiter's token; or for the captain who made the challenge.
#[utoipa::path(post, path = "/api/v1/games/{id}/votes", params(("id" = GameId, Path)), security(("token" = [])),
    request_body = RelayedVotes, responses((status = 200, body = RelayReceipt)))]
async fn relay_votes(
    TheGame(game): TheGame,
    Token(secret): Token,
    Body(RelayedVotes { votes }): Body<RelayedVotes>,
) -> Answer<RelayReceipt> {
    Ok(Json(game.relay_votes(&secret, &votes).await?))
}
