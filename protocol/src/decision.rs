//! How a team reaches its turn.

use branchess_rules::{Board, Millis, Select, Side, Turn, Whole};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SeatId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// All advise; the captain drafts and sends.
    #[default]
    Captain,
    /// The votes make the draft.
    Vote,
    /// Each member drafts the moves on their own boards, and the turn goes when all are ready.
    Boards,
    /// Anyone drafts and sends.
    Anyone,
}

/// What the captain has chosen for the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Procedure {
    pub mode: Mode,
    /// In `vote` mode, the vote opens by itself after this many seconds of a turn. With `null` the captain opens it.
    pub discussion_s: Option<u32>,
    /// In `vote` mode, how long the vote stays open.
    pub vote_s: u32,
    /// In `vote` mode, each turn begins with a vote in which members see only their own.
    pub blind: bool,
    /// The draft is sent just before the flag would fall, its gaps filled from the leading proposals.
    pub beat_the_flag: bool,
}

impl Default for Procedure {
    fn default() -> Procedure {
        Procedure {
            mode: Mode::default(),
            discussion_s: None,
            vote_s: 30,
            blind: false,
            beat_the_flag: false,
        }
    }
}

impl Procedure {
    pub fn votes_blind(self) -> bool {
        self.blind && self.mode == Mode::Vote
    }
}

/// One part of a turn, which can be proposed and voted on alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Idea {
    Move {
        board: Whole,
        r#move: String,
    },
    /// `second` goes to a free board with `rating` of the chips.
    Split {
        board: Whole,
        first: String,
        second: String,
        rating: Whole,
    },
    Select(Select),
    Pass {
        from: Whole,
        to: Whole,
    },
    /// Accept or claim a draw.
    Draw {
        board: Whole,
    },
    OfferDraw {
        board: Whole,
    },
    Resign {
        board: Whole,
    },
    ResignGame,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Proposal {
    /// With its moves in SAN.
    pub idea: Idea,
    pub by: SeatId,
    pub reason: Option<String>,
    pub votes: Vec<SeatId>,
}

/// Who drafts the move on a board, in `boards` mode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct BoardAssignment {
    pub board: Board,
    pub seats: Vec<SeatId>,
}

/// Whose move a draft has on a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Drafter {
    pub board: Whole,
    pub seat: SeatId,
}

/// Where a team's decision stands. Its times are on the server's own timeline: compare them with the message's `now`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct RoomView {
    pub side: Side,
    /// The game's `ply`, which the proposals and the draft belong to.
    pub ply: u32,
    pub procedure: Procedure,
    pub voice_link: Option<String>,
    /// Who sends the turns: the captain, or while the captain is away, a deputy.
    pub lead: Option<SeatId>,
    /// Set while the votes are hidden. A member then gets only their own, and no draft.
    pub blind_vote: Option<BlindVote>,
    /// Those with support, the earliest first.
    pub proposals: Vec<Proposal>,
    /// Branchings that would settle a disagreement between two moves, with chips in proportion to the votes. Those
    /// that the draft's Selection deals to the board are shared too.
    pub branchings: Vec<Idea>,
    /// The team's one draft. It lacks nothing but moves to be legal.
    pub draft: Turn,
    pub drafters: Vec<Drafter>,
    /// Two thirds are for resigning the game.
    pub votes_to_resign: bool,
    /// The votes that a chip operation or a draw needs in `vote` mode.
    pub majority: usize,
    /// The votes that resigning needs in `vote` mode.
    pub two_thirds: usize,
    #[serde(rename = "posts")]
    pub assignments: Vec<BoardAssignment>,
    pub ready: Vec<SeatId>,
    /// In `boards` mode, those who are neither ready nor away.
    pub awaited: Vec<SeatId>,
    #[schema(value_type = Option<u64>)]
    pub vote_opens_at: Option<Millis>,
    /// Set while the vote is open.
    #[schema(value_type = Option<u64>)]
    pub vote_closes_at: Option<Millis>,
    /// The draft is about to go by itself.
    #[schema(value_type = Option<u64>)]
    pub sends_at: Option<Millis>,
    /// With a time for each turn, or for a team that beats the flag.
    #[serde(rename = "rescue")]
    pub auto_send: Option<AutoSend>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct BlindVote {
    /// How many have voted on every board, of those who are present or have voted.
    pub voted: usize,
    pub voters: usize,
    /// The votes are shown then, unless all have voted earlier. Set from the first vote on.
    #[schema(value_type = Option<u64>)]
    pub ends_at: Option<Millis>,
}

/// What goes when the time is up, as things stand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct AutoSend {
    #[schema(value_type = u64)]
    pub at: Millis,
    pub turn: Turn,
    /// The boards on which it has a waiting move.
    pub automatic: Vec<Whole>,
    /// Nobody has given anything to this turn or to the two before it, so the team loses on time instead.
    pub times_out: bool,
}
