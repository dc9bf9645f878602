"""YINSH for Python: the rules, an engine, an environment for learning, game data and bots."""

from ringside._arrays import action_cells, action_images, legal_masks, observations, transform_observations
from ringside._bot import Answer, Limits, Option, run_bot
from ringside._core import ACTIONS, OBSERVATION_SHAPE, POINTS, Position, action_index, transform_action
from ringside._core import VERSION as _VERSION
from ringside._engine import Engine, Line, SearchResult, evaluate
from ringside._environment import Environment, Step
from ringside._games import Game, parse_games, read_games
from ringside._samples import SampleBatches, Samples, read_samples, samples_of_games
from ringside._tree_search import TreeResult, TreeSearch

__version__ = _VERSION

__all__ = [
    "ACTIONS",
    "OBSERVATION_SHAPE",
    "POINTS",
    "Answer",
    "Engine",
    "Environment",
    "Game",
    "Limits",
    "Line",
    "Option",
    "Position",
    "SampleBatches",
    "Samples",
    "SearchResult",
    "Step",
    "TreeResult",
    "TreeSearch",
    "action_cells",
    "action_images",
    "action_index",
    "evaluate",
    "legal_masks",
    "observations",
    "parse_games",
    "read_games",
    "read_samples",
    "run_bot",
    "samples_of_games",
    "transform_action",
    "transform_observations",
]

# Pickles store the name of a class's module, and only this one is stable.
for _name in __all__:
    if isinstance(_class := globals()[_name], type):
        _class.__module__ = __name__
