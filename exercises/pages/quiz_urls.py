from django.urls import URLPattern, URLResolver, include, path

from exercises.pages.views import quiz_running, quiz_setting, quiz_sitting, quiz_typing

quiz_urls = [
    path("", quiz_sitting.cover, name="quiz"),
    path("start/", quiz_sitting.start, name="quiz-start"),
    path("manage/", quiz_setting.manage, name="quiz-manage"),
    path("settings/", quiz_setting.settings, name="quiz-settings"),
    path("add/", quiz_setting.pick, name="quiz-pick"),
    path("items/<int:item>/", quiz_setting.edit_item, name="quiz-item"),
    path("act/", quiz_setting.act, name="quiz-act"),
    path("preview/", quiz_setting.try_out, name="quiz-preview"),
    path("live/", quiz_running.live, name="quiz-live"),
    path("minutes/", quiz_running.add_minutes, name="quiz-minutes"),
    path("extensions/", quiz_running.extensions, name="quiz-extensions"),
    path("reopen/<int:attempt>/", quiz_running.reopen, name="quiz-reopen"),
    path("print/", quiz_running.printable, name="quiz-print"),
    path("print/<int:stock>/<name>", quiz_running.printable_asset, name="quiz-print-asset"),
]

attempt_urls = [
    path("", quiz_sitting.show, name="attempt"),
    path("save/", quiz_typing.save, name="attempt-save"),
    path("preview/", quiz_typing.preview, name="attempt-preview"),
    path("files/<int:number>/<name>", quiz_sitting.asset, name="attempt-asset"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("quizzes/", quiz_sitting.index, name="quizzes"),
    path("quizzes/new/<kind>/", quiz_setting.create, name="quiz-new"),
    path("quizzes/extra-time/", quiz_running.extra_time, name="extra-time"),
    path("quizzes/<int:pk>/", include(quiz_urls)),
    path("attempts/<int:pk>/", include(attempt_urls)),
]
