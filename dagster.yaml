# The settings of every store's Dagster instance. Vektos adds the storage: SQLite in the store,
# or Postgres when VEKTOS_DATABASE_URL is set.
telemetry:
  enabled: false

nux:
  enabled: false

# Steps say what they have to say in the event log. Capturing their output as well would start
# two more processes for each.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

concurrency:
  pools:
    granularity: op

run_coordinator:
  module: dagster
  class: QueuedRunCoordinator
  config:
    dequeue_interval_seconds: 1

retention:
  sensor:
    purge_after_days:
      skipped: 1

# Events are recorded whatever the level. At DEBUG, each step's process would also print its own.
python_logs:
  python_log_level: INFO
