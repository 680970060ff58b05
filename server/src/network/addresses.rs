//! The addresses at which other devices reach this machine.

use std::net::{IpAddr, SocketAddr};

use route_manager::RouteManager;

/// Where other devices reach a server bound to `bound`, the likeliest first.
pub(super) fn origins(bound: SocketAddr) -> Vec<String> {
    let addresses = match bound.ip() {
        ip if ip.is_loopback() => Vec::new(),
        ip if ip.is_unspecified() => {
            let (interfaces, defaults) = (if_addrs::get_if_addrs().unwrap_or_default(), default_routes());
            let up = interfaces.into_iter().filter(|i| i.is_oper_up());
            let described =
                up.map(|i| (i.ip(), i.index.is_some_and(|index| defaults.contains(&index)), i.name));
            reachable(described.collect(), ip.is_ipv6())
        }
        ip => vec![ip],
    };
    addresses.into_iter().map(|ip| format!("http://{}", SocketAddr::new(ip, bound.port()))).collect()
}

/// The indexes of the interfaces that have a default route.
fn default_routes() -> Vec<u32> {
    let routes = RouteManager::new().and_then(|mut table| table.list()).unwrap_or_default();
    routes.iter().filter(|route| route.prefix() == 0).filter_map(|route| route.if_index()).collect()
}

/// A laptop often has addresses that no phone can reach. That of the default route comes first, unless it is a VPN's.
/// A hall's network may have no default route, so those of containers and virtual machines also go back by name.
fn reachable(mut interfaces: Vec<(IpAddr, bool, String)>, with_ipv6: bool) -> Vec<IpAddr> {
    const TUNNELS: [&str; 4] = ["tun", "utun", "wg", "tailscale"];
    const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox"];
    interfaces.retain(|(ip, ..)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback(),
        IpAddr::V6(ip) => with_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    interfaces.sort_by_key(|(ip, has_default_route, name)| {
        let is_among =
            |prefixes: &[&str]| prefixes.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (is_among(&TUNNELS), !has_default_route, is_among(&VIRTUAL), ip.is_ipv6(), !is_private)
    });
    interfaces.into_iter().map(|(ip, ..)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names in order, where the interfaces in `defaults` have a default route.
    fn order<'a>(names: &[&'a str], defaults: &[&str]) -> Vec<&'a str> {
        let address = |index: usize| IpAddr::from([192, 168, u8::try_from(index).unwrap(), 1]);
        let described =
            |(index, name): (usize, &&str)| (address(index), defaults.contains(name), (*name).to_owned());
        let unusable = ["127.0.0.1", "fd00::2"].map(|ip| (ip.parse().unwrap(), true, String::new()));
        let found = reachable(names.iter().enumerate().map(described).chain(unusable).collect(), false);
        found.iter().map(|&ip| names[(0..).position(|index| address(index) == ip).unwrap()]).collect()
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel() {
        assert_eq!(order(&["Ethernet 2", "Wi-Fi"], &["Wi-Fi"]), ["Wi-Fi", "Ethernet 2"]);
        assert_eq!(order(&["tun0", "eth1", "wlan0"], &["tun0", "wlan0"]), ["wlan0", "eth1", "tun0"]);
    }

    #[test]
    fn without_a_default_route_virtual_networks_go_last() {
        let vmware = "VMware Network Adapter VMnet8";
        assert_eq!(order(&[vmware, "docker0", "Wi-Fi"], &[]), ["Wi-Fi", vmware, "docker0"]);
    }
}
