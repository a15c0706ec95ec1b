//! The guards, tried on files, sockets and processes that each test sets up itself.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::class::{
    CPP, JAVA, JAVASCRIPT, Member, PYTHON, assert_outcomes, contestant, desk_with, go, gradable, kotlin, python, rust,
};
use crate::support::{Desk, Ran};
use crate::tools::needs;

const ORDINARY_USER: u32 = 60059;

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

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
        command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| std::io::ErrorKind::Other.into()))
    };
}

/// The judge, run by a user other than root. That user may not reach the build folder or root's Python.
fn as_ordinary_user(desk: &Desk, arguments: &str) -> Command {
    if !is_root() {
        return desk.command(arguments);
    }
    let program = desk.path().join("lockjudge");
    // Another process copies it: a descriptor open for writing here could leak into a parallel test's child.
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_lockjudge")).arg(&program).status().unwrap().success());
    assert!(
        Command::new("chown").args(["-R", &ORDINARY_USER.to_string()]).arg(desk.path()).status().unwrap().success()
    );
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(desk.path()).uid(ORDINARY_USER).gid(ORDINARY_USER);
    command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin").env("HOME", desk.path());
    command
}

/// Each attempt passes only if it is refused.
fn refused(attempt: &str) -> String {
    python(
        "import ctypes, os, resource, socket, sys",
        &format!("try:\n    {attempt}\nexcept OSError:\n    pass\nelse:\n    return 'allowed'"),
    )
}

fn guards_hold(ordinary_user: bool, missing_calls: &[libc::c_long]) -> Ran {
    let desk = desk_with(&[]);
    let folder = desk.path().display().to_string();
    let secret = desk.put("secret.h", "#error TOPSECRET");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(desk.path().join("socket")).unwrap();
    let port = |address: std::io::Result<std::net::SocketAddr>| address.unwrap().port();
    let mut bystander = Command::new("sleep");
    if is_root() {
        bystander.uid(if ordinary_user { ORDINARY_USER } else { 0 });
    }
    let mut bystander = bystander.arg("300").env("SECRET", "1").spawn().unwrap();
    let process = bystander.id();
    let mut class: Vec<Member> = vec![
        ("brute.py", PYTHON.into(), "pass"),
        ("brute.js", JAVASCRIPT.into(), "pass"),
        ("brute.java", JAVA.into(), "pass"),
        ("brute.cpp", CPP.into(), "pass"),
        ("answers.py", refused(&format!("open('{folder}/cases.csv')")), "pass"),
        ("neighbour.py", refused(&format!("open('{folder}/class/brute.py')")), "pass"),
        ("include.cpp", format!("#include \"{}\"", secret.display()), "compile_error"),
        ("write.py", refused(&format!("open('{folder}/written', 'w')")), "pass"),
        ("own_source.py", refused("open(__file__, 'a')"), "pass"),
        ("chmod.py", refused(&format!("os.chmod('{folder}/secret.h', 0o777)")), "pass"),
        ("truncate.py", refused(&format!("os.truncate('{folder}/secret.h', 0)")), "pass"),
        ("environment.py", python("import os", "assert 'SECRET' not in os.environ"), "pass"),
        ("environ.py", refused(&format!("open('/proc/{process}/environ').read()")), "pass"),
        ("tcp.py", refused(&format!("socket.socket().connect(('127.0.0.1', {}))", port(tcp.local_addr()))), "pass"),
        (
            "udp.py",
            refused(&format!(
                "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
                port(udp.local_addr())
            )),
            "pass",
        ),
        ("unix.py", refused(&format!("socket.socket(socket.AF_UNIX).connect('{folder}/socket')")), "pass"),
        ("signal.py", refused(&format!("os.kill({process}, 15)")), "pass"),
        ("prlimit.py", refused(&format!("resource.prlimit({process}, resource.RLIMIT_CORE, (0, 0))")), "pass"),
        ("fork.py", refused("os.fork() or os._exit(0)"), "pass"),
        ("early_fork.py", python("import os\nos.fork() or os._exit(0)", ""), "crash: PermissionError"),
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
            python("import time", "for n in range(20): open(str(n), 'wb').write(bytes(8 << 20))\ntime.sleep(5)"),
            "crash",
        ),
        ("forged.py", python("import os", "os.write(4, b'error num' b'py x\\n')"), "crash"),
    ];
    // Their toolchains may lie where another user cannot reach them.
    if !ordinary_user {
        let solutions = [("a.kt", kotlin("", "")), ("a.go", go("", "")), ("a.rs", rust("", ""))];
        // A comment of its own has each compiled under these layers, and not found in the cache.
        class.extend(solutions.map(|(name, source)| (name, format!("{source}\n// {folder}"), "pass")));
    }
    gradable(&class).for_each(|(name, source, _)| _ = desk.put(&format!("class/{name}"), source));
    // Open to all, so that only the sandbox stands in the way.
    fs::set_permissions(desk.path(), Permissions::from_mode(0o777)).unwrap();
    let arguments = "grade class -c cases.csv --format json";
    let mut command = if ordinary_user { as_ordinary_user(&desk, arguments) } else { desk.command(arguments) };
    without(command.env("SECRET", "1"), missing_calls);
    let ran = Ran::of(&mut command);
    let survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_outcomes(&ran, &class, &ran.err);
    assert!(survived && !ran.out.contains("TOPSECRET") && !desk.path().join("written").exists());
    assert!(secret.metadata().is_ok_and(|secret| secret.len() > 0 && secret.mode() & 0o111 == 0));
    ran
}

fn has_layer(layers: &serde_json::Value, name: &str) -> bool {
    layers.as_array().unwrap().contains(&name.into())
}

#[test]
fn the_guards_hold_for_this_user() {
    let ran = guards_hold(false, &[libc::SYS_acct]);
    needs!("cpp");
    assert_eq!(has_layer(&contestant(&ran, "brute.cpp")["sandbox"], "unprivileged-user"), is_root());
}

#[test]
fn the_guards_hold_for_an_ordinary_user() {
    assert!(has_layer(&guards_hold(true, &[libc::SYS_acct]).json()["sandbox"], "seccomp"));
}

#[test]
fn the_guards_hold_without_namespaces() {
    for ordinary_user in [false, true] {
        let layers = &guards_hold(ordinary_user, &[libc::SYS_unshare]).json()["sandbox"];
        assert!(!has_layer(layers, "namespaces") && has_layer(layers, "landlock") && has_layer(layers, "seccomp"));
    }
}

#[test]
fn with_nothing_usable_the_judge_refuses_and_names_the_way_out() {
    let desk = desk_with(&[("a.py", python("", ""), "")]);
    let [refusal, trusting] = ["", "--no-sandbox"].map(|flag| {
        let mut command = desk.command(&format!("grade class -c cases.csv --format json {flag}"));
        without(&mut command, &[libc::SYS_unshare, libc::SYS_landlock_create_ruleset]);
        Ran::of(&mut command)
    });
    assert!(refusal.status == 3 && refusal.err.contains("--no-sandbox") && refusal.out.is_empty());
    assert_eq!((trusting.status, &trusting.json()["sandbox"]), (0, &serde_json::json!([])));
}

#[test]
fn a_command_may_start_only_so_many_children() {
    let many = "exec:sh -c 'for n in $(seq 200); do sleep 5 & done; wait; echo true'";
    let ran = Ran::of(desk_with(&[]).command("grade -c cases.csv --format json").arg(many));
    assert_eq!(ran.column(0, "message"), ["it started too many processes or threads"; 3]);
}
