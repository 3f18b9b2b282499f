"""Builds a batch's tables in this process, with no Dagster run to pay for."""

from inspect import signature


def outdated(project, batch, *, code_graders):
    from vektos_pipeline.defs.assets import Staleness

    return Staleness(project).outdated(batch, code_graders=code_graders)


def refresh(project, batch, *, code_graders=False, only=None):
    """Calls each asset's own function in turn, and has the IO manager write what it returns."""
    from vektos_pipeline.defs import generation
    from vektos_pipeline.defs.assets import all_assets, batch_assets
    from vektos_pipeline.defs.io import StoreIOManager
    from vektos_pipeline.defs.resources import Options
    from vektos_pipeline.store.partitions import ByBatch

    options = Options(graders="all" if code_graders else "source")
    io = StoreIOManager(project, options)
    records = ByBatch(project.batch)
    given = {"context": None, "project": project, "options": options, "records": records}
    assets = {asset.key: asset for asset in all_assets()}
    for spec in batch_assets():
        name, asset = spec.key.to_user_string(), assets[spec.key]
        if only is None or name in only:
            op = generation.publish_code if name == "generated_code" else asset.op
            function = op.compute_fn.decorated_fn
            arguments = {
                p: given[p] if p in given else io.partitions_of(asset.keys_by_input_name[p].path[0])
                for p in signature(function).parameters
            }
            list(io.write(spec, function(**arguments), [batch if spec.partitions_def else ""]))


def forget_sources():
    """For a test that edits a copy of the package, which one process reads only once."""
    from vektos_pipeline import logic

    for cached in (logic._definition, logic._read, logic._path, logic._stems, logic._sources):
        cached.cache_clear()
