"""The pages about batches and runs. They only read the store."""
