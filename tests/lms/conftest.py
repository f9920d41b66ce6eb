from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import pytest

from question_bank import load_bank
from question_bank.lms import moodle_backup
from question_bank.publishing import make_quiz
from question_bank.quiz.blueprint import read_blueprint
from question_bank.quiz.quiz import Quiz
from question_bank.watcher import Watcher
from tests.lms.systems import canvas, moodle, qti21

HERE = Path(__file__).parent
SYSTEMS = {"moodle": moodle, "canvas": canvas, "qti21": qti21}
FORMATS = (*SYSTEMS, "anki")


@dataclass(eq=False)
class Export:
    folder: Path
    quiz: Quiz
    notes: str

    def __post_init__(self):
        #: For a system, each question's variants as it imports them.
        self.imported = cache(lambda system: list(self._questions(system).values()))

    @cached_property
    def backup(self):
        """A folder with the quiz's Moodle backup, which is written only for the tests that ask."""
        folder = self.folder.with_name(f"{self.folder.name}-backup")
        folder.mkdir()
        moodle_backup.write(self.quiz, folder, Watcher())
        return folder

    def _questions(self, system):
        if system == "moodle-backup":
            return moodle.restored(self.backup)
        return SYSTEMS[system].imported(self.folder)

    def variants(self, system, template):
        templates = [question.template for question in self.quiz.plan.questions]
        return self.imported(system)[templates.index(template)]


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    """Make a quiz from a blueprint's text, or from the one of awkward questions."""

    with_awkward = load_bank(HERE / "awkward")

    def make(
        text=None, *, formats=FORMATS, students=(None,) * 2, seed="secret-seed", bank=with_awkward
    ):
        folder, watcher = tmp_path_factory.mktemp("lms"), Watcher()
        if text:
            (folder / "quiz.yaml").write_text(text, encoding="utf-8")
        blueprint = read_blueprint(folder / "quiz.yaml" if text else "awkward", bank)
        quiz = make_quiz(
            blueprint, bank, folder, students=students, formats=formats, seed=seed, watcher=watcher
        )
        return Export(folder, quiz, "\n".join(watcher.notes))

    return make


@pytest.fixture(scope="session")
def whole_bank(export, bank):
    return export(f"questions: [{', '.join(sorted(bank.paths))}]\nformula_sheet: yes", bank=bank)


@pytest.fixture(scope="session")
def awkward(export):
    return export(students=(None,) * 4)


@pytest.fixture(scope="session")
def science_bank():
    examples = HERE.parents[1] / "examples"
    return load_bank(HERE / "sciences", examples / "mechanics", examples / "bonds")


@pytest.fixture(scope="session")
def sciences(export, science_bank):
    """Numbers of every size, units, money, intervals, lists, roots and the author's pictures."""
    return export((HERE / "sciences/quizzes/sciences.yaml").read_text("utf-8"), bank=science_bank)


@pytest.fixture(params=["whole_bank", "awkward", "sciences"])
def exported(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def schema():
    """A published schema. They are not ours to ship, so they lie beside the checkout."""
    from lxml import etree

    folder = HERE.parents[2] / "shared/lms/public/xsd"
    if not folder.is_dir():
        pytest.skip(f"{folder} is missing")
    return cache(lambda name: etree.XMLSchema(etree.parse(folder / name)))
