from django.db import models


class SecretKey(models.Model):
    """The one key that signs sessions and links. Here, every host and every backup has it."""

    value = models.CharField(max_length=100)

    def __str__(self) -> str:
        return "Secret key"
