import pytest

from question_bank import InputError, generate, load_bank

GOOD = """\
title: Sum
parameters:
  n: {from: 2, to: 9}
question: Double << n >>.
answer: 2 * n
"""


def with_question(text):
    return GOOD.replace("Double << n >>.", text)


def laughs():
    lines = [f"  a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)]
    return GOOD + "symbols:\n  a0: &a0 [x]\n" + "".join(lines)


FAULTS = {
    "mistyped key": (GOOD + "decimal: 2", 6, "Did you mean 'decimals'"),
    "mistyped inner key": (GOOD.replace("to: 9", "to: 9, stpe: 1"), 3, "Did you mean 'step'"),
    "mistyped mistake key": (GOOD + "mistakes:\n  m:\n    valeu: n\n    why: x", 8, "'value'"),
    "repeated key": (GOOD + "answer: n", 6, "repeats line 5"),
    "missing key": (GOOD.replace("title: Sum\n", ""), 1, "'title' is missing"),
    "wrong type": (GOOD + "decimals: many", 6, "'decimals' should be a valid integer"),
    "wrong tier": (GOOD + "tier: simple", 6, "'easy'"),
    "unquoted comma": (GOOD.replace("to: 9", "to: min(9, 12)"), 3, "in quotes"),
    "backwards range": (GOOD.replace("to: 9", "to: 1"), 3, "Swap"),
    "range with a dash": (GOOD.replace("{from: 2, to: 9}", "2-9"), 3, "{from: 2, to: 9}"),
    "a misspelt unit": (GOOD + "unit: newtns", 6, "Did you mean newtons"),
    "pi": (GOOD.replace("2 * n", "pi * n"), 5, "add the parameter 'pi"),
    "calculator's name": (GOOD.replace("2 * n", "nCr(n, 2)"), 5, "Did you mean 'comb'?"),
    "no step": (GOOD.replace("from: 2", "from: 0.2"), 3, "give it a step"),
    "unknown name": (GOOD.replace("2 * n", "2 * N"), 5, "Did you mean 'n'"),
    "unknown formula": (GOOD.replace("2 * n", "adjusted_r3(n)"), 5, "'adjusted_r2'"),
    "too few arguments": (GOOD.replace("2 * n", "adjusted_r2(n)"), 5, "adjusted_r2(R2, n, k)"),
    "open bracket": (GOOD.replace("2 * n", "2 * (n"), 5, "bracket is open"),
    "unknown ignore": (GOOD + "ignore: [raw-r2]", 6, "inherits no mistake"),
    "name in text": (with_question("Double << m >>."), 4, "unknown name 'm'"),
    "braces": (with_question("Double {{ n }}."), 4, "write << n >>"),
    "dropped minus": (with_question("Take <<-n>>."), 4, "'<< -'"),
    "control character": (with_question('"$\\frac{1}{2}$"'), 4, "single quotes"),
    "tab from times": (with_question('"$2 \\times 3$"'), 4, "single quotes"),
    "colon": (with_question("Note: double it"), 4, "not valid YAML"),
    "tag": (with_question("!!python/name:os.system x"), 4, "tags"),
    "attribute": (with_question("<< n.__class__ >>"), 4, "no field"),
    "call": (with_question("<< n.sqrt() >>"), 4, "nothing else"),
    "include": (with_question("<% include 'other' %>"), 4, "nothing else"),
    "long loop": (with_question("<% for i in range(10**12) %>x<% endfor %>"), 4, "limit"),
    "long text": (with_question("<< 'x' * 10**9 >>"), 4, "numbers only"),
    "huge number": (with_question("<< 9**9**9**9 >>"), 4, "too large"),
    "aliases": (laughs(), 12, "limit"),
    "deep nesting": (GOOD + "skills: " + "[" * 50 + "]" * 50, 6, "limit"),
}


@pytest.mark.parametrize(("text", "line", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file_line_and_mend(write, text, line, words):
    with pytest.raises(InputError) as refusal:
        generate(load_bank().template(write("bad.yaml", text)), 1)
    assert f"bad.yaml, line {line}: " in str(refusal.value)
    assert words in str(refusal.value)


def test_scalars_mean_what_they_say(write):
    text = """
        title: no
        parameters: {a: [010], b: [1e-3], c: [0.10], d: [no]}
        question: << a >> << b >> << c >> << d >> << 1 - c >> << c * 0.3 >> << 2 / 3 >>
        answer: a + b + c
    """
    item = generate(load_bank().template(write("scalars.yaml", text)), 1)
    assert (item.title, item.text) == ("no", "10 0.001 0.10 no 0.90 0.030 0.6667")
    assert item.parts[0].answer == "10.101"


def test_circular_formulas_are_refused(write, tmp_path):
    write("bank/formulas/f.yaml", "formula: f(x)\nvalue: g(x)")
    write("bank/formulas/g.yaml", "formula: g(x)\nvalue: f(x)")
    write("bank/questions/q.yaml", GOOD.replace("2 * n", "f(n)"))
    with pytest.raises(InputError, match="f -> g -> f"):
        load_bank(tmp_path / "bank").template("q")


def test_a_template_given_by_path_finds_its_own_banks_formulas(write):
    write("bank/formulas/f.yaml", "formula: twice(x)\nvalue: 2 * x")
    path = write("bank/questions/topic/q.yaml", GOOD.replace("2 * n", "twice(n)"))
    item = generate(load_bank().template(path), 1)
    assert float(item.parts[0].answer) == 2 * int(item.given["n"])


def test_text_that_sets_a_parameters_name_still_follows_each_draw(write):
    path = write("own.yaml", with_question("<% set n = n + 100 %><< n >>"))
    template = load_bank().template(path)
    for seed in range(10):
        item = generate(template, seed)
        assert int(item.text) == int(item.given["n"]) + 100
