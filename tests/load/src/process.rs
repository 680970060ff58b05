//! A server under test: on core 0, and measured from outside.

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
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).arg(program.as_ref()).args(args).stdout(Stdio::piped());
        let mut process = Process { child: command.spawn()?, address: String::new() };
        let mut line = String::new();
        BufReader::new(process.child.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        process.address = line[line.find("127.").ok_or("the server did not start")?..].trim().into();
        Ok(process)
    }

    pub(crate) fn branchess(data: &Path) -> Outcome<Process> {
        let data = data.to_string_lossy();
        let args = [
            "--listen",
            "127.0.0.1:0",
            "--data",
            &data,
            "--rate-limits",
            "off",
            "--engine",
            "none",
            "--no-open",
        ];
        Process::start(env::current_exe()?.with_file_name("branchess"), &args)
    }

    /// Of all its threads, in user space and in the kernel.
    pub(crate) fn cpu(&self) -> Outcome<Duration> {
        let of_thread = |thread: fs::DirEntry| {
            let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse::<u64>().ok()
        };
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id()))?;
        Ok(Duration::from_nanos(threads.flatten().filter_map(of_thread).sum()))
    }

    /// Sends SIGTERM, and returns how long the process took to end.
    pub(crate) fn stop(mut self) -> Outcome<Duration> {
        let began = Instant::now();
        Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status()?;
        self.child.wait()?.success().then(|| began.elapsed()).ok_or_else(|| "the server failed".into())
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
