from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

# MathML tables and SVG figures carry style attributes.
POLICY = (
    "default-src 'self'; style-src-attr 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)

Handler = Callable[[HttpRequest], HttpResponse]


def protect_responses(get_response: Handler) -> Handler:
    """Let pages load nothing from another host, and keep them out of shared caches."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    return middleware
