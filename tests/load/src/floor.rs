//! The floor: a bare loop that writes one ready frame to each socket.

use std::{io::Write, net::TcpListener};

use tokio_tungstenite::tungstenite::{
    accept,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::Outcome;

/// The spectators come first, and then the one who publishes.
pub(crate) fn serve() -> Outcome {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    println!("{}", listener.local_addr()?);
    let mut spectators = Vec::new();
    let mut publisher = loop {
        let (stream, _) = listener.accept()?;
        stream.set_nodelay(true)?;
        let mut request = [0; 12];
        stream.peek(&mut request)?;
        let mut socket = accept(stream).map_err(|error| error.to_string())?;
        socket.send("welcome".into())?;
        if request == *b"GET /publish" {
            break socket;
        }
        spectators.push(socket.into_inner());
    };
    while let Ok(message) = publisher.read() {
        let mut frame = Vec::new();
        Frame::message(message.into_data(), OpCode::Data(Data::Text), true).format(&mut frame)?;
        spectators.iter_mut().try_for_each(|spectator| spectator.write_all(&frame))?;
    }
    Ok(())
}
