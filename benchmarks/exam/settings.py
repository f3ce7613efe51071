"""The site's own settings, with one more URL."""

from st2334site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.exam.urls"
