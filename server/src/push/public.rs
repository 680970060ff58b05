//! Which addresses are on the public internet, by IANA's registries of special-purpose addresses.

use std::net::IpAddr;

use ipnet::IpNet;

/// Outside it, IPv6 has only local addresses and those that stand for IPv4 ones.
const GLOBAL_IPV6: &str = "2000::/3";
const SPECIAL: [&str; 18] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];

pub(super) fn is_public(address: IpAddr) -> bool {
    let is_in = |range: &str| range.parse::<IpNet>().expect("it is a range").contains(&address);
    (address.is_ipv4() || is_in(GLOBAL_IPV6)) && !SPECIAL.into_iter().any(is_in)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_addresses_are_not_public_in_any_spelling() {
        let public = |list: &str| {
            Vec::from_iter(list.split(' ').filter(|text| is_public(text.parse().unwrap())).map(String::from))
        };
        let local = "0.0.0.0 10.1.2.3 100.64.0.1 127.8.8.8 169.254.1.1 172.31.255.255 192.168.0.1 224.0.0.1 255.255.255.255 \
                     :: ::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1 fc00::1 fe80::1 ff02::1";
        assert_eq!(public(local), [""; 0]);
        assert_eq!(public("11.0.0.1 100.128.0.1 172.32.0.1 223.0.0.1 2a00::1").len(), 5);
    }
}
