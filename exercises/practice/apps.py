from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "exercises.practice"
    label = "practice"
