"""A network for Stable-Baselines3's CnnPolicy. docs/learning.md has the recipe."""

import torch
from gymnasium.spaces import Box
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn


class SnakeCNN(BaseFeaturesExtractor):
    """Reads planes of any size, cell by cell. The stock network needs a picture of 36 x 36."""

    def __init__(self, observation_space: Box, features_dim: int = 128) -> None:
        super().__init__(observation_space, features_dim)
        planes, height, width = observation_space.shape
        self.layers = nn.Sequential(
            nn.Conv2d(planes, 16, kernel_size=3, padding=1),
            nn.ReLU(),
            nn.Conv2d(16, 16, kernel_size=3, padding=1),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(16 * height * width, features_dim),
            nn.ReLU(),
        )

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        # This keeps 0 and 1 as they are, and brings health and hazards down to 8 at most.
        features: torch.Tensor = self.layers(torch.log2(1 + observations))
        return features
