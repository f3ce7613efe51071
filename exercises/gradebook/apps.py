from django.apps import AppConfig


class GradebookConfig(AppConfig):
    name = "exercises.gradebook"
    label = "gradebook"
