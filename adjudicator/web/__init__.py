"""The web page and the JSON API: a thin layer over the code that the command line runs."""
