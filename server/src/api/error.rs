use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use branchess_protocol::{ErrorBody, ErrorCode, Fault, Problem};
use branchess_rules::Code;

/// The one error at the API's edge.
pub(super) struct ApiError(pub(super) Problem);

pub(super) type Answer<T> = Result<Json<T>, ApiError>;

impl<E: Into<Problem>> From<E> for ApiError {
    fn from(error: E) -> ApiError {
        ApiError(error.into())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = status(self.0.code());
        let mut response = (status, Json(ErrorBody { error: self.0.into() })).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

fn status(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::Rule(code) => match code {
            Code::Malformed => StatusCode::BAD_REQUEST,
            Code::GameOver | Code::NotYourTurn => StatusCode::CONFLICT,
            Code::BadSettings
            | Code::NoSuchBranch
            | Code::ConflictingActions
            | Code::MissingMove
            | Code::IllegalMove
            | Code::NoDraw
            | Code::BadSelection
            | Code::NoFreeBoard
            | Code::BadSplit
            | Code::SameMove
            | Code::BadPass => StatusCode::UNPROCESSABLE_ENTITY,
        },
        ErrorCode::Fault(fault) => match fault {
            Fault::Unauthorized => StatusCode::UNAUTHORIZED,
            Fault::BadInvite | Fault::Forbidden => StatusCode::FORBIDDEN,
            Fault::NotFound => StatusCode::NOT_FOUND,
            Fault::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Fault::StaleTurn
            | Fault::NotStarted
            | Fault::Paused
            | Fault::NotNow
            | Fault::RoundUnfinished
            | Fault::Full => StatusCode::CONFLICT,
            Fault::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Fault::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Fault::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        },
    }
}
