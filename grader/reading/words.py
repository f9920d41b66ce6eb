"""The words that the reader knows. Any word that is neither here nor the question's is refused."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: These join a label to its number, as an equals sign does.
LINKS = _words("is are was be equals equal est ist es é è הוא היא")

#: A number may follow these with its sign, since nothing can be subtracted from them.
CONNECTIVES = LINKS | _words(
    """
    a an the this that that's it it's its i i'd i'm i've my we our they their there there's here
    which and so thus hence therefore then because since as of in on at for with to by per after
    has have had do does would should will must get gets got give gives gave giving getting
    obtain obtained find found think believe say make makes come comes came work works worked
    use uses used using calculate calculated compute computed mean means meaning ie
    about approx approximately roughly around circa ca exactly precisely just only
    round rounds rounded rounding correct nearest
    environ ungefähr etwa aproximadamente בערך la le el der die das
    """
)

#: Names for an answer, and remarks that say nothing of its size or sign.
ORDINARY_NOUNS = _words(
    """
    answer ans final result solution value number amount figure estimate formula equation
    calculation calculator working method ratio rate share proportion probability percentage
    decimal fraction whole integer overall thanks thank you
    réponse résultat antwort ergebnis respuesta resultado תשובה התשובה
    """
)

#: After a number, these stand in for a unit and say nothing of its size.
VAGUE_UNITS = _words("unit units point points")

#: The period that each of these words means.
EACH_PERIOD = {f"{period}ly": period for period in ("hour", "week", "month", "year")}
EACH_PERIOD |= {"daily": "day", "annual": "year", "annually": "year"}

UP = _words(
    "higher more greater larger bigger up increase increases increased rise rises rose "
    "gain gains grow grows grew"
)
DOWN = _words(
    "lower less fewer smaller down decrease decreases decreased fall falls fell drop drops dropped "
    "decline declines declined reduction reduce reduces reduced loss lose loses"
)
CHANGE = _words("change changes changed differ differs difference gap effect")

#: In a label these name a quantity, as in "maximum height = 5". Elsewhere they may alter a number.
OPERATIONS = _words(
    """
    max maximum min minimum highest lowest largest smallest greatest upper bound limit error
    deficit debt shortfall times inverse reciprocal complement
    square cube root sqrt power log logarithm ln exp exponential factorial
    """
)

#: Words that deny, bound, scale or rework a number. They stay unknown even if the question uses
#: them. The list need not be whole for other languages, whose words count only in a few places.
LOADED = (
    UP
    | DOWN
    | _words(
        """
        not no non none never neither nor cannot nothing without except exclude excluding but
        unless if whether either or else other another instead rather unlike different wrong false
        incorrect impossible untrue invalid mistake fail reject deny doubt ignore omit
        maybe perhaps possibly probably might may could unlikely guess almost nearly hardly barely
        than most least over under above below beyond between within outside from until past before
        exceed top short far away near best worst
        high low large small big shy excess extra beat
        minus negative neg positive plus sign opposite reverse owe
        add subtract multiply multiplied divide take remove
        half halve twice double triple quarter third fourth fifth tenth hundredth thousandth
        one two three four five six seven eight nine ten dozen hundred thousand million billion
        trillion mil mio mn bn lakh crore kilo mega milli micro cent pence basis
        pas ne ni moins ou sauf négatif négative mille milliard
        nicht kein keine weniger mehr oder unter über höchstens mindestens negativ tausend millionen
        menos más mas negativo negativa millones não meno più niet nie не нет минус
        לא אין אינו אינה בלי מינוס שלילי שלילית פחות יותר לפחות היותר או מעל מתחת אלף אלפי מיליון
        """
    )
)
