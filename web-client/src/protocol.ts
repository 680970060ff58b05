// Generated from the Rust types by `UPDATE=1 cargo test -p branchess-protocol`. Do not edit.

export type Action = { "type": "turn" } & TurnRequest | { "type": "resign" } | { "type": "abort" } | { "type": "agree", to: Agreement, } | { "type": "decline", to: Agreement, } | { "type": "adjudicate" } & AdjudicationRequest | { "type": "take_back", seq: number, } | { "type": "rule", step: Ruling, reason?: string, } | { "type": "call_arbiter", text: string,
/**
 * Of up to 64 characters. Sent again with the same key, it is stored once.
 */
key?: string, } | { "type": "chat", text: string, about?: Spot,
/**
 * Of up to 64 characters. Sent again with the same key, it is stored once.
 */
key?: string, } | { "type": "look" } & Focus | { "type": "draw", spot: Spot, shapes: Array<Shape>, } | { "type": "voice_link", link: string | null, } | { "type": "decide", ply: Whole, after_seq?: number, step: Decision, } | { "type": "study", step: Study, } | { "type": "manage", step: Management, } | { "type": "allow_names", allowed: boolean, } | { "type": "move_seat",
/**
 * The devices that hold the seat keep it too. False by default.
 */
keep?: boolean, } | { "type": "seen" } | { "type": "push_on", device: PushDevice, } | { "type": "push_off", endpoint: string, } | { "type": "commentary", text: string, about?: Spot,
/**
 * Of up to 64 characters. Sent again with the same key, it is stored once.
 */
key?: string, } | { "type": "steer", scene: Scene, };

/**
 * The arbiter ends one branch.
 */
export type Adjudication = { board: Whole, result: Outcome, };

export type AdjudicationRequest = { board: Whole, result: Outcome,
/**
 * The branch meant. It guards against a reused board, and makes a retry harmless.
 */
branch?: BranchId, };

export type Advice = {
/**
 * The game's `ply`, which it is for.
 */
ply: number, boards: Array<BoardAdvice>, };

export type AdvisedMove = {
/**
 * In SAN, which also says whether it castles, promotes, checks or mates.
 */
move: string, piece: PieceKind, from: string, to: string, takes: PlacedPiece | null, aim: Aim | null, forecast: Forecast, risk: Risk | null, };

/**
 * Something that happens once both captains agree. On the first three, the arbiter's word is enough.
 */
export type Agreement = "start" | "pause" | "resume" | "rematch" | "stop" | "audience" | "arbiter";

/**
 * What a move does, apart from what it takes.
 */
export type Aim = { "kind": "answers_check" } | { "kind": "saves" } & PlacedPiece | { "kind": "attacks" } & PlacedPiece | { "kind": "develops" } | { "kind": "takes_centre" } | { "kind": "takes_open_file" } | { "kind": "pushes_passed_pawn" };

export type AnalysisBoard = { side: Side,
/**
 * From 1 to 5.
 */
board: number, root: Root,
/**
 * A parent comes before its children, and siblings in the order in which they were tried.
 */
nodes: Array<Node>, };

/**
 * A step on a board that keeps its root. A line is its moves from there, in SAN.
 */
export type AnalysisChange = { side: Side, board: number,
/**
 * The last move of each is gone, with all that followed it.
 */
removed: Array<Array<string>>,
/**
 * Parents first.
 */
moves: Array<ChangedMove>, };

export type Appointment = { id: GameId, side: Side, opponents: string, };

/**
 * Who stands better after a move, in the usual signs: `+/-` is ±, and `+=` is ⩲.
 */
export type Assessment = "+-" | "+/-" | "+=" | "=" | "unclear" | "=+" | "-/+" | "-+";

/**
 * Another move, in the position of a marked one.
 */
export type Attempt = { ply: number, board: Whole, move: string, };

export type AttemptResult = {
/**
 * `null` for a move that is good enough.
 */
mark: MoveMark | null, chances: number,
/**
 * The play to expect after it.
 */
after_move: Array<string>, };

export type Author = { "is": "person", name: string, } | { "is": "organiser" } | { "is": "server" };

/**
 * What goes when the time is up, as things stand.
 */
export type AutoSend = { at: number, turn: Turn,
/**
 * The boards on which it has a waiting move.
 */
automatic: Array<Whole>,
/**
 * Nobody has given anything to this turn or to the two before it, so the team loses on time instead.
 */
times_out: boolean, };

/**
 * Why a text is not a move. Each reads on from the text: "e9 is not a move in SAN or UCI".
 */
export type BadMove = "unreadable" | "illegal" | "ambiguous" | "bare_promotion" | "unknown_spelling" | "null";

/**
 * The proposals that stood when a team sent a turn.
 */
export type Ballot = { side: Side,
/**
 * The number of turns played before it.
 */
ply: number, motions: Array<BallotEntry>, };

export type BallotEntry = { idea: Idea, reason: string | null,
/**
 * By name.
 */
voters: Array<string>, };

/**
 * What a verdict rests on.
 */
export type Basis = { "by": "claim" } | { "by": "mate" } | { "by": "material", lead: number, };

export type BlindOutcome = { votes: number, changed: number, better: number, worse: number, };

export type BlindVote = {
/**
 * How many have voted on every board, of those who are present or have voted.
 */
voted: number, voters: number,
/**
 * The votes are shown then, unless all have voted earlier. Set from the first vote on.
 */
ends_at: number | null, };

/**
 * A demonstration board, numbered from 1 to 5.
 */
export type Board = number;

export type BoardAdvice = { board: Board, fen: string,
/**
 * Three, or fewer where all others are clearly worse. Their order says nothing.
 */
moves: Array<AdvisedMove>, by: Evaluator, };

/**
 * Who drafts the move on a board, in `boards` mode.
 */
export type BoardAssignment = { board: Board, seats: Array<SeatId>, };

export type BoardChances = { board: Board,
/**
 * After the turn; for a board that was given up, before it.
 */
chips: number, fen: string,
/**
 * In UCI.
 */
last_move: string | null,
/**
 * Those of the team that decides.
 */
chances: number, };

export type BoardSummary = { board: Board, rating: Rating, fen: string,
/**
 * In UCI.
 */
last_move?: string, };

/**
 * A knockout match whose result was changed after the next round had been paired.
 */
export type BracketNote = {
/**
 * The match's, from 1.
 */
round: number, went_through: TeamId | null,
/**
 * As the result stands now.
 */
winner: TeamId | null, message: string, };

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

export type BranchBasis = { branch: BranchId, basis: Basis, };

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
export type Cause = "person" | "countdown" | "flag" | "time_up";

/**
 * The last move of a line, which is new or has changed.
 */
export type ChangedMove = { line: Array<string>, by: SeatId, assessment: Assessment | null, };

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

export type Choice = {
/**
 * `null` leaves the chips where they are.
 */
idea: Idea | null,
/**
 * In chips, against the first choice.
 */
gain: number, };

/**
 * The clocks at the moment when the message was made.
 */
export type ClockView = { white_ms: number, black_ms: number,
/**
 * The clock of the side to move is running.
 */
running: boolean, };

/**
 * The club as its organiser sees it.
 */
export type ClubDesk = { name: string, archived: boolean,
/**
 * These two lead to where members choose their name.
 */
invite: string, code: string, members: Array<ClubMember>,
/**
 * How many it has had.
 */
events: number, latest: ClubEvent | null, is_today: boolean,
/**
 * The latest event's, which `again` repeats.
 */
rules: EventSetup | null, };

export type ClubEvent = { id: EventId, name: string,
/**
 * The Unix time at which it was created.
 */
at: number, };

/**
 * The club as one member sees it.
 */
export type ClubHome = { club: string, archived: boolean, name: string, latest: ClubEvent | null,
/**
 * It was created in the last twelve hours.
 */
is_today: boolean,
/**
 * The member has been put into one of its teams.
 */
is_placed: boolean, };

export type ClubId = string;

/**
 * What the club's link, a member's card or an invite for another device leads to.
 */
export type ClubInviteView = { club: string,
/**
 * Whose it is, unless it is the club's link.
 */
member: string | null,
/**
 * For the club's link: the members who have no device.
 */
free: Array<string>, };

export type ClubMember = { seat: SeatId, name: string,
/**
 * These two are on the member's card.
 */
invite: string, code: string, devices: number,
/**
 * The club's link offers this name.
 */
is_free: boolean,
/**
 * One of the devices has had the club's page open in the last ten minutes.
 */
is_here: boolean,
/**
 * Members with the same number share a device.
 */
sharing: number | null,
/**
 * In a team of the latest event.
 */
is_placed: boolean, };

/**
 * What members have done between two Unix times.
 */
export type ClubProgress = { club: string, from: number, to: number,
/**
 * Those that were created then and have had a round, the oldest first. A member is told only their own.
 */
events: Array<ClubEvent>,
/**
 * How many there were in all.
 */
held: number,
/**
 * All of them for the organiser, and their own for a member.
 */
members: Array<MemberProgress>,
/**
 * The games whose mistakes the engine has yet to count. Asking for this has it go on.
 */
unreviewed: number, };

export type ClubReceipt = {
/**
 * For `add_device`.
 */
invite: string | null,
/**
 * For `place`, and a member's `enter`.
 */
team: TeamId | null, };

export type ClubSeat = { token: string, member: SeatId, name: string, };

export type ClubStep = { "do": "rename", name: string, } | { "do": "add_members", names: Array<string>, } | { "do": "rename_member", member: SeatId, name: string, } | { "do": "new_card", member: SeatId, } | { "do": "new_invite" } | { "do": "sign_out", members: Array<SeatId>, } | { "do": "erase", member: SeatId, } | { "do": "archive", archived: boolean, } | { "do": "place", event: EventId, member: SeatId, team?: TeamId, } | { "do": "enter", event: EventId, } | { "do": "add_device" } | { "do": "share", tokens: Array<string>, } | { "do": "leave" };

export type ClubSummary = { id: ClubId, name: string, members: number, archived: boolean, };

export type ClubTeam = { name: string,
/**
 * The captain first.
 */
members: Array<SeatId>, };

/**
 * It has an event for a team's code, and a club for a member's.
 */
export type CodeAnswer = { event?: EventId, club?: ClubId, invite: string, };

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
 * Whether those outside the team are told who did what.
 */
export type Consent = {
/**
 * How many members have agreed to that, and how many must.
 */
agreed: number, needed: number,
/**
 * For a reader who is one of the team.
 */
yours: boolean | null,
/**
 * This reader gets the names. Otherwise each member is "Member 1" and so on, in quotations too.
 */
has_names: boolean, };

/**
 * A command that needs no seat.
 */
export type Control = { "type": "auth", token: string, since?: number,
/**
 * The client sends commands for as long as it runs. Its pongs then do not count as presence, since a browser
 * sends those for a frozen page too.
 */
beats?: boolean, } | { "type": "ping" } | { "type": "crowd_vote" } & CrowdVote;

export type CoverageRule = {
/**
 * The teams' chat and proposals.
 */
discussion: Timing, commentary: Timing, evaluation: Timing, };

/**
 * When each kind of viewer gets the coverage of a game. The server sends by these, and pages label by them.
 */
export type CoverageRules = {
/**
 * The arbiter too.
 */
audience: CoverageRule,
/**
 * Apart from its own room.
 */
team: CoverageRule, public: CoverageRule,
/**
 * A screen in front of the teams.
 */
hall: CoverageRule, };

export type CreatedClub = { id: ClubId,
/**
 * The organiser's.
 */
token: string, };

export type CreatedEvent = { id: EventId,
/**
 * The organiser's. It also holds the arbiter's seat in every game of the event.
 */
token: string, teams: Array<TeamInvite>, };

export type CreatedGame = { id: GameId, invites: Invites, };

/**
 * For the side to move. It has a `board` and a `move`, or else an `idea`, and replaces the voter's earlier answer to the
 * same question.
 */
export type CrowdVote = {
/**
 * The device's own random secret, of at least 32 characters. In a relayed vote, any name for the viewer.
 */
voter: string, ply: Whole, board?: Whole,
/**
 * In SAN or UCI.
 */
move?: string,
/**
 * A move, a Pass, or a Selection that deals all its chips to one board.
 */
idea?: Idea, };

export type Deal = {
/**
 * Each with its captain first.
 */
teams: Array<Array<SeatId>>, };

export type DealRequest = { here: Array<SeatId>,
/**
 * How many. `same` needs it only where too little is left of the last teams.
 */
teams: number, by: Dealing, };

export type Dealing = "random" | "strength" | "new_teammates" | "same";

export type Debrief = {
/**
 * Those that the reader may see.
 */
teams: Array<TeamDebrief>, engine: EngineWork, evaluators: Array<Evaluator>, };

export type Decision = { "do": "propose", idea: Idea, reason?: string, } | { "do": "withdraw", idea: Idea, } | { "do": "draft", from?: Turn, to: Turn, } | { "do": "show_votes" } | { "do": "open_vote" } | { "do": "ready", ready: boolean, };

/**
 * What a notice is about. It is stored as it is, so no variant or field is ever renamed.
 */
export type Deed = { "did": "announce", text: string, } | { "did": "call", text: string | null, } | { "did": "answer" } | { "did": "start" } | { "did": "pause" } | { "did": "resume" } | { "did": "set_clock", side: Side, ms: number, } | { "did": "take_back", turn: number, } | { "did": "adjudicate", board: Whole, result: Outcome, } | { "did": "make_captain", name: string, } | { "did": "mute", name: string, muted: boolean, } | { "did": "remove", name: string, } | { "did": "pause_round", round: number, } | { "did": "resume_round", round: number, } | { "did": "hold_for_network", round: number, } | { "did": "pause_after_import", round: number, } | { "did": "miss_schedule", round: number, } | { "did": "fail_to_open", round: number, } | { "did": "pair_again", round: number, } | { "did": "end_early", round: number, } | { "did": "correct", teams: BySide<string>, score: BySide<Points>, } | { "did": "forfeit", round: number, teams: [string, string], forfeited: [boolean, boolean], } | { "did": "withdraw", team: string, } | { "did": "worded", text: string, };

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
teams: Array<TeamDetails>,
/**
 * These two are for the organiser only.
 */
audience_invite: string | null, registration_invite: string | null, draft: RoundDraft | null,
/**
 * A changed result contradicts the latest round, so `pair_again` applies.
 */
can_pair_again: boolean,
/**
 * The Unix time of a scheduled round that did not open, and now waits for the organiser.
 */
missed: number | null,
/**
 * For each table of the latest round, of the game that it has reached.
 */
health: Array<GameHealth>, log: Array<Notice>,
/**
 * The server's Unix time.
 */
now: number, };

/**
 * What is unusual in a pairing. Teams are given by name.
 */
export type DraftWarning = { "kind": "rematch", first: string, second: string, times: number, } | { "kind": "further_bye", team: string, times: number, } | { "kind": "left_out", team: string, } | { "kind": "colour_run", team: string, side: Side, } | { "kind": "unplayable", problem: ProblemView, };

/**
 * Whose move a draft has on a board.
 */
export type Drafter = { board: Whole, seat: SeatId, };

/**
 * All that one member has drawn on one position.
 */
export type Drawing = { side: Side, seat: SeatId, spot: Spot, shapes: Array<Shape>, };

/**
 * How far the engine is with the figures that need it.
 */
export type EngineWork = { "state": "after_game" } | { "state": "withheld" } | { "state": "working", done: number, total: number, } | { "state": "done" };

/**
 * One thing that happens in a game.
 */
export type Entry = { "turn": Turn } | { "resignation": Side } | { "timeout": Side } | { "adjudication": Adjudication };

/**
 * The body of every HTTP error.
 */
export type ErrorBody = { error: ProblemView, };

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
expected: BySide<number>, by: Evaluator, };

/**
 * What has judged a position. The built-in search sorts first.
 */
export type Evaluator = { "kind": "built_in" } | { "kind": "engine", name: string | null, };

export type EventAction = { step: EventStep,
/**
 * For the log.
 */
reason?: string, };

export type EventFormat = "match" | "round_robin" | "swiss" | "knockout";

export type EventGame = { id: GameId, teams: BySide<TeamId>, phase: Phase, result: GameResult | null,
/**
 * The result's, unless it is a forfeit.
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

/**
 * The part of a [`DeskView`] that changes all the time.
 */
export type EventHealth = { health: Array<GameHealth>, now: number, };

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

export type EventPlan = { "new": NewEvent } | { "again": { name: string, } };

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
 * What is fixed when an event is created, or for the format, when its first round opens.
 */
export type EventSetup = { name: string, scheme: Scheme,
/**
 * What every game's setup starts from.
 */
games: Setup, round_minutes: number | null, show_members: boolean, pause_on_outage: boolean, };

export type EventStep = { "do": "add_teams", teams: Array<RosterTeam>, } | { "do": "rename_team", team: TeamId, name: string, } | { "do": "add_member", team: TeamId, name: string, } | { "do": "withdraw", team: TeamId, } | { "do": "pair" } | { "do": "pair_again",
/**
 * That round's number, as a guard against calling two off.
 */
round: number, } | { "do": "amend", pairing: Pairing, } | { "do": "schedule", at: number | null, } | { "do": "set_format", format: EventFormat, rounds?: number, } | { "do": "end" } | { "do": "add_arbiter", name: string, } | { "do": "registration", open: boolean, } | { "do": "revoke", link: EventLink, } | { "do": "pause" } | { "do": "resume" } | { "do": "announce", text: string, } | { "do": "deadline", at: number | null, } | { "do": "correct", game: GameId, score: BySide<Points>, } | { "do": "forfeit", round: number, table: number, teams: [boolean, boolean], } | { "do": "captain", seat: SeatId, } | { "do": "admit", seats: Array<SeatId>, } | { "do": "remove", seat: SeatId, } | { "do": "leave" };

export type EventSummary = { id: EventId, name: string, format: EventFormat, teams: number, };

export type EventView = { id: EventId, setup: EventSetup,
/**
 * A `TeamId` is an index into this.
 */
teams: Array<TeamView>, planned_rounds: number, rounds: Array<RoundView>,
/**
 * In a knockout, each round's places in order. A bye has one team, and a place that is not decided none.
 */
bracket: Array<Array<[TeamId | null, TeamId | null]>>,
/**
 * Where the bracket no longer follows from the results.
 */
bracket_notes: Array<BracketNote>,
/**
 * In a round robin, the matches that withdrawn teams will not play. Each counts as a forfeit.
 */
walkovers: Array<Walkover>,
/**
 * What a bye adds to a team's game points, where it counts at all.
 */
bye_game_points: number | null, standings: Array<Standing>,
/**
 * For each table of the latest round, the game that it has reached.
 */
tables: Array<GameSummary>,
/**
 * The Unix time at which the next round opens by itself.
 */
scheduled: number | null,
/**
 * An official has paused the round, or all its games wait for their teams after an outage.
 */
paused: boolean,
/**
 * The ruling that has paused it, if one has. Its `reason` is as late as the broadcast.
 */
paused_by: Notice | null, finished: boolean, announcements: Array<Notice>, };

export type Exercise = { chapter: string, title: string, question: string, explanation: string,
/**
 * The game up to the decision.
 */
record: GameRecord, to_move: Side, score: BySide<Points>, boards: Array<BoardSummary>, choices: Array<ExerciseChoice>,
/**
 * An index of `choices`.
 */
answer: number, };

export type ExerciseAnswer = {
/**
 * Its title.
 */
exercise: string,
/**
 * An index of its `choices`.
 */
choice: number, };

export type ExerciseChoice = { turn: Turn,
/**
 * Points won, after the turn.
 */
score: BySide<Points>,
/**
 * The branches that are still live then.
 */
stakes: Array<Stake>,
/**
 * Those points, and each stake's chips times the chances.
 */
expected: BySide<number>, };

/**
 * A cause that lies outside the rules of the game.
 */
export type Fault = "unauthorized" | "bad_invite" | "forbidden" | "not_found" | "method_not_allowed" | "stale_turn" | "not_started" | "paused" | "not_now" | "round_unfinished" | "full" | "too_large" | "rate_limited" | "unavailable";

/**
 * For setting teams and games side by side.
 */
export type Figures = { turns: number, mean_time_ms: number, members: number,
/**
 * Those who proposed, voted, analysed, wrote or sent a turn.
 */
active: number, proposals: number, adopted: number, messages: number, branchings: number, selections: number, passes: number,
/**
 * Moves marked `?` or `??`, and what they cost in chips. `null` until the engine is done.
 */
mistakes: number | null, cost: number | null, };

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
names: BySide<string | null>, event: string | null, date: string | null, round: string | null, content: FileContent | null, error: ProblemView | null,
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
 * Something that the record of a team's decisions shows.
 */
export type Finding = {
/**
 * Those that it rests on, each by the game's `ply` after it.
 */
turns: Array<number>, } & ({ "kind": "listened", sender: string, offered: number, followed: number, } | { "kind": "decided_alone", sender: string, offered: number, followed: number, } | { "kind": "one_voice", member: string, contests: number, won: number, } | { "kind": "many_voices", contests: number, winners: number, } | { "kind": "right_and_overruled", member: string, times: number, cost: number, } | { "kind": "never_heard", member: string, proposals: number, } | { "kind": "silent", members: Array<string>, } | { "kind": "talk_helped" } & BlindOutcome | { "kind": "talk_hurt" } & BlindOutcome | { "kind": "talk_was_neutral" } & BlindOutcome | { "kind": "time_ran_out", times: number, of: number, } | { "kind": "time_went_to_a_few", percent: number, of: number, } | { "kind": "rushed", mean_s: number, others_s: number, } | { "kind": "never_branched", disputes: number, } | { "kind": "branched_on_disputes", branchings: number, disputes: number, } | { "kind": "chips_moved_well", operations: number, gain: number, } | { "kind": "chips_moved_badly", costly: number, operations: number, cost: number, } | { "kind": "chips_left_standing", missed: number, cost: number, });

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
 * Where someone is looking.
 */
export type Focus = {
/**
 * From 1 to 5.
 */
board: number,
/**
 * On an analysis board, the moves from its root. Absent on a board of the game.
 */
analysis?: Array<string>, };

/**
 * How the board stands after the move, by the search.
 */
export type Forecast = "far_behind" | "behind" | "level" | "ahead" | "far_ahead";

/**
 * A new game in which the entries of a record have been played already.
 */
export type GameFromRecord = { record: GameRecord,
/**
 * Without `settings`, which are the record's.
 */
game: NewGame, };

export type GameHealth = { id: GameId, phase: Phase, holds: Array<Hold>, ply: number, to_move: Side, boards: number,
/**
 * The result's, once there is one.
 */
score: BySide<Points>, result: GameResult | null, clock: ClockView | null,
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

export type GameList = {
/**
 * The most recently active first.
 */
live: Array<GameSummary>, recent: Array<GameSummary>,
/**
 * Those with `open_seats`.
 */
challenges: Array<GameSummary>, };

/**
 * A game as it is exported and read back. It holds the standing line only.
 */
export type GameRecord = {
/**
 * Always 1.
 */
format: Whole, settings: Settings, log: Array<Entry>, };

/**
 * What a game counts as.
 */
export type GameResult = {
/**
 * After a forfeit, the starting chips for a team that did not forfeit.
 */
score: BySide<Points>,
/**
 * An official has set the score.
 */
corrected: boolean, forfeited: BySide<boolean>, };

/**
 * Enough of a game for its line in the lobby.
 */
export type GameSummary = { id: GameId, setup: Setup, phase: Phase, ply: number, to_move: Side,
/**
 * The result's, once there is one.
 */
score: BySide<Points>, result: GameResult | null,
/**
 * The live branches, or after the game the last to end.
 */
boards: Array<BoardSummary>, open_seats?: OpenSeats, };

/**
 * A game as it stands now.
 */
export type GameView = { id: GameId, seq: number, state: State, clock: ClockView | null, setup: Setup, progress: Progress, last_turn: Turn | null, coverage: CoverageRules, };

/**
 * A reason for which play may not go on. Each is lifted apart from the others.
 */
export type Hold = "round" | "arbiter" | "captains" | "outage";

/**
 * They are remembered in the data folder.
 */
export type HostChoices = {
/**
 * The server listens on the network.
 */
devices_may_connect: boolean,
/**
 * They may then create games, events and clubs too.
 */
devices_may_create: boolean, };

export type HostView = { choices: HostChoices,
/**
 * Where other devices get in now, the likeliest first. Empty while this computer is on no network.
 */
origins: Array<string>,
/**
 * The same by a name, such as `http://branchess.local:8080`.
 */
named_origin: string | null,
/**
 * How many other devices have come since they were let in.
 */
devices: number, data_folder: string, clubs: Array<ClubSummary>,
/**
 * How often this process has opened its data. A restore adds one.
 */
starts: number, };

export type HowDecided = { mode: Mode, cause: Cause,
/**
 * The person who sent it.
 */
by: string | null, proposals: number, voters: number, };

/**
 * One part of a turn, which can be proposed and voted on alone.
 */
export type Idea = { "kind": "move", board: Whole, move: string, } | { "kind": "split", board: Whole, first: string, second: string, rating: Whole, } | { "kind": "select" } & Select | { "kind": "pass", from: Whole, to: Whole, } | { "kind": "draw", board: Whole, } | { "kind": "offer_draw", board: Whole, } | { "kind": "resign", board: Whole, } | { "kind": "resign_game" };

export type Incident = {
/**
 * `null` if it is about the whole event.
 */
place: IncidentPlace | null,
/**
 * The place, in English.
 */
game: string | null, notice: Notice, };

/**
 * The game in which something happened.
 */
export type IncidentPlace = { round: number, names: BySide<string>, };

/**
 * What an invite opens.
 */
export type InviteKind = "white" | "black" | "audience" | "arbiter";

export type InviteQuery = { invite: string, };

/**
 * What joining with an invite would give.
 */
export type InviteView = { role: Role, side: Side | null,
/**
 * For an invite that moves a seat, whose it is.
 */
name: string | null,
/**
 * The devices that hold that seat will keep it.
 */
shares_seat: boolean, };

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
key?: string,
/**
 * A program says so here, and everyone is told. False by default.
 */
program?: boolean, };

export type Joined = { token: string, role: Role, side: Side | null, seat: SeatId, invites: Invites, };

/**
 * A Branching, Selection or Pass that was made, or that should have been.
 */
export type JudgedOperation = {
/**
 * The number of turns played before it.
 */
ply: number, side: Side, kind: Operation, judgement: Judgement,
/**
 * In chips: what the best choice gains over the one that was made. A Branching's is part of a marked move's.
 */
cost: number, choices: Array<Choice>,
/**
 * These two are indexes of `choices`.
 */
played: number, best: number,
/**
 * The boards after the turn's moves, and for a Selection also the one that was given up.
 */
boards: Array<BoardChances>, };

export type Judgement = "sound" | "costly" | "missed";

/**
 * Who goes through when a knockout match is tied.
 */
export type KnockoutTie = "higher_seed" | "last_game";

export type Management = { "do": "procedure", procedure: Procedure, } | { "do": "hand_over", seat: SeatId, } | { "do": "appoint", seat: SeatId, } | { "do": "remove", seat: SeatId, } | { "do": "renew_invite" } | { "do": "close", closed: boolean, } | { "do": "ask_for_people", asking: boolean, } | { "do": "admit", seat: SeatId, };

export type MarkedMove = {
/**
 * The number of turns played before it.
 */
ply: number,
/**
 * Where its position stood, also for the second move of a Branching.
 */
board: Board, move: string, mark: MoveMark, best: string, side: Side,
/**
 * The branch that has the move.
 */
branch: BranchId,
/**
 * Before the move.
 */
fen: string,
/**
 * The play to expect after `best`, and after the move that was made.
 */
after_best: Array<string>, after_move: Array<string>,
/**
 * The mover's, with `best` and with the move that was made.
 */
chances: [number, number],
/**
 * On the branch, after the turn.
 */
chips: number,
/**
 * In chips: those times the chances lost.
 */
cost: number, };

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

export type MemberProgress = { name: string,
/**
 * Events in which they had a team.
 */
attended: number,
/**
 * Without forfeits.
 */
games: number, won: number, drawn: number,
/**
 * Different exercises: those tried, and those that were right at the first try of a day.
 */
exercises: number, solved: number, proposals: number, adopted: number,
/**
 * Their teams' moves in reviewed games, and how many of those are marked `?` or `??`.
 */
moves: number, mistakes: number,
/**
 * From all their games against other members up to the end of the range, if there are any. It starts from 1000.
 */
strength: number | null,
/**
 * One standard deviation.
 */
uncertainty: number | null, };

/**
 * From the server. The first four are the public events: only they are numbered by `seq`.
 */
export type Message = { "type": "snapshot" } & GameView | { "type": "turn", seq: number,
/**
 * The number of turns played, with this one.
 */
ply: number, turn: Turn,
/**
 * The boards on which it has a waiting move.
 */
automatic?: Array<Whole>,
/**
 * A crowd's final one.
 */
tally?: Tally,
/**
 * The branches touched, each with only its new move.
 */
changes: State, clock: ClockView | null, progress: Progress, } | { "type": "ending", seq: number, entry: Entry, changes: State, clock: ClockView | null, progress: Progress, } | { "type": "progress", seq: number, clock: ClockView | null, progress: Progress, } | { "type": "tally" } & Tally | { "type": "seats" } & SeatsView | { "type": "person" } & Person | { "type": "left", seat: SeatId, } | { "type": "chat" } & ChatLine | { "type": "room",
/**
 * The present, on the timeline of the room's times.
 */
now: number, room: RoomView, } | { "type": "analysis" } & AnalysisBoard | { "type": "analysis_change" } & AnalysisChange | { "type": "look", side: Side, seat: SeatId, gaze: Focus, } | { "type": "drawing" } & Drawing | { "type": "notice" } & Notice | { "type": "seen",
/**
 * Unix time in milliseconds.
 */
at: number,
/**
 * How many of the history's `steps` had been played by then.
 */
steps: number, } | { "type": "commentary" } & Commentary | { "type": "evaluation" } & Evaluation | { "type": "ballot" } & Ballot | { "type": "scene", scene: Scene, } | { "type": "ack", id: CommandId,
/**
 * A turn's own event; for anything else, the latest.
 */
seq: number, clock: ClockView | null,
/**
 * The server can store nothing for now, so the clocks stand.
 */
stalled?: boolean, } | { "type": "error", id: CommandId, error: ProblemView, };

export type Mode = "captain" | "vote" | "boards" | "anyone";

/**
 * By the winning chances that a move loses: 0.05, 0.10 and 0.15.
 */
export type MoveMark = "?!" | "?" | "??";

/**
 * A move's number in chess notation: `12.` for White and `12...` for Black.
 */
export type MoveNumber = { number: number, side: Side, };

/**
 * Why a text cannot be a person's or a team's name.
 */
export type NameFlaw = { "kind": "empty" } | { "kind": "too_long", most: number, } | { "kind": "control_character" } | { "kind": "invisible" };

export type NewClub = { name: string, members: Array<string>, };

export type NewClubEvent = { plan: EventPlan, teams: Array<ClubTeam>,
/**
 * How many events the club has had, as a guard against starting two.
 */
after?: number, };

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
 * This and the next eleven are as for a game.
 */
settings?: Settings, clock?: TimeControl, turn_limit?: Whole, stop_when_decided?: boolean, scenario?: Scenario, mode?: Mode, blind_votes?: boolean, adviser?: boolean, delay_s?: Whole, showcase?: Whole, listed?: boolean,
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
 * From 1 to 500 turns for each team. None by default.
 */
turn_limit?: Whole,
/**
 * The game stops as soon as a team cannot be caught. False by default.
 */
stop_when_decided?: boolean,
/**
 * In place of `settings`.
 */
scenario?: Scenario,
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
 * The lobby offers the challenge to anyone. Such a game is listed, and has a ready check.
 */
open?: boolean,
/**
 * A program may take that open challenge. False by default.
 */
open_to_programs?: boolean,
/**
 * Fixes the way that both teams decide.
 */
mode?: Mode,
/**
 * In `vote` mode, both teams must vote blind first. False by default.
 */
blind_votes?: boolean,
/**
 * Both teams are offered three moves on each board. False by default.
 */
adviser?: boolean, computer?: ComputerTeam,
/**
 * One side or both, which everyone with the game's address then plays. It needs a time for each turn.
 */
crowd?: Array<Side>,
/**
 * How many of a crowd may vote from one network address, in each turn. 600 by default.
 */
voters_per_address?: Whole,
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

export type Notice = {
/**
 * Counts its log's lines from 0, apart for each `side`.
 */
line: number,
/**
 * Unix time in milliseconds.
 */
at: number, kind: NoticeKind, author: Author, deed: Deed,
/**
 * As the author typed it.
 */
reason: string | null,
/**
 * The one team that is shown it, if not both are.
 */
side: Side | null,
/**
 * The author, in English.
 */
by: string,
/**
 * What was said; or in English what was done, reading on from `by`.
 */
text: string,
/**
 * The author and the deed as one English sentence.
 */
message: string, };

export type NoticeKind = "ruling" | "announcement" | "call" | "answer";

export type Offer = { matter: Agreement, by: Side, };

export type Official = { seat: SeatId, name: string, };

/**
 * How a stranger can get into an open challenge.
 */
export type OpenSeats = {
/**
 * The name of the captain who offers it.
 */
by: string,
/**
 * The side that has no captain yet. The invite `challenge` takes it.
 */
free: Side | null,
/**
 * The teams that ask for people. The invites `white` and `black` join them.
 */
asking: Array<Side>, };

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
muted: boolean,
/**
 * The seat's holder has said that it is one.
 */
program: boolean, };

/**
 * What is wrong with the text of a PGN game, whatever its moves.
 */
export type PgnFlaw = { "kind": "unclosed_tag" } | { "kind": "unclosed_comment" } | { "kind": "unopened_comment" } | { "kind": "unclosed_variation" } | { "kind": "unopened_variation" } | { "kind": "nested_too_deep", most: number, } | { "kind": "late_first_move", number: number, };

/**
 * A place in a PGN game.
 */
export type PgnPlace = { "kind": "before_first_move" } | { "kind": "at_move", number: number, } | { "kind": "after_move", number: MoveNumber, text: string, } | { "kind": "after_last_move" };

export type Phase = "waiting" | "playing" | "paused" | "over" | "aborted";

export type PieceKind = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export type Place = { "is": "game" } & Appointment | { "is": "waiting",
/**
 * False once the last round has been paired.
 */
more_rounds: boolean, } | { "is": "out", withdrawn: boolean, } | { "is": "over",
/**
 * By name. Teams that nothing separates share first place.
 */
winners: Array<string>, };

export type PlacedPiece = { piece: PieceKind, on: string, };

/**
 * Points, such as `6.5`: always a whole number of halves.
 */
export type Points = number;

/**
 * Why play cannot start from a position.
 */
export type PositionEnding = "checkmate" | "stalemate" | "insufficient_material" | "seventy_five_moves";

/**
 * Why a position cannot arise in chess.
 */
export type PositionFlaw = "empty_board" | "missing_king" | "too_many_kings" | "pawn_on_back_rank" | "castling_rights" | "en_passant_square" | "opposite_check" | "impossible_check" | "too_much_material" | "variant";

/**
 * A problem as the API sends it. A refused request changes nothing.
 */
export type ProblemView = { code: ErrorCode,
/**
 * In English, for a person to read.
 */
message: string, } & ({ "kind": "empty_text", of: TextKind, } | { "kind": "text_too_long", of: TextKind, most: number, } | { "kind": "bad_name", flaw: NameFlaw, } | { "kind": "not_a_link" } | { "kind": "voter_too_short", least: number, } | { "kind": "bad_crowd_vote" } | { "kind": "bad_push_device" } | { "kind": "key_too_short", least: number, } | { "kind": "key_too_long", most: number, } | { "kind": "bad_drawing", most: number, } | { "kind": "bad_board_number", most: number, } | { "kind": "line_too_long", most: number, } | { "kind": "bad_analysis_root" } | { "kind": "bad_vote_times" } | { "kind": "settings_beside_record" } | { "kind": "two_captains", team: string, } | { "kind": "member_name_taken", team: string, name: string, } | { "kind": "club_has_name", name: string, } | { "kind": "team_name_taken", name: string, } | { "kind": "placed_twice", name: string, } | { "kind": "bad_time" } | { "kind": "bad_range" } | { "kind": "not_an_archive" } | { "kind": "not_a_clubs_archive" } | { "kind": "not_a_backup" } | { "kind": "newer_backup" } | { "kind": "newer_archive" } | { "kind": "damaged_archive", detail: string, } | { "kind": "no_game_in_file" } | { "kind": "bad_diagram_fen", detail: string, } | { "kind": "bad_ids", most: number, } | { "kind": "bad_request", detail: string, } | { "kind": "body_too_slow" } | { "kind": "upload_too_slow" } | { "kind": "request_not_utf8" } | { "kind": "not_a_web_socket", detail: string, } | { "kind": "binary_message" } | { "kind": "bad_delay", most: number, } | { "kind": "showcase_in_challenge" } | { "kind": "bad_showcase", least: number, most: number, } | { "kind": "computer_on_own_side" } | { "kind": "bad_computer_level", most: number, } | { "kind": "level_needs_engine" } | { "kind": "bad_turn_limit", most: number, } | { "kind": "scenario_too_long", most: number, } | { "kind": "scenario_is_over" } | { "kind": "crowd_needs_turn_time" } | { "kind": "crowd_on_taken_side", side: Side, } | { "kind": "crowd_with_delay_or_adviser" } | { "kind": "bad_voters_per_address", most: number, } | { "kind": "bad_open_challenge" } | { "kind": "bad_round_length" } | { "kind": "bad_games_per_match", most: number, } | { "kind": "bad_round_count", most: number, } | { "kind": "bad_bye_points" } | { "kind": "repeated_tie_break" } | { "kind": "pairing_without_match" } | { "kind": "pairing_leaves_out", team: string, } | { "kind": "pairing_of_unknown", number: number, } | { "kind": "pairing_of_withdrawn", team: string, } | { "kind": "pairing_of_eliminated", team: string, } | { "kind": "paired_twice", team: string, } | { "kind": "bad_team_count", least: number, most: number, } | { "kind": "too_few_to_split" } | { "kind": "bad_score", most: number, } | { "kind": "game_was_aborted" } | { "kind": "game_is_final" } | { "kind": "other_team_to_move", side: Side, } | { "kind": "branch_not_live", branch: BranchId, board: Whole, } | { "kind": "no_such_spot", branch: BranchId, ply: number, } | { "kind": "bad_line_move", text: string, cause: BadMove, } | { "kind": "no_token" } | { "kind": "no_auth" } | { "kind": "no_seat_in_game" } | { "kind": "removed_from_game" } | { "kind": "no_seat_in_event" } | { "kind": "no_seat_in_club" } | { "kind": "not_the_host" } | { "kind": "needs_organiser_key" } | { "kind": "bad_invite" } | { "kind": "challenge_is_gone" } | { "kind": "challenge_is_taken" } | { "kind": "bad_code" } | { "kind": "name_is_not_free" } | { "kind": "challenge_is_for_people" } | { "kind": "for_members" } | { "kind": "for_captain" } | { "kind": "for_lead" } | { "kind": "for_arbiter" } | { "kind": "for_commentators" } | { "kind": "for_host" } | { "kind": "no_crowd" } | { "kind": "deleted_with_its_event" } | { "kind": "for_officials" } | { "kind": "for_organiser" } | { "kind": "for_club_members" } | { "kind": "only_the_host_creates" } | { "kind": "debrief_is_private" } | { "kind": "muted" } | { "kind": "not_on_an_arbiter" } | { "kind": "organiser_stays" } | { "kind": "no_abort_in_event" } | { "kind": "no_seat_move_in_event" } | { "kind": "no_renewal_in_event" } | { "kind": "others_readiness" } | { "kind": "mode_is_fixed" } | { "kind": "votes_make_the_draft" } | { "kind": "not_your_board" } | { "kind": "computer_is_off" } | { "kind": "no_such_game" } | { "kind": "no_such_event" } | { "kind": "no_such_club" } | { "kind": "no_such_exercise" } | { "kind": "not_in_event" } | { "kind": "no_such_team" } | { "kind": "no_such_person" } | { "kind": "no_such_member" } | { "kind": "no_such_table" } | { "kind": "game_not_in_event" } | { "kind": "no_such_route" } | { "kind": "no_such_turn", turn: number, latest: number, } | { "kind": "no_branch_to_draw", board: number, } | { "kind": "no_such_piece" } | { "kind": "wrong_method" } | { "kind": "vote_has_closed" } | { "kind": "other_ply", ply: Whole, now: number, } | { "kind": "taken_back_since" } | { "kind": "boards_changed" } | { "kind": "analysis_moved_on", board: number, } | { "kind": "line_is_gone" } | { "kind": "waiting_for_captains" } | { "kind": "waiting_for_earlier_game" } | { "kind": "game_is_paused" } | { "kind": "team_is_out", team: string, } | { "kind": "push_needs_slow_game" } | { "kind": "not_waiting_to_start" } | { "kind": "not_in_play" } | { "kind": "not_paused_by_captains" } | { "kind": "not_paused" } | { "kind": "whole_round_paused" } | { "kind": "no_rematch" } | { "kind": "not_decided" } | { "kind": "not_an_open_challenge" } | { "kind": "invite_exists" } | { "kind": "too_late_to_abort" } | { "kind": "no_clock" } | { "kind": "nothing_to_take_back" } | { "kind": "called_already" } | { "kind": "that_is_you" } | { "kind": "not_admitted", name: string, } | { "kind": "vote_not_open" } | { "kind": "votes_are_hidden" } | { "kind": "votes_are_shown" } | { "kind": "vote_open_already" } | { "kind": "not_the_voted_turn" } | { "kind": "resigning_needs_votes", votes: number, } | { "kind": "not_in_vote_mode" } | { "kind": "not_in_boards_mode" } | { "kind": "debrief_comes_later" } | { "kind": "review_comes_later" } | { "kind": "no_such_mark" } | { "kind": "no_adviser" } | { "kind": "engine_is_withheld" } | { "kind": "no_round_in_play" } | { "kind": "game_has_not_ended" } | { "kind": "match_needs_scores" } | { "kind": "other_round_is_next", round: number, } | { "kind": "round_follows_results" } | { "kind": "event_is_over" } | { "kind": "entries_closed" } | { "kind": "too_few_teams" } | { "kind": "too_few_teams_remain" } | { "kind": "all_rounds_played" } | { "kind": "format_is_fixed" } | { "kind": "nothing_to_end" } | { "kind": "too_many_for_a_match" } | { "kind": "club_exists" } | { "kind": "club_is_archived" } | { "kind": "no_event_to_repeat" } | { "kind": "event_has_been_started" } | { "kind": "cannot_let_in", detail: string, } | { "kind": "event_exists" } | { "kind": "round_in_play", round: number, } | { "kind": "address_has_voted", most: number, } | { "kind": "crowd_is_full", most: number, } | { "kind": "invite_is_full", most: number, } | { "kind": "team_is_full", most: number, } | { "kind": "too_many_devices", most: number, } | { "kind": "too_many_applicants" } | { "kind": "too_many_officials", most: number, } | { "kind": "too_many_entries", most: number, } | { "kind": "too_many_teams", most: number, } | { "kind": "club_is_full", most: number, } | { "kind": "match_is_full" } | { "kind": "log_is_full", mib: number, } | { "kind": "analysis_is_full", most: number, } | { "kind": "message_too_large", kib: number, } | { "kind": "upload_too_large", mib: number, } | { "kind": "club_too_large_to_move", mib: number, } | { "kind": "leaves_too_large" } | { "kind": "too_many_requests" } | { "kind": "too_many_games" } | { "kind": "too_many_bytes" } | { "kind": "too_many_messages" } | { "kind": "too_many_analysis_steps" } | { "kind": "too_many_actions" } | { "kind": "too_many_commands" } | { "kind": "disk_is_full" } | { "kind": "cannot_write_files", detail: string, } | { "kind": "database_is_silent" } | { "kind": "database_takes_no_writes" } | { "kind": "node_is_partitioned" } | { "kind": "damaged_log" } | { "kind": "reloading" } | { "kind": "failed" } | { "kind": "computer_is_busy" } | { "kind": "engine_is_busy" } | { "kind": "uploads_are_busy" } | { "kind": "drawing_is_busy" } | { "kind": "cannot_draw" } | Refusal | RosterProblem);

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
 * In `vote` mode, each turn begins with a vote in which members see only their own.
 */
blind: boolean,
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
 * What keeps play from going on. It goes on when there is none.
 */
holds: Array<Hold>,
/**
 * One of the holds is an official's, which the captains cannot lift.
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
queued: boolean,
/**
 * Once there is one. After a ruling it differs from the score on the boards.
 */
result: GameResult | null,
/**
 * The team that leads by more than all the chips on live branches.
 */
decided: Side | null,
/**
 * Set if the last branches were ruled on, and not played out.
 */
stopped: Stop | null, };

/**
 * What happened between two Unix times.
 */
export type ProgressReport = { name: string, from: number, to: number, played: Array<ResultRow>,
/**
 * Open and without a result at the end of the range.
 */
due: Array<ResultRow>,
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
 * A browser's subscription.
 */
export type PushDevice = { endpoint: string,
/**
 * These two in base64url.
 */
p256dh: string, auth: string,
/**
 * The page's origin. Push services ask for it, as the sender's address.
 */
site: string, };

export type PushKey = {
/**
 * A browser's `applicationServerKey`, in base64url.
 */
key: string, };

/**
 * All that a push carries. It may be read on a locked screen, so it has no move, no member and no word of the chat.
 */
export type PushMessage = { game: GameId,
/**
 * White's name and Black's.
 */
teams: [string, string], reminder: Reminder,
/**
 * The reminder in English.
 */
message: string, };

export type Quote = { name: string, text: string, };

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

/**
 * Why the rules refuse an entry, a setting or a file. A refused entry changes nothing.
 */
export type Refusal = { "kind": "game_is_over" } | { "kind": "timeout_out_of_turn", side: Side, } | { "kind": "board_is_empty", board: Whole, } | { "kind": "board_has_two_actions", board: Whole, } | { "kind": "board_needs_move", board: Board, } | { "kind": "bad_move_on_board", board: Board, text: string, cause: BadMove, } | { "kind": "no_draw_on_board", board: Board, } | { "kind": "selection_of_last_branch", board: Board, } | { "kind": "selection_shares_wrong", board: Board, rating: Rating, } | { "kind": "split_needs_first_move", board: Whole, } | { "kind": "split_without_free_board", board: Board, } | { "kind": "split_leaves_no_chip", board: Board, rating: Rating, } | { "kind": "split_repeats_move", board: Board, } | { "kind": "pass_to_same_board", board: Whole, } | { "kind": "pass_of_last_chip", board: Whole, } | { "kind": "chips_out_of_range", most: number, } | { "kind": "boards_out_of_range", most: number, } | { "kind": "start_is_not_fen", detail: string, } | { "kind": "start_is_illegal", flaw: PositionFlaw, } | { "kind": "start_is_over", ending: PositionEnding, } | { "kind": "base_time_out_of_range", seconds: string, } | { "kind": "increment_out_of_range", seconds: string, } | { "kind": "turn_time_out_of_range", seconds: string, } | { "kind": "clock_time_out_of_range" } | { "kind": "unexpected_json", detail: string, } | { "kind": "unexpected_json_field", path: string, detail: string, } | { "kind": "unknown_record_format", format: Whole, supported: Whole, } | { "kind": "entry_needs_one_field" } | { "kind": "in_log_entry", entry: number, refusal: Refusal, } | { "kind": "unknown_encoding", label: string, } | { "kind": "neither_record_nor_pgn" } | { "kind": "broken_pgn", place: PgnPlace, flaw: PgnFlaw, } | { "kind": "bad_pgn_move", number: MoveNumber, text: string, cause: BadMove, } | { "kind": "in_pgn", place: PgnPlace, refusal: Refusal, } | { "kind": "chess_variant", variant: string, } | { "kind": "unknown_pgn_notation", version: string, supported: string, } | { "kind": "tag_is_not_number", tag: string, } | { "kind": "branch_tags_lost" } | { "kind": "tag_disagrees_with_moves", tag: string, stated: string, actual: string, } | { "kind": "unreadable_mark", after: string, mark: string, } | { "kind": "second_selection_mark" } | { "kind": "second_split_mark" } | { "kind": "second_pass_mark" } | { "kind": "split_mark_disagrees", board: Board, } | { "kind": "end_mark_disagrees", board: Board, stated: string, actual: string, } | { "kind": "moves_after_end", board: Board, };

export type Registration = { invite: string, team: RosterTeam, };

/**
 * In the order in which they come in a turn.
 */
export type Reminder = "turn" | "vote" | "second_vote" | "deadline";

export type ResultRow = { round: number, table: number,
/**
 * Within its match, from 1.
 */
number: number, names: BySide<string>, forfeited: BySide<boolean>, deadline: number | null, game: EventGame, };

export type Review = {
/**
 * The lists are empty until it is done.
 */
engine: EngineWork, evaluators: Array<Evaluator>,
/**
 * In the order of play.
 */
marks: Array<MarkedMove>, operations: Array<JudgedOperation>, };

/**
 * The worst that the opponents can do at once.
 */
export type Risk = { "kind": "draw" } | { "kind": "mate", by: PieceKind, } | { "kind": "capture", by: PieceKind, target: PlacedPiece, answered: boolean, } | { "kind": "check", by: PieceKind, };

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
 * Set while the votes are hidden. A member then gets only their own, and no draft.
 */
blind_vote: BlindVote | null,
/**
 * Those with support, the earliest first.
 */
proposals: Array<Proposal>,
/**
 * Branchings that would settle a disagreement between two moves, with chips in proportion to the votes. Those
 * that the draft's Selection deals to the board are shared too.
 */
branchings: Array<Idea>,
/**
 * The team's one draft. It lacks nothing but moves to be legal.
 */
draft: Turn, drafters: Array<Drafter>,
/**
 * Two thirds are for resigning the game.
 */
votes_to_resign: boolean,
/**
 * The votes that a chip operation or a draw needs in `vote` mode.
 */
majority: number,
/**
 * The votes that resigning needs in `vote` mode.
 */
two_thirds: number, posts: Array<BoardAssignment>, ready: Array<SeatId>,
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
 * With a time for each turn, or for a team that beats the flag.
 */
rescue: AutoSend | null, };

/**
 * The position that an analysis board starts from.
 */
export type Root = { branch: BranchId, ply: number, fen: string, };

export type Roster = { teams: Array<RosterTeam>,
/**
 * The people without a team.
 */
unplaced: Array<Unplaced>,
/**
 * The encoding that the file was read in, such as `UTF-8` or `windows-1252`. A workbook has none.
 */
encoding: string | null, layout: RosterLayout, };

/**
 * What a column holds.
 */
export type RosterColumn = "skip" | "team" | "name" | "surname" | "member" | "list" | "captain" | "own_team";

/**
 * How a table is read: as a person has chosen, or else as suggested.
 */
export type RosterLayout = {
/**
 * Of a workbook.
 */
sheet: string | null,
/**
 * The number of the row of headings, or 0 if there is none. Only the rows below it are read.
 */
header: number, columns: Array<RosterColumn>,
/**
 * An empty team cell means the team above, as a merged cell does. Otherwise it means no team.
 */
fill_down: boolean, };

export type RosterMember = { name: string, captain: boolean, };

/**
 * The top of a file's table, and what it gives. With an `error` the roster holds nobody, and another layout may help.
 */
export type RosterPreview = { sheets: Array<string>, rows: Array<RosterRow>, roster: Roster, error: ProblemView | null, };

/**
 * Why a roster is refused. A `row` is numbered as a spreadsheet numbers it, and text from the file is shortened.
 */
export type RosterProblem = { "kind": "roster_unreadable", path: string, detail: string, } | { "kind": "roster_too_large", most_mib: number, } | { "kind": "not_a_roster" } | { "kind": "roster_has_no_team" } | { "kind": "too_many_cells", row: number, } | { "kind": "unclosed_quote", row: number, } | { "kind": "old_office_file" } | { "kind": "workbook_damaged" } | { "kind": "workbook_too_large" } | { "kind": "sheets_disagree", first: string, second: string, } | { "kind": "no_such_sheet", text: string, } | { "kind": "no_such_column", text: string, columns: number, } | { "kind": "unknown_column_kind", text: string, } | { "kind": "several_team_columns" } | { "kind": "no_name_column" } | { "kind": "cell_without_heading", row: number, text: string, } | { "kind": "unknown_captain_mark", row: number, text: string, } | { "kind": "cannot_deal", least: number, most: number, } | { "kind": "cell_is_no_name", row: number, text: string, flaw: NameFlaw, } | { "kind": "cell_is_formula_error", row: number, text: string, } | { "kind": "cell_lost_letter", row: number, text: string, } | { "kind": "cell_is_date", row: number, } | { "kind": "second_captain_in_row", row: number, team: string, captain: string, earlier_row: number, } | { "kind": "roster_has_too_many_members", row: number, team: string, most: number, } | { "kind": "roster_has_too_many_teams", row: number, most: number, } | { "kind": "too_many_unplaced", row: number, most: number, };

export type RosterRow = {
/**
 * As a spreadsheet numbers it.
 */
number: number,
/**
 * One for each column, shortened.
 */
cells: Array<string>, };

export type RosterTeam = { name: string, members: Array<RosterMember>, };

export type RoundDraft = { pairing: Pairing,
/**
 * A result has changed since it was made, and so has the pairing that the results would give.
 */
outdated: boolean, concerns: Array<DraftWarning>,
/**
 * The concerns, in English.
 */
warnings: Array<string>, };

export type RoundView = {
/**
 * These two are Unix times.
 */
opened: number, deadline: number | null, over: boolean, matches: Array<MatchView>,
/**
 * Without the teams that have a walkover in this round.
 */
byes: Array<TeamId>, };

/**
 * The rule that is broken. Several kinds of refusal share a code.
 */
export type RuleCode = "malformed" | "bad_settings" | "game_over" | "no_such_branch" | "conflicting_actions" | "missing_move" | "illegal_move" | "no_draw" | "bad_selection" | "no_free_board" | "bad_split" | "same_move" | "bad_pass" | "not_your_turn";

/**
 * What the arbiter can do in a game.
 */
export type Ruling = { "do": "start" } | { "do": "pause" } | { "do": "resume" } | { "do": "set_clock", side: Side, ms: number, } | { "do": "take_back", seq: number, } | { "do": "adjudicate" } & AdjudicationRequest | { "do": "captain", seat: SeatId, } | { "do": "mute", seat: SeatId, muted: boolean, } | { "do": "remove", seat: SeatId, } | { "do": "announce", text: string, } | { "do": "answer", side: Side, };

/**
 * A record to play on from.
 */
export type Scenario = { title: string,
/**
 * What is at stake, in up to 200 characters.
 */
text: string, record: GameRecord, };

/**
 * What a game that started from a scenario says of it.
 */
export type ScenarioCaption = { title: string, text: string, };

/**
 * A scenario with its picture.
 */
export type ScenarioView = { scenario: Scenario, to_move: Side, score: BySide<Points>, boards: Array<BoardSummary>, };

/**
 * What the overlay shows.
 */
export type Scene = { "show": "boards" } | { "show": "board", board: number,
/**
 * The branch to follow, also once it has ended. By default, the one that is live on that board.
 */
branch?: BranchId, } | { "show": "tree" } | { "show": "analysis", spot: Spot, shapes: Array<Shape>,
/**
 * Where the spot's line starts. The server sets it, so that a takeback leaves the scene whole.
 */
fen?: string, };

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
 * Names one person in a game, or in all the games of an event. Random, so that it tells nothing of who else has joined.
 */
export type SeatId = number;

/**
 * Who is in the game, as far as one person may know.
 */
export type SeatsView = { you: SeatId,
/**
 * In order of joining.
 */
people: Array<Person>,
/**
 * The audience has more people than are listed.
 */
more_audience: boolean, invites: Invites,
/**
 * The viewer's own room needs the captain's approval to enter.
 */
closed: boolean,
/**
 * The viewer's own team has asked for people in the lobby.
 */
asks_for_people: boolean,
/**
 * The viewer may delete the game.
 */
may_delete: boolean, };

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
 * The highest level that the computer can play: 3 without a chess engine, and 0 if it is switched off.
 */
computer_levels: number,
/**
 * It has a UCI engine. Without one, the built-in search evaluates.
 */
engine: boolean,
/**
 * Creating a game or an event needs the organiser's key, as a bearer token.
 */
needs_key: boolean,
/**
 * False for another device, where only the person at the server's computer creates games and events.
 */
may_create: boolean,
/**
 * For a page on that computer: the loopback port at which it gets the key to `/api/v1/host`.
 */
host_port: number | null, };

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
imported_turns: number,
/**
 * Set if those turns, or the starting position, are a scenario's.
 */
scenario: ScenarioCaption | null, time_control: TimeControl | null,
/**
 * After each team has played this many turns here, the live branches are ruled on.
 */
turn_limit: number | null,
/**
 * So they are as soon as a team cannot be caught.
 */
stop_when_decided: boolean,
/**
 * The lobby shows the game.
 */
listed: boolean,
/**
 * The creator plays, and holds no invite but their own team's.
 */
challenge: boolean,
/**
 * Anyone may take the challenge from the lobby.
 */
open: boolean,
/**
 * So may a program.
 */
open_to_programs: boolean,
/**
 * Play waits until both captains are ready.
 */
ready_check: boolean,
/**
 * The way that both teams must decide. Without it each captain chooses.
 */
mode: Mode | null,
/**
 * In `vote` mode, both teams must vote blind first.
 */
blind_votes: boolean,
/**
 * Both teams are offered moves.
 */
adviser: boolean,
/**
 * The level of a team that the computer plays.
 */
computer: BySide<number | null>,
/**
 * The sides that everyone with the game's address plays, by vote.
 */
crowd: BySide<boolean>,
/**
 * How many of a crowd may vote from one network address, in each turn.
 */
voters_per_address: number | null,
/**
 * The teams in which a program has had a seat during this game.
 */
programs: BySide<boolean>,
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

export type Stake = {
/**
 * Those of the team that decides.
 */
chances: number, board: Board, rating: Rating, fen: string,
/**
 * In UCI.
 */
last_move?: string, };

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
 * A pasted position, as a game can start from it.
 */
export type StartPosition = { fen: string,
/**
 * Where it differs from what was pasted.
 */
note: string | null, };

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
changes: State,
/**
 * The boards on which the turn has a waiting move.
 */
automatic?: Array<Whole>,
/**
 * A crowd's final one.
 */
tally?: Tally, };

export type Stop = { cause: StopCause,
/**
 * For each branch that was live then.
 */
bases: Array<BranchBasis>, };

export type StopCause = "turn_limit" | "decided";

/**
 * Work on the analysis boards.
 */
export type Study = { "do": "load", board: number, spot: Spot, } | { "do": "explore", at: Variation, } | { "do": "assess", at: Variation, assessment: Assessment | null, } | { "do": "prune", at: Variation, } | { "do": "restore" };

/**
 * A result for a branch that is still live at the deadline.
 */
export type Suggestion = { branch: BranchId, board: Board, chips: number, fen: string, result: Outcome,
/**
 * What it rests on, such as "the engine gives +3.2".
 */
basis: string, };

/**
 * How the votes for one turn stand.
 */
export type Tally = { ply: number, voters: number,
/**
 * The five leading ideas of each question, the best supported first.
 */
counts: Array<VoteCount>,
/**
 * What the votes give. A board without any has no move in it.
 */
turn: Turn, };

export type TeamDebrief = { side: Side, name: string, consent: Consent, findings: Array<Finding>, figures: Figures,
/**
 * At most three, in the order of play.
 */
turning_points: Array<TurningPoint>, members: Array<MemberDebrief>, turns: Array<TurnDebrief>, operations: Array<OperationDebrief>,
/**
 * The costliest first.
 */
overruled: Array<Overruled>, };

export type TeamDetails = {
/**
 * These two are for the organiser only.
 */
invite: string | null, code: string | null, members: Array<EventMember>, };

/**
 * A team's place in the event, for one of its members.
 */
export type TeamHome = { event: string, team: TeamId, name: string, you: SeatId, members: Array<EventMember>,
/**
 * Who can let applicants in: the captain, or while the captain is away, a deputy.
 */
lead: SeatId | null,
/**
 * Where the team's members should be now.
 */
place: Place,
/**
 * The game of `place`, if it has one.
 */
game: Appointment | null,
/**
 * The latest round's number, or 0.
 */
round: number, bye: boolean, withdrawn: boolean, finished: boolean, scheduled: number | null,
/**
 * The round's, in Unix time, while the team has a game to play in it.
 */
deadline: number | null, log: Array<Notice>, };

/**
 * Counts an event's teams from 0, in order of entry. That is also their seeding.
 */
export type TeamId = number;

export type TeamInvite = { name: string,
/**
 * It lets the team's members into the event, and so into each of its games.
 */
invite: string, };

/**
 * What a team's invite leads to.
 */
export type TeamRoster = { event: string, team: string, members: Array<EventMember>,
/**
 * The team's room is not closed, so anyone with the invite gets in.
 */
open: boolean, showcase: number | null, };

export type TeamView = { name: string, withdrawn: boolean,
/**
 * Empty unless the event shows them.
 */
members: Array<string>, };

/**
 * Where a term's points come from.
 */
export type TermSource = { "kind": "match", opponent: string, forfeit: boolean, } | { "kind": "bye" } | { "kind": "opponent", opponent: string, forfeit: boolean, missed_as_draws: boolean, } | { "kind": "own_for_bye" } | { "kind": "own_for_absence" } | { "kind": "own_for_forfeit", opponent: string, } | { "kind": "draws_for_bye" } | { "kind": "draws_for_absence" };

/**
 * Something that people type.
 */
export type TextKind = "message" | "reason" | "link";

/**
 * Between teams that are level on match points.
 */
export type TieBreak = "game_points" | "direct_encounter" | "sonneborn_berger" | "buchholz";

/**
 * What one round adds to a tie-break.
 */
export type TieBreakTerm = { points: number,
/**
 * In Sonneborn-Berger, the team's own result: with 0, 1 or 2, none, half or all of `points` counts.
 */
match_points: number | null, source: TermSource, };

export type TieBreakValue = { kind: TieBreak,
/**
 * `null` where it does not apply, as direct encounter does not to a team that is level with none.
 */
value: number | null,
/**
 * How it comes about, with its numbers.
 */
working: TieBreakWorking,
/**
 * The working, in English.
 */
explanation: string, };

export type TieBreakWorking = { "kind": "not_needed" } | { "kind": "not_met", teams: number, first: string, second: string, } | { "kind": "sum", of: TieBreak, terms: Array<TieBreakTerm>, total: number, };

/**
 * Each team's time, in seconds.
 */
export type TimeControl = { base_s: number,
/**
 * Added once for each move made in a turn.
 */
increment_s: number, } | { per_turn_s: number, };

export type Timing = { "when": "live" } | { "when": "late", turns: number, } | { "when": "after_game" } | { "when": "never" };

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
 * A move that cost much, or failing that, one that the team disagreed on.
 */
export type TurningPoint = { turn: number, board: Board,
/**
 * Before the turn.
 */
fen: string,
/**
 * Two after a Branching.
 */
played: Array<string>, marked: MarkedMove | null,
/**
 * For that board, the best supported first.
 */
proposals: Array<VotedIdea>,
/**
 * The last few lines before the turn was sent.
 */
chat: Array<Quote>, };

export type Unplaced = { name: string, };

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

export type VoteCount = { idea: Idea, votes: number,
/**
 * All the votes on that board's move. For a Pass or a Selection, all the turn's voters.
 */
of: number, };

export type VotedIdea = { idea: Idea, by: string, votes: number, reason: string | null, };

export type Walkover = {
/**
 * From 1: the round in which its other team has no match, once that round is paired.
 */
round: number | null, teams: [TeamId, TeamId], forfeited: [boolean, boolean], score: MatchScore, };

/**
 * A whole number of any size: one that is out of range is for its rule to refuse, not for the parser.
 */
export type Whole = number;
