"""Questions say only what is true, and neither wording nor options give the key away."""

import re
from collections import Counter

import numpy as np
import pytest
import statsmodels.api as sm

from question_bank import Request, generate

#: The most that a way of guessing may win, among four options.
LIMIT = 0.35


@pytest.fixture(scope="module")
def items(bank):
    def draw(name, count, **request):
        return [generate(bank.template(name), seed, Request(**request)) for seed in range(count)]

    return draw


def right(part):
    return next(option.text for option in part.key.options if option.correct)


def table_rows(item):
    """The cells of each row whose first cell is a whole number."""
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in item.text.splitlines()]
    return [row for row in rows if row and row[0].isdigit()]


def direction(before, after):
    return "rises" if after > before else "falls"


def nested_fits(seed, added):
    random = np.random.RandomState(seed)
    x = sm.add_constant(random.normal(size=(30, 2 + added)))
    y = x[:, 1] + random.normal(size=30)
    return sm.OLS(y, x[:, :3]).fit(), sm.OLS(y, x).fit()


def test_uncentred_r2_is_not_called_a_share_of_the_variation(items):
    for item in items("r2-without-intercept", 10):
        part = item.parts[2]
        said = " ".join([part.solution, *part.hints, *[m.why for m in part.key.mistakes]])
        said = " ".join(said.split())
        assert r"the share of $\sum y^2$" in said
        assert not re.search(r"(?<!not a )share of the (total )?variation", said)


def test_the_sum_about_zero_is_asked_to_one_precision(items):
    (item,) = items("r2-without-intercept", 1)
    assert "1 decimal place" in item.parts[1].prompt
    assert "%" not in item.parts[1].prompt


def test_the_overfitted_model_is_always_offered_and_no_row_is_the_usual_key(items):
    keys = Counter()
    for item in items("overfitting-table", 200):
        rows, offered = table_rows(item), [option.text for option in item.parts[0].key.options]
        by_fit, by_forecast = (max(rows, key=lambda row: float(row[i]))[0] for i in (2, 4))
        assert f"The model with $k = {by_fit}$" in offered
        assert right(item.parts[0]) == f"The model with $k = {by_forecast}$"
        keys[by_forecast] += 1
    assert max(keys.values()) < LIMIT * 200


@pytest.mark.parametrize(
    ("name", "later", "telling"),
    [
        ("overfitting-table", [1], r"predicts best|large(r|st) model"),
        ("adjusted-r2-peak", [2], r"at all|[Tt]he rise|wages"),
        ("negative-adjusted-r2", [1, 2], r"this model|like this one|even lower|such a value"),
    ],
)
def test_later_parts_say_nothing_of_how_this_draw_came_out(items, name, later, telling):
    for item in items(name, 30):
        for part in [item.parts[index] for index in later]:
            shown = " ".join([part.text, *[option.text for option in part.key.options]])
            assert not re.search(telling, " ".join(shown.split()))


def test_adjusted_r2_near_zero_has_either_sign_under_the_same_later_parts(items):
    later = {True: set(), False: set()}
    signs = Counter()
    for item in items("negative-adjusted-r2", 200):
        r2, n, k = (float(item.given[name]) for name in ("R2", "n", "k"))
        is_negative = 1 - (1 - r2) * (n - 1) / (n - k - 1) < 0
        assert ("is negative:" if is_negative else "is positive:") in item.parts[1].solution
        signs[is_negative] += 1
        later[is_negative] |= {part.text for part in item.parts[1:]} | {right(item.parts[1])}
    assert min(signs[True], signs[False]) > 80
    assert later[True] == later[False]


def test_the_options_for_adjusted_r2_after_adding_are_numbers_alone(items):
    for item in items("adjusted-r2-after-adding", 20, form="choice"):
        assert not any(re.search("[a-z]", option.text) for option in item.parts[0].key.options)


def test_a_template_of_ones_own_may_still_word_its_numeric_options(bank, write):
    path = write(
        "t.yaml",
        """
        title: T
        parameters: {a: [12]}
        question: Double << a >>.
        answer: 2 * a
        decimals: 0
        option: << value >> apples
        mistakes: {adds: {value: a + 2, why: No.}, halves: {value: a / 2, why: No.}}
        """,
    )
    item = generate(bank.template(path), 1, Request(form="choice", options=3))
    assert {o.text for o in item.parts[0].key.options} == {"24 apples", "14 apples", "6 apples"}


@pytest.mark.parametrize("options", [None, 3, 5])
def test_every_model_in_the_table_of_criteria_is_an_option(items, options):
    for item in items("lowest-criterion", 40, options=options):
        rows, column = table_rows(item), 3 if "does AIC choose" in item.text else 4
        assert [o.text for o in item.parts[0].key.options] == [f"Model {row[0]}" for row in rows]
        assert right(item.parts[0]) == f"Model {min(rows, key=lambda r: float(r[column]))[0]}"


@pytest.mark.parametrize("name", ["t-rule", "f-rule"])
def test_each_option_of_a_rule_is_right_about_equally_often(items, name):
    drawn = [item.parts[0] for item in items(name, 300)]
    keys = Counter(map(right, drawn))
    assert set(keys) == {option.text for part in drawn for option in part.key.options}
    assert len(keys) == 4
    assert max(keys.values()) < LIMIT * 300


@pytest.mark.parametrize("change", ["add", "drop"])
@pytest.mark.parametrize("seed", range(8))
def test_the_rules_agree_with_real_fits(items, seed, change):
    order = 1 if change == "add" else -1
    small, large = nested_fits(seed, added=1)
    old, new = (small, large)[::order]
    (item,) = items("t-rule", 1, pins={"t": f"{large.tvalues[-1]:.4f}", "change": change})
    plain = direction(old.rsquared, new.rsquared)
    adjusted = direction(old.rsquared_adj, new.rsquared_adj)
    assert right(item.parts[0]) == f"$R^2$ {plain} and adjusted $R^2$ {adjusted}."
    assert f"$R^2$ {plain} and adjusted $R^2$ {adjusted}." in item.parts[0].solution

    small, large = nested_fits(seed, added=3)
    old, new = (small, large)[::order]
    pins = {"F": f"{large.compare_f_test(small)[0]:.4f}", "q": "3", "change": change}
    (item,) = items("f-rule", 1, pins=pins)
    assert right(item.parts[0]) == (
        f"The residual sum {direction(old.ssr, new.ssr)}, $s$ {direction(old.scale, new.scale)} "
        f"and adjusted $R^2$ {direction(old.rsquared_adj, new.rsquared_adj)}."
    )


def looks(panel):
    """What the eye can compare between plots without weighing the line against the scatter."""
    x, y = np.array(panel.x), np.array(panel.y)
    slope, intercept = np.polyfit(x, y, 1)
    residuals = y - intercept - slope * x
    return {
        "steepness": abs(slope),
        "slope": slope,
        "scatter": residuals.std(),
        "band": np.ptp(residuals),
        "spread": y.std(),
        "range": np.ptp(y),
        "top": y.max(),
    }


def test_no_one_look_at_the_plots_finds_the_stated_r2(items):
    # For each size of the stated R², the guesser takes whichever rank wins most often.
    count, ranks = 800, {}
    for item in items("plot-for-r2", count):
        stated = float(re.search(r"R\^2 = ([\d.]+)", item.text)[1])
        seen = {panel.title: looks(panel) for panel in item.figures[0].panels}
        for look, value in seen[right(item.parts[0])].items():
            rank = sum(other[look] < value for other in seen.values())
            ranks.setdefault(look, np.zeros((4, 4)))[int(stated * 4), rank] += 1
    wins = {look: table.max(axis=1).sum() / count for look, table in ranks.items()}
    assert max(wins.values()) <= LIMIT, wins


def test_a_change_and_its_opposite_are_never_both_offered(items):
    opposites = [
        ("A larger sample|Using more", "A smaller sample|Using fewer"),
        ("Fewer regressors|Dropping", "More regressors|Adding"),
        ("A higher|A closer", "A lower|A looser"),
    ]
    for item in items("what-moves-the-penalty", 60):
        texts = [option.text for option in item.parts[0].key.options]
        assert len(texts) == 4
        for pair in opposites:
            assert sum(bool(re.match("|".join(pair), text)) for text in texts) == 1


@pytest.mark.parametrize(
    ("name", "part", "count"),
    [
        ("plot-for-r2", 0, 4),
        ("find-the-slip", 0, 4),
        ("impossible-pair", 0, 4),
        ("adjusted-r2-peak", 1, 4),
        ("overfitting-table", 0, 5),
    ],
)
def test_a_paper_with_three_options_still_offers_the_whole_of_a_set(bank, name, part, count):
    item = generate(bank.template(name), 1, Request(options=3))
    assert len(item.parts[part].key.options) == count
