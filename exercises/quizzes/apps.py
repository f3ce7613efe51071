from django.apps import AppConfig


class QuizzesConfig(AppConfig):
    name = "exercises.quizzes"
    label = "quizzes"
