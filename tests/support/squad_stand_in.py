"""A player at a real table, played by a program: his table is a measured one that the app cannot see."""

import re

from lonehand.core.cards import BETWEEN, CANT
from lonehand.core.dice import Dice
from lonehand.core.places import Area
from lonehand.core.recording import RollQuestion
from lonehand.core.referee import BatchReferee
from lonehand.core.tolerance import within
from lonehand.shako import intentions as to
from lonehand.shako.asked import places
from lonehand.shako.asked.charges import FELL_SHORT, OTHERS
from lonehand.shako.asked.marksmen import ALL_CLEAR, FAR_OFF
from lonehand.shako.asked.moves import SLOWED
from lonehand.shako.asked.retreats import TOUCHING
from lonehand.shako.asked.table import ids, values
from lonehand.shako.battle import ACTIVATIONS
from lonehand.shako.field import DONE
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Activation, Soldier

FOLLOW_UPS = ("touches", "charged")
"""They come between a move and the books' hearing of it."""


class StandIn:
    """Each method answers the question of its name, given what the card's words stand for."""

    def __init__(self, measured, seed):
        self.hidden = measured.scenario.start(seed)
        self.field = self.hidden.field
        self.ties = BatchReferee(seed, [])
        self.dice = Dice(seed)
        self.turn = 0
        self.carriers = {}
        self.went_for = None

    def answer(self, question, books):
        self.do_the_chores(books)
        if question.name not in FOLLOW_UPS:
            assert fights(books) == fights(self.hidden), f"at {question.name}"
        if isinstance(question, RollQuestion):
            faces = []
            self.dice.throw(question.roll, question.figure, faces)
            return question.write(faces)
        if question.name == "at objective":
            return question.write(self.at_objective(question.intention, question.card))
        method = getattr(self, question.name.replace(" ", "_"))
        self.card = question.card
        return question.write(method(*self.own(question.intention)))

    def do_the_chores(self, books):
        self.ties.start_step(books.turn, 0)
        self.dice.start_step(books.turn)
        if books.phase == ACTIVATIONS and books.turn != self.turn:
            self.turn = books.turn
            self.field.new_turn()
        for man, figure in zip(books.men, self.hidden.men, strict=True):
            if figure.in_play and not man.in_play:
                self.hidden.lift(figure, man.fate)
            figure.fallen, figure.owed, figure.leads = man.fallen, man.owed, man.leads
            for find in books.mission.carried_by(man.id) if books.mission else []:
                self.carriers[find] = man.id

    def own(self, thing):
        """The same thing, said of his figures and not of the books' men."""
        if isinstance(thing, Soldier):
            return self.hidden.men[thing.id]
        if isinstance(thing, list | tuple):
            return [self.own(each) for each in thing]
        if isinstance(thing, dict):
            return {self.own(key): self.own(each) for key, each in thing.items()}
        if isinstance(thing, Activation):
            return thing.given_to(self.own(thing.man))
        if isinstance(thing, to.Quarry):
            twin = to.Quarry(thing.name, [], None)
            parts = "men reach seen either in_the_open only_from_the_open wary better_armed"
        elif isinstance(thing, to.Goal):
            twin, parts = to.Goal(thing.kind, [], None), "men reach wider"
        else:
            return thing
        for part in parts.split():
            setattr(twin, part, self.own(getattr(thing, part)))
        return twin

    def ticked(self, men):
        on_the_card = [key.answer for key in self.card.picks[0].keys]
        return [value for value in values(men) if value in on_the_card]

    def at_objective(self, place, card):
        self.card, pieces = card, self.hidden.pieces()
        if place.name in self.carriers:  # The find lies where its last carrier was lost.
            lost = pieces[self.carriers[place.name]]
            place = Area(place.name, lost.x, lost.y, place.size())
        return self.ticked([man for man in self.hidden.men if place.touches(pieces[man.id])])

    def near(self, man, others, reach, in_sight):
        return self.ticked(self.field.near(man, others, reach, in_sight, self.ties))

    def enemy_near(self, man, reach):
        return ["yes" if self.field.enemy_within(man, reach, self.ties) else "no"]

    def group(self, men):
        return values(next(iter(self.field.touching(men, self.ties)), []))

    def foremost(self, men):
        return values([self.field.nearest_the_enemy(men, self.ties)])

    def footing(self, attacker, defender, free_hack):
        footing = self.field.footing(attacker, defender, free_hack, self.ties)
        holds = {
            places.ATTACKER_HIGHER: footing.attacker_higher,
            places.DEFENDER_HIGHER: footing.defender_higher,
            places.OBSTACLE: footing.obstacle,
            places.BROKEN: footing.broken,
            places.AMBUSH: footing.ambush,
        }
        return [key.answer for key in self.card.picks[0].keys if holds[key.answer]]

    def shot(self, shooters, closest):
        if shooters[1:]:
            shots = self.field.closest_volley(shooters, self.ties)
        else:
            shots = self.field.closest_shot(shooters[0], self.ties)
        if not shots:
            return [CANT]
        worst = Fire(self.hidden.book, shots, aimed=False).worst
        men = [worst.target, *([worst.shooter] if shooters[1:] else [])]
        answer = [*values(men), f"band {worst.band + 1} {worst.cover or 'open'}"]
        return answer[-len(self.card.picks) :]

    def recoil(self, loser, winner):
        return retreat(loser, self.field.recoil(loser, winner, self.ties))

    def flee(self, man, moves):
        return retreat(man, self.field.flee(man, moves, self.ties))

    def touches(self, man):
        return values(man.foes)

    def charge(self, act, quarry):
        before, charged = act.actions, self.field.charge(act, quarry, self.ties)
        if not charged.went:
            return [self.why_he_stays(act.man)]
        self.went_for, foes = charged.target, act.man.foes
        outcome = values(foes)[0] if foes == [charged.target] else OTHERS if foes else FELL_SHORT
        return [outcome, *slowed(act, before)]

    def why_he_stays(self, man):
        """He measures the distance that each key gives."""
        squad, book = self.hidden.squads[man.side].men, self.hidden.book
        marksmen = [foe for foe in self.hidden.enemies_of(man) if foe.profile.marksman]
        gaps = [self.field.board.gap(foe, each) for foe in marksmen for each in squad]
        for key in self.card.keys:
            if key.answer in (FAR_OFF, ALL_CLEAR):
                sticks = re.findall(r"(\d+) (Short|Medium|Long)", key.detail)
                if not within(min(gaps), sum(book.sticks(int(n), of).mm for n, of in sticks)):
                    return key.answer
        return CANT

    def charged(self, man):
        return values([self.went_for])

    def move(self, act, goals):
        before, advanced = act.actions, self.field.advance(act, goals, self.ties)
        return [advanced.goal, *slowed(act, before)] if advanced.went else [CANT]

    def march(self, acts, goals):
        return [self.field.march(acts, goals, self.ties).goal or CANT]

    def regroup(self, acts):
        self.field.regroup(acts, self.ties)
        return [DONE]

    def cover(self, act, refuge, more_to_do):
        before, what = act.actions, self.field.take_cover(act, refuge, more_to_do, self.ties).what
        if act.actions == before:
            return [CANT if what == to.CORNERED else to.STAYS]
        what = to.MAKES_FOR_COVER if what == to.SHIFTS else what
        counts = any(BETWEEN in key.answer for key in self.card.keys)
        return [what, str(before - act.actions)] if counts else [what]


def fights(battle):
    return [ids(man.foes) for man in battle.men]


def retreat(man, how):
    return [TOUCHING if how == DONE and man.foes else how]


def slowed(act, before):
    return [SLOWED] if before - act.actions > act.book.move_cost else []
