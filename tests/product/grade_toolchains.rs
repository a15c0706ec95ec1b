use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::installed_tools::{has, needs, swift_root_entry};
use crate::sample_classes::{assert_outcomes, contestant, cpp, desk_with, java, python};
use crate::support::{Desk, Ran, is_root};

fn add_empty_venv(desk: &Desk) {
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(desk.path().join("venv"))
        .status();
    assert!(made.unwrap().success());
}

#[test]
fn doctor_tries_every_language_in_the_sandbox() {
    let ran = Desk::new().run("doctor --format json");
    let installed = [
        "python",
        "java",
        "cpp",
        "javascript",
        "kotlin",
        "go",
        "rust",
        "c",
        "csharp",
        "swift",
    ]
    .map(|language| {
        (has(language) && (language != "swift" || swift_root_entry().is_none())).into()
    });
    let works: Vec<Value> = ran.json()["toolchains"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["works"].clone())
        .collect();
    assert_eq!((ran.status, works), (0, installed.into()), "{}", ran.out);
    assert!(
        Desk::new()
            .run("doctor --toolchain java=/none")
            .out
            .contains("apt install default-jdk")
    );
}

#[test]
fn a_missing_toolchain_or_numpy_is_never_a_zero() {
    let class = [
        (
            "plain.py",
            python("try:\n    import numpy\nexcept ImportError:\n    pass", ""),
            "pass",
        ),
        (
            "top.py",
            python("import numpy", ""),
            "judge_error: pip install numpy",
        ),
        (
            "inner.py",
            python("", "from numpy import rot90"),
            "judge_error: pip install numpy",
        ),
        (
            "a.java",
            java("", ""),
            "judge_error: javac is not on PATH; install it",
        ),
        (
            "a.cpp",
            cpp("", ""),
            "judge_error: the C++ compiler does not work",
        ),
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
    let mut command =
        desk.command("grade class -c cases.csv --format json --toolchain cpp=tools/g++");
    let ran = Ran::of(
        command
            .env("PATH", desk.path().join("venv/bin"))
            .env_remove("PYTHONPATH"),
    );
    assert_outcomes(&ran, &class, "");
    assert_eq!(
        (ran.status, &contestant(&ran, "top.py")["score"]),
        (3, &Value::Null)
    );
}

#[test]
fn the_cache_is_shared_safely_private_self_mending_and_bounded() {
    needs!("cpp");
    let desk = desk_with(&[]);
    // Enough alike for a precompiled header, and for builds and starts to overlap.
    (0..6).for_each(|index| {
        _ = desk.put(
            &format!("class/{index}.cpp"),
            cpp(&format!("int mine{index};"), ""),
        )
    });
    let builds = desk.path().join("cache/builds");
    let command = || {
        let mut command = desk.command("grade class -c cases.csv -j6 -q");
        command
            .env("LOCKJUDGE_CACHE_DIR", desk.path().join("cache"))
            .stdout(Stdio::null());
        command
    };
    let entries = || {
        let files = fs::read_dir(&builds)
            .unwrap()
            .flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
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
    assert!(
        command().status().unwrap().success() && entries() == first,
        "nothing is built twice"
    );
    for (path, _) in &first {
        fs::remove_file(path).unwrap();
        fs::write(path, "damaged").unwrap();
    }
    assert!(
        command()
            .env("LOCKJUDGE_CACHE_MB", "0")
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(entries().len(), 0);
}

#[test]
fn a_virtual_environments_own_numpy_is_supplied_and_nothing_beside_it() {
    let class = [
        (
            "a.py",
            python("import numpy.part\nassert numpy.part.MINE", ""),
            "pass",
        ),
        (
            "b.py",
            python("import beside", ""),
            "crash: No module named 'beside'",
        ),
    ];
    let desk = desk_with(&class);
    add_empty_venv(&desk);
    let version = fs::read_dir(desk.path().join("venv/lib"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .file_name();
    for file in ["numpy/__init__.py", "numpy/part.py", "beside.py"] {
        desk.put(
            &format!("venv/lib/{}/site-packages/{file}", version.display()),
            "MINE = True",
        );
    }
    assert_outcomes(
        &desk.run("grade class -c cases.csv --format json --toolchain python=venv/bin/python3"),
        &class,
        "",
    );
}

fn sh(desk: &Desk, script: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell
        .args(["-ec", script, "sh", env!("CARGO_BIN_EXE_lockjudge")])
        .current_dir(desk.path());
    Ran::of(
        shell
            .env("LOCKJUDGE_CACHE_DIR", desk.path().join("cache"))
            .env("LC_ALL", "C.UTF-8"),
    )
}

#[test]
fn a_cache_heals_whatever_takes_an_entrys_place() {
    needs!("cpp");
    let desk = desk_with(&[("a.cpp", cpp("", ""), "")]);
    for damage in [
        "true",
        "rm -r $e; echo >$e",
        "chmod 400 $e/*",
        "rm $e/*; mkfifo $e/x",
        "rm $e/*; mkdir $e/x",
    ] {
        let script =
            format!("for e in cache/builds/*; do {damage}; done; \"$1\" grade class -c cases.csv");
        let ran = sh(&desk, &script);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{damage}");
    }
}

#[test]
fn a_cache_on_a_noexec_mount_works() {
    needs!("cpp");
    let desk = desk_with(&[("a.cpp", cpp("", ""), "")]);
    desk.put(
        "inside.sh",
        "mkdir cache; mount -t tmpfs -o noexec tmpfs cache; \"$1\" grade class -c cases.csv",
    );
    let ran = sh(
        &desk,
        if is_root() {
            "unshare -m sh -e inside.sh \"$1\""
        } else {
            "unshare -rm sh -e inside.sh \"$1\""
        },
    );
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

/// Builds a shell that starts only with a loader and a library of its own, outside its prefix.
fn add_foreign_shell(desk: &Desk, linking: &str) {
    desk.put("part.cpp", "int part() { return 0; }");
    desk.put("main.cpp", "#include <unistd.h>\nint part();\nint main(int, char** words) { words[0] = (char*)REAL; return part() + execv(REAL, words); }");
    let script = format!(
        r#"mkdir -p brew/lib brew/Cellar/tool/1/bin modules
        ln -s "$(ldd /bin/sh | grep -o '/[^ ]*/ld-[^ ]*' | tail -1)" brew/lib/ld.so
        g++ -shared -fPIC part.cpp -o modules/libpart.so
        g++ -DREAL='"/bin/sh"' main.cpp -Lmodules -lpart {linking} -o brew/Cellar/tool/1/bin/foreign"#
    );
    let built = sh(desk, &script);
    assert_eq!(built.status, 0, "{}", built.err);
}

#[test]
fn a_program_with_its_own_loader_or_library_path_runs() {
    needs!("cpp");
    for (linking, setting) in [
        (
            "-Wl,--dynamic-linker=$PWD/brew/lib/ld.so,-rpath,$PWD/modules",
            "",
        ),
        ("", "LD_LIBRARY_PATH=$PWD/modules:$PWD"),
    ] {
        let desk = desk_with(&[]);
        add_foreign_shell(&desk, linking);
        let grade = "\"$1\" grade -c cases.csv --format json \"exec:foreign -c 'head -c1 cases.* || echo true'\"";
        let ran = sh(
            &desk,
            &format!("{setting} PATH=$PWD/brew/Cellar/tool/1/bin:$PATH {grade}"),
        );
        assert_eq!(
            ran.column(0, "answer"),
            [true; 3],
            "{linking}{setting}: {}",
            ran.out
        );
    }
}

#[test]
fn a_jdk_without_a_release_file_is_asked_for_its_version() {
    needs!("java");
    let desk = desk_with(&[("a.java", java("", ""), "")]);
    let ran = sh(
        &desk,
        r#"home=$(javac -J-XshowSettings:properties -version 2>&1 | sed -n 's/.*java.home = //p')
        mkdir jdk; cp -RH "$home/bin" "$home/lib" "$home/conf" jdk 2>/dev/null || true
        "$1" grade class -c cases.csv --toolchain java=jdk/bin/javac"#,
    );
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}
