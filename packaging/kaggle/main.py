"""Kaggle runs this file beside the package, and takes its last function as the agent."""

from bestmove import kaggle_agent

__all__ = ["kaggle_agent"]
