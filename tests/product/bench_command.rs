use serde_json::json;

use crate::sample_classes::{contestant, desk_with, python};

#[test]
fn the_ratio_is_of_summed_medians_and_a_wrong_contestant_never_wins() {
    let slow = python(
        "import time\ncalls = []",
        "calls.append(1)\nassert len(calls) == 1\ntime.sleep(0.01)",
    );
    let desk = desk_with(&[
        ("right.py", slow, ""),
        ("wrong.py", python("", "return True"), ""),
    ]);
    let ran = desk.run("bench class -c cases.csv -r 4 -w 1 --format json -o report.txt");
    let [right, wrong] = ["right.py", "wrong.py"].map(|name| contestant(&ran, name));
    assert_eq!(
        (
            ran.status,
            &ran.json()["jobs"],
            &right["ranked"],
            &wrong["ranked"]
        ),
        (1, &json!(1), &json!(true), &json!(false))
    );
    assert_eq!(
        right["relative"],
        json!({"ratio": 1.0, "low": 1.0, "high": 1.0})
    );
    let total = |index| {
        let middles = ran.column(index, "samples_ms").into_iter().map(|samples| {
            let mut samples: Vec<f64> = serde_json::from_value(samples).unwrap();
            samples.sort_by(f64::total_cmp);
            assert_eq!(samples.len(), 4);
            (samples[1] + samples[2]) / 2.0
        });
        middles.sum::<f64>()
    };
    let [ratio, low, high] =
        ["ratio", "low", "high"].map(|field| wrong["relative"][field].as_f64().unwrap());
    assert!((ratio / (total(1) / total(0)) - 1.0).abs() < 1e-9 && low < ratio && ratio < high);
    assert!(
        desk.read("report.txt")
            .contains("Fastest of those that passed: right.py")
            && desk.read("report.txt").contains("not ranked")
    );
}

#[test]
fn every_repeats_answer_is_checked() {
    let desk = desk_with(&[]);
    // Right for the first six calls, which include all three of the checking pass.
    let command = "exec:sh -c 'echo >> calls; [ $(wc -l < calls) -le 6 ] && head -c3 | grep -q 1 && echo true || echo false'";
    let ran = crate::support::Ran::of(
        desk.command("bench -c cases.csv -r 3 --no-sandbox --format json")
            .arg(command),
    );
    assert_eq!(
        (ran.status, ran.column(0, "verdict")),
        (1, ["wrong", "pass", "wrong"].map(Into::into).into())
    );
}

#[test]
fn equal_times_are_no_significant_difference_and_growth_is_the_power_of_n() {
    let desk = desk_with(&[]);
    desk.run("gen --count 30 --size 3..9 -o sizes.csv");
    let mut saved = desk
        .run("bench builtin:xor builtin:xor -c sizes.csv -r 3 --format json")
        .json();
    let sides: Vec<f64> = saved["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["lock"].as_str().unwrap().split('/').count() as f64)
        .collect();
    for card in saved["contestants"].as_array_mut().unwrap() {
        for (result, side) in card["results"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .zip(&sides)
        {
            (result["time_ms"], result["samples_ms"]) = (
                json!(side.powi(3)),
                json!([0.99, 1.0, 1.01].map(|noise| noise * side.powi(3))),
            );
        }
    }
    desk.put("saved.json", saved.to_string());
    insta::assert_snapshot!("bench", desk.run("report saved.json -q").out);
}
