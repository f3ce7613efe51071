"""`/health/`, for a monitor or a load balancer."""

import shutil

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from grading.problems import worker
from st2334site.middleware import Handler
from st2334site.models import SecretKey

LEAST_FREE_BYTES = 20 * 2**20


def answer_health(get_response: Handler) -> Handler:
    """It is not a view, so that it answers under any host name and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in ("/health/", "/health"):
            return get_response(request)
        status = _read_status()
        code = 200 if status == "ok" else 503
        return JsonResponse({"status": status}, status=code, headers={"Cache-Control": "no-store"})

    return middleware


def _read_status() -> str:
    try:
        SecretKey.objects.exists()
    except Error:
        return "database unreachable"
    is_local = connection.vendor == "sqlite"
    if is_local and shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return "disk nearly full"
    if not worker.is_working():
        return "template workers not answering"
    return "ok"
