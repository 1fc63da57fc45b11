"""The tables and options of one game, in the form that the rules read."""

from typing import Any

from lonehand.chainmail.armory import Armory
from lonehand.core.events import Modifier
from lonehand.core.options import Value


class Rulebook(Armory):
    """A game is fought `between_sides`, or else in the arena, which adds the rules of section 10."""

    def __init__(
        self, tables: dict[str, Any], options: dict[str, Value], between_sides: bool = False
    ) -> None:
        super().__init__(tables)
        self.between_sides = between_sides
        self.simultaneous = between_sides and options["turn_sequence"] == "simultaneous"
        self.morale = between_sides and bool(options["morale"])
        self.fatigue = bool(options["fatigue"])
        self.odds: object = None
        self.to_the_death = options["melee_length"] == "to_the_death"
        self.light_weapon_leads = bool(options["light_weapon_leads"])
        self.rear_bonus = Modifier(int(options["rear_bonus"]), "from the rear", "6.5")
        self.alternate_blows = options["blow_order"] == "alternate"
        self.any_saved_breaks = options["weapon_breaks"] == "any_saved"
        self.turning_costs = bool(options["turning_costs"])
        self.found_weapons = bool(options["found_weapons"]) and not between_sides
        self.must_charge = bool(options["must_charge"]) and not between_sides
        self.shooter_draws_charge = bool(options["shooter_draws_charge"]) and not between_sides
        self.standing_orders = options["fighter_orders"] == "standing"
        self.places_by_lot = bool(options["places_by_lot"]) and not between_sides
        self.stalemate_turns = int(options["stalemate_turns"])

        numbers = tables["numbers"]
        self.melee_range = float(numbers["melee_range"])
        self.last_parry_round = int(numbers["last_parry_round"])
        self.first_blow_gap = int(numbers["first_blow_gap"])
        self.two_blows_gap = int(numbers["two_blows_gap"])
        self.three_blows_gap = int(numbers["three_blows_gap"])
        self.no_parry_gap = int(numbers["no_parry_gap"])
        self.parry = int(numbers["parry"])
        self.weak_parry = int(numbers["weak_parry"])
        self.partial_cover = int(numbers["partial_cover"])
        self.good_cover = int(numbers["good_cover"])
        self.oblique_turn = float(numbers["oblique_turn"])
        self.quarter_turn = float(numbers["quarter_turn"])
        self.about_turn = float(numbers["about_turn"])
        self.simultaneous_steps = int(numbers["simultaneous_steps"])
        self.base = float(numbers["base"])
        self.fewest_men = int(numbers["fewest_men"])
        self.most_men = int(numbers["most_men"])
        self.zone_of_control = min(float(numbers["zone_of_control"]), self.melee_range)
        self.join_range = float(numbers["join_range"])
        self.join_step = float(numbers["join_step"])
        self.indirect_clearance = float(numbers["indirect_clearance"])
        self.gate_reach = float(numbers["gate_reach"])
        self.gate_blow = int(numbers["gate_blow"])
        self.gate_strength = int(numbers["gate_strength"])
        self.deployment = float(numbers["deployment"])
        self.stunned = [int(turns) for turns in tables["thrown_rider"]["stunned"]]

        self.rider = Modifier(int(numbers["rider"]), "mounted", "8.1")
        self.rider_in_round_1 = Modifier(int(numbers["rider_in_round_1"]), "mounted", "8.1")
        self.against_a_rider = Modifier(int(numbers["against_a_rider"]), "against a rider", "8.1")
        self.leader = Modifier(int(numbers["leader"]), "leader", "8.6")
        self.berserker = Modifier(int(numbers["berserker"]), "berserker", "8.7")
        self.tired = Modifier(int(numbers["tired"]), "tired", "A9")
