//! What a seated person can do. Each goes over the socket or over HTTP, to the same effect.

use branchess_rules::{BranchId, Outcome, Turn, Whole, json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Agreement, Assessment, ClockView, Focus, Idea, Procedure, PushDevice, Ruling, Scene, SeatId, Seq, Shape,
    Spot, Variation,
};

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Turn(TurnRequest),
    /// Gives up every live branch.
    Resign,
    /// Calls the game off, while a team has not moved.
    Abort,
    Agree {
        to: Agreement,
    },
    /// Turns the other captain's offer down, or withdraws one's own.
    Decline {
        to: Agreement,
    },
    /// The arbiter ends one branch.
    Adjudicate(AdjudicationRequest),
    /// The arbiter undoes the last turn and all that followed it. `seq` is the latest event the arbiter has seen.
    TakeBack {
        #[schema(value_type = u64)]
        seq: Seq,
    },
    /// Anything of the arbiter's, with a reason for the log.
    Rule {
        step: Ruling,
        #[ts(optional)]
        reason: Option<String>,
    },
    /// From anyone in a team. The opponents are not told.
    CallArbiter {
        text: String,
        /// Of up to 64 characters. Sent again with the same key, it is stored once.
        #[ts(optional)]
        key: Option<String>,
    },
    /// To the sender's team room.
    Chat {
        text: String,
        #[ts(optional)]
        about: Option<Spot>,
        /// Of up to 64 characters. Sent again with the same key, it is stored once.
        #[ts(optional)]
        key: Option<String>,
    },
    /// Tells the room where the sender is looking. It is not stored.
    Look(Focus),
    /// Replaces the sender's arrows and circles on one position. They are not stored.
    Draw {
        spot: Spot,
        shapes: Vec<Shape>,
    },
    /// Sets the address of the team's own voice call, or with `null` removes it.
    VoiceLink {
        link: Option<String>,
    },
    /// A step toward the team's turn. `ply` and `after_seq` guard it as they do a turn.
    Decide {
        ply: Whole,
        #[ts(optional)]
        #[schema(value_type = Option<u64>)]
        after_seq: Option<Seq>,
        step: Decision,
    },
    Study {
        step: Study,
    },
    /// The captain runs the team.
    Manage {
        step: Management,
    },
    /// A member agrees that the arbiter's debrief names the team's members, or takes that back.
    AllowNames {
        allowed: bool,
    },
    /// Makes a one-use invite that moves the sender's seat to the device that opens it. It arrives in `seats`.
    MoveSeat {
        /// The devices that hold the seat keep it too. False by default.
        #[ts(optional)]
        keep: Option<bool>,
    },
    /// In a slow game: a member has followed it up to now.
    Seen,
    /// In a slow game: the device is told when its member is wanted, for as long as the sender's token works.
    PushOn {
        device: PushDevice,
    },
    PushOff {
        endpoint: String,
    },
    /// From the audience or the arbiter. No team sees it during play.
    Commentary {
        text: String,
        #[ts(optional)]
        about: Option<Spot>,
        /// Of up to 64 characters. Sent again with the same key, it is stored once.
        #[ts(optional)]
        key: Option<String>,
    },
    /// The audience or the arbiter chooses what the overlay shows.
    Steer {
        scene: Scene,
    },
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Decision {
    /// Votes for an idea, which becomes a proposal if it is new. It replaces the sender's vote for any rival idea.
    Propose {
        idea: Idea,
        #[ts(optional)]
        reason: Option<String>,
    },
    /// Takes the sender's vote back.
    Withdraw { idea: Idea },
    /// Changes the shared draft as `to` differs from `from`, so that teammates' changes to other parts stand.
    /// Without `from`, it replaces the draft.
    Draft {
        #[ts(optional)]
        from: Option<Box<Turn>>,
        to: Box<Turn>,
    },
    /// Ends a blind vote.
    ShowVotes,
    /// In `vote` mode.
    OpenVote,
    /// In `boards` mode.
    Ready { ready: bool },
}

/// Work on the analysis boards.
#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Study {
    /// Starts a board from a position of the game, and adds the spot's line. No line is lost by that.
    Load {
        board: u8,
        spot: Spot,
    },
    Explore {
        at: Variation,
    },
    Assess {
        at: Variation,
        assessment: Option<Assessment>,
    },
    /// Deletes the line's last move, and all that follows it.
    Prune {
        at: Variation,
    },
    /// Undoes the sender's last `prune`.
    Restore,
}

#[derive(Debug, Clone, Copy, Deserialize, TS, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Management {
    /// A field that is left out takes its default.
    Procedure {
        procedure: Procedure,
    },
    HandOver {
        seat: SeatId,
    },
    /// Names the deputy. Otherwise it is the longest-standing member who is present.
    Appoint {
        seat: SeatId,
    },
    /// Removes a member, or turns an applicant away. Their tokens stop working.
    Remove {
        seat: SeatId,
    },
    /// The old invite stops working.
    RenewInvite,
    /// In a closed room, those who join are applicants until they are admitted. Opening it lets them in.
    Close {
        closed: bool,
    },
    /// In an open challenge, until its game starts: anyone may join the team from the lobby.
    AskForPeople {
        asking: bool,
    },
    /// Whoever leads the team may do this, and so may the arbiter. An applicant with a member's name takes that seat over.
    Admit {
        seat: SeatId,
    },
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TurnRequest {
    /// The number of turns played before this one.
    pub ply: Whole,
    #[serde(deserialize_with = "json::object")]
    pub turn: Turn,
    /// The latest event that the sender has seen. A takeback after it makes the turn stale.
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub after_seq: Option<Seq>,
}

#[derive(Debug, Clone, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AdjudicationRequest {
    pub board: Whole,
    pub result: Outcome,
    /// The branch meant. It guards against a reused board, and makes a retry harmless.
    #[ts(optional)]
    pub branch: Option<BranchId>,
}

/// The request is done, and whatever it changed is on disk.
#[derive(Debug, Clone, Copy, Serialize, TS, ToSchema)]
pub struct Receipt {
    /// A turn's own event; for anything else, the latest.
    #[schema(value_type = u64)]
    pub seq: Seq,
    pub clock: Option<ClockView>,
    /// The server can store nothing for now, so the clocks stand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub stalled: bool,
}
