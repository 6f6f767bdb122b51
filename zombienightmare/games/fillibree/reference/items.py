"""The in-game rules articles on the items that a human can carry."""

from zombienightmare.core.view.reference import Article
from zombienightmare.core.words import sentence
from zombienightmare.games.fillibree.charts.items import SEARCH_PILE, Item
from zombienightmare.games.fillibree.view.wording import USES, item_traits


def _article(item: Item) -> Article:
    traits = [
        *item_traits(item),
        "burns" if item.burns else "",
        "found by searching" if item in SEARCH_PILE else "",
    ]
    facts = [f"{sentence(', '.join(filter(None, traits)))}."] if any(traits) else []
    return Article(
        item.value, "Loose door" if item is Item.DOOR else sentence(item.label), [USES[item], *facts]
    )


ARTICLES = [_article(item) for item in Item]
