from django.urls import include, path

from exercises.pages.views import (
    accounts,
    course_settings,
    getting_in,
    people,
    people_groups,
    people_links,
    people_roster,
)

course_urls = [
    path("people/", people.students, name="people"),
    path("people/add/", people.add, {"is_staff": False}, name="student-add"),
    path("people/roster/", people_roster.upload, name="roster"),
    path("people/staff/", people.staff, name="people-staff"),
    path("people/staff/add/", people.add, {"is_staff": True}, name="staff-add"),
    path("people/<int:pk>/", people.show, name="person"),
    path("people/<int:pk>/link/", people_links.give_one, name="person-link"),
    path("people/<int:pk>/<action>/", people.act, name="person-act"),
    path("people/groups/", people_groups.index, name="groups"),
    path("people/groups/add/", people_groups.edit, name="group-add"),
    path("people/groups/<int:pk>/", people_groups.edit, name="group"),
    path("people/groups/<int:pk>/delete/", people_groups.delete, name="group-delete"),
    path("people/links/", people_links.index, name="links"),
    path("people/links/download/", people_links.download, name="links-download"),
    path("people/links/mail/", people_links.mail_all, name="links-mail"),
    path("people/join-code/", people_links.switch_code, name="join-code"),
    path("settings/", course_settings.edit, name="course-settings"),
    path("settings/copy/", course_settings.copy, name="course-copy"),
]

urlpatterns = [
    path("account/email/", accounts.change_email, name="account-email"),
    path("join/", getting_in.join, name="join"),
    path("forgot-password/", getting_in.forgot_password, name="forgot-password"),
    path("password/<token>/", getting_in.set_password, name="set-password"),
    path("password/<token>/accept/", getting_in.accept_invitation, name="invitation"),
    path("new-course/", course_settings.create, name="course-new"),
    path("courses/<code>/", include(course_urls)),
]
