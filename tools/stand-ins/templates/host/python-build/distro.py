"""Stands in for `distro`, which the setup.py of CARLA 0.9.15 imports."""
