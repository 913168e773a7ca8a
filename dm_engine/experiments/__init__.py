"""Experiments on simulated users and on logs."""

from dm_engine.experiments.simulate import Setup, Trial, simulate, trials

__all__ = ["Setup", "Trial", "simulate", "trials"]
