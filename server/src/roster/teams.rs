//! The roster as it fills, and the rules that hold whatever the file's layout.

use branchess_protocol::{Problem, Roster, RosterMember, RosterTeam};

use super::{
    grid::{Row, quoted},
    names,
    workbook::DATE,
};
use crate::game::text;

const MOST_TEAMS: usize = 256;
pub(super) const MOST_MEMBERS: usize = 50;
const FORMULA_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"];

#[derive(Default)]
pub(super) struct Teams(Vec<Team>);

struct Team {
    name: Name,
    members: Vec<Name>,
    /// An index in `members`, and the row that says so.
    captain: Option<(usize, usize)>,
}

struct Name {
    text: String,
    lower_case: String,
    /// Where it first stands.
    row: usize,
}

impl Teams {
    pub(super) fn enter(&mut self, row: &Row, team: &str) -> Result<(), Problem> {
        self.team(row, team).map(drop)
    }

    /// The name may carry a captain's mark of its own.
    pub(super) fn add(&mut self, row: &Row, team: &str, name: &str, captain: bool) -> Result<(), Problem> {
        let team = self.team(row, team)?;
        let (name, marked) = names::unmarked(name);
        let (name, shown) = (Name::new(row, name)?, quoted(&team.name.text));
        if let Some(earlier) = team.members.iter().find(|member| member.lower_case == name.lower_case) {
            return Err(row.problem(format!(
                "{} is already in {shown}, in row {}. Delete one, or add an initial to tell them apart.",
                quoted(&name.text),
                earlier.row
            )));
        }
        if team.members.len() == MOST_MEMBERS {
            return Err(row.problem(format!("{shown} has more than {MOST_MEMBERS} members. Split the team.")));
        }
        team.members.push(name);
        if captain || marked { team.appoint(row, team.members.len() - 1) } else { Ok(()) }
    }

    /// Makes a member captain by name, as a Captain column may.
    pub(super) fn appoint(&mut self, row: &Row, team: &str, name: &str) -> Result<(), Problem> {
        let team = self.team(row, team)?;
        let wanted = names::unmarked(name).0.to_lowercase();
        let member = team.members.iter().position(|member| member.lower_case == wanted).ok_or_else(|| {
            row.problem(format!(
                "{} does not say who is captain. Write \"yes\" or a member's name, or leave it empty.",
                quoted(name)
            ))
        })?;
        team.appoint(row, member)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|team| team.name.text == name)
    }

    pub(super) fn has_members(&self, name: &str) -> bool {
        self.0.iter().any(|team| team.name.text == name && !team.members.is_empty())
    }

    pub(super) fn finish(self) -> Result<Roster, Problem> {
        if self.0.is_empty() {
            return Err(Problem::malformed(
                "There is no team in this roster. Write one team a line, or rows under \"Team, Name, Captain\".",
            ));
        }
        Ok(Roster { teams: self.0.into_iter().map(Team::finish).collect() })
    }

    fn team(&mut self, row: &Row, name: &str) -> Result<&mut Team, Problem> {
        let name = Name::new(row, name)?;
        let index = self.0.iter().position(|team| team.name.lower_case == name.lower_case);
        match index.map(|index| &self.0[index].name) {
            Some(earlier) if earlier.text != name.text => {
                return Err(row.problem(format!(
                    "{} differs only in case from {} in row {}. Spell them alike, or rename one team.",
                    quoted(&name.text),
                    quoted(&earlier.text),
                    earlier.row
                )));
            }
            Some(_) => {}
            None if self.0.len() == MOST_TEAMS => {
                return Err(row.problem(format!("there are more than {MOST_TEAMS} teams. Split the event.")));
            }
            None => self.0.push(Team { name, members: Vec::new(), captain: None }),
        }
        let index = index.unwrap_or(self.0.len() - 1);
        Ok(&mut self.0[index])
    }
}

impl Team {
    fn appoint(&mut self, row: &Row, member: usize) -> Result<(), Problem> {
        match *self.captain.get_or_insert((member, row.number)) {
            (captain, since) if captain != member => Err(row.problem(format!(
                "{} already has a captain, {} in row {since}. Mark only one.",
                quoted(&self.name.text),
                quoted(&self.members[captain].text)
            ))),
            _ => Ok(()),
        }
    }

    fn finish(self) -> RosterTeam {
        let captain = self.captain.map(|(index, _)| index);
        let member =
            |(index, name): (usize, Name)| RosterMember { name: name.text, captain: captain == Some(index) };
        RosterTeam {
            name: self.name.text,
            members: self.members.into_iter().enumerate().map(member).collect(),
        }
    }
}

impl Name {
    fn new(row: &Row, written: &str) -> Result<Name, Problem> {
        let retype =
            |why: &str| row.problem(format!("{} cannot be a name. {why} Type it again.", quoted(written)));
        if written == DATE {
            return Err(row.problem("a name has become a date. Format the cell as text, and type it again."));
        } else if FORMULA_ERRORS.contains(&written) {
            return Err(retype("It is a formula's error."));
        } else if written.contains(char::REPLACEMENT_CHARACTER) {
            return Err(retype("A letter was lost when the file was saved."));
        }
        let text = text::name(&written.replace('\n', " ")).map_err(|problem| retype(&problem.message))?;
        Ok(Name { lower_case: text.to_lowercase(), text, row: row.number })
    }
}
