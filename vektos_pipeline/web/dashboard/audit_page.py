"""The audit of the project's guidance. It can take seconds, so the page shows the latest one."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from threading import Lock

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from vektos_pipeline.audit.model import WEIGHTS, Audit
from vektos_pipeline.audit.project import audit_project
from vektos_pipeline.config.file import ConfigFile, read_config
from vektos_pipeline.web.templating import render


@dataclass
class AuditPage:
    config: ConfigFile
    _latest: tuple[Audit, datetime] | None = None
    _one_at_a_time: Lock = field(default_factory=Lock)

    def show(self, request: Request) -> Response:
        audit, at = self._latest or (None, None)
        lines = {guide.file: guide.text.split("\n") for guide in (audit.guides if audit else ())}
        return render(request, "audit.html", audit=audit, at=at, lines=lines, weights=WEIGHTS)

    def renew(self, request: Request) -> Response:
        path = self.config.path
        with self._one_at_a_time:
            config = read_config(path) if path.exists() else self.config
            self._latest = audit_project(config), datetime.now(UTC)
        return RedirectResponse("/audit", 303)
