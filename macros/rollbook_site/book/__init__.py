"""The printed book: the site's pages are read into plain data, which Typst sets as a PDF."""
