"""The local web app: a thin shell over the public functions, one module to a screen."""
