"""What a worker machine runs: `celery -A vektos_pipeline.worker worker`."""

from vektos_pipeline.config.broker import VARIABLE, broker_url
from vektos_pipeline.orchestration.distributed import build_worker_app
from vektos_pipeline.orchestration.instance import export_database
from vektos_pipeline.orchestration.workers import loaded_code

if not (broker_url() and export_database()):
    raise SystemExit(f"error: A worker needs {VARIABLE} and VEKTOS_DATABASE_URL. Set both.")
loaded_code()
app = build_worker_app()
