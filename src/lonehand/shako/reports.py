"""The turn of a squad that the player runs himself: he reports only what the books must know."""

from typing import Final

from lonehand.core.old_questions import WordQuestion
from lonehand.core.referee import Referee
from lonehand.shako.asked import ask_for_foes, which
from lonehand.shako.battle import Battle
from lonehand.shako.events import Reported
from lonehand.shako.losses import remove
from lonehand.shako.morale import take_stock
from lonehand.shako.soldiers import FLED, KILLED, WOUNDED, Soldier

FELL: Final = "fell"
STOOD_UP: Final = "stood up"
FIRED: Final = "fired"
RELOADED: Final = "reloaded"
MOVED: Final = "moved into or out of contact"


def hear_a_report(battle: Battle, referee: Referee) -> None:
    squad = battle.squads[battle.side]
    men = [man for man in battle.men if man.in_play]
    prompt = f'Play the turn for {squad.name}. Whom is there news of? "nobody" ends the turn.'
    about = which("news", squad.men[0], prompt, men, 1, referee)
    if not about:
        battle.turn_is_over = True
        return
    man = about[0]
    what = referee.ask(WordQuestion("report", man.id, f"What of {man.name}?", possible_news(man)))
    if what in (WOUNDED, KILLED, FLED):
        remove(battle, man, what, None, "10.2" if what == FLED else "6.2", referee)
        take_stock(battle, referee)
        return
    firearm = man.profile.firearm
    if what == MOVED:
        ask_for_foes(man, battle.enemies_of(man), referee)
    elif what in (FELL, STOOD_UP):
        man.fallen = what == FELL
    elif firearm is not None:
        man.owed = firearm.reload if what == FIRED else 0
    if referee.listening:
        referee.tell(Reported(man.id, what, [foe.id for foe in man.foes]))


def possible_news(man: Soldier) -> list[str]:
    news = [WOUNDED, KILLED, FLED, STOOD_UP if man.fallen else FELL, MOVED]
    if man.profile.firearm is not None:
        news.append(FIRED if man.is_loaded() else RELOADED)
    return news
