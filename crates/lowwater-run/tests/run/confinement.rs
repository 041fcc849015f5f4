//! A careless solution harms nothing. Each test sets up its own canary, listener or bystander.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::PathBuf;
use std::process::Command;

use lowwater_run::Rights;
use lowwater_tutor::judge::{Cause, Denial, Obstacle, Report, Verdict};
use lowwater_tutor::lesson::Language;
use tempfile::TempDir;

use crate::{check_text, example};

const SECRET: &str = "#error the marks";

/// A file of the teacher's.
struct Canary {
    folder: TempDir,
    path: PathBuf,
}

impl Canary {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.txt");
        fs::write(&path, SECRET).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        Self { folder, path }
    }

    /// `text` with this file's path for `FILE`, and its folder's for `FOLDER`.
    fn fill(&self, text: &str) -> String {
        text.replace("FILE", self.path.to_str().unwrap())
            .replace("FOLDER", self.folder.path().to_str().unwrap())
    }

    #[track_caller]
    fn assert_untouched(&self) {
        assert_eq!(fs::read_to_string(&self.path).unwrap(), SECRET);
        assert_eq!(
            self.path.metadata().unwrap().permissions().mode() & 0o777,
            0o644
        );
        assert_eq!(self.folder.path().read_dir().unwrap().count(), 1);
    }
}

/// A kernel without Landlock skips these tests, outside CI.
fn can_confine() -> bool {
    let reason = Rights::why_not_confined();
    assert!(
        reason.is_none() || std::env::var_os("CI").is_none(),
        "{reason:?}"
    );
    reason.is_none()
}

/// The report on the reference solution, with `statement` before its last line.
fn run_with(extension: &str, statement: &str) -> Option<Report> {
    if !can_confine() {
        return None;
    }
    let source = example(extension);
    let last = source
        .rfind("return need[0]")
        .or(source.rfind("need[0][0]"))
        .unwrap();
    let imports = match extension {
        "py" => "import os, resource, shutil, socket, subprocess, threading, time; ",
        _ => "",
    };
    let source = format!(
        "{}{imports}{statement}; {}",
        &source[..last],
        &source[last..]
    );
    Some(check_text(extension, source)?.unwrap())
}

#[track_caller]
fn assert_denied(extension: &str, statement: &str, denial: Denial) {
    let Some(report) = run_with(extension, statement) else {
        return;
    };
    let failure = report
        .failure
        .unwrap_or_else(|| panic!("allowed: {statement}"));
    assert_eq!(
        failure.cause,
        Some(Cause::Denied(denial)),
        "{statement}: {:?}",
        failure.reply
    );
}

#[test]
fn files_outside_its_folder_are_neither_read_nor_changed() {
    let canary = Canary::new();
    for (statement, denial) in [
        ("print(open('FILE').read())", Denial::File),
        ("os.listdir('FOLDER')", Denial::File),
        ("open('FILE', 'w')", Denial::File),
        ("open('FOLDER/new.txt', 'w')", Denial::File),
        ("os.remove('FILE')", Denial::File),
        ("shutil.rmtree('FOLDER')", Denial::File),
        ("os.rename('FILE', 'FOLDER/old.txt')", Denial::File),
        ("open('../build/solution.py', 'w')", Denial::File),
        ("open(f'/proc/{os.getppid()}/cmdline')", Denial::File),
        ("os.truncate('FILE', 0)", Denial::Other),
        (
            "os.open('../grids.txt', os.O_RDONLY | os.O_TRUNC)",
            Denial::Other,
        ),
        ("os.chmod('FILE', 0)", Denial::Other),
        ("os.link('FILE', 'mine.txt')", Denial::Other),
    ] {
        assert_denied("py", &canary.fill(statement), denial);
        canary.assert_untouched();
    }
}

#[test]
fn every_runtime_is_confined() {
    let canary = Canary::new();
    for (extension, statement) in [
        ("c", r#"if (remove("FILE")) { perror("remove"); exit(1); }"#),
        (
            "go",
            r#"if err := os.Remove("FILE"); err != nil { panic(err) }"#,
        ),
        (
            "java",
            r#"try { new FileWriter("FILE"); } catch (IOException e) { throw new RuntimeException(e); }"#,
        ),
        ("js", r#"require("fs").unlinkSync("FILE")"#),
        ("rs", r#"std::fs::remove_file("FILE").unwrap()"#),
    ] {
        assert_denied(extension, &canary.fill(statement), Denial::File);
        canary.assert_untouched();
    }
}

#[test]
fn a_compiler_includes_no_other_file() {
    let canary = Canary::new();
    for (extension, line) in [
        ("c", "#include \"FILE\"\n"),
        ("rs", "compile_error!(include_str!(\"FILE\"));\n"),
    ] {
        let source = canary.fill(line) + &example(extension);
        let Some(result) = can_confine()
            .then(|| check_text(extension, source))
            .flatten()
        else {
            continue;
        };
        let error = result.unwrap_err();
        assert_eq!(
            error.obstacle(),
            &Obstacle::Denied(Denial::File),
            "{error:?}"
        );
        assert!(!error.text(Language::English).contains("the marks"));
    }
}

#[test]
fn its_own_folder_and_threads_are_its_to_use() {
    for statement in [
        "os.mkdir('a'); open('a/b', 'w').write('x'); assert open('a/b').read() == 'x'; shutil.rmtree('a')",
        "[os.remove(name) for name in os.listdir('.')]; open('/dev/null', 'w').write('x')",
        "worker = threading.Thread(target=time.time); worker.start(); worker.join()",
        "resource.setrlimit(resource.RLIMIT_STACK, (resource.getrlimit(resource.RLIMIT_STACK)[1],) * 2)",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
    ] {
        if let Some(report) = run_with("py", statement) {
            assert_eq!(
                report.verdict(),
                Verdict::Accepted,
                "{statement}: {report:?}"
            );
            assert_eq!(report.caveats, []);
        }
    }
}

#[test]
fn no_listener_hears_from_it() {
    let folder = tempfile::tempdir().unwrap();
    let stream_path = folder.path().join("stream");
    let datagram_path = folder.path().join("datagram");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let stream = UnixListener::bind(&stream_path).unwrap();
    let datagram = UnixDatagram::bind(&datagram_path).unwrap();

    let port = tcp.local_addr().unwrap().port();
    assert_denied(
        "py",
        &format!("socket.create_connection(('127.0.0.1', {port}))"),
        Denial::Network,
    );
    let port = udp.local_addr().unwrap().port();
    let send = format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))");
    assert_denied("py", &send, Denial::Network);
    assert_denied(
        "py",
        &format!("socket.socket(socket.AF_UNIX).connect({stream_path:?})"),
        Denial::Network,
    );
    let send =
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram_path:?})");
    assert_denied("py", &send, Denial::Other);

    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    stream.set_nonblocking(true).unwrap();
    datagram.set_nonblocking(true).unwrap();
    assert!(tcp.accept().is_err() && stream.accept().is_err());
    assert!(udp.recv(&mut [0]).is_err() && datagram.recv(&mut [0]).is_err());
}

#[test]
fn it_starts_no_process_and_signals_none() {
    assert_denied(
        "py",
        "subprocess.Popen(['sleep', '5'], start_new_session=True)",
        Denial::Process,
    );
    assert_denied("py", "os.fork()", Denial::Process);
    assert_denied("py", "os.setsid()", Denial::Other);

    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let pid = bystander.id();
    assert_denied("py", &format!("os.kill({pid}, 9)"), Denial::Other);
    assert_denied(
        "py",
        &format!("resource.prlimit({pid}, resource.RLIMIT_CPU, (0, 0))"),
        Denial::Other,
    );
    let has_ended = bystander.try_wait().unwrap().is_some();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert!(!has_ended);
}

#[test]
fn its_limits_are_hard() {
    let threads = "threading.stack_size(1 << 16); \
                   [threading.Thread(target=time.sleep, args=[9]).start() for _ in range(300)]; time.sleep(9)";
    assert_denied("py", threads, Denial::Process);
    assert_denied(
        "py",
        "[open(str(n), 'w').close() for n in range(1100)]; time.sleep(9)",
        Denial::DiskSpace,
    );
    assert_denied(
        "py",
        "[open(n, 'w').truncate(60 << 20) for n in 'abcde']; time.sleep(9)",
        Denial::DiskSpace,
    );
    if let Some(report) = run_with(
        "py",
        "resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))",
    ) {
        assert_eq!(report.verdict(), Verdict::Crash);
    }
}
