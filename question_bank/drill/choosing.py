"""Which question comes next: a mistake to hunt, or else a skill, at the student's level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from question_bank.authoring.bank import Listing
from question_bank.authoring.template import Template
from question_bank.drill.drawing import item_at_level, item_showing
from question_bank.drill.learner import Learner, Slip
from question_bank.drill.records import Reason, possible_mistakes, skills_of
from question_bank.drill.schedule import level_after
from question_bank.drill.syllabus import Syllabus
from question_bank.generation.stream import Stream
from question_bank.model.item import Item

#: A first drill opens with this many new skills.
WARM_UP = 3
#: A template sits out this many questions, where another will do.
REST = 3
#: Before an exam each skill is practised on this many days: reached, then reviewed.
DAYS_BEFORE_EXAM = 2
#: When the exam needs more skills a day than this, mistakes give way to them.
UNHURRIED_PACE = 3


@dataclass(frozen=True, slots=True)
class Choice:
    item: Item
    reason: Reason
    hunts: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Chooser:
    """It reads the learner and never the log, so a long history costs nothing."""

    syllabus: Syllabus
    learner: Learner
    today: date
    exam: date | None
    seed: str

    def choose(self) -> Choice:
        for name, slip in self._slips_to_hunt():
            for listing in self._hunting_grounds(slip):
                template = self.syllabus.bank.template(listing.id)
                if item := self._item_showing(template, slip):
                    return Choice(item, "mistake", name)
        skill, reason = self._skill()
        level = self.learner.level(skill)
        template = self.syllabus.bank.template(self._listing(skill, level).id)
        return Choice(item_at_level(template, level, self.seed), reason)

    def _item_showing(self, template: Template, slip: Slip) -> Item | None:
        """An item with a part in which the mistake can be made, whichever of several it was."""
        if not slip.diagnosis.is_certain:
            # A typed answer can show any of them, and a few options seldom offer them all.
            slip = replace(slip, made_in_choice=False)
        item = item_showing(template, slip.diagnosis.candidates[0], slip, self.seed)
        if item and any(slip.is_possible_among(possible_mistakes(p.key)) for p in item.parts):
            return item
        return None

    def _since(self, reason: Reason) -> int:
        """How many questions have been asked since the last one for this reason."""
        return self.learner.questions - self.learner.last_reason.get(reason, -REST)

    def _slips_to_hunt(self) -> Iterator[tuple[str, Slip]]:
        """Each open mistake comes back daily until avoided. Habits come before one-off slips."""
        learner = self.learner
        is_hurried = pace(self.syllabus, learner, self.today, self.exam) > UNHURRIED_PACE
        if self._since("mistake") < (3 if is_hurried else 1):
            return
        waits = {
            name: (learner.questions - slip.last_question) * slip.times
            for name, slip in learner.open_slips.items()
            if self.today not in slip.right_on
        }
        for name in sorted(waits, key=lambda name: -waits[name]):
            if waits[name] > 0:
                yield name, learner.slips[name]

    def _hunting_grounds(self, slip: Slip) -> list[Listing]:
        """Another template first, unless it is far above the student's level."""
        level = max([level_after(slip.tier) - 1, *map(self.learner.level, slip.skills)])

        def order(listing: Listing) -> tuple[bool, bool, int, int]:
            above = max(0, _level_of(listing) - level)
            last = self.learner.last_template.get(listing.id, 0)
            return above > 1, listing.id == slip.last_template, above, last

        related = [
            listing
            for listing in self.syllabus.listings
            if set(skills_of(listing.id, listing.skills)) & set(slip.skills)
        ]
        return sorted(related, key=order)

    def _skill(self) -> tuple[str, Reason]:
        taught, today = self.syllabus.skills, self.today
        stream = Stream(self.seed, "skill")
        known = {name: self.learner.skills[name] for name in taught if name in self.learner.skills}
        unseen = stream.shuffled([name for name in taught if name not in known])
        unseen.sort(key=lambda name: _level_of(taught[name][0]))
        due = [name for name, skill in known.items() if skill.due_by(self.exam) <= today]
        due.sort(key=lambda name: known[name].due_by(self.exam))
        if self.exam:
            due.sort(key=lambda name: known[name].days >= DAYS_BEFORE_EXAM)
        # New skills keep a share of the questions however many reviews are waiting.
        is_their_turn = self._since("new") >= (2 if due else 1) or self.learner.questions < WARM_UP
        if unseen and (is_their_turn or self.exam or not known):
            return unseen[0], "new"
        if due:
            return due[0], "review"

        def need(name: str) -> float:
            mastery = known[name].mastery(today, self.syllabus.top_level(name))
            unasked = sum([entry.id not in self.learner.last_template for entry in taught[name]])
            wait = self.learner.questions - known[name].last_question + 1
            return wait * (1.25 - mastery) * (1 + unasked)

        return max(known, key=need), "practice"

    def _listing(self, skill: str, level: int) -> Listing:
        """The hardest within reach. New ones come first, since they may uncover a mistake."""
        listings, learner = self.syllabus.skills[skill], self.learner
        reach = next((own for own in map(_level_of, listings) if own >= level), level)

        def order(listing: Listing) -> tuple[bool, bool, int, int]:
            last = learner.last_template.get(listing.id, -REST)
            return learner.questions - last < REST, last > 0, -_level_of(listing), last

        within = [listing for listing in listings if _level_of(listing) <= reach]
        return min(Stream(self.seed, "template").shuffled(within), key=order)


def pace(syllabus: Syllabus, learner: Learner, today: date, exam: date | None) -> float:
    """How many skills a day it takes to reach and review them all before the exam."""
    if exam is None:
        return 0
    days = [learner.skills[s].days if s in learner.skills else 0 for s in syllabus.skills]
    owed = sum([max(0, DAYS_BEFORE_EXAM - practised) for practised in days])
    return owed / max(1, (exam - today).days)


def _level_of(listing: Listing) -> int:
    return level_after(listing.tier) - 1
