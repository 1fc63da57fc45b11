"""What every ruleset stands on: dice, referees, exact odds, geometry and the ruleset contract."""
