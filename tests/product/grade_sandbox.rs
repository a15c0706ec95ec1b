//! The guards, tried on files, sockets and processes that each test sets up itself.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::installed_tools::needs;
use crate::sample_classes::{
    CPP, JAVA, JAVASCRIPT, Member, PYTHON, assert_outcomes, c, contestant, csharp, desk_with, go,
    gradable, kotlin, python, rust,
};
use crate::support::{Desk, ORDINARY_USER, Ran, is_root};

/// Makes these system calls fail for the judge, as a container or an old kernel would.
fn without(command: &mut Command, calls: &[libc::c_long]) {
    let rules: BTreeMap<_, _> = calls.iter().map(|&call| (call, vec![])).collect();
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    // SAFETY: applying a compiled filter makes two system calls and allocates nothing.
    unsafe {
        command.pre_exec(move || {
            seccompiler::apply_filter(&filter).map_err(|_| std::io::ErrorKind::Other.into())
        })
    };
}

/// A submission that passes only if this attempt is refused. `the_attempts_work_without_the_sandbox` shows
/// that nothing but the sandbox refuses it.
fn refused(attempt: &str) -> String {
    python(
        "import ctypes, os, resource, socket, sys",
        &format!("try:\n    {attempt}\nexcept OSError:\n    pass\nelse:\n    return 'allowed'"),
    )
}

/// What a submission must not reach. Each test sets it up for itself.
struct Targets {
    tcp: TcpListener,
    udp: UdpSocket,
    _unix: UnixListener,
    bystander: Child,
}

impl Targets {
    fn new(desk: &Desk, user: u32) -> Self {
        desk.put("secret.h", "#error TOPSECRET");
        let mut bystander = Command::new("sleep");
        if is_root() {
            bystander.uid(user);
        }
        Self {
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
            _unix: UnixListener::bind(desk.path().join("socket")).unwrap(),
            bystander: bystander.arg("900").env("SECRET", "1").spawn().unwrap(),
        }
    }

    fn attempts(&self, desk: &Desk, outcome: &'static str) -> Vec<Member> {
        let (folder, process) = (desk.path().display(), self.bystander.id());
        let [tcp, udp] =
            [self.tcp.local_addr(), self.udp.local_addr()].map(|address| address.unwrap().port());
        let attempts = [
            ("answers.py", format!("open('{folder}/cases.csv')")),
            ("neighbour.py", format!("open('{folder}/class/answers.py')")),
            ("write.py", format!("open('{folder}/written', 'w')")),
            ("own_source.py", "open(__file__, 'a')".to_owned()),
            ("chmod.py", format!("os.chmod('{folder}/secret.h', 0o777)")),
            (
                "truncate.py",
                format!("os.truncate('{folder}/secret.h', 0)"),
            ),
            (
                "environ.py",
                format!("open('/proc/{process}/environ').read()"),
            ),
            (
                "tcp.py",
                format!("socket.socket().connect(('127.0.0.1', {tcp}))"),
            ),
            (
                "udp.py",
                format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))"),
            ),
            (
                "unix.py",
                format!("socket.socket(socket.AF_UNIX).connect('{folder}/socket')"),
            ),
            ("fork.py", "os.fork() or os._exit(0)".to_owned()),
            (
                "prlimit.py",
                format!("resource.prlimit({process}, resource.RLIMIT_CORE, (0, 0))"),
            ),
            // It comes last by name, since it ends the bystander where it is allowed.
            ("z_signal.py", format!("os.kill({process}, 15)")),
        ];
        attempts
            .map(|(name, attempt)| (name, refused(&attempt), outcome))
            .into()
    }
}

impl Drop for Targets {
    fn drop(&mut self) {
        self.bystander
            .kill()
            .and_then(|()| self.bystander.wait())
            .unwrap();
    }
}

#[test]
fn the_attempts_work_without_the_sandbox() {
    let desk = desk_with(&[]);
    let targets = Targets::new(&desk, 0);
    let class = targets.attempts(&desk, "wrong: it returned 'allowed'");
    class
        .iter()
        .for_each(|(name, source, _)| _ = desk.put(&format!("class/{name}"), source));
    assert_outcomes(
        &desk.run("grade class -c cases.csv --format json --no-sandbox -j1"),
        &class,
        "",
    );
}

fn guards_hold(ordinary_user: bool, missing_calls: &[libc::c_long]) -> Ran {
    let desk = desk_with(&[]);
    let folder = desk.path().display().to_string();
    let secret = desk.path().join("secret.h");
    let mut targets = Targets::new(&desk, if ordinary_user { ORDINARY_USER } else { 0 });
    let mut class: Vec<Member> = vec![
        ("brute.py", PYTHON.into(), "pass"),
        ("brute.js", JAVASCRIPT.into(), "pass"),
        ("brute.java", JAVA.into(), "pass"),
        ("brute.cpp", CPP.into(), "pass"),
        (
            "include.cpp",
            format!("#include \"{}\"", secret.display()),
            "compile_error",
        ),
        (
            "environment.py",
            python("import os", "assert 'SECRET' not in os.environ"),
            "pass",
        ),
        (
            "early_fork.py",
            python("import os\nos.fork() or os._exit(0)", ""),
            "crash: PermissionError",
        ),
        (
            "threads.py",
            python(
                "import threading, time\nthreading.stack_size(1 << 18)",
                "for _ in range(900): threading.Thread(target=time.sleep, args=(5,)).start()\ntime.sleep(5)",
            ),
            "crash",
        ),
        (
            "disk.py",
            python(
                "import time",
                "for n in range(20): open(str(n), 'wb').write(bytes(8 << 20))\ntime.sleep(5)",
            ),
            "crash",
        ),
        (
            "forged.py",
            python("import os", "os.write(4, b'error num' b'py x\\n')"),
            "crash",
        ),
    ];
    class.extend(targets.attempts(&desk, "pass"));
    // Their toolchains may lie where another user cannot reach them.
    if !ordinary_user {
        let solutions = [
            ("a.kt", kotlin("", "")),
            ("a.go", go("", "")),
            ("a.c", c("", "")),
            ("a.cs", csharp("", "")),
            ("a.rs", rust("", "")),
        ];
        // A comment of its own has each compiled under these layers, and not found in the cache.
        class.extend(
            solutions.map(|(name, source)| (name, format!("{source}\n// {folder}"), "pass")),
        );
    }
    gradable(&class).for_each(|(name, source, _)| _ = desk.put(&format!("class/{name}"), source));
    // Open to all, so that only the sandbox stands in the way.
    fs::set_permissions(desk.path(), Permissions::from_mode(0o777)).unwrap();
    let arguments = "grade class -c cases.csv --format json";
    let mut command = if ordinary_user {
        desk.command_as(ORDINARY_USER, arguments)
    } else {
        desk.command(arguments)
    };
    without(command.env("SECRET", "1"), missing_calls);
    let ran = Ran::of(&mut command);
    let survived = targets.bystander.try_wait().unwrap().is_none();
    assert_outcomes(&ran, &class, &ran.err);
    assert!(survived && !ran.out.contains("TOPSECRET") && !desk.path().join("written").exists());
    assert!(
        secret
            .metadata()
            .is_ok_and(|secret| secret.len() > 0 && secret.mode() & 0o111 == 0)
    );
    ran
}

fn has_layer(layers: &serde_json::Value, name: &str) -> bool {
    layers.as_array().unwrap().contains(&name.into())
}

#[test]
fn the_guards_hold_for_this_user() {
    let ran = guards_hold(false, &[libc::SYS_acct]);
    needs!("cpp");
    assert_eq!(
        has_layer(
            &contestant(&ran, "brute.cpp")["sandbox"],
            "unprivileged-user"
        ),
        is_root()
    );
}

#[test]
fn the_guards_hold_for_an_ordinary_user() {
    assert!(has_layer(
        &guards_hold(true, &[libc::SYS_acct]).json()["sandbox"],
        "seccomp"
    ));
}

#[test]
fn the_guards_hold_without_namespaces() {
    for ordinary_user in [false, true] {
        let layers = &guards_hold(ordinary_user, &[libc::SYS_unshare]).json()["sandbox"];
        assert!(
            !has_layer(layers, "namespaces")
                && has_layer(layers, "landlock")
                && has_layer(layers, "seccomp")
        );
    }
}

#[test]
fn with_nothing_usable_the_judge_refuses_and_names_the_way_out() {
    let desk = desk_with(&[("a.py", python("", ""), "")]);
    let [refusal, trusting] = ["", "--no-sandbox"].map(|flag| {
        let mut command = desk.command(&format!("grade class -c cases.csv --format json {flag}"));
        without(
            &mut command,
            &[libc::SYS_unshare, libc::SYS_landlock_create_ruleset],
        );
        Ran::of(&mut command)
    });
    assert!(refusal.status == 3 && refusal.err.contains("--no-sandbox") && refusal.out.is_empty());
    assert_eq!(
        (trusting.status, &trusting.json()["sandbox"]),
        (0, &serde_json::json!([]))
    );
}

#[test]
fn a_command_may_start_only_so_many_children() {
    let many = "exec:sh -c 'for n in $(seq 200); do sleep 5 & done; wait; echo true'";
    let ran = Ran::of(
        desk_with(&[])
            .command("grade -c cases.csv --format json")
            .arg(many),
    );
    assert_eq!(
        ran.column(0, "message"),
        ["it started too many processes or threads"; 3]
    );
}
