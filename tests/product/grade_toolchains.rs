use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::class::{assert_outcomes, contestant, cpp, desk_with, java, python};
use crate::support::{Desk, Ran};
use crate::tools::{has, needs};

fn add_empty_venv(desk: &Desk) {
    let made = Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(desk.path().join("venv")).status();
    assert!(made.unwrap().success());
}

#[test]
fn doctor_tries_every_language_in_the_sandbox() {
    let ran = Desk::new().run("doctor --format json");
    let installed =
        ["python", "java", "cpp", "javascript", "kotlin", "go", "rust"].map(|language| has(language).into());
    let works: Vec<Value> =
        ran.json()["toolchains"].as_array().unwrap().iter().map(|found| found["works"].clone()).collect();
    assert_eq!((ran.status, works), (0, installed.into()), "{}", ran.out);
    assert!(Desk::new().run("doctor --toolchain java=/none").out.contains("apt install default-jdk"));
}

#[test]
fn a_missing_toolchain_or_numpy_is_never_a_zero() {
    let class = [
        ("plain.py", python("try:\n    import numpy\nexcept ImportError:\n    pass", ""), "pass"),
        ("top.py", python("import numpy", ""), "judge_error: pip install numpy"),
        ("inner.py", python("", "from numpy import rot90"), "judge_error: pip install numpy"),
        ("a.java", java("", ""), "judge_error: javac is not on PATH; install it"),
        ("a.cpp", cpp("", ""), "judge_error: the C++ compiler does not work"),
    ];
    let desk = desk_with(&class);
    add_empty_venv(&desk);
    let broken = desk.put(
        "tools/g++",
        "#!/bin/sh\ncase $1 in --version|-dumpmachine) echo 1;; *) echo 'error: no linker' >&2; exit 1;; esac\n",
    );
    fs::set_permissions(&broken, fs::Permissions::from_mode(0o755)).unwrap();
    // It would run outside the sandbox if the probe imported from the current folder.
    desk.put("json.py", "raise SystemExit(1)");
    let mut command = desk.command("grade class -c cases.csv --format json --toolchain cpp=tools/g++");
    let ran = Ran::of(command.env("PATH", desk.path().join("venv/bin")).env_remove("PYTHONPATH"));
    assert_outcomes(&ran, &class, "");
    assert_eq!((ran.status, &contestant(&ran, "top.py")["score"]), (3, &Value::Null));
}

#[test]
fn the_cache_is_shared_safely_private_self_mending_and_bounded() {
    needs!("cpp");
    let desk = desk_with(&[]);
    // Enough alike for a precompiled header, and for builds and starts to overlap.
    (0..6).for_each(|index| _ = desk.put(&format!("class/{index}.cpp"), cpp(&format!("int mine{index};"), "")));
    let builds = desk.path().join("cache/builds");
    let command = || {
        let mut command = desk.command("grade class -c cases.csv -j6 -q");
        command.env("LOCKJUDGE_CACHE_DIR", desk.path().join("cache")).stdout(Stdio::null());
        command
    };
    let entries = || {
        let files = fs::read_dir(&builds).unwrap().flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
        files
            .map(|file| file.unwrap())
            .map(|file| (file.path(), file.metadata().unwrap().ino()))
            .collect::<std::collections::BTreeSet<_>>()
    };
    for mut concurrent in [(); 2].map(|()| command().spawn().unwrap()) {
        assert!(concurrent.wait().unwrap().success());
    }
    let first = entries();
    assert_eq!(
        (first.len(), builds.metadata().unwrap().mode() & 0o777),
        (6 + 3, 0o700),
        "with the harness, the self-test and the header"
    );
    assert!(command().status().unwrap().success() && entries() == first, "nothing is built twice");
    for (path, _) in &first {
        fs::remove_file(path).unwrap();
        fs::write(path, "damaged").unwrap();
    }
    assert!(command().env("LOCKJUDGE_CACHE_MB", "0").status().unwrap().success());
    assert_eq!(entries().len(), 0);
}

#[test]
fn a_virtual_environments_own_numpy_is_supplied_and_nothing_beside_it() {
    let class = [
        ("a.py", python("import numpy.part\nassert numpy.part.MINE", ""), "pass"),
        ("b.py", python("import beside", ""), "crash: No module named 'beside'"),
    ];
    let desk = desk_with(&class);
    add_empty_venv(&desk);
    let version = fs::read_dir(desk.path().join("venv/lib")).unwrap().next().unwrap().unwrap().file_name();
    for file in ["numpy/__init__.py", "numpy/part.py", "beside.py"] {
        desk.put(&format!("venv/lib/{}/site-packages/{file}", version.display()), "MINE = True");
    }
    assert_outcomes(
        &desk.run("grade class -c cases.csv --format json --toolchain python=venv/bin/python3"),
        &class,
        "",
    );
}
