//! A server under test: on core 0 unless it says otherwise, and measured from outside.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use crate::Outcome;

pub(crate) struct Process {
    child: Child,
    /// Such as `127.0.0.1:40123`.
    pub(crate) address: String,
}

impl Process {
    /// The first line that it prints must end with its address.
    pub(crate) fn start(program: impl AsRef<Path>, args: &[&str]) -> Outcome<Process> {
        Process::start_on("0", program, args)
    }

    fn start_on(cores: &str, program: impl AsRef<Path>, args: &[&str]) -> Outcome<Process> {
        let mut command = Command::new("taskset");
        command.args(["-c", cores]).arg(program.as_ref()).args(args).stdout(Stdio::piped());
        let mut process = Process { child: command.spawn()?, address: String::new() };
        let mut line = String::new();
        BufReader::new(process.child.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        process.address = line[line.find("127.").ok_or("the server did not start")?..].trim().into();
        Ok(process)
    }

    pub(crate) fn branchess(data: &Path) -> Outcome<Process> {
        Process::branchess_with(&["--data", &data.to_string_lossy()])
    }

    pub(crate) fn branchess_with(flags: &[&str]) -> Outcome<Process> {
        Process::branchess_on("0", &[&["--engine", "none"], flags].concat())
    }

    pub(crate) fn branchess_on(cores: &str, flags: &[&str]) -> Outcome<Process> {
        let usual = ["--listen", "127.0.0.1:0", "--rate-limits", "off", "--no-open"];
        Process::start_on(cores, env::current_exe()?.with_file_name("branchess"), &[&usual, flags].concat())
    }

    pub(crate) fn cpu(&self) -> Duration {
        cpu_of(self.child.id())
    }

    /// Without its children's.
    pub(crate) fn own_cpu(&self) -> Duration {
        cpu_of_all(&self.child.id().to_string())
    }

    /// Sends SIGTERM, and returns how long the process took to end.
    pub(crate) fn stop(mut self) -> Outcome<Duration> {
        let began = Instant::now();
        Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status()?;
        self.child.wait()?.success().then(|| began.elapsed()).ok_or_else(|| "the server failed".into())
    }

    /// Only to 10 ms, but with the threads that have ended, which `cpu` loses.
    pub(crate) fn cpu_ever(&self) -> Outcome<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let ticks: Result<u64, _> = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum();
        Ok(Duration::from_millis(10 * ticks?))
    }

    /// Resident.
    pub(crate) fn kib(&self) -> Outcome<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("no VmRSS")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// Of all the threads of a process and of its children, in user space and in the kernel.
pub(crate) fn cpu_of(pid: u32) -> Duration {
    let children = Command::new("pgrep").args(["-P", &pid.to_string()]).output().map(|found| found.stdout);
    cpu_of_all(&format!("{pid} {}", String::from_utf8_lossy(&children.unwrap_or_default())))
}

fn cpu_of_all(pids: &str) -> Duration {
    let of_thread = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<u64>().ok()
    };
    let threads = pids.split_whitespace().flat_map(|pid| fs::read_dir(format!("/proc/{pid}/task"))).flatten();
    Duration::from_nanos(threads.flatten().filter_map(of_thread).sum())
}
