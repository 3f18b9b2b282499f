"""Outside programs: Node, its tools and the browser."""
