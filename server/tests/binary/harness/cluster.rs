use futures_util::future::join_all;

use super::{Game, Person, Server, Service};

pub(crate) struct Services {
    pub(crate) postgres: Service,
    pub(crate) nats: Service,
}

impl Services {
    pub(crate) fn start() -> Services {
        // Only processes are made to fail here, and never the machine.
        Services { postgres: Service::postgres(&[], "-c fsync=off"), nats: Service::nats(&[], "") }
    }

    pub(crate) fn flags(&self) -> [&str; 4] {
        ["--database", &self.postgres.url, "--nats", &self.nats.url]
    }

    /// They start together.
    pub(crate) async fn three_nodes(&self) -> [Server; 3] {
        let flags = [&self.flags()[..], &["--rate-limits", "off"]].concat();
        let nodes = [(); 3].map(|()| Server::idle(&flags));
        join_all(nodes.iter().map(Server::launch)).await;
        nodes
    }
}

impl Game<'_> {
    pub(crate) fn on<'a>(&self, node: &'a Server) -> Game<'a> {
        Game { server: node, id: self.id.clone(), invites: self.invites.clone() }
    }
}

impl Person<'_> {
    pub(crate) fn on<'a>(&self, node: &'a Server) -> Person<'a> {
        Person { game: self.game.on(node), token: self.token.clone(), joined: self.joined.clone() }
    }
}
