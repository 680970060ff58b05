//! Where a database is.

use std::{fmt, str::FromStr};

use sqlx::{ConnectOptions, postgres::PgConnectOptions};

/// Neither it nor a refusal of it shows the password.
pub(crate) struct Address {
    pub(super) options: PgConnectOptions,
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Address, Self::Err> {
        const FORM: &str = "write it as postgres://USER:PASSWORD@HOST:PORT/NAME?sslmode=verify-full, \
                            with any signs in the password percent-encoded";
        let (_, rest) = url
            .split_once("://")
            .filter(|(scheme, _)| ["postgres", "postgresql"].contains(scheme))
            .ok_or(FORM)?;
        // After an unencoded sign, part of a password would be taken for the host or the name, and shown.
        if rest.rsplit_once('@').is_some_and(|(user, _)| user.contains(['/', '?', '#'])) {
            return Err(FORM);
        }
        let options = PgConnectOptions::from_str(url).map_err(|_| FORM)?.disable_statement_logging();
        let named = options.get_application_name().is_some();
        Ok(Address { options: if named { options } else { options.application_name("branchess") } })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let options = &self.options;
        let host = options.get_socket().map_or(options.get_host().into(), |socket| socket.to_string_lossy());
        write!(out, "postgres://{host}:{}/{}", options.get_port(), options.get_database().unwrap_or_default())
    }
}
