"""The evening as a show on the stage, and as a comic."""

from gonzo_table.kit.show import Show

from . import awards, comic, news, pictures, retelling, setting

SHOW = Show(
    present=pictures.present,
    cast=pictures.cast,
    setting=setting.setting,
    mused=setting.MUSED,
    shots=news.shots,
    retell=retelling.retell,
    cut=comic.cut,
    plot=comic.plot,
    panels=comic.panels,
    honours=awards.honours,
    ballots={"star": "Best in the West", "laugh": "Biggest Laugh"},
)
