"""The reference's articles on the six humans and the zombies."""

from zombienightmare.core.view.reference import Chart, article
from zombienightmare.games.fillibree.charts.people import (
    GARY,
    JACK,
    JEFF,
    JENNIFER,
    MELISSA,
    PEOPLE,
    TED,
    Person,
)
from zombienightmare.games.fillibree.view.wording import handedness

TALENTS = {
    GARY: "A martial artist: +1 to hit unarmed. One hurt arm costs him no aim, and with two he can still kick, at -1.",
    JACK: "+1 to hit with a gun. Only he can unjam the shotgun, or fire it with a wounded arm.",
    JEFF: "+1 to hit with a melee weapon. He never freezes.",
    JENNIFER: "It is her house, so she may swap a find for a second draw. She starts frozen,"
    " and her family is among the dead.",
    MELISSA: "The fastest, and +1 to her die on a wounded leg. She starts with the matches.",
    TED: "His weight adds 2 to a barrier, and his comfort 2 to a calm rating. -1 to his die on a wounded leg.",
}


def _ratings(person: Person) -> tuple[int, ...]:
    return person.move, person.throw, person.panic, person.calm, person.push_truck


RATINGS = ("Move", "Throw", "Panic", "Calm", "Push")
ARTICLES = [
    article(
        "humans",
        "The six humans",
        Chart(
            ("Name", *RATINGS), [(name.capitalize(), *_ratings(person)) for name, person in PEOPLE.items()]
        ),
        "Move is movement points, and Throw a range in squares. High Panic and Calm are steady. Push is the"
        " least that two dice must show to shift the truck. The setup's modifiers are added to these.",
        also="stats, ratings, characters",
    ),
    *(
        article(
            name,
            name.capitalize(),
            f"{TALENTS[name]} {handedness(person)}.",
            Chart(RATINGS, [_ratings(person)]),
        )
        for name, person in PEOPLE.items()
    ),
    article(
        "zombies",
        "Zombies",
        "Each has {zombie_movement} movement points and hits on {zombie_to_hit} or less. Any hit destroys one. They"
        " attack, breach, contribute or wreck furniture, and any of those ends their move.",
        "They carry nothing, and cannot open doors or climb the fence.",
        also="zombie",
    ),
]
