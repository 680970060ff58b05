//! Every message that a Branchess server sends or takes, over HTTP and WebSocket.
//!
//! The page's TypeScript types and the OpenAPI document are generated from these types and from those
//! of `branchess-rules` that they contain.

mod action;
mod advice;
mod analysis;
mod arbiter;
mod club;
mod coverage;
mod crowd;
mod debrief;
mod decision;
mod event;
mod exercise;
mod game;
mod host;
mod id;
mod import;
mod lobby;
mod member;
mod notice;
mod organiser;
mod problem;
mod push;
mod review;
mod room;
mod roster;
mod scenario;
mod seat;
mod socket;
mod tournament;

pub use action::{Action, AdjudicationRequest, Decision, Management, Receipt, Study, TurnRequest};
pub use advice::{Advice, AdvisedMove, Aim, BoardAdvice, Forecast, PieceKind, PlacedPiece, Risk};
pub use analysis::{AnalysisBoard, AnalysisChange, Assessment, ChangedMove, Node, Root, Variation};
pub use arbiter::{Ruling, Suggestion};
pub use club::{
    ClubDesk, ClubEvent, ClubHome, ClubInviteView, ClubMember, ClubProgress, ClubReceipt, ClubSeat, ClubStep,
    ClubSummary, ClubTeam, CreatedClub, Deal, DealRequest, Dealing, EventPlan, ExerciseAnswer,
    MemberProgress, NewClub, NewClubEvent,
};
pub use coverage::{
    Ballot, BallotEntry, BranchEvaluation, Commentary, CoverageRule, CoverageRules, Evaluation, Evaluator,
    Scene, Timing,
};
pub use crowd::{CrowdVote, RelayReceipt, RelayedVotes, Tally, VoteCount};
pub use debrief::{
    BlindOutcome, Cause, Consent, Debrief, Figures, Finding, FindingKind, HowDecided, MemberDebrief,
    Operation, OperationDebrief, Overruled, Quote, TeamDebrief, TurnDebrief, TurningPoint, VotedIdea,
};
pub use decision::{
    AutoSend, BlindVote, BoardAssignment, Drafter, Idea, Mode, Procedure, Proposal, RoomView,
};
pub use event::{
    BracketNote, CreatedEvent, EventGame, EventList, EventSetup, EventSummary, EventView, MatchView,
    NewEvent, NewRound, OpenedMatch, OpenedRound, RoundView, Standings, TeamInvite, TeamView, Walkover,
};
pub use exercise::{Exercise, ExerciseChoice, Stake};
pub use game::{
    Agreement, BranchBasis, ClockView, Fixture, GameHistory, GameResult, GameView, Hold, Offer, Phase,
    Progress, Setup, Step, Stop, StopCause,
};
pub use host::{HostChoices, HostView};
pub use id::{ClubId, EventId, GameId};
pub use import::{FileContent, FileGame, FileGames, GameFromRecord, StartPosition, UPLOAD_LIMIT};
pub use lobby::{
    BoardSummary, ComputerTeam, CreatedGame, GameList, GameSummary, NewGame, OpenSeats, ServerInfo,
};
pub use member::{
    Appointment, CodeAnswer, CodeQuery, EventMember, EventSeat, Place, Registration, TeamHome, TeamRoster,
};
pub use notice::{Author, Deed, Notice, NoticeKind};
pub use organiser::{
    DeskView, DraftWarning, EventAction, EventHealth, EventLink, EventReceipt, EventStep, GameHealth,
    Incident, IncidentPlace, Official, ProgressReport, ResultRow, RoundDraft, TeamDetails,
};
pub use problem::{ErrorBody, ErrorCode, Fault, Problem, ProblemView, TextKind};
pub use push::{PushDevice, PushKey, PushMessage, Reminder};
pub use review::{
    Attempt, AttemptResult, BoardChances, Choice, EngineWork, JudgedOperation, Judgement, Mark, MarkedMove,
    Review,
};
pub use room::{ChatLine, Drawing, Focus, Shape, Spot};
pub use roster::{
    NameFlaw, Roster, RosterColumn, RosterLayout, RosterPreview, RosterProblem, RosterRow, Unplaced,
    check_name,
};
pub use scenario::{Scenario, ScenarioCaption, ScenarioView};
pub use seat::{
    InviteKind, InviteQuery, InviteView, Invites, JoinRequest, Joined, Person, Role, SeatId, SeatsView,
};
pub use socket::{Command, CommandId, Control, Message};
pub use tournament::{
    Format, KnockoutTie, MatchScore, Pairing, RosterMember, RosterTeam, Scheme, Standing, TeamId, TermSource,
    TieBreak, TieBreakTerm, TieBreakValue, TieBreakWorking,
};

/// The most bytes in a request's body or a socket's message.
pub const MESSAGE_LIMIT: usize = 64 * 1024;

/// The number of a public event. A new game is at 0, and each event adds one.
pub type Seq = u64;
