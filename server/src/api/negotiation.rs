//! Answering in the encoding that a client takes, and not at all with what it has already.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderValue, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use fly_accept_encoding::Encoding;

use crate::fanout::SharedAnswer;

/// What a request says of the answers that it takes, and of the one that it has.
pub(super) struct Asker {
    takes_gzip: bool,
    has: Option<HeaderValue>,
}

impl<S: Sync> FromRequestParts<S> for Asker {
    type Rejection = Infallible;

    async fn from_request_parts(Parts { headers, .. }: &mut Parts, _: &S) -> Result<Asker, Infallible> {
        let takes_gzip = accepted_encodings(headers).contains(&Encoding::Gzip);
        Ok(Asker { takes_gzip, has: headers.get(header::IF_NONE_MATCH).cloned() })
    }
}

impl Asker {
    pub(super) fn answer(&self, answer: &SharedAnswer) -> Response {
        let tag = format!("\"{:016x}\"", answer.hash);
        let headers = [
            (header::ETAG, format!("W/{tag}")),
            (header::CACHE_CONTROL, "private, no-cache".to_owned()),
            (header::VARY, "accept-encoding, authorization".to_owned()),
        ];
        let json = [(header::CONTENT_TYPE, "application/json")];
        if self.has.as_ref().and_then(|tags| tags.to_str().ok()).is_some_and(|tags| tags.contains(&tag)) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if self.takes_gzip {
            (headers, json, [(header::CONTENT_ENCODING, "gzip")], answer.gzipped()).into_response()
        } else {
            (headers, json, answer.json.clone()).into_response()
        }
    }
}

pub(super) fn accepted_encodings(request: &HeaderMap) -> Vec<Encoding> {
    // The library knows the names in lower case only.
    let list =
        request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok()?.to_lowercase().parse().ok());
    let request = list.map(|list| (header::ACCEPT_ENCODING, list)).into_iter().collect();
    let weighted = fly_accept_encoding::encodings(&request).unwrap_or_default();
    weighted.into_iter().filter_map(|(encoding, weight)| encoding.filter(|_| weight > 0.0)).collect()
}
