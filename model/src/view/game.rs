//! A game as the public and its seats see it.

use branchess_protocol::{
    BoardSummary, GameHealth, GameHistory, GameResult, GameSummary, InviteKind, InviteView, Invites, Joined,
    Problem, Role, Seq, Setup, Step, Tally,
};
use branchess_rules::{Branch, BySide, Game, Millis, Points, Refusal, Side, Status, Whole, Words, say};

use crate::game::team_names::shown_names;
use crate::{
    access::{Digest, Entry, join},
    context::Context,
    game::{GameLog, GameScope, PastTurn, Seat},
};

/// A socket is pinged every 5 s, so one that has missed two answers is as good as gone.
const RESPONSIVE: Millis = 12_000;

/// A copy of the game as one viewer has it, to be written out as a file or a picture.
pub struct Export {
    pub seq: Seq,
    pub game: Game,
    pub setup: Setup,
    pub result: Option<GameResult>,
    /// The Unix time of the first turn that was played here, or before that of the game's creation.
    pub began_at: Millis,
    /// Those in `setup` include the English names of a computer team and a crowd.
    own_names: BySide<Option<String>>,
    /// For each turn, the boards on which it has a waiting move, and a crowd's tally.
    notes: Vec<(Vec<Whole>, Option<Box<Tally>>)>,
}

impl Export {
    /// The teams' names for a picture, which has no other place to say where a program plays.
    pub fn marked_names(&self, words: Words) -> BySide<Option<String>> {
        let names = shown_names(&Setup { names: self.own_names.clone(), ..self.setup.clone() }, words);
        BySide::from_fn(|side| match (names[side].clone(), self.setup.programs[side]) {
            (name, true) => {
                Some(say!(words, "{name} (program)", name = name.unwrap_or_else(|| words.side(side))))
            }
            (name, false) => name,
        })
    }
}

/// The game as a viewer has it, and the uptime that their clocks stand at. Only a seat is spared the delay.
pub fn seen_with<'a>(
    game: GameScope<'a>,
    token: Option<&Digest>,
    now: Millis,
) -> Result<(&'a GameLog, Millis), Problem> {
    match token {
        Some(token) => game.holder(token).map(|_| (&*game.state.play, now)),
        None => Ok((game.state.public(), now.saturating_sub(game.play.delay()))),
    }
}

/// A host has no seat, so here the arbiter's invite lifts the delay as a token does.
pub fn exported<'a>(game: GameScope<'a>, token: Option<&Digest>) -> Result<&'a GameLog, Problem> {
    match token {
        Some(secret) if game.is_arbiters_invite(secret) => Ok(&game.state.play),
        _ => seen_with(game, token, 0).map(|(play, _)| play),
    }
}

pub fn export(game: GameScope, token: Option<&Digest>) -> Result<Export, Problem> {
    let play = exported(game, token)?;
    let first_turn = play.milestones.iter().find(|milestone| milestone.ply > play.setup.imported_turns);
    let (setup, began_at) = (play.shown_setup(), first_turn.map_or(game.created_at(), |turn| turn.at));
    let notes = play.turns.iter().map(PastTurn::notes).collect();
    Ok(Export {
        seq: play.seq,
        game: play.game.clone(),
        setup,
        result: play.result(),
        began_at,
        own_names: play.setup.names.clone(),
        notes,
    })
}

/// It plays the game through again, which may take a while.
pub fn history(Export { seq, game, notes, .. }: &Export) -> Result<GameHistory, Refusal> {
    let mut again = Game::new(game.record().settings.clone())?;
    let start = again.state().clone();
    let steps = game.record().log.iter().map(|entry| {
        let notes = notes.get(again.state().ply as usize).filter(|_| entry.is_turn());
        let (automatic, tally) = notes.cloned().unwrap_or_default();
        Ok(Step { entry: entry.clone(), automatic, tally, changes: again.play(entry)? })
    });
    Ok(GameHistory { seq: *seq, start, steps: steps.collect::<Result<_, Refusal>>()? })
}

/// The live game, to suggest results on.
pub fn for_arbiter(game: GameScope, token: &Digest) -> Result<Export, Problem> {
    match game.holder(token)?.kind {
        InviteKind::Arbiter => export(game, Some(token)),
        _ => Err(Problem::ForArbiter),
    }
}

/// What joining with an invite would give.
pub fn invite(game: GameScope, invite: &str, context: &Context) -> Result<InviteView, Problem> {
    game.check_challenge_stands(invite)?;
    if let Some((person, shares_seat)) = join::owner_of(game.access, invite, context) {
        let seat = game.seat(person.seat)?;
        return Ok(InviteView {
            role: game.role(seat),
            side: seat.kind.side(),
            name: Some(seat.name.clone()),
            shares_seat,
        });
    }
    let kind = game.kind_of(game.group_invited_by(invite)?).ok_or(Problem::BadInvite)?;
    let role = match (join::entry(game.access, game.group(kind), "")?, kind.side()) {
        (Entry::Applied, _) => Role::Applicant,
        (_, Some(side)) => game.captain(side).map_or(Role::Captain, |_| Role::Member),
        _ if kind == InviteKind::Arbiter => Role::Arbiter,
        _ => Role::Audience,
    };
    Ok(InviteView { role, side: kind.side(), name: None, shares_seat: false })
}

pub fn joined(game: GameScope, token: String) -> Result<Joined, Problem> {
    let seat = game.holder(&Digest::of(&token))?;
    Ok(Joined {
        token,
        role: game.role(seat),
        side: seat.kind.side(),
        seat: seat.seat,
        invites: invites_of(game, seat),
    })
}

/// Every invite, for whoever has just created the game.
pub fn first_invites(game: GameScope) -> Invites {
    invites(game, |_, _| true)
}

/// The invites that the viewer may hand on. Nobody on a team ever gets the other team's.
pub(super) fn invites_of(game: GameScope, viewer: Seat) -> Invites {
    let (challenge, role) = (game.play.setup.challenge, game.role(viewer));
    let shown = invites(game, |kind, once| match role {
        Role::Applicant => false,
        _ if kind == viewer.kind => true,
        // An event's links are the organiser's to hand out.
        Role::Arbiter => !challenge && !game.is_in_an_event(),
        Role::Captain => challenge && (kind.side().is_none() || once),
        Role::Member | Role::Audience => false,
    });
    Invites { own_seat: viewer.transfer.as_ref().map(|transfer| transfer.secret.clone()), ..shown }
}

/// `is_shown` is also told whether the invite works only once.
fn invites(game: GameScope, is_shown: impl Fn(InviteKind, bool) -> bool) -> Invites {
    let mut invites = Invites::default();
    for kind in InviteKind::ALL {
        let invite = game.access.invites.get(&game.group(kind)).filter(|invite| is_shown(kind, invite.once));
        let Some(invite) = invite else { continue };
        let place = match kind {
            _ if invite.once => &mut invites.challenge,
            InviteKind::White => &mut invites.white,
            InviteKind::Black => &mut invites.black,
            InviteKind::Audience => &mut invites.audience,
            InviteKind::Arbiter => &mut invites.arbiter,
        };
        *place = Some(invite.secret.clone());
    }
    invites
}

/// The game's line in the lobby and on its event's pages.
pub(super) fn summary(play: &GameLog) -> GameSummary {
    let state = play.game.state();
    let shown: Vec<&Branch> = if state.over {
        let last = state.branches.iter().filter(|branch| branch.ended_ply == Some(state.ply));
        last.filter(|branch| !matches!(branch.status, Status::Split | Status::Selected)).collect()
    } else {
        play.game.live().collect()
    };
    GameSummary {
        id: play.id,
        setup: play.shown_setup(),
        phase: play.phase(),
        ply: state.ply,
        to_move: state.to_move,
        score: score(play),
        result: play.result(),
        boards: shown.into_iter().map(BoardSummary::from).collect(),
        open_seats: None,
    }
}

/// The game's line in its event's control room.
pub fn health(game: GameScope, context: &Context) -> GameHealth {
    let (play, now, attendance) = (&game.play, context.stamp.uptime, &context.attendance);
    let teams = BySide::from_fn(|side| game.lineup(side, attendance).members);
    let is_responsive =
        |&&seat: &&_| attendance.socket(seat).is_some_and(|socket| socket.silent_ms < RESPONSIVE);
    GameHealth {
        id: play.id,
        phase: play.phase(),
        holds: play.progress(now).holds,
        ply: play.game.state().ply,
        to_move: play.game.state().to_move,
        boards: play.game.live().count(),
        score: score(play),
        result: play.result(),
        clock: play.clock_view(now),
        waiting_ms: now.saturating_sub(play.turn_began),
        online: BySide::from_fn(|side| teams[side].iter().filter(is_responsive).count()),
        silent_ms: teams.map(|team| attendance.silence_ms(&team)),
        calls: Side::BOTH.into_iter().filter_map(|side| game.arbiter.waiting_call(side).cloned()).collect(),
    }
}

fn score(play: &GameLog) -> BySide<Points> {
    play.result().map_or(play.game.state().score, |result| result.score)
}
