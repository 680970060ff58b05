//! Bundles the pages. It works on a copy in `OUT_DIR`, since a build must leave the source folder alone.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

const SOURCES: [&str; 11] = [
    "css-fallbacks.ts",
    "index.html",
    "lingui.config.js",
    "message-macros.ts",
    "package.json",
    "package-lock.json",
    "public",
    "server-messages.js",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
const OLDEST_NODE: u32 = 20;
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    if let Err(message) = build() {
        message.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result<(), String> {
    let work = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?).join("pages");
    let failed = |error: io::Error| format!("Cannot prepare {}: {error}", work.display());
    fs::create_dir_all(&work).map_err(failed)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        replace(Path::new(source), &work.join(source)).map_err(failed)?;
    }

    let version = run(&work, "node", &["--version"])?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
    if major.is_some_and(|major: u32| major < OLDEST_NODE) {
        return Err(format!(
            "The pages need Node.js {OLDEST_NODE} or later to build, and this is {}.",
            version.trim()
        ));
    }

    let (lock, installed) = (work.join("package-lock.json"), work.join("node_modules/.installed-from"));
    if fs::read(&lock).ok() != fs::read(&installed).ok() {
        run(&work, NPM, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::copy(lock, installed).map_err(failed)?;
    }
    run(&work, NPM, &["run", "build"]).map(drop)
}

/// Makes `to` a copy of the file or folder `from`.
fn replace(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        // Not `fs::copy`: a read-only source would give a copy that the next build cannot replace.
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        replace(&from.join(&name), &to.join(&name))
    })
}

fn run(folder: &Path, program: &str, args: &[&str]) -> Result<String, String> {
    let output = Command::new(program).args(args).current_dir(folder).output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => format!(
            "`{program}` was not found. Building the pages needs Node.js {OLDEST_NODE} or later, with npm: \
             install it from https://nodejs.org or your system's packages, then build again."
        ),
        _ => format!("Cannot run `{program}`: {error}"),
    })?;
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    if output.status.success() {
        Ok(stdout.into_owned())
    } else {
        Err(format!("`{program} {}` failed:\n{stdout}{stderr}", args.join(" ")))
    }
}
