"""Write-once records, and the tables that are rebuilt from them."""
