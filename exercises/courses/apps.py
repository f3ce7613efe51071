from django.apps import AppConfig


class CoursesConfig(AppConfig):
    name = "exercises.courses"
    label = "courses"
