//! A name such as `branchess.local`, announced by mDNS on whatever networks this machine is on.

use mdns_sd::{DaemonEvent, IfKind, RRType, ServiceDaemon, ServiceInfo};
use tokio::sync::watch;

/// Dropping it withdraws the name.
pub(crate) struct LocalName {
    daemon: ServiceDaemon,
    /// If another machine has the name, this one takes the next that is free.
    name: watch::Receiver<String>,
    port: u16,
}

impl LocalName {
    pub(crate) fn announce(label: &str, port: u16) -> mdns_sd::Result<LocalName> {
        let (daemon, host) = (ServiceDaemon::new()?, format!("{label}.local."));
        let (renamed, name) = watch::channel(host.clone());
        let announced = LocalName { daemon, name, port };
        announced.daemon.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4])?;
        let events = announced.daemon.monitor()?;
        let service = ServiceInfo::new("_http._tcp.local.", "Branchess", &host, (), port, None)?;
        announced.daemon.register(service.enable_addr_auto())?;
        tokio::spawn(async move {
            while let Ok(event) = events.recv_async().await {
                if let DaemonEvent::NameChange(change) = event
                    && change.rr_type == RRType::A
                {
                    renamed.send_replace(change.new_name);
                }
            }
        });
        Ok(announced)
    }

    pub(crate) fn origin(&self) -> String {
        format!("http://{}:{}", self.name.borrow().trim_end_matches('.'), self.port)
    }
}

impl Drop for LocalName {
    fn drop(&mut self) {
        self.daemon.shutdown().ok();
    }
}
