"""What can come of a repair."""

from diagnostician.domain.model import Repair

# A step that only prepares, such as a backup, is `done`.
WORKED, FAILED, TRIED, CANNOT, DONE = "worked", "failed", "tried", "cannot", "done"
OUTCOME_LABELS = {
    WORKED: "That worked",
    FAILED: "That did not work",
    TRIED: "Already tried",
    CANNOT: "Can't do that",
    DONE: "Done",
}


def outcomes_of(repair: Repair) -> tuple[str, ...]:
    return (WORKED, FAILED, TRIED, CANNOT) if repair.fixes and not repair.backup else (DONE, CANNOT)
