//! What the server says when it starts: where it is, and how other devices get in.

use std::{
    env,
    io::{self, IsTerminal, Write},
    net::{IpAddr, SocketAddr},
};

use branchess_protocol::GameId;
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::data::Place;

/// Where other devices reach a server bound to `bound`, the likeliest first.
pub(super) fn origins(bound: SocketAddr) -> Vec<String> {
    let addresses = match bound.ip() {
        ip if ip.is_loopback() => Vec::new(),
        ip if ip.is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            reachable(interfaces.filter(|i| i.is_oper_up()).map(|i| (i.ip(), i.name)).collect(), ip.is_ipv6())
        }
        ip => vec![ip],
    };
    addresses.into_iter().map(|ip| format!("http://{}", SocketAddr::new(ip, bound.port()))).collect()
}

/// A laptop often has addresses that no phone can reach, such as a container bridge's or a VPN's. They go last.
fn reachable(mut interfaces: Vec<(IpAddr, String)>, with_ipv6: bool) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 11] =
        ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "tun", "utun", "wg", "tailscale"];
    interfaces.retain(|(ip, _)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback(),
        IpAddr::V6(ip) => with_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    interfaces.sort_by_key(|(ip, name)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        (is_virtual, ip.is_ipv6(), !matches!(ip, IpAddr::V4(ip) if ip.is_private()))
    });
    interfaces.into_iter().map(|(ip, _)| ip).collect()
}

pub(super) fn greet(
    bound: SocketAddr,
    origins: &[String],
    place: &Place,
    demo: Option<GameId>,
    may_open: bool,
) {
    let port = bound.port();
    let here = if bound.ip().is_unspecified() {
        format!("http://127.0.0.1:{port}")
    } else {
        format!("http://{bound}")
    };
    let at_a_terminal = io::stdout().is_terminal();

    let mut text = format!("Branchess is at {here}\nGames are kept in {place}\n");
    match origins {
        [] if bound.ip().is_loopback() => {
            text += &format!(
                "Only this machine can connect. To let other devices in, use --listen 0.0.0.0:{port}\n"
            );
        }
        [] => text += "This machine is on no network. Join one and start again to let other devices in.\n",
        [first, ..] => {
            text += &format!("Other devices get in at {}\n", origins.join(" or "));
            if let Some(code) = QrCode::new(first).ok().filter(|_| at_a_terminal) {
                // Black on white, whatever the terminal's own colours.
                let drawn = code.render::<Dense1x2>().build();
                text.extend(drawn.lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n")));
            }
        }
    }
    let page = demo.map_or(here.clone(), |id| format!("{here}/games/{id}"));
    text.extend(demo.map(|_| format!("The computer is playing itself at {page}\n")));
    // A server does not need anyone to read this.
    io::stdout().write_all(text.as_bytes()).ok();

    if may_open && at_a_terminal && has_desktop() && open::that_detached(page).is_err() {
        tracing::info!("no browser could be opened");
    }
}

fn has_desktop() -> bool {
    let set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !set("SSH_CONNECTION")
        && (cfg!(any(windows, target_os = "macos")) || set("DISPLAY") || set("WAYLAND_DISPLAY"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wireless_address_comes_before_a_container_bridge() {
        let interfaces =
            [("127.0.0.1", "lo"), ("172.17.0.1", "docker0"), ("fd00::2", "wlan0"), ("192.168.1.20", "wlan0")];
        let found =
            reachable(interfaces.map(|(ip, name)| (ip.parse().unwrap(), name.to_owned())).into(), false);
        assert_eq!(found.iter().map(IpAddr::to_string).collect::<Vec<_>>(), ["192.168.1.20", "172.17.0.1"]);
    }
}
