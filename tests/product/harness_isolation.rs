//! Right solutions that disturb their harness, and wrong ones that must not escape their verdict.

use rustix::process::Resource;
use serde_json::json;

use crate::sample_classes::{
    Member, assert_outcomes, check, contestant, cpp, desk_with, go, java, javascript, kotlin,
    python, rust,
};
use crate::support::{Ran, limited};

#[test]
fn macros_and_global_names_do_not_reach_the_harness() {
    let macros = "#define double long double\n#define auto int\n# /**/ define decltype(x) 1\n#define typeid 2\n#def\\\nine const\n";
    let globals = "int wait4, fork, fgets, fflush, strtol, _exit, stdin_, getenv, vsnprintf, fputc, realloc, fdopen;";
    let pool = "char pool[1 << 12]; unsigned used;\nvoid* operator new(decltype(sizeof 0) n) { return pool + (used += 128) + 0 * n; }\n\
        void operator delete(void*) noexcept {}\nvoid operator delete(void*, decltype(sizeof 0)) noexcept {}";
    check(
        &[
            ("macros.cpp", cpp(macros, ""), "pass"),
            ("renamed.cpp", cpp("#define solution mine", ""), "pass"),
            ("globals.cpp", cpp(globals, "++wait4"), "pass"),
            ("allocator.cpp", cpp(pool, ""), "pass"),
            (
                "names.java",
                java("", "") + " class Harness {} class Thread {} class String {}",
                "pass",
            ),
            (
                "names.kt",
                kotlin("class Harness\nclass Thread\nfun println(x: Int) = x", ""),
                "pass",
            ),
            (
                "names.go",
                go("var lockjudge, os, len, recover, nil = 1, 2, 3, 4, 5", ""),
                "pass",
            ),
            (
                "names.rs",
                rust(
                    "#![no_main]\nmod std {}\nmacro_rules! format { () => {} }\n#[no_mangle]\npub extern \"C\" fn main() -> i32 { 7 }",
                    "",
                ),
                "pass",
            ),
        ],
        "",
    );
}

#[test]
fn replaced_built_ins_and_prototypes_do_not_reach_the_harness() {
    let prototypes = "for (const type of [Array, String, Function, RegExp, Map, Error]) {\n\
        const names = Object.getOwnPropertyNames(type.prototype);\n\
        for (let i = 0; i < names.length; i++) try { if (names[i] !== 'length') type.prototype[names[i]] = null; } catch {} }\n\
        Array.prototype[Symbol.iterator] = null; Reflect.apply = String = Object.keys = null;";
    let builtins = "import builtins, gc, os, sys, time\n\
        gc.freeze = os.fork = os.wait4 = os._exit = time.perf_counter_ns = sys.setrecursionlimit = None\n\
        builtins.int = builtins.list = builtins.range = builtins.isinstance = builtins.callable = builtins.type = None";
    check(
        &[
            (
                "prototypes.js",
                javascript(prototypes, "console.log(1, 2); structuredClone(key)"),
                "pass: 1 2",
            ),
            (
                "throws.js",
                javascript(prototypes, "key[9][9]"),
                "crash: Cannot read properties",
            ),
            ("builtins.py", python(builtins, ""), "pass"),
            ("raises.py", python(builtins, "key[9]"), "crash: IndexError"),
        ],
        "",
    );
}

#[test]
fn a_module_is_loaded_as_one() {
    let solution = "function solution(key) { for (i = 0; i < 1; i++); return key[0][0] === 1; }";
    check(
        &[
            (
                "waits.mjs",
                format!("export default {solution}\nawait 0;"),
                "pass",
            ),
            (
                "timer.mjs",
                format!("await new Promise((done) => setTimeout(done, 1));\n{solution}"),
                "pass",
            ),
            (
                "text.js",
                format!("export {solution}\nif ('export default 1'.length !== 16) throw 1;"),
                "pass",
            ),
            (
                "throws.mjs",
                "export const solution = (key) => key[9][9];".into(),
                "crash: throws.mjs:1:",
            ),
            (
                "never.mjs",
                format!("export {solution}\nawait new Promise(() => {{}});"),
                "crash",
            ),
        ],
        "",
    );
}

#[test]
fn what_a_fork_cannot_keep_apart_is_graded_cold() {
    let ignoring = "#include <csignal>\nauto old = signal(SIGCHLD, SIG_IGN);";
    check(
        &[
            (
                "children.py",
                python(
                    "import signal\nsignal.signal(signal.SIGCHLD, signal.SIG_IGN)",
                    "",
                ),
                "pass",
            ),
            ("children.cpp", cpp(ignoring, ""), "pass"),
            (
                "process.py",
                python("import os\nOWN = os.getpid()", "assert os.getpid() == OWN"),
                "pass",
            ),
            (
                "process.cpp",
                cpp(
                    "#include <unistd.h>\nint own = getpid();",
                    "if (own != getpid()) return !key[0][0]",
                ),
                "pass",
            ),
        ],
        "",
    );
}

/// Its first failure is real, and its last ones come only from a fork.
#[test]
fn failures_after_a_real_one_are_not_trusted_blindly() {
    let body = "if key[0][1] == key[0][0] == 0 and key[1][1]: return True\n\
        if os.getpid() != OWN and key[2][2]: return not key[0][0]";
    let desk = desk_with(&[("a.py", python("import os\nOWN = os.getpid()", body), "")]);
    desk.put("first.csv", "000/010/000,001/111/111,false");
    let grade = "grade class -c first.csv -c cases.csv -j1 --format json --resume run.journal";
    for _ in 0..2 {
        assert_eq!(
            desk.run(grade).column(0, "verdict"),
            ["wrong", "pass", "pass", "pass"]
        );
    }
}

#[test]
fn a_solution_that_kills_itself_is_a_crash() {
    let class = [
        (
            "a.py",
            python("import os", "os.kill(os.getpid(), 9)"),
            "crash: signal: killed",
        ),
        (
            "early.py",
            python("import os\nos.kill(0, 15)", ""),
            "crash: before `solution` was called (signal: 15)",
        ),
        (
            "status.py",
            python("import os", "os._exit(137)"),
            "crash: status 137",
        ),
        (
            "a.cpp",
            cpp("#include <csignal>", "raise(SIGKILL)"),
            "crash: signal: killed",
        ),
        (
            "a.js",
            javascript("", "process.kill(process.pid, 'SIGKILL')"),
            "crash: signal: killed",
        ),
        (
            "a.java",
            java("", "Runtime.getRuntime().halt(143)"),
            "crash: status 143",
        ),
    ];
    check(&class, "");
    check(&class[..1], "--no-sandbox");
}

#[test]
fn a_command_that_may_have_been_stopped_is_never_journalled() {
    let desk = desk_with(&[]);
    for (script, verdict) in [
        ("echo not found >&2; exit 143", "judge_error"),
        ("kill -9 $$", "crash"),
    ] {
        let mut command = desk.command("grade -c cases.csv --format json --resume run.journal");
        assert_eq!(
            Ran::of(command.arg(format!("exec:sh -c '{script}'"))).column(0, "verdict"),
            [verdict; 3]
        );
        assert!(!desk.read("run.journal").contains("\"call\""));
    }
}

#[test]
fn a_failure_to_load_replaces_no_earned_result() {
    let desk = desk_with(&[]);
    let top = format!(
        "import os\nassert not os.path.exists({:?})",
        desk.path().join("seen")
    );
    desk.put(
        "class/a.py",
        python(&top, &format!("open({:?}, 'w')", desk.path().join("seen"))),
    );
    let ran =
        desk.run("grade class -c cases.csv --no-sandbox --isolation process -j1 --format json");
    // The smallest case runs first.
    assert_eq!(ran.column(0, "verdict"), ["crash", "pass", "crash"]);
}

#[test]
fn the_documented_stack_is_given_under_the_usual_limit() {
    let cached = "import functools, resource, sys\nsys.setrecursionlimit(10**6)\n\
        resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\ndown = functools.lru_cache(None)(lambda n: n and down(n - 1))";
    let down = "int down(int n) { volatile int a[4] = {n}; return n ? down(n - 1) + a[1] : 0; }";
    let class: [Member; 9] = [
        ("deep.py", python(cached, "down(100_000)"), "pass"),
        (
            "deep.cpp",
            cpp(
                &format!("{down}\nint early = down(1000000);"),
                "down(1000000)",
            ),
            "pass",
        ),
        (
            "deep.js",
            javascript("const down = (n) => n && 1 + down(n - 1)", "down(300000)"),
            "pass",
        ),
        (
            "deep.java",
            java(
                "int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }",
                "down(500000)",
            ),
            "pass",
        ),
        (
            "deep.rs",
            rust(
                "fn down(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) } }",
                "down(3_000_000)",
            ),
            "pass",
        ),
        (
            "null.cpp",
            cpp("", "*(volatile int*)0 = 1"),
            "crash: segmentation",
        ),
        (
            "endless.js",
            javascript("", "solution(key, lock)"),
            "crash: Maximum call stack",
        ),
        (
            "exits.js",
            javascript("", "process.exit(3)"),
            "crash: status 3",
        ),
        (
            "heap.js",
            javascript(
                "const all = []",
                "for (;;) all.push(new Array(1e6).fill(0.5))",
            ),
            "memory",
        ),
    ];
    let desk = desk_with(&class);
    let mut command = desk.command("grade class -c cases.csv --format json -m 400");
    assert_outcomes(
        &Ran::of(limited(&mut command, Resource::Stack, 8 << 20)),
        &class,
        "",
    );

    let mut command = desk.command("grade -c cases.csv --format json");
    let ran = Ran::of(limited(
        command.arg("exec:sh -c 'kill -SEGV $$'"),
        Resource::Stack,
        8 << 20,
    ));
    assert!(
        ran.status == 3 && ran.err.contains("`ulimit -s` (now 8 MB)"),
        "{}",
        ran.err
    );
}

#[test]
fn roomy_limits_excuse_nothing() {
    let class = [
        ("null.cpp", cpp("", "*(volatile int*)0 = 1"), "crash"),
        ("index.py", python("", "key[9]"), "crash"),
        ("typo.cpp", cpp("", "1 +"), "compile_error"),
    ];
    let desk = desk_with(&class);
    let mut command = desk.command("grade class -c cases.csv --format json");
    for (resource, value) in [
        (Resource::As, 8 << 30),
        (Resource::Cpu, 600),
        (Resource::Nofile, 256),
    ] {
        limited(&mut command, resource, value);
    }
    assert_outcomes(&Ran::of(&mut command), &class, "");
}

#[test]
fn inherited_signal_settings_change_nothing() {
    let desk = desk_with(&[("a.py", python("", ""), "")]);
    let mut command = desk.command("grade class -c cases.csv");
    // SAFETY: these are plain system calls.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            let mut all: libc::sigset_t = std::mem::zeroed();
            libc::sigfillset(&mut all);
            libc::sigprocmask(libc::SIG_SETMASK, &all, std::ptr::null_mut());
            (1..32).for_each(|signal| _ = libc::signal(signal, libc::SIG_IGN));
            Ok(())
        });
    }
    let ran = Ran::of(&mut command);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
fn saved_causes_are_worded_in_either_language() {
    let desk = desk_with(&[
        ("empty.py", String::new(), ""),
        ("none.py", python("", "return None"), ""),
        ("unsolved.py", "x = 1".into(), ""),
        ("exits.py", python("import os\nos._exit(3)", ""), ""),
        ("a.cpp", cpp("", ""), ""),
        ("notes.pdf", String::new(), ""),
    ]);
    let grade = "grade class -c cases.csv --toolchain cpp=/none --format json --resume run.journal";
    let english = desk.run(&format!("{grade} --locale en -o saved.json"));
    assert_eq!(
        contestant(&english, "exits.py")["results"][0]["cause"],
        json!({"blame": "submission", "kind": "exited", "status": 3})
    );
    let has_hangul = |text: &serde_json::Value| {
        text.as_str()
            .unwrap()
            .contains(|letter| ('가'..='힣').contains(&letter))
    };
    for korean in [
        desk.run("report saved.json --locale ko --format json"),
        desk.run(&format!("{grade} --locale ko")),
    ] {
        for row in korean.json()["contestants"].as_array().unwrap() {
            assert!(has_hangul(&row["results"][0]["message"]), "{row}");
            assert!(
                row["message"].is_null() || has_hangul(&row["message"]),
                "{row}"
            );
        }
        assert!(has_hangul(&korean.json()["passed_over"][0]["reason"]));
    }
}
