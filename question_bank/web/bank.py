"""Browsing the bank. An example is shown without its answer."""

from collections.abc import Sequence
from itertools import groupby

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from question_bank.drill.records import skills_of
from question_bank.drill.skill_titles import skill_titles
from question_bank.model.ids import find_id, shortest_ids
from question_bank.model.listing import Listing
from question_bank.web.site import filter_query, filters, site

pages = Blueprint("bank", __name__)


class _Names:
    """What to call templates and skills in addresses and on the page, by their full ids."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        skills = [skill for listing in listings for skill in skills_of(listing)]
        self.template_ids = shortest_ids([listing.full_id for listing in listings])
        self.skill_ids = shortest_ids(skills)
        self.skill_titles = skill_titles(skills, listings)


@pages.get("/bank")
def browse() -> ResponseReturnValue:
    syllabus = site().drill.syllabus(filters())
    everything, found, names = syllabus.offered, syllabus.matches, _Names(syllabus.offered)
    skills = {skill for listing in everything for skill in listing.full_skills}
    outcomes = {name for listing in everything for name in listing.outcomes}
    return render_template(
        "bank.html",
        tiers=[(tier, [*group]) for tier, group in groupby(found, lambda listing: listing.tier)],
        count=len(found),
        filters=filter_query(),
        names=names,
        choices={
            "skill": {names.skill_ids[s]: names.skill_titles[s] for s in sorted(skills)},
            "tier": {listing.tier: listing.tier.capitalize() for listing in everything},
            "outcome": {name: name for name in sorted(outcomes)},
        },
    )


@pages.get("/bank/<path:name>")
def example(name: str) -> ResponseReturnValue:
    source, number = site().drill.source, request.args.get("example", 1, type=int)
    listings = {listing.full_id: listing for listing in source.listings()}
    template = find_id(name, listings, "template")
    if template is None:
        abort(404, "There is no such question in the bank.")
    return render_template(
        "example.html",
        item=next(source.items(template, None, f"example {number}")),
        number=number,
        listing=listings[template],
        names=_Names([*listings.values()]),
    )
