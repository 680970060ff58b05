//! The words that rosters use, in the main European languages and in Armenian. Case, accents and punctuation do not matter.

use std::{collections::HashMap, sync::LazyLock};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::grid::Row;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyword {
    Team,
    /// Stands for the team where no column is headed Team.
    Group,
    /// Stands for the team where there is no Group either.
    Club,
    Name,
    Member,
    Members,
    FirstName,
    LastName,
    Captain,
    Role,
    Email,
    /// A role that is neither captain nor plain member.
    Deputy,
    /// Heads a column that surely holds no members.
    Detail,
    Total,
    /// Marks the row of a gradebook that is nobody's.
    Maximum,
    NoTeam,
}

#[rustfmt::skip]
const WORDS: [(Keyword, &str); 16] = [
    (Keyword::Team, "team teams teamname squad mannschaft mannschaften mannschaftsname équipe équipes equipo equipos \
        equipa squadra squadre ploeg teamnaam drużyna drużyny zespół tým týmu tím družstvo csapat lag lagnamn hold \
        holdnavn joukkue echipa takım ekipa komanda команда команды команди отбор ομάδα թիմ թիմի թիմեր"),
    (Keyword::Group, "group groups gruppe groupe grupo gruppo groep grupa grupp skupina группа група teamno teamnr \
        teamnumber teamid room խումբ"),
    (Keyword::Club, "club klub clube verein school schule école escuela scuola escola szkoła class klasse classe clase \
        klasa company firma department house table клуб школа класс curso ակումբ դպրոց դասարան"),
    (Keyword::Name, "name fullname displayname nom nombre nome naam navn namn nimi név nume jméno meno adsoyad \
        imięinazwisko vorundnachname nometprénom nomprénom prénomnom nombreyapellidos nombresyapellidos \
        apellidosynombre apellidosynombres nombres фиоученика фиоучащегося nomeecognome \
        firstandlastname фио піб имяифамилия фамилияимя ονοματεπώνυμο անունազգանուն ազգանունանուն աահ \
        անունազգանունհայրանուն ազգանունանունհայրանուն"),
    (Keyword::Member, "member player participant student pupil person employee attendee board teammate playername \
        membername studentname mitglied spieler spielerin spielername teilnehmer schüler brett membre joueur joueuse \
        élève miembro jugador jugadora participante alumno integrante membro giocatore partecipante alunno jogador \
        aluno lid speler deelnemer leerling zawodnik gracz uczestnik członek uczeń hráč člen játékos spelare spiller \
        medlem pelaaja jucător oyuncu игрок игрока участник участника ученик гравець учасник παίκτης \
        alumna alumnoa estudiante ученица ученика учащийся учащегося աշակերտ աշակերտի անդամ մասնակից խաղացող"),
    (Keyword::Members, "members players participants students pupils people names roster lineup mitglieder \
        teammitglieder namen membres joueurs élèves noms miembros jugadores participantes alumnos integrantes membri \
        giocatori partecipanti membros jogadores alunos leden spelers deelnemers zawodnicy gracze członkowie skład \
        hráči členové игроки участники состав гравці учасники alumnas alumnado estudiantes ученики учащиеся \
        աշակերտներ անդամներ մասնակիցներ խաղացողներ անուններ"),
    (Keyword::FirstName, "first firstname given givenname forename vorname prénom voornaam imię förnamn fornavn etunimi \
        keresztnév prenume křestní имя ім'я όνομα անուն անունը"),
    (Keyword::LastName, "last lastname surname family familyname nachname familienname zuname famille apellido \
        apellidos cognome sobrenome apelido achternaam nazwisko příjmení priezvisko efternamn etternavn efternavn \
        sukunimi vezetéknév soyad фамилия прізвище επώνυμο ազգանուն ազգանունը"),
    (Keyword::Captain, "captain capt cpt cap iscaptain teamcaptain leader lead teamleader kapitän kapitaen kapitänin \
        mannschaftsführer teamleiter capitaine chef capitán capitana capitano capitão capitã aanvoerder kapitein \
        kapitan kapitány kapten kaptajn kaptein kapteeni căpitan kaptan капитан капітан αρχηγός ավագ"),
    (Keyword::Role, "role rolle funktion fonction rol ruolo função papel rola funkcja roll rooli szerep роль"),
    (Keyword::Deputy, "vice vicecaptain deputy reserve substitute sub ersatz ersatzspieler remplaçant suplente riserva \
        rezerwowy запасной փոխավագ"),
    (Keyword::Email, "email emailaddress mail courriel correo почта"),
    (Keyword::Detail, "phone telephone tel telefon teléfono телефон id nr \
        number seed rating elo рейтинг city country note notes comment comments remarks notizen bemerkung timestamp"),
    (Keyword::Total, "total totals subtotal grandtotal sum count summe gesamt insgesamt anzahl totale totaal razem suma \
        celkem összesen totalt yhteensä итого всего разом ընդամենը"),
    (Keyword::Maximum, "pointspossible maxpoints maximumpoints"),
    (Keyword::NoTeam, "nogroup nogroups noteam notinagroup none n/a unassigned ungrouped keinegruppe aucungroupe \
        singrupo нетгрупп"),
];

const YES: &str = "yes y x c k true ja j wahr oui o vrai sí si s sim verdadero vero verdadeiro waar tak prawda ano igen \
                   kyllä da evet да так истина х к ναι այո 1 1.0 + * ✓ ✔ ✅ ☑ ☒ √ × ★ ⭐ ©";
const NO: &str = "no n false none n/a nein falsch non faux falso não nee onwaar nie fałsz ne nem nej nei ei nu hayır \
                  нет ні ложь όχι ոչ 0 0.0 - – — ☐ ❌";

/// Keywords that people are called too.
const ALSO_NAMES: &str = "board brett first last lid meno nimi person player";

/// These add nothing to a heading such as `Nom de l'équipe`.
const FILLERS: &str = "s the of is your what full de du d l del della da do des der van completo complet volledige \
                       primer segundo nazwa nazev название назва";

static BY_SPELLING: LazyLock<HashMap<String, Keyword>> = LazyLock::new(|| {
    let spellings =
        |(word, list): (Keyword, &'static str)| list.split(' ').map(move |one| (parts(one).concat(), word));
    WORDS.into_iter().flat_map(spellings).collect()
});

/// The runs of letters, in lower case and without accents.
fn parts(text: &str) -> Vec<String> {
    let plain: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    plain.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

/// What a whole cell says, apart from digits and a remark in brackets.
pub(super) fn meaning(text: &str) -> Option<Keyword> {
    mention(text).and_then(|(word, is_all)| is_all.then_some(word))
}

pub(super) fn is_also_a_name(text: &str) -> bool {
    parts(text).iter().all(|part| ALSO_NAMES.split(' ').any(|name| name == part))
}

/// The keyword in a cell such as `Which team are you on?`, and whether that is all that it says.
pub(super) fn mention(text: &str) -> Option<(Keyword, bool)> {
    let parts = parts(Some(text).filter(|text| text.len() <= 100)?.split(['(', '[']).next()?);
    if let Some(&word) = BY_SPELLING.get(&parts.concat()) {
        return Some((word, true));
    }
    let telling = parts.iter().filter(|&part| !FILLERS.split(' ').any(|filler| filler == part));
    let mut words: Vec<Keyword> = telling.clone().filter_map(|part| BY_SPELLING.get(part).copied()).collect();
    let is_all = words.len() == telling.count();
    // The most telling word decides: `Team member's first name` is a first name.
    for weak in [Keyword::Name, Keyword::Team, Keyword::Member, Keyword::Members] {
        if words.iter().any(|&word| word != weak) {
            words.retain(|&word| word != weak);
        }
    }
    match words[..] {
        [Keyword::Members] if parts == ["team", "names"] => Some((Keyword::Team, true)),
        // `Last access` is no name.
        [Keyword::FirstName | Keyword::LastName] if !is_all => None,
        [Keyword::FirstName, Keyword::LastName] | [Keyword::LastName, Keyword::FirstName] if is_all => {
            Some((Keyword::Name, true))
        }
        [word] => Some((word, is_all)),
        _ => None,
    }
}

/// Whether a cell says that this is the captain, if it says either.
pub(super) fn captain_mark(text: &str) -> Option<bool> {
    let bare = text.trim_matches(['(', ')', '[', ']', ' ', '\u{fe0f}']).to_lowercase();
    let is_among = |marks: &str| marks.split(' ').any(|mark| mark == bare);
    match meaning(&bare) {
        word if is_among(YES) || word == Some(Keyword::Captain) => Some(true),
        Some(Keyword::Member | Keyword::Deputy) => Some(false),
        _ => (is_among(NO) || bare.is_empty()).then_some(false),
    }
}

/// A row such as `Total, 6` or `Total: 2 teams`. A team called Total has names in its row, or no figure.
pub(super) fn is_total(row: &Row) -> bool {
    let says_total = |text: &str| text.split(':').next().and_then(meaning) == Some(Keyword::Total);
    let is_figure = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '=');
    row.texts().any(|text| meaning(text) == Some(Keyword::Maximum))
        || row.texts().any(|text| text.contains(|c: char| c == '=' || c.is_ascii_digit()))
            && row.texts().any(says_total)
            && row.texts().all(|text| says_total(text) || is_figure(text))
}
