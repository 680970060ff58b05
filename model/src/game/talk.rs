//! Talking, pointing and analysing: in a team's room, and among the commentators.

use branchess_protocol::{Action, Focus, Problem, Scene, Shape, Spot, Study};
use branchess_rules::Whole;
use shakmaty::Square;

use super::{CommentaryFact, GameFact, GameScope, Seat, turn_decision};
use crate::{
    context::Context,
    room::{RoomFact, spots},
    text,
};

const MOST_SHAPES: usize = 32;

/// Whether this is a message that has been stored already.
pub(super) fn is_repeated(game: GameScope, actor: Seat, action: &Action) -> bool {
    let (keys, key) = match (action, actor.side()) {
        (Action::Chat { key: Some(key), .. }, Some(side)) => (&game.state.rooms[side].keys, key),
        (Action::Commentary { key: Some(key), .. }, _) => (&game.state.commentary.keys, key),
        (Action::CallArbiter { key: Some(key), .. }, _) => (&game.state.arbiter.keys, key),
        _ => return false,
    };
    keys.has(actor.seat, key)
}

pub(super) fn chat(
    game: GameScope,
    actor: Seat,
    text: &str,
    about: Option<&Spot>,
    key: Option<&str>,
) -> Result<Vec<GameFact>, Problem> {
    let (side, (text, ply, about)) = (actor.own_side()?, line(game, text, about)?);
    Ok(vec![GameFact::Room(
        side,
        RoomFact::Said { seat: actor.seat, name: actor.name.clone(), text, ply, about, key: text::key(key)? },
    )])
}

pub(super) fn comment(
    game: GameScope,
    actor: Seat,
    text: &str,
    about: Option<&Spot>,
    key: Option<&str>,
) -> Result<Vec<GameFact>, Problem> {
    check_commentator(actor)?;
    let (text, ply, about) = line(game, text, about)?;
    Ok(vec![GameFact::Commentary(CommentaryFact::Said {
        name: actor.name.clone(),
        text,
        ply,
        about,
        key: text::key(key)?,
    })])
}

/// Where someone looks is not stored, so there is no fact.
pub(super) fn check_focus(actor: Seat, focus: &Focus) -> Result<Vec<GameFact>, Problem> {
    actor.own_side()?;
    spots::check_board(focus.board)?;
    spots::check_line(focus.analysis.as_deref().unwrap_or_default()).map(|()| Vec::new())
}

/// Nor is a drawing.
pub(super) fn check_drawing(
    game: GameScope,
    actor: Seat,
    spot: &Spot,
    shapes: &[Shape],
    context: &Context,
) -> Result<Vec<GameFact>, Problem> {
    if turn_decision(game, actor.own_side()?, context).is_blind() && !shapes.is_empty() {
        return Err(Problem::VotesAreHidden);
    }
    spots::check_spot(&game.play.game, spot)?;
    check_shapes(shapes).map(|()| Vec::new())
}

pub(super) fn set_voice_link(actor: Seat, link: Option<&str>) -> Result<Vec<GameFact>, Problem> {
    Ok(vec![GameFact::Room(actor.own_side()?, RoomFact::VoiceLink(link.map(text::link).transpose()?))])
}

pub(super) fn allow_names(game: GameScope, actor: Seat, allowed: bool) -> Result<Vec<GameFact>, Problem> {
    let side = actor.own_side()?;
    let is_new = game.rooms[side].allowing_names.contains(&actor.seat) != allowed;
    Ok(is_new
        .then_some(GameFact::Room(side, RoomFact::NamesAllowed(actor.seat, allowed)))
        .into_iter()
        .collect())
}

/// There is a fact only if something has happened since the last.
pub(super) fn mark_seen(game: GameScope, actor: Seat) -> Result<Vec<GameFact>, Problem> {
    let side = actor.own_side()?;
    let (step, line) = (game.play.milestones.last(), game.rooms[side].chat.last());
    let latest = step.map(|step| step.at).max(line.map(|line| line.at));
    let is_new = game.seen_at(actor).is_some_and(|seen| Some(seen) < latest);
    Ok(Vec::from_iter(is_new.then_some(GameFact::Room(side, RoomFact::Seen(actor.seat)))))
}

pub(super) fn study(game: GameScope, actor: Seat, step: &Study) -> Result<Vec<GameFact>, Problem> {
    let side = actor.own_side()?;
    let facts = game.rooms[side].analysis.decide(&game.play.game, actor.seat, step)?;
    Ok(facts.into_iter().map(|(board, fact)| GameFact::Room(side, RoomFact::Study(board, fact))).collect())
}

pub(super) fn steer(game: GameScope, actor: Seat, scene: &Scene) -> Result<Vec<GameFact>, Problem> {
    check_commentator(actor)?;
    let mut scene = scene.clone();
    match &mut scene {
        Scene::Boards | Scene::Tree => {}
        Scene::Board { board, branch } => {
            spots::check_board(*board)?;
            let (boards, number) = (&game.play.game, Whole((*board).into()));
            if let Some(branch) = branch.filter(|&id| boards.moves_to(id).is_none()) {
                return Err(Problem::NoSuchSpot { branch, ply: boards.state().ply });
            }
            let live = boards.live().find(|live| Whole::from(live.board) == number);
            *branch = branch.or(live.map(|live| live.id));
        }
        Scene::Analysis { spot, shapes, fen } => {
            check_shapes(shapes)?;
            let (root, line) = spots::check_spot(&game.play.game, spot)?;
            (*fen, spot.line) = (Some(root.fen), line);
        }
    }
    Ok(vec![GameFact::Commentary(CommentaryFact::Steered(scene))])
}

/// The text, the ply, and the position that it is about. A spot that is wrong is dropped, since the text matters more.
fn line(game: GameScope, text: &str, about: Option<&Spot>) -> Result<(String, u32, Option<Spot>), Problem> {
    let about = about.filter(|spot| spots::check_spot(&game.play.game, spot).is_ok());
    Ok((text::message(text)?, game.play.game.state().ply, about.cloned()))
}

fn check_commentator(actor: Seat) -> Result<(), Problem> {
    actor.kind.side().map_or(Ok(()), |_| Err(Problem::ForCommentators))
}

fn check_shapes(shapes: &[Shape]) -> Result<(), Problem> {
    let is_on_the_board =
        |Shape { from, to }: &Shape| from.parse::<Square>().is_ok() && to.parse::<Square>().is_ok();
    if shapes.len() > MOST_SHAPES || !shapes.iter().all(is_on_the_board) {
        return Err(Problem::BadDrawing { most: MOST_SHAPES });
    }
    Ok(())
}
