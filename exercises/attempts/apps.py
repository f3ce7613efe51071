from django.apps import AppConfig


class AttemptsConfig(AppConfig):
    name = "exercises.attempts"
    label = "attempts"
