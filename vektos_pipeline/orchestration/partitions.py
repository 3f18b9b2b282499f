"""One partition for each batch. The store knows which there are; Dagster is only told."""

import dagster as dg

from vektos_pipeline.store.store import Store

NAME = "batch"
BATCHES = dg.DynamicPartitionsDefinition(name=NAME)

_ONE = "dagster/partition"
_FIRST = "dagster/asset_partition_range_start"
_LAST = "dagster/asset_partition_range_end"


def differences(instance: dg.DagsterInstance, store: Store) -> tuple[list[str], list[str]]:
    """The batches that Dagster lacks, and the partitions whose batch is gone."""
    # Dagster is asked first: a batch is in the store before it is ever registered.
    known = instance.get_dynamic_partitions(NAME)
    stored = store.batches()
    return [name for name in stored if name not in known], sorted({*known} - {*stored})


def sync(instance: dg.DagsterInstance, store: Store) -> None:
    new, gone = differences(instance, store)
    instance.add_dynamic_partitions(NAME, new)
    for name in gone:
        instance.delete_dynamic_partition(NAME, name)


def range_tags(first: str, last: str) -> dict[str, str]:
    return {_ONE: first} if first == last else {_FIRST: first, _LAST: last}


def batches_of(instance: dg.DagsterInstance, run: dg.DagsterRun) -> list[str]:
    """The batches that a Dagster run is about: all of them, if it names none."""
    if _ONE in run.tags:
        return [run.tags[_ONE]]
    keys = list(instance.get_dynamic_partitions(NAME))
    if _FIRST not in run.tags:
        return keys
    return keys[keys.index(run.tags[_FIRST]) : keys.index(run.tags[_LAST]) + 1]
