use super::round_trip::check_round_trip;
use super::*;
use crate::support::dice::Dice;

const MOODLE: &str = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n";

fn roster(text: &str) -> Roster {
    Roster::parse(text.as_bytes()).unwrap()
}

fn error(text: &str) -> RosterError {
    let read = Roster::parse(text.as_bytes());
    read.and_then(|it| it.grade_column(None)).err().unwrap()
}

/// Fills in 7.5 for every member.
fn filled(text: &str, title: Option<&str>) -> String {
    let roster = roster(text);
    let column = roster.grade_column(title).unwrap().unwrap();
    let marks = (0..roster.members.len()).map(|member| SheetGrade {
        member,
        grade: 7.5,
        comment: "3, of 4".to_owned(),
    });
    String::from_utf8(roster.filled(column, marks)).unwrap()
}

#[test]
fn a_list_is_not_taken_for_a_worksheet() {
    for text in [
        "email,name,student_id,credits\nkim01@x.kr,Kim,20230001,3.0\n",
        "좌석,학번,이름,출석,과제\nA1,20230001,Kim,10.0,\n",
        "seat,student_id,name,hw,hw max\nSeat 1,20230001,Kim,,10.00\n",
        "login,student_id,name,x,credits,y,HW (a),HW (b)\nkim01,20230001,Kim,,3.0,,9,8\n",
    ] {
        let roster = roster(text);
        assert_eq!(roster.kind(), RosterKind::Plain, "{text}");
        assert_eq!(roster.members[0].id.as_deref(), Some("20230001"));
    }
}

#[test]
fn a_worksheet_is_known_in_any_language() {
    for (headings, row) in [
        (
            "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)",
            "Teilnehmer/in12;Kim;;GRADE;10,00;Ja;Montag, 10:15;-",
        ),
        (
            "Identifiant;Nom complet;Statut;Note;Note maximale",
            "Participant12;Kim;;GRADE;10,00",
        ),
    ] {
        let sheet = |grade| format!("{headings}\n{}\n", row.replace("GRADE", grade));
        assert_eq!(filled(&sheet(""), None), sheet("7,5"));
        assert_eq!(roster(&sheet("")).by_id("12", Scheme::Moodle), Some(0));
    }
}

#[test]
fn a_worksheet_without_points_is_refused() {
    let sheet = |maximum| format!("{MOODLE}Participant 1,Kim,,,{maximum},Yes,-,-,\n");
    let scale = sheet("\"Fail\nPass\"").replace("Maximum Grade", "Scale");
    assert_eq!(error(&scale), RosterError::TakesScale);
    assert_eq!(
        error(&scale.replace("Scale", "Barème")),
        RosterError::TakesScale
    );
    assert_eq!(error(&sheet("")), RosterError::NoMaximum);
}

#[test]
fn a_worksheet_gets_comments_but_keeps_the_teachers() {
    let sheet = |grade, own, teachers| {
        format!(
            "{MOODLE}Participant 1,a,,{grade},10.00,Yes,-,-,{own}\nParticipant 2,b,,{grade},10.00,Yes,-,-,{teachers}\n"
        )
    };
    let expected = sheet("7.5", "\"lockjudge: 3, of 4\"", "See me");
    assert_eq!(filled(&sheet("", "", "See me"), None), expected);
    assert_eq!(
        filled(&sheet("", "lockjudge: old", "See me"), None),
        expected
    );
}

#[test]
fn canvas_offers_only_assignments() {
    let text = "Student,ID,Section,HW (1),Notes,Current Score (2024),Override Score\n Points Possible,,,10,(읽기 전용),(읽기 전용),\na,101,A,,,,\n";
    let choices = vec!["HW (1)".to_owned()];
    assert_eq!(error(text), RosterError::NeedsColumn { choices });
}

#[test]
fn an_id_is_read_through_a_spreadsheets_formats() {
    for id in [
        "'20230001",
        "=\"020230001\"",
        "20230001.0",
        "20,230,001",
        "20.230.001,00",
        "20 230 001",
    ] {
        let roster = roster(&format!("id;name\n{id};Kim\n"));
        assert_eq!(roster.by_id("20230001", Scheme::Typed), Some(0), "{id}");
    }
}

#[test]
fn a_login_serves_as_the_id() {
    let roster = roster("username,first_name,last_name\noctocat,Ara,Kim\n");
    assert_eq!(roster.by_id("OctoCat", Scheme::Classroom), Some(0));
    assert_eq!(roster.by_name("Kim Ara"), [0]);
}

#[test]
fn a_bad_row_is_named_and_costs_no_other() {
    let width = |found| RowFault::Width { found, wanted: 3 };
    for (row, fault) in [
        ("20230001,Kim, Ara,", width(4)),
        ("20230001;Kim;", width(1)),
        ("20230001,\"Kim,", RowFault::OpenQuote),
        ("20230001,\"Kim,\n20230004,Choi\",", RowFault::OpenQuote),
        ("2.02E+07,Kim,", RowFault::RoundedId("2.02E+07".to_owned())),
    ] {
        let roster = roster(&format!(
            "id,name,hw\n{row}\n20230002,\"Lee, Bo\"\nID,Name,HW\n20230003,Park,,,\n"
        ));
        let faults = Vec::from_iter(roster.members.iter().map(|it| it.bad_row.clone()));
        assert_eq!(faults, [Some(BadRow { line: 2, fault }), None, None]);
        assert_eq!(roster.by_id("20230003", Scheme::Typed), Some(2));
    }
}

#[test]
fn one_odd_cell_costs_only_its_row_of_a_worksheet() {
    let rows = "Participant 1,a,,,100\nParticipant 2,b,,,10.00\n,c,,,10.00\n";
    let roster = roster(&format!("{MOODLE}{rows}"));
    let is_bad = Vec::from_iter(roster.members.iter().map(|it| it.bad_row.is_some()));
    assert_eq!(is_bad, [true, false, true]);
    assert_eq!(
        roster.grade_column(None).unwrap().unwrap().maximum,
        Some(10.0)
    );
}

#[test]
fn headings_in_the_wrong_place_lose_no_student() {
    let sorted = roster("Class A,2024\n20230001,Kim\nid,name\n20230002,Lee\n");
    let faults = Vec::from_iter(sorted.members.iter().map(|it| it.bad_row.clone()));
    let fault = RowFault::AboveHeadings;
    assert_eq!(faults, [Some(BadRow { line: 2, fault }), None]);
    assert_eq!(
        error("id,name\n1,Kim\nname,id\nLee,2\n"),
        RosterError::OtherHeadings { line: 3 }
    );
}

#[test]
fn a_filled_sheet_reads_back_the_same() {
    let cells = [
        "",
        "a",
        "7",
        "\"b,c\"",
        "\"d\ne\"",
        " ",
        "\"",
        "가",
        "Participant 3",
        "10.00",
    ];
    let headings = ["id,name,hw\n", "Student,ID,Section,HW (1)\n", MOODLE];
    for seed in 0..3000 {
        let mut dice = Dice::new(seed, 0);
        let mut text = dice.one_of(&headings).unwrap().to_owned();
        for _ in 0..dice.below(4) {
            let row = Vec::from_iter((0..2 + dice.below(4)).map(|_| dice.one_of(&cells).unwrap()));
            text += &(row.join(",") + dice.one_of(&["\n", "\r\n", "\r"]).unwrap());
        }
        check_round_trip(text.as_bytes());
    }
}
