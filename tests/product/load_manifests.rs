use std::fs::File;

use lockjudge::{Suite, load};
use rand::RngExt;

use crate::seeded_puzzles::{grid, seeded};
use crate::support::{Desk, KEY, LOCK, Ran, contents, faults, names};

const CLEAN: [&str; 2] = [
    "000/100/011 111/110/101 true",
    "000/100/011 000/100/011 false",
];

/// `<K>` and `<L>` stand for the sample's grids.
fn filled(text: &str) -> String {
    text.replace("<K>", KEY).replace("<L>", LOCK)
}

fn manifest(bytes: impl AsRef<[u8]>) -> Suite {
    load([Desk::new().put("cases.csv", bytes)])
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn files_as_people_type_them_read_like_a_clean_one() {
    for text in [
        "key,lock,expected\n\"<K>\",\"<L>\",true\n\"<K>\",\"<K>\",false\n",
        "\"<K>\",\"<L>\",true\n\"<K>\",\"<K>\",false",
        "<K>,<L>,TRUE\n<K>, <K>, False",
        "<K>;<L>;1\n<K>;<K>;0\n",
        "sep=;\nkey;lock;expected\n<K>;<L>;True\n<K>;<K>;FALSE\n",
        "Lock, Key\nmade 2026/01/10,,\n,,\n\nKEY , Lock,Answer,,\n\n<K>,<L>,true,,\n,,,,\n<K>,<K>,false,,\n\n",
        "My cases\n\n<K>,<L>,true\n# a comment\n<K>,<K>,false\n",
        "입출력 예\nkey\tlock\tresult\n<K>\t<L>\ttrue\n<K>\t<K>\tfalse\n",
        "key lock result\n<K>   <L> true\n<K> <K> false\n",
        "| key | lock | result |\n|---|---|---|\n| <K> | <L> | true |\n| <K> | <K> | false |\n",
        "정답,메모,자물쇠,열쇠\ntrue,\"a, \"\"b\"\"\nc\",111/110/101,000/100/011\nfalse,[x,000/100/011,000/100/011\n",
        "key,lock,expected\n \"<K>\" , \"<L>\" ,\u{a0}true\u{a0}\n“<K>”,“<K>”,\"false\"\n",
        "key,lock,expected\n\"0,0,0\n1,0,0\n0,1,1\",\"1 1 1\n1 1 0\n1 0 1\",true\n\"000\n100\n011\",{{0,0,0},{1,0,0},{0,1,1}},false\n",
        "\"000\n100\n011\";\"111\n110\n101\";true\n\"000\n100\n011\";\"000\n100\n011\";false\n",
        "key,lock,expected\n[[0,0,0],\n [1,0,0],\n [0,1,1]],<L>,true\nkey,lock,expected\n<K>,<K>,false\n",
        "```csv\nname,key,lock,expected\n\"two\nlines\",\"<K>\",\"<L>\",true\n,<K>,[[0.,0.0,0],[1.0,0,0],['0','1',1]],false\n```\n",
        "Week 10/11\n# like <K>\nlock,key,expected\n# sizes, [3..20)\n<L>,<K>,true\n#<K>,<K>,true\n# a, \"b\n\u{a0}\u{a0}<K>,<K>,false\n",
        "key,lock,expected,answer\n<K>,<L>,true,1\n<K>,<K>,,false\n",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = filled(text).replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            let mut encodings = vec![
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                utf16(&marked, u16::to_le_bytes),
            ];
            encodings.push(utf16(&marked, u16::to_be_bytes));
            let legacy = [encoding_rs::EUC_KR, encoding_rs::WINDOWS_1252]
                .map(|encoding| encoding.encode(&text));
            encodings.extend(
                legacy
                    .into_iter()
                    .filter(|(_, _, lossy)| !lossy)
                    .map(|(bytes, _, _)| bytes.into_owned()),
            );
            for bytes in encodings {
                let suite = manifest(&bytes);
                assert_eq!(
                    (contents(&suite), faults(&suite)),
                    (CLEAN.map(String::from).into(), vec![]),
                    "{text:?} as {bytes:x?}"
                );
            }
        }
    }
}

#[test]
fn names_families_and_weights_are_read() {
    let text = filled(
        "name;weight;family;key;lock\n치 ;2,5;turns;<K>;<L>\n자물쇠;;;<K>;<L>\n;0;;<K>;<L>\n",
    );
    let suite = manifest(encoding_rs::EUC_KR.encode(&text).0);
    assert_eq!(names(&suite), ["치", "자물쇠", "cases.csv:4"]);
    let details: Vec<_> = suite
        .iter()
        .map(|case| (case.weight(), case.family(), case.expected()))
        .collect();
    assert_eq!(
        details,
        [
            (2.5, Some("turns"), None),
            (1.0, None, None),
            (0.0, None, None)
        ]
    );
}

#[test]
fn a_bad_row_costs_only_itself() {
    for (row, cause) in [
        (
            "<K>,111/1101/101,true",
            "lock: row 2 has 4 cells, expected 3",
        ),
        ("000/100,<L>,true", "key: the grid is not square"),
        ("<K>,121/110/101,true", "lock: row 1, cell 2 is `2`"),
        ("<K>,<L>,maybe", "`maybe` is not an answer"),
        ("000/100/011;111/110/101;true", "not separated by ','"),
        ("<K>", "lock: the row has only 1 cell"),
        (",<L>,true", "key: the grid is empty"),
        ("\"<K>,<L>,true", "never closed"),
        ("<K>,<L>,true,\"name", "never closed"),
        ("[[0,0],[1,0],<L>,true", "a closing `]` is missing"),
        ("<K>,<L>,true,a,1,b", "beyond the header's 5 columns"),
        ("<K>,<L>,true,a,-1", "weight: `-1`"),
        ("<K>,<L>,true,a,NaN", "weight: `NaN`"),
        ("<K>,<L>,true,a,\"1,000\"", "ambiguous"),
        ("missing.txt,<L>,true", "`missing.txt`: cannot be read"),
        ("../key.txt,<L>,true", "at or below"),
        (
            &format!("{},<L>,true", "[".repeat(100_000)),
            "nest too deep",
        ),
        (&format!("{},<L>,true", "1".repeat(2000)), "above 1024"),
    ] {
        let suite = manifest(filled(&format!(
            "key,lock,expected,name,weight\n\"<K>\",\"<L>\",true\n\n{row}\n\"<K>\",\"<K>\",false\n"
        )));
        let faults = faults(&suite);
        assert_eq!(contents(&suite), CLEAN, "{row}");
        assert!(
            faults.len() == 1 && faults[0].starts_with("4: ") && faults[0].contains(cause),
            "{faults:?}"
        );
    }
}

#[test]
fn an_endless_line_costs_only_itself() {
    let suite = manifest(filled(&format!(
        "<K>,<L>,true\n{}\n<K>,<K>,false\n",
        "1".repeat(34 << 20)
    )));
    assert_eq!(contents(&suite), CLEAN);
    assert_eq!(
        faults(&suite),
        ["2: the line is longer than 32 MB, the most that is taken"]
    );
}

#[test]
fn an_ambiguous_or_foreign_file_gets_its_cause() {
    for (bytes, cause) in [
        (
            filled("door,tool,opens\n<L>,<K>,true\n").into_bytes(),
            "must name a `key` and a `lock`",
        ),
        (
            filled("key,lokc\n<K>,<L>,true\n").into_bytes(),
            "must name a `key` and a `lock`",
        ),
        (
            filled("key,lock,열쇠\n<K>,<L>,<K>\n").into_bytes(),
            "two `key` columns",
        ),
        (
            filled("key,lock,expected,result\n<K>,<L>,true,false\n").into_bytes(),
            "given twice",
        ),
        (
            filled("key\tlock\t\texpected\n<K>\t<L>\tfalse\n").into_bytes(),
            "column 3 holds `false`",
        ),
        (
            filled("<K>,<L>,true,<K>,<L>,true\n").into_bytes(),
            "a third grid",
        ),
        (
            filled("key,lock\n<K>,121/111/111\nlock,key\n<L>,<K>\n").into_bytes(),
            "differs from the first",
        ),
        (b"PK\x03\x04\x14\0\0\0".to_vec(), "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1".to_vec(), "save it as CSV"),
        (vec![0; 100], "binary"),
        (vec![], "empty"),
        (b"key,lock\n".to_vec(), "no cases"),
    ] {
        let suite = manifest(bytes);
        assert!(
            suite.is_empty() && faults(&suite).concat().contains(cause),
            "{cause}: {:?}",
            faults(&suite)
        );
    }
}

#[test]
fn a_cell_may_name_a_file_at_or_below_the_manifest() {
    let desk = Desk::new();
    desk.put("set/grids/k 1.txt", "0 0 0\n1 0 0\n0 1 1\n");
    desk.put("set/lock.csv", "1,1,1\n1,1,0\n1,0,1\n");
    let secret = desk.put("secret.txt", KEY);
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, desk.path().join("set/link.txt")).unwrap();
    desk.put(
        "set/cases.csv",
        format!(
            "key,lock,expected\ngrids\\k 1.txt,lock.csv,true\n{},lock.csv,true\nlink.txt,lock.csv,true\n",
            secret.display()
        ),
    );
    let suite = load([desk.path().join("set")]);
    assert_eq!(contents(&suite), CLEAN[..1]);
    assert_eq!(
        faults(&suite)
            .iter()
            .filter(|fault| fault.contains("at or below"))
            .count(),
        2,
        "{:?}",
        faults(&suite)
    );
}

/// Many blocks, so that their edges fall inside every kind of line.
#[test]
fn a_long_mixed_file_keeps_its_order_and_line_numbers() {
    let mut rng = seeded(6);
    for line_end in ["\n", "\r\n", "\r"] {
        let (mut text, mut cases, mut labels, mut bad_lines) =
            (String::from("key,lock,expected\n"), vec![], vec![], vec![]);
        let mut line = 2;
        for _ in 0..4000 {
            let [key, lock] =
                [(); 2].map(|()| grid(rng.random_range(1..=22), |_, _| rng.random_bool(0.5)));
            let row = match rng.random_range(0..8) {
                0 => format!("{key},{lock},true\n"),
                1 => format!("\"{key}\",\"{lock}\",true\n").replace('/', "\n"),
                2 => format!("{key:#},{lock:#},true\n").replace(' ', ""),
                3 => format!("\"{key:#}\",\"{lock:#}\",true\n\n")
                    .replace('[', "{")
                    .replace(']', "}"),
                4 => format!("\"{key:#}\",\"{lock:#}\",ture\n"),
                _ => format!("\"{key:#}\",\"{lock:#}\",true\n"),
            };
            if row.contains("ture") {
                bad_lines.push(Some(line));
            } else {
                cases.push(format!("{key} {lock} true"));
                labels.push(format!("cases.csv:{line}"));
            }
            line += row.matches('\n').count() as u64;
            text += &row;
        }
        let text = text.replace('\n', line_end);
        for suite in [
            manifest(&text),
            manifest(utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
        ] {
            assert!(contents(&suite) == cases && names(&suite) == labels);
            assert_eq!(
                suite
                    .invalid()
                    .iter()
                    .map(|invalid| invalid.line())
                    .collect::<Vec<_>>(),
                bad_lines
            );
        }
    }
}

/// The quick reader must not overlook a byte. A space before the row sends it the long way.
#[test]
fn any_changed_byte_reads_the_same_by_the_quick_and_the_long_way() {
    let mut rng = seeded(7);
    let (mut quick, mut long) = (
        String::from("key\tlock\texpected\n"),
        String::from("key\tlock\texpected\n"),
    );
    for side in [2, 3, 11, 20] {
        let key = grid(side, |_, _| rng.random_bool(0.5));
        for written in [
            format!("{key:#}"),
            format!("{key:#}").replace(' ', ""),
            key.to_string(),
        ] {
            for index in 0..written.len() {
                let mut row = format!("{written}\t{LOCK}\ttrue\n");
                row.replace_range(
                    index..=index,
                    ["2", "0", "1", "-", "!", "Z", "\\", " ", ","][rng.random_range(0..9)],
                );
                long += &format!(" {row}");
                quick += &row;
            }
        }
    }
    let (quick, long) = (manifest(quick), manifest(long));
    assert!(quick.len() > 100 && quick.invalid().len() > 100);
    assert!(contents(&quick) == contents(&long) && names(&quick) == names(&long));
}

#[test]
fn each_bad_row_is_reported_even_below_an_open_quote_or_at_the_top() {
    let suite = manifest(
        "002/100/012,112/110/102,1\n\"000/100/011,111/110/101,true\n000/100/011,111/110/101,maybe\n000/100/011,111/110/101,1\n",
    );
    assert_eq!(contents(&suite), CLEAN[..1]);
    assert_eq!(
        suite
            .invalid()
            .iter()
            .map(|invalid| invalid.line().unwrap())
            .collect::<Vec<_>>(),
        [1, 2, 3]
    );
}

#[test]
fn a_short_name_is_enough_to_tell_the_encoding() {
    use encoding_rs::{EUC_KR, UTF_8, WINDOWS_1252};
    for (name, encoding) in [
        ("치즈", EUC_KR),
        ("참", EUC_KR),
        ("거", EUC_KR),
        ("It’s", WINDOWS_1252),
        ("90°", WINDOWS_1252),
        ("café", WINDOWS_1252),
        ("÷", UTF_8),
        ("ġŲ", UTF_8),
        ("Größer", WINDOWS_1252),
        ("café", UTF_8),
        ("90 °", UTF_8),
        ("책", UTF_8),
    ] {
        assert_eq!(
            names(&manifest(
                encoding
                    .encode(&filled(&format!("name,key,lock\n{name},<K>,<L>\n")))
                    .0
            )),
            [name]
        );
    }
}

#[test]
fn a_late_byte_decides_the_encoding_of_a_file_and_of_a_stream() {
    use encoding_rs::{EUC_KR, UTF_8, WINDOWS_1252};
    let desk = Desk::new();
    let rows = filled(",<K>,<L>,true\n").repeat(120_000);
    for (name, encoding, notice) in [
        ("자물쇠", EUC_KR, Some("read as CP949;")),
        ("café", WINDOWS_1252, Some("read as windows-1252;")),
        ("자물쇠", UTF_8, None),
    ] {
        let text = format!("name,key,lock,expected\n{rows}{name},{KEY},{LOCK},false");
        let path = desk.put("cases.csv", encoding.encode(&text).0);
        let suite = load([&path]);
        assert_eq!((suite.len(), faults(&suite)), (120_001, vec![]));
        assert_eq!(suite[120_000].name(), name);
        let ran = Ran::of(desk.command("run - -q").stdin(File::open(path).unwrap()));
        assert!(ran.status == 1 && ran.out.contains(name), "{}", ran.out);
        for said in [suite.warnings().concat(), ran.err] {
            assert_eq!(said.contains(notice.unwrap_or("read as")), notice.is_some());
        }
    }
}

#[test]
fn utf8_stays_utf8_wherever_the_head_ends() {
    for padding in 0..4 {
        let name = "a".repeat(padding) + &"열쇠🔑".repeat(1000);
        let row = filled(&format!("{name},<K>,<L>\n"));
        let suite = manifest(format!("name,key,lock\n{}", row.repeat(30)));
        assert!(names(&suite) == vec![name; 30] && suite.warnings().is_empty());
    }
}

#[test]
fn a_doubtful_encoding_is_refused_until_the_option_names_it() {
    let desk = Desk::new();
    let text = filled("name,key,lock,expected\nключ и замок,<K>,<L>,false\n");
    for (bytes, label, used) in [
        (
            encoding_rs::WINDOWS_1251.encode(&text).0.into_owned(),
            "CP1251",
            "windows-1251",
        ),
        (utf16(&text, u16::to_le_bytes), "utf-16", "UTF-16LE"),
    ] {
        desk.put("set/cases.txt", bytes);
        let refused = desk.run("run set");
        assert!(
            refused.status == 2 && refused.err.contains("--encoding"),
            "{}",
            refused.err
        );
        let ran = desk.run(&format!("run set --encoding {label}"));
        assert!(
            ran.status == 1 && ran.out.contains("ключ и замок"),
            "{}",
            ran.out
        );
        assert!(ran.err.contains(&format!("cases.txt: read as {used}")));
    }
    desk.put("bad.csv", b"key,lock\n\xff\n");
    assert!(
        desk.run("run bad.csv --encoding cp949")
            .err
            .contains("not valid CP949")
    );
    let ran = desk.run("run --encoding klingon");
    assert!(ran.status == 2 && ran.err.contains("such as utf-8, cp949"));
}

#[test]
fn every_kind_of_case_file_gets_one_notice() {
    let desk = Desk::new();
    let korean = |text: &str| encoding_rs::EUC_KR.encode(&filled(text)).0.into_owned();
    desk.put(
        "a.json",
        korean(r#"{"열쇠": <K>, "자물쇠": <L>, "정답": true}"#),
    );
    desk.put("b.in", filled("<K>\n<K>"));
    desk.put("b.out", korean("거짓"));
    desk.put("c.csv", filled("key,lock\nk.txt,<L>\nk.txt,<L>\n"));
    desk.put("k.txt", utf16(&filled("\u{feff}<K>"), u16::to_le_bytes));
    desk.put(
        "notes.txt",
        encoding_rs::WINDOWS_1251.encode("ключ и замок").0,
    );
    let suite = load([desk.path()]);
    assert_eq!(contents(&suite)[..2], CLEAN);
    assert_eq!((suite.len(), faults(&suite)), (4, vec![]));
    let notices: Vec<&str> = suite
        .warnings()
        .iter()
        .filter_map(|warning| warning.rsplit('/').next()?.split(';').next())
        .collect();
    assert_eq!(
        notices,
        [
            "a.json: read as CP949",
            "b.out: read as CP949",
            "k.txt: read as UTF-16LE"
        ]
    );
}
