//! Why a request was refused. A problem is a kind with parameters; its code and its English follow from those.

use std::fmt;

use branchess_rules::{BranchId, Code, Refusal, Side, Whole};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{NameFlaw, RosterProblem};

/// The body of every HTTP error.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ErrorBody {
    pub error: ProblemView,
}

/// A problem as the API sends it. A refused request changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct ProblemView {
    pub code: ErrorCode,
    /// In English, for a person to read.
    pub message: String,
    #[serde(flatten)]
    pub problem: Problem,
}

impl<P: Into<Problem>> From<P> for ProblemView {
    fn from(problem: P) -> ProblemView {
        let problem = problem.into();
        ProblemView { code: problem.code(), message: problem.to_string(), problem }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(untagged)]
pub enum ErrorCode {
    Rule(Code),
    Fault(Fault),
}

/// A cause that lies outside the rules of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The token is missing, or is not one of this game's.
    Unauthorized,
    /// The invite is wrong, used up or replaced.
    BadInvite,
    /// This role may not do this.
    Forbidden,
    NotFound,
    MethodNotAllowed,
    /// The request was made for another moment of the game.
    StaleTurn,
    /// The teams are not both ready yet.
    NotStarted,
    Paused,
    /// It cannot be done at this stage of the game.
    NotNow,
    /// The round before it is still being played.
    RoundUnfinished,
    /// There is no room for one more.
    Full,
    TooLarge,
    RateLimited,
    /// The database did not take the write. Sending it again is safe.
    Unavailable,
}

impl From<Code> for ErrorCode {
    fn from(code: Code) -> ErrorCode {
        ErrorCode::Rule(code)
    }
}

impl From<Fault> for ErrorCode {
    fn from(fault: Fault) -> ErrorCode {
        ErrorCode::Fault(fault)
    }
}

/// Something that people type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TextKind {
    Message,
    Reason,
    Link,
}

impl fmt::Display for TextKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Declares [`Problem`], with its kinds grouped by their code.
macro_rules! problems {
    ($($code:path { $($kind:ident $({ $($field:ident: $type:ty),+ })? => $english:literal,)+ })+) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
        #[serde(tag = "kind", rename_all = "snake_case")]
        pub enum Problem {
            $($(#[error($english)] $kind $({ $($field: $type),+ })?,)+)+
            #[error(transparent)]
            #[serde(untagged)]
            Rule(#[from] Refusal),
            #[error(transparent)]
            #[serde(untagged)]
            Roster(#[from] RosterProblem),
        }

        impl Problem {
            pub fn code(&self) -> ErrorCode {
                match self {
                    $($(Problem::$kind { .. })|+ => $code.into(),)+
                    Problem::Rule(refusal) => refusal.code().into(),
                    Problem::Roster(problem) => problem.code(),
                }
            }
        }
    };
}

problems! {
    Code::Malformed {
        EmptyText { of: TextKind } => "A {of} cannot be empty.",
        TextTooLong { of: TextKind, most: usize } => "A {of} may have at most {most} characters.",
        BadName { flaw: NameFlaw } => "{flaw}",
        NotALink => "A link starts with https:// and has no spaces.",
        VoterTooShort { least: usize } => "A voter is a random secret of at least {least} characters.",
        BadCrowdVote => "A crowd's vote is for a board's move, a Pass, or a Selection that deals all its chips to one board.",
        BadPushDevice => "A push subscription has an https:// endpoint, and its two keys in base64url.",
        KeyTooShort { least: usize } => "A key has at least {least} characters.",
        KeyTooLong { most: usize } => "A message's key has at most {most} characters.",
        BadDrawing { most: usize } => "A drawing has up to {most} shapes, between squares such as e2.",
        BadBoardNumber { most: u8 } => "Boards are numbered from 1 to {most}.",
        LineTooLong { most: usize } => "A line is a list of at most {most} moves.",
        BadAnalysisRoot => "The position is not legal.",
        BadVoteTimes => "A vote lasts at least a second, and neither it nor the discussion over a day.",
        SettingsBesideRecord => "A game starts from its `settings`, from a scenario or from a record, each of which has settings of its own. Give one.",
        TwoCaptains { team: String } => "{team} has two captains. Mark one.",
        MemberNameTaken { team: String, name: String } => "{team} has {name} twice. Tell the two apart.",
        ClubHasName { name: String } => "Another member is called {name}. Add an initial or a number.",
        TeamNameTaken { name: String } => "There is a team called {name} already. Choose another name.",
        PlacedTwice { name: String } => "{name} is in more than one team.",
        BadTime => "A time is given in milliseconds since 1970.",
        BadRange => "The range ends before it begins.",
        NotAnArchive => "This is not an event's archive. Download one from the event's desk.",
        NotAClubsArchive => "This is not a club's archive. Download one from the club's page.",
        NotABackup => "This is not a backup of Branchess, or it is damaged. Nothing has been changed.",
        NewerBackup => "The backup is from a newer Branchess than this one. Nothing has been changed.",
        NewerArchive => "The archive is from a newer Branchess than this one.",
        DamagedArchive { detail: String } => "The archive is damaged: {detail}.",
        NoGameInFile => "There is no game in this file.",
        BadDiagramFen { detail: String } => "That is not a FEN such as 4k3/8/8/8/8/8/4P3/4K3: {detail}.",
        BadIds { most: usize } => "`ids` holds up to {most} game ids, separated by commas.",
        BadRequest { detail: String } => "{detail}",
        BodyTooSlow => "The request's body did not arrive in time.",
        UploadTooSlow => "The file did not arrive whole within two minutes.",
        RequestNotUtf8 => "The request is not UTF-8.",
        NotAWebSocket { detail: String } => "This route is for WebSockets. {detail}.",
        BinaryMessage => "Send JSON in text messages.",
    }
    Code::BadSettings {
        BadDelay { most: u32 } => "A broadcast delay is from 0 to {most} seconds.",
        ShowcaseInChallenge => "Only a host who plays for neither team can make a game a showcase.",
        BadShowcase { least: u32, most: u32 } => "A showcase is from {least} to {most} turns late.",
        ComputerOnOwnSide => "You and the computer cannot play the same side.",
        BadComputerLevel { most: u8 } => "The computer's level is from 1 to {most}.",
        LevelNeedsEngine => "This server has no chess engine, so the computer plays at levels 1 to 3 only.",
        BadTurnLimit { most: u32 } => "A turn limit is from 1 to {most} turns for each team.",
        ScenarioTooLong { most: usize } => "Here a scenario may have at most {most} turns behind it.",
        ScenarioIsOver => "The scenario's game is over. Choose an earlier turn.",
        CrowdNeedsTurnTime => "A crowd needs a time for each turn.",
        CrowdOnTakenSide { side: Side } => "{side} cannot be a crowd, since its creator, the computer or a stranger is to play it.",
        CrowdWithDelayOrAdviser => "A game with a crowd has no broadcast delay and no adviser.",
        BadVotersPerAddress { most: u32 } => "From 1 to {most} voters may share an address.",
        BadOpenChallenge => "An open challenge is listed, has a ready check, and is made by someone who plays a side against people.",
        BadRoundLength => "A round lasts from a minute to a year.",
        BadGamesPerMatch { most: u32 } => "A match has 1 to {most} games.",
        BadRoundCount { most: u32 } => "An event has 1 to {most} rounds.",
        BadByePoints => "A bye is worth 0, 1 or 2 match points.",
        RepeatedTieBreak => "Each tie-break can be listed only once.",
        PairingWithoutMatch => "A round needs at least one match.",
        PairingLeavesOut { team: String } => "{team} is still in the knockout, and needs a match or a bye.",
        PairingOfUnknown { number: usize } => "There is no team number {number}.",
        PairingOfWithdrawn { team: String } => "{team} has withdrawn.",
        PairingOfEliminated { team: String } => "{team} is out of the knockout.",
        PairedTwice { team: String } => "{team} is in this round more than once.",
        BadTeamCount { least: usize, most: usize } => "Those who are here make from {least} to {most} teams.",
        TooFewToSplit => "Two teams need at least two people who do not share a device.",
        BadScore { most: u32 } => "A team's score is at most {most} points.",
    }
    Code::GameOver {
        GameWasAborted => "The game was aborted.",
        GameIsFinal => "The teams have left this game behind.",
    }
    Code::NotYourTurn {
        OtherTeamToMove { side: Side } => "It is {side}'s turn.",
    }
    Code::NoSuchBranch {
        BranchNotLive { branch: BranchId, board: Whole } => "Branch {branch} is not live on board {board}.",
        NoSuchSpot { branch: BranchId, ply: u32 } => "The game has no branch {branch} at ply {ply}.",
    }
    Code::IllegalMove {
        BadLineMove { text: String, cause: branchess_rules::BadMove } => "\"{text}\" {cause}.",
    }
    Fault::Unauthorized {
        NoToken => "Send your token as `Authorization: Bearer TOKEN`.",
        NoAuth => "Send `auth` with your token first.",
        NoSeatInGame => "This token holds no seat in this game. Join with an invite.",
        RemovedFromGame => "You have been removed from this game.",
        NoSeatInEvent => "This link is not valid for the event, or has been revoked.",
        NoSeatInClub => "This device is not signed in to the club, or has been signed out.",
        NotTheHost => "This is only for the person at the computer that Branchess runs on.",
        NeedsOrganiserKey => "On this server, creating a game or an event needs the organiser's key.",
    }
    Fault::BadInvite {
        BadInvite => "This invite is not valid: it is incomplete, used up or replaced. Ask for a new one.",
        ChallengeIsGone => "This challenge is gone: it was aborted before anyone took it up.",
        ChallengeIsTaken => "Someone else was quicker, or the team has stopped asking. The lobby has the other challenges.",
        BadCode => "No card has this code. Check it against your own.",
        NameIsNotFree => "That name has been taken, or is not on the list. Use your card, or ask the organiser.",
    }
    Fault::Forbidden {
        ChallengeIsForPeople => "This challenge is for people. A program may take those that are open to programs.",
        ForMembers => "Only the members of a team can do this.",
        ForCaptain => "Only a team's captain can do this.",
        ForLead => "Only your captain can do this, or a deputy while the captain is away.",
        ForArbiter => "Only the arbiter can do this.",
        ForCommentators => "Only the audience and the arbiter can do this.",
        ForHost => "Only the game's host, or the captain who made the challenge, can do this.",
        NoCrowd => "No crowd plays in this game.",
        DeletedWithItsEvent => "A game of an event is deleted only with its event.",
        ForOfficials => "This is for the organiser and the arbiters.",
        ForOrganiser => "Only the organiser can do this.",
        ForClubMembers => "This is for the club's members.",
        OnlyTheHostCreates => "Here only the person at the computer that Branchess runs on starts games and events.",
        DebriefIsPrivate => "A debrief is for its own team and for the arbiter.",
        Muted => "The arbiter has muted you. You can still play and vote.",
        NotOnAnArbiter => "An arbiter cannot do this to an arbiter.",
        OrganiserStays => "The organiser cannot be removed.",
        NoAbortInEvent => "A game of an event is not aborted. The arbiter can record a forfeit.",
        NoSeatMoveInEvent => "In an event, your team's page has the link to your own seat.",
        NoRenewalInEvent => "Your team's link lasts the whole event, so it is for the organiser to renew.",
        OthersReadiness => "Only the other captain can take back that they are ready.",
        ModeIsFixed => "The organiser has fixed how the teams decide.",
        VotesMakeTheDraft => "Your team decides by vote, so the votes make the draft.",
        NotYourBoard => "You draft the moves on your own boards. The rest is the captain's.",
        ComputerIsOff => "Playing the computer is switched off on this server, for good or while a round is being played.",
    }
    Fault::NotFound {
        NoSuchGame => "There is no such game on this server. Check the link.",
        NoSuchEvent => "There is no such event on this server. Check the link.",
        NoSuchClub => "There is no such club on this server. Check the link.",
        NoSuchExercise => "There is no such exercise, or it has no such choice.",
        NotInEvent => "You are in no team of this event. Ask the organiser.",
        NoSuchTeam => "There is no such team in the event.",
        NoSuchPerson => "There is no such person here.",
        NoSuchMember => "There is no such member in the team.",
        NoSuchTable => "There is no such round or table.",
        GameNotInEvent => "That is not a game of this event.",
        NoSuchRoute => "There is no such route. /api/v1/openapi.json lists them all.",
        NoSuchTurn { turn: u32, latest: u32 } => "There is no turn {turn}: the latest is {latest}.",
        NoBranchToDraw { board: u8 } => "Board {board} holds no branch at that turn.",
        NoSuchPiece => "Pieces have names such as wK.png and bN.png.",
    }
    Fault::MethodNotAllowed {
        WrongMethod => "This route does not take that method.",
    }
    Fault::StaleTurn {
        VoteHasClosed => "The time for this turn's votes is up.",
        OtherPly { ply: Whole, now: u32 } => "This was made for another position (ply {ply}). The game is now at ply {now}.",
        TakenBackSince => "The arbiter has taken a turn back since this was made.",
        BoardsChanged => "The boards have changed since you saw them.",
        AnalysisMovedOn { board: u8 } => "Analysis board {board} holds another position now.",
        LineIsGone => "That line is no longer on the board.",
    }
    Fault::NotStarted {
        WaitingForCaptains => "The game starts when both captains are ready.",
        WaitingForEarlierGame => "This game starts when the one before it in the match has ended.",
    }
    Fault::Paused {
        GameIsPaused => "The game is paused.",
    }
    Fault::NotNow {
        TeamIsOut { team: String } => "{team} is out of the event. Choose another team.",
        PushNeedsSlowGame => "Notifications are for games with an hour or more a turn.",
        NotWaitingToStart => "The game is not waiting to start.",
        NotInPlay => "Only a game in play can be paused.",
        NotPausedByCaptains => "The game is not paused, or not by the captains.",
        NotPaused => "The game is not paused.",
        WholeRoundPaused => "The whole round is paused. Resume it from the event's desk.",
        NoRematch => "A rematch is agreed once, after the game has ended, and not in an event.",
        NotDecided => "A game is stopped only while it is under way, and once a team cannot be caught.",
        NotAnOpenChallenge => "A team asks for people only in an open challenge, before its game starts.",
        InviteExists => "That invite exists already.",
        TooLateToAbort => "Both teams have moved, so the game can no longer be aborted.",
        NoClock => "This game has no clock.",
        NothingToTakeBack => "No turn has been played here.",
        CalledAlready => "Your team has called already, and the arbiter has been told.",
        ThatIsYou => "That is you. Choose someone else.",
        NotAdmitted { name: String } => "Let {name} in first.",
        VoteNotOpen => "Your team decides by vote, and the vote has not been opened.",
        VotesAreHidden => "That waits until the blind vote is over.",
        VotesAreShown => "The votes are on show already.",
        VoteOpenAlready => "The vote is open already.",
        NotTheVotedTurn => "This is not the turn that the votes now make. Look at the draft again.",
        ResigningNeedsVotes { votes: usize } => "Your team decides by vote. Votes needed to resign: {votes}.",
        NotInVoteMode => "Your team does not decide by vote.",
        NotInBoardsMode => "Your team has not shared out its boards.",
        DebriefComesLater => "The debrief comes when the game has ended, or while it is paused.",
        ReviewComesLater => "The review comes when the game has ended.",
        NoSuchMark => "The review has no marked move there to try again.",
        NoAdviser => "This game has no adviser.",
        EngineIsWithheld => "The computer gives no advice while a round of an event is being played on this server.",
        NoRoundInPlay => "No round is being played.",
        GameHasNotEnded => "The game has not ended. Adjudicate its branches instead.",
        MatchNeedsScores => "Give each game of the match a result first.",
        OtherRoundIsNext { round: usize } => "The next round is round {round}.",
        RoundFollowsResults => "Only the latest round of a knockout is paired again, and only where a changed result contradicts it.",
        EventIsOver => "The event is over.",
        EntriesClosed => "Only a Swiss takes new teams once its first round is paired.",
        TooFewTeams => "A round needs at least two teams. Enter more first.",
        TooFewTeamsRemain => "Fewer than two teams remain, so there is no further round.",
        AllRoundsPlayed => "All the rounds have been played.",
        FormatIsFixed => "The format cannot change once the first round has opened.",
        NothingToEnd => "No round has been played. Delete the event instead.",
        TooManyForAMatch => "A match holds two teams. Withdraw the others, or choose another format.",
        ClubExists => "This server has the club or one of its events already. Delete it here first.",
        ClubIsArchived => "The club is archived, and takes nothing new until its organiser opens it again.",
        NoEventToRepeat => "The club has had no event yet.",
        EventHasBeenStarted => "The club has started another event meanwhile.",
        CannotLetIn { detail: String } => "The computer does not let Branchess onto the network: {detail}.",
        EventExists => "This server has the event already. Delete it here first.",
    }
    Fault::RoundUnfinished {
        RoundInPlay { round: usize } => "Round {round} is still being played.",
    }
    Fault::Full {
        AddressHasVoted { most: u32 } => "Your network has had all its votes in this turn, which is {most}. Try mobile data.",
        CrowdIsFull { most: usize } => "This turn has its {most} voters.",
        InviteIsFull { most: usize } => "This invite has already let in its {most} people.",
        TeamIsFull { most: usize } => "The team has {most} members, which is the most.",
        TooManyDevices { most: usize } => "A seat works on {most} devices. Move it to one, which signs the others out.",
        TooManyApplicants => "Too many are waiting to join this team.",
        TooManyOfficials { most: usize } => "An event has at most {most} officials.",
        TooManyEntries { most: usize } => "An event takes {most} entries, withdrawn or not.",
        TooManyTeams { most: usize } => "An event holds at most {most} teams.",
        ClubIsFull { most: usize } => "A club has at most {most} members.",
        MatchIsFull => "A match holds two teams. Choose another format for more.",
        LogIsFull { mib: usize } => "This has reached its total of {mib} MiB, and takes no more. Turns can still be sent.",
        AnalysisIsFull { most: usize } => "An analysis board holds {most} moves. Delete a line first.",
    }
    Fault::TooLarge {
        MessageTooLarge { kib: usize } => "A message may hold at most {kib} KiB.",
        UploadTooLarge { mib: usize } => "An upload may hold at most {mib} MiB. Split the file and try again.",
        ClubTooLargeToMove { mib: usize } => "The club is larger than the {mib} MiB that a server imports. Move a backup of the whole server instead.",
        LeavesTooLarge => "The leaves fill more than 10 MiB. Write them with `branchess pgn --leaves`.",
    }
    Fault::RateLimited {
        TooManyRequests => "Too many requests have come from your address. Wait a moment and try again.",
        TooManyGames => "Too many games have been created from your address. Wait a few minutes and try again.",
        TooManyBytes => "Too much has been stored from your address. Try again in an hour.",
        TooManyMessages => "That is too many messages in a minute. Wait a moment and try again.",
        TooManyAnalysisSteps => "That is too many steps of analysis in a minute. Wait a moment and try again.",
        TooManyActions => "That is too many actions in a minute. Wait a moment and try again.",
        TooManyCommands => "That is too many commands in a minute. Wait a moment and try again.",
    }
    Fault::Unavailable {
        DiskIsFull => "The server's disk is full, so that was not saved. Nothing else is lost: try again once there is room.",
        CannotWriteFiles { detail: String } => "The data folder cannot be written to: {detail}.",
        DatabaseIsSilent => "The server's database is not answering. All that was saved is safe: try again shortly.",
        DatabaseTakesNoWrites => "The database takes no writes.",
        NodeIsPartitioned => "This node has lost the database. Use another.",
        DamagedLog => "A stored log cannot be read. The server's own log says why.",
        Reloading => "The game or event is being loaded again. Try again.",
        Failed => "The server could not finish that. Its own log says why.",
        ComputerIsBusy => "The computer is playing as many games as it can. Try again shortly.",
        EngineIsBusy => "The engine is busy with other games. Try again shortly.",
        UploadsAreBusy => "The server is busy with other large files. Try again shortly.",
        DrawingIsBusy => "Too many pictures are being drawn. Try again in a moment.",
        CannotDraw => "The picture could not be drawn.",
    }
}
