//! The OpenAPI document. What all routes share is added here, on request, since a route's own schemas are built at every start.

use branchess_protocol::{Control, ErrorBody, Message};
use utoipa::{
    OpenApi as _,
    openapi::{
        Content, OpenApi, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Branchess",
        description = "Business Chess games: creating, joining, playing and watching."
    ),
    components(schemas(Message, Control, ErrorBody))
)]
struct Shared;

pub(super) fn of(routes: OpenApi) -> OpenApi {
    let mut api = Shared::openapi().merge_from(routes);
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", token);

    let body = Content::new(Some(Ref::from_schema_name("ErrorBody")));
    let error = ResponseBuilder::new().description("An error").content("application/json", body).build();
    for path in api.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.put, &mut path.post, &mut path.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".to_owned(), error.clone().into());
        }
    }
    api
}
