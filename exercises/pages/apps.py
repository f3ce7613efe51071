from django.apps import AppConfig


class PagesConfig(AppConfig):
    name = "exercises.pages"
    label = "pages"
