// Generated from the Rust types by `UPDATE=1 cargo test -p branchess-protocol`. Do not edit.

export type Action = { "type": "turn" } & TurnRequest | { "type": "resign" } | { "type": "abort" } | { "type": "agree", to: Matter, } | { "type": "decline", to: Matter, } | { "type": "adjudicate" } & AdjudicationRequest | { "type": "take_back", seq: number, } | { "type": "rule", step: Ruling, reason?: string, } | { "type": "call_arbiter", text: string, } | { "type": "chat", text: string, about?: Spot, } | { "type": "look" } & Gaze | { "type": "draw", spot: Spot, shapes: Array<Shape>, } | { "type": "voice_link", link: string | null, } | { "type": "decide", ply: Whole, after_seq?: number, step: Decision, } | { "type": "study", step: Study, } | { "type": "manage", step: Management, } | { "type": "move_seat" } | { "type": "commentary", text: string, about?: Spot, } | { "type": "steer", scene: Scene, };

/**
 * The arbiter ends one branch.
 */
export type Adjudication = { board: Whole, result: Outcome, };

export type AdjudicationRequest = { board: Whole, result: Outcome,
/**
 * The branch meant. It guards against a reused board, and makes a retry harmless.
 */
branch?: BranchId, };

export type AnalysisBoard = { side: Side,
/**
 * From 1 to 5.
 */
board: number, root: Root,
/**
 * A parent comes before its children, and siblings in the order in which they were tried.
 */
nodes: Array<Node>, };

export type Appointment = { id: GameId, side: Side, opponents: string, };

/**
 * Who stands better after a move, in the usual signs: `+/-` is ±, and `+=` is ⩲.
 */
export type Assessment = "+-" | "+/-" | "+=" | "=" | "unclear" | "=+" | "-/+" | "-+";

/**
 * The proposals that stood when a team sent a turn.
 */
export type Ballot = { side: Side,
/**
 * The number of turns played before it.
 */
ply: number, motions: Array<Motion>, };

/**
 * A demonstration board, numbered from 1 to 5.
 */
export type Board = number;

export type BoardSummary = { board: Board, rating: Rating, fen: string,
/**
 * In UCI.
 */
last_move?: string, };

/**
 * One line of the game, from its birth to its split or its end.
 */
export type Branch = { id: BranchId, parent: BranchId | null,
/**
 * An ended branch keeps its last board and rating.
 */
board: Board, rating: Rating,
/**
 * The branch's own moves, in SAN.
 */
moves: Array<string>, fen: string, status: Status, result: Outcome | null,
/**
 * The side to move may accept a draw here.
 */
draw_offer: boolean,
/**
 * The draw that the side to move may claim here: `repetition` or `fifty_moves`.
 */
draw_claim: Status | null,
/**
 * The move that led to `fen`, in UCI.
 */
last_move: string | null,
/**
 * The game's `ply` just after the branch ended.
 */
ended_ply: number | null, };

/**
 * All from White's side.
 */
export type BranchEvaluation = { branch: BranchId, centipawns: number,
/**
 * The moves to a forced mate; negative if it is Black's.
 */
mate: number | null,
/**
 * The result to expect, from 0 to 1.
 */
chances: number,
/**
 * The engine's move, in SAN.
 */
best: string, };

/**
 * Branches are numbered from 1 in order of birth.
 */
export type BranchId = number;

/**
 * An object whose keys are board numbers, each at most once.
 */
export type ByBoard<T> = { [key in Whole]: T };

/**
 * A value for each team.
 */
export type BySide<T> = { white: T, black: T, };

/**
 * What sent a turn.
 */
export type Cause = "person" | "countdown" | "flag";

export type ChatLine = { side: Side,
/**
 * Counts this room's lines from 0, so that a reader can tell those it already has.
 */
line: number, seat: SeatId, name: string, text: string,
/**
 * Unix time in milliseconds.
 */
at: number,
/**
 * The game's `ply` when it was said.
 */
ply: number,
/**
 * The position that the writer was looking at, to which moves in the text most likely belong.
 */
about: Spot | null, };

/**
 * The clocks at the moment when the message was made.
 */
export type ClockView = { white_ms: number, black_ms: number,
/**
 * The clock of the side to move is running.
 */
running: boolean, };

export type CodeAnswer = { event: EventId, invite: string, };

/**
 * Any JSON value that the client chooses. It is `null` in the answer to a message that could not be read.
 */
export type CommandId = string | number | null;

export type Commentary = {
/**
 * Counts from 0, so that a reader can tell the lines that it already has.
 */
line: number, name: string, text: string,
/**
 * Unix time in milliseconds.
 */
at: number,
/**
 * The game's `ply` when it was said.
 */
ply: number, about: Spot | null, };

export type ComputerTeam = { side: Side,
/**
 * From 1 to the server's `computer_levels`.
 */
level: Whole, };

/**
 * A command about the socket itself.
 */
export type Control = { "type": "auth", token: string, since?: number, } | { "type": "ping" };

export type CreatedEvent = { id: EventId,
/**
 * The organiser's. It also holds the arbiter's seat in every game of the event.
 */
token: string, teams: Array<TeamInvite>, };

export type CreatedGame = { id: GameId, invites: Invites, };

export type Debrief = {
/**
 * Those that the reader may see.
 */
teams: Array<TeamDebrief>, engine: EngineWork, };

export type Decision = { "do": "propose", idea: Idea, reason?: string, } | { "do": "withdraw", idea: Idea, } | { "do": "draft", from?: Turn, to: Turn, } | { "do": "open_vote" } | { "do": "ready", ready: boolean, };

/**
 * An event as its organiser and arbiters see it, without any delay.
 */
export type DeskView = { event: EventView, you: SeatId,
/**
 * The organiser first.
 */
officials: Array<Official>,
/**
 * In the order of the event's teams.
 */
teams: Array<TeamFile>,
/**
 * These two are for the organiser only.
 */
audience_invite: string | null, registration_invite: string | null, draft: RoundDraft | null,
/**
 * For each table of the latest round, of the game that it has reached.
 */
health: Array<GameHealth>, log: Array<Notice>,
/**
 * The server's Unix time.
 */
now: number, };

/**
 * What an invite opens.
 */
export type Door = "white" | "black" | "audience" | "arbiter";

/**
 * All that one member has drawn on one position.
 */
export type Drawing = { side: Side, seat: SeatId, spot: Spot, shapes: Array<Shape>, };

/**
 * How far the engine is with the figures that need it.
 */
export type EngineWork = { "state": "absent" } | { "state": "working", done: number, total: number, } | { "state": "done" };

/**
 * One thing that happens in a game.
 */
export type Entry = { "turn": Turn } | { "resignation": Side } | { "timeout": Side } | { "adjudication": Adjudication };

/**
 * The body of every HTTP error.
 */
export type ErrorBody = { error: Problem, };

export type ErrorCode = RuleCode | Fault;

/**
 * The engine's view of the game at one moment.
 */
export type Evaluation = {
/**
 * How many entries the record had.
 */
step: number, ply: number,
/**
 * Those that were live.
 */
branches: Array<BranchEvaluation>,
/**
 * Points banked, plus rating times winning chances.
 */
expected: BySide<number>, };

export type EventAction = { step: EventStep,
/**
 * For the log.
 */
reason?: string, };

export type EventFormat = "match" | "round_robin" | "swiss" | "knockout";

export type EventGame = { id: GameId, teams: BySide<TeamId>, phase: Phase,
/**
 * Once it has a result.
 */
score: BySide<Points> | null,
/**
 * What that counts as in the standings.
 */
game_points: BySide<number> | null,
/**
 * The arbiter has set the score.
 */
corrected: boolean,
/**
 * Unix time.
 */
ended: number | null, };

export type EventId = string;

export type EventLink = { "of": "team", team: TeamId, } | { "of": "audience" } | { "of": "person", seat: SeatId, };

export type EventList = {
/**
 * The newest first.
 */
events: Array<EventSummary>, };

export type EventMember = { seat: SeatId, name: string, captain: boolean,
/**
 * Somebody holds the seat.
 */
claimed: boolean,
/**
 * Waits for approval. If the team has a member of this name, it is to take that seat over.
 */
applicant: boolean, };

export type EventReceipt = {
/**
 * It is not shown again.
 */
token: string | null, };

export type EventSeat = {
/**
 * It holds the same seat in each of the team's games.
 */
token: string, team: TeamId, };

/**
 * What is fixed when an event is created.
 */
export type EventSetup = { name: string, scheme: Scheme,
/**
 * What every game's setup starts from.
 */
games: Setup, round_minutes: number | null, show_members: boolean, pause_on_outage: boolean, };

export type EventStep = { "do": "add_teams", teams: Array<RosterTeam>, } | { "do": "rename_team", team: TeamId, name: string, } | { "do": "add_member", team: TeamId, name: string, } | { "do": "withdraw", team: TeamId, } | { "do": "pair" } | { "do": "amend", pairing: Pairing, } | { "do": "schedule", at: number | null, } | { "do": "add_arbiter", name: string, } | { "do": "registration", open: boolean, } | { "do": "revoke", link: EventLink, } | { "do": "pause" } | { "do": "resume" } | { "do": "announce", text: string, } | { "do": "deadline", at: number | null, } | { "do": "correct", game: GameId, score: BySide<Points>, } | { "do": "forfeit", round: number, table: number, teams: [boolean, boolean], } | { "do": "captain", seat: SeatId, } | { "do": "admit", seats: Array<SeatId>, } | { "do": "remove", seat: SeatId, };

export type EventSummary = { id: EventId, name: string, format: EventFormat, teams: number, };

export type EventView = { id: EventId, setup: EventSetup,
/**
 * A `TeamId` is an index into this.
 */
teams: Array<TeamView>, planned_rounds: number, rounds: Array<RoundView>,
/**
 * In a knockout, each round's places in order. A bye has one team, and a place that is not decided none.
 */
bracket: Array<Array<[TeamId | null, TeamId | null]>>, standings: Array<Standing>,
/**
 * For each table of the latest round, the game that it has reached.
 */
tables: Array<GameSummary>,
/**
 * The Unix time at which the next round opens by itself.
 */
scheduled: number | null, paused: boolean, finished: boolean, announcements: Array<Notice>, };

/**
 * A cause that lies outside the rules of the game.
 */
export type Fault = "unauthorized" | "bad_invite" | "forbidden" | "not_found" | "method_not_allowed" | "stale_turn" | "not_started" | "paused" | "not_now" | "round_unfinished" | "full" | "too_large" | "rate_limited" | "unavailable";

export type FileContent = { record: GameRecord,
/**
 * It is ordinary chess, and no record or PGN of Business Chess.
 */
ordinary: boolean, ply: number, score: BySide<Points>,
/**
 * Who has the higher sum, if the game is over.
 */
result: Outcome | null, };

/**
 * A game in a file. It has either `content` or an `error`.
 */
export type FileGame = {
/**
 * Its place in the file, from 1.
 */
number: number,
/**
 * The players, cut to the length of a team's name.
 */
names: BySide<string | null>, event: string | null, date: string | null, round: string | null, content: FileContent | null, error: Problem | null,
/**
 * The index in the log at which the `error` lies, unless it lies before the log.
 */
entry: number | null,
/**
 * Where the game differs from what the file says.
 */
notes: Array<string>, };

/**
 * The games of a file, or as many of them as one answer holds.
 */
export type FileGames = { games: Array<FileGame>,
/**
 * How many games the whole file has.
 */
total: number,
/**
 * The encoding that the file was read in, such as `UTF-8` or `windows-1252`.
 */
encoding: string, };

/**
 * A game's place in an event.
 */
export type Fixture = { id: EventId,
/**
 * The event's.
 */
name: string,
/**
 * These two count from 1.
 */
round: number, table: number, teams: BySide<TeamId>,
/**
 * The game of the match that starts when this one ends.
 */
next: GameId | null, };

/**
 * A new game in which the entries of a record have been played already.
 */
export type GameFromRecord = { record: GameRecord,
/**
 * Without `settings`, which are the record's.
 */
game: NewGame, };

export type GameHealth = { id: GameId, phase: Phase, ply: number, to_move: Side, boards: number, score: BySide<Points>, clock: ClockView | null,
/**
 * How long the turn, or the pause, has lasted.
 */
waiting_ms: number,
/**
 * How many of each team are connected.
 */
online: BySide<number>,
/**
 * How long nothing has been heard of a team that has been connected.
 */
silent_ms: BySide<number | null>,
/**
 * Those that wait for an answer.
 */
calls: Array<Notice>, };

/**
 * Every moment of a game's standing line.
 */
export type GameHistory = {
/**
 * The latest event that it takes in.
 */
seq: number, start: State, steps: Array<Step>, };

export type GameId = string;

export type GameLine = { round: number, table: number,
/**
 * Within its match, from 1.
 */
number: number, names: BySide<string>, forfeited: BySide<boolean>, deadline: number | null, game: EventGame, };

export type GameList = {
/**
 * The most recently active first.
 */
live: Array<GameSummary>, recent: Array<GameSummary>, };

/**
 * A game as it is exported and read back. It holds the standing line only.
 */
export type GameRecord = {
/**
 * Always 1.
 */
format: Whole, settings: Settings, log: Array<Entry>, };

/**
 * Enough of a game for its line in the lobby.
 */
export type GameSummary = { id: GameId, setup: Setup, phase: Phase, ply: number, to_move: Side, score: BySide<Points>,
/**
 * The live branches, or after the game the last to end.
 */
boards: Array<BoardSummary>, };

/**
 * A game as it stands now.
 */
export type GameView = { id: GameId, seq: number, state: State, clock: ClockView | null, setup: Setup, progress: Progress, last_turn: Turn | null, };

/**
 * Where someone is looking.
 */
export type Gaze = {
/**
 * From 1 to 5.
 */
board: number,
/**
 * On an analysis board, the moves from its root. Absent on a board of the game.
 */
analysis?: Array<string>, };

export type HowDecided = { mode: Mode, cause: Cause,
/**
 * The person who sent it.
 */
by: string | null, proposals: number, voters: number, };

/**
 * One part of a turn, which can be proposed and voted on alone.
 */
export type Idea = { "kind": "move", board: Whole, move: string, } | { "kind": "split", board: Whole, first: string, second: string, rating: Whole, } | { "kind": "select" } & Select | { "kind": "pass", from: Whole, to: Whole, } | { "kind": "draw", board: Whole, } | { "kind": "offer_draw", board: Whole, } | { "kind": "resign", board: Whole, } | { "kind": "resign_game" };

export type Incident = { game: string | null, notice: Notice, };

export type InviteQuery = { invite: string, };

/**
 * What joining with an invite would give.
 */
export type InviteView = { role: Role, side: Side | null,
/**
 * For an invite that moves a seat, whose it is.
 */
name: string | null, };

/**
 * The invites that someone may hand on.
 */
export type Invites = { white?: string, black?: string, audience?: string, arbiter?: string,
/**
 * In a challenge: seats the other captain, once.
 */
challenge?: string,
/**
 * Moves one's own seat to another device, once, within a quarter of an hour of being made.
 */
own_seat?: string, };

export type JoinRequest = { invite: string, name: string,
/**
 * A random secret of at least 32 characters. Joining again with the same invite and key leads to the
 * same seat, so a lost answer costs nobody the captaincy or a one-use link.
 */
key?: string, };

export type Joined = { token: string, role: Role, side: Side | null, seat: SeatId, invites: Invites, };

/**
 * Who goes through when a knockout match is tied.
 */
export type KnockoutTie = "higher_seed" | "last_game";

/**
 * A team's place in the event, for one of its members.
 */
export type Lodge = { event: string, team: TeamId, name: string, you: SeatId, members: Array<EventMember>,
/**
 * The game to be at.
 */
game: Appointment | null,
/**
 * The latest round's number, or 0.
 */
round: number, bye: boolean, withdrawn: boolean, finished: boolean, scheduled: number | null, log: Array<Notice>, };

export type Management = { "do": "procedure", procedure: Procedure, } | { "do": "hand_over", seat: SeatId, } | { "do": "appoint", seat: SeatId, } | { "do": "remove", seat: SeatId, } | { "do": "renew_invite" } | { "do": "close", closed: boolean, } | { "do": "admit", seat: SeatId, };

/**
 * Where a match stands. Each pair is in the order of its teams.
 */
export type MatchScore = {
/**
 * Of the games that have ended.
 */
game_points: [number, number],
/**
 * Set once the match is over.
 */
match_points: [number, number] | null,
/**
 * In a knockout, also of a tied match.
 */
winner: TeamId | null, };

export type MatchView = { teams: [TeamId, TeamId], games: Array<EventGame>, forfeited: [boolean, boolean], score: MatchScore, };

/**
 * Something that happens once both captains agree. On the first three, the arbiter's word is enough.
 */
export type Matter = "start" | "pause" | "resume" | "rematch" | "audience" | "arbiter";

export type MemberDebrief = { name: string,
/**
 * Ideas that this member was the first to propose for a turn.
 */
proposals: number,
/**
 * Those of them that were played.
 */
adopted: number,
/**
 * On the analysis boards. A line that only leads into a longer one is not counted.
 */
lines: number,
/**
 * Of those lines, in single moves.
 */
mean_depth: number, greatest_depth: number, messages: number,
/**
 * Those that stood when a turn was sent.
 */
votes: number,
/**
 * Those of them that the turn followed.
 */
agreed: number, };

/**
 * From the server. The first four are the public events: only they are numbered by `seq`.
 */
export type Message = { "type": "snapshot" } & GameView | { "type": "turn", seq: number,
/**
 * The number of turns played, with this one.
 */
ply: number, turn: Turn,
/**
 * The branches touched, each with only its new move.
 */
changes: State, clock: ClockView | null, progress: Progress, } | { "type": "ending", seq: number, entry: Entry, changes: State, clock: ClockView | null, progress: Progress, } | { "type": "progress", seq: number, clock: ClockView | null, progress: Progress, } | { "type": "seats" } & SeatsView | { "type": "chat" } & ChatLine | { "type": "room",
/**
 * The present, on the timeline of the room's times.
 */
now: number, room: RoomView, } | { "type": "analysis" } & AnalysisBoard | { "type": "look", side: Side, seat: SeatId, gaze: Gaze, } | { "type": "drawing" } & Drawing | { "type": "notice" } & Notice | { "type": "commentary" } & Commentary | { "type": "evaluation" } & Evaluation | { "type": "ballot" } & Ballot | { "type": "scene", scene: Scene, } | { "type": "ack", id: CommandId,
/**
 * A turn's own event; for anything else, the latest.
 */
seq: number, clock: ClockView | null,
/**
 * The server can store nothing for now, so the clocks stand.
 */
stalled?: boolean, } | { "type": "error", id: CommandId, error: Problem, };

export type Mode = "captain" | "vote" | "boards" | "anyone";

export type Motion = { idea: Idea, reason: string | null,
/**
 * By name.
 */
voters: Array<string>, };

export type NewEvent = { name: string, format: EventFormat,
/**
 * By default, as many as the format needs.
 */
rounds?: Whole,
/**
 * 1 by default.
 */
games_per_match?: Whole,
/**
 * In order of seeding. More can be added later.
 */
teams?: Array<RosterTeam>,
/**
 * In a round robin, teams meet twice.
 */
double?: boolean,
/**
 * By default 2 in a Swiss, and otherwise 0.
 */
bye_points?: Whole,
/**
 * By default game points, direct encounter, Sonneborn-Berger, Buchholz.
 */
tie_breaks?: Array<TieBreak>, knockout_tie?: KnockoutTie,
/**
 * This and the next six are as for a game.
 */
settings?: Settings, clock?: TimeControl, mode?: Mode, delay_s?: Whole, showcase?: Whole, listed?: boolean,
/**
 * Each game waits for its captains, instead of all clocks starting with the round.
 */
ready_check?: boolean,
/**
 * A round's deadline comes this long after it opens. None by default.
 */
round_minutes?: Whole,
/**
 * The public page names the members. False by default.
 */
show_members?: boolean,
/**
 * The round pauses if every team loses its connection at once. True by default.
 */
pause_on_outage?: boolean, };

export type NewGame = { settings?: Settings,
/**
 * No clock by default.
 */
clock?: TimeControl,
/**
 * White's team name.
 */
white?: string,
/**
 * Black's team name.
 */
black?: string,
/**
 * True by default.
 */
listed?: boolean,
/**
 * False by default.
 */
ready_check?: boolean,
/**
 * The side that the creator plays. Without it the game is hosted.
 */
challenge?: Side,
/**
 * Fixes the way that both teams decide.
 */
mode?: Mode, computer?: ComputerTeam,
/**
 * The broadcast delay, up to an hour. None by default.
 */
delay_s?: Whole,
/**
 * For a hosted game: how many turns late, from 2 to 100, the public gets the discussion.
 */
showcase?: Whole, };

export type NewRound = {
/**
 * The number that it should have, as a guard against opening two.
 */
round?: number, };

/**
 * A move that has been tried.
 */
export type Node = {
/**
 * An index into `nodes`, or `null` for a move from the root.
 */
parent: number | null, san: string, by: SeatId, assessment: Assessment | null, };

/**
 * A line of the arbiter's log.
 */
export type Notice = {
/**
 * Counts its log's lines from 0, apart for each `side`.
 */
line: number,
/**
 * Unix time in milliseconds.
 */
at: number, kind: NoticeKind, by: string,
/**
 * What was done, reading on from `by`; or what was said.
 */
text: string, reason: string | null,
/**
 * The one team that is shown it, if not both are.
 */
side: Side | null, };

export type NoticeKind = "ruling" | "announcement" | "call" | "answer";

export type Offer = { matter: Matter, by: Side, };

export type Official = { seat: SeatId, name: string, };

export type OpenedMatch = {
/**
 * The first has White in the first game.
 */
teams: [string, string],
/**
 * They run one after another.
 */
games: Array<GameId>, };

export type OpenedRound = { round: number, matches: Array<OpenedMatch>,
/**
 * The first of `byes`.
 */
bye: string | null, byes: Array<string>, };

export type Operation = "select" | "split" | "pass";

export type OperationDebrief = { turn: number, kind: Operation,
/**
 * The board that the chips left.
 */
board: Board, chips: number,
/**
 * What it did to the team's expected lead, in points, against leaving the chips where they were.
 */
gain: number | null, };

/**
 * The chess result of one branch.
 */
export type Outcome = "1-0" | "0-1" | "1/2-1/2";

/**
 * A move that was proposed and not played, though the engine finds it clearly better.
 */
export type Overruled = { turn: number, board: Board, proposed: string, by: string, played: string,
/**
 * What it would have added to the team's expected lead, in points.
 */
gain: number, };

/**
 * Who meets whom in one round.
 */
export type Pairing = {
/**
 * The first team has White in the first game.
 */
matches: Array<[TeamId, TeamId]>, byes: Array<TeamId>, };

/**
 * Passing: one chip changes branch. The boards are named as they stand after the Branching.
 */
export type Pass = { from: Whole, to: Whole, };

export type Person = { seat: SeatId, name: string, role: Role, side: Side | null, online: boolean,
/**
 * Counts a team's people in order of joining, and never changes. Pages pick a colour by it.
 */
number: number,
/**
 * The captain has named this member as deputy.
 */
deputy: boolean,
/**
 * By the arbiter.
 */
muted: boolean, };

export type Phase = "waiting" | "playing" | "paused" | "over" | "aborted";

/**
 * Points, such as `6.5`: always a whole number of halves.
 */
export type Points = number;

/**
 * Who drafts the move on a board, in `boards` mode.
 */
export type Post = { board: Board, seats: Array<SeatId>, };

/**
 * Why a request was refused. A refused request changes nothing.
 */
export type Problem = { code: ErrorCode,
/**
 * For a person to read.
 */
message: string, };

/**
 * What the captain has chosen for the room.
 */
export type Procedure = { mode: Mode,
/**
 * In `vote` mode, the vote opens by itself after this many seconds of a turn. With `null` the captain opens it.
 */
discussion_s: number | null,
/**
 * In `vote` mode, how long the vote stays open.
 */
vote_s: number,
/**
 * The draft is sent just before the flag would fall, its gaps filled from the leading proposals.
 */
beat_the_flag: boolean, };

/**
 * How the game is going, apart from the boards.
 */
export type Progress = { phase: Phase,
/**
 * What one captain has agreed to, and the other not yet.
 */
offers: Array<Offer>,
/**
 * The arbiter paused the game, so only the arbiter can resume it.
 */
held_by_arbiter: boolean,
/**
 * One team has asked to resume: play goes on after this long even if the other does not answer.
 */
resumes_in_ms: number | null,
/**
 * The next game between these teams. Every token and invite works there too, with colours swapped.
 */
rematch: GameId | null,
/**
 * It is waiting for the game before it in the match to end.
 */
queued: boolean, };

/**
 * What happened between two Unix times.
 */
export type ProgressReport = { name: string, from: number, to: number, played: Array<GameLine>,
/**
 * Open and without a result at the end of the range.
 */
due: Array<GameLine>,
/**
 * Rulings and calls, each with the game that it was in.
 */
problems: Array<Incident>,
/**
 * As at the end of the range.
 */
standings: Array<Standing>, };

export type Proposal = {
/**
 * With its moves in SAN.
 */
idea: Idea, by: SeatId, reason: string | null, votes: Array<SeatId>, };

/**
 * The chips on a branch.
 */
export type Rating = number;

/**
 * The request is done, and whatever it changed is on disk.
 */
export type Receipt = {
/**
 * A turn's own event; for anything else, the latest.
 */
seq: number, clock: ClockView | null,
/**
 * The server can store nothing for now, so the clocks stand.
 */
stalled?: boolean, };

export type Registration = { invite: string, team: RosterTeam, };

/**
 * What goes just before the flag, as things stand.
 */
export type Rescue = { at: number, turn: Turn, };

export type Role = "captain" | "member" | "applicant" | "audience" | "arbiter";

/**
 * Where a team's decision stands. Its times are on the server's own timeline: compare them with the message's `now`.
 */
export type RoomView = { side: Side,
/**
 * The game's `ply`, which the proposals and the draft belong to.
 */
ply: number, procedure: Procedure, voice_link: string | null,
/**
 * Who sends the turns: the captain, or while the captain is away, a deputy.
 */
lead: SeatId | null,
/**
 * Those with support, the earliest first.
 */
proposals: Array<Proposal>,
/**
 * Branchings that would settle a disagreement between two moves, with chips in proportion to the votes.
 */
branchings: Array<Idea>,
/**
 * The team's one draft. It lacks nothing but moves to be legal.
 */
draft: Turn,
/**
 * The votes that a chip operation or a draw needs in `vote` mode.
 */
majority: number,
/**
 * The votes that resigning needs in `vote` mode.
 */
two_thirds: number, posts: Array<Post>, ready: Array<SeatId>,
/**
 * In `boards` mode, those who are neither ready nor away.
 */
awaited: Array<SeatId>, vote_opens_at: number | null,
/**
 * Set while the vote is open.
 */
vote_closes_at: number | null,
/**
 * The draft is about to go by itself.
 */
sends_at: number | null,
/**
 * For a team that beats the flag.
 */
rescue: Rescue | null, };

/**
 * The position that an analysis board starts from.
 */
export type Root = { branch: BranchId, ply: number, fen: string, };

export type Roster = { teams: Array<RosterTeam>,
/**
 * The encoding that the file was read in, such as `UTF-8` or `windows-1252`. A workbook has none.
 */
encoding: string | null, };

export type RosterMember = { name: string, captain: boolean, };

export type RosterTeam = { name: string, members: Array<RosterMember>, };

export type RoundDraft = { pairing: Pairing, warnings: Array<string>, };

export type RoundView = {
/**
 * These two are Unix times.
 */
opened: number, deadline: number | null, over: boolean, matches: Array<MatchView>, byes: Array<TeamId>, };

/**
 * The rule that is broken. Several kinds of refusal share a code.
 */
export type RuleCode = "malformed" | "bad_settings" | "game_over" | "no_such_branch" | "conflicting_actions" | "missing_move" | "illegal_move" | "no_draw" | "bad_selection" | "no_free_board" | "bad_split" | "same_move" | "bad_pass" | "not_your_turn";

/**
 * What the arbiter can do in a game.
 */
export type Ruling = { "do": "start" } | { "do": "pause" } | { "do": "resume" } | { "do": "set_clock", side: Side, ms: number, } | { "do": "take_back", seq: number, } | { "do": "adjudicate" } & AdjudicationRequest | { "do": "captain", seat: SeatId, } | { "do": "mute", seat: SeatId, muted: boolean, } | { "do": "remove", seat: SeatId, } | { "do": "announce", text: string, } | { "do": "answer", side: Side, };

/**
 * What the overlay shows.
 */
export type Scene = { "show": "boards" } | { "show": "board", board: number, } | { "show": "tree" } | { "show": "analysis", spot: Spot, shapes: Array<Shape>, };

/**
 * How an event is paired and scored.
 */
export type Scheme = { format: EventFormat,
/**
 * Without it, as many as the format needs for the teams that there are.
 */
rounds: number | null,
/**
 * In a round robin, teams meet twice.
 */
double: boolean, games_per_match: number,
/**
 * A bye's match points: 0, 1 or 2. It also brings none, half or all of a match's game points.
 */
bye_points: number, tie_breaks: Array<TieBreak>, knockout_tie: KnockoutTie, };

/**
 * Names one person in one game. Random, so that it tells nothing of who else has joined.
 */
export type SeatId = number;

/**
 * Who is in the game, as far as one person may know.
 */
export type SeatsView = { you: SeatId,
/**
 * In order of joining.
 */
people: Array<Person>, invites: Invites,
/**
 * The viewer's own room needs the captain's approval to enter.
 */
closed: boolean, };

/**
 * Selection: the opponents score the branch on `board`, and its chips are dealt to the boards in `to`.
 */
export type Select = { board: Whole, to: ByBoard<Whole>, };

/**
 * How other devices reach this server.
 */
export type ServerInfo = { version: string,
/**
 * Such as `http://192.168.1.20:8080`, the likeliest first. Empty if only this machine can connect.
 */
origins: Array<string>,
/**
 * The highest level that the computer can play: 1 without a chess engine, and 0 if it is switched off.
 */
computer_levels: number,
/**
 * It has a chess engine, and so can evaluate positions.
 */
engine: boolean,
/**
 * Creating a game or an event needs the organiser's key, as a bearer token.
 */
needs_key: boolean, };

/**
 * How a game starts.
 */
export type Settings = {
/**
 * From 1 to 100; 10 by default.
 */
chips: Whole,
/**
 * From 1 to 5; 5 by default.
 */
boards: Whole,
/**
 * A legal position in which play would go on; the usual one by default.
 */
fen: string | null, };

/**
 * What is fixed when a game is created.
 */
export type Setup = {
/**
 * A team without a name goes by its colour.
 */
names: BySide<string | null>, settings: Settings,
/**
 * How many of the first turns came from a file. The clocks and the right to abort count from there.
 */
imported_turns: number, time_control: TimeControl | null,
/**
 * The lobby shows the game.
 */
listed: boolean,
/**
 * The creator plays, and holds no invite but their own team's.
 */
challenge: boolean,
/**
 * Play waits until both captains are ready.
 */
ready_check: boolean,
/**
 * The way that both teams must decide. Without it each captain chooses.
 */
mode: Mode | null,
/**
 * The level of a team that the computer plays.
 */
computer: BySide<number | null>,
/**
 * How many seconds after the teams the public sees everything.
 */
delay_s: number,
/**
 * The public also gets the discussion, the commentary and the evaluation, this many turns late.
 */
showcase: number | null,
/**
 * The games of the match before this one, in order. Colours change from each to the next.
 */
earlier: Array<GameId>, event: Fixture | null, };

/**
 * An arrow, or a circle if both squares are the same.
 */
export type Shape = {
/**
 * Such as `e2`.
 */
from: string, to: string, };

/**
 * One of the two teams.
 */
export type Side = "white" | "black";

/**
 * Branching: a second `move` on `board` goes to the lowest free board, with `rating` of the chips.
 */
export type Split = { board: Whole, move: string, rating: Whole, };

/**
 * A position that stays the same whatever becomes of the boards: a branch at a ply, and perhaps a line from there.
 */
export type Spot = { branch: BranchId, ply: number,
/**
 * Moves in SAN.
 */
line: Array<string>, };

export type Standing = {
/**
 * Teams that nothing separates share one.
 */
rank: number,
/**
 * The name.
 */
team: string, id: TeamId, match_points: number, game_points: number,
/**
 * Of matches. Byes are not among them.
 */
won: number, drawn: number, lost: number, byes: number, withdrawn: boolean,
/**
 * In the event's order.
 */
tie_breaks: Array<TieBreakValue>, };

/**
 * Where a game stands.
 *
 * The same shape says what an entry changed: `branches` then holds only the branches that it touched,
 * each with only the moves that it added.
 */
export type State = {
/**
 * The number of turns played.
 */
ply: number, to_move: Side,
/**
 * No branch is live.
 */
over: boolean, score: BySide<Points>, branches: Array<Branch>, };

/**
 * Whether a branch is in play, and if not, how it ended.
 */
export type Status = "live" | "split" | "selected" | "checkmate" | "stalemate" | "insufficient_material" | "repetition" | "fifty_moves" | "agreed" | "resigned" | "timeout" | "adjudicated";

/**
 * An entry of the record.
 */
export type Step = { entry: Entry,
/**
 * The branches touched, each with only its new move.
 */
changes: State, };

/**
 * Work on the analysis boards.
 */
export type Study = { "do": "load", board: number, spot: Spot, } | { "do": "explore", at: Variation, } | { "do": "assess", at: Variation, assessment: Assessment | null, } | { "do": "prune", at: Variation, };

/**
 * A result for a branch that is still live at the deadline.
 */
export type Suggestion = { branch: BranchId, board: Board, chips: number, fen: string, result: Outcome,
/**
 * What it rests on, such as "the engine gives +3.2".
 */
basis: string, };

export type TeamDebrief = { side: Side, name: string, members: Array<MemberDebrief>, turns: Array<TurnDebrief>, operations: Array<OperationDebrief>,
/**
 * The costliest first.
 */
overruled: Array<Overruled>, };

/**
 * What a team's invite leads to.
 */
export type TeamDoor = { event: string, team: string, members: Array<EventMember>,
/**
 * The team has no roster, so anyone with the invite gets in.
 */
open: boolean, showcase: number | null, };

export type TeamFile = {
/**
 * These two are for the organiser only.
 */
invite: string | null, code: string | null, members: Array<EventMember>, };

/**
 * Counts an event's teams from 0, in order of entry. That is also their seeding.
 */
export type TeamId = number;

export type TeamInvite = { name: string,
/**
 * It opens the team's door to the event, and to each of its games.
 */
invite: string, };

export type TeamView = { name: string, withdrawn: boolean,
/**
 * Empty unless the event shows them.
 */
members: Array<string>, };

/**
 * Between teams that are level on match points.
 */
export type TieBreak = "game_points" | "direct_encounter" | "sonneborn_berger" | "buchholz";

export type TieBreakValue = { kind: TieBreak,
/**
 * `null` where it does not apply, as direct encounter does not to a team that is level with none.
 */
value: number | null,
/**
 * How it comes about, with its numbers.
 */
explanation: string, };

/**
 * Each team's time, in seconds.
 */
export type TimeControl = { base_s: number,
/**
 * Added once for each move made in a turn.
 */
increment_s: number, };

/**
 * What a team does with every live branch. All of it takes effect, or none.
 */
export type Turn = {
/**
 * A move for each board, in SAN or UCI.
 */
moves?: ByBoard<string>, select?: Select | null, split?: Split | null, pass?: Pass | null,
/**
 * Boards resigned.
 */
resign?: Array<Whole>,
/**
 * Boards where a draw is accepted or claimed.
 */
draw?: Array<Whole>,
/**
 * Boards, as they stand after the Branching, where the move comes with a draw offer.
 */
offer_draw?: Array<Whole>, };

export type TurnDebrief = {
/**
 * The game's `ply` after it.
 */
turn: number,
/**
 * Without pauses and outages.
 */
time_ms: number, boards: number,
/**
 * `null` for the computer's turns.
 */
decision: HowDecided | null, };

export type TurnRequest = {
/**
 * The number of turns played before this one.
 */
ply: Whole, turn: Turn,
/**
 * The latest event that the sender has seen. A takeback after it makes the turn stale.
 */
after_seq?: number, };

/**
 * A line on an analysis board.
 */
export type Variation = { board: number,
/**
 * The root's, as a guard: a teammate may have loaded something else meanwhile.
 */
fen: string,
/**
 * Moves from the root, in SAN or UCI.
 */
line: Array<string>, };

/**
 * A whole number of any size: one that is out of range is for its rule to refuse, not for the parser.
 */
export type Whole = number;
