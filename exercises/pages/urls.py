from django.urls import URLPattern, URLResolver, include, path

from exercises.pages.views import accounts, course, mock, opening, progress, reference, work

work_urls = [
    path("", work.show, name="work"),
    path("preview/", work.preview, name="work-preview"),
    path("solution/", work.solution, name="work-solution"),
    path("again/", work.again, name="work-again"),
    path("next/", work.next_problem, name="work-next"),
    path("files/<name>", work.asset, name="work-asset"),
]

course_urls: list[URLPattern | URLResolver] = [
    path("", course.contents, name="course"),
    path("", include("exercises.pages.quiz_urls")),
    path("progress/", progress.skills, name="progress"),
    path("progress/history/", progress.history, name="history"),
    path("progress/mistakes/", progress.mistakes, name="mistakes"),
    path("mock/", mock.index, name="mock"),
    path("mock/<int:pk>/", mock.result, name="mock-result"),
    path("sections/", opening.sections, name="open-sections"),
    path("sections/<number>/", course.section, name="section"),
    path("sections/<number>/notes/", reference.notes, name="notes"),
    path("problems/<int:pk>/", work.practise, name="practise"),
    path("problems/<int:pk>/fresh/", work.fresh, name="practise-fresh"),
    path("work/<int:pk>/", include(work_urls)),
    path("reference/formulas/", reference.formulas, name="formulas"),
    path("reference/tables/<name>/", reference.tables, name="tables"),
    path("reference/typing/", reference.typing_answers, name="typing"),
    path("guides/<name>.md", reference.for_authors, name="guide"),
    path("", include("exercises.pages.gradebook_urls")),
]

urlpatterns = [
    path("", course.home, name="home"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", accounts.SignOut.as_view(), name="sign-out"),
    path("account/", accounts.Account.as_view(), name="account"),
    path("", include("exercises.pages.people_urls")),
    path("courses/<code>/", include(course_urls)),
]
