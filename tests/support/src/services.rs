//! PostgreSQL, NATS and Caddy of one's own, on loopback and in a temporary folder.

use std::{
    env,
    ffi::OsStr,
    fs::{self, File},
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::Mutex,
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

/// With signs that a URL must encode.
pub const PASSWORD: &str = "open/sesame@1992";
pub const PASSWORD_IN_URL: &str = "open%2Fsesame%401992";
/// The same as PostgreSQL stores it, but hashed once. The usual 4,096 rounds take an unoptimised node so long that, on
/// a busy machine, one finds the database again seconds after another.
const HASHED_PASSWORD: &str = "SCRAM-SHA-256$1:YnJhbmNoZXNz$D22nz0YMsvlEa2973eeMJMtuwJc1s7hl0ATrPGenUR8=:QqxLqgL8TkkmEe/F2PUWqm86unq7bMj76G7rV0rWYNI=";
/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;

pub struct Service {
    pub url: String,
    program: PathBuf,
    args: Vec<String>,
    /// What it logs when it takes connections, and the signal that ends it at once with all its children.
    ready: &'static str,
    quit: &'static str,
    process: Mutex<Option<Child>>,
    home: Home,
}

struct Home {
    folder: TempDir,
    user: Option<u32>,
}

impl Home {
    fn new(files: &[(&str, &str)]) -> Home {
        let folder = TempDir::new().unwrap();
        let user = (folder.path().metadata().unwrap().uid() == 0).then_some(NOBODY);
        chown(folder.path(), user, user).unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::write(&path, text).unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
            chown(path, user, user).unwrap();
        }
        Home { folder, user }
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let (mut command, log) =
            (Command::new(program), File::create(self.folder.path().join("log")).unwrap());
        command
            .current_dir(&self.folder)
            .env("HOME", self.folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(log);
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

/// On the path, or where Debian keeps it.
fn find(program: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    folders.extend(versions.map(|version| version.path().join("bin")).chain(["/usr/sbin".into()]));
    let found = folders.into_iter().map(|folder| folder.join(program)).find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{program} is not installed"))
}

/// Below the ports that the system hands out, so that it stays free while its service is stopped.
pub fn free_port() -> u16 {
    static TAKEN: Mutex<Vec<u16>> = Mutex::new(Vec::new());
    let mut taken = TAKEN.lock().unwrap();
    let mut ports = std::iter::repeat_with(|| fastrand::u16(20_000..32_000));
    let port =
        ports.find(|port| !taken.contains(port) && TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap();
    taken.push(port);
    port
}

impl Service {
    /// `files` are put in its folder, and `args` are added to its own.
    pub fn postgres(files: &[(&str, &str)], args: &str) -> Service {
        let (home, port) = (Home::new(&[files, &[("password", HASHED_PASSWORD)]].concat()), free_port());
        let mut init = home.command(find("initdb"));
        init.args(
            "-D data -U branchess --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
                .split(' '),
        );
        assert!(init.status().unwrap().success(), "{}", home.log());
        let url = format!("postgres://branchess:{PASSWORD_IN_URL}@127.0.0.1:{port}/postgres");
        let args = format!("-D data -h 127.0.0.1 -p {port} -c unix_socket_directories= {args}");
        Service::new(url, "postgres", &args, ("ready to accept connections", "QUIT"), home)
    }

    /// In front of this PostgreSQL.
    pub fn pgbouncer(&self, pool_mode: &str) -> Service {
        let (behind, port) =
            (self.url.rsplit(':').next().unwrap().trim_end_matches("/postgres"), free_port());
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={behind}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n\
             pool_mode = {pool_mode}\n"
        );
        let home =
            Home::new(&[("pgbouncer.ini", &settings), ("users", &format!("\"branchess\" \"{PASSWORD}\"\n"))]);
        let url = format!("postgres://branchess:{PASSWORD_IN_URL}@127.0.0.1:{port}/postgres");
        Service::new(url, "pgbouncer", "pgbouncer.ini", ("process up", "KILL"), home)
    }

    pub fn nats(files: &[(&str, &str)], args: &str) -> Service {
        let port = free_port();
        let url = format!("nats://branchess:{PASSWORD_IN_URL}@127.0.0.1:{port}");
        let args = format!("-a 127.0.0.1 -p {port} --user branchess --pass {PASSWORD} {args}");
        Service::new(url, "nats-server", &args, ("Server is ready", "KILL"), Home::new(files))
    }

    /// It keeps to loopback, and its certificate authority to its own folder.
    pub fn caddy(caddyfile: &str, nodes: &str) -> Service {
        let url = format!("https://localhost:{}", free_port());
        let own = "{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nskip_install_trust\n\
                   storage file_system storage\n}\nimport site";
        let settings = format!("DOMAIN={url}\nNODES={nodes}");
        let home = Home::new(&[("Caddyfile", own), ("site", caddyfile), ("env", &settings)]);
        Service::new(url, "caddy", "run --envfile env", ("certificate obtained successfully", "KILL"), home)
    }

    pub fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.home.folder.path().join(name)).unwrap()
    }

    fn new(
        url: String,
        program: &str,
        args: &str,
        (ready, quit): (&'static str, &'static str),
        home: Home,
    ) -> Service {
        let (program, args) = (find(program), args.split_whitespace().map(String::from).collect());
        let service = Service { url, program, args, ready, quit, process: Mutex::default(), home };
        service.start();
        service
    }

    pub fn start(&self) {
        let mut process = self.process.lock().unwrap();
        let child = process.insert(self.home.command(&self.program).args(&self.args).spawn().unwrap());
        let began = Instant::now();
        while !self.home.log().contains(self.ready) {
            assert!(
                child.try_wait().unwrap().is_none() && began.elapsed().as_secs() < 60,
                "{}",
                self.home.log()
            );
            sleep(Duration::from_millis(20));
        }
    }

    pub fn pid(&self) -> u32 {
        self.process.lock().unwrap().as_ref().unwrap().id()
    }

    /// As in a crash.
    pub fn stop(&self) {
        if let Some(mut child) = self.process.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).take() {
            signal(child.id(), "CONT");
            Command::new("kill").args(["-s", self.quit, &child.id().to_string()]).status().unwrap();
            child.wait().unwrap();
        }
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.stop();
    }
}

/// To a process and its children.
pub fn signal(pid: u32, name: &str) {
    Command::new("kill").args(["-s", name, &pid.to_string()]).status().unwrap();
    Command::new("pkill").args([&format!("-{name}"), "-P", &pid.to_string()]).status().unwrap();
}
