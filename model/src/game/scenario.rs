//! Reading the scenario that a game or an event is to start from.

use branchess_protocol::{Problem, Scenario, ScenarioCaption};
use branchess_rules::{Game, Record, Refusal};

use crate::text;

/// How many entries of a scenario are played into one game, or into all the games of one match.
const MOST_ENTRIES: usize = 400;

/// A scenario is the game as it stood after a turn, so rulings after its last are left out.
pub fn read(scenario: &Scenario, games: u32) -> Result<(ScenarioCaption, Game), Problem> {
    let game = Record::replay(scenario.record.get()).map_err(Refusal::from)?;
    let most = MOST_ENTRIES / games.max(1) as usize;
    if game.record().log.len() > most {
        return Err(Problem::ScenarioTooLong { most });
    }
    if game.state().over {
        return Err(Problem::ScenarioIsOver);
    }
    let game = game.after_turns(game.state().ply).unwrap_or(game);
    let (title, text) = (text::name(&scenario.title)?, text::reason(Some(&scenario.text))?);
    Ok((ScenarioCaption { title, text: text.unwrap_or_default() }, game))
}
