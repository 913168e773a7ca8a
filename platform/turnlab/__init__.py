"""The turnlab platform: the Django project and its apps."""
