"""Reports, from tidy data to a page. Nothing here touches the database, so a bundle rebuilds them alone."""
