"""Compile the rules with mypyc when a wheel is built, if that can be done.

An editable install is never compiled, so that no stale extension can shadow an edit. All building
happens in a scratch folder. LONEHAND_COMPILE=0 skips compiling; =1 makes a failure fatal;
=quick does too, and hardly optimises.
"""

import atexit
import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/lonehand")
COMPILED_FOLDERS = ("core", "chainmail", "shako", "players")
# Words, schemas, set-up and each ruleset's desk/. None of it runs in the inner loop, and Pydantic reads the schemas.
# A module that subclasses a compiled class cannot be listed here.
INTERPRETED = {
    "core": "aide cards chances changes chronicle deployment desk errors events grounds names options parade "
    "phrases quartermaster ranks reckoner recruiter ruleset snapshots squad_adjutant squad_survey squads "
    "surveyor umpire wording",
    "chainmail": "events fights_only forces kit_text melee_menus menus move_menu muster narration "
    "narration_of_melee ruleset saved sheets snapshot story",
    "shako": "events forces menus muster narration profile_text ruleset sheets snapshot",
    "battle": "muster",
    "asked": "aiming arrivals charges contacts fights gateways halves joining marches marksmen "
    "meetings moves orders own_morale own_moves own_side passing places ranges reports retreats shots "
    "side_orders table together",
}
# Fused multiply-add would round differently from the interpreter, and so change some games.
SAME_FLOATS = ["-ffp-contract=off", "-fno-tree-vectorize"]
# Error paths make a one-line rule look too big to inline, and crowd the processor's cache. These
# flags, with the functions that report errors declared cold, gain a sixth.
TUNING = [
    "--param=max-inline-insns-auto=70",
    "--param=inline-unit-growth=100",
    "-fno-plt",
    "-fno-math-errno",
]
COLD = """
struct _object;
#define OBJECT struct _object *
#define TEXT const char *
#define COLD __attribute__((cold))
COLD void CPy_AddTraceback(TEXT, TEXT, int, OBJECT);
COLD void CPy_AttributeError(TEXT, TEXT, TEXT, TEXT, int, OBJECT);
COLD void CPy_TypeError(TEXT, OBJECT);
COLD void CPy_TypeErrorTraceback(TEXT, TEXT, int, OBJECT, TEXT, OBJECT);
COLD void CPyError_OutOfMemory(void);
COLD void PyErr_SetString(OBJECT, TEXT);
COLD OBJECT PyErr_Occurred(void);
#undef OBJECT
#undef TEXT
#undef COLD
"""
# Looking for them in the generated C takes minutes.
NO_WARNINGS = ["-w", "-Wno-all", "-Wno-error"]
WANTED = os.environ.get("LONEHAND_COMPILE", "")


def compiled_modules() -> list[str]:
    return sorted(
        path.as_posix()
        for folder in COMPILED_FOLDERS
        for path in (SOURCE / folder).rglob("*.py")
        if path.parent.name != "desk"
        and path.stem not in ("__init__", *INTERPRETED.get(path.parent.name, "").split())
    )


def may_have_compiler() -> bool:
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    headers = Path(sysconfig.get_path("include"), "Python.h")
    return sys.platform == "win32" or (shutil.which(compiler) is not None and headers.exists())


def extensions(scratch: str) -> list[Extension]:
    if "bdist_wheel" not in sys.argv or WANTED == "0" or not (WANTED or may_have_compiler()):
        return []
    from mypyc.build import mypycify

    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    found: list[Extension] = mypycify(
        [*flags, f"--cache-dir={scratch}/cache", *compiled_modules()],
        opt_level="g" if WANTED == "quick" else "2",
        debug_level="0",
        target_dir=f"{scratch}/c",
        group_name="lonehand.compiled",
    )
    header = Path(scratch, "cold.h")
    header.write_text(COLD)
    added = [*SAME_FLOATS, *NO_WARNINGS, "-include", str(header)]
    added += [] if WANTED == "quick" else TUNING
    for extension in found if sys.platform != "win32" else []:
        extension.extra_compile_args = [*extension.extra_compile_args, *added]
    return found


class AllOrNothing(build_ext):
    """The extensions need each other, so if one fails the wheel is left wholly interpreted."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            if WANTED:
                raise
            print(f"Lonehand will run interpreted: compiling failed ({error}).", file=sys.stderr)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


scratch = tempfile.mkdtemp(prefix="lonehand-build-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
setup(
    ext_modules=extensions(scratch),
    cmdclass={"build_ext": AllOrNothing},
    options={"build": {"build_base": f"{scratch}/build"}},
)
