"""The helpdesk's figures, by domain."""

import time
from typing import Any

from diagnostician.application.outages import DAY, USUAL_DAYS, outages
from diagnostician.store import Database
from diagnostician.store.ticket_figures import cause_counts, totals

COMMON_CAUSES = 10


def figures(database: Database, days: int) -> dict[str, Any]:
    """Of the tickets opened in the last `days`. The busiest domain comes first."""
    now = time.time()
    period = (now - days * DAY, now)
    domains = sorted(totals(database, *period).items(), key=lambda each: -each[1].tickets)
    counts = sorted(cause_counts(database, *period).items(), key=lambda each: (-each[1].confirmed, each[1].label))
    common = {
        name: [count for (domain, _), count in counts if domain == name and count.confirmed][:COMMON_CAUSES]
        for name, _ in domains
    }
    return {"domains": domains, "common": common, "outages": list(outages(database, now)), "usual_days": USUAL_DAYS}
