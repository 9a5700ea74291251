"""What the two networks' training has in common: the table of signs, dropout and the optimiser."""

from collections.abc import Callable, Iterable

import numpy as np
import torch
from torch import Tensor, nn
from vectors import DIMENSIONS, read_vectors

DROPOUT = 0.2


def dropped(values: Tensor) -> Tensor:
    """Several times as fast on a CPU as the library's own dropout."""
    return values * ((torch.rand_like(values) > DROPOUT) / (1 - DROPOUT))


class SignTable(nn.Module):
    """A word's vector from corpus/vectors.txt, plus one for each of its signs. Row 0 is for what it lacks."""

    def __init__(self, signs: Iterable[str], width: int) -> None:
        super().__init__()
        vectors = read_vectors()
        self.vector_rows = {word: row for row, word in enumerate(vectors, 1)}
        self.sign_rows = {sign: row for row, sign in enumerate(signs, 1)}
        self.vectors = torch.tensor(np.array([np.zeros(DIMENSIONS), *vectors.values()])).float()
        self.vectors *= DIMENSIONS**0.5
        self.narrowing = nn.Linear(DIMENSIONS, width, bias=False)
        self.signs = nn.EmbeddingBag(len(self.sign_rows) + 1, width, mode="sum")
        nn.init.normal_(self.signs.weight, std=0.05)

    def forward(self, vectors: Tensor, signs: Tensor, shown: Tensor) -> Tensor:
        summed = self.signs(signs.flatten(end_dim=1), per_sample_weights=shown.flatten(end_dim=1))
        return self.narrowing(self.vectors[vectors]) + summed.unflatten(0, vectors.shape)

    def arrays(self, layers: dict[str, Tensor]) -> dict[str, np.ndarray]:
        """A network's file. Each word's two vectors become one, kept in whole numbers with a scale."""
        signs = sorted({*self.vector_rows, *self.sign_rows})
        own = self.signs.weight.index_fill(0, torch.tensor(0), 0)[[self.sign_rows.get(s, 0) for s in signs]]
        vectors = own + self.narrowing(self.vectors[[self.vector_rows.get(sign, 0) for sign in signs]])
        scales = vectors.abs().amax(dim=1) / 127
        tensors = {"vectors": (vectors / scales[:, None]).round().to(torch.int8), "scales": scales, **layers}
        numbers = {name: tensor.detach().contiguous().numpy() for name, tensor in tensors.items()}
        return {"signs": np.array("\n".join(signs).encode()), **numbers}


def one_cycle(
    network: nn.Module, rate: float, decay: float, steps: int, steepest: float | None = None
) -> Callable[[Tensor], None]:
    """Gives the function that takes one step down a loss."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.1, anneal_strategy="linear"
    )

    def step(loss: Tensor) -> None:
        optimiser.zero_grad()
        loss.backward()
        if steepest:
            nn.utils.clip_grad_norm_(network.parameters(), steepest)
        optimiser.step()
        schedule.step()

    return step
