"""What to do about a scenario's balance, in words. Noise is never recommended."""

from lonehand.analysis.balance.doubts import exceeds
from lonehand.analysis.balance.evidence import Evidence
from lonehand.analysis.balance.matches import Wins
from lonehand.analysis.balance.remedies import MOST_MEN, can_be_mended, men_in_words
from lonehand.analysis.balance.results import Proposal, Trial
from lonehand.analysis.balance.verdicts import fair_in_words, in_words, who_won
from lonehand.analysis.findings import fair_shares, standing
from lonehand.analysis.phrases import games_in_words, share_of
from lonehand.core.wording import counted


def looks_fair(wins: Wins) -> bool:
    """By its shares alone, whatever their intervals."""
    (least, most), decided = fair_shares(len(wins)), sum(wins.values())
    return all(least * decided <= won <= most * decided for won in wins.values())


def needs_a_change(wins: Wins) -> bool:
    return standing(wins) == "unfair" or (standing(wins) == "leans" and not looks_fair(wins))


def advice_of(
    evidence: Evidence, trials: list[Trial], proposal: Proposal | None, over: bool
) -> list[str]:
    """Nothing is advised until the run is `over`, with all its games."""
    wins = evidence.wins("written")
    if not over or not any(wins.values()):
        return []
    if standing(wins) == "fair":
        return ["Leave the forces as they are."]
    if not needs_a_change(wins):
        return [
            "No change is proposed: it may be fair as it is, and a change would chase noise. "
            "More games would tell."
        ]
    if not can_be_mended(evidence.panel.written):
        return [
            f"No change is proposed: changing a few men cannot make {len(wins)} even. For an even "
            "field, give all the same troop type and kit, and draw their places by lot. Simulate "
            "shows what each weapon, armor and place is worth."
        ]
    return [in_vain(trials)] if proposal is None else of_a_pick(evidence, proposal)


def in_vain(trials: list[Trial]) -> str:
    said = "No change of forces can be fielded."
    if trials:
        nearest = min(trials, key=lambda trial: max(e.value for e in trial.shares.values()))
        side = max(nearest.shares, key=lambda side: nearest.shares[side].value)
        said = (
            f"No small change was found to bring it near even: {counted(len(trials), 'change')} "
            f'tried, of {MOST_MEN} men at most. With the nearest, "{nearest.change}", {side} won '
            f"{share_of(nearest.shares[side])}."
        )
    return f"{said} Try the ground, the objectives or the turn limit, or more games."


def of_a_pick(evidence: Evidence, proposal: Proposal) -> list[str]:
    before, after = evidence.wins("written"), evidence.wins("changed")
    size = men_in_words(proposal.men)
    size += "" if proposal.points is None else f" and {counted(proposal.points, 'point')}"
    fresh = f"{games_in_words(proposal.games)} on fresh seeds"
    if proposal.confirmed:
        said = [
            f"{proposal.words}.",
            f"That changes {size}, and was confirmed by {fresh}: {who_won(after)}.",
        ]
        if (quarrel := evidence.quarrel("changed")) and evidence.depends_on_bot("changed"):
            said.append(f"It depends on the bot even so: {in_words(quarrel)}.")
        return said
    ahead = max(before, key=lambda side: before[side])
    helps = f" It does cut the lead of {ahead}." if exceeds(before, after, ahead) else ""
    fair = fair_in_words(len(after))
    doubt = f"is outside {fair}"
    if looks_fair(after):
        doubt = f"is within {fair}, but not by more than luck could give"
    return [
        "No change is recommended, since the search's pick was not confirmed.",
        f"It was: {proposal.words}. In {fresh}, {who_won(after)}, which {doubt}.{helps} "
        "More games make a surer search.",
    ]
