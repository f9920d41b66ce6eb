"""Personal links. The database holds only their hashes, and links.csv the links themselves.

A link's secret follows a #, so a browser never sends it as part of an address, and no log has it.
"""

import hashlib
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from filelock import FileLock

from question_bank.course import tables
from question_bank.course.course import LINKS_FILE, LOOPBACK, USUAL_PORT, Course
from question_bank.course.people import Person, change, find_people
from question_bank.files import write_csv
from question_bank.quiz.sheet import heading, read_table
from question_bank.staging import staged

_SECRET_BYTES = 32


def hash_of(secret: str) -> str:
    """The secret is random and long, so a fast hash gives nothing away."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def secret_in(link: str) -> str:
    return link.strip().rpartition("#")[2]


def holder_of(course: Course, link: str) -> Person | None:
    is_holder = tables.people.c.link_hash == hash_of(secret_in(link))
    return next(iter(find_people(course, is_holder, tables.people.c.is_active)), None)


def links_for(
    course: Course, wanted: Sequence[Person], *, replacing: bool = False
) -> list[tuple[Person, str]]:
    """The links that links.csv has. Anyone else gets a new link, which ends their old one."""
    with _kept_in_file(course) as known, course.database.transaction(write=True):
        issued = []
        for person in wanted:
            secret = None if replacing else known.get(person.link_hash or "")
            if secret is None:
                secret = secrets.token_urlsafe(_SECRET_BYTES)
                known[hash_of(secret)] = secret
                change(course, person, link_hash=hash_of(secret), has_entered=False)
            issued.append((person, secret))
        start = _start_of_links(course)
    return [(person, start + secret) for person, secret in issued]


def start_file(course: Course) -> None:
    """From now on, and until it is deleted, links.csv lists every link that is issued."""
    _write_file(course, {})


def refresh_file(course: Course) -> None:
    """After a change to the course's address or to its people."""
    with _kept_in_file(course):
        pass


def address_of(course: Course) -> str:
    """The one that the instructor last gave, or else where the course was last served."""
    usual = f"http://{LOOPBACK}:{USUAL_PORT}"
    return course.stored("public address") or course.stored("local address") or usual


def set_address(course: Course, *, public: str | None, local: str) -> None:
    before = address_of(course)
    course.store("local address", local)
    if public:
        course.store("public address", public)
    if address_of(course) != before:
        refresh_file(course)


def link_rows(links: Sequence[tuple[Person, str]]) -> list[list[str]]:
    rows = [[p.student.id, p.student.name, p.student.email, p.role, link] for p, link in links]
    return [["student", "name", "email", "role", "link"], *rows]


def _start_of_links(course: Course) -> str:
    return f"{address_of(course)}/enter#"


@contextmanager
def _kept_in_file(course: Course) -> Iterator[dict[str, str]]:
    """Each secret in the file, by its hash. Those that are added in the block go into it too."""
    path = course.folder / LINKS_FILE
    if not path.exists():
        yield {}
        return
    with FileLock(course.folder / ".links.lock"):
        table = read_table(path, lambda cells: "link" in map(heading, cells), "a column 'link'")
        found = [secret_in(row.at(table.column("link"))) for row in table.rows]
        known = {hash_of(secret): secret for secret in found}
        yield known
        _write_file(course, known)


def _write_file(course: Course, known: Mapping[str, str]) -> None:
    start = _start_of_links(course)
    holders = [person for person in find_people(course) if person.link_hash in known]
    links = [(person, start + known[person.link_hash or ""]) for person in holders]
    with staged(course.folder) as scratch:
        (scratch / LINKS_FILE).touch(mode=0o600)
        write_csv(scratch / LINKS_FILE, link_rows(links))
