//! An event as the public and its officials see it.

use branchess_protocol::{
    BracketNote, CreatedEvent, Deed, DeskView, DraftWarning, EventGame, EventView, Format, GameId, MatchView,
    Notice, NoticeKind, Official, OpenedMatch, OpenedRound, Phase, Problem, RoundDraft, RoundView, Standing,
    TeamDetails, TeamId, TeamView, Walkover,
};

use super::team::{members, team_invite};
use crate::{
    access::{Digest, Group},
    event::{
        EventSnapshot, EventState, Reports, Round, Visibility, can_pair_again,
        tournament::{ScoredRound, Tournament},
    },
    game::by_colour,
    log::Stamp,
};

/// An event with its results, as far as one viewer may have them.
#[derive(Clone, Copy)]
pub struct EventViewer<'a>(pub(super) EventSnapshot<'a>);

impl<'a> EventViewer<'a> {
    /// Only an official is spared the delay. A member sees the other tables as late as anyone.
    pub fn new(
        event: &'a EventState,
        reports: &'a Reports,
        token: Option<&Digest>,
        now: Stamp,
    ) -> Result<EventViewer<'a>, Problem> {
        let viewer = token.map(|token| event.holder(token)).transpose()?;
        let is_official = viewer.is_some_and(|person| person.group == Group::Officials);
        let visibility = if is_official { Visibility::Live } else { Visibility::Delayed };
        Ok(EventViewer(EventSnapshot { event, reports, now, visibility }))
    }

    pub fn is_live(&self) -> bool {
        self.0.visibility == Visibility::Live
    }

    /// For each table of the latest round, the game that it has reached.
    pub fn games_on_show(&self) -> Vec<GameId> {
        self.0.games_on_show()
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.0.tournament().standings()
    }

    /// At most how many games the holder of a token would create by opening a round now. A round that is
    /// scheduled has been counted.
    pub fn games_to_open(&self, token: &Digest) -> usize {
        let (event, teams) =
            (self.0.event, self.0.event.access.teams.len() - self.0.event.log.withdrawn.len());
        let can_open = event.check_organiser(token).is_ok()
            && event.log.scheduled.is_none()
            && self.0.games_under_way().is_empty();
        if can_open { teams / 2 * event.log.setup.scheme.games_per_match as usize } else { 0 }
    }

    /// How much of its scenario is stored again with each game.
    pub fn opening_bytes(&self) -> usize {
        serde_json::to_string(&self.0.event.log.opening).map_or(0, |text| text.len())
    }

    /// Its `tables` are left for the caller to fill.
    pub fn view(&self) -> EventView {
        let (EventState { log, access }, tournament) = (self.0.event, self.0.tournament());
        let teams = access.team_ids().zip(&tournament.teams).map(|(team, entrant)| TeamView {
            name: entrant.name.clone(),
            withdrawn: entrant.withdrawn,
            members: access
                .members(team)
                .filter(|_| log.setup.show_members)
                .map(|m| m.name.clone())
                .collect(),
        });
        let rounds = self.0.rounds().iter().zip(&tournament.rounds).zip(tournament.byes());
        let walkovers = tournament.walkovers().into_iter().map(|(round, unplayed)| Walkover {
            round: round.map(|index| index + 1),
            teams: unplayed.teams,
            forfeited: unplayed.forfeited,
            score: tournament.score(&unplayed),
        });
        let announcements =
            log.notices.iter().filter(|notice| notice.kind == NoticeKind::Announcement && self.shows(notice));
        EventView {
            id: log.id,
            setup: log.setup.clone(),
            teams: teams.collect(),
            planned_rounds: tournament.planned_rounds(),
            rounds: rounds
                .map(|((round, scored), byes)| self.round(round, scored, byes, &tournament))
                .collect(),
            bracket: tournament.bracket(),
            bracket_notes: tournament
                .contradictions()
                .into_iter()
                .map(|found| self.bracket_note(found))
                .collect(),
            walkovers: walkovers.collect(),
            bye_game_points: tournament.bye_game_points(),
            standings: tournament.standings(),
            tables: Vec::new(),
            scheduled: log.scheduled.map(|(at, _)| at),
            paused: self.is_paused(),
            paused_by: self.paused_by(),
            finished: tournament.is_finished(),
            announcements: announcements.cloned().collect(),
        }
    }

    /// Its `health` is left for the caller to fill.
    pub fn desk(&self, token: &Digest) -> Result<DeskView, Problem> {
        let (event, you, tournament) = (self.0.event, self.0.event.official(token)?, self.0.tournament());
        let EventState { log, access } = event;
        let invite = |group| access.invites.get(&group).filter(|_| event.is_organiser(you));
        let teams = access.team_ids().map(|team| TeamDetails {
            invite: invite(Group::Team(team)).map(|invite| invite.secret.clone()),
            code: invite(Group::Team(team)).and_then(|invite| invite.code.clone()),
            members: members(access, team),
        });
        let officials = access.group(Group::Officials);
        Ok(DeskView {
            event: self.view(),
            you: you.seat,
            officials: officials.map(|o| Official { seat: o.seat, name: o.author().to_string() }).collect(),
            teams: teams.collect(),
            audience_invite: invite(Group::Audience).map(|invite| invite.secret.clone()),
            registration_invite: log.registration.clone().filter(|_| event.is_organiser(you)),
            draft: self.draft(&tournament),
            can_pair_again: can_pair_again(&tournament),
            missed: log.missed,
            health: Vec::new(),
            log: log.notices.clone(),
            now: self.0.now.at,
        })
    }

    fn shows(&self, notice: &Notice) -> bool {
        self.is_live() || notice.at + self.0.delay() <= self.0.now.at
    }

    fn paused_by(&self) -> Option<Notice> {
        let log = &self.0.event.log;
        if !log.paused || !self.is_paused() {
            return None;
        }
        let is_pause = |deed: &Deed| matches!(deed, Deed::PauseRound { .. } | Deed::PauseAfterImport { .. });
        let notice = log.notices.iter().rfind(|notice| is_pause(&notice.deed))?;
        Some(Notice { reason: notice.reason.clone().filter(|_| self.shows(notice)), ..notice.clone() })
    }

    fn is_paused(&self) -> bool {
        let stages: Vec<_> =
            self.0.games_under_way().into_iter().filter_map(|game| self.0.stage(game)).collect();
        let waits_for_teams = stages.iter().any(|stage| stage.waits_for_teams)
            && stages.iter().all(|stage| stage.phase != Phase::Playing);
        !stages.is_empty() && (self.0.event.log.paused || waits_for_teams)
    }

    fn round(
        &self,
        round: &Round,
        scored: &ScoredRound,
        byes: Vec<TeamId>,
        tournament: &Tournament,
    ) -> RoundView {
        let matches = round.tables.iter().zip(&scored.matches).map(|(table, result)| {
            let games = (0..table.games.len()).map(|index| {
                let game = self.0.game(table, index);
                let points = game.score.map(|score| tournament.game_points([score.white, score.black]));
                EventGame { game_points: points.map(|points| by_colour(points, 0)), ..game }
            });
            let (teams, forfeited) = (table.teams, result.forfeited);
            MatchView { teams, games: games.collect(), forfeited, score: tournament.score(result) }
        });
        let (opened, deadline) = (round.opened.at, round.deadline);
        RoundView { opened, deadline, over: scored.is_over(), matches: matches.collect(), byes }
    }

    fn bracket_note(
        &self,
        (index, went_through, winner): (usize, Option<TeamId>, Option<TeamId>),
    ) -> BracketNote {
        let name =
            |team: Option<TeamId>| team.map_or("nobody".to_owned(), |team| self.0.event.team_name(team));
        let (round, went, won) = (index + 1, name(went_through), name(winner));
        let message =
            format!("A result of round {round} was changed later: {went} went through, but {won} has won.");
        BracketNote { round, went_through, winner, message }
    }

    fn draft(&self, tournament: &Tournament) -> Option<RoundDraft> {
        let (pairing, made_at) = self.0.event.log.draft.clone()?;
        let outdated = matches!(tournament.scheme.format, Format::Swiss | Format::Knockout)
            && self.0.results_changed_at().is_some_and(|at| at > made_at)
            && tournament.pair().is_ok_and(|fresh| fresh != pairing);
        let concerns = tournament
            .check(&pairing)
            .unwrap_or_else(|problem| vec![DraftWarning::Unplayable { problem: problem.into() }]);
        let warnings = concerns.iter().map(ToString::to_string).collect();
        Some(RoundDraft { pairing, outdated, concerns, warnings })
    }
}

/// For whoever has just created the event, or brought it from an archive.
pub fn created(event: &EventState, token: String) -> CreatedEvent {
    let teams = event.access.team_ids().filter_map(|team| team_invite(event, team));
    CreatedEvent { id: event.log.id, token, teams: teams.collect() }
}

/// For whoever has just opened it.
pub fn latest_round(event: &EventState) -> Result<OpenedRound, Problem> {
    let (round, name) = (event.log.rounds.last().ok_or(Problem::NoSuchTable)?, |team| event.team_name(team));
    let matches = round
        .tables
        .iter()
        .map(|table| OpenedMatch { teams: table.teams.map(name), games: table.games.clone() });
    let byes: Vec<String> = round.byes.iter().copied().map(name).collect();
    Ok(OpenedRound {
        round: event.log.rounds.len(),
        matches: matches.collect(),
        bye: byes.first().cloned(),
        byes,
    })
}
