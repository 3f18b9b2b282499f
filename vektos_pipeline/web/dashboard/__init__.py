"""The pages about batches, runs, audits and jobs. They write nothing to the store."""
