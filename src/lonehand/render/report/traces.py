"""What a turn leaves on its map."""

from lonehand.core.chronicle import Chronicler, Happening
from lonehand.render.report.annals import Turn
from lonehand.render.svg_map import Trace


def traces_of(turn: Turn, chronicler: Chronicler) -> list[Trace]:
    scene, traces = turn.scene, []
    sides = [scene.sides.index(figure.side) for figure in scene.figures]
    under_way: dict[int, Trace] = {}
    for each in turn.chapter.happenings:
        if each.kind == "move" and not each.ruled:
            man = each["figure"]
            kind, start = "flight" if chronicler.is_flight(each) else "move", each.places[man]
            trace = under_way.get(man)
            if trace is None or trace.kind != kind or trace.points[-1] != start:
                trace = under_way[man] = Trace(kind, sides[man], [start])
                traces.append(trace)
            trace.points += [*((x, y) for x, y in each["way"][:-1]), (each["x"], each["y"])]
        elif each.kind == "move":
            man = each["figure"]
            if each["manner"] == "umpire" and man in each.places:
                traces.append(
                    Trace("ruled", sides[man], [each.places[man], (each["x"], each["y"])])
                )
        elif each.kind == "removed":
            man = each["figure"]
            traces.append(Trace("loss", sides[man], [each.places[man]], scene.figures[man].name))
        else:
            traces += [new for new in strokes_of(each, chronicler, sides) if new not in traces]
    return traces


def strokes_of(each: Happening, chronicler: Chronicler, sides: list[int]) -> list[Trace]:
    return [
        Trace(one.kind, sides[one.figure], [each.places[one.figure], each.places[one.target]])
        for one in chronicler.strokes(each)
    ]
