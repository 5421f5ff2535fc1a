//! Keeps other sites out: any page in the user's browser can send requests to loopback.

use hyper::header::{HOST, HeaderValue, ORIGIN};
use hyper::{HeaderMap, Request};

/// The page's own `meta` tag says the same, for static hosts. Only a header can forbid framing.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Why a request is foreign, if it is. A name that someone has pointed at loopback shows in `Host`.
pub(super) fn objection<B>(request: &Request<B>) -> Option<&'static str> {
    let all =
        |name| request.headers().get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default());
    let [host] = all(HOST).collect::<Vec<_>>()[..] else { return Some("a request needs one Host") };
    // Any port will do, since a tunnel may have changed it.
    let name =
        host.rsplit_once(':').filter(|parts| parts.1.parse::<u16>().is_ok()).map_or(host, |parts| parts.0);
    if !["localhost", "127.0.0.1", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        return Some("this server answers only at localhost");
    }
    let is_own = |origin: &str| origin.strip_prefix("http://") == Some(host);
    (!all(ORIGIN).all(is_own)).then_some("this server answers only its own page")
}

pub(super) fn protect(headers: &mut HeaderMap) {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("cache-control", "no-cache"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
}
