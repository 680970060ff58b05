//! Creating and finding games.

use branchess_rules::{Board, Branch, BySide, Points, Rating, Settings, Side, TimeControl, Whole, json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, GameResult, Invites, Mode, Phase, Scenario, Setup};

#[derive(Debug, Default, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewGame {
    #[serde(deserialize_with = "json::optional_object")]
    pub settings: Option<Settings>,
    /// No clock by default.
    #[serde(deserialize_with = "json::optional_object")]
    pub clock: Option<TimeControl>,
    /// From 1 to 500 turns for each team. None by default.
    pub turn_limit: Option<Whole>,
    /// The game stops as soon as a team cannot be caught. False by default.
    pub stop_when_decided: Option<bool>,
    /// In place of `settings`.
    #[serde(deserialize_with = "json::optional_object")]
    pub scenario: Option<Scenario>,
    /// White's team name.
    pub white: Option<String>,
    /// Black's team name.
    pub black: Option<String>,
    /// True by default.
    pub listed: Option<bool>,
    /// False by default.
    pub ready_check: Option<bool>,
    /// The side that the creator plays. Without it the game is hosted.
    pub challenge: Option<Side>,
    /// The lobby offers the challenge to anyone. Such a game is listed, and has a ready check.
    pub open: Option<bool>,
    /// A program may take that open challenge. False by default.
    pub open_to_programs: Option<bool>,
    /// Fixes the way that both teams decide.
    pub mode: Option<Mode>,
    /// In `vote` mode, both teams must vote blind first. False by default.
    pub blind_votes: Option<bool>,
    /// Both teams are offered three moves on each board. False by default.
    pub adviser: Option<bool>,
    #[serde(deserialize_with = "json::optional_object")]
    pub computer: Option<ComputerTeam>,
    /// One side or both, which everyone with the game's address then plays. It needs a time for each turn.
    pub crowd: Option<Vec<Side>>,
    /// How many of a crowd may vote from one network address, in each turn. 600 by default.
    pub voters_per_address: Option<Whole>,
    /// The broadcast delay, up to an hour. None by default.
    pub delay_s: Option<Whole>,
    /// For a hosted game: how many turns late, from 2 to 100, the public gets the discussion.
    pub showcase: Option<Whole>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ComputerTeam {
    pub side: Side,
    /// From 1 to the server's `computer_levels`.
    pub level: Whole,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct CreatedGame {
    pub id: GameId,
    pub invites: Invites,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct GameList {
    /// The most recently active first.
    pub live: Vec<GameSummary>,
    pub recent: Vec<GameSummary>,
    /// Those with `open_seats`.
    pub challenges: Vec<GameSummary>,
}

/// Enough of a game for its line in the lobby.
#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct GameSummary {
    pub id: GameId,
    pub setup: Setup,
    pub phase: Phase,
    pub ply: u32,
    pub to_move: Side,
    /// The result's, once there is one.
    pub score: BySide<Points>,
    pub result: Option<GameResult>,
    /// The live branches, or after the game the last to end.
    pub boards: Vec<BoardSummary>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub open_seats: Option<OpenSeats>,
}

/// How a stranger can get into an open challenge.
#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct OpenSeats {
    /// The name of the captain who offers it.
    pub by: String,
    /// The side that has no captain yet. The invite `challenge` takes it.
    pub free: Option<Side>,
    /// The teams that ask for people. The invites `white` and `black` join them.
    pub asking: Vec<Side>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct BoardSummary {
    pub board: Board,
    pub rating: Rating,
    pub fen: String,
    /// In UCI.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub last_move: Option<String>,
}

impl From<&Branch> for BoardSummary {
    fn from(branch: &Branch) -> BoardSummary {
        let (fen, last_move) = (branch.fen.clone(), branch.last_move.clone());
        BoardSummary { board: branch.board, rating: branch.rating, fen, last_move }
    }
}

/// How other devices reach this server.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub struct ServerInfo {
    pub version: String,
    /// Such as `http://192.168.1.20:8080`, the likeliest first. Empty if only this machine can connect.
    pub origins: Vec<String>,
    /// The highest level that the computer can play: 3 without a chess engine, and 0 if it is switched off.
    pub computer_levels: u8,
    /// It has a UCI engine. Without one, the built-in search evaluates.
    pub engine: bool,
    /// Creating a game or an event needs the organiser's key, as a bearer token.
    pub needs_key: bool,
    /// False for another device, where only the person at the server's computer creates games and events.
    pub may_create: bool,
    /// For a page on that computer: the loopback port at which it gets the key to `/api/v1/host`.
    pub host_port: Option<u16>,
}
