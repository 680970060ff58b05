//! Keeps the page's types in step with the Rust ones. `UPDATE=1 cargo test -p branchess-protocol` rewrites them.

use std::{collections::BTreeMap, env, fs, path::Path};

use branchess_protocol::*;
use branchess_rules::Record;
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    macro_rules! visit {
        ($($root:ty),*) => { $(all.visit::<$root>();)* };
    }
    visit!(Message, Action, Control, ErrorBody, Record, GameView, Receipt, ServerInfo, InviteKind);
    visit!(NewGame, CreatedGame, GameList, InviteQuery, InviteView, JoinRequest, Joined);
    visit!(GameHistory, Debrief, Review, Attempt, AttemptResult, Advice, Exercise, EventHealth);
    visit!(NewEvent, CreatedEvent, EventList, NewRound, OpenedRound, Suggestion);
    visit!(RosterPreview, StartPosition, ScenarioView, PushKey, PushMessage);
    visit!(
        EventAction,
        EventReceipt,
        DeskView,
        ProgressReport,
        TeamRoster,
        EventSeat,
        TeamHome,
        Registration,
        CodeAnswer
    );
    visit!(FileGames, GameFromRecord, HostView);
    visit!(NewClub, CreatedClub, ClubStep, ClubReceipt, ClubInviteView, ClubSeat, ClubHome, ClubDesk);
    visit!(DealRequest, Deal, NewClubEvent, ExerciseAnswer, ClubProgress);

    let mut generated =
        "// Generated from the Rust types by `UPDATE=1 cargo test -p branchess-protocol`. Do not edit.\n"
            .to_owned();
    for line in all.by_name.values().flat_map(|declaration| [""].into_iter().chain(declaration.lines())) {
        generated += line.trim_end();
        generated += "\n";
    }

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web-client/src/protocol.ts");
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, &generated).expect("the file can be written");
    }
    let committed = fs::read_to_string(&path).expect("the file exists").replace("\r\n", "\n");
    assert!(committed == generated, "{} is out of date: see its first line", path.display());
}
