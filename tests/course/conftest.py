import pytest

from benchmarks.postgres import Postgres, programs_folder
from question_bank.course.course import Settings, open_course
from question_bank.course.founding import new_course
from tests.conftest import lacking
from tests.course.classroom import NOON, ROSTER, Classroom
from tests.drill.practice import FOLDER, Clock


@pytest.fixture(scope="session")
def postgres():
    if not programs_folder():
        lacking("PostgreSQL")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Every test that has a course runs on both."""
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def course(database, tmp_path):
    settings = Settings(
        title="Shapes 101", time_zone="Europe/Berlin", database=database, banks=(str(FOLDER),)
    )
    new_course(tmp_path / "course", settings, ROSTER)
    with open_course(tmp_path / "course") as course:
        course.clock = Clock(NOON)
        yield course


@pytest.fixture
def room(course):
    return Classroom(course)
