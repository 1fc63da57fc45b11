"""Who strikes first, and how often (sections 5 and 6, A2)."""

from lonehand.chainmail.bout import Bout
from lonehand.chainmail.melee_questions import ParryQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.referee import Referee


def first_blow(book: Rulebook, bout: Bout, referee: Referee) -> tuple[Man, str]:
    """Who leads this round, and a word for why."""
    attacker, defender = bout.attacker, bout.defender
    attackers_weapon, defenders_weapon = attacker.kit.weapon, defender.kit.weapon
    if attacker.kit.bearing.prone or defender.kit.bearing.prone:
        return (defender if attacker.kit.bearing.prone else attacker), "stunned"
    if attackers_weapon is None or defenders_weapon is None:
        return (defender if attackers_weapon is None else attacker), "unarmed"
    if bout.caught is not None:
        return bout.foe_of(bout.caught), "rear" if bout.helpless(bout.caught) else "turning"
    lighter_by = attackers_weapon.weapon_class - defenders_weapon.weapon_class

    if bout.round > 1:
        if bout.above is not None:
            return bout.above, "above"
        if lighter_by >= book.first_blow_gap:
            return defender, "lighter"
        if -lighter_by >= book.first_blow_gap:
            return attacker, "lighter"
        return (attacker if bout.attacker_led else defender), "led"

    if bout.from_left:
        return attacker, "left"
    if bout.charge and attackers_weapon.outreaches(defenders_weapon):
        return attacker, "charge"
    if bout.above is defender:
        return defender, "above"
    if -lighter_by >= book.first_blow_gap:
        return defender, "longer"
    if book.light_weapon_leads and lighter_by >= book.three_blows_gap:
        return defender, "far lighter"
    if book.light_weapon_leads and lighter_by >= book.two_blows_gap:
        if referee.ask(ParryQuestion(book, bout, defender, or_lead=True)):
            bout.sworn_to_parry = True
            return attacker, "chose to parry"
        bout.sworn_not_to_parry = True
        return defender, "chose to lead"
    return attacker, "attacker"


def blows_earned(book: Rulebook, bout: Bout, man: Man) -> int:
    """5.6. A man with no weapon, stunned, or attacked from the rear, has none."""
    foe = bout.foe_of(man).kit
    weapon, other = man.kit.weapon, foe.weapon
    if weapon is None or bout.helpless(man) or man.kit.bearing.prone:
        return 0
    lighter_by = (
        0 if other is None or foe.bearing.prone else other.weapon_class - weapon.weapon_class
    )
    if lighter_by >= book.three_blows_gap:
        return 3
    return 2 if lighter_by >= book.two_blows_gap else 1
