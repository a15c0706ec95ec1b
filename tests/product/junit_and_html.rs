//! JUnit XML through a real parser, and HTML in a real browser.

use std::process::Command;

use serde_json::{Value, json};

use crate::installed_tools::{BROWSERS, needs};
use crate::sample_classes::{desk_with, python};
use crate::support::{Desk, Ran};

const NASTY: &str = "<img src=x onerror=alert(1)>\"&\u{1}.py";

fn graded() -> Desk {
    let printing = python(
        "import sys",
        "sys.stdout.buffer.write(b'\\0\\1\\xff]]></pre><script>document.title=1</script>')\nassert key[0][0]",
    );
    let desk = desk_with(&[
        (NASTY, printing, ""),
        ("right.py", python("", ""), ""),
        ("never.py", python("", "return False"), ""),
    ]);
    desk.put("bad.csv", "000/100/011,<2>,true");
    assert_eq!(
        desk.run("grade class -c cases.csv -c bad.csv -o r.xml -o r.html")
            .status,
        2
    );
    desk
}

#[test]
fn junit_is_well_formed_and_its_counts_add_up() {
    let count = "import xml.etree.ElementTree as tree\nroot = tree.parse('r.xml').getroot()\n\
        for name, tag in [('tests', 'testcase'), ('failures', 'failure'), ('errors', 'error')]:\n \
        print(root.get(name), sum(int(suite.get(name)) for suite in root), len(list(root.iter(tag))))\n\
        print(root[0].get('name'), '</pre>' in root.find('.//system-out').text)";
    let ran = Ran::of(
        Command::new("python3")
            .args(["-c", count])
            .current_dir(graded().path()),
    );
    assert_eq!(
        ran.out, "10 10 10\n3 3 3\n1 1 1\n<img src=x onerror=alert(1)>\"&\\u{1}.py True\n",
        "{}",
        ran.err
    );
}

#[test]
fn a_junit_failure_holds_the_input_and_both_answers_under_a_name_of_its_own() {
    let desk = Desk::new();
    desk.put(
        "same.csv",
        "name,key,lock\nx,000/100/011,111/110/101\nx,000/100/011,111/110/101\n",
    );
    desk.put("never.py", python("", "return False"));
    let xml = desk.run("grade never.py -c same.csv --format junit").out;
    for part in [
        "name=\"Test 1: x\"",
        "name=\"Test 2: x\"",
        ">expected true, got false\nkey     [[0, 0, 0], [1, 0, 0], [0, 1, 1]]\nlock    [[1, 1, 1]",
    ] {
        assert!(xml.contains(part), "{part} is not in {xml}");
    }
    assert!(!xml.contains("classname=\"never.py"), "{xml}");
}

#[test]
fn the_page_sorts_draws_and_keeps_text_as_text() {
    needs!("chromium");
    let desk = graded();
    let probe = r#"<script>
        const table = document.querySelector('.sortable');
        const scores = () => (table.querySelectorAll('button')[1].click(), [...table.tBodies[0].rows].map((row) => row.cells[1].textContent));
        const count = (selector) => document.querySelectorAll(selector).length;
        document.body.textContent = 'FOUND' + JSON.stringify({
            name: table.tBodies[0].rows[0].cells[0].textContent.slice(1, 4), title: document.title, up: scores(), down: scores(),
            outside: count('img, link, [src], [href]'), plots: count('.plots svg'), drawn: count('details .panels'),
            heat: [...document.querySelectorAll('.heat path')].map((path) => [path.classList[0], path.getBBox().width]),
        }) + 'FOUND';
    </script>"#;
    let page = desk.put("probed.html", desk.read("r.html") + probe);
    let browser = BROWSERS
        .into_iter()
        .find_map(|name| which::which(name).ok());
    let mut command = Command::new(browser.expect("scripts/provision installs Chromium"));
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    command.args(
        rustix::process::geteuid()
            .is_root()
            .then_some("--no-sandbox"),
    );
    let ran = Ran::of(
        command
            .arg(format!(
                "--user-data-dir={}",
                desk.path().join("profile").display()
            ))
            .arg("--dump-dom")
            .arg(page),
    );
    let found: Value =
        serde_json::from_str(ran.out.split("FOUND").nth(1).expect(&ran.err)).unwrap();
    let expected = json!({
        "name": "img", "title": "Lock and Key: results", "up": ["33.3", "66.7", "100.0"], "down": ["100.0", "66.7", "33.3"],
        "outside": 0, "plots": 3, "drawn": 3, "heat": [["pass", 72], ["wrong", 72], ["crash", 24]],
    });
    assert_eq!(found, expected);
}
