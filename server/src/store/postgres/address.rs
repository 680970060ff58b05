//! Where a database is.

use std::{fmt, str::FromStr};

use percent_encoding::percent_decode_str;
use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};

const FORM: &str = "write it as postgres://USER:PASSWORD@HOST:PORT/NAME?sslmode=verify-full, \
                    with any signs in the password percent-encoded";
const MODES: &str = "disable, allow, prefer, require, verify-ca or verify-full";

/// Neither it nor a refusal of it shows the password.
pub(crate) struct Address {
    pub(super) options: PgConnectOptions,
}

impl FromStr for Address {
    type Err = String;

    fn from_str(url: &str) -> Result<Address, String> {
        let (_, rest) = url
            .split_once("://")
            .filter(|(scheme, _)| ["postgres", "postgresql"].contains(scheme))
            .ok_or(FORM)?;
        // After an unencoded sign, part of a password would be taken for the host or the name, and shown.
        if rest.rsplit_once('@').is_some_and(|(user, _)| user.contains(['/', '?', '#'])) {
            return Err(FORM.into());
        }
        let certificate = check_parameters(rest.split_once('?').map_or("", |(_, query)| query))?;
        // PgBouncer refuses a connection that sets the digits of floats, and none are stored.
        let options = PgConnectOptions::from_str(url)
            .map_err(|_| FORM)?
            .disable_statement_logging()
            .extra_float_digits(None);
        if let (Some(name), PgSslMode::Allow | PgSslMode::Prefer) = (certificate, options.get_ssl_mode()) {
            return Err(format!(
                "{name} asks for TLS, which only sslmode makes certain; add sslmode=verify-full"
            ));
        }
        let named = options.get_application_name().is_some();
        Ok(Address { options: if named { options } else { options.application_name("branchess") } })
    }
}

/// The library passes over what it does not know, and would answer `ssl=true` with a connection in plaintext.
/// Returns the name of a parameter that gives a certificate or a key, if there is one.
fn check_parameters(query: &str) -> Result<Option<String>, String> {
    if std::env::var("PGSSLMODE").is_ok_and(|mode| !mode.is_empty() && mode.parse::<PgSslMode>().is_err()) {
        return Err(format!("the variable PGSSLMODE must be {MODES}"));
    }
    let mut certificate = None;
    for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
        let (name, value) = parameter.split_once('=').ok_or(FORM)?;
        match &*percent_decode_str(name).decode_utf8_lossy() {
            "sslmode" | "ssl-mode" => {
                value.parse::<PgSslMode>().map_err(|_| format!("{name} must be {MODES}"))?;
            }
            "sslrootcert" | "ssl-root-cert" | "ssl-ca" | "sslcert" | "ssl-cert" | "sslkey" | "ssl-key" => {
                certificate = Some(name.to_owned());
            }
            "host"
            | "hostaddr"
            | "port"
            | "dbname"
            | "user"
            | "password"
            | "application_name"
            | "options"
            | "statement-cache-capacity" => {}
            setting if setting.starts_with("options[") && setting.ends_with(']') => {}
            _ => {
                return Err(format!(
                    "the parameter {name} is not known, so leave it out; to ask for TLS, write sslmode=verify-full"
                ));
            }
        }
    }
    Ok(certificate)
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let options = &self.options;
        let host = options.get_socket().map_or(options.get_host().into(), |socket| socket.to_string_lossy());
        write!(out, "postgres://{host}:{}/{}", options.get_port(), options.get_database().unwrap_or_default())
    }
}
