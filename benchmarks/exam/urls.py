"""The site, and the yardstick for saves: a bare view that makes one authenticated write."""

from django.db import models
from django.http import HttpResponse
from django.urls import path

from st2334site import urls


class Note(models.Model):
    author = models.BigIntegerField()
    text = models.TextField()

    class Meta:
        app_label = "benchmark"

    def __str__(self):
        return self.text


def write(request):
    Note.objects.create(author=request.user.pk, text=request.POST["text"])
    return HttpResponse("{}")


urlpatterns = [path("bare/", write), *urls.urlpatterns]
handler500 = urls.handler500
