//! What the server says when it starts, and when it cannot.

use std::ffi::OsStr;

use serde_json::json;

use crate::harness::{Server, branchess};

/// The one line that a server that cannot start leaves.
async fn complaint(listen: &str, data: impl AsRef<OsStr>) -> String {
    let output = branchess().args(["serve", "--listen", listen, "--data"]).arg(data).output().await.unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), text.lines().count(), output.stdout.len()), (Some(1), 1, 0), "{text}");
    text
}

#[tokio::test]
async fn a_taken_port_or_an_unusable_folder_gets_one_clear_line() {
    let server = Server::start().await;
    let taken = complaint(&server.address(), server.folder().join("other")).await;
    assert!(taken.contains("another program is using that port"), "{taken}");

    let shared = complaint("127.0.0.1:0", server.folder()).await;
    assert!(shared.contains("another Branchess server is using it"), "{shared}");

    let inside_a_file = server.folder().join("branchess.sqlite/games");
    let unusable = complaint("127.0.0.1:0", &inside_a_file).await;
    assert!(
        unusable.starts_with(&format!("Cannot keep data in {}: ", inside_a_file.display())),
        "{unusable}"
    );
}

#[tokio::test]
async fn it_says_how_other_devices_get_in() {
    let private = Server::start().await;
    assert!(private.greeting().contains("“Let other devices in” on that page"));
    assert_eq!(private.get("/api/v1/server").await.ok()["origins"], json!([]));

    let public = Server::start_with(&["--public-url", "https://chess.example.org/"]).await;
    assert!(public.greeting().contains("Other devices get in at https://chess.example.org\n"));
    assert_eq!(public.get("/api/v1/server").await.ok()["origins"], json!(["https://chess.example.org"]));
}
