//! The bitmap pieces: the built-in set, and an organiser's own.

use std::{fs, path::Path};

use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

use crate::harness::{Server, branchess};

const ROLES: [(char, &str); 6] =
    [('K', "King"), ('Q', "Queen"), ('R', "Rook"), ('B', "Bishop"), ('N', "Knight"), ('P', "Pawn")];

fn blank(width: u32, height: u32) -> Vec<u8> {
    Pixmap::new(width, height).unwrap().encode_png().unwrap()
}

/// A set in two namings, whose pictures differ in size, among files that are no part of it.
fn own_set() -> TempDir {
    let folder = TempDir::new().unwrap();
    let put = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    for (width, (letter, role)) in (1..).zip(ROLES) {
        put(&format!("White {role}.PNG"), &blank(width, 1));
        put(&format!("Chess_{}dt60.png", letter.to_ascii_lowercase()), &blank(width, 2));
    }
    for other in ["._White King.PNG", "wK.svg", "board.png", "Thumbs.db"] {
        put(other, b"not a piece");
    }
    folder
}

#[tokio::test]
async fn the_built_in_set_is_the_art_on_a_clear_ground() {
    let server = Server::start().await;
    for (side, body) in [('w', "ffffffff"), ('b', "000000ff")] {
        for (letter, _) in ROLES {
            let png = server.png(&format!("/api/v1/pieces/{side}{letter}.png")).await;
            assert_eq!((png.size(), png.at(3, 3).as_str()), ((256, 256), "00000000"));
            assert!((0..256).filter(|&y| png.at(120, y) == body).count() > 50, "{side}{letter}");
        }
    }
    server.get("/api/v1/pieces/wX.png").await.is_refused(404, "not_found");
}

#[tokio::test]
async fn an_own_set_is_served_under_the_usual_names_and_replaces_what_browsers_hold() {
    const KING: &str = "/api/v1/pieces/wK.png";
    let (folder, usual) = (own_set(), Server::start().await);
    let server = Server::start_with(&["--pieces", folder.path().to_str().unwrap()]).await;
    for (width, (letter, _)) in (1..).zip(ROLES) {
        for (height, side) in [(1, 'w'), (2, 'b')] {
            assert_eq!(
                server.png(&format!("/api/v1/pieces/{side}{letter}.png")).await.size(),
                (width, height)
            );
        }
    }

    let tag = usual.fetch(KING, &[]).await.headers()["etag"].clone();
    let held = [("if-none-match", tag.to_str().unwrap())];
    assert_eq!(usual.fetch(KING, &held).await.status(), 304);
    assert_eq!(server.fetch(KING, &held).await.status(), 200);
}

async fn flaw(pieces: &Path) -> String {
    let data = TempDir::new().unwrap();
    let mut command = branchess();
    command.env("BRANCHESS_PIECES", pieces).args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path());
    let output = command.output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    let text = String::from_utf8(output.stderr).unwrap();
    text.strip_prefix(&format!("Cannot use the pieces in {}: ", pieces.display())).unwrap().to_owned()
}

#[tokio::test]
async fn a_flawed_set_stops_the_start_with_one_line_that_names_the_file() {
    let whole = blank(40, 40);
    for (name, bytes, said) in [
        ("White Rook.PNG", b"GIF89a".to_vec(), "White Rook.PNG is not a PNG image.\n"),
        ("White Rook.PNG", whole[..whole.len() / 2].to_vec(), "White Rook.PNG is damaged or cut short.\n"),
        ("White Rook.PNG", blank(2049, 1), "White Rook.PNG is more than 2048 pixels wide or high.\n"),
        ("White Rook.PNG", vec![0; (2 << 20) + 1], "White Rook.PNG is larger than 2 MiB.\n"),
        ("wR.png", whole, "both White Rook.PNG and wR.png are the white rook.\n"),
    ] {
        let folder = own_set();
        fs::write(folder.path().join(name), bytes).unwrap();
        assert_eq!(flaw(folder.path()).await, said);
    }

    let folder = own_set();
    fs::remove_file(folder.path().join("Chess_ndt60.png")).unwrap();
    assert_eq!(flaw(folder.path()).await, "there is no PNG file for the black knight, such as bN.png.\n");
    assert_eq!(flaw(&folder.path().join("nowhere")).await.lines().count(), 1);
}
