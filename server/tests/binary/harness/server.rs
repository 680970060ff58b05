use std::{path::Path, process::Stdio, sync::Mutex};

use reqwest::{Client, Method, RequestBuilder, Response};
use serde_json::Value;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use super::{PATIENCE, setting};

pub(crate) fn branchess() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_branchess"));
    command.kill_on_drop(true).stdin(Stdio::null());
    command
}

/// The exit code, and what was printed.
pub(crate) async fn run(args: &[&str], input: &[u8]) -> (i32, String) {
    let piped = Stdio::piped;
    let mut process = branchess().args(args).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).await.unwrap();
    let output = process.wait_with_output().await.unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// With `BRANCHESS_NODES=3` it is a cluster of that many, and each request goes to the next node.
pub(crate) struct Server {
    running: Mutex<Vec<Running>>,
    folder: TempDir,
    flags: Vec<String>,
    client: Client,
    #[cfg(unix)]
    services: Option<super::Services>,
}

struct Running {
    process: Child,
    /// What it printed at start.
    greeting: String,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    /// Parsed if it is JSON, else a string.
    pub(crate) body: Value,
}

impl Answer {
    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{self:?}");
        self.body
    }

    #[track_caller]
    pub(crate) fn is_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.body["error"]["code"].as_str()), (status, Some(code)), "{self:?}");
        assert!(self.body["error"]["message"].as_str().is_some_and(|message| !message.is_empty()));
    }
}

impl Server {
    pub(crate) async fn start() -> Server {
        Server::start_with(&[]).await
    }

    pub(crate) async fn start_with(flags: &[&str]) -> Server {
        let server = Server::idle(flags);
        server.launch().await;
        server
    }

    /// An empty folder, with no process on it yet.
    pub(crate) fn idle(flags: &[&str]) -> Server {
        Server {
            #[cfg(unix)]
            services: (setting("BRANCHESS_NODES", 1) > 1).then(super::Services::start),
            running: Mutex::default(),
            folder: TempDir::new().unwrap(),
            flags: flags.iter().map(|&flag| flag.to_owned()).collect(),
            client: Client::builder().no_proxy().timeout(PATIENCE).build().unwrap(),
        }
    }

    /// Starts a process on this server's folder.
    pub(crate) async fn launch(&self) {
        for _ in 0..setting("BRANCHESS_NODES", 1) {
            let mut command = branchess();
            command.env("BRANCHESS_LOG", "error");
            #[cfg(unix)]
            command.args(self.services.iter().flat_map(super::Services::flags));
            self.launch_by(command).await;
        }
    }

    /// Starts it under libfaketime, with that library's settings.
    #[cfg(target_os = "linux")]
    pub(crate) async fn launch_with_fake_time(&self, settings: &[(&str, &str)]) {
        let asked = Command::new("faketime").args(["-f", "+0", "printenv", "LD_PRELOAD"]).output().await;
        let mut command = branchess();
        command.env("LD_PRELOAD", String::from_utf8(asked.unwrap().stdout).unwrap().trim());
        command.env("BRANCHESS_LOG", "error").envs(settings.iter().copied());
        self.launch_by(command).await;
    }

    pub(crate) async fn launch_by(&self, mut command: Command) {
        command.args(&self.flags).env("BRANCHESS_LISTEN", "127.0.0.1:0").env("BRANCHESS_DATA", self.folder());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let mut greeting = String::new();
        for _ in 0..3 {
            timeout(PATIENCE, output.read_line(&mut greeting)).await.unwrap().unwrap();
        }
        self.running.lock().unwrap().push(Running { process, greeting });
    }

    /// `kill -9`
    pub(crate) async fn kill(&self) {
        let all = std::mem::take(&mut *self.running.lock().unwrap());
        for mut running in all {
            running.process.kill().await.unwrap();
        }
    }

    /// Asks the process to stop, as a service manager would.
    #[cfg(unix)]
    pub(crate) async fn terminate(&self) -> std::process::ExitStatus {
        let mut process = self.running.lock().unwrap().remove(0).process;
        let signal = format!("kill -TERM {}", process.id().unwrap());
        Command::new("sh").args(["-c", &signal]).status().await.unwrap();
        timeout(PATIENCE, process.wait()).await.unwrap().unwrap()
    }

    #[cfg(unix)]
    pub(crate) fn pid(&self) -> u32 {
        self.running.lock().unwrap()[0].process.id().unwrap()
    }

    /// Sets a soft limit of the running process, and returns what it was.
    #[cfg(target_os = "linux")]
    pub(crate) fn limit(&self, resource: rlimit::Resource, to: u64) -> u64 {
        let (mut soft, mut hard) = (0, 0);
        rlimit::prlimit(self.pid().cast_signed(), resource, None, Some((&mut soft, &mut hard))).unwrap();
        rlimit::prlimit(self.pid().cast_signed(), resource, Some((to, hard)), None).unwrap();
        soft
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// How many files of the data folder hold some text.
    pub(crate) fn files_with(&self, text: &str) -> usize {
        let files = std::fs::read_dir(self.folder()).unwrap().flat_map(|file| std::fs::read(file?.path()));
        files.filter(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes())).count()
    }

    pub(crate) fn greeting(&self) -> String {
        let mut running = self.running.lock().unwrap();
        running.rotate_left(1);
        running[0].greeting.clone()
    }

    /// Such as `127.0.0.1:40123`.
    pub(crate) fn address(&self) -> String {
        self.greeting().lines().next().unwrap().strip_prefix("Branchess is at http://").unwrap().to_owned()
    }

    pub(crate) async fn get(&self, path: &str) -> Answer {
        self.get_as(path, None).await
    }

    pub(crate) async fn get_as(&self, path: &str, token: Option<&str>) -> Answer {
        self.request(Method::GET, path, token, Vec::new()).await
    }

    pub(crate) async fn metric(&self, name: &str) -> u64 {
        let all = self.get("/metrics").await.ok();
        let value = all.as_str().unwrap().lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.map_or(0, |value| value.parse().unwrap())
    }

    pub(crate) fn prepare(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("http://{}{path}", self.address()))
    }

    /// For a test that is about an answer's headers or bytes.
    pub(crate) async fn fetch(&self, path: &str, headers: &[(&str, &str)]) -> Response {
        let request = self.prepare(Method::GET, path);
        headers
            .iter()
            .fold(request, |request, &(name, value)| request.header(name, value))
            .send()
            .await
            .unwrap()
    }

    pub(crate) async fn post(&self, path: &str, token: Option<&str>, body: &Value) -> Answer {
        self.request(Method::POST, path, token, body.to_string().into()).await
    }

    pub(crate) async fn request(
        &self,
        method: Method,
        path: &str,
        token: Option<&str>,
        body: Vec<u8>,
    ) -> Answer {
        let mut request = self.prepare(method, path).body(body);
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        let response = request.send().await.unwrap();
        let (status, text) = (response.status().as_u16(), response.text().await.unwrap());
        Answer { status, body: serde_json::from_str(&text).unwrap_or(Value::String(text)) }
    }
}
